import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { knight } from '../../sheets/support/art.js';
import {
  aseprite,
  ATTACK,
  DEATH,
  draw,
  gif,
  grid,
  IDLE,
  mirrored,
  perClip,
  type Pose,
  RUN,
  strip,
} from '../../sheets/support/figure.js';
import { ALL_FRAMES, project } from './project.js';

const STRIPS = perClip((clip) => `${clip}.png`);

describe('a second file', () => {
  test.each([
    ['strips', STRIPS, 'png', []],
    ['strips with --grid', STRIPS, 'png', ['--grid', '40x28']],
    ['.aseprite files', perClip((clip) => `${clip}.ase`, aseprite), 'ase', []],
  ])('of %s adds its clip, in either order', async (_, files, extension, flags) => {
    const units = [];
    for (const order of [
      ['Attack', 'Run'],
      ['Run', 'Attack'],
    ]) {
      const pack = project(files);
      await pack.import(`art/${order[0]}.${extension}`, ...flags);
      const { frames, hit, pixels, unit } = await pack.import(`art/${order[1]}.${extension}`, ...flags);
      expect([frames, hit]).toEqual([{ idle: 1, walk: 6, attack: 5 }, 2]);
      expect([pixels('attack', 2), pixels('walk', 2)]).toEqual([draw([[ATTACK[2]]]), draw([[RUN[2]]])]);
      expect((await pack.import(`art/${order[0]}.${extension}`)).unit).toEqual(unit);
      units.push(unit);
    }
    expect(units[0].baseStats).toEqual(units[1].baseStats);
  });

  test('leaves frames that were chosen by number, and an anchor that was set by hand, on the same art', async () => {
    const pack = project({
      'orc.png': grid([RUN, ATTACK]),
      'Death.png': strip(DEATH, { width: 60, height: 50 }),
    });
    await pack.import('art/orc.png', '--grid', '40x28', '--clip', 'attack=6-10', '--clip', 'walk=0-5');
    pack.edit((unit) => (unit.sprite.anchor = { x: 19, y: 20 }));
    const { frames, hit, head, cell } = await pack.import('art/Death.png');
    expect([frames, hit, cell]).toEqual([{ ...ALL_FRAMES, idle: 1 }, 2, '60x50']);
    expect([head('attack'), head('attack', 4), head('death')]).toEqual([
      [-2, -14],
      [-2, -13],
      [-2, -14],
    ]);
  });

  test('of the same name takes the place of the first, and says so', async () => {
    const pack = project({ ...STRIPS, '../new/attack.gif': gif(ATTACK.slice(1)) });
    await pack.import('art');
    const { frames, said } = await pack.import('new/attack.gif');
    expect(frames).toEqual({ ...ALL_FRAMES, attack: 4 });
    expect(said).toContain('"attack" is from new/attack.gif, in place of art/Attack.png');
  });

  test('that is a whole sheet takes the place of another, and says so', async () => {
    const pack = project({ ...knight(), 'v2.json': knight()['knight.json'] });
    await pack.import('art/knight.json');
    const { unit, said } = await pack.import('art/v2.json');
    expect(unit.sprite.sheet).toBe('art/v2.json');
    expect(said).toContain("the unit's art was art/knight.json, and is now art/v2.json");
  });

  test('with --replace is all that the unit has', async () => {
    const pack = project({ 'a/Run.png': strip(RUN), 'a/Hurt.png': strip(IDLE), 'b/Run.png': strip(IDLE) });
    await pack.import('art/a');
    expect([...(await pack.import('art/b', '--replace')).sheet.clips.keys()]).toEqual(['Run']);
  });
});

