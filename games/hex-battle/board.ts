import type { SpriteSheet } from 'hitframe/pixi';
import { Container, Graphics, Sprite } from 'pixi.js';
import { centreOf, type Hex, HEXES, homeOf, stepsBetween } from './hex.js';
import { type Team, TEAM_COLORS } from './rounds.js';

function tileName(hex: Hex): string {
  const variety = (hex.column * 7 + hex.row * 5 + hex.column * hex.row) % 4;
  const fromMiddle = Math.abs(centreOf(hex).x);
  if (fromMiddle < 40 && Math.abs(hex.row - 3) < 2) return `stone_${variety % 2}`;
  return fromMiddle < 100 ? `dirt_${variety % 2}` : `grass_${variety}`;
}

function corners(hex: Hex): number[] {
  const { x, y } = centreOf(hex);
  return [x, y - 33, x + 29, y - 16, x + 29, y + 16, x, y + 33, x - 29, y + 16, x - 29, y - 16];
}

/** The tiles, and the marks that guide a player who is placing creatures. */
export class Board {
  readonly container = new Container();
  readonly #marks = new Graphics();

  constructor(tiles: SpriteSheet) {
    for (const hex of HEXES) {
      this.container.addChild(new Sprite({ texture: tiles.clip(tileName(hex))[0], position: centreOf(hex) }));
    }
    this.container.addChild(this.#marks);
  }

  /** Tints the hexes of `teams`, and those within `range` of the cursor. */
  mark(teams: readonly Team[], cursor?: Hex, range = 0): void {
    const marks = this.#marks.clear();
    for (const hex of HEXES) {
      const team = teams.find((each) => each === homeOf(hex));
      if (team !== undefined) {
        const color = TEAM_COLORS[team];
        marks.poly(corners(hex)).fill({ color, alpha: 0.22 }).stroke({ color, alpha: 0.8, width: 2 });
      }
      if (cursor && range > 0 && stepsBetween(cursor, hex) <= range)
        marks.poly(corners(hex)).fill({ color: 0xfffdf2, alpha: 0.14 });
    }
    if (cursor) marks.poly(corners(cursor)).stroke({ color: 0xffd048, width: 3 });
  }
}
