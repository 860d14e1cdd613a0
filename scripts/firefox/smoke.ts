// `npm run smoke:firefox -- [--shots FOLDER] [PAGE...]`: uses each page of the build for a moment, in Firefox.
import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startProgram } from '../../test/support/cli.js';
import { launchFirefox } from './launch.js';
import type { Tab } from './tab.js';

const COMMANDS = {
  play: ['play', '--port', '0'],
  replay: ['replay', 'test/games/siege/fixtures/first-map.replay'],
  studio: ['studio', 'games/siege/units/warrior.ts'],
};

interface Trial {
  command: keyof typeof COMMANDS;
  path?: string;
  use(tab: Tab): Promise<unknown>;
}

const TRIALS: Record<string, Trial> = {
  siege: {
    command: 'play',
    async use(tab) {
      await tab.press('Fight');
      const { x } = await tab.until<{ x: number }>('window.siege?.moment?.hero?.position');
      await tab.click(viewport.width * 0.7, viewport.height * 0.3, 2);
      await tab.until(`Math.abs(siege.moment.hero.position.x - ${x}) > 40`);
    },
  },
  barrow: {
    command: 'play',
    path: 'barrow/',
    async use(tab) {
      await tab.press('Play with friends');
      await tab.reads(/You: 150/);
      await tab.hold('d', () => tab.until('barrow.moment.foes.length'));
      await tab.hold('j', () => tab.until('barrow.moment.foes.some((foe) => foe.health < foe.stats.health)'));
    },
  },
  'hex-battle': {
    command: 'play',
    path: 'hex-battle/',
    async use(tab) {
      await tab.press('Random');
      await tab.press('Start');
      await tab.reads(/Stop/);
      await tab.evaluate('void hexBattle.game.update(120)');
      await tab.reads(/Change army/);
    },
  },
  gallery: { command: 'play', path: 'hex-battle/#gallery', use: (tab) => tab.reads(/[1-9]\d* in flight/) },
  recipes: {
    command: 'play',
    path: 'cookbook/#chain-lightning',
    use: (tab) => tab.reads(/DAMAGE 70 to unit 5/),
  },
  replay: { command: 'replay', use: (tab) => tab.until('window.viewer?.moment?.view.time > 1') },
  studio: {
    command: 'studio',
    async use(tab) {
      await tab.press('ranged');
      await tab.reads(/Unsaved edits/);
      await tab.reads(/\d+ ms from order to keyframe/);
      await tab.press('Undo');
      await tab.reads(/\d+ ms from order to keyframe/);
    },
  },
};

const { values, positionals } = parseArgs({ options: { shots: { type: 'string' } }, allowPositionals: true });
const names = positionals.length > 0 ? positionals : Object.keys(TRIALS);
const unknown = names.find((name) => !Object.hasOwn(TRIALS, name));
if (unknown) throw new Error(`"${unknown}" is none of the pages: ${Object.keys(TRIALS).join(', ')}`);
/** Pixels are drawn in software, so there are few unless someone is to look at them. */
const viewport = values.shots ? { width: 1280, height: 720 } : { width: 800, height: 450 };

const servers = new Map<string, ReturnType<typeof startProgram>>();

function serve(command: Trial['command']): Promise<string> {
  if (!servers.has(command))
    servers.set(
      command,
      startProgram(process.execPath, ['dist/src/cli/main.js', ...COMMANDS[command], '--no-open']),
    );
  return servers.get(command)!.url();
}

/** What went wrong, if anything. */
async function run(name: string, tab: Tab): Promise<string[]> {
  const trial = TRIALS[name];
  try {
    await tab.visit((await serve(trial.command)) + (trial.path ?? ''), viewport);
    await tab.until(`!document.querySelector('.cover')`, 'the end of loading');
    await trial.use(tab);
    await tab.until(
      `[...document.querySelectorAll('canvas')].some((each) => each.clientWidth > 200 && each.getContext('webgl2'))`,
      'a WebGL canvas',
    );
  } catch (error) {
    tab.errors.push((error as Error).message);
  }
  if (values.shots) await writeFile(join(values.shots, `${name}.png`), await tab.screenshot());
  await tab.close();
  return tab.errors;
}

if (values.shots) await mkdir(values.shots, { recursive: true });
const scratch = await mkdtemp(join(tmpdir(), 'hitframe-firefox-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const firefox = await launchFirefox(join(scratch, 'profile'));
try {
  for (const name of names) {
    const faults = await run(name, await firefox.newTab());
    console.log(
      [`${name} ${faults.length > 0 ? 'fails' : 'works'} in Firefox ${firefox.version}`, ...faults].join(
        '\n  ',
      ),
    );
    if (faults.length > 0) process.exitCode = 1;
  }
} finally {
  await Promise.allSettled([firefox.close(), ...Array.from(servers.values(), (server) => server.stop())]);
}
