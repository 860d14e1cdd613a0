import { defineUnit } from 'hitframe';
import type { Champion, ChampionDefinition, SiegeUnit } from './types.js';

export const WardDefinition: SiegeUnit = defineUnit({
  id: 'ward',
  name: 'Ward',
  sprite: { sheet: '../assets/ward.json', anchor: { x: 88, y: 80 } },
  collision: { type: 'circle', radius: 4 },
  hurtShape: { type: 'capsule', radius: 10, height: 40, offset: { x: 0, y: -18 } },
  mass: 1000,
  size: 'small',
  ignoresAbilities: true,
  // It never walks. With no speed it would be an obstacle, and bend the routes of those who cannot see it.
  baseStats: { health: 150, movementSpeed: 1, sightRange: 500 },
  animations: {
    idle: { id: 'idle', totalFrames: 4, baseFrameDuration: 0.2, loop: true, keyframes: [] },
    death: { id: 'death', totalFrames: 4, baseFrameDuration: 0.1, loop: false, keyframes: [] },
  },
  data: { kind: 'ward' },
});

export const PLANT_WARD = {
  id: 'ward',
  name: 'Ward',
  description: 'Plants a ward that sees for your team for a minute. In brush, it is seen only from inside.',
  targetType: 'point',
  range: 450,
  cooldown: 70,
  summon: { type: WardDefinition.id, lifetime: 60 },
} as const;

export function withWard({ definition, passive }: Champion): Champion {
  const warded: ChampionDefinition = { ...definition, abilities: { ...definition.abilities, T: PLANT_WARD } };
  return { definition: defineUnit(warded), passive };
}
