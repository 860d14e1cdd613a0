import type { Area, UnitDefinition } from 'hitframe';
import type { View, ViewUnit, ViewZone } from 'hitframe/sync';

// Views made by hand, for any renderer.

export function define(fields: Partial<UnitDefinition> = {}): UnitDefinition {
  return { id: 'unit', collision: { type: 'circle', radius: 4 }, baseStats: { health: 100 }, ...fields };
}

export function unit(definition: UnitDefinition, fields: Partial<ViewUnit> = {}): ViewUnit {
  const stats = { mana: 0, attackRange: 0, ...definition.baseStats } as ViewUnit['stats'];
  return {
    id: 1,
    type: definition.id,
    definition,
    team: 0,
    level: 1,
    position: { x: 0, y: 0 },
    facing: { x: 1, y: 0 },
    mirrored: (fields.facing?.x ?? 1) < 0,
    alive: true,
    health: stats.health,
    mana: stats.mana,
    shield: 0,
    stats,
    abilities: {},
    effects: [],
    animationId: 'idle',
    frame: 0,
    action: undefined,
    ...fields,
  };
}

export function damage(targetId: number, amount: number, fields = {}) {
  const rest = { sourceId: 0, absorbed: 0, health: 0, critical: false, abilityId: '', projectileId: 0 };
  return {
    type: 'DAMAGE',
    time: 0,
    targetId,
    amount,
    damageType: 'physical',
    cause: 'attack',
    ...rest,
    ...fields,
  } as const;
}

export function viewOf(units: ViewUnit[], fields: Partial<View> = {}): View {
  const empty = {
    time: 0,
    projectiles: [],
    events: [],
    cues: [],
    state: {},
    gameEvents: [],
    marks: [],
    jumped: false,
  };
  return { ...empty, units, unit: (id) => units.find((each) => each.id === id), ...fields };
}

export function zone(type: string, area: Area, fields: Partial<ViewZone> = {}): ViewZone {
  const timing = { elapsed: 1, delay: 0, duration: Infinity, warning: 1, progress: 0 };
  const place = { position: { x: 0, y: 0 }, direction: { x: 0.6, y: 0.8 }, followId: 0 };
  return { id: 1, type, area, sourceId: 0, abilityId: '', team: 0, ...timing, ...place, ...fields };
}
