import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { projectRoot } from '../../scripts/bundle.js';
import { type Choice, RENDERERS, TEMPLATES } from '../../src/cli/create/choice.js';
import { ownPackage } from '../../src/cli/create/own-package.js';
import { createProject } from '../../src/cli/create/project.js';
import { startProgram } from '../support/cli.js';
import { temporaryFolder } from '../support/play.js';
import { runInProcess } from './in-process.js';

const ACTION: Choice = { template: 'action', renderer: 'pixi' };
const FROM_REGISTRY = { specifier: '1.2.3', files: new Map() };

const manifestOf = (project: string) => JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));

function write(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

describe('a new project', () => {
  test('of each template has units that match their art, and passes its own test', async () => {
    const folder = temporaryFolder();
    symlinkSync(join(projectRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
    for (const template of TEMPLATES) {
      await createProject(join(folder, template), { template, renderer: 'pixi' }, FROM_REGISTRY);
      const { stdout, stderr } = await runInProcess(['check', join(folder, template, 'src/units.ts')]);
      expect(stdout, stderr).toContain('0 errors, 0 warnings');
    }
    const aliases = JSON.stringify(join(projectRoot, 'scripts/source-aliases.ts'));
    write(folder, {
      'vitest.config.mjs': `import { sourceAliases as alias } from ${aliases};
        export default { resolve: { alias }, test: { isolate: false, maxWorkers: 1, testTimeout: 60000 } };`,
    });
    const vitest = join(projectRoot, 'node_modules/vitest/vitest.mjs');
    const options = { cwd: folder, env: { NO_COLOR: '1' } };
    const { stdout, stderr } = await startProgram(process.execPath, [vitest, 'run'], options).exited;
    expect(stdout, stderr).toMatch(/Test Files +3 passed \(3\)/);
  });

  test.for(RENDERERS)('drawn with %s depends on that renderer alone', async (renderer) => {
    const folder = temporaryFolder();
    await createProject(folder, { ...ACTION, renderer }, FROM_REGISTRY);
    const { dependencies, devDependencies } = manifestOf(folder);
    expect(dependencies).toEqual({ hitframe: '1.2.3' });
    expect(Object.keys(devDependencies).filter((name) => /pixi|phaser/.test(name))).toEqual([
      expect.stringContaining(renderer),
    ]);
    expect(readFileSync(join(folder, 'src/screen.ts'), 'utf8')).toContain(`'hitframe/${renderer}'`);
    expect(readdirSync(folder)).toEqual(expect.arrayContaining(['.gitignore', 'tsconfig.json']));
  });

  test.for([
    [`Bob's "Big" Game`, 'bob-s-big-game'],
    ['.Épée 2', 'epee-2'],
    ['ゲーム', 'game'],
  ])('in the folder %s is named %s', async ([name, expected]) => {
    const folder = join(temporaryFolder(), 'not yet made', name);
    await createProject(folder, ACTION, FROM_REGISTRY);
    expect(manifestOf(folder).name).toBe(expected);
  });

  test('may go in a repository that has no files', async () => {
    const folder = temporaryFolder();
    write(folder, { '.git/HEAD': 'mine' });
    await createProject(folder, ACTION, FROM_REGISTRY);
    expect(readFileSync(join(folder, '.git/HEAD'), 'utf8')).toBe('mine');
    expect(existsSync(join(folder, 'src/main.ts'))).toBe(true);
  });

  test('is taken back if a file cannot be written', async () => {
    const folder = temporaryFolder();
    const files = new Map([['index.html/x', new Uint8Array()]]);
    await expect(createProject(folder, ACTION, { specifier: '1', files })).rejects.toThrow(
      'cannot be written',
    );
    expect(readdirSync(folder)).toEqual([]);
  });
});

test.for([
  [['.'], 1, '.: has files in it, such as .notes'],
  [[''], 1, 'has files in it, such as .notes'],
  [['.notes'], 1, '.notes: cannot hold a project: part of its path is not a folder'],
  [['new', '--template', 'racing'], 2, 'action, arena, battler'],
  [['new', '--renderer', 'three'], 2, 'pixi, phaser'],
] as const)('create %j is refused, and writes nothing', async ([args, status, message]) => {
  const folder = temporaryFolder();
  write(folder, { '.notes': 'mine' });
  const result = await runInProcess(['create', ...args], folder);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual(['.notes']);
});

describe('the Hitframe that a project depends on', () => {
  function installedFrom(resolved: string, built: Record<string, string> = { 'dist/index.js': '' }) {
    const modules = join(temporaryFolder(), 'node_modules');
    const manifest = {
      name: 'hitframe',
      version: '1.2.3',
      files: ['dist', 'art/{a,b}.*'],
      scripts: { prepare: 'exit 1' },
    };
    write(modules, {
      '.package-lock.json': JSON.stringify({ packages: { 'node_modules/hitframe': { resolved } } }),
    });
    const root = join(modules, 'hitframe');
    write(root, {
      'package.json': JSON.stringify(manifest),
      'README.md': '',
      LICENSE: '',
      'art/a.png': '',
      'art/c.png': '',
      ...built,
    });
    return root;
  }

  test('is the exact version, if it came from a registry', async () => {
    const root = installedFrom('https://registry.example/hitframe/-/hitframe-1.2.3.tgz');
    expect(await ownPackage(root)).toEqual(FROM_REGISTRY);
  });

  test('is otherwise a tarball of the files that it publishes', async () => {
    const { specifier, files } = await ownPackage(installedFrom('git+https://git.example/hitframe.git#abc'));
    expect(specifier).toBe('file:vendor/hitframe-1.2.3.tgz');
    const listing = execFileSync('tar', ['tzf', '-'], {
      input: files.get('vendor/hitframe-1.2.3.tgz'),
      encoding: 'utf8',
    });
    expect(listing.trim().split('\n').sort()).toEqual(
      ['LICENSE', 'README.md', 'art/a.png', 'dist/index.js', 'package.json'].map((path) => `package/${path}`),
    );
  });

  test('must have been built', async () => {
    await expect(ownPackage(installedFrom('', {}))).rejects.toThrow('run "npm run build"');
  });
});
