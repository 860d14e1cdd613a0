import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '../../scripts/bundle.js';

const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

interface Options {
  cwd?: string;
  env?: Record<string, string>;
}

/** Starts a program and collects what it prints. */
export function startProgram(command: string, args: string[], { cwd = projectRoot, env }: Options = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  let running = true;
  const exited = once(child, 'close').then(([status]) => {
    running = false;
    return { status: status as number | null, ...output };
  });

  async function printed(pattern: RegExp) {
    for (;;) {
      const match = pattern.exec(output.stdout) ?? pattern.exec(output.stderr);
      if (match) return match[0];
      if (!running)
        throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`);
      await sleep(20);
    }
  }

  return {
    child,
    output,
    exited,
    printed,
    /** The first URL that it prints. */
    url: () => printed(/http:\/\/\S+(?=\s)/),
    kill: async () => {
      child.kill('SIGKILL');
      await exited;
    },
    stop: (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      return exited;
    },
  };
}

/** Starts a TypeScript file of this project in a process of its own. */
export function startScript(script: string, args: string[] = [], options: Options = {}) {
  const env = { TSX_TSCONFIG_PATH: join(projectRoot, 'tsconfig.json'), ...options.env };
  const file = resolve(projectRoot, script);
  return startProgram(process.execPath, ['--import', tsx, file, ...args], { ...options, env });
}

/** Starts `hitframe` from source, or from the build that HITFRAME_BUILD names, which starts faster. */
export function startCli(args: string[], options?: Options) {
  const built = process.env.HITFRAME_BUILD;
  if (!built) return startScript('src/cli/main.ts', args, options);
  return startProgram(process.execPath, [resolve(projectRoot, built, 'src/cli/main.js'), ...args], options);
}

/** Runs `hitframe` to its end. */
export const runCli = (args: string[], options?: Options) => startCli(args, options).exited;
