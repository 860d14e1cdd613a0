import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { projectRoot } from './bundle.js';

const typescript = dirname(createRequire(import.meta.url).resolve('typescript/package.json'));

/** Runs the compiler, and throws what it prints if it finds a fault. */
export function tsc(...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(typescript, 'bin', 'tsc'), ...args], {
    cwd: projectRoot,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`tsc ${args.join(' ')} failed:\n${stdout}${stderr}`);
}
