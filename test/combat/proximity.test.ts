import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Proximity } from '../../src/combat/space/proximity.js';
import { centreX, centreY } from '../../src/combat/space/shapes.js';
import { brawl, makeCall, script } from './brawl.js';

test('through any fight, a search finds each living unit within its reach, once, and nobody that it was to skip', () => {
  const { search } = Object.getOwnPropertyDescriptors(Proximity.prototype);
  const faults: string[] = [];
  let searches = 0;
  const spy = vi.spyOn(Proximity.prototype, 'search').mockImplementation(function (
    this: any,
    centre,
    reach,
    skipTeam,
  ) {
    const result = search.value!.call(this, centre, reach, skipTeam);
    const found = [...result.bodies.subarray(0, result.count)];
    const { sim } = this;
    searches++;
    if (found.some((body) => body >= sim.bodies.count)) faults.push('a row that has been given up');
    for (let body = 0; body < sim.bodies.count; body++) {
      const extent = sim.columns.extent[body];
      const counts = extent > 0 && sim.columns.team[body] !== skipTeam;
      const isNear =
        Math.hypot(centreX(sim, body) - centre.x, centreY(sim, body) - centre.y) <= reach + extent;
      const times = found.filter((each) => each === body).length;
      if (times > +counts || (counts && isNear && times === 0))
        faults.push(`row ${body} found ${times} times`);
    }
    return result;
  });
  onTestFinished(() => spy.mockRestore());

  fc.assert(
    fc.property(script(4), (calls) => {
      const world = brawl();
      // A standing crowd of three teams, whose last rows take the places of those who are removed.
      const crowd = Array.from({ length: 45 }, (_, index) =>
        world.spawn('archer', {
          team: index % 3,
          position: { x: 21 * index - 470, y: -300 + 30 * (index % 4) },
        }),
      );
      for (let tick = 0; tick < 240; tick++) {
        for (const { tenth, call } of calls) if (tenth * 6 === tick) makeCall(world, call);
        if (tick % 20 === 7) world.remove(crowd.shift()!);
        if (tick % 30 === 11) world.teleport(crowd[tick % crowd.length], { x: tick, y: 250 });
        world.query({ collision: { type: 'circle', radius: 150 }, position: { x: 4 * tick - 480, y: -250 } });
        world.step();
      }
      expect(faults).toEqual([]);
    }),
    { seed: 7, numRuns: 10 },
  );
  expect(searches).toBeGreaterThan(2400);
});
