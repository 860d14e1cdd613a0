import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { isBuilt, noteBuild, readInputs } from '../../scripts/build-stamp.js';

function builtProject() {
  const root = mkdtempSync(join(tmpdir(), 'hitframe-stamp-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path: string, text: string) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  for (const path of ['src/a/b.ts', 'package-lock.json', 'dist/b.js']) write(path, 'one');
  expect(isBuilt(root)).toBe(false);
  noteBuild(root, readInputs(root));
  return { root, write };
}

test('a build holds while only tests and the manual change', () => {
  const { root, write } = builtProject();
  for (const path of ['test/a.test.ts', 'docs/a.md']) write(path, 'two');
  expect(isBuilt(root)).toBe(true);
});

test.for(['src/a/b.ts', 'games/siege/assets/new.png', 'studio/index.html', 'package-lock.json', 'dist/b.js'])(
  'a build is out of date once %s is written',
  (path) => {
    const { root, write } = builtProject();
    write(path, 'two');
    expect(isBuilt(root)).toBe(false);
  },
);

test.for(['src/a/b.ts', 'dist'])('a build is out of date once %s is renamed', (path) => {
  const { root } = builtProject();
  renameSync(join(root, path), join(root, `${path}2`));
  expect(isBuilt(root)).toBe(false);
});
