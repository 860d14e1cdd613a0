import { describe, expect, test } from 'vitest';
import { type UnitDefinition, World } from '../../src/index.js';
import { type ImportOptions, importUnit } from '../../src/sheets/import/import-unit.js';
import { readMarks, writeMark } from '../../src/sheets/import/marks.js';
import { readTagName } from '../../src/sheets/import/tag-names.js';
import { checkUnit } from '../../src/sheets/index.js';
import {
  BODY,
  type Box,
  CELL,
  celTexts,
  exported,
  type Files,
  knight,
  KNIGHT_FRAMES,
  KNIGHT_TAGS,
  load,
  paint,
  sliceOf,
  strip,
  tag,
  withBlade,
} from './support/art.js';
import { asepriteFile, cel, layer, tags } from './support/aseprite-file.js';

/** Imports, and holds the result to the promise that it passes the check. */
async function run(files: Files, options: Partial<ImportOptions> = {}) {
  const sheet = await load(files, { grid: CELL });
  const { unit, ...rest } = importUnit(sheet, { id: 'knight', source: { sheet: 'knight.json' }, ...options });
  expect(checkUnit(unit, { sheet })).toEqual([]);
  return { unit: unit as any, attack: unit.animations?.attack as any, clips: unit.sprite?.clips, ...rest };
}

const named = (...names: string[]) =>
  exported(
    names.map(() => [BODY]),
    { frameTags: names.map((name, index) => tag(name, index, index)) },
  );
const damageOn = (frame: number) => ({ frame, trigger: { type: 'damage' } });

function firstHit(unit: UnitDefinition) {
  const world = new World({ units: [unit] });
  const attacker = world.spawn(unit.id, { team: 0, position: { x: 0, y: 0 } });
  const target = world.spawn(unit.id, { team: 1, position: { x: 80, y: 0 } });
  world.order(attacker, { type: 'attack', targetId: target });
  const events = Array.from({ length: 300 }, () => world.step()).flat();
  const [start, hit] = ['BASIC_ATTACK', 'DAMAGE'].map(
    (type) => events.find((event) => event.type === type)?.time ?? NaN,
  );
  return hit - start;
}

