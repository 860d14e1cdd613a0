import type { AbilityDefinition, Rule, UnitDefinition } from 'hitframe';
import type { Slot } from '../rules/protocol.js';

/** When a bot casts an ability. */
export interface CastHint {
  /**
   * - `strike`: at any enemy champion in reach.
   * - `engage`: to close in on a champion that it has chosen to fight.
   * - `ambush`: saved for several champions together, or one that cannot move or is badly hurt.
   * - `finish`: at a champion that is nearly dead.
   * - `boost`: on itself, while it attacks.
   * - `guard`: on itself, while it is being hurt.
   * - `heal`: on the most wounded ally in reach.
   */
  use: 'strike' | 'engage' | 'ambush' | 'finish' | 'boost' | 'guard' | 'heal';
  /** How near the target must stand. Default: the ability's range. */
  reach?: number;
  /** Also spent on waves and camps, when there is mana to spare. */
  farms?: boolean;
}

export interface BotHints {
  casts: Record<Slot, CastHint>;
  /** Each rank point goes to the first of these that can take it. */
  rankOrder: Slot[];
}

export interface ChampionData {
  kind: 'champion';
  title: string;
  championClass: string;
  attackType: 'melee' | 'ranged';
  resourceType: 'mana';
  /** The picker lists the easiest first. */
  difficulty: 1 | 2 | 3;
  passive: { name: string; description: string };
  bot: BotHints;
}

/** `experience` goes to each enemy champion near the unit when it dies. */
export type UnitData =
  | ChampionData
  | { kind: 'minion' | 'tower' | 'nexus'; experience: number }
  | { kind: 'ward' }
  | { kind: 'creature'; experience: number; respawnSeconds: number };

export type UnitKind = UnitData['kind'];

export interface SiegeUnit<Data extends UnitData = UnitData> extends UnitDefinition<Data> {
  name: string;
  data: Data;
}

export type CreatureDefinition = SiegeUnit<Extract<UnitData, { kind: 'creature' }>>;

type NamedAbility = AbilityDefinition & { name: string; description: string };

export interface ChampionDefinition extends SiegeUnit<ChampionData> {
  /** The roster adds `T`, the ward. */
  abilities: Record<Slot, NamedAbility> & { T?: NamedAbility };
}

export interface Champion {
  definition: ChampionDefinition;
  /** It keeps what it must remember in a named effect, where the HUD can see it too. */
  passive: Rule;
}
