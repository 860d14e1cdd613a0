import type { Bounds, EntityCollision, Vector } from '../../collision/index.js';
import type { SpriteDefinition } from '../../combat/index.js';
import { isBlankFrame } from '../image/pixels.js';
import { silhouetteOf } from '../image/silhouette.js';
import { shapeRole } from '../shape-names.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { clipFacings } from '../sprite.js';
import { centreOf, ClipArt, keyNear, shapesFor, tidy } from './art.js';
import { fitBody } from './body.js';
import { type Draft, put } from './draft.js';
import { isFaced } from './mapping.js';
import { strikesLeft } from './reach.js';

/** More frames than this tell nothing new about the body. */
const MOST_SAMPLES = 16;

/** Settles the sprite's facing and anchor, and then the masks, which are measured from them. */
export function fitMasks(draft: Draft, facing: SpriteDefinition['facing'], keepAnchor: boolean): void {
  const { sheet, unit, sprite, ledger, notes } = draft;
  const { clipId, frames } = restingFrames(draft);
  const [rest] = frames;
  const { width, height } = sheet.frames[rest];
  const shown = [...draft.clipIds.values()]
    .flatMap((id) => clipFacings(sprite, sheet, id))
    .flatMap((clip) => clip.frames.map((frame) => sheet.frames[frame]));

  // Until the anchor is known, frames are lined up by their own pivots, or else by their bottom centres.
  const usesPivots = shown.every(({ pivot }) => pivot) && shown.some(hasOwnPivot);
  const lined: SpriteDefinition = {
    ...sprite,
    facing: 'right',
    anchor: usesPivots ? undefined : { x: 0, y: 0 },
    frameSize: { width, height },
  };
  const drawn = keyNear(shapesFor(sheet, 'collision'), rest)?.bounds;
  const body = drawn ?? fitBody(frames.map((frame) => silhouetteOf(sheet, lined, frame, false)));

  const guess = looksLeft(draft, lined, rest, body) ? 'left' : undefined;
  if (guess && !facing && !ledger.isHandSet('facing', sprite.facing)) {
    notes.push(
      'the attack reaches to the left, so the art is taken to face left. This is a guess: --facing sets it',
    );
  }
  const settledFacing = ledger.settle('facing', sprite.facing, guess);
  put(sprite, 'facing', facing ?? settledFacing);

  if (!keepAnchor) {
    const feet = { x: Math.floor(centreOf(body).x), y: body.y + body.height };
    const anchor = usesPivots ? undefined : (slicePivot(sheet, rest) ?? feet);
    const sizesDiffer = shown.some((frame) => frame.width !== width || frame.height !== height);
    put(sprite, 'anchor', ledger.settle('anchor', sprite.anchor, anchor));
    put(
      sprite,
      'frameSize',
      ledger.settle('frameSize', sprite.frameSize, anchor && sizesDiffer ? { width, height } : undefined),
    );
  }

  const art = ClipArt.of(sheet, sprite, clipId) as ClipArt;
  const fitted = drawn ? art.rectangle(rest, body) : roundedMask(body, art.point(rest, centreOf(body)));
  unit.collision = ledger.settle('collision', unit.collision, fitted) ?? fitted;
  const hurtbox = keyNear(shapesFor(sheet, 'hurtbox'), rest)?.bounds;
  put(unit, 'hurtShape', ledger.settle('hurtShape', unit.hurtShape, hurtbox && art.rectangle(rest, hurtbox)));
}

/** The idle frames that show anything, or failing those another clip's. */
function restingFrames({ sheet, sprite, clipIds }: Draft): { clipId: string; frames: number[] } {
  for (const clipId of [clipIds.get('idle') ?? [], ...clipIds.values()].flat()) {
    const distinct = [...new Set(ClipArt.of(sheet, sprite, clipId)?.frames)];
    const every = Math.ceil(distinct.length / MOST_SAMPLES);
    const frames = distinct.filter((frame, step) => step % every === 0 && !isBlankFrame(sheet, frame));
    if (frames.length > 0) return { clipId, frames };
  }
  throw new SheetError(
    sheet.path,
    "none of the unit's clips shows anything in this sheet. Map them with --clip",
  );
}

/** Packers write a pivot at the centre or the corner when the artist has set none. */
function hasOwnPivot({ pivot, width, height }: SheetFrame): boolean {
  if (!pivot) return false;
  return !(pivot.x === 0 && pivot.y === 0) && !(pivot.x === width / 2 && pivot.y === height / 2);
}

function slicePivot(sheet: Sheet, frame: number): Vector | undefined {
  const named = keyNear(shapesFor(sheet, 'pivot'), frame);
  if (named) return named.pivot ?? centreOf(named.bounds);
  const others = sheet.slices.filter(
    ({ name }) => shapeRole(name) !== 'muzzle' && shapeRole(name) !== 'hitbox',
  );
  return others.map((slice) => keyNear([slice], frame)?.pivot).find(Boolean);
}

function looksLeft({ sheet, clipIds }: Draft, lined: SpriteDefinition, rest: number, body: Bounds): boolean {
  const id = clipIds.get('attack') ?? '';
  const attack = ClipArt.of(sheet, lined, id);
  if (!attack || isFaced(lined.clips?.[id] ?? id)) return false;
  return strikesLeft(
    attack.figure(rest),
    [...new Set(attack.frames)].map((frame) => attack.figure(frame)),
    body.width,
  );
}

/** Round masks slide past each other in a crowd. Only a body that lies flat needs a rectangle. */
function roundedMask({ width, height }: Bounds, offset: Vector): EntityCollision {
  if (height > width * 1.1) return { type: 'capsule', radius: width / 2, height, offset };
  if (width > height * 1.3) return { type: 'rectangle', width, height, offset };
  return { type: 'circle', radius: tidy((width + height) / 4), offset };
}
