import { Graphics } from 'pixi.js';
import type { Campaign } from '../rules/campaign.js';
import { centreOf, type Hex, HEXES, stepsBetween } from '../rules/hex.js';
import { TEAM_COLORS, WHITE } from './colors.js';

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
      if (reach && stepsBetween(reach.from, hex) <= reach.range)
        marks.poly(corners(hex)).fill({ color: WHITE, alpha: 0.17 });
    }
    if (cursor) marks.poly(corners(cursor)).stroke({ color: WHITE, width: 4 });
  }
}
