import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import {
  ATTACK,
  CLIPS,
  DEATH,
  draw,
  grid,
  IDLE,
  mirrored,
  perClip,
  type Pose,
  RUN,
  strip,
} from '../../sheets/support/figure.js';
import { ALL_FRAMES, project } from './project.js';

const SHEET = grid(Object.values(CLIPS));
const cells = Object.entries(CLIPS).flatMap(([clip, poses], row) =>
  poses.map((_, step) => ({ clip, step, x: step * 40, y: row * 28 })),
);

describe('a libGDX atlas', () => {
  const oldSyntax = cells.map(
    ({ clip, step, x, y }) =>
      `hero/${clip}\n  rotate: false\n  xy: ${x + 2}, ${y + 4}\n  size: 36, 23\n  orig: 40, 28\n  offset: 2, 1\n  index: ${step + 8}`,
  );
  const newSyntax = cells.map(
    ({ clip, step, x, y }) => `${clip}\nindex:${step}\nbounds:${x + 2},${y + 4},36,23\noffsets:2,1,40,28`,
  );

  test.each([
    [
      'old',
      `\npage.png\nsize: 240,112\nformat: RGBA8888\nrepeat: none\n${oldSyntax.toReversed().join('\n')}\n`,
    ],
    ['new', `\ufeffpage.png\nsize:240,112\n${newSyntax.join('\n')}`.replaceAll('\n', '\r\n')],
    ['paged', newSyntax.map((region) => `page.png\n${region}`).join('\n\n')],
  ])('in the %s syntax gives its trimmed regions by their index', async (_, atlas) => {
    const { frames, pixels } = await project({ 'a.atlas': atlas, 'page.png': SHEET }).import('art/a.atlas');
    expect(frames).toEqual(ALL_FRAMES);
    expect(ATTACK.map((_, step) => pixels('attack', step))).toEqual(ATTACK.map((pose) => draw([[pose]])));
  });

  test('has a turned region set upright, and one that is a strip cut', async () => {
    const { width, height, data } = draw([ATTACK]);
    const turned = new Uint8Array(data.length);
    for (let y = 0; y < height; y++)
      for (let x = 0; x < width; x++)
        turned.set(
          data.subarray((y * width + x) * 4, (y * width + x + 1) * 4),
          ((width - 1 - x) * height + y) * 4,
        );
    const { pixels, frames } = await project({
      'a.atlas': 'a.png\nattack\nbounds:0,0,200,28\nrotate:90',
      'a.png': encode({ width: height, height: width, data: turned }),
    }).import('art');
    expect([frames.attack, pixels('attack', 2)]).toEqual([5, draw([[ATTACK[2]]])]);
  });

  test('may be one of several, each for an animation', async () => {
    const atlases = Object.entries(CLIPS).map(([clip, poses]) => [
      `${clip}.atlas`,
      [`${clip}.png`, ...poses.map((_, step) => `frame\nindex:${step}\nbounds:${step * 40},0,40,28`)].join(
        '\n',
      ),
    ]);
    const files = { ...Object.fromEntries(atlases), ...perClip((clip) => `${clip}.png`) };
    const { frames, said } = await project(files).import('art');
    expect([frames, said.includes('left out')]).toEqual([ALL_FRAMES, false]);
  });

  test.each([
    ['bounds:0,0,40', 'region "run" at line 2: bounds is "0,0,40", but must be 4 whole numbers'],
    ['bounds:230,0,40,28', '40x28 at 230,0 is outside its 240x112 image'],
  ])('with %s is refused', async (field, message) => {
    expect(
      await project({ 'a.atlas': `a.png\nrun\n${field}`, 'a.png': SHEET }).refusal('art/a.atlas'),
    ).toContain(message);
  });
});

