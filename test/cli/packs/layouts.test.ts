import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Files } from '../../sheets/support/art.js';
import { slice, tags, userData } from '../../sheets/support/aseprite-file.js';
import {
  aseprite,
  ATTACK,
  CLIPS,
  DEATH,
  draw,
  gif,
  grid,
  IDLE,
  mirrored,
  perClip,
  perFrame,
  type Pose,
  recoloured,
  RUN,
  strip,
} from '../../sheets/support/figure.js';
import { animatedWebp, jpegFile, webpFile } from '../../sheets/support/image-files.js';
import { ALL_FRAMES, project } from './project.js';

const order = (clip: string) => `0${Object.keys(CLIPS).indexOf(clip) + 1}`;
const BUTTON = strip(
  [
    [
      [
        [-8, -16, 16, 16],
        [200, 30, 30],
      ],
    ],
  ],
  { width: 20, height: 20 },
);

test("importing a folder prints what the manual's example shows", async () => {
  const clips = { Idle: IDLE, Run: RUN, Attack1: ATTACK, Attack2: ATTACK, Death: DEATH };
  const files = Object.entries(clips).map(([name, poses]) => [`knight/${name}.png`, strip(mirrored(poses))]);
  const pack = project({ ...Object.fromEntries(files), 'knight/Preview.gif': gif(RUN) });
  const { stdout } = await pack.cli('import', 'art/knight', '--out', 'knight.json');
  expect(readFileSync('docs/packs.md', 'utf8')).toContain(`--out knight.json\n${stdout}\`\`\``);
});