describe('names', () => {
  test.each(
    Object.entries({
      attack: [
        'Attack',
        'attack_1',
        'knightAtk',
        'Shoot',
        'punch',
        'HEROATTACK02',
        'run_attack',
        'fire',
        'walker-slashing',
      ],
      walk: ['Running', 'WALK', 'soldier_run', 'herorun', 'player/move'],
      idle: ['idle', 'fire_worm_idle', 'SoldierStanding', 'runner idle'],
      death: ['die', 'Dead', 'knight_dying', 'attacker.death'],
      none: ['soldier', 'jump', 'hit', 'trunk', 'Tag 1'],
    }),
  )('tags for %s are known in any case and spelling', (role, names) => {
    expect(names.map((name) => readTagName(name).role ?? 'none')).toEqual(names.map(() => role));
  });

  test('the plainest tag of a role is taken, and the others are listed', async () => {
    const { clips, unplaced } = await run(
      named('idleCrouch', 'idle', 'kick', 'attack_charge', 'attack_1', 'attack_2', 'jump'),
    );
    expect(clips).toEqual({ idle: 'idle', attack: 'attack_1' });
    expect(unplaced).toEqual(['idleCrouch', 'kick', 'attack_charge', 'attack_2', 'jump']);
  });

  test('tags that differ only by a direction become one clip with facings', async () => {
    const eight = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
    const { clips, unplaced } = await run(
      named(
        ...eight.map((point) => `idle_${point}`),
        'walk-left',
        'walk-right',
        'attack_up',
        'attackDown',
        'attack',
        'attack up left',
      ),
    );
    expect(clips).toEqual({
      idle: Object.fromEntries(eight.map((point) => [point, `idle_${point}`])),
      walk: { w: 'walk-left', e: 'walk-right' },
      attack: { n: 'attack_up', s: 'attackDown', e: 'attack', nw: 'attack up left' },
    });
    expect(unplaced).toEqual([]);
  });

  test('a facing with another frame count is fitted to the first', async () => {
    const { clips, notes } = await run(
      knight({ frameTags: [tag('attack_side', 2, 5), tag('attack_up', 6, 7)] }),
    );
    expect(clips?.attack).toEqual({ e: 'attack_side', n: [6, 6, 7, 7] });
    expect(notes.join()).toContain('"attack_up" has another frame count');
  });

  test("one character's clips are not mixed with another's", async () => {
    const files = named('Bird_Fly', 'Frog_Idle', 'Frog_Shoot', 'Hero_Idle', 'Hero_Run');
    expect((await run(files)).clips).toEqual({ idle: 'Frog_Idle', attack: 'Frog_Shoot' });
    const hero = await run(files, { character: 'hero' });
    expect(hero.clips).toEqual({ idle: 'Hero_Idle', walk: 'Hero_Run' });
    for (const { unit: previous, clips } of [hero, await run(files, { character: 'Bird' })]) {
      expect((await run(files, { previous })).clips).toEqual(clips);
    }
    expect(
      Object.keys((await run(named('hero_idle', 'hero_run', 'knightAtk', 'die'))).clips ?? {}),
    ).toHaveLength(4);
  });

  test('a choice maps a tag or frames, and an unknown name makes an ability', async () => {
    const clips = [
      { name: 'attack', source: '2-5' },
      { name: 'nova', source: '7,4-3' },
    ];
    const { unit, attack } = await run({ 'a.png': strip(KNIGHT_FRAMES) }, { clips });
    expect(attack.keyframes).toEqual([damageOn(2)]);
    expect(unit.abilities.Q.id).toBe('nova');
    expect(unit.animations.abilities.nova.keyframes).toEqual([damageOn(1)]);
    await expect(run(knight(), { clips: [{ name: 'attack', source: 'Atack' }] })).rejects.toThrow(
      'did you mean "Attack"',
    );
    await expect(run(knight(), { clips: [{ name: 'attack', source: '6-8' }] })).rejects.toThrow(
      'the sheet has 0 to 7',
    );
  });

  test('a lone strip is named by its file', async () => {
    expect((await run({ 'Attack (48x32).png': strip(KNIGHT_FRAMES.slice(2, 6)) })).attack.keyframes).toEqual([
      damageOn(2),
    ]);
  });
});

