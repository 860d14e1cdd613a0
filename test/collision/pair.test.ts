import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { checkCollision, type Placed, sweepCircle } from 'hitframe';
import { describe, expect, onTestFinished, test } from 'vitest';
import { capsule, circle, numberIn, placedIn, rectangle, seed, vectorIn } from './shapes.js';

const runs = { ...seed, numRuns: 2000 };

const moved = (placed: Placed, x: number, y: number) => ({
  ...placed,
  position: { x: placed.position.x + x, y: placed.position.y + y },
});

describe('exact answers', () => {
  const fixtures = join(import.meta.dirname, 'fixtures');
  const check = (folder: string) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-collision-answers.ts', folder], {
      encoding: 'utf8',
    });

  test('contacts and sweeps of every kind agree to 1e-6', () => {
    const { stdout, stderr, status } = check(fixtures);
    expect(stderr).toBe('');
    expect(stdout.match(/: (\d\d+) of \1 rows agree/g)).toHaveLength(2);
    expect(status).toBe(0);
  });

  test('a wrong answer fails the check', () => {
    const folder = mkdtempSync(join(tmpdir(), 'answers-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const pair = {
      a: circle(0, 0, 10),
      b: circle(10, 0, 10),
      colliding: true,
      overlap: 10.00001,
      normal: null,
    };
    writeFileSync(join(folder, 'pairs.jsonl'), JSON.stringify(pair));
    writeFileSync(join(folder, 'sweeps.jsonl'), readFileSync(join(fixtures, 'sweeps.jsonl')));
    expect(check(folder)).toMatchObject({ status: 1, stdout: expect.stringContaining('0 of 1 rows') });
  });
});

describe('checkCollision', () => {
  test('touching is not colliding', () => {
    const apart = { colliding: false, overlap: 0, separationVector: { x: 0, y: 0 } };
    expect(checkCollision(circle(0, 0, 2), circle(3, 4, 3))).toEqual(apart);
    expect(checkCollision(rectangle(0, 0, 10, 10), capsule(0, 15, 4, 20))).toEqual(apart);
    expect(checkCollision(circle(0, 0, 0.1), circle(0.3, 0, 0.2))).toEqual(apart);
  });

  test('the separation vector points from a to b', () => {
    expect(checkCollision(circle(0, 0, 10), circle(0, -15, 10)).separationVector).toEqual({ x: 0, y: -5 });
  });

  test('a contained shape must move all the way out', () => {
    expect(checkCollision(rectangle(0, 0, 100, 60), circle(-5, 10, 2)).separationVector).toEqual({
      x: 0,
      y: 22,
    });
  });

  test('shapes on one spot part along x', () => {
    expect(checkCollision(circle(5, 5, 10), circle(5, 5, 4)).separationVector).toEqual({ x: 14, y: 0 });
    expect(checkCollision(rectangle(0, 0, 8, 8), rectangle(0, 0, 8, 8)).separationVector).toEqual({
      x: 8,
      y: 0,
    });
  });

  test('contacts are symmetric', () => {
    fc.assert(
      fc.property(placedIn(30), placedIn(30), (a, b) => {
        const [ab, ba] = [checkCollision(a, b), checkCollision(b, a)];
        expect([ba.colliding, ba.overlap]).toEqual([ab.colliding, ab.overlap]);
        for (const axis of ['x', 'y'] as const) {
          const centre = ({ position, collision }: Placed) =>
            position[axis] + (collision.offset?.[axis] ?? 0);
          const tied = centre(a) === centre(b);
          expect(ba.separationVector[axis]).toBeCloseTo((tied ? 1 : -1) * ab.separationVector[axis], 9);
        }
      }),
      runs,
    );
  });

  test('applying the separation vector separates, and no shorter move does', () => {
    fc.assert(
      fc.property(placedIn(30), placedIn(30), fc.nat(359), (a, b, degrees) => {
        const { colliding, overlap, separationVector } = checkCollision(a, b);
        expect(Math.hypot(separationVector.x, separationVector.y)).toBeCloseTo(overlap, 9);
        expect(checkCollision(a, moved(b, separationVector.x, separationVector.y)).colliding).toBe(false);
        const [shorter, angle] = [0.999 * overlap, (degrees * Math.PI) / 180];
        const nudged = moved(b, shorter * Math.cos(angle), shorter * Math.sin(angle));
        expect(checkCollision(a, nudged).colliding).toBe(colliding);
      }),
      runs,
    );
  });

  test.each([
    [circle(NaN, 2, 5), 'position must be a finite point, but is (NaN, 2)'],
    [circle('1' as any, 2, 5), 'position must be a finite point'],
    [{ collision: { type: 'circle', radius: 1 } }, 'position must be a finite point, but is undefined'],
    [circle(0, 0, -1), 'collision.radius must be finite and 0 or more, but is -1'],
    [circle(0, 0, null as any), 'collision.radius must be finite and 0 or more, but is null'],
    [rectangle(0, 0, NaN, 4), 'collision.width must be finite and 0 or more, but is NaN'],
    [rectangle(0, 0, 4, Infinity), 'collision.height must be finite and 0 or more, but is Infinity'],
    [capsule(0, 0, 10, 15), 'collision.height must be finite and 20 or more, but is 15'],
    [{ position: { x: 0, y: 0 }, collision: { type: 'box' } }, 'rectangle or capsule, but is box'],
    [
      { position: { x: 0, y: 0 }, collision: { type: 'circle', radius: 1, offset: { x: 1 } } },
      'collision.offset',
    ],
  ])('bad shape %# is named with its value', (b, message) => {
    expect(() => checkCollision(circle(0, 0, 1), b as Placed)).toThrow(message);
  });
});