describe('a packed sheet', () => {
  test.each<[string, (pack: ReturnType<typeof project>) => void, string]>([
    [
      'is redrawn',
      (pack) => pack.write({ 'Run.png': strip(RUN.toReversed()) }),
      '"Run" has changed in art/Run.png',
    ],
    ['is added', (pack) => pack.write({ 'Jump.png': strip(IDLE) }), '"Jump" is new in art/Jump.png'],
    ['is deleted', (pack) => rmSync(pack.at('art/Hurt.png')), '"Hurt" is gone'],
  ])('goes stale when a clip %s, until the next import', async (_, change, message) => {
    const pack = project({ ...STRIPS, 'Hurt.png': strip(IDLE) });
    await pack.import('art');
    change(pack);
    expect(await pack.cli('check', 'hero.json')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
    expect((await pack.import()).said).toContain('wrote hero.sheet.json');
  });

  test('is not written again if its art has not changed, even when it lies among that art', async () => {
    const pack = project(STRIPS);
    await pack.cli('import', 'art', '-o', 'art/hero.json');
    pack.write({ 'notes.txt': 'new' });
    const all = [...Object.keys(STRIPS), 'hero.json', 'hero.sheet.json', 'hero.sheet.png'].map(
      (name) => `art/${name}`,
    );
    expect((await pack.cli('import', 'art', '-o', 'art/hero.json')).stdout).not.toContain('wrote');
    expect((await pack.cli('import', ...all, '-o', 'art/hero.json')).stdout).toContain('is up to date');
    expect(await pack.cli('check', 'art/hero.json', 'art/hero.sheet.json')).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  test('moves with its project, and does without its art, with a warning', async () => {
    const pack = project(STRIPS);
    await pack.import('art');
    for (const name of ['art', 'hero.json', 'hero.sheet.json', 'hero.sheet.png'])
      cpSync(pack.at(name), pack.at(`moved/${name}`), { recursive: true });
    renameSync(pack.at('art'), pack.at('bought'));
    expect(await pack.cli('check', 'moved/hero.json')).toMatchObject({ status: 0, stderr: '' });
    expect(await pack.cli('check', 'hero.json')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('may be stale'),
    });
    expect(await pack.refusal()).toContain('art: cannot be read');
    expect((await pack.import('bought')).said).toContain('art is no longer there');
  });

  test("never takes the place of the user's own file", async () => {
    const pack = project(STRIPS);
    writeFileSync(pack.at('hero.sheet.png'), 'mine');
    expect(await pack.refusal('art')).toContain(
      'hero.sheet.png: the packed sheet would take the place of this file',
    );
    expect(readFileSync(pack.at('hero.sheet.png'), 'utf8')).toBe('mine');
  });

  test('stays as it was when the unit is refused', async () => {
    const pack = project(STRIPS);
    await pack.import('art');
    const before = readFileSync(pack.at('hero.sheet.png'));
    rmSync(pack.at('art/Attack.png'));
    expect(await pack.refusal()).toContain('has no clip "Attack"');
    expect(readFileSync(pack.at('hero.sheet.png'))).toEqual(before);
  });
});

describe('timing that was tuned by hand', () => {
  test.each([
    ['gif', gif],
    ['ase', aseprite],
  ])("survives in a .%s until the art's own changes", async (extension, encode) => {
    const file = `attack.${extension}`;
    const pack = project({ [file]: encode(ATTACK, 100) });
    await pack.import(`art/${file}`);
    pack.edit((unit) => (unit.animations.attack.baseFrameDuration = 0.06));
    pack.write({ [file]: encode(ATTACK.with(0, IDLE[1]), 100) });
    const kept = await pack.import();
    expect(kept.unit.animations.attack.baseFrameDuration).toBe(0.06);
    expect(kept.said).toContain('kept your own timing of attack');

    pack.write({ [file]: encode(ATTACK, 150) });
    expect((await pack.cli('check', 'hero.json')).status).toBe(1);
    const followed = await pack.import();
    expect(followed.unit.animations.attack.baseFrameDuration).toBe(0.15);
    expect(followed.said).toContain('it was 5 frames of 0.06 s, and is 5 frames of 0.15 s');
  });

  test('is free where the art has none, even beside clips that have some', async () => {
    const pack = project({ 'attack.png': strip(ATTACK), 'idle.gif': gif(IDLE) });
    await pack.import('art');
    pack.edit((unit) => (unit.animations.attack.baseFrameDuration = 0.06));
    expect((await pack.cli('check', 'hero.json')).status).toBe(0);
    expect((await pack.import()).unit.animations.attack.baseFrameDuration).toBe(0.06);
  });
});

describe('what the art tells', () => {
  const [rest] = IDLE;
  const arm = (x: number, width: number): Pose => [
    ...rest,
    [
      [x, -14, width, 2],
      [240, 190, 140],
    ],
  ];

  test.each<[string, Pose[], number]>([
    ['a swing', ATTACK, 2],
    [
      'a punch that is wound up further back than it reaches',
      [rest, arm(-10, 6), arm(-15, 11), arm(4, 8), rest],
      3,
    ],
    [
      'a blow whose sparks fly further',
      [
        ...ATTACK,
        [
          ...rest,
          [
            [14, -16, 5, 3],
            [255, 255, 0],
          ],
        ],
      ],
      2,
    ],
    ['a blow with no wind-up', ATTACK.slice(2), 0],
  ])('%s has the same hit, range and mask whichever way it is drawn', async (_, poses, hit) => {
    const files = (turn: (poses: Pose[]) => Pose[]) => ({
      'idle.png': strip(turn(IDLE)),
      'attack.png': strip(turn(poses)),
    });
    const [right, left] = [
      await project(files((same) => same)).import('art'),
      await project(files(mirrored)).import('art'),
    ];
    expect([right.unit.sprite.facing, left.unit.sprite.facing, right.hit, left.hit]).toEqual([
      undefined,
      'left',
      hit,
      hit,
    ]);
    expect([left.unit.baseStats, left.unit.collision]).toEqual([right.unit.baseStats, right.unit.collision]);
    expect(left.said).toContain('looks   left (a guess');
  });

  test('--facing overrules the guess for good, and the range is measured again', async () => {
    const pack = project(STRIPS);
    const guessed = await pack.import('art');
    await pack.import('--facing', 'left');
    const { unit, hit, said } = await pack.import();
    expect([unit.sprite.facing, hit, guessed.unit.baseStats.attackRange, unit.baseStats.attackRange]).toEqual(
      ['left', 1, 11, 8],
    );
    expect(said).toContain('looks   left\n');
  });

  test.each([
    ['ends', ATTACK.slice(0, 4), 0],
    ['starts', [ATTACK[2], ATTACK[3], rest], 2],
    ['starts and ends', [ATTACK[2], rest, ATTACK[3]], 1],
  ])('a lone attack that %s with a trail rests on a frame with none', async (_, poses, clean) => {
    const { pixels, unit } = await project({ 'Attack.png': strip(poses) }).import('art/Attack.png');
    expect(pixels('idle', 0)).toEqual(draw([[poses[clean]]]));
    expect(unit.collision).toMatchObject({ type: 'capsule', radius: 4, height: 20 });
  });
});