describe('with no flag', () => {
  test.each<[string, Files]>([
    ['strips', perClip((clip) => `${clip}.png`)],
    ['strips with a count', perClip((clip) => `spr_hero_${clip}_strip${CLIPS[clip as 'Run'].length}.png`)],
    ['strips with a size', perClip((clip) => `${clip} (40x28).PNG`)],
    ["strips with the tiles' size", perClip((clip) => `hero_20x14_${clip}-Sheet.png`)],
    [
      'upright strips',
      perClip(
        (clip) => `_${clip}.png`,
        (poses) => grid(poses.map((pose) => [pose])),
      ),
    ],
    [
      'grids',
      perClip(
        (clip) => `${clip}.png`,
        (poses) => grid([poses.slice(0, 3), poses.slice(3)]),
      ),
    ],
    [
      'strips with spare cells',
      perClip(
        (clip) => `${clip}.png`,
        (poses) => strip([...poses, [], []]),
      ),
    ],
    ['strips in folders', perClip((clip) => `Hero/${clip}/sheet.png`)],
    [
      'strips in folders by kind',
      perClip((clip) => `${/Idle|Run/.test(clip) ? 'Basics' : 'Extras'}/${clip}.png`),
    ],
    [
      'strips on a key colour',
      perClip(
        (clip) => `${clip}.png`,
        (poses) => strip(poses, { background: [255, 0, 255] }),
      ),
    ],
    ['strips of a character called Death', perClip((clip) => `Bringer-of-Death_${clip}.png`)],
    ['strips with the name run in', perClip((clip) => `undead${clip.toLowerCase()}.png`)],
    ['strips with the name last', perClip((clip) => `${clip}_rytíř.png`)],
    [
      'WebP strips',
      perClip(
        (clip) => `${clip}.webp`,
        (poses) => webpFile(draw([poses])),
      ),
    ],
    [
      'JPEG strips',
      perClip(
        (clip) => `${clip}.jpg`,
        (poses) => jpegFile(draw([poses], { background: [0, 200, 0] })),
      ),
    ],
    ['.aseprite files', perClip((clip) => `${clip}.aseprite`, aseprite)],
    ['GIFs', perClip((clip) => `${clip}-01.gif`, gif)],
    [
      'animated WebPs',
      perClip(
        (clip) => `${clip}.webp`,
        (poses) => animatedWebp(poses.map((pose) => ({ pixels: draw([[pose]]) }))),
      ),
    ],
    ['folders of frames', perFrame((clip, frame) => `${clip}/${frame + 8}.png`)],
    [
      'numbered folders',
      perFrame((clip, frame) => `png/fire_knight/${order(clip)}_${clip}/${clip}_${frame + 1}.png`),
    ],
    ['folders of nameless frames', perFrame((clip, frame) => `Hero ${clip}/tile00${frame}.png`)],
    ["folders of the character's frames", perFrame((clip, frame) => `${clip}/hero${frame}.png`)],
    ['frames in one folder', perFrame((clip, frame) => `0_Golem_${clip}_00${frame}.png`)],
    ['frames as Windows numbers them', perFrame((clip, frame) => `${clip} (${frame + 7}).png`)],
    ['frames with the number first', perFrame((clip, frame) => `${frame}_${clip}.png`)],
  ])('%s make a unit', async (_, files) => {
    const { frames, hit, cell, unit, sheet, said } = await project(files).import('art');
    expect({ frames, hit, cell }).toEqual({ frames: ALL_FRAMES, hit: 2, cell: '40x28' });
    expect([unit.sprite.sheet, unit.sprite.facing, sheet.images.length]).toEqual([
      'hero.sheet.json',
      undefined,
      1,
    ]);
    expect(said).toContain('looks   right (a guess: --facing sets it)');
  });

  test('every frame keeps its pixels, in the order of its number', async () => {
    const { pixels } = await project(perFrame((clip, frame) => `${clip}_${frame + 8}.png`)).import('art');
    expect(ATTACK.map((_, step) => pixels('attack', step))).toEqual(ATTACK.map((pose) => draw([[pose]])));
  });

  test('a cell size that only the pixels tell is printed as a guess', async () => {
    const { said } = await project(perClip((clip) => `${clip}.png`)).import('art');
    expect(said).toMatch(/cells of 40x28 .* a guess: --grid/);
  });

  test('numbered strips are several attacks, and the first plain one is taken', async () => {
    const names = ['air_atk', 'Attack10', 'Attack2', 'Attack1', 'Attack_heavy'];
    const files = Object.fromEntries(names.map((name) => [`${name}.png`, strip(ATTACK)]));
    const { clips, frames, said } = await project({ ...files, 'Idle.png': strip(IDLE) }).import('art');
    expect([clips.attack, frames.attack]).toEqual(['Attack1', 5]);
    expect(said).toContain('not placed: air_atk, Attack2, Attack10, Attack_heavy');
  });

  test('cells of several sizes are aligned on the body', async () => {
    const { head, frames } = await project({
      'Idle.png': strip(IDLE, { width: 16, height: 22, x: 6, y: 22 }),
      'Run.png': strip(RUN, { width: 20, height: 25, x: 11, y: 24 }),
      'Attack.png': strip(ATTACK, { width: 50, height: 40, x: 15, y: 31 }),
      'Death.png': strip(DEATH, { width: 30, height: 21, x: 20, y: 21 }),
    }).import('art');
    expect(frames).toEqual(ALL_FRAMES);
    expect(Object.keys(frames).map((clip) => head(clip))).toEqual(Object.keys(frames).map(() => [-3, -20]));
  });

  test('marks, slices and tags of .aseprite files come through the packing', async () => {
    const { unit, clips } = await project({
      'idle.ase': aseprite(IDLE, 200, {
        0: [tags(['Loop', 0, 3, 2]), slice('collision', 0, [0, 16, 18, 8, 8])],
      }),
      'attack.ase': aseprite(ATTACK, 50, { 3: [userData('damage, sound:bite')] }),
    }).import('art');
    expect(clips).toEqual({ idle: 'idle', attack: 'attack' });
    expect(unit.animations.idle).toMatchObject({ totalFrames: 6, baseFrameDuration: 0.2 });
    expect(unit.animations.attack.keyframes).toEqual([
      { frame: 3, trigger: { type: 'damage' } },
      { frame: 3, trigger: { type: 'sound', soundId: 'bite' } },
    ]);
    expect(unit.collision).toMatchObject({ type: 'rectangle', width: 8, height: 8 });
  });

  test("a link that leads back up, and a system's litter, do no harm", async () => {
    const pack = project({
      ...perClip((clip) => `${clip}.png`),
      '__MACOSX/._Run.png': 'x',
      'Run.png.import': 'x',
    });
    symlinkSync(pack.at('art'), pack.at('art/again'));
    const { frames, said } = await pack.import('art/');
    expect([frames, said.includes('left out')]).toEqual([ALL_FRAMES, false]);
  });
});

