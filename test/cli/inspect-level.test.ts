import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { objects, props, tiled, tiles, tmx } from '../maps/levels.js';
import { runCli } from '../support/cli.js';

const cwd = mkdtempSync(join(tmpdir(), 'hitframe-levels-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function inspect(name: string, content: unknown, ...flags: string[]) {
  writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content));
  return runCli(['inspect', name, ...flags], { cwd });
}

test("inspect lists a level's layers, what is solid and why, and its markers, from a .json too", async () => {
  const things = objects('Obstacles', [
    { name: 'player', x: 8, y: 8, width: 16, height: 16, properties: props({ hp: 3 }) },
  ]);
  expect(await inspect('cave.json', tiled([tiles('Walls', ['11'], { visible: false }), things]))).toEqual({
    status: 0,
    stdout: `cave.json: Tiled map, 64x64, 1 obstacle, 1 marker

  layer      holds
  Walls      tiles, hidden
  Obstacles  objects

  solid in  what     blocks                 because
  Walls     2 tiles  walking, shots, sight  the layer is named "Walls"

  marker  type  centre  size   properties
  player  -     16,16   16x16  hp=3
`,
    stderr:
      'note: cave.json: in layer "Obstacles", these are named as something else, and are not solid: "player"\n',
  });
});

test('inspect takes --level and --solid, and prints JSON', async () => {
  const layer = {
    __identifier: 'Rocks',
    __type: 'IntGrid',
    __cWid: 2,
    __cHei: 1,
    __gridSize: 8,
    intGridCsv: [0, 1],
  };
  const levels = ['A', 'B'].map((identifier) => ({
    identifier,
    pxWid: 16,
    pxHei: 8,
    layerInstances: [layer],
  }));
  const { stdout } = await inspect(
    'world.ldtk',
    { defs: {}, levels },
    '--level',
    'B',
    '--solid',
    'Rocks',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'B',
    layers: [{ name: 'Rocks', kind: 'values' }],
    obstacles: [{ position: { x: 8, y: 0 }, collision: { type: 'tiles', size: 8, rows: ['#'] } }],
  });
});

test('inspect names a missing tileset, and exits with 1', async () => {
  const { status, stderr } = await inspect('lost.tmx', tmx('<tileset firstgid="1" source="lost.tsx"/>'));
  expect(status).toBe(1);
  expect(stderr).toContain(
    'lost.tmx: line 3, column 1: <tileset>.source: the tileset lost.tsx cannot be read: there is no such file',
  );
});
