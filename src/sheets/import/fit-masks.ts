import type { Bounds, EntityCollision, Vector } from '../../collision/index.js';
import type { SpriteDefinition } from '../../combat/index.js';
import { isBlankFrame } from '../image/pixels.js';
import { silhouetteOf } from '../image/silhouette.js';
import { shapeRole } from '../shape-names.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet, SheetFrame } from '../sheet.js';
import { clipFacings, COMPASS, resolveFrames } from '../sprite.js';
import { centreOf, ClipArt, keyNear, shapesFor, tidy } from './art.js';
import { fitBody } from './body.js';
import { strikesLeft } from './blow.js';
import { type Draft, put } from './draft.js';
import { sidewaysOf } from './facings.js';

/** More frames than this tell nothing new about the body. */
const MOST_SAMPLES = 16;

/** Settles the sprite's facing and anchor, and then the masks, which are measured from them. */
export function fitMasks(draft: Draft, facing: SpriteDefinition['facing'], keepAnchor: boolean): void {
  const { sheet, unit, sprite, ledger } = draft;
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

  settleFacing(draft, facing, looksLeft(draft, lined, rest, body));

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
export function hasOwnPivot({ pivot, width, height }: SheetFrame): boolean {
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

function settleFacing(draft: Draft, given: SpriteDefinition['facing'], isLeft: boolean): void {
  const { sprite, ledger, notes } = draft;
  const isGuess = !given && !ledger.isHandSet('facing', sprite.facing);
  const settled = ledger.settle('facing', sprite.facing, isLeft ? 'left' : undefined);
  put(sprite, 'facing', given ?? settled);
  if (!Object.values(sprite.clips).some(sidewaysOf)) return;
  draft.looks = { side: sprite.facing ?? 'right', isGuess };
  if (isGuess && isLeft) {
    notes.push(
      'the attack strikes to the left, so the art is taken to look left. This is a guess: --facing sets it',
    );
  }
}

/** By the attack, as it is drawn. `body` is in the pixels of the frame `rest`. */
function looksLeft({ sheet, clipIds }: Draft, lined: SpriteDefinition, rest: number, body: Bounds): boolean {
  const source = sidewaysOf(lined.clips?.[clipIds.get('attack') ?? ''] ?? {});
  const frames = source && resolveFrames(sheet, source);
  if (!frames) return false;
  const attack = new ClipArt(sheet, lined, source, frames, COMPASS.e);
  return strikesLeft(attack.figure(rest), attack.figures(), { ...body, ...attack.point(rest, body) });
}

/** Round masks slide past each other in a crowd. Only a body that lies flat needs a rectangle. */
function roundedMask({ width, height }: Bounds, offset: Vector): EntityCollision {
  if (height > width * 1.1) return { type: 'capsule', radius: width / 2, height, offset };
  if (width > height * 1.3) return { type: 'rectangle', width, height, offset };
  return { type: 'circle', radius: tidy((width + height) / 4), offset };
}