describe('one animation in several formats', () => {
  const preview = (poses: Pose[]) => gif(poses, 70, { scale: 3, background: [30, 30, 30] });

  test.each(['GIFs', 'Previews', 'For the shop'])(
    "has the PNG's pixels and the timing of a GIF in %s",
    async (folder) => {
      const files = {
        ...perClip((clip) => `PNG/${clip}.png`),
        ...perClip((clip) => `${folder}/${clip}.gif`, preview),
      };
      const { unit, pixels } = await project(files).import('art');
      expect([pixels('attack', 2), unit.animations.attack.baseFrameDuration]).toEqual([
        draw([[ATTACK[2]]]),
        0.07,
      ]);
    },
  );

  test("has the .aseprite file's timing before any other", async () => {
    const files = {
      'attack.ase': aseprite(ATTACK, 40),
      'attack.gif': preview(ATTACK),
      'attack.png': strip(ATTACK),
    };
    expect((await project(files).import('art')).unit.animations.attack.baseFrameDuration).toBe(0.04);
  });

  test('shares out the time of a frame that the GIF holds', async () => {
    const files = { 'idle.png': strip(IDLE), 'idle.gif': gif(IDLE.toSpliced(1, 1), 200) };
    expect((await project(files).import('art')).unit.animations.idle.frameDurations).toEqual([
      0.2, 0.1, 0.1, 0.2,
    ]);
  });

  test('loses its background and its enlargement if there is only a preview', async () => {
    const { pixels } = await project({ 'idle.png': strip(IDLE), 'attack.gif': preview(ATTACK) }).import(
      'art',
    );
    expect(pixels('attack', 2)).toEqual(draw([[ATTACK[2]]]));
  });

  test('is not taken for a button of the same name', async () => {
    const { frames, said } = await project({
      ...perClip((clip) => `${clip}.gif`, gif),
      'Attack.png': BUTTON,
    }).import('art');
    expect(frames).toEqual(ALL_FRAMES);
    expect(said).toMatch(/left out .*art\/Attack.png/);
  });
});

