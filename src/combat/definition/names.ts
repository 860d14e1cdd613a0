import type {
  AbilityDefinition,
  BuiltInStats,
  DamageType,
  Ranked,
  Stats,
  UnitDefinition,
  ZoneDefinition,
  ZoneEffect,
} from './types.js';

// The names in a literal definition, for the compiler to check. Where a type is wide, they are any string.

type Uses<Stat extends string> = { [Name in Stat]?: Ranked } | Partial<Stats>;
type Scales<Stat extends string> = { amount: Ranked; type?: DamageType; scaling?: Uses<Stat> };
type Changes<Stat extends string> = (string | (ZoneEffect & { add?: Uses<Stat>; multiply?: Uses<Stat> }))[];
type Delivers<Stat extends string> = { damage?: Scales<Stat>; heal?: Scales<Stat>; effects?: Changes<Stat> };

/** From this, the compiler gathers every stat that a definition names. */
export interface StatUses<Stat extends string> {
  id: string;
  growthStats?: Uses<Stat>;
  effects?: Record<string, Changes<Stat>>;
  abilities?: Record<
    string,
    AbilityDefinition &
      Delivers<Stat> & {
        selfEffects?: Changes<Stat>;
        zone?: ZoneDefinition & Delivers<Stat> & { whileInside?: Changes<Stat> };
      }
  >;
}

/** Asks for each of them that is not built in under `customStats`. */
export type Declares<Stat extends string> = string extends Stat
  ? unknown
  : [Stat] extends [keyof BuiltInStats]
    ? unknown
    : { customStats: Record<Exclude<Stat, keyof BuiltInStats>, number> };

export type SlotOf<Unit extends UnitDefinition> = Unit extends unknown ? KeysOf<Unit, 'abilities'> : never;
export type CustomStatOf<Unit extends UnitDefinition> = Unit extends unknown
  ? KeysOf<Unit, 'customStats'>
  : never;

type KeysOf<Unit, Field extends string> = Field extends keyof Unit
  ? `${Exclude<keyof NonNullable<Unit[Field]>, symbol>}`
  : never;
