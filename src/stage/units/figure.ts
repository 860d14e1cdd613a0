import { readMask, RoundedBox, type Vector } from '../../collision/index.js';
import type { UnitDefinition } from '../../combat/index.js';
import type { ViewUnit } from '../../sync/index.js';
import { BLOCK, INVULNERABLE, ROOT, SHIELD, signsOf, SLOW, STUN, UNTARGETABLE } from '../hud/signs.js';
import { type BarStyle, UnitBar } from '../hud/unit-bar.js';
import type { Painter, Part } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { distanceToBox, readHurtShape } from '../shapes.js';
import type { SheetArt } from '../sheet/sheet-art.js';
import { Aura } from './aura.js';
import type { Body, Sheen } from './body.js';
import { Freeze } from './freeze.js';
import { SpriteBody } from './sprite-body.js';
import { StandInBody } from './stand-in-body.js';

const FLASH_SECONDS = 0.14;
const FLASH_STRENGTH = 0.7;
/** A tower is struck all the time, and would otherwise be a strobe. */
const LARGE_FLASH_STRENGTH = 0.35;
const UNTARGETABLE_ALPHA = 0.5;
/** Short, since a unit may strike as it comes into sight. */
const FADE_IN_SECONDS = 0.12;
const FADE_OUT_SECONDS = 0.25;
const SLOWED_TINT = 0xa8d4ff;

const box = new RoundedBox();
const sheen: Sheen = { flash: 0, outline: undefined, tint: 0xffffff };

/** What a unit's display objects show. */
export interface DrawnUnit {
  animationId: string;
  frame: number;
  /** The frame's index in its sheet. Undefined for a stand-in. */
  sheetFrame: number | undefined;
  health: number;
  shield: number;
  mana: number;
  flashing: boolean;
  /** On the device's pixel grid. */
  position: Vector;
  /** The world y of the top of its head. */
  top: number;
}

/** What is the same for every figure in a drawn frame. */
export interface Moment {
  readonly grid: PixelGrid;
  time: number;
  /** Since the last frame. Infinity after a jump, which ends all that was fading. */
  seconds: number;
}

/** One unit in the picture: a body among the scenery, and a bar in the layer above. */
export class Figure {
  readonly part: Part;
  readonly bar: UnitBar;
  readonly definition: UnitDefinition;
  readonly team: number;
  /** The number of the last drawn frame that had this unit. */
  seen = 0;
  /** True while its sheet loads. It is not shown meanwhile. */
  waiting = false;
  depth = 0;
  /** From 0 to 1, as it comes into sight or leaves it. */
  presence = 1;

  private readonly painter: Painter;
  private readonly halfWidth: number;
  private readonly color: number;
  private readonly takeOffSheet = (): void => this.wear(undefined);
  private sheet: SheetArt | undefined;
  private body: Body;
  private aura: Aura | undefined;
  private unit: ViewUnit;
  private animationId = '';
  private frame = 0;
  private flashLeft = 0;
  private hitStop = 0;
  private freeze: Freeze | undefined;
  private destroyed = false;

  /** Without a sheet, or once that is destroyed, it is a stand-in. */
  constructor(unit: ViewUnit, sheet: SheetArt | undefined, style: BarStyle, painter: Painter) {
    this.unit = unit;
    this.definition = unit.definition;
    this.team = unit.team;
    this.painter = painter;
    readHurtShape(unit, unit.position, box);
    this.halfWidth = box.halfWidth + box.radius;
    this.color = style.color;
    this.part = painter.addGroup(`unit ${unit.id}`);
    this.body = this.makeBody(sheet);
    this.bar = new UnitBar(unit.id, style, painter);
  }

  wear(sheet: SheetArt | undefined): void {
    if (this.destroyed) return;
    this.painter.remove(this.body.part);
    if (this.aura) this.painter.remove(this.aura.part);
    this.aura = undefined;
    this.body = this.makeBody(sheet);
  }

  /** Freezes it as the next `show` has it. One that is frozen or catching up is not frozen again. */
  stopFor(seconds: number): void {
    this.hitStop = Math.max(this.hitStop, seconds);
  }

