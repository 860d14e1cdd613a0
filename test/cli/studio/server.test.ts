import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { request, type IncomingMessage } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { Project } from '../../../src/cli/studio/project.js';
import { startStudio } from '../../../src/cli/studio/server.js';
import type { FileListing } from '../../../src/cli/studio/protocol.js';
import { atlas, type Files } from '../../pixi/view/sheets.js';
import { runInProcess } from '../in-process.js';

const json = (radius: number) => `{
  // Élan, the knight.
  "id": "knight",
  "collision": { "type": "circle", "radius": ${radius} },
  "baseStats": { "health": 10, },
}
`;

/** A studio on a scratch folder that holds `files`, of which `opened` are named to it. */
async function openStudio(files: Files, opened = [Object.keys(files)[0]]) {
  const folder = await mkdtemp(join(tmpdir(), 'hitframe studio é-'));
  const path = (name: string) => join(folder, name);
  for (const [name, content] of Object.entries({ 'index.html': 'page', ...files }))
    await writeFile(path(name), content);
  onTestFinished(() => rm(folder, { recursive: true }));
  const studio = await startStudio(opened.map(path), { port: 0, pages: folder });
  onTestFinished(() => studio.close());

  const send = (route: string, headers = {}, body?: string) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', ...headers },
      };
      request(studio.url + route, options, resolve)
        .on('error', reject)
        .end(body);
    });
  const stream = await send('api/files');
  const lines = createInterface(stream)
    .on('error', () => {})
    [Symbol.asyncIterator]();
  async function nextListing(): Promise<FileListing[]> {
    const { value } = await lines.next();
    return value.startsWith('data: ') ? JSON.parse(value.slice(6)).files : nextListing();
  }
  const listing = await nextListing();

  /** Saves the first file's first unit, as `change` leaves it. */
  async function save(change: (unit: any) => void, headers = {}) {
    const [{ path: file, version, units }] = structuredClone(listing);
    change(units[0].unit);
    const response = await send('api/save', headers, JSON.stringify({ file, version, units: [units[0]] }));
    return { status: response.statusCode, ...JSON.parse(await text(response)) };
  }
  return {
    url: studio.url,
    folder,
    path,
    listing,
    nextListing,
    send,
    save,
    read: (name: string) => readFile(path(name), 'utf8'),
  };
}

const widen = (unit: any) => (unit.collision.radius = 12);

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte-order mark and CRLF', (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a save into JSON in %s changes only the bytes of the value', async (_name, encode) => {
  const studio = await openStudio({ 'Knight.JSON': encode(json(8)) });
  expect(await studio.save(widen)).toMatchObject({ status: 200, changes: 1 });
  expect(await readFile(studio.path('Knight.JSON'))).toEqual(encode(json(12)));
  expect((await readdir(studio.folder)).sort()).toEqual(['Knight.JSON', 'index.html']);
});

test('a unit in an exported list is saved, and its neighbour is left alone', async () => {
  const source = (radius: number) => `import { defineUnit } from 'hitframe';
const HEALTH = 5;
export const towers = [
  defineUnit({ id: 'low', collision: { type: 'circle', radius: ${radius} }, baseStats: { health: HEALTH * 2 } }),
  defineUnit({ id: 'high', collision: { type: 'circle', radius: 8 }, baseStats: { health: HEALTH * 3 } }),
] as const;`;
  const studio = await openStudio({ 'towers.ts': source(8) });
  expect(await studio.save(widen)).toMatchObject({ status: 200, changes: 1 });
  expect(await studio.read('towers.ts')).toBe(source(12));
});

test('a file that changed on disk is not overwritten', async () => {
  const studio = await openStudio({ 'knight.json': json(8) });
  await writeFile(studio.path('knight.json'), json(9));
  expect(await studio.save(widen)).toEqual({
    status: 409,
    error: expect.stringMatching(/knight\.json.*changed on disk/),
  });
  expect(await studio.read('knight.json')).toBe(json(9));
});

test('a module whose import has changed is not overwritten with the old values', async () => {
  const source = `import { stats } from './stats.js';
export const a = { id: 'a', collision: { type: 'circle', radius: 8 }, baseStats: { armor: 1, ...stats } };`;
  const studio = await openStudio({ 'a.js': source, 'stats.js': 'export const stats = { health: 1 };' });
  await writeFile(studio.path('stats.js'), 'export const stats = {};');
  expect(await studio.save(widen)).toEqual({
    status: 409,
    error: expect.stringContaining('changed on disk'),
  });
  expect(await studio.read('a.js')).toBe(source);
  expect((await studio.nextListing())[0].units[0].unit).not.toHaveProperty('baseStats.health');
});

test('a file that is named twice, once through a link, is open once', async () => {
  const { folder, path } = await openStudio({ 'knight.json': json(8) });
  await symlink(path('knight.json'), path('link.json'));
  const project = await Project.open([path('knight.json'), join(folder, 'link.json')], undefined);
  await project.close();
  expect(project.listing.files).toHaveLength(1);
});

