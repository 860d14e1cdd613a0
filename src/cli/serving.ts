import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';
import { InvalidArgumentError } from 'commander';

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}

/** Shows `url` in the user's browser, if a person is there to see it. The URL is printed too, so failure is silent. */
export function openInBrowser(url: string): void {
  if (!process.stdout.isTTY) return;
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };
  spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}

export function announce(title: string, url: string, open: boolean): void {
  try {
    writeSync(process.stdout.fd, `${title}: ${url}\n`);
  } catch {
    // A server whose output goes to a full disk can still serve.
  }
  if (open) openInBrowser(url);
}

/** npx passes a signal to the shell that it ran us in, which may just die of it and leave us running. */
function onNpxStopped(listener: () => void): void {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = '' } = process.env;
  if (event !== 'npx' || !/^\W*hitframe\b/.test(script)) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && listener(), 250).unref();
}

/** Resolves when the process is asked to stop. Later signals are ignored, since npm passes on a Ctrl-C that has come already. */
export function untilSignalled(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    onNpxStopped(() => resolve('SIGHUP'));
  });
}
