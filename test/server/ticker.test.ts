import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MAX_BURST, Ticker } from '../../src/server/ticker.js';

let now = 0;
let wake: (() => void) | undefined;
let wait = 0;

beforeEach(() => {
  now = 5000;
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal(
    'setTimeout',
    (callback: () => void, delay: number) => ((wake = callback), (wait = delay), {}),
  );
  vi.stubGlobal('clearTimeout', () => (wake = undefined));
});
afterEach(() => void vi.unstubAllGlobals());

function fire(late: number) {
  now += wait + late;
  wake!();
}

test('10,000 ticks take 10,000 tick lengths, through late timers and stalls, in bounded bursts', () => {
  let ticks = 0;
  new Ticker(
    () => ticks++,
    () => 1 / 60,
  );
  for (let wakes = 1; ticks < 10_000; wakes++) {
    const before = ticks;
    fire(wakes % 3000 === 0 ? 2000 : wakes % 7);
    expect(ticks - before).toBeLessThanOrEqual(MAX_BURST);
  }
  expect(Math.abs(now - 5000 - 10_000_000 / 60)).toBeLessThan(1000 / 60);
});

test('a ticker that is stopped in mid-burst runs no more', () => {
  let ticks = 0;
  const ticker: Ticker = new Ticker(
    () => ++ticks === 2 && ticker.stop(),
    () => 1 / 60,
  );
  fire(1000);
  expect([ticks, wake]).toEqual([2, undefined]);
});
