import { isGameplay } from '../../animation/index.js';
import {
  type Bounds,
  type EntityCollision,
  readMask,
  RoundedBox,
  type Vector,
} from '../../collision/index.js';
import { ACTION_EFFECTS, RESERVED_EFFECT_NAMES } from '../../combat/index.js';
import { baseName } from '../paths.js';
import { centreOf, type ClipArt, keyAt, keyNear, shapesFor, tidy, union } from './art.js';
import { blowOf } from './blow.js';
import { type Keyframe, markedKeyframes } from './marks.js';
import { reachOf } from './reach.js';
import { readTagName } from './tag-names.js';

export interface Proposal {
  keyframes: Keyframe[];
  /** The frame of the hit or the shot, if nothing in the sheet marks it. */
  guessed?: number;
  notes: string[];
}

export function isHit({ trigger }: Keyframe): boolean {
  return trigger.type === 'damage' || trigger.type === 'projectile';
}

/** The keyframes for a clip that is only for show, such as a walk. */
export function proposeCues(art: ClipArt, name: string): Proposal {
  const marked = markedKeyframes(art.sheet, art.source, art.frames);
  const notes = marked
    .filter(({ trigger }) => isGameplay(trigger))
    .map(
      ({ frame, trigger }) =>
        `${name}: the ${trigger.type} mark on frame ${frame} is left out, as only attacks and abilities act`,
    );
  return { keyframes: marked.filter(({ trigger }) => !isGameplay(trigger)), notes };
}

/** The keyframes for an attack or an ability: those marked, and a hit from the hitbox or the art if none is. */
export function proposeAction(art: ClipArt, rest: ClipArt, name: string, hasProjectile: boolean): Proposal {
  const proposal: Proposal = { keyframes: [], notes: [] };
  for (const keyframe of markedKeyframes(art.sheet, art.source, art.frames)) {
    const id = keyframe.trigger.type === 'effect' ? keyframe.trigger.effectId : '';
    if (ACTION_EFFECTS.includes(id) || !RESERVED_EFFECT_NAMES.includes(id)) proposal.keyframes.push(keyframe);
    else
      proposal.notes.push(
        `${name}: effect:${id} is left out. Name an effect of the unit's own, which can hold a ${id}`,
      );
  }

  const hitboxes = shapesFor(art.sheet, 'hitbox');
  const boxes = art.frames.map((frame) =>
    union(hitboxes.flatMap((slice) => keyAt(slice, frame)?.bounds ?? [])),
  );
  // A hitbox that comes and goes tells when the blow lands. One that is always there tells only where.
  const isTimed = boxes.some(Boolean) && !boxes.every(Boolean);
  // An ability is delivered at its signal, if it has no hit. An attack always needs one.
  const signals = name !== 'attack' && proposal.keyframes.some(({ trigger }) => trigger.type === 'signal');
  if (!proposal.keyframes.some(isHit) && (isTimed || !signals)) {
    const starts = [...boxes.keys()].filter((step) => boxes[step] && !boxes[step - 1]);
    if (!isTimed) proposal.guessed = blowOf(rest.figure(rest.frames[0]), art.figures(), art.forward);
    const shoots = !isTimed && (hasProjectile || looksRanged(art));
    for (const frame of proposal.guessed === undefined ? starts : [proposal.guessed]) {
      proposal.keyframes.push({ frame, trigger: shoots ? { type: 'projectile' } : { type: 'damage' } });
    }
  }

  const blows = proposal.keyframes.filter(({ trigger }) => trigger.type === 'damage');
  for (const blow of blows) {
    if (!boxes[blow.frame]) continue;
    let end = blow.frame + 1;
    while (isTimed && boxes[end] && !blows.some(({ frame }) => frame === end)) end++;
    const shape = art.rectangle(
      art.frames[blow.frame],
      union(boxes.slice(blow.frame, end) as Bounds[]) as Bounds,
    );
    const activeFrames = end - blow.frame;
    blow.trigger = activeFrames > 1 ? { type: 'damage', shape, activeFrames } : { type: 'damage', shape };
  }
  proposal.keyframes.sort((a, b) => a.frame - b.frame);
  return proposal;
}

function looksRanged({ sheet, source }: ClipArt): boolean {
  if (shapesFor(sheet, 'muzzle').length > 0) return true;
  return (
    typeof source === 'string' && readTagName(source === 'default' ? baseName(sheet.path) : source).shoots
  );
}

/** The muzzle, or else the figure's foremost point. */
export function proposeLaunchPoint(art: ClipArt, step: number, mask: EntityCollision): Vector | undefined {
  const frame = art.frames.at(step);
  if (frame === undefined) return undefined;
  const muzzle = keyNear(shapesFor(art.sheet, 'muzzle'), frame);
  if (muzzle) return art.point(frame, muzzle.pivot ?? centreOf(muzzle.bounds));

  const { x, y, halfWidth, halfHeight, radius } = readMask(mask, new RoundedBox());
  const front = x + halfWidth + radius;
  const { tip } = reachOf(art.figure(frame), art.forward);
  // A foremost point at the ground is a foot, and one far ahead is the end of a drawn beam.
  const isWeapon = tip.y < y + (halfHeight + radius) * 0.7;
  const point = isWeapon
    ? { x: Math.min(tip.x, front + 2 * (halfWidth + radius)), y: tip.y }
    : { x: front, y };
  return { x: tidy(Math.round(point.x)), y: tidy(Math.round(point.y)) };
}