describe('what is not the character', () => {
  test('is left out, and listed', async () => {
    const strays = {
      'Attack_Shadow.png': strip(
        ATTACK.map(() => [
          [
            [-6, -2, 12, 2],
            [0, 0, 0],
          ],
        ]),
      ),
      'Attack_Effect.png': strip(
        ATTACK.map(() => [
          [
            [9, -20, 7, 10],
            [255, 255, 255],
          ],
        ]),
      ),
      'Arrow.png': strip([
        [
          [
            [0, -9, 12, 1],
            [150, 160, 180],
          ],
        ],
      ]),
      'Preview.gif': gif([...IDLE, ...ATTACK]),
      'coin.gif': gif(recoloured(IDLE)),
      'flee.png': BUTTON,
      'Everything.png': grid(Object.values(CLIPS)),
      'Licence.txt': 'Yours.',
      'torn.png': BUTTON.subarray(0, 50),
    };
    const { sheet, said } = await project({
      ...perClip((clip) => `${clip}.png`),
      'Hurt.png': strip(IDLE),
      ...strays,
    }).import('art');
    expect([...sheet.clips.keys()]).toEqual(['Attack', 'Death', 'Hurt', 'Idle', 'Run']);
    const listed = said
      .split('\n')
      .filter((line) => line.startsWith('left out'))
      .join();
    expect(Object.keys(strays).filter((file) => !listed.includes(file))).toEqual([]);
  });

  test('is taken in when --clip names it', async () => {
    const pack = project({ 'Idle.png': strip(IDLE), 'nova.gif': gif(recoloured(ATTACK)) });
    await pack.import('art', '--clip', 'blast=nova');
    expect((await pack.import()).clips.blast).toBe('nova');
  });

  test.each<[string, (who: string, clip: string) => string]>([
    ['folders', (who, clip) => `${who}/Sprites/${clip}.png`],
    ['the starts of names', (who, clip) => `${who}_${clip}.png`],
    ['the ends of names', (who, clip) => `${clip}_${who}.png`],
    ['names in folders by animation', (who, clip) => `${clip}/${who}.png`],
  ])('may be other characters, told apart by %s', async (_, name) => {
    const pack = project({
      [name('bat', 'Idle')]: strip(recoloured(IDLE.slice(2))),
      [name('bat', 'Attack')]: strip(recoloured(ATTACK.slice(1))),
      ...perClip((clip) => name('knight', clip)),
    });
    const knight = await pack.import('art');
    expect(knight.frames).toEqual(ALL_FRAMES);
    expect(knight.said).toContain('took "knight". --character takes another ("bat")');
    expect((await pack.cli('import', 'art', '--character', 'Bat', '-o', 'bat.json')).stdout).toMatch(
      /idle .* 2 frames\n +attack .* 4 frames.*\n +mask/,
    );
    expect(await pack.refusal('art', '--character', 'knigt')).toContain('did you mean "knight"');
  });
});

describe('facings', () => {
  const front = (poses: Pose[]) => poses.map((pose) => pose.toSpliced(2, 1));
  const rows = (poses: Pose[]) => grid([front(poses), mirrored(poses), poses, front(recoloured(poses))]);

  test.each<[string, (clip: string, way: number) => string]>([
    ['joined on', (clip, way) => `${clip.toLowerCase()}${['down', 'left', 'right', 'up'][way]}.png`],
    ['joined before', (clip, way) => `${['down', 'left', 'right', 'up'][way]}${clip.toLowerCase()}.png`],
    ['letters', (clip, way) => `${'DLRU'[way]}_${clip}.png`],
    ['points of the compass', (clip, way) => `hero_${clip}_${'swen'[way]}.png`],
    ['front and back', (clip, way) => `Hero${['Front', 'Left', 'Right', 'Back'][way]}${clip}01.png`],
    ['folders above', (clip, way) => `${['South', 'West', 'East', 'North'][way]}/png/${clip}.png`],
    ['files in a folder', (clip, way) => `${clip}/${['down', 'left', 'right', 'up'][way]}.png`],
  ])('may be spelt as %s', async (_, name) => {
    const ways = [front, mirrored, (poses: Pose[]) => poses, front];
    const files = ways.map((turn, way) =>
      perClip(
        (clip) => name(clip, way),
        (poses) => strip(turn(poses)),
      ),
    );
    const { clips, frames, hit, pixels } = await project(Object.assign({}, ...files)).import('art');
    expect([frames, hit]).toEqual([ALL_FRAMES, 2]);
    expect(Object.values(clips).map((clip) => Object.keys(clip as object).join(''))).toEqual(
      Array(4).fill('ewsn'),
    );
    expect(pixels('attack', 2, { x: -1, y: 0 })).toEqual(draw([mirrored([ATTACK[2]])]));
  });

  test('may be folders of frames', async () => {
    const files = ['left', 'right'].map((way) => perFrame((clip, frame) => `${clip}/${way}/${frame}.png`));
    expect((await project(Object.assign({}, ...files)).import('art')).clips.walk).toEqual({
      e: 'Run_right',
      w: 'Run_left',
    });
  });

  test('a side that is drawn looking left is the west', async () => {
    const pack = project({
      ...perClip(
        (clip) => `S_${clip}.png`,
        (poses) => strip(mirrored(poses)),
      ),
      ...perClip(
        (clip) => `D_${clip}.png`,
        (poses) => strip(front(poses)),
      ),
    });
    const { clips, hit, unit } = await pack.import('art');
    expect([clips.attack, hit]).toEqual([{ w: 'S_Attack', s: 'D_Attack' }, 2]);
    expect((await pack.import()).unit).toEqual(unit);
  });

  test('rows are refused until --rows names them, and a lone row stays for every facing', async () => {
    const pack = project({ ...perClip((clip) => `${clip}.png`, rows), 'Death.png': strip(DEATH) });
    expect(await pack.refusal('art')).toMatch(/4 rows of 5 cells of 40x28.*--rows s,w,e,n/);
    expect(await pack.refusal('art', '--rows', 's,e,n')).toContain('--rows names 3');
    const { clips, frames, hit } = await pack.import('art', '--rows', 'down,left,right,up');
    expect([frames, hit, clips.death]).toEqual([ALL_FRAMES, 2, 'Death']);
    expect(clips.attack).toEqual({ e: 'Attack_e', w: 'Attack_w', s: 'Attack_s', n: 'Attack_n' });
    expect((await pack.import('art')).clips).toEqual(clips);
  });
});

