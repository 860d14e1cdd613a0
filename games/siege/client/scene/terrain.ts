import type { Bounds, Vector } from 'hitframe';
import type { SpriteSheet } from 'hitframe/pixi';
import { Container, Graphics, Sprite } from 'pixi.js';
import { MAP } from '../../rules/map.js';
import { TEAM_COLORS } from '../cast.js';
import { groundPieces, standingPieces, type Piece } from './terrain-plan.js';

/** The visible set is worked out afresh each time the camera has moved this far. */
const CULL_STEP = 192;
/** No piece reaches further than this from its position. */
const PIECE_REACH = 170;
const CROWN = { halfWidth: 55, height: 140 };

/** The ground and what grows on it. Only the pieces near the camera are in the display list. */
export class Terrain {
  readonly #floor = new Container({ isRenderGroup: true });
  readonly #scenery: Container;
  readonly #flat: Sprite[];
  readonly #standing: Sprite[];
  #shownStanding: Sprite[] = [];
  #culledFor = '';

  constructor(sheet: SpriteSheet, layers: { ground: Container; scenery: Container }) {
    const place = ({ tag, x, y }: Piece): Sprite => new Sprite({ texture: sheet.clip(tag)[0], x, y });
    this.#scenery = layers.scenery;
    this.#flat = Array.from(groundPieces(), place);
    this.#standing = Array.from(standingPieces(), place);
    for (const sprite of this.#standing) sprite.zIndex = sprite.y;
    layers.ground.addChildAt(new Container({ children: [this.#floor, fountains()] }), 0);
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
    const left = Math.floor((x - PIECE_REACH) / CULL_STEP) * CULL_STEP;
    const top = Math.floor((y - PIECE_REACH) / CULL_STEP) * CULL_STEP;
    const right = left + width + 2 * PIECE_REACH + CULL_STEP;
    const bottom = top + height + 2 * PIECE_REACH + CULL_STEP;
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

/** The circles in which each team heals. */
function fountains(): Graphics {
  const rings = new Graphics();
  for (const [team, { fountain }] of MAP.bases.entries()) {
    const { x, y } = fountain.position;
    const color = TEAM_COLORS[team];
    rings.circle(x, y, fountain.radius).fill({ color, alpha: 0.1 }).stroke({ color, alpha: 0.6, width: 3 });
    rings.circle(x, y, fountain.radius - 10).stroke({ color, alpha: 0.3, width: 1 });
  }
  return rings;
}