describe('timing and keyframes', () => {
  test('idle and walk loop, an attack does not, and uneven durations are kept', async () => {
    const { unit, attack } = await run(knight({}, [200, 200, 150, 100, 50, 100]));
    expect(unit.animations.idle).toEqual({
      id: 'idle',
      totalFrames: 2,
      baseFrameDuration: 0.2,
      loop: true,
      keyframes: [],
    });
    expect([unit.animations.walk.loop, attack.loop]).toEqual([true, false]);
    expect(attack.frameDurations).toEqual([0.15, 0.1, 0.05, 0.1]);
    expect(firstHit(unit)).toBeCloseTo(0.25, 6);
  });

  test('with no mark, the frame of greatest reach is proposed as a guess, whatever dust drifts further', async () => {
    const frames = KNIGHT_FRAMES.with(5, [...withBlade(8), [46, 5, 2, 1]]);
    const { attack, notes } = await run(exported(frames, { frameTags: KNIGHT_TAGS }));
    expect(attack.keyframes).toEqual([damageOn(2)]);
    expect(notes.join()).toMatch(/frame 2.* is a guess/);
  });

  test('art that strikes to the left is taken to face left', async () => {
    const { unit, attack } = await run(
      exported([0, 0, 3, 0, -14, -8, 0, 0].map(withBlade), { frameTags: KNIGHT_TAGS }),
    );
    expect([unit.sprite.facing, attack.keyframes]).toEqual(['left', [damageOn(2)]]);
    expect((await run(knight())).unit.sprite.facing).toBeUndefined();
  });

  test('marks are read from a text, and prose is not', () => {
    expect(readMarks('Damage, sound: bite vfx:impact\nprojectile:fireball')).toEqual([
      { type: 'damage' },
      { type: 'sound', soundId: 'bite' },
      { type: 'vfx', vfxId: 'impact' },
      { type: 'projectile', projectileType: 'fireball' },
    ]);
    expect(readMarks('redraw the damage pose')).toEqual([]);
    expect(readMarks('event:DealDamage event:Shoot event:AttackEnd').map(({ type }) => type)).toEqual([
      'damage',
      'projectile',
      'vfx',
    ]);
  });

  test('a signal is an ability’s moment, so no blow is guessed beside it, though an attack still gets one', async () => {
    const marks = celTexts({
      3: 'signal:lunge',
      7: 'signal:blink, signal:flash effect:invulnerable effect:block',
    });
    const clips = [{ name: 'blink', source: 'Running' }];
    const { unit, attack } = await run(knight(marks), { clips });
    expect(attack.keyframes.map(({ trigger }: any) => trigger.type).sort()).toEqual(['damage', 'signal']);
    expect(unit.animations.abilities.blink.keyframes).toEqual(
      [
        { type: 'signal', name: 'blink' },
        { type: 'signal', name: 'flash' },
        { type: 'effect', effectId: 'invulnerable' },
        { type: 'effect', effectId: 'block' },
      ].map((trigger) => ({ frame: 1, trigger })),
    );
    expect(unit.effects).toEqual({ block: [] });
    expect(attack.keyframes.flatMap(({ trigger }: any) => readMarks(writeMark(trigger)))).toContainEqual({
      type: 'signal',
      name: 'lunge',
    });
  });

  test("marks on cels and tags become keyframes, and the game's own ids are declared", async () => {
    const frameTags = KNIGHT_TAGS.with(1, tag('Attack', 2, 5, { data: 'sound:whoosh' }));
    const { unit, attack, notes } = await run(
      knight({ frameTags, ...celTexts({ 3: 'damage, effect:rage', 6: 'damage', 7: 'event:Footstep' }) }),
    );
    expect(attack.keyframes).toEqual([
      { frame: 0, trigger: { type: 'sound', soundId: 'whoosh' } },
      damageOn(1),
      { frame: 1, trigger: { type: 'effect', effectId: 'rage' } },
    ]);
    expect(unit.animations.walk.keyframes).toEqual([
      { frame: 1, trigger: { type: 'vfx', vfxId: 'Footstep' } },
    ]);
    expect([unit.sprite.known, unit.effects]).toEqual([
      { sounds: ['whoosh'], vfx: ['Footstep'] },
      { rage: [] },
    ]);
    expect(notes.join()).toContain('walk: the damage mark on frame 0 is left out');
    expect(notes.join()).not.toContain('guess');
    expect(firstHit(unit)).toBeCloseTo(0.1, 6);
  });

  test('a nested tag named hit or release marks its first frame, and is no clip', async () => {
    const hit = await run(knight({ frameTags: [...KNIGHT_TAGS, tag('Hit', 3, 4), tag('hit', 5, 5)] }));
    expect([hit.attack.keyframes, hit.unplaced]).toEqual([[damageOn(1), damageOn(3)], []]);
    const shot = await run(
      knight({
        frameTags: [...KNIGHT_TAGS, tag('release', 5, 5)],
        slices: [sliceOf('muzzle', [0, [33, 17, 2, 2]])],
      }),
    );
    expect(shot.attack).toMatchObject({
      keyframes: [{ frame: 3, trigger: { type: 'projectile' } }],
      launchPoint: { x: 10, y: -10 },
    });
    expect(firstHit(shot.unit)).toBeGreaterThan(0.3);
  });

  test('a mark fires on each repeat, but not on the way back of a ping-pong', async () => {
    const marked = (more: object) =>
      run(knight({ frameTags: [tag('attack', 2, 5, more)], ...celTexts({ 4: 'damage' }) }));
    expect((await marked({ repeat: '2' })).attack).toMatchObject({
      totalFrames: 8,
      keyframes: [damageOn(2), damageOn(6)],
    });
    expect((await marked({ direction: 'pingpong' })).attack).toMatchObject({
      totalFrames: 6,
      keyframes: [damageOn(2)],
    });
  });
});

