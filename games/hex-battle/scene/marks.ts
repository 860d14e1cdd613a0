import { Graphics } from 'pixi.js';
import type { Campaign } from '../rules/campaign.js';
import { centreOf, type Hex, HEXES, stepsBetween } from '../rules/hex.js';
import { GOLD, INK, TEAM_COLORS, WHITE } from './colors.js';

/** A creature's range, from where it stands or would stand. */
export interface Reach {
  from: Hex;
  range: number;
}

function corners(hex: Hex): number[] {
  const { x, y } = centreOf(hex);
  return [x, y - 33, x + 29, y - 16, x + 29, y + 16, x, y + 33, x - 29, y + 16, x - 29, y - 16];
}

/** What guides a player who is placing creatures: their own hexes, a reach, and the cursor. */
export class Marks {
  readonly graphics = new Graphics();

  draw(campaign: Campaign, reach: Reach | undefined, cursor: Hex | undefined): void {
    const marks = this.graphics.clear();
    for (const hex of HEXES) {
      const team = campaign.sideOf(hex);
      if (team !== undefined) {
        const color = TEAM_COLORS[team];
        marks.poly(corners(hex)).fill({ color, alpha: 0.34 }).stroke({ color, alpha: 0.9, width: 2 });
      }
      if (reach && hex !== reach.from && stepsBetween(reach.from, hex) <= reach.range) {
        const { x, y } = centreOf(hex);
        marks.poly(corners(hex)).fill({ color: WHITE, alpha: 0.1 });
        marks.rect(x - 3, y - 3, 6, 6).fill({ color: INK, alpha: 0.6 });
        marks.rect(x - 2, y - 2, 4, 4).fill(GOLD);
      }
    }
    if (cursor) marks.poly(corners(cursor)).stroke({ color: WHITE, width: 4 });
  }
}