describe('sweepCircle', () => {
  const along = (fromX: number, toX: number, y: number, target: Placed) =>
    sweepCircle({ x: fromX, y }, { x: toX, y }, 5, target);

  test.each([circle(50, 0, 5), rectangle(50, 0, 10, 10), capsule(50, 0, 5, 10)])(
    'against a $collision.type: a hit, a start inside, a graze, and paths that end or start in touch',
    (target) => {
      expect(along(0, 100, 0, target)).toBe(0.4);
      expect(along(45, 100, 0, target)).toBe(0);
      expect(along(45, 45, 0, target)).toBe(0);
      expect(along(0, 100, 10, target)).toBeNull();
      expect(along(0, 40, 0, target)).toBeNull();
      expect(along(40, 0, 0, target)).toBeNull();
      expect(along(40, 40, 0, target)).toBeNull();
      expect(along(40, 100, 0, target)).toBe(0);
    },
  );

  test('no speed carries a circle through a thin wall', () => {
    expect(along(-1e9, 1e9, 0, rectangle(0, 0, 0.01, 100))).toBeCloseTo(0.5, 6);
  });

  test('the circle is clear before the returned fraction, and in touch at it', () => {
    fc.assert(
      fc.property(vectorIn(80), vectorIn(80), numberIn(0, 15), placedIn(20), (from, to, radius, target) => {
        const overlapAt = (t: number, extra = 0) =>
          checkCollision(
            circle(from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t, radius + extra),
            target,
          ).overlap;
        const t = sweepCircle(from, to, radius, target);
        if (t !== null) expect(overlapAt(t, 1e-6)).toBeGreaterThan(0);
        if (t === 0) return;
        const before = Array.from({ length: 21 }, (_, step) => overlapAt(((t ?? 1) * step) / 20));
        expect(Math.max(...before)).toBe(0);
      }),
      runs,
    );
  });

  test('a bad path or radius is named with its value', () => {
    const [origin, target] = [{ x: 0, y: 0 }, circle(0, 0, 1)];
    expect(() => sweepCircle(origin, { x: NaN, y: 0 }, 1, target)).toThrow(
      'to must be a finite point, but is (NaN',
    );
    expect(() => sweepCircle(origin, origin, -2, target)).toThrow(
      'radius must be finite and 0 or more, but is -2',
    );
  });
});
