import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

/** The shell comes first: the full browser loads pages of its own for each window. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const FLAGS = [
  // WebGL in software, so that the pixels are the same with or without a graphics card.
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** WebGPU in software. Without Vulkan for the compositor too, the device is lost as soon as it draws to a canvas. */
export const WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
];

const ADVICE = `Chromium was not found, and installing it failed. Do one of these, then run the command again:
  Debian:         sudo apt-get install chromium
  Anywhere else:  npx playwright-core install --with-deps chromium
  Have it?        set CHROMIUM_PATH to the full path of Chromium or Chrome`;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of the first of `names` that is on PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (!setting) return findOnPath(...NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(isProgram);
  if (isProgram(setting)) return setting;
  throw new Error(`CHROMIUM_PATH is "${setting}", which is not a program. Correct it or unset it.`);
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env }).status === 0;
}

function installChromium(): void {
  console.error('Chromium was not found. Installing it.');
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    run('apt-get', 'update');
    if (run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')) return;
  }
  const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
  run(process.execPath, join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium');
}

/** The path of Chromium, which is installed first if it is missing. */
export function ensureChromium(): string {
  const found = findChromium();
  if (found) return found;
  installChromium();
  const installed = findChromium();
  if (!installed) throw new Error(ADVICE);
  return installed;
}

/** A headless Chromium with WebGL that makes no requests of its own. */
export function launchChromium(extraFlags: readonly string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChromium(), args: [...FLAGS, ...extraFlags] });
}
