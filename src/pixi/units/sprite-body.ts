import { Container, Sprite } from 'pixi.js';
import type { SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import { type ClipFacing, clipFacings, frameAnchor, pickFacing } from '../../sheets/index.js';
import type { ViewUnit } from '../../sync/index.js';
import type { PixelGrid } from '../pixel-grid.js';
import type { PagedSheet } from '../sheet/sprite-sheet.js';
import type { Body } from './body.js';

const RIGHT = { x: 1, y: 0 };
const OUTLINE_STEPS = [RIGHT, { x: -1, y: 0 }, { x: 0, y: 1 }, { x: 0, y: -1 }];
const heading = { x: 1, y: 0 };

/** A unit drawn from its sprite sheet. */
export class SpriteBody implements Body {
  readonly container = new Container();
  readonly top: number;
  sheetFrame: number;

  private readonly sheet: PagedSheet;
  private readonly art: SpriteDefinition;
  private readonly idleId: string;
  private readonly clips = new Map<string, readonly ClipFacing[]>();
  private readonly sprite = this.container.addChild(new Sprite({ label: 'sprite' }));
  private flash: Sprite | undefined;
  private outline: Container<Sprite> | undefined;
  private anchor = { x: 0, y: 0 };

  constructor(definition: UnitDefinition, sheet: PagedSheet) {
    this.sheet = sheet;
    this.art = definition.sprite ?? { sheet: sheet.data.path };
    this.idleId = definition.animations?.idle?.id ?? 'idle';
    this.sheetFrame = pickFacing(this.facingsOf(this.idleId), RIGHT).frames[0];
    this.setFrame(this.sheetFrame);
    this.top = Math.min(0, sheet.solidTop(this.sheetFrame) - this.anchor.y);
  }

  show(unit: ViewUnit, flash: number, outline: number | undefined, grid: PixelGrid): void {
    // Facing straight up or down, a unit keeps the side that the view says it had.
    heading.x = (unit.mirrored ? -1 : 1) * Math.max(Math.abs(unit.facing.x), 1e-3);
    heading.y = unit.facing.y;
    const { frames, mirrored } = pickFacing(this.facingsOf(unit.animationId), heading);
    const index = frames[Math.min(unit.frame, frames.length - 1)];
    if (index !== this.sheetFrame) this.setFrame(index);
    this.container.scale.x = mirrored ? -1 : 1;
    this.container.pivot.set(grid.snap(this.anchor.x), grid.snap(this.anchor.y));
    this.showFlash(flash);
    this.showOutline(outline, Math.max(grid.dot, Math.min(1, 2 * grid.dot)));
  }

  covers(x: number, y: number, slack: number): boolean {
    const { pivot, scale } = this.container;
    return this.sheet.isSolidNear(this.sheetFrame, x * scale.x + pivot.x, y + pivot.y, slack);
  }

  private setFrame(index: number): void {
    this.sheetFrame = index;
    this.sprite.texture = this.sheet.frames[index];
    this.anchor = frameAnchor(this.art, this.sheet.data.frames[index]);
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
    if (strength > 0) this.flash ??= this.container.addChild(new Sprite({ label: 'flash' }));
    if (!this.flash) return;
    this.flash.visible = strength > 0;
    this.flash.alpha = strength;
    if (strength > 0) this.flash.texture = this.sheet.silhouette(this.sheetFrame);
  }

  private showOutline(color: number | undefined, thickness: number): void {
    if (this.outline) this.outline.visible = color !== undefined;
    if (color === undefined) return;
    this.outline ??= this.container.addChildAt(
      new Container<Sprite>({ label: 'outline', children: OUTLINE_STEPS.map(() => new Sprite()) }),
      0,
    );
    this.outline.tint = color;
    for (let side = 0; side < OUTLINE_STEPS.length; side++) {
      const copy = this.outline.children[side];
      copy.texture = this.sheet.silhouette(this.sheetFrame);
      copy.position.set(OUTLINE_STEPS[side].x * thickness, OUTLINE_STEPS[side].y * thickness);
    }
  }
}
