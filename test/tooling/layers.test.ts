import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { projectRoot } from '../../scripts/bundle.js';

const project = mkdtempSync(join(tmpdir(), 'hitframe-lint-'));
let fileCount = 0;
let faults: { code: string; filename: string }[];

/** Adds a file beside `path` to a project that has our settings. The result gives the rules that it breaks. */
function lint(path: string, code: string) {
  const file = path.replace(/\.ts$/, `${++fileCount}.ts`);
  mkdirSync(dirname(join(project, file)), { recursive: true });
  writeFileSync(join(project, file), code);
  return () =>
    faults.filter(({ filename }) => filename.replaceAll('\\', '/') === file).map((fault) => fault.code);
}

// By now every test has been declared, and has added its file.
beforeAll(() => {
  copyFileSync(join(projectRoot, '.oxlintrc.json'), join(project, '.oxlintrc.json'));
  const oxlint = join(projectRoot, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], {
    cwd: project,
    encoding: 'utf8',
  });
  const report = JSON.parse(stdout);
  expect(report.number_of_files).toBe(fileCount);
  faults = report.diagnostics;
});
afterAll(() => rmSync(project, { recursive: true }));

const importing = (from: string) => `import { a } from '${from}';\nexport const b = a;\n`;

const FORBIDDEN = [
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
];

const ALLOWED = [
  ['src/combat/definition/a.ts', '../../collision/index.js'],
  ['src/combat/a.ts', 'zod/mini'],
  ['games/siege/a.ts', 'hitframe/pixi'],
];

for (const [path, from] of FORBIDDEN) {
  const brokenRules = lint(path, importing(from));
  test(`the linter keeps ${path} from importing ${from}`, () => {
    expect(brokenRules()).toEqual(['eslint(no-restricted-imports)']);
  });
}

const lateImport = lint(
  'src/cli/a.ts',
  "export const game = await import('../../games/siege/server/index.js');\n",
);
test('the linter keeps the command line from importing a game when it runs, too', () => {
  expect(lateImport()).toEqual(['eslint(no-restricted-imports)']);
});

for (const name of ['window', 'process', 'performance', 'setTimeout', 'Buffer', 'Date']) {
  const brokenRules = lint('src/sync/a.ts', `export const a = ${name};\n`);
  test(`the linter keeps the simulation from using ${name}`, () => {
    expect(brokenRules()).toHaveLength(1);
  });
}

for (const [path, from] of ALLOWED) {
  const brokenRules = lint(path, importing(from));
  test(`the linter lets ${path} import ${from}`, () => {
    expect(brokenRules()).toEqual([]);
  });
}
