import type { Compass, SpriteClip, SpriteFrames } from '../../combat/index.js';
import { compassPoints } from '../sprite.js';
import { readTagName, type TagMeaning } from './tag-names.js';

/** The way that art looks when its name says only `side`, or nothing. */
export type Side = 'e' | 'w';

export function isFaced(clip: SpriteClip): clip is Exclude<SpriteClip, SpriteFrames> {
  return typeof clip !== 'string' && !Array.isArray(clip);
}

/** `best` with the tags that differ from it only by a direction. */
export function withFacings(best: TagMeaning, tags: readonly TagMeaning[], side: Side): SpriteClip {
  const family = tags.filter((tag) => tag.family === best.family);
  // Beside `D` and `U`, `S` is the side and not the south.
  const hasDown = family.some(({ facingWord }) => /^(d|down|front)$/.test(facingWord));
  const isSide = ({ facing, facingWord }: TagMeaning): boolean =>
    !facing || facingWord === 'side' || (facingWord === 's' && hasDown);
  const facings: Partial<Record<Compass, string>> = {};
  const sideways = family.filter(isSide).sort((a, b) => Number(!a.facing) - Number(!b.facing))[0];
  for (const point of compassPoints()) {
    const tag = family.find((other) => other.facing === point && !isSide(other));
    // Beside `shootUp` and `shootDown`, a plain `shoot` is the sideways one.
    const name = tag?.name ?? (point === side ? sideways?.name : undefined);
    if (name !== undefined) facings[point] = name;
  }
  return Object.keys(facings).length > 1 || best.facingWord === 'left' ? facings : best.name;
}

/** The frames of a clip that look left or right, if their name does not say which. */
export function sidewaysOf(clip: SpriteClip): SpriteFrames | undefined {
  if (!isFaced(clip)) return clip;
  const only = clip.e && clip.w ? undefined : (clip.e ?? clip.w);
  if (typeof only !== 'string') return undefined;
  return /^(side|s|)$/.test(readTagName(only).facingWord) ? only : undefined;
}