describe('shapes', () => {
  const fitted = { type: 'capsule', radius: 4, height: 16, offset: { x: 0, y: -8 } };
  const boxAt = (width: number, height: number, x: number, y: number) => ({
    type: 'rectangle',
    width,
    height,
    offset: { x, y },
  });

  test('the mask covers the body, and neither a held sword nor a waving cape', async () => {
    const cape: Box = [10, 12, 10, 14];
    const { unit } = await run(
      exported([[...withBlade(14), cape], withBlade(14), [...withBlade(14), [29, 0, 1, 28]]], {
        frameTags: [tag('idle', 0, 2)],
      }),
    );
    expect([unit.collision, unit.sprite.anchor]).toEqual([fitted, { x: 24, y: 28 }]);
  });

  test('slices give the mask, the hurt shape and the anchor', async () => {
    const slices = [
      sliceOf('PushBox', [0, [21, 20, 6, 8]]),
      sliceOf('hurtbox', [0, BODY]),
      sliceOf('Slice 1', [0, BODY, { x: 2, y: 14 }]),
    ];
    const { unit } = await run(knight({ slices }));
    expect([unit.sprite.anchor, unit.collision, unit.hurtShape]).toEqual([
      { x: 22, y: 26 },
      boxAt(6, 8, 2, -2),
      boxAt(8, 16, 2, -6),
    ]);
  });

  test('a hitbox that comes and goes gives the hit its frames and its shape', async () => {
    const slices = [sliceOf('hitbox', [3, [28, 18, 6, 4]], [4, [28, 18, 14, 4]], [5, [0, 0, 0, 0]])];
    const { unit, attack } = await run(knight({ slices }));
    expect(attack.keyframes).toEqual([
      { frame: 1, trigger: { type: 'damage', shape: boxAt(14, 4, 11, -8), activeFrames: 2 } },
    ]);
    expect(firstHit(unit)).toBeCloseTo(0.1, 6);
  });

  test('hidden layers give shapes too', async () => {
    const drawing = (index: number, box: Box) => cel(index, 48, 32, paint(48, 32, [box]).data);
    const first = [
      layer('art'),
      layer('Collision', { flags: 0 }),
      layer('hitbox', { flags: 0 }),
      tags(['idle', 0, 0], ['attack', 1, 2]),
    ];
    const frames = [
      [...first, drawing(0, BODY), drawing(1, [22, 20, 4, 8])],
      [drawing(0, BODY)],
      [drawing(0, BODY), drawing(2, [28, 18, 10, 4])],
    ];
    const { unit, attack } = await run({ 'a.ase': asepriteFile(frames, CELL) });
    expect(unit.collision).toEqual(boxAt(4, 8, 0, -4));
    expect(attack.keyframes).toEqual([{ frame: 1, trigger: { type: 'damage', shape: boxAt(10, 4, 9, -8) } }]);
  });

  test("an atlas's own pivots are left to place each frame", async () => {
    const frame = { filename: 'idle', frame: { x: 0, y: 0, w: 48, h: 32 }, pivot: { x: 0.5, y: 0.75 } };
    const { unit } = await run({ 'a.json': { frames: [frame] }, 'a.png': strip([[BODY]]) });
    expect([unit.sprite.anchor, unit.collision.offset]).toEqual([undefined, { x: 0, y: -4 }]);
    expect(firstHit(unit)).toBeCloseTo(0.4, 6);
  });
});

