import type { Vector } from '../../collision/index.js';
import type { WorldEvent } from '../../combat/index.js';
import type { View, ViewUnit } from '../../sync/index.js';
import type { Painter } from '../painter.js';
import type { SheetCache, SheetRequest } from '../sheet/sheet-cache.js';
import { Figure, type Moment } from './figure.js';

const TEAM_COLORS = [0x4aa8ff, 0xf2554a, 0xf0c24b, 0x62d26f, 0xc77dff, 0x3fd8d0];

/** How one unit is drawn. Every field has a default. */
export interface Look<Sheet = unknown, LabelStyle = object> {
  /** In place of the sheet that its definition names. It stays yours to destroy. */
  sheet?: Sheet;
  /** Of its health bar, and of its stand-in. The default goes by team. */
  color?: number;
  /** In CSS pixels; 0 for no bar. The default fits the body. */
  barWidth?: number;
  /** Shown over the bar, as plain text. */
  label?: string;
  /** Laid over the label's default style: `fontFamily`, `fontSize` and so on. */
  labelStyle?: LabelStyle;
  showLevel?: boolean;
}

/** Keeps a figure for each unit of the view. */
export class UnitFigures {
  /** The units to flash in the next `show`, which empties it. */
  readonly struck = new Set<number>();
  readonly outline = { id: 0, color: 0xffffff };

  private readonly figures = new Map<number, Figure>();
  /** Those that have left sight, while they fade. */
  private readonly fading = new Map<number, Figure>();
  /** For the next `show`: by unit, whether it has come into sight or left it. */
  private readonly sightings = new Map<number, boolean>();
  private readonly look: (unit: ViewUnit) => Look | undefined;
  private readonly sheets: SheetCache;
  private readonly painter: Painter;
  private units: readonly ViewUnit[] = [];
  private frames = 0;
  private stale = false;

  constructor(look: (unit: ViewUnit) => Look | undefined, sheets: SheetCache, painter: Painter) {
    this.look = look;
    this.sheets = sheets;
    this.painter = painter;
  }

  get(id: number): Figure | undefined {
    return this.figures.get(id);
  }

  /** Has every figure made again in the next `show`. */
  restyle(): void {
    this.stale = true;
  }

  noteSightings(events: readonly WorldEvent[]): void {
    for (const event of events) {
      if (event.type === 'UNIT_APPEARED' || event.type === 'UNIT_VANISHED')
        this.sightings.set(event.entityId, event.type === 'UNIT_APPEARED');
    }
  }

  show(view: View<unknown>, moment: Moment): void {
    const { units } = view;
    const { figures, fading, sightings, outline, struck } = this;
    if (this.stale) this.clear();
    this.units = units;
    this.frames++;
    for (const unit of units) {
      let figure = figures.get(unit.id);
      // Another match may use the same id for another unit.
      const fits = figure?.definition === unit.definition && figure.team === unit.team;
      if (!figure || !fits) {
        figure = this.enter(unit);
        // One that is back before it has faded goes on from there.
        if (sightings.get(unit.id)) figure.presence = fading.get(unit.id)?.presence ?? 0;
        this.endFade(unit.id);
      }
      figure.seen = this.frames;
      const targetId = unit.action?.targetId;
      const target = targetId && targetId !== unit.id ? view.unit(targetId) : undefined;
      figure.show(
        unit,
        target,
        moment,
        struck.has(unit.id),
        unit.id === outline.id ? outline.color : undefined,
      );
    }
    if (struck.size > 0) struck.clear();
    if (figures.size > units.length) {
      for (const [id, figure] of figures) {
        if (figure.seen === this.frames) continue;
        if (sightings.get(id) === false) fading.set(id, figure);
        else figure.destroy();
        figures.delete(id);
      }
    }
    if (sightings.size > 0) sightings.clear();
    for (const [id, figure] of fading) if (!figure.fadeOut(moment.seconds)) this.endFade(id);
  }

  pick(point: Readonly<Vector>, filter: (unit: ViewUnit) => boolean, slack: number): ViewUnit | undefined {
    let best: ViewUnit | undefined;
    let bestRank = Infinity;
    let bestDepth = -Infinity;
    for (const unit of this.units) {
      const figure = this.figures.get(unit.id);
      if (!figure) continue;
      const rank = figure.rankAt(point, slack);
      const depth = figure.depth;
      const better = rank < bestRank || (rank === bestRank && rank < Infinity && depth >= bestDepth);
      if (!better || !filter(unit)) continue;
      best = unit;
      bestRank = rank;
      bestDepth = depth;
    }
    return best;
  }

  clear(): void {
    for (const id of this.figures.keys()) this.leave(id);
    for (const id of this.fading.keys()) this.endFade(id);
    this.units = [];
    this.stale = false;
  }

  private enter(unit: ViewUnit): Figure {
    const { sheet, color, barWidth, label, labelStyle, showLevel = false } = this.look(unit) ?? {};
    if (sheet && !this.painter.canShow(sheet)) {
      throw new TypeError(
        `The look of unit ${unit.id} (${unit.type}) has a sheet that loadSpriteSheet did not make`,
      );
    }
    const style = { color: color ?? teamColor(unit.team), width: barWidth, label, labelStyle, showLevel };
    const { sprite } = unit.definition;
    const request = sprite && !sheet ? this.sheets.request(sprite) : undefined;
    const figure = new Figure(
      unit,
      this.painter.canShow(sheet) ? sheet : request?.sheet,
      style,
      this.painter,
    );
    this.leave(unit.id);
    this.figures.set(unit.id, figure);
    if (request && !request.sheet) dressWhenLoaded(figure, request);
    return figure;
  }

  private endFade(id: number): void {
    this.fading.get(id)?.destroy();
    this.fading.delete(id);
  }

  private leave(id: number): void {
    this.figures.get(id)?.destroy();
    this.figures.delete(id);
  }
}

/** A figure is hidden while its sheet loads, and stays a stand-in if that fails. */
function dressWhenLoaded(figure: Figure, request: SheetRequest): void {
  figure.waiting = true;
  void request.settled.then(() => {
    if (request.sheet) figure.wear(request.sheet);
    figure.waiting = false;
  });
}

function teamColor(team: number): number {
  return TEAM_COLORS[Math.abs(Math.trunc(team)) % TEAM_COLORS.length];
}
