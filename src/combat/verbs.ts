import {
  checkedName,
  checkedPlace,
  checkedPositive,
  checkedWhole,
  deepFreeze,
  refuse,
  show,
} from '../base/index.js';
import type { Vector } from '../collision/index.js';
import { checkedDirection, refuseFaults } from './arguments.js';
import type { Context } from './context.js';
import type { UnitKind } from './definition/kind.js';
import { compilePayload, compileProjectile, compileZone, type Origin } from './definition/payload.js';
import { schemaFaults } from './definition/schema-faults.js';
import { addZoneSchema, launchSchema } from './definition/schema.js';
import { amountOf } from './definition/stats.js';
import type { LaunchOptions, SpawnOptions, SummonOptions, ZoneOptions } from './options.js';
import { Launch } from './projectiles/launch-plan.js';
import { fire } from './projectiles/launch.js';
import { positionOf } from './space/shapes.js';
import { Strike, type Unit } from './state/entities.js';
import type { Simulation } from './state/simulation.js';
import { spawnUnit } from './units/lifecycle.js';
import { placeBefore } from './units/summons.js';
import { addZone } from './zones/zones.js';

// The calls that make a unit, a shot or a zone. Each checks its options, and returns what then makes it.

/** Returns the new id, or 0 if the unit that it needs has left the world. */
type Maker = (context: Context) => number;

const POINTS = ['from', 'position', 'direction'];
const SPAWN_OPTIONS = ['team', 'position', 'level', 'ranks', 'facing', 'revivable', 'ownerId', 'lifetime'];

export function prepareSpawn(sim: Simulation, type: string, options: SpawnOptions | SummonOptions): Maker {
  const { kinds } = sim.settings;
  const kind = kinds.get(type) ?? kinds.get(checkedName(type, 'unit type', [...kinds.keys()]))!;
  for (const key in options) checkedName(key, 'spawn option', SPAWN_OPTIONS);
  const ranks = kind.actionKinds.map(() => 1);
  for (const [slot, rank] of Object.entries(options?.ranks ?? {})) {
    ranks[slotIndex(kind, slot)] = checkedWhole(rank, `ranks.${slot}`, 0);
  }
  const ownerId = checkedId(sim, options?.ownerId, 'ownerId');
  const position =
    ownerId && options.position === undefined
      ? undefined
      : checkedPlace(options?.position as Vector, 'position');
  const team = ownerId && options.team === undefined ? undefined : checkedWhole(options.team!, 'team');
  const { lifetime = Infinity } = options;
  const birth = {
    level: checkedWhole(options.level ?? 1, 'level', 1),
    ranks,
    facing: options.facing && checkedPlace(options.facing, 'facing'),
    revivable: options.revivable === true,
    ownerId,
    lifetime: lifetime === Infinity ? lifetime : checkedPositive(lifetime, 'lifetime'),
  };
  return (context) => {
    const owner = sim.units.get(ownerId);
    if (!owner && (!position || team === undefined)) return 0;
    return spawnUnit(context, kind, {
      ...birth,
      team: team ?? owner!.team,
      position: position ?? placeBefore(context, owner!, kind),
    }).id;
  };
}

