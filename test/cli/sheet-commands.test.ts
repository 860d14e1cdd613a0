import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { checkFiles } from '../../src/cli/check-files.js';
import { readBytes, writeAtomically } from '../../src/cli/files.js';
import { importFiles } from '../../src/cli/import.js';
import { loadUnitFile } from '../../src/cli/unit-files.js';
import {
  bytesOf,
  CELL,
  exported,
  type Files,
  knight,
  KNIGHT_FRAMES,
  strip,
  tag,
} from '../sheets/support/art.js';
import { runCli } from '../support/cli.js';
import { runInProcess } from './in-process.js';

const root = mkdtempSync(join(tmpdir(), 'hitframe héros '));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(files: Files) {
  const cwd = mkdtempSync(join(root, 'case '));
  const at = (name: string) => join(cwd, name);
  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(at(name)), { recursive: true });
      writeFileSync(at(name), bytesOf(content));
    }
  };
  write(files);
  return {
    at,
    write,
    text: (name: string) => readFileSync(at(name), 'utf8'),
    cli: (...args: string[]) => runInProcess(args, cwd),
    import: (flags = {}, sheet = 'knight.json') =>
      importFiles([at(sheet)], { out: at('unit.json'), ...flags }),
  };
}

describe('the commands', () => {
  test('inspect prints its listing on standard output, and its warnings on standard error', async () => {
    const { 'knight.json': json } = knight({ frameTags: [tag('a\u001b[2J', 6, 9)] });
    const { at, cli } = folderWith({ 'Knight.JSON': json });
    // This one is a real process, with real streams.
    const listed = await runCli(['inspect', 'Knight.JSON', '--json'], { cwd: at('.') });
    const shown = await cli('inspect', 'Knight.JSON');
    expect(JSON.parse(listed.stdout)).toEqual({
      frames: 8,
      clips: { 'a\u001b[2J': { frames: [6, 7], durationsMs: [100, 100] } },
      slices: [],
    });
    expect(listed).toMatchObject({ status: 0, stderr: expect.stringMatching(/^warning: .*cut at 7\n$/) });
    expect(shown.stdout).toMatch(/a\\u001b\[2J +6-7 +100/);
  });

  test('import prints its mapping, and check passes the result until the art drifts', async () => {
    const { cli, write } = folderWith(knight());
    const imported = await cli('import', 'knight.json', '--out', 'units/sir.json', '--clip', 'death.up=0');
    expect(imported).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/attack +<- Attack +4 frames, damage on 2/),
      stderr: expect.stringContaining('guess'),
    });
    const checked = await cli('check', 'units/sir.json');
    expect(checked).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/attack +attack +4 +2 +0.200 s +0.000 s +0.200 s/),
    });

    write(knight({}, [100, 100, 250]));
    const drifted = await cli('check', 'units/sir.json');
    const json = await cli('check', 'units/sir.json', '--json');
    expect(drifted).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(
        /^error: units.sir.json: sir.animations.attack.baseFrameDuration: is 0.1 s.*0.25 s.*\n {2}fix: /,
      ),
    });
    expect([json.status, JSON.parse(json.stdout)]).toMatchObject([
      1,
      { ok: false, units: [{ id: 'sir', findings: [{ rule: 'timing' }] }] },
    ]);

    const refreshed = await cli('import', 'knight.json', '--out', 'units/sir.json');
    expect(refreshed.stdout).toContain(
      'attack follows the sheet: it was 4 frames of 0.1 s, and is 4 frames of 0.25, 0.1,',
    );
  });

  test.each([
    [1, ['inspect', 'missing.json'], 'missing.json: cannot be read: there is no such file'],
    [2, ['inspect', 'knight.png', '--grid', '0x8'], 'such as 32x48'],
    [2, ['import', 'knight.json', '--out', 'unit.ts'], 'ends in .json'],
  ])('status %i for %j, with no stack trace', async (status, args, message) => {
    const result = await folderWith(knight()).cli(...args);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
    expect(result.stderr).not.toMatch(/^\s+at /m);
  });
});

