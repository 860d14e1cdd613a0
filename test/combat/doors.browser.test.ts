import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { fightWithDoors, playDoors } from './doors.js';

const browser = useBrowser();

test('a fight with doors has the same hash in Node, in Chromium, and from clones', async () => {
  const world = fightWithDoors();
  expect(playDoors(world, 0, 900)).toEqual(expect.arrayContaining(['obstacle', 'unreachable', 'DAMAGE']));

  let clone = fightWithDoors();
  for (let tick = 0; tick < 900; tick += 30) playDoors((clone = clone.clone()), tick, tick + 30);
  expect(clone.hash()).toBe(world.hash());

  const { page, errors } = await browser.openSource('test/combat/doors.ts');
  const inChromium = await page.evaluate(() => {
    const { fightWithDoors, playDoors } = (window as any).entry;
    const world = fightWithDoors();
    playDoors(world, 0, 900);
    return world.hash();
  });
  expect(inChromium).toBe(world.hash());
  expect(errors).toEqual([]);
});
