import { type Creature, CREATURES, creatureById } from './creatures.js';
import { type Hex, hexAt, HEXES, homeOf, opposite } from './hex.js';

export type Team = 0 | 1;
export type Placement = { creature: Creature; team: Team; hex: Hex };

export type Land = 'meadow' | 'autumn' | 'snow' | 'dusk' | 'ash';

export interface Round {
  /** Saved progress is filed under it, so it never changes. */
  id: string;
  name: string;
  land: Land;
  hint: string;
  /** Infinity is free play, in which the player sets out both sides. */
  gold: number;
  enemies: Placement[];
}

/** Each place is two digits: hexes in from the enemy's edge, then the row. */
function army(places: Record<string, string>): Placement[] {
  return Object.entries(places).flatMap(([id, list]) =>
    list.split(' ').map(([column, row]): Placement => ({
      creature: creatureById(id),
      team: 1,
      hex: opposite(hexAt(Number(column), Number(row))),
    })),
  );
}

export const ROUNDS: readonly Round[] = [
  {
    id: 'raid',
    name: 'Goblin raid',
    land: 'meadow',
    hint: 'Pick a creature, then a blue hex.',
    gold: 8,
    enemies: army({ goblin: '31 33 35 22', apprentice: '24 13' }),
  },
  {
    id: 'watch',
    name: 'The watch',
    land: 'meadow',
    hint: 'Put something sturdy in front of your shooters.',
    gold: 11,
    enemies: army({ skirmisher: '32 34', archer: '11 13 15' }),
  },
  {
    id: 'swarm',
    name: 'The swarm',
    land: 'autumn',
    hint: 'They stand close together. Fire and lightning love that.',
    gold: 14,
    enemies: army({ goblin: '31 32 33 34 35', frost_sprite: '22 23 24', apprentice: '21 25 12 13 14 11' }),
  },
  {
    id: 'winter',
    name: 'Deep winter',
    land: 'snow',
    hint: 'Arbalists deal double damage to large creatures.',
    gold: 16,
    enemies: army({ ice_golem: '32 34', frost_sprite: '21 25', stormcaller: '12 14' }),
  },
  {
    id: 'coven',
    name: 'The coven',
    land: 'dusk',
    hint: 'Spread out, or one fireball burns three.',
    gold: 17,
    enemies: army({ necromancer: '32 34', pyromancer: '21 23 25', stormcaller: '13', apprentice: '12 14' }),
  },
  {
    id: 'giants',
    name: 'Giants',
    land: 'autumn',
    hint: 'Small, cheap creatures waste a boulder.',
    gold: 25,
    enemies: army({ cyclops: '22 24', drake: '31 35', arbalist: '03', skirmisher: '33' }),
  },
  {
    id: 'pit',
    name: 'The pit',
    land: 'ash',
    hint: 'Everything you have learnt, at once.',
    gold: 33,
    enemies: army({ demon: '12 14', ice_golem: '32 34', drake: '33', necromancer: '21 25', archer: '03' }),
  },
  {
    id: 'free',
    name: 'Free play',
    land: 'meadow',
    hint: 'Set out both sides, with no limit.',
    gold: Infinity,
    enemies: [],
  },
];

export function isFreePlay({ gold }: Round): boolean {
  return gold === Infinity;
}

export function costOf(placements: readonly Placement[]): number {
  return placements.reduce((sum, { creature }) => sum + creature.cost, 0);
}

/** Spends `gold` at random, with short ranges in front. `random` gives numbers from 0 up to 1. */
export function randomArmy(team: Team, gold: number, random: () => number = Math.random): Placement[] {
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
  const placements: Placement[] = [];
  let free = HEXES.filter((hex) => homeOf(hex) === 0);
  while (free.length > 0 && costOf(placements) < gold) {
    const creature = pick(CREATURES.filter(({ cost }) => cost <= gold - costOf(placements)));
    const suited = free.filter(({ column }) => column === Math.min(3, 6 - creature.range));
    const hex = pick(suited.length > 0 ? suited : free);
    free = free.filter((each) => each !== hex);
    placements.push({ creature, team, hex: team === 0 ? hex : opposite(hex) });
  }
  return placements;
}
