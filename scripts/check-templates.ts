// `npx tsx scripts/check-templates.ts [action-pixi ...]`: does what a newcomer does, with each template and renderer.
// It takes minutes, and so is no part of `npm test`. It leaves screenshots in a folder that it names.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { type Choice, RENDERERS, TEMPLATES } from '../src/cli/create/choice.js';
import { packageVersion } from '../src/cli/package-files.js';
import { projectRoot } from './bundle.js';
import { launchChromium } from './chromium.js';

const PATIENCE_MS = 120_000;
const env = {
  ...process.env,
  NO_COLOR: '1',
  PORT: '0',
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};

const says = async (page: Page, text: RegExp): Promise<boolean> => text.test(await page.innerText('output'));

async function repeatUntil(page: Page, goal: RegExp, act?: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await says(page, goal))) {
    if (Date.now() > deadline)
      throw new Error(`the page says "${await page.innerText('output')}", not ${goal}`);
    await act?.();
    await page.waitForTimeout(100);
  }
}

/** Each plays with mouse and keys alone, to a goal that takes kills. */
const PLAYERS: Record<Choice['template'], (page: Page, photograph: () => Promise<unknown>) => Promise<void>> =
  {
    async action(page, photograph) {
      await page.keyboard.press('Space');
      const corners = [-100, 100].flatMap((x) => [-70, 70].map((y) => [640 + x, 360 + y]));
      let blows = 0;
      await repeatUntil(page, /Wave 2/, async () => {
        const [x, y] = corners[blows++ % corners.length];
        await page.mouse.click(x, y);
        await page.waitForTimeout(250);
        if (blows === 9) await photograph();
      });
    },
    async arena(page, photograph) {
      await repeatUntil(page, /Level [2-9]/, async () => {
        await page.mouse.click(760, 400);
        await page.mouse.move(1200, 380);
        await page.keyboard.press('q');
        await page.waitForTimeout(1000);
      });
      await photograph();
    },
    async battler(page, photograph) {
      await page.getByRole('button', { name: 'cyclops' }).click();
      await page.mouse.click(400, 340);
      await page.getByRole('button', { name: 'archer' }).click();
      await page.mouse.click(250, 480);
      await repeatUntil(page, /1 gold/);
      await page.getByRole('button', { name: 'Fight' }).click();
      await page.waitForTimeout(2000);
      await photograph();
      await repeatUntil(page, /Round 2/);
    },
  };

function run(cwd: string, command: string, ...args: string[]): void {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`);
}

/** Opens what an npm script serves, and fails on any error in the page. */
async function visit(project: string, script: string, use: (page: Page) => Promise<void>): Promise<void> {
  // In a group of its own, to be stopped as Ctrl+C would.
  const server = spawn('npm', ['run', script], { cwd: project, env, detached: true });
  const closed = once(server, 'close');
  let output = '';
  const address = new Promise<string | undefined>((resolve) => {
    server.stderr.on('data', (text: Buffer) => (output += text.toString()));
    server.stdout.on('data', (text: Buffer) => {
      const url = /http:\S+(?=\s)/.exec((output += text.toString()));
      if (url) resolve(url[0]);
    });
    server.on('close', () => resolve(undefined));
  });
  const url = await address;
  if (!url) throw new Error(`npm run ${script} ended:\n${output}`);

  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  try {
    await page.goto(url);
    await repeatUntil(page, /^(Wave|Level|Round) 1/);
    await use(page);
  } catch (error) {
    errors.push(String(error));
  } finally {
    await page.close();
    process.kill(-server.pid!, 'SIGINT');
    await closed;
  }
  if (errors.length > 0) throw new Error([`npm run ${script}:`, ...errors, output].join('\n'));
}

/** For each template, an edit to what only the server runs, and how the page then shows it. */
const EDITS: Record<Choice['template'], [from: string, to: string, shown: RegExp]> = {
  action: ['let wave = 0', 'let wave = 6', /ave 7/],
  arena: ['position: base, revivable', 'position: base, level: 17, revivable', /Level 17/],
  battler: ['gold: 3', 'gold: 40', /43 gold/],
};

async function check(name: string, { template, renderer }: Choice): Promise<void> {
  const project = join(scratch, `My "${name}" game's folder`);
  const flags = ['--template', template, '--renderer', renderer];
  run(maker, 'npx', '--no', '--', 'hitframe', 'create', project, ...flags);
  for (const args of [['install'], ['test'], ['run', 'build']]) run(project, 'npm', ...args);

  await visit(project, 'dev', async (page) => {
    const [from, to, shown] = EDITS[template];
    const file = join(project, 'src/game.ts');
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
    await repeatUntil(page, shown);
  });
  run(project, 'npm', 'prune', '--omit=dev');
  await visit(project, 'start', (page) =>
    PLAYERS[template](page, () => page.screenshot({ path: join(pictures, `${name}.png`) })),
  );
  rmSync(project, { recursive: true });
}

const variants = new Map<string, Choice>(
  TEMPLATES.flatMap((template) =>
    RENDERERS.map((renderer) => [`${template}-${renderer}`, { template, renderer }] as const),
  ),
);
const names = process.argv.length > 2 ? process.argv.slice(2) : [...variants.keys()];
const unknown = names.find((name) => !variants.has(name));
if (unknown) throw new Error(`"${unknown}" is not one of ${[...variants.keys()].join(', ')}`);

const scratch = mkdtempSync(join(tmpdir(), 'hitframe-templates-'));
const pictures = mkdtempSync(join(tmpdir(), 'hitframe-screenshots-'));
const maker = join(scratch, 'maker');
const browser = await launchChromium();
try {
  mkdirSync(maker);
  writeFileSync(join(maker, 'package.json'), '{}');
  run(projectRoot, 'npm', 'pack', '--pack-destination', maker);
  run(maker, 'npm', 'install', `./hitframe-${packageVersion()}.tgz`);
  console.log(`Screenshots go to ${pictures}`);
  for (const name of names) {
    try {
      await check(name, variants.get(name)!);
      console.log(`${name}: passed`);
    } catch (error) {
      console.error(`${name}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
}
