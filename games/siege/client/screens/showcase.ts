import { SpriteAnimator, type UnitClip, type Vector } from 'hitframe';
import type { SpriteSheet } from 'hitframe/pixi';
import { clipFacings, frameAnchor, pickFacing } from 'hitframe/sheets';
import { el } from '../../../shared/dom.js';
import type { ChampionDefinition } from '../../units/index.js';
import { paintFrame } from '../art.js';
import type { Piece } from '../scene/terrain-plan.js';

/** The canvas in art pixels, and where on it the champion stands. */
const STAGE = { width: 230, height: 124 };
const FEET = { x: 76, y: 108 };
const RIGHT = { x: 1, y: 0 };

const BACKDROP: Piece[] = [
  { tag: 'grass_0', x: 0, y: 0 },
  { tag: 'grass_1', x: 128, y: 0 },
  { tag: 'road_top_0', x: 0, y: 16 },
  { tag: 'road_top_1', x: 128, y: 16 },
  { tag: 'flowers_1', x: 128, y: 36 },
  { tag: 'pine_0', x: 6, y: 34 },
  { tag: 'oak_1', x: 206, y: 38 },
  { tag: 'bush_1', x: 176, y: 48 },
];

interface Performer {
  champion: ChampionDefinition;
  sheet: SpriteSheet;
  clips: Record<string, UnitClip>;
  animator: SpriteAnimator;
}

/** The chosen champion, large, playing their own clips. */
export class Showcase {
  readonly element = Object.assign(el('canvas', 'showcase'), STAGE);
  readonly #terrain: SpriteSheet;
  #performer: Performer | undefined;
  #paintedFrame = -1;

  constructor(terrain: SpriteSheet) {
    this.#terrain = terrain;
  }

  show(champion: ChampionDefinition, sheet: SpriteSheet | undefined): void {
    const { abilities, ...basics } = champion.animations ?? {};
    const clips: Record<string, UnitClip> = { ...basics, ...abilities };
    this.#performer = sheet && { champion, sheet, clips, animator: new SpriteAnimator(clips) };
    this.#paintedFrame = -1;
    this.#paintBackdrop();
    this.play('attack');
  }

  play(clip: string): void {
    if (this.#performer?.clips[clip]) this.#performer.animator.playAnimation(clip);
  }

  update(deltaSeconds: number): void {
    if (!this.#performer) return;
    const { champion, sheet, clips, animator } = this.#performer;
    animator.update(deltaSeconds);
    if (!animator.isPlaying) this.play('idle');
    const facings = clipFacings(
      champion.sprite!,
      sheet.data,
      clips[animator.currentAnimation ?? '']?.id ?? 'idle',
    );
    if (facings.length === 0) return;

    const frame = pickFacing(facings, RIGHT).frames[animator.currentFrame];
    if (frame === this.#paintedFrame) return;
    this.#paintedFrame = frame;
    this.#paintBackdrop();
    this.#paint(sheet, frame, frameAnchor(champion.sprite!, sheet.data.frames[frame]), FEET);
  }

  #paintBackdrop(): void {
    const terrain = this.#terrain;
    for (const piece of BACKDROP) {
      const [frame] = terrain.data.clips.get(piece.tag)!.frames;
      const { defaultAnchor, width, height } = terrain.frames[frame];
      this.#paint(terrain, frame, { x: defaultAnchor!.x * width, y: defaultAnchor!.y * height }, piece);
    }
  }

  /** Puts the frame's `anchor` pixel at `place`. */
  #paint(sheet: SpriteSheet, frame: number, anchor: Vector, place: Vector): void {
    const { offset } = sheet.data.frames[frame];
    const corner = {
      x: Math.round(place.x + offset.x - anchor.x),
      y: Math.round(place.y + offset.y - anchor.y),
    };
    paintFrame(this.element.getContext('2d')!, sheet, frame, corner);
  }
}
