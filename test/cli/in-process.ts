import { vi } from 'vitest';
import { run } from '../../src/cli/run.js';

/** Runs a command that ends by itself, as `runCli` does but without the cost of a process. One at a time. */
export async function runInProcess(args: string[], cwd = process.cwd()) {
  const output = { stdout: '', stderr: '' };
  const spies = [
    vi.spyOn(console, 'log').mockImplementation((line) => (output.stdout += `${line}\n`)),
    vi.spyOn(console, 'error').mockImplementation((line) => (output.stderr += `${line}\n`)),
    vi.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output.stdout += String(text)))),
    vi.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((output.stderr += String(text)))),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  try {
    await run(args);
    return { status: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(home);
    for (const spy of spies) spy.mockRestore();
  }
}
