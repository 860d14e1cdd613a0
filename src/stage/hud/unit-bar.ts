import type { ViewUnit } from '../../sync/index.js';
import type { Label, Painter, Part } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { GlyphLine } from './glyph-line.js';
import { glyph, GLYPH_HEIGHT } from './glyphs.js';
import { SIGNS, stacksOf } from './signs.js';

export const INK = 0x16121c;
const LOSS_HOLD_SECONDS = 0.25;
/** The share of the bar that the pale trace of lost health gives up each second. */
const LOSS_DRAIN = 1.2;
const DEATH_FADE_SECONDS = 0.5;
/** Between the head and the bar, in dots. */
const GAP = 5;
const LEVEL_WIDTH = 15;
const SIGN_SCALE = 2;
const SIGN_PITCH = 20;

export interface BarStyle {
  color: number;
  /** In dots. Undefined fits the body. */
  width: number | undefined;
  label: string | undefined;
  labelStyle: object | undefined;
  showLevel: boolean;
}

/** All that hangs over a unit's head. It is laid out in dots, upward from its origin. */
export class UnitBar {
  readonly part: Part;
  hidden = false;
  /** The values that the strips show. */
  health = 0;
  shield = 0;
  mana = 0;
  /** How far up the strips, the label and the signs reach. Numbers start there, so that they hide neither the body nor its health. */
  clearance = 0;

  private readonly style: BarStyle;
  private readonly painter: Painter;
  private readonly back: Part;
  private readonly lossStrip: Part;
  private readonly healthStrip: Part;
  private readonly shieldStrip: Part;
  private readonly manaStrip: Part;
  private readonly level: GlyphLine | undefined;
  private readonly caption: Label | undefined;
  private readonly signs: (Part | undefined)[] = [];
  private stacks: GlyphLine | undefined;
  private shownLevel = 0;
  private recentHealth = 0;
  private hold = 0;
  private secondsDead = Infinity;

  constructor(id: number, style: BarStyle, painter: Painter) {
    this.style = style;
    this.painter = painter;
    this.part = painter.addGroup(`bar ${id}`, painter.groups.bars);
    this.back = this.addGlyph('back', 'pixel', INK);
    this.lossStrip = this.addGlyph('loss', 'pixel', 0xffe2a8);
    this.healthStrip = this.addGlyph('health', 'pixel', style.color);
    this.shieldStrip = this.addGlyph('shield', 'pixel', 0xf2f6ff);
    this.manaStrip = this.addGlyph('mana', 'pixel', 0x8f7dff);
    if (style.showLevel) this.level = new GlyphLine(painter, this.part);
    if (style.label) this.caption = painter.addLabel(style.label, style.labelStyle, this.part);
  }

  /** `signs` has a bit for each entry of `SIGNS`. `seconds` is Infinity to skip all easing. */
  show(unit: ViewUnit, signs: number, bodyWidth: number, seconds: number, grid: PixelGrid): void {
    this.follow(unit, seconds);
    const { part, painter, caption } = this;
    part.alpha = Math.max(0, 1 - this.secondsDead / DEATH_FADE_SECONDS);
    const width = this.style.width ?? Math.min(96, Math.max(28, Math.round((bodyWidth * 1.4) / grid.dot)));
    part.visible = part.alpha > 0 && width > 0 && !this.hidden;
    if (part.alpha === 0 || width === 0) return;

    painter.setScale(part, grid.dot, grid.dot);
    let top = this.layOutStrips(unit, width, grid.perDot);
    if (caption) {
      painter.setResolution(caption, grid.perDot);
      top -= Math.ceil(caption.height) - 1;
      caption.x = -Math.round(caption.width / 2);
      caption.y = top;
    }
    const stacks = stacksOf(unit);
    this.clearance = -top + (signs + stacks > 0 ? 1 + SIGN_SCALE * GLYPH_HEIGHT : 0);
    this.layOutSigns(signs, stacks, top - 1);
  }