test('three rows in every file are taken for facings, of which one may be the side', async () => {
  const pack = project(
    perClip(
      (clip) => `${clip}.png`,
      (poses) => grid([poses, poses, poses]),
    ),
  );
  expect(await pack.refusal('art')).toContain('--rows');
  const { clips } = await pack.import('art', '--rows', 's,side,n');
  expect(clips.walk).toEqual({ e: 'Run_side', s: 'Run_s', n: 'Run_n' });
});

describe('a pack that cannot be understood', () => {
  test.each<[string, Files, RegExp]>([
    ['no art', { 'hero.zip': 'PK' }, /no art was found, only art\/hero.zip.*unzip/],
    [
      'no names',
      { 'a.gif': gif(IDLE), 'b.gif': gif(ATTACK) },
      /"a" \(4 frames of 40x28\), "b".*--clip attack=a/,
    ],
    [
      'one nameless grid',
      { 'orc.png': grid([RUN, ATTACK]) },
      /"orc" \(11 frames of 40x28\).*--clip attack=0-5.*--grid/,
    ],
    [
      'a strip with no gaps',
      {
        'run.png': strip(
          [
            [
              [
                [-100, -26, 200, 20],
                [9, 9, 9],
              ],
            ],
          ],
          { width: 200 },
        ),
      },
      /200x28 .*--grid WxH/,
    ],
    [
      'a torn frame',
      { ...perFrame((clip, frame) => `${clip}/${frame}.png`), 'Run/2.png': BUTTON.subarray(0, 50) },
      /Run\/2.png: .*cut off/,
    ],
    ["Defold's atlas", { 'run.atlas': 'images {\n  image: "/a.png"\n}' }, /Defold/],
  ])(
    'with %s says what it found and what would settle it, and nothing is written',
    async (_, files, message) => {
      expect(await project(files).refusal('art')).toMatch(message);
    },
  );

  test('is settled by the flag that it names', async () => {
    const { frames, hit } = await project({ 'orc.png': grid([RUN, ATTACK]) }).import(
      'art/orc.png',
      '--clip',
      'attack=6-10',
      '--clip',
      'walk=0-5',
    );
    expect([frames, hit]).toEqual([{ idle: 1, walk: 6, attack: 5 }, 2]);
  });
});
