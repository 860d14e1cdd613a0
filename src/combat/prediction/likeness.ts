import type { Context } from '../context.js';
import type { UnitKind } from '../definition/kind.js';
import { acquire, homeOn } from '../projectiles/shots.js';
import { speedOf } from '../space/shapes.js';
import { Timer } from '../state/agenda.js';
import { Action, ActiveEffect, Chain, Charges, Projectile, Strike, Unit } from '../state/entities.js';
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

/** A class of instance or a kind of reference, by its place in these lists, and its values. */
type Tagged = { readonly $: number; readonly values: readonly Plain[] };
type Fields = Record<string, unknown>;

const CLASSES = [Action, ActiveEffect, Chain, Charges, Strike, Projectile, Unit] as const;
const [TIMER, UNIT, ACTION_KIND, PAYLOAD, PROJECTILE_KIND] = [-1, -2, -3, -4, -5];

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

/** Between ticks. It takes in the unit's shots that look into the past, since its client draws those itself. */
export function captureUnit({ sim, ground }: Context, unit: Unit, knowledge?: Knowledge): Plain {
  const { actionKinds } = unit.kind;
  const refer = ($: number, ...values: Plain[]): Tagged => ({ $, values });
  const packInstance = (instance: object): Tagged => {
    const local = LOCAL.get(instance.constructor);
    const values = Object.entries(instance).map(([name, value]) =>
      local?.includes(name) ? undefined : pack(knowledge ? censor(instance, name, value, knowledge) : value),
    );
    return { $: CLASSES.indexOf(instance.constructor as typeof Unit), values };
  };
  const pack = (value: unknown): Plain => {
    if (typeof value !== 'object' || value === null) return value as Plain;
    if (Array.isArray(value)) return value.map(pack);
    if (value instanceof Timer) return refer(TIMER, value.time, value.task);
    if (value instanceof Unit) return refer(UNIT, value.id);
    if (value.constructor !== Object) return packInstance(value);
    for (const actionKind of actionKinds) {
      if (value === actionKind) return refer(ACTION_KIND, actionKind.index);
      if (value === actionKind.payload) return refer(PAYLOAD, actionKind.index);
      if (value === actionKind.projectile) return refer(PROJECTILE_KIND, actionKind.index);
    }
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, pack(field)]));
  };

  const shots = unit.lag > 0 ? sim.projectiles.slice(0, sim.projectileCount) : [];
  return [
    packInstance(unit),
    [
      ...BODY.map((name) => sim.bodies[name][unit.body]),
      ...COLUMNS.map((name) => sim.columns[name][unit.body]),
    ],
    shots
      .filter(
        ({ id, strike }) =>
          strike.sourceId === unit.id && strike.lag > 0 && (!knowledge || knowledge.projectile(id)),
      )
      .map(packInstance),
    unit.route?.version === ground.version,
  ];
}

/** Leaves out whatever would tell of a unit that the client does not see. */
function censor(instance: object, name: string, value: unknown, knowledge: Knowledge): unknown {
  const isKnown = (id: number): boolean => knowledge.unit(id) !== undefined;
  if (value instanceof Unit) return isKnown(value.id) ? value : undefined;
  switch (name) {
    case 'sourceId':
    case 'ownerId':
      return isKnown(value as number) ? value : 0;
    case 'from':
      return isKnown((instance as ActiveEffect).sourceId) ? value : undefined;
    case 'struck':
      return (value as number[] | undefined)?.filter(isKnown);
    case 'activeAreas':
      return (value as Action['activeAreas'])?.map((active) => ({
        ...active,
        struck: active.struck.filter(isKnown),
      }));
    case 'hasHit':
      return false;
    default:
      return value;
  }
}

/** Adds the unit to a world that has the units that it refers to. One that is missing is taken for lost. */
export function restoreUnit(context: Context, kind: UnitKind, id: number, likeness: Plain): Unit {
  const { sim, ground } = context;
  const [fields, figures, shots, isRouteFresh] = likeness as [Tagged, number[], Tagged[], boolean];
  const unit = Object.assign(new Unit(), { id, kind });
  sim.units.set(id, unit);

  const fill = <Instance extends object>(instance: Instance, { values }: Tagged): Instance => {
    const local = LOCAL.get(instance.constructor);
    for (const [index, name] of Object.keys(instance).entries())
      if (!local?.includes(name))
        (instance as Fields)[name] = unpack(values[index], (instance as Fields)[name]);
    return instance;
  };
  const unpack = (value: Plain, blank?: unknown): unknown => {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map((item: Plain) => unpack(item));
    if (!Array.isArray((value as Tagged).values))
      return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, unpack(field)]));
    const { $, values } = value as Tagged;
    const [first, second] = values as number[];
    if ($ >= 0) return fill(blank instanceof Strike ? blank : new CLASSES[$](), value as Tagged);
    if ($ === UNIT) return sim.units.get(first);
    if ($ === TIMER) return Object.assign(blank as Timer, { time: first, task: second });
    const actionKind = kind.actionKinds[first];
    return $ === ACTION_KIND ? actionKind : $ === PAYLOAD ? actionKind.payload : actionKind.projectile;
  };

  fill(unit, fields);
  const { body } = Object.assign(unit, { body: addBody(sim, kind.body, { x: 0, y: 0 }, unit) });
  for (const [index, name] of BODY.entries()) sim.bodies[name][body] = figures[index];
  for (const [index, name] of COLUMNS.entries()) sim.columns[name][body] = figures[BODY.length + index];
  sim.columns.team[body] = unit.team;
  sim.topSpeed = Math.max(sim.topSpeed, speedOf(sim, body));
  noteExtremes(sim, unit);
  relink(context, unit);
  unit.route &&= { ...unit.route, version: isRouteFresh ? ground.version : -1 };

  for (const packed of shots) {
    const shot = fill(
      acquire(sim, unit.action, kind.actionKinds.find(({ projectile }) => projectile)!.projectile!),
      packed,
    );
    const { target, expiresAt } = shot;
    shot.target = undefined;
    if (target) homeOn(sim, shot, target);
    shot.expiresAt = expiresAt;
  }
  return unit;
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