  private follow(unit: ViewUnit, seconds: number): void {
    this.hold = unit.health < this.health && seconds < Infinity ? LOSS_HOLD_SECONDS : this.hold - seconds;
    if (this.hold <= 0) this.recentHealth -= LOSS_DRAIN * unit.stats.health * seconds;
    this.recentHealth = Math.max(this.recentHealth, unit.health);
    this.secondsDead = unit.alive ? 0 : this.secondsDead + seconds;
    this.health = unit.health;
    this.shield = unit.shield;
    this.mana = unit.mana;
  }

  /** Returns the top edge. */
  private layOutStrips(unit: ViewUnit, width: number, perDot: number): number {
    const hasMana = unit.stats.mana > 0;
    const healthHeight = this.level ? (hasMana ? 6 : 9) : width > 40 ? 5 : 3;
    const height = healthHeight + (hasMana ? 3 : 0);
    const badge = this.level ? LEVEL_WIDTH : 0;
    const left = -Math.floor((width - badge) / 2);
    const top = -GAP - height;

    // A shield that does not fit squeezes the health, so that both always show.
    const whole = Math.max(unit.stats.health, this.health + this.shield);
    const health = stripLength(this.health / whole, width, perDot);
    const shield = Math.min(stripLength(this.shield / whole, width, perDot), width - health);
    this.place(this.back, left - badge - 1, top - 1, width + badge + 2, height + 2);
    this.place(
      this.lossStrip,
      left,
      top,
      stripLength(this.recentHealth / whole, width, perDot),
      healthHeight,
    );
    this.place(this.healthStrip, left, top, health, healthHeight);
    this.place(this.shieldStrip, left + health, top, shield, healthHeight);
    const mana = hasMana ? stripLength(this.mana / unit.stats.mana, width, perDot) : 0;
    this.place(this.manaStrip, left, top + healthHeight + 1, mana, 2);

    if (this.level) {
      if (unit.level !== this.shownLevel) this.level.write(String(unit.level));
      this.shownLevel = unit.level;
      this.level.part.x = left - 8;
      this.level.part.y = -GAP;
    }
    return top - 1;
  }

  private layOutSigns(signs: number, stacks: number, bottom: number): void {
    if (signs + stacks === 0 && this.signs.length === 0 && !this.stacks) return;
    let count = stacks > 0 ? 1 : 0;
    for (let index = 0; index < SIGNS.length; index++) count += (signs >> index) & 1;
    let x = (-count * SIGN_PITCH) / 2 + 1;
    for (let index = 0; index < SIGNS.length; index++) {
      const on = ((signs >> index) & 1) === 1;
      const sign = this.signs[index] ?? (on ? this.addSign(index) : undefined);
      if (!sign) continue;
      sign.visible = on;
      if (!on) continue;
      sign.x = x;
      sign.y = bottom - SIGN_SCALE * GLYPH_HEIGHT;
      x += SIGN_PITCH;
    }
    if (this.stacks) this.stacks.part.visible = stacks > 0;
    if (stacks === 0) return;
    const line = (this.stacks ??= new GlyphLine(this.painter, this.part));
    line.write(`×${stacks}`, 0xc4f55c);
    this.painter.setScale(line.part, SIGN_SCALE, SIGN_SCALE);
    line.part.x = count === 1 ? 0 : x + line.halfWidth * SIGN_SCALE;
    line.part.y = bottom;
  }

  private addSign(index: number): Part {
    const { type, color } = SIGNS[index];
    const sign = this.addGlyph(`sign ${type}`, type, color);
    this.painter.setScale(sign, SIGN_SCALE, SIGN_SCALE);
    return (this.signs[index] = sign);
  }

  private addGlyph(name: string, shown: string, color: number): Part {
    const picture = this.painter.addPicture(name, this.part);
    this.painter.showGlyph(picture, glyph(shown));
    this.painter.setTint(picture, color);
    return picture;
  }

  private place(strip: Part, x: number, y: number, width: number, height: number): void {
    strip.x = x;
    strip.y = y;
    this.painter.setScale(strip, width, height);
  }
}

/** In dots, on whole device pixels. Anything above nothing shows, and so does anything short of full. */
function stripLength(share: number, width: number, perDot: number): number {
  if (!(share > 0)) return 0;
  if (share >= 1) return width;
  return Math.max(1, Math.floor(share * width * perDot)) / perDot;
}
