import { spawn } from 'node:child_process';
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
  console.log(`${title}: ${url}`);
  if (open) openInBrowser(url);
}

/** Resolves when the process is asked to stop. Later signals are ignored, since npm passes on a Ctrl-C that has come already. */
export function untilSignalled(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
}
