import type { SpriteClip, UnitDefinition } from '../../combat/index.js';
import { clipsOf, isRole, ROLES } from '../unit-clips.js';
import type { Draft } from './draft.js';
import type { Side } from './facings.js';
import { type ClipChoice, evenFacings, mapTags, readChoices, tagsOf } from './mapping.js';
import { markerTags } from './marks.js';
import { idleStandIn } from './stand-in.js';

/** Settles `sprite.clips` and `clipIds`: the user's choices first, then earlier hand-set ones, then the tags' names. Returns the tags left over. */
export function placeClips(
  draft: Draft,
  choices: readonly ClipChoice[],
  character: string | undefined,
  side: Side,
): string[] {
  const { sheet, sprite, clipIds, ledger, notes } = draft;
  for (const { name, clip } of clipsOf(draft.unit as UnitDefinition)) clipIds.set(name, clip.id);
  const current = (name: string): SpriteClip | undefined => {
    const id = clipIds.get(name);
    if (id === undefined) return undefined;
    return Object.hasOwn(sprite.clips, id) ? sprite.clips[id] : sheet.clips.has(id) ? id : undefined;
  };

  const lowerRoles = choices.map((choice) =>
    isRole(choice.name.toLowerCase()) ? { ...choice, name: choice.name.toLowerCase() } : choice,
  );
  const chosen = readChoices(sheet, lowerRoles, current, side);
  const inUse = {
    chosen: [...chosen.values()].flatMap(tagsOf),
    earlier: [...clipIds.keys()].flatMap((name) => tagsOf(current(name) ?? [])),
  };
  const { roles, notes: mappingNotes } = mapTags(sheet, character, inUse, side);
  notes.push(...mappingNotes);

  const placed = new Map<string, SpriteClip>();
  const used = markerTags(sheet);
  const place = (name: string, proposal: SpriteClip | undefined): void => {
    const remarks: string[] = [];
    const even = proposal && evenFacings(sheet, proposal, remarks);
    const settled = ledger.settle(`${name}.source`, current(name), even);
    const choice = chosen.get(name);
    // A clip that no tag fits any longer stays, so that it is reported rather than dropped with its keyframes.
    const clip = choice
      ? evenFacings(sheet, choice, notes)
      : (settled ?? current(name) ?? (clipIds.has(name) ? even : undefined));
    if (clip === undefined) return;
    if (clip === even) notes.push(...remarks);
    for (const tag of tagsOf(choice ?? (clip === even ? proposal : undefined) ?? clip)) used.add(tag);
    placed.set(name, clip);
  };
  for (const name of new Set([...ROLES, ...clipIds.keys(), ...chosen.keys()])) {
    if (name !== 'idle') place(name, isRole(name) ? roles[name] : undefined);
  }
  const standIn = roles.idle ? undefined : idleStandIn(sheet, placed);
  place('idle', roles.idle ?? standIn);
  if (standIn && !chosen.has('idle') && !ledger.isHandSet('idle.source', current('idle'))) {
    notes.push('no tag is named for idle, so other frames stand in. --clip idle=TAG or idle=0-3 sets it');
  }

  for (const name of new Set([...ROLES, ...placed.keys()])) {
    const clip = placed.get(name);
    if (clip === undefined) continue;
    clipIds.set(name, clipIds.get(name) ?? name);
    sprite.clips[clipIds.get(name) ?? name] = clip;
  }
  return [...sheet.clips]
    .filter(([name, { tag }]) => !used.has(name) && (tag || name !== 'default'))
    .map(([name]) => name);
}
