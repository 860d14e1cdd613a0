import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { serveSiege } from '../../games/siege/server/index.js';
import { launchChromium } from '../../scripts/chromium.js';
import { buildPages } from '../../scripts/pages.js';
import { summarize } from '../race.js';
import { formatNumber, formatTime, type Suite } from '../suite.js';

interface Link {
  work: string;
  /** In Chromium's terms: milliseconds added to each request, and bytes a second or -1. */
  latency: number;
  downloadThroughput: number;
}

const LINKS: Link[] = [
  { work: 'loopback', latency: 0, downloadThroughput: -1 },
  { work: '10 Mbit/s, 50 ms', latency: 50, downloadThroughput: 10e6 / 8 },
];

/** A first visit, with an empty cache. It presses Fight as soon as that is on screen. */
async function visit(
  browser: Browser,
  url: string,
  link: Link,
): Promise<{ picker: number; playing: number; bytes: number }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const session = await page.context().newCDPSession(page);
  let bytes = 0;
  session.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await session.send('Network.enable');
  const { latency, downloadThroughput } = link;
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput,
    uploadThroughput: -1,
  });
  await page.goto(`${url}?private`, { waitUntil: 'commit' });

  const fight = await page.waitForFunction(() => {
    const button = [...document.querySelectorAll('button')].find(
      (each) => each.textContent === 'Fight' && each.checkVisibility(),
    );
    button?.click();
    return button && performance.now();
  });
  const hero = await page.waitForFunction('window.siege.moment.hero && performance.now()');
  const times = {
    picker: Number(await fight.jsonValue()) / 1000,
    playing: Number(await hero.jsonValue()) / 1000,
  };
  await page.close();
  return { ...times, bytes };
}

export default {
  title: 'Time until Siege is playable (median of first visits, with WebGL in software)',
  async *run({ quick }) {
    const pages = await mkdtemp(join(tmpdir(), 'hitframe-startup-'));
    await buildPages(pages, ['siege']);
    const logger = { info(): void {}, warn: console.error, error: console.error };
    const server = await serveSiege({
      port: 0,
      pages: { '/': join(pages, 'siege') },
      holdSeconds: 0.1,
      logger,
    });
    const browser = await launchChromium();
    try {
      for (const link of LINKS) {
        const visits = [];
        for (let count = 0; count < (quick ? 1 : 5); count++)
          visits.push(await visit(browser, server.url, link));
        yield {
          work: link.work,
          figures: {
            'champion picker': formatTime(summarize(visits.map(({ picker }) => picker)).median),
            'own champion on screen': formatTime(summarize(visits.map(({ playing }) => playing)).median),
            downloaded: `${formatNumber(visits[0].bytes / 1000)} kB`,
          },
        };
      }
    } finally {
      await browser.close();
      await server.close();
      await rm(pages, { recursive: true });
    }
  },
} satisfies Suite;