  show(
    unit: ViewUnit,
    target: ViewUnit | undefined,
    moment: Moment,
    struck: boolean,
    outline: number | undefined,
  ): void {
    const { grid, seconds } = moment;
    const { part, body } = this;
    this.unit = unit;
    if (this.freeze?.advance(seconds) === false) this.freeze = undefined;
    if (this.hitStop > 0) this.freeze ??= new Freeze(unit, this.hitStop);
    this.hitStop = 0;
    const posed = this.freeze?.pose(unit) ?? unit;
    this.animationId = posed.animationId;
    this.frame = posed.frame;
    this.flashLeft = struck ? FLASH_SECONDS : Math.max(0, this.flashLeft - seconds);

    const signs = signsOf(unit);
    part.visible = !this.waiting;
    this.presence = Math.min(1, this.presence + seconds / FADE_IN_SECONDS);
    part.alpha = this.presence * (signs & UNTARGETABLE ? UNTARGETABLE_ALPHA : 1);
    part.x = grid.snap(posed.position.x);
    part.y = grid.snap(posed.position.y);
    // The living step over a corpse on their own row.
    this.depth = unit.alive ? posed.position.y : posed.position.y - this.halfWidth;
    this.painter.setDepth(part, this.depth);

    const strength = this.definition.size === 'large' ? LARGE_FLASH_STRENGTH : FLASH_STRENGTH;
    sheen.flash = (strength * this.flashLeft) / FLASH_SECONDS;
    sheen.outline = outline ?? guardOutline(signs);
    sheen.tint = signs & SLOW && this.flashLeft === 0 && outline === undefined ? SLOWED_TINT : 0xffffff;
    body.show(posed, sheen, grid, target);
    if (signs & (STUN | ROOT)) this.aura ??= this.makeAura();
    this.aura?.show(signs, moment.time, grid);

    this.bar.hidden = this.waiting;
    this.bar.part.x = part.x;
    this.bar.part.y = part.y + grid.snap(body.top);
    this.bar.show(unit, signs, this.halfWidth * 2, seconds, grid);
    this.bar.part.alpha *= this.presence;
  }

  /** In place of `show`, once it has left sight: it stays as it was last drawn. False when nothing is left of it. */
  fadeOut(seconds: number): boolean {
    const left = this.presence - seconds / FADE_OUT_SECONDS;
    if (left <= 0) return false;
    for (const part of [this.part, this.bar.part]) part.alpha *= left / this.presence;
    this.presence = left;
    return true;
  }

  /** 0 on its drawn pixels; 1 if only its hurt shape or `slack` reaches the point; Infinity for a miss. */
  rankAt(point: Readonly<Vector>, slack: number): number {
    const x = point.x - this.part.x;
    const y = point.y - this.part.y;
    if (this.body.covers(x, y, 0)) return 0;
    const near = distanceToBox(readHurtShape(this.unit, this.part, box), point.x, point.y) <= slack;
    return near || (slack > 0 && this.body.covers(x, y, slack)) ? 1 : Infinity;
  }

  read(): DrawnUnit {
    const { part, bar, body } = this;
    return {
      animationId: this.animationId,
      frame: this.frame,
      sheetFrame: body.sheetFrame,
      health: bar.health,
      shield: bar.shield,
      mana: bar.mana,
      flashing: this.flashLeft > 0,
      position: { x: part.x, y: part.y },
      top: part.y + body.top,
    };
  }

  destroy(): void {
    this.sheet?.wearers.delete(this.takeOffSheet);
    this.destroyed = true;
    this.painter.remove(this.part);
    this.painter.remove(this.bar.part);
  }

  private makeBody(sheet: SheetArt | undefined): Body {
    this.sheet?.wearers.delete(this.takeOffSheet);
    this.sheet = sheet?.destroyed ? undefined : sheet;
    if (!this.sheet) return new StandInBody(this.painter, this.part, this.definition, this.color);
    this.sheet.wearers.add(this.takeOffSheet);
    return new SpriteBody(this.painter, this.part, this.definition, this.sheet);
  }

  private makeAura(): Aura {
    readMask(this.definition.collision, box);
    const feet =
      this.body.sheetFrame === undefined ? box.y + box.halfHeight + box.radius : Math.max(4, box.y);
    return new Aura(this.painter, this.part, this.halfWidth, this.body.top, feet);
  }
}

function guardOutline(signs: number): number | undefined {
  if (signs & INVULNERABLE) return 0xffe066;
  if (signs & BLOCK) return 0xd9a8ff;
  return signs & SHIELD ? 0x9fe3ff : undefined;
}
