import type { Vector } from '../../collision/index.js';
import type { SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import { type ClipFacing, clipFacings, frameAnchor, pickFacing } from '../../sheets/index.js';
import type { ViewUnit } from '../../sync/index.js';
import type { Painter, Part } from '../painter.js';
import type { PixelGrid } from '../pixel-grid.js';
import { gapBetweenMasks } from '../shapes.js';
import type { SheetArt } from '../sheet/sheet-art.js';
import type { Body, Sheen } from './body.js';

const RIGHT = { x: 1, y: 0 };
const OUTLINE_STEPS = [RIGHT, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }];
const heading = { x: 1, y: 0 };

/** A unit drawn from its sprite sheet. */
export class SpriteBody implements Body {
  readonly part: Part;
  readonly top: number;
  sheetFrame: number;

  private readonly painter: Painter;
  private readonly sheet: SheetArt;
  private readonly art: SpriteDefinition;
  private readonly idleId: string;
  private readonly clips = new Map<string, readonly ClipFacing[]>();
  private readonly sprite: Part;
  private flash: Part | undefined;
  private outline: { group: Part; copies: Part[] } | undefined;
  /** -1 while it is mirrored. */
  private side = 1;
  private tint = 0xffffff;
  private anchor = { x: 0, y: 0 };
  private lunge: Vector | undefined;

  constructor(painter: Painter, parent: Part, definition: UnitDefinition, sheet: SheetArt) {
    this.painter = painter;
    this.part = painter.addGroup('body', parent);
    this.sprite = painter.addPicture('sprite', this.part);
    this.sheet = sheet;
    this.art = definition.sprite ?? { sheet: sheet.data.path };
    this.idleId = definition.animations?.idle?.id ?? 'idle';
    this.sheetFrame = pickFacing(this.facingsOf(this.idleId), RIGHT).frames[0];
    this.setFrame(this.sheetFrame);
    this.top = Math.min(0, sheet.solidTop(this.sheetFrame) - this.anchor.y);
  }

  show(unit: ViewUnit, { flash, outline, tint }: Sheen, grid: PixelGrid, target: ViewUnit | undefined): void {
    // Facing straight up or down, a unit keeps the side that the view says it had.
    heading.x = (unit.mirrored ? -1 : 1) * Math.max(Math.abs(unit.facing.x), 1e-3);
    heading.y = unit.facing.y;
    const { frames, mirrored } = pickFacing(this.facingsOf(unit.animationId), heading);
    const index = frames[Math.min(unit.frame, frames.length - 1)];
    if (index !== this.sheetFrame) this.setFrame(index);
    const { part, painter } = this;
    this.side = mirrored ? -1 : 1;
    painter.setScale(part, this.side, 1);
    const { x, y } =
      this.lunge && target ? this.holdBack(this.lunge, gapBetweenMasks(unit, target)) : this.anchor;
    part.x = -this.side * grid.snap(x);
    part.y = -grid.snap(y);
    if (tint !== this.tint) painter.setTint(this.sprite, (this.tint = tint));
    this.showFlash(flash);
    this.showOutline(outline, Math.max(grid.dot, Math.min(1, 2 * grid.dot)));
  }

  covers(x: number, y: number, slack: number): boolean {
    const { part, side } = this;
    return this.sheet.isSolidNear(this.sheetFrame, (x - part.x) * side, y - part.y, slack);
  }

  private setFrame(index: number): void {
    this.sheetFrame = index;
    this.painter.showFrame(this.sprite, this.sheet, index, false);
    this.anchor = frameAnchor(this.art, this.sheet.data.frames[index]);
    this.lunge = this.sheet.lungeOf(index);
  }

  /** The pixel to stand on the unit's position, so that a drawn lunge goes no farther than `room`. */
  private holdBack(feet: Vector, room: number): Vector {
    const { anchor } = this;
    const [x, y] = [feet.x - anchor.x, feet.y - anchor.y];
    const length = Math.hypot(x, y);
    if (length <= room) return anchor;
    const share = 1 - room / length;
    return { x: anchor.x + x * share, y: anchor.y + y * share };
  }

  /** A clip that the sheet lacks shows as the first frame of idle, or of the sheet. */
  private facingsOf(clipId: string): readonly ClipFacing[] {
    let facings = this.clips.get(clipId);
    if (facings) return facings;
    const { data } = this.sheet;
    facings = clipFacings(this.art, data, clipId);
    if (facings.length === 0) {
      facings =
        clipId === this.idleId
          ? clipFacings({ ...this.art, clips: { [clipId]: [0] } }, data, clipId)
          : this.facingsOf(this.idleId).map((facing) => ({ ...facing, frames: [facing.frames[0]] }));
    }
    this.clips.set(clipId, facings);
    return facings;
  }

  private showFlash(strength: number): void {
    if (strength > 0) this.flash ??= this.painter.addPicture('flash', this.part);
    if (!this.flash) return;
    this.flash.visible = strength > 0;
    this.flash.alpha = strength;
    if (strength > 0) this.showSilhouette(this.flash, 0, 0);
  }

  private showOutline(color: number | undefined, thickness: number): void {
    if (this.outline) this.outline.group.visible = color !== undefined;
    if (color === undefined) return;
    const { copies } = (this.outline ??= this.addOutline());
    for (let side = 0; side < OUTLINE_STEPS.length; side++) {
      this.painter.setTint(copies[side], color);
      this.showSilhouette(copies[side], OUTLINE_STEPS[side].x * thickness, OUTLINE_STEPS[side].y * thickness);
    }
  }

  private addOutline(): { group: Part; copies: Part[] } {
    const { painter } = this;
    const group = painter.addGroup('outline', this.part);
    painter.restack(group, 'back');
    return { group, copies: OUTLINE_STEPS.map(() => painter.addPicture('copy', group)) };
  }

  private showSilhouette(picture: Part, x: number, y: number): void {
    this.painter.showFrame(picture, this.sheet, this.sheetFrame, true);
    picture.x = x;
    picture.y = y;
  }
}
