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

/** It sends at every `period`th tick, and notes when each tick ran. */
function sendingTicker(period: number, work = (_ticker: Ticker) => {}) {
  const start = now;
  const times: number[] = [];
  const ticker: Ticker = new Ticker(
    () => (times.push(now - start), work(ticker)),
    () => 0.01,
    () => period - 1 - (times.length % period),
  );
  return { ticker, times };
}

test('a tick that sends nothing runs with the next that sends, which is on time', () => {
  const { times } = sendingTicker(2);
  while (times.length < 6) fire(0);
  expect(times).toEqual([10, 20, 40, 40, 60, 60]);
});

test('no tick waits more than 50 ms, however rare the sends', () => {
  const { times } = sendingTicker(100);
  while (times.length < 200) fire(0);
  expect(Math.max(...times.map((time, index) => time - 10 * (index + 1)))).toBe(50);
});

test('a heavy tick does not wait, so that it holds up no send', () => {
  const { times } = sendingTicker(2, () => void (now += 3));
  while (times.length < 6) fire(0);
  expect(times).toEqual([10, 20, 30, 40, 50, 60]);
});

test('catching up runs the waiting ticks that are due, and never one that sends or one within another', () => {
  const { ticker, times } = sendingTicker(3, (own) => own.catchUp());
  while (times.length < 3) fire(0);
  const ticksAt = (time: number) => ((now = 5000 + time), ticker.catchUp(), times.length);
  expect([35, 42, 45, 55, 90].map(ticksAt)).toEqual([3, 4, 4, 5, 5]);
});
