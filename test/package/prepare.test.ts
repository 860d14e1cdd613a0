import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { startProgram } from '../support/cli.js';
import { temporaryFolder } from '../support/play.js';

const root = join(import.meta.dirname, '../..');

/** A fresh clone in small: Hitframe's own `prepare`, and a build that needs one development tool. */
function smallClone() {
  const clone = temporaryFolder();
  const { prepare } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).scripts;
  const about = { name: 'small', version: '1.0.0', devDependencies: { tool: 'file:tool' } };
  const packages = {
    '': about,
    'node_modules/tool': { resolved: 'tool', link: true },
    tool: { version: '1.0.0', dev: true },
  };
  const files = {
    'package.json': JSON.stringify({
      ...about,
      type: 'module',
      files: ['built'],
      scripts: { prepare, build: 'node build.js' },
    }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    'build.js': "import 'tool';",
    'tool/package.json': '{ "name": "tool", "version": "1.0.0", "main": "index.js" }',
    'tool/index.js': "require('node:fs').writeFileSync('built', '');",
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(clone, name)), { recursive: true });
    writeFileSync(join(clone, name), content);
  }
  cpSync(join(root, 'scripts/install.js'), join(clone, 'scripts/install.js'));
  return {
    has: (path: string) => existsSync(join(clone, path)),
    npm: (...args: string[]) =>
      startProgram('npm', [...args, '--offline', '--no-audit'], { cwd: clone }).exited,
  };
}

test('npm ci --omit=dev builds, and leaves no development tool behind', async () => {
  const { npm, has } = smallClone();
  const { status, stderr } = await npm('ci', '--omit=dev');
  expect([status, has('built'), has('node_modules/tool')], stderr).toEqual([0, true, false]);
});

test('npm pack builds first, with nothing installed', async () => {
  const { stdout, stderr } = await smallClone().npm('pack', '--json', '--dry-run');
  expect(stdout, stderr).toContain('"path": "built"');
});
