import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { framePixels, readSheet } from '../../src/sheets/index.js';
import {
  BODY,
  bytesOf,
  CELL,
  celTexts,
  clipFrames,
  exported,
  knight,
  load,
  paint,
  sliceOf,
  strip,
  tag,
} from './support/art.js';
import { pngFile } from './support/png-file.js';

const dot = encode(paint(1, 1, [[0, 0, 1, 1]]));
const cell = { frame: { x: 0, y: 0, w: 1, h: 1 } };
const atlasOf = (names: string[], more = {}) => ({
  frames: names.map((filename) => ({ filename, ...cell })),
  ...more,
});
const withTags = (...frameTags: object[]) => load(knight({ frameTags }));

describe('Aseprite JSON', () => {
  test('a tag plays one pass in its direction, whatever its repeat', async () => {
    const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
    const sheet = await withTags(
      ...directions.flatMap((direction) => [
        tag(direction, 0, 3, { direction, repeat: '3' }),
        tag(`short ${direction}`, 0, 1, { direction }),
      ]),
    );
    expect(Object.values(clipFrames(sheet)).map((frames) => frames.join(''))).toEqual([
      '0123',
      '01',
      '3210',
      '10',
      '012321',
      '01',
      '321012',
      '10',
    ]);
  });

  test('durations follow the play order', async () => {
    const sheet = await load(
      knight({ frameTags: [tag('a', 0, 2, { direction: 'pingpong' })] }, [10, 20, 30]),
    );
    expect(sheet.clips.get('a')?.durationsMs).toEqual([10, 20, 30, 20]);
  });

  test('repeated names are numbered, without taking a name that is in use', async () => {
    const sheet = await withTags(
      tag('fall', 0, 0),
      tag('fall#2', 1, 1),
      tag('fall', 2, 2),
      tag('__proto__', 3, 3),
    );
    expect([...sheet.clips.keys()]).toEqual(['fall', 'fall#2', 'fall#3', '__proto__']);
  });

  test('a tag is cut at the last frame, one past it is dropped, and no tags give one clip', async () => {
    const sheet = await withTags(tag('long', 6, 20), tag('lost', 8, 9));
    expect(clipFrames(sheet)).toEqual({ long: [6, 7] });
    expect(sheet.notes).toHaveLength(2);
    expect(clipFrames(await withTags())).toEqual({ default: [0, 1, 2, 3, 4, 5, 6, 7] });
  });

  test('in an export of several sprites, a tag covers the frames that bear its name', async () => {
    const meta = { frameTags: [tag('bird_fly', 0, 1), tag('frog_hop', 0, 1)] };
    const sheet = await load({
      'a.json': atlasOf(['bird_fly:0', 'bird_fly:1', 'frog_hop:0', 'frog_hop:1'], { meta }),
      'a.png': dot,
    });
    expect(clipFrames(sheet)).toEqual({ bird_fly: [0, 1], frog_hop: [2, 3] });
  });

  test('a hash keeps frames that share a name, and survives a tool that sorts its keys', async () => {
    const hash = (...keys: [string, number][]) =>
      `{"frames":{${keys.map(([key, duration]) => `"${key}":${JSON.stringify({ ...cell, duration })}`).join()}}}`;
    const durations = async (text: string) =>
      (await load({ 'a.json': text, 'a.png': dot })).clips.get('default')?.durationsMs;
    expect(await durations(hash(['run', 1], ['run', 2]))).toEqual([1, 2]);
    expect(await durations(hash(['a 10.ase', 10], ['a 8.ase', 8], ['a 9.ase', 9]))).toEqual([8, 9, 10]);
  });

  test('an export with split layers is noted', async () => {
    const meta = { frameTags: [], layers: [{ name: 'Body' }, { name: 'Arm' }] };
    const sheet = await load({
      'a.json': atlasOf(['a (Body) 0.ase', 'a (Arm) 0.ase'], { meta }),
      'a.png': dot,
    });
    expect(sheet.notes[0]).toContain('Split Layers');
  });

  test('slices and user data are read, with a pivot counted from the frame', async () => {
    const sheet = await load(
      knight({ slices: [sliceOf('Body', [1, BODY, { x: 4, y: 16 }])], ...celTexts({ 4: 'damage' }) }),
    );
    expect(sheet.slices[0].keys).toEqual([
      { frame: 1, bounds: { x: 20, y: 12, width: 8, height: 16 }, pivot: { x: 24, y: 28 } },
    ]);
    expect(sheet.frames[4].texts).toEqual(['damage']);
  });

  test('a wrong value is named by its path', async () => {
    await expect(withTags(tag('a', 3, 1))).rejects.toThrow(
      'knight.json: meta.frameTags[0].to is 1, but must be at least 3',
    );
    await expect(load({ 'a.json': { frames: { 'a b': { frame: { x: 'left' } } } } })).rejects.toThrow(
      'a.json: frames["a b"].frame.x is "left", but must be a number',
    );
  });
});

