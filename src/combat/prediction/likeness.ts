import type { Context } from '../context.js';
import type { UnitKind } from '../definition/kind.js';
import { acquire, homeOn } from '../projectiles/shots.js';
import { speedOf } from '../space/shapes.js';
import { Timer } from '../state/agenda.js';
import { Action, ActiveEffect, Chain, Charges, Projectile, Strike, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';
import { addBody } from '../units/lifecycle.js';
import { noteExtremes } from '../units/outliers.js';

// One unit's whole state as a tree of plain values, from which another world can go on with it bit for bit. Like
// `clone` and `hash`, it walks the fields, so a new one is covered without further work.

export type Plain =
  | undefined
  | boolean
  | number
  | string
  | readonly Plain[]
  | { readonly [key: string]: Plain };

/** Under fog: which units and shots a client has been told of. */
export interface Knowledge {
  unit(id: number): unknown;
  projectile(id: number): unknown;
}

/** A unit as its host captured it. */
export interface Likeness {
  readonly id: number;
  readonly kind: UnitKind;
  readonly state: Plain;
}

/** A class of instance by its place in `CLASSES`, or one of the tags below, and then its values. */
type Tagged = readonly [tag: number, ...values: Plain[]];
type Captured = [unit: Tagged, figures: number[], shots: Tagged[], isRouteFresh: boolean];
type Fields = Record<string, unknown>;
type Packing = Pick<UnitKind, 'actionKinds'> & { readonly knowledge: Knowledge | undefined };

const CLASSES = [Action, ActiveEffect, Chain, Charges, Strike, Projectile, Unit] as const;
const [LIST, TIMER, UNIT, ACTION_KIND, PAYLOAD, PROJECTILE_KIND] = [-1, -2, -3, -4, -5, -6];

/** What ties an entity to the rest of its own world, and is made afresh in the other. */
const LOCAL = new Map<unknown, readonly string[]>([
  [
    Unit,
    [
      'body',
      'kind',
      'pursuers',
      'incoming',
      'nearShots',
      'nearShotsTick',
      'retreat',
      'lifeTimer',
      'sighting',
      'killerId',
    ],
  ],
  [Projectile, ['index', 'nextIncoming', 'victim', 'timer']],
]);
const COLUMNS = ['velocityX', 'velocityY', 'extent', 'postX', 'postY', 'give'] as const;
const BODY = ['x', 'y', 'solid', 'inverseMass'] as const;

const fieldsByTag: string[][] = [];
/** What is frozen, such as a unit's stats, is packed once. The wire then tells at a glance that it is the same. */
const packedFrozen = new WeakMap<object, Plain>();

function fieldsOf(tag: number): readonly string[] {
  const Class = CLASSES[tag];
  return (fieldsByTag[tag] ??= Object.keys(new Class()).filter((name) => !LOCAL.get(Class)?.includes(name)));
}

/** Between ticks. It takes in the unit's shots that look into the past, since its client draws those itself. */
export function captureUnit({ sim, ground }: Context, unit: Unit, knowledge?: Knowledge): Plain {
  const packing = { actionKinds: unit.kind.actionKinds, knowledge };
  const figures: number[] = [];
  for (const name of BODY) figures.push(sim.bodies[name][unit.body]);
  for (const name of COLUMNS) figures.push(sim.columns[name][unit.body]);
  const shots: Plain[] = [];
  for (let index = 0; unit.lag > 0 && index < sim.projectileCount; index++) {
    const shot = sim.projectiles[index];
    const { sourceId, lag } = shot.strike;
    if (sourceId === unit.id && lag > 0 && (!knowledge || knowledge.projectile(shot.id)))
      shots.push(packInstance(packing, shot));
  }
  return [packInstance(packing, unit), figures, shots, unit.route?.version === ground.version];
}

function packInstance(packing: Packing, instance: object): Plain {
  const { knowledge } = packing;
  const tag = CLASSES.indexOf(instance.constructor as typeof Unit);
  const names = fieldsOf(tag);
  const packed = new Array<Plain>(1 + names.length);
  packed[0] = tag;
  let count = 0;
  // In the order of `names`. Within `for in`, V8 reads a field by its place, where it would otherwise look the name up.
  for (const name in instance) {
    if (name !== names[count]) continue;
    const value = (instance as Fields)[name];
    const told = knowledge && value ? censor(instance, name, value, knowledge) : value;
    packed[++count] = typeof told === 'object' ? pack(packing, told) : (told as Plain);
  }
  return packed;
}

function pack(packing: Packing, value: unknown): Plain {
  if (typeof value !== 'object' || value === null) return (value ?? undefined) as Plain;
  if (Array.isArray(value)) {
    const list: Plain[] = [LIST];
    for (const item of value) list.push(pack(packing, item));
    return list;
  }
  if (value instanceof Timer) return [TIMER, value.time, value.task];
  if (value instanceof Unit) return [UNIT, value.id];
  if (CLASSES.includes(value.constructor as typeof Unit)) return packInstance(packing, value);
  for (const actionKind of packing.actionKinds) {
    if (value === actionKind) return [ACTION_KIND, actionKind.index];
    if (value === actionKind.payload) return [PAYLOAD, actionKind.index];
    if (value === actionKind.projectile) return [PROJECTILE_KIND, actionKind.index];
  }
  return packedFrozen.get(value) ?? packRecord(packing, value);
}

function packRecord(packing: Packing, record: object): Plain {
  const packed = mapValues(record, (value) => pack(packing, value));
  if (Object.isFrozen(record)) packedFrozen.set(record, packed);
  return packed;
}

/** Leaves out whatever would tell of a unit that the client does not see. */
function censor(instance: object, name: string, value: unknown, knowledge: Knowledge): unknown {
  if (value instanceof Unit) return knowledge.unit(value.id) ? value : undefined;
  switch (name) {
    case 'sourceId':
    case 'ownerId':
      return knowledge.unit(value as number) ? value : 0;
    case 'from':
      return knowledge.unit((instance as ActiveEffect).sourceId) ? value : undefined;
    case 'struck':
      return knownAmong(value as number[], knowledge);
    case 'activeAreas':
      return censorAreas(value as NonNullable<Action['activeAreas']>, knowledge);
    case 'hasHit':
      return false;
    default:
      return value;
  }
}

function censorAreas(areas: NonNullable<Action['activeAreas']>, knowledge: Knowledge): unknown {
  return areas.map((active) => ({ ...active, struck: knownAmong(active.struck, knowledge) }));
}

function knownAmong(ids: readonly number[], knowledge: Knowledge): number[] {
  return ids.filter((id) => knowledge.unit(id));
}

/** Adds the units, which may refer to each other and to those that the world has. Any other is taken for lost. */
export function restoreUnits(context: Context, likenesses: readonly Likeness[]): Unit[] {
  const { sim } = context;
  const units = likenesses.map(({ id, kind }) => Object.assign(new Unit(), { id, kind }));
  const states = likenesses.map(({ state }) => state as Captured);
  for (const unit of units) sim.units.set(unit.id, unit);
  for (const [index, unit] of units.entries()) restoreUnit(context, unit, states[index]);
  for (const [index, unit] of units.entries()) {
    relink(context, unit);
    for (const shot of states[index][2]) restoreShot(sim, unit, shot);
  }
  return units;
}

function restoreUnit(
  { sim, ground }: Context,
  unit: Unit,
  [fields, figures, , isRouteFresh]: Captured,
): void {
  fill(sim, unit.kind, unit, fields);
  const body = (unit.body = addBody(sim, unit.kind.body, { x: 0, y: 0 }, unit));
  for (const [index, name] of BODY.entries()) sim.bodies[name][body] = figures[index];
  for (const [index, name] of COLUMNS.entries()) sim.columns[name][body] = figures[BODY.length + index];
  sim.columns.team[body] = unit.team;
  sim.topSpeed = Math.max(sim.topSpeed, speedOf(sim, body));
  noteExtremes(sim, unit);
  unit.route &&= { ...unit.route, version: isRouteFresh ? ground.version : -1 };
}

function restoreShot(sim: Simulation, { kind, action }: Unit, fields: Tagged): void {
  const shot = acquire(sim, action, kind.actionKinds.find(({ projectile }) => projectile)!.projectile!);
  const { target, expiresAt } = fill(sim, kind, shot, fields);
  shot.target = undefined;
  if (target) homeOn(sim, shot, target);
  shot.expiresAt = expiresAt;
}

function fill<Instance extends object>(
  sim: Simulation,
  kind: UnitKind,
  instance: Instance,
  packed: Tagged,
): Instance {
  const fields = instance as Fields;
  let index = 0;
  for (const name of fieldsOf(packed[0])) {
    const value = packed[++index];
    fields[name] = typeof value === 'object' ? unpack(sim, kind, value, fields[name]) : value;
  }
  return instance;
}

/** `blank` is what a new instance has in that place. */
function unpack(sim: Simulation, kind: UnitKind, value: Plain, blank?: unknown): unknown {
  if (typeof value !== 'object') return value;
  if (!Array.isArray(value)) return mapValues(value, (field) => unpack(sim, kind, field as Plain));
  const [tag, first, second] = value as number[];
  if (tag >= 0)
    return fill(sim, kind, blank instanceof Strike ? blank : new CLASSES[tag](), value as unknown as Tagged);
  if (tag === LIST) return value.slice(1).map((item: Plain) => unpack(sim, kind, item));
  if (tag === UNIT) return sim.units.get(first);
  if (tag === TIMER) return Object.assign(blank as Timer, { time: first, task: second });
  const actionKind = kind.actionKinds[first];
  return tag === ACTION_KIND ? actionKind : tag === PAYLOAD ? actionKind.payload : actionKind.projectile;
}

function mapValues<Value>(record: object, change: (value: unknown) => Value): Record<string, Value> {
  const changed: Fields = { ...record };
  for (const name in changed) changed[name] = change(changed[name]);
  return changed as Record<string, Value>;
}

function relink({ sim }: Context, unit: Unit): void {
  const { effects, compulsion, action, target, charges = [], chains = [] } = unit;
  target?.pursuers.push(unit);
  const needsTarget = action.busy && (action.kind.ability?.targetType ?? 'unit') === 'unit';
  if (needsTarget && !target) {
    action.busy = false;
    unit.keyframeTimer.time = unit.activeTimer.time = Infinity;
  }
  if (compulsion)
    unit.compulsion = {
      ...compulsion,
      effect: effects.find(({ id }) => id === compulsion.effect.id) ?? compulsion.effect,
    };
  for (const { id } of effects) sim.lastEffectId = Math.max(sim.lastEffectId, id);

  const own = [unit.decideTimer, unit.keyframeTimer, unit.activeTimer, unit.glideTimer];
  // The dead wait: whether and when they leave or rise is for the host to say.
  if (unit.alive) own.push(unit.settleTimer);
  for (const timer of [...own, ...[...effects, ...charges, ...chains].map((owner) => owner.timer)])
    if (timer.time < Infinity) sim.agenda.file(timer);
}
