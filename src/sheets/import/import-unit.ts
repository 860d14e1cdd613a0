import type { SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import type { LoadedSheet } from '../sheet.js';
import { type Draft, put } from './draft.js';
import { isFaced, type Side, sidewaysOf } from './facings.js';
import { fitMasks } from './fit-masks.js';
import { Ledger } from './ledger.js';
import type { ClipChoice } from './mapping.js';
import { placeClips } from './place-clips.js';
import { addWhatClipsNeed, settleStats } from './placeholders.js';
import { refreshClips } from './refresh-clips.js';

export interface ImportOptions {
  /** For a new unit. */
  id: string;
  /** How the unit's file will name the sheet. */
  source: Pick<SpriteDefinition, 'sheet' | 'image' | 'grid'>;
  /** The definition to refresh. It must fit the schema, and is not changed. */
  previous?: UnitDefinition;
  clips?: readonly ClipChoice[];
  character?: string;
  facing?: SpriteDefinition['facing'];
}

export interface Imported {
  /** Not yet checked: a hand-set keyframe may no longer fit. */
  unit: UnitDefinition;
  /** The sheet's clips that nothing was made of. */
  unplaced: string[];
  /** The clips whose hit frame is a guess. */
  guessed: string[];
  looks?: Draft['looks'];
  /** Guesses and omissions, in words for the user. */
  notes: string[];
}

/** Makes a unit from a sheet, or refreshes one and keeps what was set by hand. */
export function importUnit(sheet: LoadedSheet, options: ImportOptions): Imported {
  const imported = importLooking('e', sheet, options);
  const { clips = {}, facing } = imported.unit.sprite ?? {};
  // Only once the clips are placed is it known which way one named `side` looks.
  const hasSide = Object.values(clips).some((clip) => isFaced(clip) && sidewaysOf(clip));
  return facing === 'left' && hasSide ? importLooking('w', sheet, options) : imported;
}

function importLooking(side: Side, sheet: LoadedSheet, options: ImportOptions): Imported {
  const { id, source, previous } = options;
  const copy: Draft['unit'] = previous ? structuredClone(previous) : { id, baseStats: { health: 1 } };
  const ledger = new Ledger(copy.sprite?.imported);
  const sprite = { ...copy.sprite, sheet: source.sheet, clips: copy.sprite?.clips ?? {} };
  put(sprite, 'image', source.image);
  put(sprite, 'grid', source.grid);
  const draft: Draft = { sheet, unit: copy, sprite, clipIds: new Map(), ledger, guessed: [], notes: [] };

  const unplaced = placeClips(draft, options.clips ?? [], options.character, side);
  // A sprite that was written by hand has its masks measured from the anchor that it has, even the default one.
  const keepAnchor =
    !!previous?.sprite && sprite.anchor === undefined && ledger.isHandSet('collision', copy.collision);
  fitMasks(draft, options.facing, keepAnchor);
  refreshClips(draft);

  const unit = copy as UnitDefinition;
  settleStats(draft, unit, previous);
  addWhatClipsNeed(draft, unit);
  if (!unit.animations?.attack) {
    draft.notes.push(
      'there is no attack clip, so the unit hits with the default timing. --clip attack=TAG or attack=4-7 gives it one',
    );
  }
  for (const key of ledger.overruled)
    draft.notes.push(`kept your own ${key}, although the sheet now suggests another`);

  const { clips, known, imported: _, ...placement } = sprite;
  unit.sprite = { ...placement, clips, ...(known && { known }), imported: ledger.fingerprints };
  return { unit, unplaced, guessed: draft.guessed, looks: draft.looks, notes: draft.notes };
}
