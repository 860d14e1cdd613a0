import type { CreatureId, TowerTier } from '../rules/chart.js';
import { CasterMinionDefinition } from './caster-minion.js';
import { DragonDefinition } from './dragon.js';
import { GrompDefinition } from './gromp.js';
import { MeleeMinionDefinition } from './melee-minion.js';
import { NexusDefinition } from './nexus.js';
import * as roster from './roster.js';
import { SpiderDefinition } from './spider.js';
import { OuterTowerDefinition } from './tower-1.js';
import { InnerTowerDefinition } from './tower-2.js';
import { NexusTowerDefinition } from './tower-3.js';
import type { Champion, ChampionDefinition, CreatureDefinition, SiegeUnit } from './types.js';
import { WardDefinition, withWard } from './ward.js';

export { dataOf, hasEffect, healthFraction, isStructure, kindOf } from './status.js';
export type { Champion, ChampionDefinition, SiegeUnit, UnitData, UnitKind } from './types.js';
export { PLANT_WARD } from './ward.js';

/** Easiest first. Ties go by id, since bundlers list a module's exports in different orders. */
export const ROSTER: readonly Champion[] = Object.values(roster)
  .map(withWard)
  .sort(
    ({ definition: a }, { definition: b }) => a.data.difficulty - b.data.difficulty || (a.id < b.id ? -1 : 1),
  );

export const CHAMPIONS: readonly ChampionDefinition[] = ROSTER.map((champion) => champion.definition);

export const DEFAULT_MINION_STATS: Record<'melee' | 'caster', SiegeUnit> = {
  melee: MeleeMinionDefinition,
  caster: CasterMinionDefinition,
};

export const DEFAULT_TOWER_STATS: Record<TowerTier, SiegeUnit> = {
  1: OuterTowerDefinition,
  2: InnerTowerDefinition,
  3: NexusTowerDefinition,
};

export const DEFAULT_NEXUS_STATS: SiegeUnit = NexusDefinition;

export const CREATURE_STATS: Record<CreatureId, CreatureDefinition> = {
  gromp: GrompDefinition,
  spider: SpiderDefinition,
  dragon: DragonDefinition,
};

export const UNITS: readonly SiegeUnit[] = [
  ...CHAMPIONS,
  ...Object.values(DEFAULT_MINION_STATS),
  ...Object.values(DEFAULT_TOWER_STATS),
  DEFAULT_NEXUS_STATS,
  ...Object.values(CREATURE_STATS),
  WardDefinition,
];
