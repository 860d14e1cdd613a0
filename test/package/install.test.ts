import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode } from 'fast-png';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { projectRoot } from '../../scripts/bundle.js';
import { useBrowser } from '../support/browser.js';
import { startProgram } from '../support/cli.js';
import { until } from '../support/clients.js';
import { codeBlocks, manualPages } from '../support/manual.js';
import { playSiege } from '../support/play.js';

const INSTALL_TIMEOUT = 600_000;
/** They are drawn in software. */
const FEW_PIXELS = { deviceScaleFactor: 0.25 };

const browser = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'hitframe-package-'));
const clone = join(scratch, 'clone');
const manifest = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
const tarball = join(scratch, `hitframe-${manifest.version}.tgz`);
/** vitest sets NODE_ENV, which would change what vite builds. */
const env = { NODE_ENV: '', NO_COLOR: '1', npm_config_prefer_offline: 'true', npm_config_audit: 'false' };

async function run(cwd: string, command: string, ...args: string[]) {
  const { status, stdout, stderr } = await startProgram(command, args, { cwd, env }).exited;
  expect(status, `${command} ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Starts a server for the length of the test. */
async function start(cwd: string, command: string, ...args: string[]) {
  const program = startProgram(command, args, { cwd, env });
  onTestFinished(() => program.stop().then(() => {}));
  return { ...program, url: await program.url() };
}

/** Starts an install. If it fails, so do the tests that wait for it. */
function newProject(name: string, ...packages: string[]) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  const installed = run(folder, 'npm', 'install', ...packages).then(() => folder);
  installed.catch(() => {});
  return installed;
}

/** A hash of each file of the installed package. */
function contents(project: string) {
  const folder = join(project, 'node_modules/hitframe');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, hash('sha1', readFileSync(join(folder, name)))]));
}

async function expectPageToBeServed(url: string) {
  expect(await (await fetch(url)).text()).toContain('<script type="module"');
}

async function expectPageToDraw(url: string) {
  const { page, errors } = await browser.open(url, FEW_PIXELS);
  await page.waitForSelector('canvas', { state: 'attached' });
  await page.waitForLoadState('networkidle');
  await page.close();
  expect(errors).toEqual([]);
}

let fromGit: Promise<string>;
let fromTarball: Promise<string>;
let withVite: Promise<string>;

beforeAll(() => {
  const unwanted = new Set(['node_modules', 'dist', '.git']);
  cpSync(projectRoot, clone, { recursive: true, filter: (path) => !unwanted.has(basename(path)) });
  const git = (...args: string[]) => execFileSync('git', args, { cwd: clone, stdio: 'pipe' });
  git('init');
  git('add', '--all');
  git(
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '--no-verify',
    '-m',
    'copy',
  );
  // It takes longest and needs only the commit, so it runs beside the first tests.
  fromGit = newProject('git', '--allow-git=root', `git+${pathToFileURL(clone).href}`);
});
afterAll(async () => {
  await Promise.allSettled([fromGit, fromTarball, withVite]);
  rmSync(scratch, { recursive: true, force: true });
}, INSTALL_TIMEOUT);

test(
  'npm start alone, on a fresh clone, serves both games and passes flags on',
  { timeout: INSTALL_TIMEOUT },
  async () => {
    const { url, stop } = await start(clone, 'npm', 'start', '--', '--port', '0', '--no-open');
    expect(new URL(url).port).not.toBe('2567');
    await expectPageToDraw(url);
    await expectPageToDraw(`${url}hex-battle/`);
    expect((await stop()).status).toBe(0);
  },
);

describe('the package', () => {
  beforeAll(async () => {
    if (!existsSync(join(clone, 'dist'))) await run(clone, 'npm', 'install');
    await run(clone, 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
    const tools = ['pixi.js', 'vite', 'typescript'].map(
      (name) => `${name}@${manifest.devDependencies[name]}`,
    );
    fromTarball = newProject('npm pack', tarball);
    withVite = newProject('vite', tarball, ...tools);
  }, INSTALL_TIMEOUT);

  test('has no fault that publint finds', async () => {
    const { buffer } = new Uint8Array(readFileSync(tarball));
    expect((await publint({ pack: { tarball: buffer } })).messages).toEqual([]);
  });

  describe.each([
    ['npm pack', () => fromTarball, process.execPath, expectPageToDraw],
    // OTHER_NODE is the path of a second release of Node. These pages are the same bytes, and are not drawn again.
    ['a git URL', () => fromGit, process.env.OTHER_NODE ?? process.execPath, expectPageToBeServed],
  ])('installed in an empty folder from %s', (_name, project, node, expectPage) => {
    let folder: string;
    const bin = 'node_modules/.bin/hitframe';
    beforeAll(async () => {
      folder = await project();
    }, INSTALL_TIMEOUT);

    test('plays, records and replays', async () => {
      expect(await run(folder, 'npx', '--no', '--', 'hitframe', '--version')).toBe(`${manifest.version}\n`);
      const play = await start(folder, node, bin, 'play', '--port', '0', '--no-open', '--record', 'replays');
      await expectPageToBeServed(`${play.url}hex-battle/`);
      const [script] = /assets\/\S+\.js/.exec(await (await fetch(play.url)).text())!;
      expect((await fetch(play.url + script)).headers.get('cache-control')).toContain('immutable');
      await playSiege(play.url);
      expect((await play.stop()).status).toBe(0);

      const [file] = readdirSync(join(folder, 'replays'));
      await expectPage((await start(folder, node, bin, 'replay', join('replays', file), '--no-open')).url);
    });

    test("has every template's art, and makes a project that holds the same package", async () => {
      const installed = join(folder, 'node_modules/hitframe');
      const art: Record<string, string[]> = JSON.parse(
        readFileSync(join(installed, 'templates/art.json'), 'utf8'),
      );
      expect(
        Object.values(art)
          .flat()
          .filter((path) => !existsSync(join(installed, path))),
      ).toEqual([]);

      expect(await run(folder, node, bin, 'create', "It's mine")).toContain(String.raw`cd 'It'\''s mine'`);
      const made = join(folder, "It's mine");
      expect(existsSync(join(made, '.gitignore'))).toBe(true);
      const listing = async (file: string) => (await run(made, 'tar', 'tzf', file)).split('\n').sort();
      expect(await listing(`vendor/${basename(tarball)}`)).toEqual(await listing(tarball));
    });

    test('stops serving when npx is stopped', async () => {
      const play = await start(folder, 'npx', '--no', '--', 'hitframe', 'play', '--port', '0', '--no-open');
      expect((await play.stop()).stderr).toContain('shutting down');
    });

    test('inspects, imports and checks a sheet, and opens it in the studio', async () => {
      const sheet = 'node_modules/hitframe/games/siege/assets/warrior.json';
      expect(JSON.parse(await run(folder, node, bin, 'inspect', sheet, '--json')).clips).toHaveProperty(
        'attack',
      );
      await run(folder, node, bin, 'import', sheet, '--out', 'hero.json');
      await run(folder, node, bin, 'check', 'hero.json');
      await expectPage((await start(folder, node, bin, 'studio', 'hero.json', '--no-open')).url);
    });

    test("runs the README's World in plain Node, with no pixi.js and no Redis installed", async () => {
      for (const absent of Object.keys(manifest.peerDependencies)) {
        expect(existsSync(join(folder, 'node_modules', absent)), absent).toBe(false);
      }
      const { code } = codeBlocks('README.md').find(
        (block) => !block.browser && block.code.includes('new World'),
      )!;
      const { transformWithOxc } = await import('vite');
      const others = ['sync', 'sheets', 'maps', 'server', 'client'].map(
        (entry) => `import 'hitframe/${entry}';\n`,
      );
      writeFileSync(
        join(folder, 'world.js'),
        others.join('') + (await transformWithOxc(code, 'world.ts')).code,
      );
      expect(await run(folder, node, 'world.js')).not.toBe('');

      const redis = await startProgram(node, [bin, 'play', '--redis', 'redis://127.0.0.1:1'], { cwd: folder })
        .exited;
      expect(redis).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('npm install @colyseus/redis-presence'),
      });
    });
  });

  test('is the same from a git URL as from npm pack', { timeout: INSTALL_TIMEOUT }, async () => {
    expect(contents(await fromGit)).toEqual(contents(await fromTarball));
  });

  test('draws a projectile in a new Vite and TypeScript project', { timeout: INSTALL_TIMEOUT }, async () => {
    const folder = await withVite;
    const { code } = manualPages
      .flatMap(codeBlocks)
      .find((block) => block.browser && block.code.includes('ProjectileSystem'))!;
    const compilerOptions = {
      strict: true,
      module: 'esnext',
      moduleResolution: 'bundler',
      target: 'es2022',
      skipLibCheck: true,
    };
    writeFileSync(join(folder, 'main.ts'), code);
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts'] }));
    writeFileSync(
      join(folder, 'index.html'),
      '<!doctype html><link rel="icon" href="data:,"><body><script type="module" src="/main.ts"></script>',
    );
    await Promise.all([
      run(folder, process.execPath, 'node_modules/typescript/bin/tsc', '--noEmit'),
      run(folder, process.execPath, 'node_modules/vite/bin/vite.js', 'build'),
    ]);

    for (const mode of ['dev', 'preview']) {
      const { url } = await start(
        folder,
        process.execPath,
        'node_modules/vite/bin/vite.js',
        mode,
        '--host',
        '127.0.0.1',
        '--port',
        '0',
      );
      const { page, errors } = await browser.open(url);
      // Something is drawn, and it moves.
      const pictures = new Set<string>();
      await until(async () => {
        const png = await page.locator('canvas').screenshot();
        if (new Set(decode(png).data).size > 12) pictures.add(png.toString('base64'));
        return pictures.size >= 3;
      });
      await page.close();
      expect(errors).toEqual([]);
    }
  });
});