test.each([
  ['is computed', 'radius: 4 * 2 };', /a\.collision\.radius comes from `4 \* 2` on line 1/],
  ['another unit shares', 'radius: 8 };', /shared, so b\.collision\.radius would differ/],
  [
    'the file itself rejects',
    "radius: 8 }; if (mask.radius > 9) throw new Error('too wide');",
    /would not load.*too wide/,
  ],
])('a save with a value that %s writes none of its changes', async (_name, ending, message) => {
  const source = `const mask = { type: 'circle', ${ending}
export const a = { id: 'a', baseStats: { health: 1 }, collision: mask };
export const b = { id: 'b', baseStats: { health: 1 }, collision: mask };`;
  const studio = await openStudio({ 'units.js': source });
  const reply = await studio.save((unit) => (unit.baseStats.health = widen(unit)));
  expect(reply).toEqual({ status: 409, error: expect.stringMatching(message) });
  expect(await studio.read('units.js')).toBe(source);
});

test('a file that is not valid Unicode is not rewritten', async () => {
  const bytes = Buffer.from(json(8), 'latin1');
  const studio = await openStudio({ 'knight.json': bytes });
  expect(await studio.save(widen)).toEqual({
    status: 409,
    error: expect.stringContaining('neither UTF-8 nor UTF-16'),
  });
  expect(await readFile(studio.path('knight.json'))).toEqual(bytes);
});

test('it binds loopback, and answers only its own page', async () => {
  const studio = await openStudio({ 'knight.json': json(8) });
  const { hostname, origin, port } = new URL(studio.url);
  expect(hostname).toBe('127.0.0.1');
  for (const headers of [
    { origin: 'http://elsewhere.example' },
    { origin: 'null' },
    { origin: `${origin}0` },
    { host: `elsewhere.example:${port}`, origin: `http://elsewhere.example:${port}` },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    expect((await studio.send('api/files', headers)).statusCode).toBe(403);
    expect((await studio.save(widen, headers)).status).toBe(403);
  }
  expect((await studio.save(widen, { 'content-type': 'text/plain' })).status).toBe(400);
  expect(await studio.read('knight.json')).toBe(json(8));
  expect((await studio.save(widen, { origin, 'sec-fetch-site': 'same-origin' })).status).toBe(200);
});

test('it writes only the files that it was given, and shrugs off malformed saves', async () => {
  const studio = await openStudio({ 'knight.json': json(8), 'other.json': json(8) });
  const [{ path: file, version, units }] = studio.listing;
  const bodies = [
    { file: 0 },
    { file: studio.path('other.json') },
    { units: [{ exportPath: ['x'], unit: {} }] },
  ];
  const statuses = [];
  for (const body of [
    ...bodies.map((fields) => JSON.stringify({ file, version, units, ...fields })),
    '{"file":',
  ]) {
    statuses.push((await studio.send('api/save', {}, body)).statusCode);
  }
  expect(statuses).toEqual([400, 409, 409, 400]);
  expect([await studio.read('knight.json'), await studio.read('other.json')]).toEqual([json(8), json(8)]);
});

test('it follows a sheet as it appears, breaks and is mended, and a unit file likewise', async () => {
  const unit = json(8).replace('"id"', '"sprite": { "sheet": "hero.json" }, "id"');
  const sheet = atlas('hero', ['idle_0']);
  const studio = await openStudio({ 'knight.json': unit, 'hero.json': sheet['hero.json'] });
  const after = async (name: string, content: Files[string]) => {
    await writeFile(studio.path(name), content);
    return (await studio.nextListing())[0];
  };
  expect(studio.listing[0].units[0].artError).toContain('hero.png');

  const { art } = (await after('hero.png', sheet['hero.png'])).units[0];
  const served = await fetch(studio.url + art!.urls[art!.image!]);
  expect(new Uint8Array(await served.arrayBuffer())).toEqual(sheet['hero.png']);
  expect((await after('hero.json', '{ "frames": [')).units[0].artError).toContain('hero.json');
  expect((await after('hero.json', sheet['hero.json'])).units[0].art).toEqual(art);
  expect((await after('knight.json', '{ "id": ')).error).toContain('knight.json');
  expect((await after('knight.json', json(3))).units[0].unit).toMatchObject({ collision: { radius: 3 } });
});

test('helper and index modules that a glob catches are passed over', async () => {
  const unit = (id: string) => `export const ${id} = { id: '${id}', collision: {}, baseStats: {} };`;
  const files = {
    'all.ts': "export * from './a.js'; export * from './b.js';",
    'a.ts': unit('a'),
    'b.ts': unit('b'),
    'helper.ts': 'export const FPS = 10;',
  };
  const { listing, path } = await openStudio(files, Object.keys(files));
  expect(listing.map(({ name }) => name)).toEqual([path('a.ts'), path('b.ts')]);
});

test('a module with no unit, or a port in use, is a clear error', async () => {
  await expect(openStudio({ 'empty.ts': 'export const a = 1;' })).rejects.toThrow(
    /no unit is exported by .*empty\.ts/,
  );
  const { url, folder, path } = await openStudio({ 'knight.json': json(8) });
  const taken = startStudio([path('knight.json')], { port: Number(new URL(url).port), pages: folder });
  await expect(taken).rejects.toThrow(/port \d+ is in use/);
});

test('the command exits with 1 for a missing file and 2 for none', async () => {
  const missing = await runInProcess(['studio', 'nobody.json']);
  const none = await runInProcess(['studio']);
  expect(missing).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^error: nobody\.json.*no such file\n$/),
  });
  expect(none.status).toBe(2);
});