describe("Godot's SpriteFrames", () => {
  const animations = (frame: (id: number, step: number) => string, quote: string) =>
    Object.keys(CLIPS).map((name) => {
      const frames = cells.flatMap(({ clip, step }, id) => (clip === name ? frame(id, step) : []));
      return `{\n"frames": [${frames.join(', ')}],\n"loop": true,\n"name": ${quote}"${name}",\n"speed": 20.0\n}`;
    });
  const godot4 = [
    '[ext_resource type="Texture2D" uid="uid://a" path="res://my art/hero (1).png" id="1_a"]',
    ...cells.map(
      ({ x, y }, id) =>
        `[sub_resource type="AtlasTexture" id="A_${id}"]\natlas = ExtResource("1_a")\n` +
        `region = Rect2(${x + 2}, ${y + 4}, 36, 23)\nmargin = Rect2(2, 4, 4, 5)`,
    ),
  ].join('\n\n');
  const list4 = animations(
    (id, step) => `{\n"duration": ${step === 2 ? 2.5 : 1.0},\n"texture": SubResource("A_${id}")\n}`,
    '&',
  );
  const empty = '{\n"frames": [],\n"loop": true,\n"name": &"default",\n"speed": 5.0\n}';
  const resource = `[gd_resource type="SpriteFrames" format=3]\n\n${godot4}\n\n[resource]\nanimations = [${[empty, ...list4].join(', ')}]\n`;
  const game = { 'project.godot': 'config_version=5', 'my art/hero (1).png': SHEET };

  test('in a .tres gives frames, margins, speeds and durations', async () => {
    const pack = project({ ...game, 'actors/hero/frames.tres': resource });
    const { frames, unit, pixels } = await pack.import('art/actors/hero/frames.tres');
    expect([frames, pixels('attack', 2)]).toEqual([ALL_FRAMES, draw([[ATTACK[2]]])]);
    expect(unit.animations.attack.frameDurations).toEqual([0.05, 0.05, 0.125, 0.05, 0.05]);
    const listed = await pack.cli('inspect', 'art/actors/hero/frames.tres', '--json');
    expect(JSON.parse(listed.stdout).clips.Death.durationsMs).toEqual([50, 50, 125]);
  });

  test('in a scene is told from the others there, whatever else is missing', async () => {
    const scene = `[gd_scene format=3]
[ext_resource type="Script" path="res://gone.gd" id="2"]
[ext_resource type="Texture2D" path="res://gone.png" id="3"]
[ext_resource type="SpriteFrames" path="res://frames.tres" id="4"]
[sub_resource type="GDScript" id="S"]
script/source = "var a = \\"
[node name=\\"no\\"]"
[sub_resource type="SpriteFrames" id="gem"]
animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("3")}], "name": &"Idle", "speed": 5.0}]
; a comment
[node name="Gem" type="AnimatedSprite2D" parent="." groups=["hud"]]
sprite_frames = SubResource("gem")
metadata/tags = Array[StringName]([&"a"])
loot = Dictionary[String, int]({"a": -1e-05})
[node name="AnimatedSprite2D" type="AnimatedSprite2D" parent="."]
sprite_frames = ExtResource("4")`;
    const { frames, said } = await project({ ...game, 'frames.tres': resource, 'a.tscn': scene }).import(
      'art/a.tscn',
    );
    expect(frames).toEqual(ALL_FRAMES);
    expect(said).toContain('--character takes another ("a/Gem")');
  });

  test('loses only the animation whose image is gone, if that has no role', async () => {
    const jump =
      '{"frames": [{"duration": 1.0, "texture": ExtResource("9")}], "name": &"jump", "speed": 5.0}';
    const text = resource
      .replace('[resource]', '[ext_resource type="Texture2D" path="res://gone.png" id="9"]\n$&')
      .replace(empty, jump);
    const { frames, said } = await project({ ...game, 'a.tres': text }).import('art/a.tres');
    expect(frames).toEqual(ALL_FRAMES);
    expect(said).toContain('"jump" is left out: art/gone.png: cannot be read');
  });

  test('of version 3 may have an image for each frame, and no project.godot', async () => {
    const text = [
      '[gd_resource type="SpriteFrames" load_steps=19 format=2]',
      ...cells.map((_, id) => `[ext_resource path="res://frames/${id}.png" type="Texture" id=${id}]`),
      `[resource]\nanimations = [ ${animations((id) => `ExtResource( ${id} )`, '').join(', ')} ]`,
    ].join('\r\n');
    const images = Object.values(CLIPS)
      .flat()
      .map((pose, id) => [`frames/${id}.png`, strip([pose])]);
    const { frames, unit } = await project({ 'a/b.tres': text, ...Object.fromEntries(images) }).import(
      'art/a/b.tres',
    );
    expect([frames, unit.animations.walk.baseFrameDuration]).toEqual([ALL_FRAMES, 0.05]);
  });

  test.each([
    ['is cut off', resource.slice(0, -30), /at line \d+, column \d+: the file is cut off/],
    ['has lost its image', resource.replace('hero (1)', 'gone'), /my art\/gone.png: cannot be read/],
    [
      'is not there',
      '[gd_scene format=3]\n[node name="A" type="Sprite2D"]\nhframes = 4',
      /no SpriteFrames.*--grid/,
    ],
  ])('that %s is refused', async (_, text, message) => {
    expect(await project({ ...game, 'a.tres': text }).refusal('art/a.tres')).toMatch(message);
  });
});