describe('writing a unit file', () => {
  const shorter = exported(KNIGHT_FRAMES, {
    frameTags: [tag('Idle', 0, 1), tag('Attack', 2, 4), tag('Running', 6, 7)],
  });

  test("$schema leads to the schema, and to the project's own copy if it has one", async () => {
    const { at, write, import: run } = folderWith(knight());
    const { unit } = await run();
    expect(unit.formatVersion).toBe(1);
    expect(existsSync(new URL(unit.$schema ?? 'none', pathToFileURL(at('unit.json'))))).toBe(true);
    write({ 'node_modules/hitframe/schema/unit-v1.json': {} });
    expect((await run({ out: at('units/a.json') })).unit.$schema).toBe(
      '../node_modules/hitframe/schema/unit-v1.json',
    );
  });

  test('a refresh changes only the stale values, and keeps comments, line ends and the encoding', async () => {
    const { at, write, text, import: run } = folderWith(knight());
    await run();
    const edited = text('unit.json')
      .replace('"health": 100,', '"health": 250, // é, tuned')
      .replace('"movementSpeed": 100', '$&,')
      .replaceAll('\n', '\r\n');
    write({ 'unit.json': Buffer.from(`\ufeff${edited}`, 'utf16le'), ...shorter });
    expect((await run()).status).toBe('refreshed');
    expect(readFileSync(at('unit.json'), 'utf16le')).toBe(
      `\ufeff${edited.replace('"totalFrames": 4', '"totalFrames": 3')}`,
    );
  });

  test('keyframes and fields come and go with the art', async () => {
    const marked = (...cels: object[]) =>
      knight(
        { layers: [{ cels }] },
        cels.map(() => 70),
      );
    const { write, import: run } = folderWith(marked({ frame: 4, data: 'damage' }));
    const first = await run();
    write(
      marked(
        { frame: 2, data: 'sound:bite' },
        { frame: 3, data: 'damage' },
        { frame: 5, data: 'projectile' },
      ),
    );
    expect((await run()).unit.animations?.attack?.keyframes).toHaveLength(3);
    write(marked({ frame: 4, data: 'damage' }));
    expect((await run()).unit.animations).toEqual(first.unit.animations);
  });

  test.each<[string, (text: string) => string, Files, string]>([
    [
      'a keyframe that no longer fits',
      (text) => text.replace('"frame": 2', '"frame": 3'),
      shorter,
      'keyframe at frame 3, but the clip has 3',
    ],
    [
      'a tag that is gone',
      (text) => text,
      knight({ frameTags: [tag('Idle', 0, 1), tag('Running', 6, 7)] }),
      'has no clip "Attack"',
    ],
    ['a misspelt field', (text) => text.replace('"health"', '"helth"'), shorter, 'helth'],
    ['a file that is cut off', (text) => text.slice(0, 300), shorter, 'cut off'],
    [
      'a newer version',
      (text) => text.replace('"formatVersion": 1', '"formatVersion": 2'),
      shorter,
      'formatVersion is 2',
    ],
    [
      'a sheet in the place of the unit',
      () => JSON.stringify(knight()['knight.json']),
      shorter,
      'this is a sprite sheet',
    ],
    ['a corrupt image', (text) => text, { 'knight.png': strip(KNIGHT_FRAMES).fill(7, 60, 70) }, 'corrupt'],
  ])('%s is reported, and the old file is left whole', async (_, edit, art, message) => {
    const { at, write, text, import: run } = folderWith(knight());
    await run();
    const before = edit(text('unit.json'));
    write({ 'unit.json': before, ...art });
    const report = await run().then(
      ({ findings }) => findings.map(({ path, message }) => `${path} ${message}`).join(),
      String,
    );
    expect(report).toContain(message);
    expect(text('unit.json')).toBe(before);
    expect(readdirSync(at('.')).sort()).toEqual(['knight.json', 'knight.png', 'unit.json']);
  });

  test('the grid and an image that had to be looked for are written down', async () => {
    const { 'knight.json': json, 'knight.png': png } = knight();
    const { import: run, at } = folderWith({ 'knight.json': json, 'renamed.png': png });
    expect((await run()).unit.sprite?.image).toBe('renamed.png');
    await run({ out: at('grid.json'), grid: CELL }, 'renamed.png');
    expect((await run({ out: at('grid.json') }, 'renamed.png')).status).toBe('unchanged');
  });

  test("an atomic write follows a link and keeps the file's mode, and a failed one leaves no draft", async () => {
    const { at, text } = folderWith({ 'real.json': 'old', 'folder/a': 'a' });
    chmodSync(at('real.json'), 0o640);
    symlinkSync(at('real.json'), at('link.json'));
    await writeAtomically(at('link.json'), 'new');
    expect([
      text('real.json'),
      statSync(at('real.json')).mode & 0o777,
      lstatSync(at('link.json')).isSymbolicLink(),
    ]).toEqual(['new', 0o640, true]);
    await expect(writeAtomically(at('folder'), 'new')).rejects.toThrow('cannot be written');
    expect(readdirSync(at('.')).sort()).toEqual(['folder', 'link.json', 'real.json']);
  });
});

