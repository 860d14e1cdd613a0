import type { Page } from 'playwright-core';
import { serveSource } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';
import { openIsolated } from '../isolated-page.js';
import type * as BenchPage from '../projectiles/page.js';
import { atLeast, atMost, formatNumber, formatTime, type Row, type Suite } from '../suite.js';

/** In the page. */
declare const entry: typeof BenchPage;

async function frames(page: Page, count: number, rounds: number): Promise<Row> {
  const results = await page.evaluate(([n, turns]) => entry.raceFrames(n, turns), [count, rounds]);
  const { hitframe, withImpacts, sprites, particles } = results;
  const figure = ({ seconds, landed }: typeof hitframe): string =>
    `${formatTime(seconds)}, ${formatNumber(landed)} landed`;
  return {
    work: `${formatNumber(count)} homing arrows`,
    figures: {
      Hitframe: figure(hitframe),
      'with impacts': formatTime(withImpacts.seconds),
      'pooled sprites': figure(sprites),
      ParticleContainer: figure(particles),
    },
    targets: [
      ...(count >= 10_000 ? [atLeast('times pooled sprites', sprites.seconds / hitframe.seconds, 5)] : []),
      atMost("of a ParticleContainer's time", hitframe.seconds / particles.seconds, 1.5),
    ],
  };
}

async function volley(page: Page): Promise<Row> {
  const { volley: busy, empty } = await page.evaluate(() => entry.timeVolley(100));
  return {
    work: 'spawning 20 at once',
    figures: { 'that frame': formatTime(busy), 'an empty frame': formatTime(empty) },
    targets: [atMost('ms added', (busy - empty) * 1000, 1)],
  };
}

async function drawCalls(page: Page): Promise<Row> {
  const [few, many] = await page.evaluate(() => [
    entry.countDrawCalls(20, 60),
    entry.countDrawCalls(10_000, 3),
  ]);
  return {
    work: 'draw calls, every type',
    figures: { '20 in flight': String(few), '10,000 in flight': String(many) },
    targets: [atMost('more calls for 10,000', many - few, 0)],
  };
}

export default {
  title: 'Projectiles in Chromium (median main-thread time a frame, flight and drawing together)',
  async *run({ quick }) {
    const site = await serveSource('bench/projectiles/page.ts');
    const browser = await launchChromium();
    try {
      const page = await openIsolated(browser, site.url);
      yield await volley(page);
      yield await frames(page, 1000, quick ? 10 : 40);
      yield await frames(page, 10_000, quick ? 5 : 20);
      yield await drawCalls(page);
    } finally {
      await browser.close();
      await site.close();
    }
  },
} satisfies Suite;
