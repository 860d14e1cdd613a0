import type { Bounds, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { Color } from 'pixi.js';
import { MAP } from '../../rules/map.js';
import { kindOf, OWN_COLOR, TEAM_COLORS } from '../cast.js';
import type { CameraControl } from '../controls/camera-control.js';
import { onDrag } from '../controls/drag.js';
import { el } from '../dom.js';
import type { Moment } from '../moment.js';

/** World units to a pixel of the map. */
const SCALE = 25;
const REDRAW_INTERVAL = 0.1;
/** In pixels, bottom layer first. */
const MARK_SIZES = { minion: 2, creature: 3, tower: 6, nexus: 10, champion: 5 };
const INKS = TEAM_COLORS.map((color) => new Color(color).toHex());
const OWN_INK = new Color(OWN_COLOR).toHex();

/** The whole map. Press it to look there; right-click it to walk there. */
export class Minimap {
  readonly element: HTMLElement;
  readonly #canvas = blankMap();
  readonly #land = paintLand();
  #redrawIn = 0;

  constructor(camera: CameraControl, onRightClick?: (point: Vector) => void) {
    this.element = el('div', 'minimap frame', this.#canvas);
    onDrag(this.#canvas, (event) => {
      if (event.button === 2) onRightClick?.(this.#pointOf(event));
      if (event.button !== 0) return undefined;
      camera.lookAt(this.#pointOf(event));
      return { move: (_, moved) => camera.lookAt(this.#pointOf(moved)), end: () => camera.release() };
    });
  }

  update({ view, hero }: Moment, visible: Bounds, deltaSeconds: number): void {
    if ((this.#redrawIn -= deltaSeconds) > 0) return;
    this.#redrawIn = REDRAW_INTERVAL;
    const context = this.#canvas.getContext('2d')!;
    context.drawImage(this.#land, 0, 0);
    for (const [kind, size] of Object.entries(MARK_SIZES)) {
      for (const unit of view.units) {
        if (unit.alive && kindOf(unit) === kind) mark(context, unit, size, INKS[unit.team]);
      }
    }
    if (hero?.alive) mark(context, hero, MARK_SIZES.champion + 1, OWN_INK);

    const [x, y, width, height] = [visible.x, visible.y, visible.width, visible.height].map(toPixels);
    context.strokeStyle = '#ffffffb0';
    context.strokeRect(x + 0.5, y + 0.5, width, height);
  }

  #pointOf({ clientX, clientY }: PointerEvent): Vector {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return {
      x: ((clientX - left) / width) * MAP.bounds.width,
      y: ((clientY - top) / height) * MAP.bounds.height,
    };
  }
}

function toPixels(length: number): number {
  return Math.round(length / SCALE);
}

function blankMap(): HTMLCanvasElement {
  return Object.assign(el('canvas'), {
    width: toPixels(MAP.bounds.width),
    height: toPixels(MAP.bounds.height),
  });
}

function square(context: CanvasRenderingContext2D, { x, y }: Vector, size: number, ink: string): void {
  context.fillStyle = ink;
  context.fillRect(Math.round(x / SCALE - size / 2), Math.round(y / SCALE - size / 2), size, size);
}

function mark(context: CanvasRenderingContext2D, unit: ViewUnit, size: number, ink: string): void {
  if (size > MARK_SIZES.minion) {
    square(context, unit.position, size + 2, kindOf(unit) === 'champion' ? '#f4ecd8' : '#10121c');
  }
  square(context, unit.position, size, ink);
}

function paintLand(): HTMLCanvasElement {
  const land = blankMap();
  const context = land.getContext('2d')!;
  context.fillStyle = '#2f5236';
  context.fillRect(0, 0, land.width, land.height);
  context.fillStyle = '#7a6344';
  context.fillRect(0, toPixels(MAP.lane.y - MAP.lane.width / 2), land.width, toPixels(MAP.lane.width));
  for (const { position } of MAP.camps) square(context, position, 10, '#4d5a37');
  for (const { kind, position } of MAP.obstacles) {
    square(context, position, kind === 'tree' ? 4 : 2, kind === 'tree' ? '#1f3b2a' : '#6b7078');
  }
  for (const [team, { fountain }] of MAP.bases.entries()) {
    square(context, fountain.position, toPixels(2 * fountain.radius), `${INKS[team]}60`);
  }
  return land;
}