export function prepareLaunch(sim: Simulation, given: LaunchOptions): Maker {
  refuseFaults('launch', sim.settings, schemaFaults(launchSchema, given, ''), (checks) => {
    checks.payload(given ?? {}, '');
    checks.projectile(
      given?.projectile,
      given?.targetId ? 'a shot at a unit hits that unit alone' : undefined,
      'projectile.',
    );
  });
  const options = frozenCopy(given);
  const { range, direction } = options;
  const sourceId = checkedId(sim, options.sourceId, 'sourceId');
  const targetId = checkedId(sim, options.targetId, 'targetId');
  if (!targetId && (!direction || range === undefined))
    throw new RangeError(
      `launch needs a targetId, or a direction and a range, but has ${show({ direction, range })}`,
    );
  const from = sourceId && !options.from ? undefined : checkedPlace(options.from!, 'from');
  const aim = checkedDirection(direction);
  const payload = deepFreeze(compilePayload(options, originOf(sim, options)));
  const kind = Object.freeze(compileProjectile(options.projectile));

  return (context) => {
    const source = sim.units.get(sourceId);
    const target = sim.units.get(targetId);
    const blow = strikeFrom(source, options);
    const start = from ?? (source && positionOf(sim, source));
    if (!blow || !start || (targetId && (!target?.alive || target.untargetable))) return 0;
    blow.payload = payload;
    blow.damage = amountOf(payload.damage, blow.stats, blow.rank);
    blow.heal = amountOf(payload.heal, blow.stats, blow.rank);
    const plan = {
      ...start,
      directionX: aim.x,
      directionY: aim.y,
      range: range ?? 0,
      target,
      type: kind.type,
    };
    return fire(context, blow, kind, Object.assign(new Launch(), plan));
  };
}

export function prepareZone(sim: Simulation, given: ZoneOptions): Maker {
  // A definition must survive JSON, but a call may ask for a zone that never ends, or that ends as it strikes.
  const isOutOfRange = given?.duration === Infinity || given?.duration === 0;
  const faults = schemaFaults(addZoneSchema, isOutOfRange ? { ...given, duration: undefined } : given, '');
  refuseFaults('addZone', sim.settings, faults, (checks) => checks.zone(given ?? {}, ''));
  const options = {
    ...frozenCopy(given),
    duration: isOutOfRange ? given.duration : frozenCopy(given.duration),
  };
  const sourceId = checkedId(sim, options.sourceId, 'sourceId');
  const carrierId = checkedId(sim, options.follow, 'follow');
  const position = carrierId ? { x: 0, y: 0 } : checkedPlace(options.position!, 'position');
  const aim = checkedDirection(options.direction);
  const kind = deepFreeze(compileZone({ ...options, follow: carrierId !== 0 }, originOf(sim, options)));

  return (context) => {
    const carrier = sim.units.get(carrierId);
    const blow = strikeFrom(sim.units.get(sourceId), options);
    return blow && (!carrierId || carrier?.alive)
      ? addZone(context, kind, blow, { position, aim, carrier })
      : 0;
  };
}

export function slotIndex({ slotted, definition }: UnitKind, slot: string): number {
  const slots = slotted.map((actionKind) => actionKind.slot);
  return slots.indexOf(checkedName(slot, `slot of ${definition.id}`, slots)) + 1;
}

/** 0, or the id of a unit that is or was in the world. */
export function checkedId({ lastUnitId }: Simulation, id: number | undefined, name: string): number {
  if (id !== undefined && checkedWhole(id, name, 0) > lastUnitId)
    refuse(name, 'the id of a unit that there has been', id);
  return id ?? 0;
}

/** Undefined if its source has left, and nothing else tells its team. */
function strikeFrom(
  source: Unit | undefined,
  { sourceId = 0, team, rank = 1 }: LaunchOptions | ZoneOptions,
): Strike | undefined {
  if (sourceId !== 0 && !source && team === undefined) return undefined;
  return Object.assign(new Strike(), {
    sourceId,
    team: team ?? source?.team ?? NaN,
    rank,
    stats: source?.stats,
  });
}

function originOf({ settings }: Simulation, { abilityId = '' }: { abilityId?: string }): Origin {
  return { abilityId, effectNamed: (name) => settings.namedEffects.get(name)! };
}

function frozenCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  // A point may be an instance whose x and y are accessors.
  const asPoint = (key: string, part: Vector): unknown =>
    POINTS.includes(key) && part ? { x: part.x, y: part.y } : part;
  return deepFreeze(JSON.parse(JSON.stringify(value, asPoint)) as Value);
}
