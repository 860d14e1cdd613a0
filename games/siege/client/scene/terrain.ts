import type { Bounds, Vector } from 'hitframe';
import type { SpriteSheet } from 'hitframe/pixi';
import { Container, Graphics, Matrix, Sprite } from 'pixi.js';
import { TILE, type Chart } from '../../rules/chart.js';
import { TEAM_COLORS } from '../cast.js';
import { groundPieces, isGroundTile, standingPieces, type Piece } from './terrain-plan.js';

/** The visible set is worked out afresh each time the camera has moved this far. */
const CULL_STEP = 192;
/** No piece of its natural size reaches further than this from its position. */
const PIECE_REACH = 170;
const CROWN = { halfWidth: 55, height: 140 };

/** The ground and what grows on it. Only the pieces near the camera are in the display list. */
export class Terrain {
  readonly #floor = new Container({ isRenderGroup: true });
  readonly #ground: Container;
  readonly #scenery: Container;
  /** How far from its position the largest piece may reach. */
  readonly #reach: number;
  readonly #flat: Sprite[];
  readonly #standing: Sprite[];
  #shownStanding: Sprite[] = [];
  #culledFor = '';

  constructor(map: Chart, sheet: SpriteSheet, layers: { ground: Container; scenery: Container }) {
    const place = (piece: Piece): Sprite => spriteOf(piece, sheet);
    this.#reach =
      PIECE_REACH * Math.max(1, ...map.scenery.looks.flatMap(([, matrix = []]) => matrix.map(Math.abs)));
    this.#scenery = layers.scenery;
    this.#flat = Array.from(groundPieces(map), place);
    this.#standing = Array.from(standingPieces(map), place);
    for (const sprite of this.#standing) sprite.zIndex = sprite.y;
    this.#ground = layers.ground.addChildAt(new Container({ children: [this.#floor, fountains(map)] }), 0);
  }

  destroy(): void {
    for (const sprite of [...this.#flat, ...this.#standing]) sprite.destroy();
    this.#ground.destroy({ children: true });
  }

  /** Trees that would hide `focus` turn see-through. */
  update(visible: Bounds, focus: Vector | undefined): void {
    this.#cull(visible);
    for (const sprite of this.#shownStanding) {
      const depth = focus ? sprite.y - focus.y : 0;
      const hides = depth > 0 && depth < CROWN.height && Math.abs(sprite.x - focus!.x) < CROWN.halfWidth;
      sprite.alpha = hides && sprite.texture.frame.height > depth ? 0.5 : 1;
    }
  }

  #cull({ x, y, width, height }: Bounds): void {
    const left = Math.floor((x - this.#reach) / CULL_STEP) * CULL_STEP;
    const top = Math.floor((y - this.#reach) / CULL_STEP) * CULL_STEP;
    const right = left + width + 2 * this.#reach + CULL_STEP;
    const bottom = top + height + 2 * this.#reach + CULL_STEP;
    const key = `${left} ${top} ${width} ${height}`;
    if (key === this.#culledFor) return;
    this.#culledFor = key;

    const isNear = (sprite: Sprite): boolean =>
      sprite.x >= left && sprite.x <= right && sprite.y >= top && sprite.y <= bottom;
    this.#floor.removeChildren();
    for (const sprite of this.#flat) if (isNear(sprite)) this.#floor.addChild(sprite);
    for (const sprite of this.#shownStanding) sprite.removeFromParent();
    this.#shownStanding = this.#standing.filter(isNear);
    for (const sprite of this.#shownStanding) this.#scenery.addChild(sprite);
  }
}

function spriteOf({ tag, matrix, x, y }: Piece, sheet: SpriteSheet): Sprite {
  const sprite = new Sprite(sheet.clip(tag)[0]);
  if (matrix) sprite.setFromMatrix(new Matrix(...matrix));
  // The sheet holds a ground tile by its corner, and the map by its middle.
  if (isGroundTile(tag)) sprite.pivot.set(TILE / 2);
  sprite.position.set(x, y);
  return sprite;
}

/** The circles in which each team heals. */
function fountains({ bases }: Chart): Graphics {
  const rings = new Graphics();
  for (const [team, { fountain }] of bases.entries()) {
    const { x, y } = fountain.position;
    const color = TEAM_COLORS[team];
    rings.circle(x, y, fountain.radius).fill({ color, alpha: 0.1 }).stroke({ color, alpha: 0.6, width: 3 });
    rings.circle(x, y, fountain.radius - 10).stroke({ color, alpha: 0.3, width: 1 });
  }
  return rings;
}
