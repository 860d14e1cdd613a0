import type { Bounds, Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { Color } from 'pixi.js';
import { el } from '../../../shared/dom.js';
import type { Chart } from '../../rules/chart.js';
import { kindOf, OWN_COLOR, TEAM_COLORS } from '../cast.js';
import type { CameraControl } from '../controls/camera-control.js';
import { onDrag } from '../controls/drag.js';
import type { Moment, SiegeView } from '../moment.js';
import { isRock, isTree, placedPieces } from '../scene/terrain-plan.js';

/** In pixels. A field of another shape is fitted into this, about its middle. */
const SIZE = { width: 240, height: 80 };
const REDRAW_INTERVAL = 0.1;
/** In pixels, bottom layer first. */
const MARK_SIZES = { minion: 2, ward: 3, creature: 3, tower: 6, nexus: 10, champion: 5 };
const INKS = TEAM_COLORS.map((color) => new Color(color).toHex());
const TREE_INK = '#1f3b2a';
const FOG_INK = '#070a1890';
const OWN_INK = new Color(OWN_COLOR).toHex();

/** The whole map, with the units that are seen. Press it to look there; right-click it to walk there. */
export class Minimap {
  readonly element: HTMLElement;
  readonly #canvas = blankMap();
  readonly #fog = blankMap();
  #land: Land | undefined;
  #redrawIn = 0;

  constructor(camera: CameraControl, onRightClick?: (point: Vector) => void) {
    this.element = el('div', 'minimap frame', this.#canvas);
    onDrag(this.#canvas, (event) => {
      const land = this.#land;
      if (land && event.button === 2) onRightClick?.(this.#pointOf(event, land));
      if (!land || event.button !== 0) return undefined;
      camera.lookAt(this.#pointOf(event, land));
      return { move: (_, moved) => camera.lookAt(this.#pointOf(moved, land)), end: () => camera.release() };
    });
  }

  update({ view, map, hero }: Moment, visible: Bounds, deltaSeconds: number): void {
    if (!map || (this.#redrawIn -= deltaSeconds) > 0) return;
    this.#redrawIn = REDRAW_INTERVAL;
    const context = this.#canvas.getContext('2d')!;
    const land = this.#land?.map === map ? this.#land : (this.#land = new Land(map));
    context.drawImage(land.canvas, 0, 0);
    if (view.fog && view.team !== undefined) context.drawImage(this.#shade(view, land), 0, 0);
    for (const [kind, size] of Object.entries(MARK_SIZES)) {
      for (const unit of view.units) {
        if (unit.alive && kindOf(unit) === kind) mark(context, land, unit, size, INKS[unit.team]);
      }
    }
    if (hero?.alive) mark(context, land, hero, MARK_SIZES.champion + 1, OWN_INK);

    const { x, y } = land.toPixels(visible);
    context.strokeStyle = '#ffffffb0';
    context.strokeRect(
      Math.round(x) + 0.5,
      Math.round(y) + 0.5,
      land.pixelsIn(visible.width),
      land.pixelsIn(visible.height),
    );
  }

  /** Darkens what is out of the team's range. Shadows would be specks at this size. */
  #shade({ units, team }: SiegeView, land: Land): HTMLCanvasElement {
    const context = this.#fog.getContext('2d')!;
    context.globalCompositeOperation = 'copy';
    context.fillStyle = FOG_INK;
    context.fillRect(0, 0, SIZE.width, SIZE.height);
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = '#000';
    for (const { position, stats } of units.filter((unit) => unit.alive && unit.team === team)) {
      const { x, y } = land.toPixels(position);
      context.beginPath();
      context.arc(x, y, land.pixelsIn((stats as { sightRange?: number }).sightRange ?? 0), 0, 2 * Math.PI);
      context.fill();
    }
    return this.#fog;
  }

  #pointOf({ clientX, clientY }: PointerEvent, land: Land): Vector {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return land.toWorld({
      x: ((clientX - left) / width) * SIZE.width,
      y: ((clientY - top) / height) * SIZE.height,
    });
  }
}

/** The part of the picture that never changes, and where the world lies on it. */
class Land {
  readonly map: Chart;
  readonly canvas = blankMap();
  /** World units to a pixel. */
  readonly #scale: number;
  readonly #corner: Vector;

  constructor(map: Chart) {
    const { x, y, width, height } = map.bounds;
    const scale = (this.#scale = Math.max(width / SIZE.width, height / SIZE.height));
    this.#corner = { x: x + (width - SIZE.width * scale) / 2, y: y + (height - SIZE.height * scale) / 2 };
    this.map = map;
    this.#paint(map);
  }

  pixelsIn(length: number): number {
    return Math.round(length / this.#scale);
  }

  toPixels({ x, y }: Vector): Vector {
    return { x: (x - this.#corner.x) / this.#scale, y: (y - this.#corner.y) / this.#scale };
  }

  toWorld({ x, y }: Vector): Vector {
    return { x: this.#corner.x + x * this.#scale, y: this.#corner.y + y * this.#scale };
  }

  #paint({ bounds, lane, camps, bases, brush = [] }: Chart): void {
    const context = this.canvas.getContext('2d')!;
    const band = (top: number, height: number, ink: string): void => {
      const { x, y } = this.toPixels({ x: bounds.x, y: top });
      context.fillStyle = ink;
      context.fillRect(Math.round(x), Math.round(y), this.pixelsIn(bounds.width), this.pixelsIn(height));
    };
    context.fillStyle = TREE_INK;
    context.fillRect(0, 0, SIZE.width, SIZE.height);
    band(bounds.y, bounds.height, '#2f5236');
    band(lane.y - lane.width / 2, lane.width, '#7a6344');
    for (const { position } of camps) square(context, this.toPixels(position), 10, '#4d5a37');
    context.fillStyle = '#2f7d6b';
    for (const patch of brush) {
      const { x, y } = this.toPixels(patch);
      context.fillRect(Math.round(x), Math.round(y), this.pixelsIn(patch.width), this.pixelsIn(patch.height));
    }
    for (const piece of placedPieces(this.map, 'standing')) {
      if (isTree(piece.tag)) square(context, this.toPixels(piece), 4, TREE_INK);
      else if (isRock(piece.tag)) square(context, this.toPixels(piece), 2, '#6b7078');
    }
    for (const [team, { fountain }] of bases.entries()) {
      square(
        context,
        this.toPixels(fountain.position),
        this.pixelsIn(2 * fountain.radius),
        `${INKS[team]}60`,
      );
    }
  }
}

function blankMap(): HTMLCanvasElement {
  return Object.assign(el('canvas'), SIZE);
}

function square(context: CanvasRenderingContext2D, { x, y }: Vector, size: number, ink: string): void {
  context.fillStyle = ink;
  context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
}

function mark(
  context: CanvasRenderingContext2D,
  land: Land,
  unit: ViewUnit,
  size: number,
  ink: string,
): void {
  const place = land.toPixels(unit.position);
  if (size > MARK_SIZES.minion)
    square(context, place, size + 2, kindOf(unit) === 'champion' ? '#f4ecd8' : '#10121c');
  square(context, place, size, ink);
}
