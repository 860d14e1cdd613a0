export interface Creature {
  /** Also the name of its sheet. */
  id: string;
  name: string;
  size: 'small' | 'medium' | 'large';
  projectile: string;
  /** Played as it releases. */
  sound: string;
  cost: number;
  health: number;
  damage: number;
  /** In hexes. */
  range: number;
  /** Seconds from one attack to the next. */
  period: number;
  /** Hexes a second. Default: the catalog's. */
  velocity?: number;
  /** Damage over the next three seconds. */
  poison?: number;
  /** Seconds. */
  chill?: number;
  stun?: number;
  /** Parts of the damage: dealt to the target's neighbours, and healed. */
  splash?: number;
  drain?: number;
  /** How many more enemies its shot goes on to. */
  leaps?: number;
  giantSlayer?: boolean;
  about: string;
}

export const CREATURES: readonly Creature[] = [
  {
    id: 'goblin',
    name: 'Goblin',
    size: 'small',
    projectile: 'poison_dart',
    sound: 'dagger_swing',
    cost: 1,
    health: 70,
    damage: 7,
    range: 3,
    period: 1.1,
    poison: 12,
    about: 'Poisons: 12 more damage over 3 s.',
  },
  {
    id: 'frost_sprite',
    name: 'Frost sprite',
    size: 'small',
    projectile: 'ice_shard',
    sound: 'magic_cast',
    cost: 1,
    health: 55,
    damage: 9,
    range: 3,
    period: 1.1,
    chill: 1.5,
    about: 'Chills: its target is slower for 1.5 s.',
  },
  {
    id: 'apprentice',
    name: 'Apprentice',
    size: 'small',
    projectile: 'magic_missile',
    sound: 'magic_cast',
    cost: 1,
    health: 50,
    damage: 12,
    range: 4,
    period: 1.2,
    about: 'Cheap, and stings from behind a wall.',
  },
  {
    id: 'archer',
    name: 'Archer',
    size: 'medium',
    projectile: 'arrow',
    sound: 'bow_release',
    cost: 2,
    health: 100,
    damage: 18,
    range: 5,
    period: 0.9,
    velocity: 5,
    about: 'Quick shots from far away.',
  },
  {
    id: 'skirmisher',
    name: 'Skirmisher',
    size: 'medium',
    projectile: 'javelin',
    sound: 'sword_swing',
    cost: 2,
    health: 190,
    damage: 21,
    range: 2,
    period: 1.1,
    about: 'Sturdy. Runs ahead and holds the line.',
  },
  {
    id: 'arbalist',
    name: 'Arbalist',
    size: 'medium',
    projectile: 'crossbow_bolt',
    sound: 'bow_release',
    cost: 3,
    health: 100,
    damage: 35,
    range: 6,
    period: 1.7,
    giantSlayer: true,
    about: 'Outranges all. Double damage to large creatures.',
  },
  {
    id: 'pyromancer',
    name: 'Pyromancer',
    size: 'medium',
    projectile: 'fireball',
    sound: 'fireball_cast',
    cost: 3,
    health: 115,
    damage: 38,
    range: 4,
    period: 1.6,
    splash: 0.6,
    about: 'Burns the hexes round its target too.',
  },
  {
    id: 'stormcaller',
    name: 'Stormcaller',
    size: 'medium',
    projectile: 'lightning_bolt',
    sound: 'magic_cast',
    cost: 3,
    health: 110,
    damage: 26,
    range: 4,
    period: 1.4,
    leaps: 2,
    about: 'Lightning leaps to two more enemies.',
  },
  {
    id: 'necromancer',
    name: 'Necromancer',
    size: 'medium',
    projectile: 'dark_orb',
    sound: 'magic_cast',
    cost: 3,
    health: 140,
    damage: 34,
    range: 4,
    period: 1.3,
    drain: 0.6,
    about: 'Heals by most of the damage it deals.',
  },
  {
    id: 'ice_golem',
    name: 'Ice golem',
    size: 'large',
    projectile: 'ice_bolt',
    sound: 'heavy_swing',
    cost: 4,
    health: 500,
    damage: 24,
    range: 2,
    period: 1.4,
    chill: 2.5,
    about: 'A wall of health. Chills for 2.5 s.',
  },
  {
    id: 'drake',
    name: 'Drake',
    size: 'large',
    projectile: 'fire_breath',
    sound: 'fireball_cast',
    cost: 5,
    health: 470,
    damage: 42,
    range: 2,
    period: 1.1,
    splash: 0.7,
    about: 'Closes in, and scorches whole groups.',
  },
  {
    id: 'cyclops',
    name: 'Cyclops',
    size: 'large',
    projectile: 'boulder',
    sound: 'heavy_swing',
    cost: 5,
    health: 400,
    damage: 70,
    range: 4,
    period: 2,
    stun: 0.9,
    about: 'Boulders stun, and spoil a wind-up.',
  },
  {
    id: 'demon',
    name: 'Demon',
    size: 'large',
    projectile: 'meteor',
    sound: 'fireball_cast',
    cost: 6,
    health: 360,
    damage: 78,
    range: 5,
    period: 2.1,
    splash: 0.6,
    about: 'Meteors wreck a packed army.',
  },
];

export function creatureById(id: string): Creature {
  const creature = CREATURES.find((each) => each.id === id);
  if (!creature) throw new RangeError(`no creature has the id "${id}"`);
  return creature;
}
