import { Container, Sprite, Text, type TextStyleOptions } from 'pixi.js';
import type { ViewUnit } from '../../sync/index.js';
import type { PixelGrid } from '../pixel-grid.js';
import { GlyphLine } from './glyph-line.js';
import type { Glyphs } from './glyphs.js';
import { SIGNS, stacksOf } from './signs.js';

const INK = 0x16121c;
const LOSS_HOLD_SECONDS = 0.25;
/** The share of the bar that the pale trace of lost health gives up each second. */
const LOSS_DRAIN = 1.2;
const DEATH_FADE_SECONDS = 0.5;
/** Between the head and the bar, in dots. */
const GAP = 5;
const LEVEL_WIDTH = 15;
const SIGN_PITCH = 20;

export interface BarStyle {
  color: number;
  /** In dots. Undefined fits the body. */
  width: number | undefined;
  label: string | undefined;
  labelStyle: TextStyleOptions | undefined;
  showLevel: boolean;
}

/** All that hangs over a unit's head. It is laid out in dots, upward from its origin. */
export class UnitBar extends Container {
  /** The values that the strips show. */
  health = 0;
  shield = 0;
  mana = 0;
  /** How far up the strips and the label reach. Numbers start there, so that they hide neither the body nor its health. */
  clearance = 0;

  private readonly style: BarStyle;
  private readonly glyphs: Glyphs;
  private readonly back: Sprite;
  private readonly lossStrip: Sprite;
  private readonly healthStrip: Sprite;
  private readonly shieldStrip: Sprite;
  private readonly manaStrip: Sprite;
  private readonly level: GlyphLine | undefined;
  private readonly caption: Text | undefined;
  private readonly signs: (Sprite | undefined)[] = [];
  private stacks: GlyphLine | undefined;
  private shownLevel = 0;
  private recentHealth = 0;
  private hold = 0;
  private secondsDead = Infinity;

  constructor(id: number, style: BarStyle, glyphs: Glyphs) {
    super({ label: `bar ${id}` });
    this.style = style;
    this.glyphs = glyphs;
    const strip = (label: string, tint: number): Sprite =>
      this.addChild(new Sprite({ texture: glyphs.pixel, label, tint }));
    this.back = strip('back', INK);
    this.lossStrip = strip('loss', 0xffe2a8);
    this.healthStrip = strip('health', style.color);
    this.shieldStrip = strip('shield', 0xf2f6ff);
    this.manaStrip = strip('mana', 0x8f7dff);
    if (style.showLevel) this.level = this.addChild(new GlyphLine(glyphs));
    if (style.label) this.caption = this.addChild(makeCaption(style.label, style.labelStyle));
  }

  /** `signs` has a bit for each entry of `SIGNS`. `seconds` is Infinity to skip all easing. */
  show(unit: ViewUnit, signs: number, bodyWidth: number, seconds: number, grid: PixelGrid): void {
    this.follow(unit, seconds);
    this.alpha = Math.max(0, 1 - this.secondsDead / DEATH_FADE_SECONDS);
    const width = this.style.width ?? Math.min(96, Math.max(28, Math.round((bodyWidth * 1.4) / grid.dot)));
    this.visible = this.alpha > 0 && width > 0;
    if (!this.visible) return;

    this.scale.set(grid.dot);
    let top = this.layOutStrips(unit, width, grid.perDot);
    if (this.caption) {
      if (this.caption.resolution !== grid.perDot) this.caption.resolution = grid.perDot;
      top -= Math.ceil(this.caption.height) - 1;
      this.caption.position.set(-Math.round(this.caption.width / 2), top);
    }
    this.clearance = -top;
    this.layOutSigns(signs, stacksOf(unit), top - 1);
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
    place(this.back, left - badge - 1, top - 1, width + badge + 2, height + 2);
    place(this.lossStrip, left, top, stripLength(this.recentHealth / whole, width, perDot), healthHeight);
    place(this.healthStrip, left, top, health, healthHeight);
    place(this.shieldStrip, left + health, top, shield, healthHeight);
    const mana = hasMana ? stripLength(this.mana / unit.stats.mana, width, perDot) : 0;
    place(this.manaStrip, left, top + healthHeight + 1, mana, 2);

    if (this.level) {
      if (unit.level !== this.shownLevel) this.level.write(String(unit.level));
      this.shownLevel = unit.level;
      this.level.position.set(left - 8, -GAP);
    }
    return top - 1;
  }

  private layOutSigns(signs: number, stacks: number, bottom: number): void {
    let count = stacks > 0 ? 1 : 0;
    for (let index = 0; index < SIGNS.length; index++) count += (signs >> index) & 1;
    let x = (-count * SIGN_PITCH) / 2 + 1;
    for (let index = 0; index < SIGNS.length; index++) {
      const on = ((signs >> index) & 1) === 1;
      const sprite = this.signs[index] ?? (on ? this.addSign(index) : undefined);
      if (!sprite) continue;
      sprite.visible = on;
      if (!on) continue;
      sprite.position.set(x, bottom - sprite.height);
      x += SIGN_PITCH;
    }
    if (this.stacks) this.stacks.visible = stacks > 0;
    if (stacks === 0) return;
    this.stacks ??= this.addChild(Object.assign(new GlyphLine(this.glyphs), { tint: 0xc4f55c }));
    if (this.stacks.label !== `×${stacks}`) this.stacks.write(`×${stacks}`);
    this.stacks.scale.set(2);
    this.stacks.position.set(x + this.stacks.pivot.x * 2 - (count === 1 ? 4 : 0), bottom);
  }

  private addSign(index: number): Sprite {
    const { type, color } = SIGNS[index];
    const sprite = new Sprite({
      texture: this.glyphs.get(type),
      label: `sign ${type}`,
      tint: color,
      scale: 2,
    });
    return (this.signs[index] = this.addChild(sprite));
  }
}

/** In dots, on whole device pixels. Anything above nothing shows, and so does anything short of full. */
function stripLength(share: number, width: number, perDot: number): number {
  if (!(share > 0)) return 0;
  if (share >= 1) return width;
  return Math.max(1, Math.floor(share * width * perDot)) / perDot;
}

function place(strip: Sprite, x: number, y: number, width: number, height: number): void {
  strip.position.set(x, y);
  strip.scale.set(width, height);
}

function makeCaption(text: string, style: TextStyleOptions | undefined): Text {
  return new Text({
    label: 'label',
    text,
    style: {
      fontFamily: ['system-ui', 'sans-serif'],
      fontSize: 12,
      fontWeight: '600',
      fill: 0xffffff,
      stroke: { color: INK, width: 3, join: 'round' },
      ...style,
    },
  });
}
