import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from 'hitframe/server';
import type { Browser, Page } from 'playwright-core';
import type { Way } from '../../games/siege/client/network/comparison.js';
import type { Gap } from '../../games/siege/client/network/gap-meter.js';
import { summarize } from '../../games/siege/client/network/gap-summary.js';
import { bundlePages } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';
import { startDelayProxy } from '../gap/delay-proxy.js';
import { enlist, measure, type Findings } from '../gap/player.js';
import { skirmish } from '../gap/skirmish.js';
import { seeded } from '../random.js';
import { atMost, formatNumber, type Row, type Suite } from '../suite.js';

const LATENCY_MS = 150;
const JITTER_MS = 30;
const WAYS: Record<Way, string> = { hitframe: 'Hitframe', usual: 'The usual way' };

async function seatPlayers(browser: Browser, url: string): Promise<Page[]> {
  const pages: Page[] = [];
  for (const team of ['Blue', 'Red'] as const) {
    // Headless WebGL is drawn in software. A small window keeps the frame rate up, and so the measure fine.
    const page = await browser.newPage({ viewport: { width: 480, height: 360 }, deviceScaleFactor: 0.5 });
    page.setDefaultTimeout(120_000);
    // tsx wraps named functions in a helper of its own, which those sent to the page then call.
    await page.addInitScript('window.__name = (value) => value');
    await page.goto(pages[0]?.url() ?? url);
    await enlist(page, team);
    pages.push(page);
  }
  for (const page of pages) {
    await page.waitForFunction(() =>
      window.siege.moment!.view.units.some(({ type }) => type === 'melee_minion'),
    );
    // The camera settles on the champion, who has just been moved.
    await page.waitForTimeout(1000);
  }
  return pages;
}

function formatGap({ frames, milliseconds }: Gap): string {
  return `${formatNumber(frames)} frames, ${Math.round(milliseconds)} ms`;
}

function* report(way: Way, findings: Findings[]): Generator<Row> {
  const gaps = summarize(findings.flatMap((page) => page.gaps));
  const windUps = summarize(findings.flatMap((page) => page.windUps));
  const unpaired = findings.reduce((sum, page) => sum + page.unpaired, 0);
  const promised = way === 'hitframe';
  yield {
    work: `${WAYS[way]}: gap`,
    figures: {
      hits: findings.map((page) => page.gaps.length).join(' + '),
      'on their frame': String(gaps.onFrame),
      unpaired: String(unpaired),
      mean: formatGap(gaps.mean),
      worst: formatGap(gaps.worst),
      'frames a second': findings.map((page) => Math.round(page.framesPerSecond)).join(', '),
    },
    targets: promised ? [atMost('hits off their frame', gaps.hits - gaps.onFrame + unpaired, 0)] : [],
  };
  yield {
    work: `${WAYS[way]}: own wind-up`,
    figures: { clicks: String(windUps.hits), mean: formatGap(windUps.mean), worst: formatGap(windUps.worst) },
    targets: promised ? [atMost('frames after the click', windUps.worst.frames, 1)] : [],
  };
}

export default {
  title: `Hit frames and hits: two Chromium pages and a server, ${LATENCY_MS} ms ± ${JITTER_MS} each way`,
  async *run({ quick }) {
    const folder = await mkdtemp(join(tmpdir(), 'hitframe-gap-'));
    await bundlePages('games/siege/client', folder);
    const logger = { info: (): void => {}, warn: console.warn, error: console.error };
    const server = await serve(skirmish(), { port: 0, pages: { '/': folder }, logger });
    const random = seeded(1);
    const proxy = await startDelayProxy(
      Number(new URL(server.url).port),
      () => LATENCY_MS + random(-JITTER_MS, JITTER_MS),
    );
    const browser = await launchChromium();
    try {
      const pages = await seatPlayers(browser, proxy.url);
      for (const way of Object.keys(WAYS) as Way[]) {
        yield* report(way, await Promise.all(pages.map((page) => measure(page, way, quick ? 40 : 200))));
      }
    } finally {
      await browser.close();
      await proxy.close();
      await server.close();
      await rm(folder, { recursive: true });
    }
  },
} satisfies Suite;
