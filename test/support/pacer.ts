import { setTimeout } from 'node:timers/promises';
import type { Match } from 'hitframe/server';
import type { Page } from 'playwright-core';

/** Seconds. A view that falls a whole second behind jumps, and never carries the events that it has passed over. */
const LONGEST_LEAD = 0.75;
const ASKING_INTERVAL = 0.15;

/** Holds a server's matches while a page is stalled, as one that is drawn in software on a busy machine often is. */
export class Pacer {
  readonly #shownTimes = new Map<Page, number>();

  /** Makes `match` leave out its ticks while it is too far ahead of a page. `timeOf` gives its world's time. */
  hold<Held extends Match<any, any>>(match: Held, timeOf: (match: Held) => number): Held {
    const step = match.step.bind(match);
    match.step = () => {
      if (timeOf(match) < Math.min(...this.#shownTimes.values()) + LONGEST_LEAD) step();
    };
    return match;
  }

  /** Waits for the page until it closes. `shownTime` runs in it, and gives the time of the view that it last drew. */
  async follow(page: Page, shownTime: () => number): Promise<void> {
    const ask = async () => void this.#shownTimes.set(page, await page.evaluate(shownTime));
    const keepAsking = async () => {
      for (;;) await setTimeout(ASKING_INTERVAL * 1000).then(ask);
    };
    await ask();
    keepAsking().catch(() => this.#shownTimes.delete(page));
  }
}
