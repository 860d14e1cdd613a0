import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BYTES_A_BODY, FIRST_CAPACITY } from '../src/collision/layout.js';
import { projectRoot } from './bundle.js';

/** It is kept in git, so that the tests and the pages run from the source with no build. */
const KERNEL_MODULE = join(projectRoot, 'src/collision/kernel-binary.ts');

const PAGES = Math.ceil((FIRST_CAPACITY * BYTES_A_BODY) / 65_536);
const FLAGS = `-O3 --converge --noAssert --runtime stub --enable simd --initialMemory ${PAGES} --disableWarning 112`;
const BYTE_SHIFT = 40;

/** Whether `KERNEL_MODULE` was made from the sources as they are. */
export function isKernelCurrent(): boolean {
  return existsSync(KERNEL_MODULE) && readFileSync(KERNEL_MODULE, 'utf8').includes(hashSources());
}

/** The compiler takes many seconds to start, so it runs only when a source has changed. */
export function buildKernel(): void {
  if (!isKernelCurrent()) writeFileSync(KERNEL_MODULE, toModule(compile()));
}

function compile(): Uint8Array {
  const asc = join(projectRoot, 'node_modules/assemblyscript/bin/asc.js');
  const outFile = join(projectRoot, 'node_modules/.cache/kernel.wasm');
  const given = [asc, 'kernel/index.ts', '--outFile', outFile, ...FLAGS.split(' ')];
  execFileSync(process.execPath, given, { cwd: projectRoot, stdio: 'inherit' });
  return readFileSync(outFile);
}

function toModule(binary: Uint8Array): string {
  const escaped = Array.from(
    binary,
    (byte) => `\\x${((byte + BYTE_SHIFT) & 255).toString(16).padStart(2, '0')}`,
  );
  return `// Made by \`npm run build\` from kernel/, whose hash was ${hashSources()}.

/** Brings the commonest bytes among the letters, so that they gzip well beside code. */
export const BYTE_SHIFT = ${BYTE_SHIFT};
/** A character a byte: base 64 would gzip to a quarter more. */
export const KERNEL_BINARY: string =
  '${escaped.join('')}';
`;
}

function hashSources(): string {
  const own = readdirSync(join(projectRoot, 'kernel'))
    .sort()
    .map((name) => `kernel/${name}`);
  const sources = [...own, 'src/collision/layout.ts', 'src/collision/tuning.ts'];
  const text = sources.map((path) => readFileSync(join(projectRoot, path), 'utf8')).join('');
  // Git may check lines out with either ending.
  return hash('sha1', FLAGS + text.replaceAll('\r', '')).slice(0, 12);
}