describe('atlases', () => {
  // The art is 3 wide and 2 tall, with pixels 1 to 6 in reading order. Turned clockwise it lies as 4 1 / 5 2 / 6 3.
  const page = encode({
    width: 2,
    height: 3,
    data: Uint8Array.from([4, 1, 5, 2, 6, 3].flatMap((red) => [red, 0, 0, 255])),
  });
  const turned = {
    frame: { x: 0, y: 0, w: 3, h: 2 },
    rotated: true,
    spriteSourceSize: { x: 1, y: 1 },
    sourceSize: { w: 4, h: 3 },
  };
  const subTexture =
    'x="0" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="-1" frameWidth="4" frameHeight="3"';

  test.each([
    ['a hash', { frames: { a: turned } }],
    ['an array', { frames: [{ filename: 'a', ...turned }] }],
    ['a multiatlas', { textures: [{ image: 'a.png', frames: [{ filename: 'a', ...turned }] }] }],
    ['Starling XML', `<TextureAtlas imagePath="a.png"><SubTexture name="a" ${subTexture}/></TextureAtlas>`],
  ])('a rotated, trimmed frame of %s comes out upright and in place', async (_, content) => {
    const { data } = framePixels(await load({ 'a.txt': content, 'a.png': page }), 0);
    expect([...data].filter((_, at) => at % 4 === 0)).toEqual([0, 0, 0, 0, 0, 1, 2, 3, 0, 4, 5, 6]);
  });

  test('without animations, frames group by stem and sort by number', async () => {
    const names = [
      'run/side-10.png',
      'run/side-02.PNG',
      'run/side.png',
      'logo.png',
      '7.png',
      'hero.idle.1',
      'run/side_2.png',
    ];
    const sheet = await load({ 'a.json': atlasOf(names), 'a.png': dot });
    expect(clipFrames(sheet)).toEqual({
      'run/side': [2, 1, 6, 0],
      logo: [3],
      default: [4],
      'hero.idle': [5],
    });
    expect(sheet.clips.get('logo')?.durationsMs).toBeNull();
  });

  test('keys that are numbers keep their order in the file', async () => {
    const text = `{"frames":{"10":${JSON.stringify(cell)},"2":${JSON.stringify(cell)}}}`;
    expect(clipFrames(await load({ 'a.json': text, 'a.png': dot }))).toEqual({ default: [1, 0] });
  });

  test('related packs are further pages, and animations reach across them', async () => {
    const sheet = await load({
      'art/b.json': atlasOf(['x2'], {
        animations: {},
        meta: { image: 'b.png', related_multi_packs: ['a.json'] },
      }),
      'art/a.json': atlasOf(['x1', 'y'], {
        animations: { spin: ['x1', 'x2', 'x1'] },
        meta: { image: 'a.png', related_multi_packs: ['b.json'] },
      }),
      'art/a.png': dot,
      'art/b.png': dot,
    });
    expect(clipFrames(sheet)).toEqual({ spin: [1, 0, 1] });
    expect(sheet.frames.map(({ page }) => sheet.images[page].path)).toEqual([
      'art/b.png',
      'art/a.png',
      'art/a.png',
    ]);
  });

  test('an animation that names a missing frame is refused', async () => {
    await expect(load({ 'a.json': atlasOf(['a'], { animations: { run: ['a', 'b'] } }) })).rejects.toThrow(
      'animations.run[1] is "b"',
    );
  });

  test('XML entities are not expanded, apart from the five that XML itself defines', async () => {
    const xml = `<!DOCTYPE a [<!ENTITY big "boom">]><TextureAtlas><SubTexture name="&big;&amp;" ${subTexture}/></TextureAtlas>`;
    expect((await load({ 'a.xml': xml, 'a.png': page })).frames[0].name).toBe('&big;&');
  });
});

