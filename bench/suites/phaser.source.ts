import { serveSource } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';
import { openIsolated } from '../isolated-page.js';
import type * as BenchPage from '../phaser/page.js';
import { atMost, formatTime, type Suite } from '../suite.js';

/** In the page. */
declare const entry: typeof BenchPage;

export default {
  title: "A view's projectiles in Phaser (median main-thread time a frame)",
  async *run({ quick }) {
    const site = await serveSource('bench/phaser/page.ts');
    const browser = await launchChromium();
    try {
      const page = await openIsolated(browser, site.url);
      const { hitframe, sprites, images } = await page.evaluate(
        (rounds) => entry.raceFrames(10_000, rounds),
        quick ? 5 : 20,
      );
      yield {
        work: '10,000 arrows',
        figures: {
          Hitframe: formatTime(hitframe),
          'pooled sprites': formatTime(sprites),
          'pooled images': formatTime(images),
        },
        targets: [atMost("of pooled sprites' time", hitframe / sprites, 0.5)],
      };
    } finally {
      await browser.close();
      await site.close();
    }
  },
} satisfies Suite;
