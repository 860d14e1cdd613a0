import { serve } from 'hitframe/server';
import { serveSource } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';
import { arena } from '../control/arena.js';
import { serveColyseusArena } from '../control/colyseus-server.js';
import type * as entry from '../control/page.js';
import type { Findings, Plan } from '../control/page.js';
import { startDelayProxy } from '../gap/delay-proxy.js';
import { seeded } from '../random.js';
import { atMost, formatNumber, type Row, type Suite } from '../suite.js';

const ROUND_TRIPS_MS = [50, 150, 300];
const JITTER_MS = 5;

type Player = 'playHitframe' | 'playColyseus';

const percentHit = ({ hits }: Findings, { attacks }: Pick<Plan, 'attacks'>): number =>
  (50 * (hits.swing + hits.shoot)) / attacks;

function describe(work: string, { framesPerSecond, hits, keys, own }: Findings, attacks: number): Row {
  const delays = Object.entries(keys).map(([key, frames]) => [
    key,
    `${frames.filter((frame) => frame === 1).length} of ${frames.length} in the next frame, worst ${Math.max(...frames)}`,
  ]);
  return {
    work,
    figures: {
      fps: formatNumber(framesPerSecond),
      swings: `${hits.swing} of ${attacks}`,
      arrows: `${hits.shoot} of ${attacks}`,
      ...Object.fromEntries(delays),
      ...(own && {
        denied: `${own.denied} of ${own.predicted}`,
        'whole blows': `${own.whole} of ${own.shown}`,
        'corrections of 0.5 px': `${own.corrections.filter((length) => length >= 0.5).length} of ${own.corrections.length}`,
      }),
    },
  };
}

export default {
  title: `An action game in Chromium, through a proxy that delays bytes, ± ${JITTER_MS} ms each way`,
  async *run({ quick }) {
    const size = quick ? { attacks: 10, keys: 4, turns: 4 } : { attacks: 50, keys: 10, turns: 12 };
    const site = await serveSource('bench/control/page.ts');
    // The page draws to a plain canvas, which is cheaper than a graphics card in software.
    const browser = await launchChromium(['--disable-gpu']);
    const random = seeded(1);

    const play = async (
      player: Player,
      prediction: Plan['prediction'],
      url?: string,
      roundTrip = 0,
    ): Promise<Findings> => {
      const delay = (): number => roundTrip / 2 + random(-JITTER_MS, JITTER_MS);
      const proxy = url ? await startDelayProxy(Number(new URL(url).port), delay) : undefined;
      const page = await browser.newPage({ viewport: { width: 96, height: 96 } });
      try {
        await page.goto(site.url);
        return await page.evaluate(
          ([name, plan]) => (window as unknown as { entry: typeof entry }).entry[name](plan),
          [player, { ...size, prediction, url: proxy?.url }] as const,
        );
      } finally {
        await page.close();
        await proxy?.close();
      }
    };

    const logger = { info: (): void => {}, warn: console.warn, error: console.error };
    let server: { url: string; close(): Promise<void> } = await serve(arena, {
      port: 0,
      allowOrigins: [site.url],
      logger,
    });
    try {
      const offline = await play('playHitframe', 'full');
      yield describe('Offline', offline, size.attacks);
      for (const roundTrip of ROUND_TRIPS_MS) {
        const findings = await play('playHitframe', 'full', server.url, roundTrip);
        const { denied, predicted, shown, whole, corrections } = findings.own!;
        yield {
          ...describe(`Hitframe, ${roundTrip} ms`, findings, size.attacks),
          targets: [
            atMost('frames after a key', Math.max(...Object.values(findings.keys).flat()), 1),
            atMost('px of correction', Math.max(...corrections), 0.5),
            atMost('points off offline', Math.abs(percentHit(findings, size) - percentHit(offline, size)), 2),
            atMost('% denied', (100 * denied) / predicted, 1),
            atMost('blows not whole', shown - whole, 0),
          ],
        };
      }
      yield describe(
        "'wind-up', 150 ms",
        await play('playHitframe', 'wind-up', server.url, 150),
        size.attacks,
      );

      // Colyseus allows one server to a process at a time.
      await server.close();
      server = await serveColyseusArena();
      for (const roundTrip of ROUND_TRIPS_MS)
        yield describe(
          `Colyseus, ${roundTrip} ms`,
          await play('playColyseus', undefined, server.url, roundTrip),
          size.attacks,
        );
    } finally {
      await browser.close();
      await server.close();
      await site.close();
    }
  },
} satisfies Suite;