describe('reading unit files', () => {
  const plain = (id: string, health = 5) =>
    `{ id: '${id}', collision: { type: 'circle', radius: 4 }, baseStats: { health: ${health} } }`;
  const messages = async (...files: string[]) =>
    (await checkFiles(files)).map(({ id, findings }) =>
      [id, ...findings.map(({ severity, message }) => `${severity}: ${message}`)].join(' '),
    );

  test('a module may export units by name, by default, and in records and lists, faulty ones too', async () => {
    const { at } = folderWith({
      'Units.TS': `import { defineUnit, type UnitDefinition } from 'hitframe';
        import { tower } from './tower.js';
        export const all: UnitDefinition[] = [defineUnit(${plain('sick', -1)})];
        export const towers = { tier1: tower };
        export const named = defineUnit(${plain('named')});
        all.push(named);
        export const obstacle = { position: { x: 0, y: 0 }, collision: named.collision };
        export default ${plain('main')};`,
      'tower.ts': `export const tower = ${plain('tower')};`,
    });
    const found = (await loadUnitFile(at('Units.TS'))).map(
      ({ exportPath, unit }) => `${exportPath.join('.')} ${(unit as any).id}`,
    );
    expect(found.sort()).toEqual(['all.0 sick', 'default main', 'named named', 'towers.tier1 tower']);
  });

  test('JavaScript of both kinds loads, and is read afresh with what it imports', async () => {
    const { at, write } = folderWith({
      'package.json': { type: 'module' },
      'a.js': `import { id } from './id.js'; export default { ...${plain('')}, id };`,
      'id.js': `export const id = 'first';`,
      'b.cjs': `module.exports = ${plain('common')};`,
      'c.mjs': `export default await Promise.resolve(${plain('awaited')});`,
    });
    expect(await messages(at('a.js'), at('b.cjs'), at('c.mjs'))).toEqual(['first', 'common', 'awaited']);
    write({ 'id.js': `export const id = 'second';` });
    expect(await messages(at('a.js'))).toEqual(['second']);
  });

  test('a bad file is reported, and the others are still checked', async () => {
    const { at } = folderWith({
      'broken.ts': 'export const a = {;',
      'twice.json': '{ "id": "a", "id": "b" }',
      'lost.js': `export default { ...${plain('lost')}, sprite: { sheet: 'gone.json' } };`,
      'one.js': `export default ${plain('twin')};`,
      'index.js': `export { default as one } from './one.js'; export const two = ${plain('twin', 6)};`,
      'helper.js': 'export const speed = 3;',
    });
    expect(
      await messages(...['broken.ts', 'twice.json', 'lost.js', 'index.js', 'one.js', 'helper.js'].map(at)),
    ).toEqual([
      expect.stringMatching(/error: cannot be loaded: .*Unexpected token.*broken.ts:1:18/),
      expect.stringContaining('error: id is given twice'),
      expect.stringMatching(/^lost error: .*gone.json: cannot be read/),
      'twin',
      'twin error: two units have the id "twin"',
      ' warning: exports no unit',
    ]);
    expect(await messages(at('helper.js'))).toEqual([' error: exports no unit']);
  });

  test('a summon must be among the units checked, and a zone’s look in the catalog or declared', async () => {
    const unit = (id: string, ability?: object) => ({
      id,
      collision: { type: 'circle', radius: 5 },
      baseStats: { health: 1 },
      effects: { rest: [] },
      abilities: ability && {
        Q: { id: 'spell', targetType: 'self', area: { type: 'circle', radius: 9 }, ...ability },
      },
    });
    const { at } = folderWith({
      'witch.json': unit('witch', { summon: { type: 'wolf' }, zone: { type: 'fire' } }),
      'hag.json': unit('hag', { summon: { type: 'wlof' }, zone: { type: 'frots' } }),
      'wolf.json': unit('wolf'),
    });
    const findings = async (names: string[], known?: object) =>
      (
        await checkFiles(
          names.map((name) => at(`${name}.json`)),
          known,
        )
      ).flatMap((report) =>
        report.findings.map(({ severity, path, message }) => `${severity} ${report.id}.${path}: ${message}`),
      );
    expect(await findings(['witch', 'hag', 'wolf'])).toEqual([
      'error hag.abilities.Q.zone.type: unknown zone type "frots"; did you mean "frost"?',
      'warning hag.abilities.Q.summon.type: no unit that was checked has the id "wlof"; did you mean "wolf"?',
    ]);
    expect(await findings(['hag'], { zones: ['frots'] })).toEqual([
      expect.stringContaining('warning hag.abilities.Q.summon'),
    ]);
  });

  test('a file over the limit is refused by its size, unread', async () => {
    const { at } = folderWith({ 'huge.json': '{}' });
    truncateSync(at('huge.json'), 2 ** 32);
    await expect(readBytes(at('huge.json'))).rejects.toThrow('4096 MB, over the limit of 256 MB');
  });
});
