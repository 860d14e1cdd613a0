import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importUnit } from '../../src/sheets/import/import-unit.js';
import { checkUnit, frameData } from '../../src/sheets/index.js';
import { exported, type Files, knight, KNIGHT_FRAMES, KNIGHT_TAGS, load, strip } from './support/art.js';

const sheet = await load(knight());
const sound = importUnit(sheet, { id: 'knight', source: { sheet: 'knight.json' } }).unit;

async function findings(edit: (unit: any) => unknown, files: Files = knight()) {
  const unit = structuredClone(sound);
  edit(unit);
  const found = checkUnit(unit, { sheet: await load(files) });
  for (const { remedy } of found) expect(remedy).not.toBe('');
  return found.map(({ severity, path, message }) => `${severity} ${path}: ${message}`);
}

const addCue = (trigger: object) => (unit: any) =>
  unit.animations.attack.keyframes.push({ frame: 0, trigger });

test.each<[string, (unit: any) => unknown, RegExp]>([
  [
    "a follow-up's unknown shot",
    (unit) => {
      const ability = { id: 'b', targetType: 'direction', range: 99, projectile: { type: 'arow' } };
      unit.abilities = { Q: { id: 'a', targetType: 'self', followUp: { within: 1, ability } } };
    },
    /^error abilities.Q.followUp.ability.projectile.type: unknown projectile "arow"/,
  ],
  [
    'a missing clip',
    (unit) => (unit.sprite.clips.attack = 'Atack'),
    /^error sprite.clips.attack: knight.json has no clip "Atack"; did you mean "Attack"/,
  ],
  [
    'a missing facing',
    (unit) => (unit.sprite.clips.attack = { e: 'Attack', n: [5, 6, 7, 8] }),
    /\[5,6,7,8\], but knight.json has frames 0 to 7/,
  ],
  [
    'another frame count',
    (unit) => (unit.animations.attack.totalFrames = 6),
    /^error animations.attack.totalFrames: is 6, but "Attack" in knight.json has 4 frames/,
  ],
  [
    'another timing',
    (unit) => (unit.animations.attack.baseFrameDuration = 0.08),
    /^error animations.attack.baseFrameDuration: is 0.08 s, but frame 0 .* lasts 0.1 s/,
  ],
  [
    'one uneven frame',
    (unit) => (unit.animations.idle.frameDurations = [0.1, 0.3]),
    /^error animations.idle.frameDurations\[1\]: is 0.3 s/,
  ],
  [
    'a mask that misses the body',
    (unit) => (unit.collision.offset.x = 40),
    /^error collision: misses the body: the mask spans x 36 to 44 .* spans x -4 to 10/,
  ],
  [
    'a hurt shape that misses it',
    (unit) => (unit.hurtShape = { type: 'circle', radius: 3, offset: { x: 0, y: -30 } }),
    /^error hurtShape: misses/,
  ],
  [
    'a mask far too large',
    (unit) => (unit.collision = { type: 'circle', radius: 200 }),
    /^warning collision: is almost all empty space/,
  ],
  [
    'an unknown sound',
    addCue({ type: 'sound', soundId: 'sword_swng' }),
    /^error .*keyframes\[1\].trigger.soundId: unknown sound "sword_swng"; did you mean "sword_swing"/,
  ],
  [
    'an unknown visual effect',
    addCue({ type: 'vfx', vfxId: 'sparkles' }),
    /unknown visual effect "sparkles"/,
  ],
  [
    'an unknown projectile',
    (unit) => (unit.attackProjectile = { type: 'arow' }),
    /^error attackProjectile.type: unknown projectile "arow"/,
  ],
  [
    "a definition's own fault",
    (unit) => (unit.animations.attack.keyframes[0].frame = 8),
    /^error .*frame: keyframe at frame 8, but the clip has 4/,
  ],
])('%s is found, with its path and both values', async (_, edit, message) => {
  expect(await findings(edit)).toEqual([expect.stringMatching(message)]);
});

test('a frame outside the image and a keyframe on an empty frame are found', async () => {
  const cropped = { ...knight(), 'knight.png': strip(KNIGHT_FRAMES.slice(0, 7)) };
  expect(await findings(() => {}, cropped)).toEqual([
    expect.stringMatching(/^error .*frame 7 .* at 336,0, outside knight.png, which is 336x32/),
  ]);
  const erased = exported(KNIGHT_FRAMES.with(4, []), { frameTags: KNIGHT_TAGS });
  expect(await findings(() => {}, erased)).toEqual([
    expect.stringMatching(/^error .*on frame 2, but that is frame 4 of knight.json, which is empty/),
  ]);
});

test('timing within a millisecond, and a footprint under a hurt shape, are no faults', async () => {
  expect(
    await findings((unit) => (unit.animations.idle.baseFrameDuration = 1 / 15), knight({}, [67, 66])),
  ).toEqual([]);
  const hovering = (unit: any) => {
    unit.sprite.anchor.y += 20;
    unit.hurtShape = { ...unit.collision, offset: { x: 0, y: -28 } };
    unit.collision = { type: 'circle', radius: 5 };
  };
  expect(await findings(hovering)).toEqual([]);
});

test("a game's own ids are declared in the sprite or to the check", () => {
  const unit = { ...sound, attackProjectile: { type: 'pie' } };
  const known = { projectiles: ['pie'] };
  expect(checkUnit({ ...unit, sprite: undefined }, { known })).toEqual([]);
  expect(checkUnit({ ...unit, sprite: { ...unit.sprite, known } })).toEqual([]);
});

test('a misshapen part does not hide the findings about the others', async () => {
  const found = await findings((unit) => {
    unit.animations.idle.keyframes = 7;
    unit.animations.attack.totalFrames = 5;
    unit.helth = 1;
  });
  expect(found.map((line) => line.split(':')[0]).sort()).toEqual([
    'error animations.attack.totalFrames',
    'error animations.idle.keyframes',
    'error helth',
  ]);
});

test('any value in any place gives findings, never an exception', () => {
  const rich = JSON.parse(
    JSON.stringify({
      ...sound,
      abilities: { Q: { id: 'q', targetType: 'unit', projectile: { type: 'arrow' } } },
    }),
  );
  const places = (value: any, path: string[]): string[][] =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[...path, key], ...places(value[key], [...path, key])])
      : [];
  const property = fc.property(
    fc.constantFrom(...places(rich, [])),
    fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined)),
    (path, value) => {
      const unit = structuredClone(rich);
      path.slice(0, -1).reduce((owner, key) => owner[key], unit)[path[path.length - 1]] = value;
      expect(checkUnit(unit, { sheet })).toBeInstanceOf(Array);
    },
  );
  fc.assert(property, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 400) });
  expect(checkUnit(null)).toHaveLength(1);
});

test('frame data splits an action into wind-up, active time and backswing', () => {
  const unit: any = structuredClone(sound);
  unit.animations.attack.keyframes = [{ frame: 1, trigger: { type: 'damage', activeFrames: 2 } }];
  expect(frameData(unit)).toEqual([
    {
      action: 'attack',
      clipId: 'attack',
      frames: 4,
      keyFrames: [1],
      duration: 0.4,
      windUp: 0.1,
      active: 0.2,
      backswing: 0.1,
    },
  ]);
});