describe('importing again', () => {
  /** The artist has added a frame to the attack's wind-up, slowed it, and made the body wider. */
  const redrawn = (meta = {}) =>
    exported(
      [6, 6, -4, -9, 4, 14, 8, 6, 6].map((length) => [...withBlade(length), [18, 12, 12, 16]]),
      { frameTags: [tag('Idle', 0, 1), tag('Attack', 2, 6), tag('Running', 7, 8)], ...meta },
      [100, 100, 80, 80, 80, 80, 80],
    );

  test('what import proposed follows the art, and nothing changes if the art has not', async () => {
    const { unit: previous } = await run(knight());
    expect((await run(knight(), { previous })).unit).toEqual(previous);
    const { unit, attack } = await run(redrawn(), { previous });
    expect(attack).toMatchObject({ totalFrames: 5, baseFrameDuration: 0.08, keyframes: [damageOn(3)] });
    expect(unit.collision.radius).toBe(6);
  });

  test("a follow-up's clip makes no second ability", async () => {
    const { unit: previous } = await run(knight());
    const followUp = { within: 0.3, ability: { id: 'nova', targetType: 'self', heal: { amount: 5 } } };
    previous.abilities = { Q: { id: 'shout', targetType: 'self', followUp } };
    const { unit } = await run(knight(), { previous, clips: [{ name: 'nova', source: '3-6' }] });
    expect([unit.abilities, unit.animations.abilities.nova.totalFrames]).toEqual([previous.abilities, 4]);
  });

  test('every hand-set value is kept, through any number of imports', async () => {
    const { unit: previous } = await run(knight());
    Object.assign(previous, {
      id: 'sir',
      name: 'Sir',
      mass: 3,
      data: { gold: 5 },
      collision: { type: 'circle', radius: 7 },
    });
    previous.baseStats.health = 900;
    previous.abilities = { Q: { id: 'shout', targetType: 'self' } };
    previous.sprite.anchor.y = 20;
    previous.animations.idle.loop = false;
    previous.animations.attack.keyframes[0].frame = 1;
    previous.animations.attack.launchPoint = { x: 1, y: 1 };
    delete previous.animations.walk;

    const once = await run(redrawn(), { previous });
    const { unit } = await run(redrawn(), { previous: once.unit });
    const attack = { ...previous.animations.attack, totalFrames: 5, baseFrameDuration: 0.08 };
    const sprite = { ...previous.sprite, imported: expect.anything() };
    expect(unit).toEqual({ ...previous, animations: { ...previous.animations, attack }, sprite });
    expect(once.notes.join()).toContain('kept your own attack.hits');
  });

  test('a sound added by hand stays while the marked hit moves, and a deleted cue stays deleted', async () => {
    const { unit: previous } = await run(knight(celTexts({ 4: 'damage', 5: 'vfx:impact' })));
    const sound = { frame: 0, trigger: { type: 'sound', soundId: 'bite' } };
    previous.animations.attack.keyframes = [sound, damageOn(2)];
    const { attack } = await run(redrawn(celTexts({ 6: 'damage vfx:impact' })), { previous });
    expect(attack.keyframes).toEqual([sound, damageOn(4)]);
  });

  test('choices and hand-set timing are remembered for a sheet that has neither tags nor timing', async () => {
    const files = { 'a.png': strip(KNIGHT_FRAMES) };
    const { unit: previous } = await run(files, {
      clips: [{ name: 'attack', source: '2-5' }],
      facing: 'left',
    });
    previous.animations.attack.baseFrameDuration = 0.07;
    expect((await run(files, { previous })).unit).toEqual(previous);
  });

  test("an atlas's frames are listed by name, so that packing it again cannot swap them", async () => {
    const frames = [0, 1].map((index) => ({
      filename: `run${index}`,
      frame: { x: index * 48, y: 0, w: 48, h: 32 },
    }));
    const { unit: previous, clips } = await run({ 'a.json': { frames }, 'a.png': strip([[BODY], [BODY]]) });
    expect(clips).toEqual({ idle: ['run0'], walk: 'run' });
    const repacked = { 'a.json': { frames: frames.toReversed() }, 'a.png': strip([[BODY], [BODY]]) };
    expect((await run(repacked, { previous })).unit).toEqual(previous);
  });

  test('a unit written by hand keeps its clip ids, its default anchor and its keyframes', async () => {
    const attack = {
      id: 'Attack',
      totalFrames: 9,
      baseFrameDuration: 1,
      loop: false,
      keyframes: [damageOn(0)],
    };
    const previous: any = {
      id: 'a',
      collision: { type: 'circle', radius: 8 },
      baseStats: { health: 1 },
      sprite: { sheet: 'old' },
      animations: { attack },
    };
    const { unit } = await run(knight(), { previous });
    expect(unit.animations.attack).toEqual({ ...attack, totalFrames: 4, baseFrameDuration: 0.1 });
    expect([unit.sprite.anchor, unit.collision]).toEqual([undefined, previous.collision]);
  });
});
