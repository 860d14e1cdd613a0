import type { SpriteClip, SpriteDefinition, UnitDefinition } from '../../combat/index.js';
import type { LoadedSheet } from '../sheet.js';
import type { Ledger } from './ledger.js';

/** An import under way. Each step reads what the earlier ones settled, and edits `unit` and `sprite` in place. */
export interface Draft {
  sheet: LoadedSheet;
  /** A copy of the earlier definition, if there is one. A new one has no `collision` until it is fitted. */
  unit: Omit<UnitDefinition, 'collision'> & Partial<Pick<UnitDefinition, 'collision'>>;
  sprite: SpriteDefinition & { clips: Record<string, SpriteClip> };
  /** The clip's id for each role and ability that the unit will have. */
  clipIds: Map<string, string>;
  ledger: Ledger;
  /** The clips whose hit frame nothing in the sheet marks. */
  guessed: string[];
  /** Which way its sideways art looks, unless the tags say so themselves. */
  looks?: { side: 'left' | 'right'; isGuess: boolean };
  /** Guesses and omissions, in words for the user. */
  notes: string[];
}

/** Sets a field, or removes it. */
export function put<Owner, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  value: Owner[Key] | undefined,
): void {
  if (value === undefined) delete owner[key];
  else owner[key] = value;
}
