import type { Vector } from '../../collision/index.js';
import type { SpriteClip, SpriteFrames, UnitDefinition } from '../../combat/index.js';
import { isFaced } from '../import/facings.js';
import { fingerprint } from '../import/ledger.js';
import { baseName, withoutExtension } from '../paths.js';
import { SheetError } from '../sheet-error.js';
import type { Sheet } from '../sheet.js';
import { resolveFrames } from '../sprite.js';
import { clipsOf } from '../unit-clips.js';
import type { Pack } from './read-pack.js';
import type { PackRecord } from './record.js';
import { bareName, lettersOf, namesMotion, roleOf } from './words.js';

// What the user has set must go on meaning the same when the art around it is packed anew.

/** A copy of a unit that drew straight from `sheet`, in the names that the pack has for the same frames. */
export function renameFrames(unit: UnitDefinition, sheet: Sheet, pack: Pack): UnitDefinition {
  const copy = structuredClone(unit);
  const { sprite } = copy;
  if (!sprite) return copy;
  const own = pack.animations.filter(({ files }) => files[0] === sheet.path);
  const frameName = (frame: number): string => {
    for (const { name, origin, frames } of own) {
      const step = origin?.frames?.indexOf(frame) ?? frame;
      if (origin && step in frames) return `${name}/${step}`;
    }
    throw new SheetError(
      sheet.path,
      `the unit shows frame ${frame}, which is in no clip, so other art cannot be added. Tag that frame, or start afresh with --replace`,
    );
  };
  const rename = (source: SpriteFrames): SpriteFrames => {
    if (typeof source === 'string') return own.find(({ origin }) => origin?.clip === source)?.name ?? source;
    return resolveFrames(sheet, source)?.map(frameName) ?? source;
  };

  const clips: Record<string, SpriteClip> = { ...sprite.clips };
  for (const { name, clip } of clipsOf(copy)) {
    const before = Object.hasOwn(clips, clip.id) ? clips[clip.id] : clip.id;
    clips[clip.id] = isFaced(before)
      ? Object.fromEntries(Object.entries(before).map(([point, source]) => [point, rename(source)]))
      : rename(before);
    const key = `${name}.source`;
    if (sprite.imported && sprite.imported[key] === fingerprint(before))
      sprite.imported[key] = fingerprint(clips[clip.id]) as string;
  }
  sprite.clips = clips;
  return copy;
}

/** Moves an anchor that was set by hand along with the figure, when the cell around it has grown or shrunk. */
export function followAnchor(
  unit: UnitDefinition,
  before: PackRecord['clips'] | undefined,
  now: PackRecord['clips'],
): void {
  const { sprite } = unit;
  if (!sprite?.anchor || fingerprint(sprite.anchor) === sprite.imported?.anchor) return;
  const shown = Object.values(sprite.clips ?? {})
    .flatMap((clip) => (isFaced(clip) ? Object.values(clip) : [clip]))
    .map((source) => (typeof source === 'string' ? source : String(source[0]).replace(/\/\d+$/, '')));
  const name = shown.find((clip) => Object.hasOwn(now, clip) && (!before || Object.hasOwn(before, clip)));
  if (name === undefined) return;
  const from: Vector = before?.[name] ?? { x: 0, y: 0 };
  sprite.anchor = { x: sprite.anchor.x + now[name].x - from.x, y: sprite.anchor.y + now[name].y - from.y };
}

/** Whether a sheet is a new version of the art that a unit has, and not more of it. Each is given by its clips' names. */
export function supersedes(fresh: readonly string[], earlier: readonly string[]): boolean {
  if (fresh.length === 1 && namesMotion(fresh[0]))
    return earlier.length === 1 && lettersOf(earlier[0]) === lettersOf(fresh[0]);
  const roles = new Set(fresh.map(roleOf));
  return earlier.every((name) => !roleOf(name) || roles.has(roleOf(name)));
}

/** A sheet with no tags is named by its file. */
export function clipNames({ clips, path }: Sheet): string[] {
  const names = [...clips.keys()];
  const isNameless = names.length === 1 && !namesMotion(names[0]);
  return isNameless ? [bareName(withoutExtension(baseName(path)))] : names;
}
