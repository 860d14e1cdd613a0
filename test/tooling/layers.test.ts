import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { projectRoot } from '../../scripts/bundle.js';

/** The rules that the linter finds broken in one file of a project that has our settings. */
function brokenRules(path: string, code: string) {
  const project = mkdtempSync(join(tmpdir(), 'hitframe-lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  copyFileSync(join(projectRoot, '.oxlintrc.json'), join(project, '.oxlintrc.json'));
  mkdirSync(dirname(join(project, path)), { recursive: true });
  writeFileSync(join(project, path), code);
  const oxlint = join(projectRoot, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd: project,
    encoding: 'utf8',
  });
  return JSON.parse(stdout).diagnostics.map((fault: { code: string }) => fault.code);
}

const importing = (from: string) => `import { a } from '${from}';\nexport const b = a;\n`;

test.each([
  ['src/collision/a.ts', '../combat/world.js'],
  ['src/combat/definition/a.ts', '../../sync/host.js'],
  ['src/sync/host/a.ts', '../../combat/state/entities.js'],
  ['src/terrain/a.ts', '../combat/index.js'],
  ['src/combat/a.ts', 'node:fs'],
  ['src/sync/a.ts', 'pixi.js'],
  ['src/stage/a.ts', 'pixi.js'],
  ['src/stage/a.ts', 'phaser'],
  ['src/stage/a.ts', '../pixi/index.js'],
  ['src/phaser/a.ts', 'pixi.js'],
  ['src/phaser/a.ts', '../pixi/index.js'],
  ['src/phaser/a.ts', '../stage/units/figure.js'],
  ['src/pixi/a.ts', 'phaser'],
  ['src/sync/a.ts', '../stage/index.js'],
  ['src/sync/a.ts', '@colyseus/core'],
  ['src/sheets/a.ts', 'node:fs/promises'],
  ['src/client/a.ts', '../server/serve.js'],
  ['src/server/a.ts', '../../games/siege/rules/index.js'],
  ['src/cli/a.ts', '../../games/siege/server/index.js'],
  ['src/cli/studio/a.ts', '../../../studio/protocol.js'],
  ['games/siege/rules/a.ts', '../../../src/combat/world.js'],
  ['studio/a.ts', '../src/index.js'],
  ['examples/a.ts', '../src/index.js'],
])('the linter keeps %s from importing %s', (path, from) => {
  expect(brokenRules(path, importing(from))).toEqual(['eslint(no-restricted-imports)']);
});

test('the linter keeps the command line from importing a game when it runs, too', () => {
  const code = "export const game = await import('../../games/siege/server/index.js');\n";
  expect(brokenRules('src/cli/a.ts', code)).toEqual(['eslint(no-restricted-imports)']);
});

test.each(['window', 'process', 'performance', 'setTimeout', 'Buffer', 'Date'])(
  'the linter keeps the simulation from using %s',
  (name) => {
    expect(brokenRules('src/sync/a.ts', `export const a = ${name};\n`)).toHaveLength(1);
  },
);

test.each([
  ['src/combat/definition/a.ts', '../../collision/index.js'],
  ['src/combat/a.ts', 'zod/mini'],
  ['games/siege/a.ts', 'hitframe/pixi'],
])('the linter lets %s import %s', (path, from) => {
  expect(brokenRules(path, importing(from))).toEqual([]);
});
