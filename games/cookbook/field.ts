import type { Vector } from 'hitframe';
import type { SpriteSheet, ViewRenderer } from 'hitframe/pixi';
import type { SampledView, ViewObstacle } from 'hitframe/sync';
import { Sprite } from 'pixi.js';

/** What the camera shows, in world units. */
export const FIELD = { width: 560, height: 330, centre: { x: 0, y: -30 } };

const TILE = 128;
const ROWS = ['road_top', 'road', 'road_bottom'];
const DECOR: [tag: string, x: number, y: number][] = [
  ['bush_0', -230, -160],
  ['flowers_1', -150, -175],
  ['tuft_1', -40, -180],
  ['bush_2', 150, -165],
  ['flowers_2', 245, -170],
  ['pebbles_0', -250, 60],
  ['pebbles_2', 230, -90],
];
const STONE_SPACING = 16;

/** The ground, and a row of stones for each wall. */
export class Field {
  readonly #sheet: SpriteSheet;
  readonly #renderer: ViewRenderer;
  #obstacles: readonly ViewObstacle[] = [];
  #stones: Sprite[] = [];

  constructor(sheet: SpriteSheet, renderer: ViewRenderer) {
    this.#sheet = sheet;
    this.#renderer = renderer;
    const lay = (tag: string, x: number, y: number): Sprite =>
      renderer.ground.addChild(this.#sprite(tag, { x, y }));
    for (let column = 0; column < 5; column++) {
      const x = (column - 2.5) * TILE;
      for (const [row, tag] of ROWS.entries()) {
        if (tag !== 'road') lay(`grass_${column}`, x, (row - 1.6) * TILE);
        lay(`${tag}_${(column + row) % 4}`, x, (row - 1.6) * TILE);
      }
    }
    for (const piece of DECOR) lay(...piece);
  }

  draw({ obstacles, jumped }: SampledView): void {
    if (obstacles === this.#obstacles) return;
    this.#obstacles = obstacles;
    const fallen = this.#stones;
    this.#stones = obstacles.flatMap(placesAlong).map((place, nth) => {
      const stone = this.#renderer.scenery.addChild(this.#sprite(`stone_${nth % 2}`, place));
      stone.zIndex = place.y;
      return stone;
    });
    const changed = jumped ? [] : [...fallen, ...this.#stones];
    for (const { x, y } of changed) this.#renderer.playEffect('smoke_puff', { x, y });
    for (const stone of fallen) stone.destroy();
  }

  #sprite(tag: string, position: Vector): Sprite {
    return new Sprite({ texture: this.#sheet.clip(tag)[0], position, roundPixels: true });
  }
}

function placesAlong({ position, collision }: ViewObstacle): Vector[] {
  if (collision.type !== 'polyline') return [position];
  const [from, to] = collision.points;
  const gaps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STONE_SPACING);
  return Array.from({ length: gaps - 1 }, (_, nth) => ({
    x: position.x + from.x + ((to.x - from.x) * (nth + 1)) / gaps,
    y: position.y + from.y + ((to.y - from.y) * (nth + 1)) / gaps,
  }));
}
