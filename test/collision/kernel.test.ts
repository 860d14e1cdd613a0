import fc from 'fast-check';
import type { Collidable } from 'hitframe';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seeded } from '../../bench/random.js';
import { isKernelCurrent } from '../../scripts/kernel.js';
import { capsule, circle, rectangle, room, seed } from './shapes.js';

/** A copy of the library of its own, whose first solve has found WebAssembly allowed or forbidden. */
async function load(allowed: boolean) {
  vi.resetModules();
  const collision = await import('../../src/collision/index.js');
  const { shared } = await import('../../src/collision/records.js');
  const refuse = function () {
    throw new WebAssembly.CompileError("Refused by the page's Content Security Policy");
  };
  if (!allowed) vi.stubGlobal('WebAssembly', Object.create(WebAssembly, { Module: { value: refuse } }));
  new collision.CollisionSystem().resolve();
  vi.unstubAllGlobals();
  return { ...collision, workspace: shared.workspace };
}

const withKernel = await load(true);
const without = await load(false);

function play({ CollisionSystem }: typeof without, scene: Collidable[], walking: number, resting: number) {
  const bodies = structuredClone(scene);
  const system = new CollisionSystem();
  for (const body of bodies) system.add(body);
  const random = seeded(1);
  for (let tick = 0; tick < walking + resting; tick++) {
    for (const [index, { position, mass }] of bodies.entries()) {
      if (mass !== Infinity && (tick < walking || index % 16 === 15)) position.x += random(-4, 4);
    }
    system.resolve();
  }
  return bodies.map(({ position }) => position);
}

const scenes = fc
  .record({
    from: fc.nat(),
    count: fc.integer({ min: 1, max: 150 }),
    reach: fc.constantFrom(0, 30, 100, 300),
    /** Groups this far apart share the buckets of a table that wraps. */
    apart: fc.constantFrom(0, 0, 700, 1e5, 1e9),
    sizes: fc.constantFrom([8, 12], [0, 20], [1, 150]),
    mixed: fc.boolean(),
    walled: fc.boolean(),
    snapped: fc.boolean(),
  })
  .map(({ from, count, reach, apart, sizes: [least, most], mixed, walled, snapped }) => {
    const random = seeded(from);
    const snap = (value: number) => (snapped ? Math.round(value / 5) * 5 : value);
    const bodies: Collidable[] = Array.from({ length: count }, (_, index) => {
      const x = snap(random(-reach, reach)) + (index % 3) * apart;
      const y = snap(random(-reach, reach)) - (index % 2) * apart;
      const size = snap(least + (most - least) * random() ** 3);
      const mass = walled && random() < 0.1 ? Infinity : random(0.5, 5);
      const shape = mixed ? random() : 0;
      if (shape < 0.4) return { ...circle(x, y, size, mass), collidable: random() > 0.05 };
      return shape < 0.7 ? rectangle(x, y, 2 * size, size, mass) : capsule(x, y, size, 3 * size, mass);
    });
    return walled && mixed ? [...bodies, ...room(250)] : bodies;
  });

test('the kernel does the solving where WebAssembly is allowed, and only there', () => {
  const solve = vi.spyOn(withKernel.workspace as { kernel: () => void }, 'kernel');
  onTestFinished(() => solve.mockRestore());
  play(withKernel, [circle(0, 0, 10), circle(10, 0, 10)], 0, 1);
  expect(solve).toHaveBeenCalledOnce();
  expect(without.workspace.kernel).toBeUndefined();
});

test('crowds that walk, and then come to rest, end on the same bits with the kernel and without', () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      expect(play(withKernel, scene, 3, 45)).toEqual(play(without, scene, 3, 45));
    }),
    { ...seed, numRuns: 30 },
  );
});

test.each([
  [
    'a heap with more pairs than the list holds',
    Array.from({ length: 600 }, (_, index) => circle(index % 7, 0, 9)),
  ],
  [
    'specks too far out for the kernel',
    Array.from({ length: 30 }, (_, index) => circle(1e9 + index / 1e3, 0, 1e-3)),
  ],
])('%s ends on the same bits too', (_, scene) => {
  expect(play(withKernel, scene, 0, 3)).toEqual(play(without, scene, 0, 3));
});

test('the kernel has been built since its sources last changed', () => {
  expect(isKernelCurrent(), 'Run npm run build').toBe(true);
});