describe('a Liberated Pixel Cup sheet', () => {
  const CELL = { width: 64, height: 64, y: 44 };
  const times = (count: number, pose: Pose) => Array.from({ length: count }, () => pose);
  const faced = (poses: Pose[]) => [poses, mirrored(poses), poses, poses];
  const armed = (count: number) => times(count, IDLE[0]).with(4, ATTACK[2]);
  const rows = (thrust: Pose[], slash: Pose[]) => [
    ...[times(7, IDLE[0]), thrust, [IDLE[1], ...times(8, RUN[2])], slash, times(13, IDLE[0])].flatMap(faced),
    times(6, DEATH[1]),
  ];

  test.each([
    ['slash', rows(times(8, IDLE[0]), armed(6)), 6],
    ['thrust', rows(armed(8), times(6, IDLE[0])), 8],
  ])('attacks with the %s if that has the weapon', async (_, layout, attack) => {
    const { frames, hit, clips, pixels } = await project({ 'a.png': grid(layout, CELL) }).import('art/a.png');
    expect([frames, hit]).toEqual([{ idle: 1, walk: 8, attack, death: 6 }, 4]);
    expect(Object.keys(clips.walk)).toEqual(['e', 'w', 's', 'n']);
    expect(pixels('idle', 0, { x: -1, y: 0 })).toEqual(draw([mirrored([IDLE[1]])], CELL));
  });

  test('takes a long weapon from the large cells below, and --clip takes the other attack', async () => {
    const [top, large] = [
      draw(
        rows(times(8, IDLE[0]), times(6, IDLE[0])).with(0, [...times(7, IDLE[0]), ...times(17, [])]),
        CELL,
      ),
      draw(faced(armed(8)), { width: 192, height: 192, y: 108 }),
    ];
    const data = Buffer.concat([top.data, large.data]);
    const pack = project({ 'a.png': encode({ width: 1536, height: 2112, data }) });
    const { frames, hit, head } = await pack.import('art/a.png');
    expect([frames.attack, hit, head('attack')]).toEqual([8, 4, head('walk')]);
    expect((await pack.import('--clip', 'attack=slash')).clips.attack).toMatchObject({
      e: 'slash_e',
      n: 'slash_n',
    });
  });

  test('may be a file for each action', async () => {
    const files = {
      'slash.png': grid(faced(armed(6)), CELL),
      'walk.png': grid(faced(times(9, RUN[0])), CELL),
    };
    expect((await project(files).import('art')).clips.attack).toMatchObject({ w: 'slash_w', n: 'slash_n' });
  });
});