describe('grids', () => {
  test('empty cells are dropped at the end, and only there', async () => {
    const sheet = await load({ 'a.png': strip([[BODY], [], [BODY], [], []]) }, { grid: CELL });
    expect(clipFrames(sheet)).toEqual({ default: [0, 1, 2] });
  });

  test('a missing or impossible cell size is refused, and one that leaves a margin is noted', async () => {
    const files = { 'a.png': strip([[BODY]]) };
    await expect(load(files)).rejects.toThrow('--grid');
    await expect(load(files, { grid: { width: 64, height: 32 } })).rejects.toThrow(
      '48x32 image cannot be cut into cells of 64x32',
    );
    expect((await load(files, { grid: { width: 40, height: 32 } })).notes[0]).toContain('8 px at the right');
  });

  test('every row filter decodes as fast-png decodes it', async () => {
    const rows = [4, 0, 1, 2, 3, 4, 3].flatMap((filter, y) => [
      filter,
      ...Array.from({ length: 36 }, (_, at) => (at * at * 7 + y * 91) % 256),
    ]);
    const file = pngFile(9, 7, rows);
    const sheet = await load({ 'a.png': file }, { grid: { width: 9, height: 7 } });
    expect(framePixels(sheet, 0).data).toEqual(decode(file).data);
  });

  test('an interlaced image equals the plain one', async () => {
    const image = paint(13, 11, [[1, 0, 12, 10]]);
    const sheet = await load({ 'a.png': encode(image, { interlace: 'Adam7' }) }, { grid: image });
    expect(framePixels(sheet, 0)).toEqual(image);
  });

  const [black, white, clear] = [
    [0, 0, 0, 255],
    [255, 255, 255, 255],
    [255, 255, 255, 0],
  ];
  const PLTE = [0, 0, 0, 255, 255, 255];
  test.each([
    ['1-bit grey', [0, 0b01000000, 0, 0b10000000], { depth: 1, colourType: 0 }, white],
    ['grey and alpha', [0, 0, 255, 255, 0, 0, 255, 0, 0, 255], { colourType: 4 }, clear],
    [
      '16-bit grey with a clear colour',
      [0, 0, 0, 255, 255, 0, 255, 255, 0, 0],
      { depth: 16, colourType: 0, chunks: { tRNS: [255, 255] } },
      clear,
    ],
    [
      'RGB with a clear colour',
      [0, ...PLTE, 0, 255, 255, 255, 0, 0, 0],
      { colourType: 2, chunks: { tRNS: [0, 255, 0, 255, 0, 255] } },
      clear,
    ],
    ['4-bit indexed', [0, 0x01, 0, 0x10], { depth: 4, colourType: 3, chunks: { PLTE } }, white],
    [
      'interlaced 2-bit indexed',
      [0, 0, 0, 0x40, 0, 0x40],
      { depth: 2, colourType: 3, interlace: 1, chunks: { PLTE, tRNS: [255, 0] } },
      clear,
    ],
  ])('a PNG in %s decodes to RGBA', async (_, rows, format, light) => {
    const sheet = await load({ 'a.png': pngFile(2, 2, rows, format) }, { grid: { width: 2, height: 2 } });
    expect([...framePixels(sheet, 0).data]).toEqual([black, light, light, black].flat());
  });
});

describe('files as people save them', () => {
  const { 'knight.json': json, 'knight.png': png } = knight({ frameTags: [tag('épée 攻撃', 2, 5)] });
  const text = JSON.stringify(json, null, 2);
  const utf16 = (value: string) => Buffer.from(value, 'utf16le');

  test.each([
    ['a byte-order mark', `\ufeff${text}`],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['UTF-16 with no mark', utf16(text)],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['reordered keys', { meta: json.meta, frames: json.frames }],
    ['unescaped backslashes', text.replace('knight.png', 'C:\\users\\knight.png')],
    ['a comment', `// it's "mine" [\n${text}`],
  ])('a sheet with %s reads the same, under any name', async (_, content) => {
    const sheet = await load({ 'mes héros/Le Chevalier.DAT': content, 'mes héros/knight.png': png });
    expect(clipFrames(sheet)).toEqual({ 'épée 攻撃': [2, 3, 4, 5] });
  });

  test.each([
    [text.slice(0, 200), /a\.json: the JSON is cut off at line \d+, column \d+/],
    ['<TextureAtlas>\n<SubTexture name="a', /a\.json: bad or cut-off XML at line 2/],
    [png.subarray(0, 60), 'a.json: the PNG is cut off at byte 60'],
    ['', 'a.json: the file is empty'],
    ['name,x,y', 'no known kind of sheet'],
    ['{"name":"my-game"}', 'this JSON is not a sheet'],
    ['{"frames":[]}', 'the sheet has no frames'],
  ])('a file that is cut off or no sheet is refused with its name (%#)', async (content, message) => {
    await expect(load({ 'a.json': content })).rejects.toThrow(message);
  });
});

describe('finding the image', () => {
  const image = strip([[BODY]]);
  const naming = (name?: string) => exported([[BODY]], { image: name })['knight.json'];

  test.each([
    ['by its base name', 'C:\\art\\Hero.png', { 'd/hero.PNG': image, 'd/a.png': image }, 'hero.PNG'],
    ["by the sheet's own name", 'old.png', { 'd/a.png': image, 'd/b.png': image }, 'a.png'],
    ['as the only PNG of its size', undefined, { 'd/b.png': dot, 'd/c.png': image }, 'c.png'],
  ])('a stale image is found %s, and a note says so', async (_, name, others, taken) => {
    const sheet = await load({ 'd/a.json': naming(name), ...others });
    expect(sheet.images[0].path).toBe(`d/${taken}`);
    expect(sheet.notes).toEqual([expect.stringContaining(`took ${taken}`)]);
  });

  test('two PNGs of the right size are not guessed between, and the option decides', async () => {
    const files = { 'a.json': naming('old.png'), 'b.png': image, 'c.png': image };
    await expect(load(files)).rejects.toThrow(/"old.png" is not there.*--image/);
    expect((await load(files, { image: 'c.png' })).images[0].path).toBe('c.png');
  });

  test('a Git LFS pointer is reported as such', async () => {
    const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n';
    await expect(load({ 'a.json': naming('a.png'), 'a.png': pointer })).rejects.toThrow(
      'a.png: this is only a Git LFS pointer',
    );
  });

  test('reading alone asks for no image', async () => {
    const asked: string[] = [];
    await readSheet('a.json', async (path) => (asked.push(path), bytesOf(naming('a.png'))));
    expect(asked).toEqual(['a.json']);
  });
});
