import { expect, test } from 'vitest';
import { placedPieces } from '../../../games/siege/client/scene/terrain-plan.js';
import { MAP } from '../../../games/siege/rules/map.js';
import { editedMap, MOVED, movedMap } from './levels.js';
import { hits, stage } from './staging.js';

test('the level favours neither side', () => {
  const places = (flip: (x: number) => number, team: 0 | 1) => {
    const { fountain, nexus, gate, towers } = MAP.bases[team];
    const base = [fountain.position, nexus, gate, ...towers.map(({ position }) => position)];
    const shared = [...MAP.camps, ...MAP.obstacles].map(({ position }) => position);
    return [...base, ...shared].map(({ x, y }) => `${flip(x)} ${y}`).sort();
  };
  expect(MAP.obstacles.length).toBeGreaterThan(100);
  expect(places((x) => MAP.bounds.width - x, 1)).toEqual(places((x) => x, 0));
});

test('a rock and a tower that are moved in the file move in the match, and in what pages are told', async () => {
  const [usual, edited] = [stage(), stage({ map: await movedMap() })];
  const across = (game: typeof usual) => game.world.raycast({ x: 2800, y: 1000 }, { x: 3000, y: 1000 });
  expect(across(usual)).toBeNull();
  expect(across(edited)?.position).toEqual({ x: MOVED.rock.x - 24, y: 1000 });
  expect(edited.living('tower_1', 0)[0].position).toMatchObject(MOVED.tower);
  expect(placedPieces(await movedMap(), 'standing')).toContainEqual({
    tag: expect.stringMatching(/^stone/),
    ...MOVED.rock,
  });
});

test('a rock that is stretched is drawn as large as it blocks', async () => {
  const map = await editedMap([
    'x="2620" y="140" width="62" height="62"',
    'x="2620" y="140" width="124" height="124"',
  ]);
  const isIt = ({ x, y }: { x: number; y: number }) => x === 2620 && y === 140;
  expect(map.obstacles.find(({ position }) => isIt(position))?.collision).toEqual({
    type: 'circle',
    radius: 48,
  });
  expect(placedPieces(map, 'standing').find(isIt)?.matrix).toEqual([2, 0, 0, 2]);
});

test('a tower passes over a champion behind a rock for one that it can hit', async () => {
  const game = stage({ map: await editedMap(['x="2740" y="805"', 'x="2440" y="890"']) });
  game.place('vex', 1, { x: 2490, y: 915 });
  const exposed = game.place('elara', 1, { x: 2300, y: 1180 });
  const targets = hits(game.run(3), game.living('tower_1', 0)[0].id).map(({ targetId }) => targetId);
  expect(new Set(targets)).toEqual(new Set([exposed.unitId]));
});

test('a shape in the brush layer blocks sight alone, and grows grass', async () => {
  const map = await editedMap([
    /(name="Brush"[^]*?<\/properties>)/,
    '$1<object id="999" x="10" y="10" width="90" height="90"/>',
  ]);
  expect(map.obstacles.find(({ position }) => position.x === 55)?.blocks).toEqual(['sight']);
  expect(map.brush).toContainEqual({ x: 10, y: 10, width: 90, height: 90 });
});

test.each([
  [
    /<object [^>]*x="2300" y="900"[^>]*>/,
    '',
    'Siege needs one object of class "tower" with team blue and tier 1, but there are 0',
  ],
  [
    'width="240" height="110"/>',
    'width="110" height="110"><ellipse/></object>',
    'the brush at 2935, 1215 must be an upright rectangle, but is a circle',
  ],
  ['type="lane"', 'type="field"', 'Siege needs one object of class "field", but there are 2'],
  [
    'type="lane"',
    'type="lane" rotation="30"',
    'must have a size and be upright, but is 6000 by 280, turned by 30°',
  ],
  ['x="580" y="1000"', 'x="580" y="2500"', 'is at 580, 2500, which is outside the field'],
  [
    'x="580" y="1000"',
    'x="5900" y="1000"',
    "blue's nexus must be left of red's, but they are at x = 5900 and 5420",
  ],
  [
    /(x="1900" y="260"[^>]*)\/>/,
    '$1><properties><property name="creature" value="yeti"/></properties></object>',
    'must be one of gromp, spider, dragon, but is "yeti"',
  ],
])('a level with %s changed is refused, with its file and its fault', async (from, to, message) => {
  const reading = editedMap([from, to]);
  await expect(reading).rejects.toThrow(message);
  await expect(reading).rejects.toThrow('siege.tmx: ');
});
