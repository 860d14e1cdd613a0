import type { Page } from 'playwright-core';
import type {} from '../../games/siege/client/main.js';
import type { Way } from '../../games/siege/client/network/comparison.js';
import type { Gap } from '../../games/siege/client/network/gap-meter.js';

declare global {
  interface Window {
    tally: { frames: number; since: number; windUps: Gap[] };
  }
}

export interface Findings {
  gaps: Gap[];
  unpaired: number;
  /** For each click: the drawn frame after it, counting from 1, that first showed the own attack clip. */
  windUps: Gap[];
  framesPerSecond: number;
}

/** Picks Kael, as a player would, and starts timing each click's wind-up. */
export async function enlist(page: Page, team: 'Blue' | 'Red'): Promise<void> {
  await page.getByRole('button', { name: 'Kael', exact: true }).click();
  if (team === 'Red') await page.getByRole('button', { name: 'Red team' }).click();
  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.evaluate(() => {
    window.tally = { frames: 0, since: 0, windUps: [] };
    let click: { frame: number; at: number } | undefined;
    addEventListener('pointerdown', ({ button }) => {
      if (button === 2) click = { frame: window.tally.frames, at: performance.now() };
    });
    window.siege.observers.add(({ hero }) => {
      const { tally, siege } = window;
      tally.frames++;
      if (!click || siege.scene.renderer.drawn(hero!.id)?.animationId !== 'attack') return;
      tally.windUps.push({ frames: tally.frames - click.frame, milliseconds: performance.now() - click.at });
      click = undefined;
    });
  });
}

/** Right-clicks the other champion, lets one blow land, stops, and waits until the next may start. */
async function strikeOnce(page: Page): Promise<void> {
  const target = await page.evaluate(() => {
    const { moment, scene } = window.siege;
    const enemy = moment!.seats.find((seat) => seat !== moment!.seat)!;
    const { x, y } = moment!.view.unit(enemy.unitId)!.position;
    return scene.camera.worldToScreen({ x, y: y - 30 });
  });
  const struck = page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        window.siege.observers.add(function watch({ view, hero }) {
          if (!view.events.some((event) => event.type === 'DAMAGE' && event.sourceId === hero!.id)) return;
          window.siege.observers.delete(watch);
          resolve();
        });
      }),
  );
  await page.mouse.click(target.x, target.y, { button: 'right' });
  await struck;
  await page.keyboard.press('s');

  // A click while the attack timer runs starts nothing, in either way, so wait out a whole idle period.
  await page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        let idleSince = window.siege.moment!.view.time;
        window.siege.observers.add(function watch({ view, hero }) {
          if (hero!.action) idleSince = view.time;
          if (view.time - idleSince < 1 / hero!.stats.attackSpeed) return;
          window.siege.observers.delete(watch);
          resolve();
        });
      }),
  );
}

/** Fights in one way until the page's own meter has measured `hits` hits. */
export async function measure(page: Page, way: Way, hits: number): Promise<Findings> {
  await page.evaluate((chosen) => {
    window.siege.comparison.way = chosen;
    window.siege.comparison.clear();
    window.tally = { frames: 0, since: performance.now(), windUps: [] };
  }, way);

  for (;;) {
    await strikeOnce(page);
    const findings = await page.evaluate((chosen): Findings => {
      const { gaps, meter } = window.siege.comparison;
      const { frames, since, windUps } = window.tally;
      const framesPerSecond = (1000 * frames) / (performance.now() - since);
      return { gaps: gaps[chosen], unpaired: meter.unpaired, windUps, framesPerSecond };
    }, way);
    if (findings.gaps.length + findings.unpaired >= hits) return findings;
  }
}
