import type { Vector } from '../collision/mask.js';
import { EFFECT_TYPES } from './definition/consistency.js';
import { show, suggest } from './definition/faults.js';
import { deepFreeze, groupEffects, type EffectGroup } from './definition/kind.js';
import { schemaFaults } from './definition/schema-faults.js';
import { effectSchema } from './definition/schema.js';
import type { Effect } from './definition/types.js';
import type { Order } from './events.js';
import type { Settings } from './state/simulation.js';

// What callers pass to a World is checked here, before anything changes, and copied so that it stays put.

/** Past this, a coordinate no longer keeps an eighth of a unit through arithmetic and the wire. */
const FARTHEST = 1e12;
const ORDER_TYPES = ['move', 'attackMove', 'attack', 'cast', 'stop', 'hold'];

export function checkedPoint(point: Vector, name: string): Vector {
  const isSound = (value: number): boolean => typeof value === 'number' && Math.abs(value) <= FARTHEST;
  if (isSound(point?.x) && isSound(point.y)) return { x: point.x, y: point.y };
  throw new RangeError(
    `${name} must have a finite x and y within ±${FARTHEST.toExponential()}, but is ${show(point)}`,
  );
}

export function checkedWhole(value: number, name: string, least = -Infinity): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  const floor = least > -Infinity ? ` of at least ${least}` : '';
  throw new RangeError(`${name} must be a whole number${floor}, but is ${show(value)}`);
}

export function checkedAmount(value: number, name: string): number {
  if (Number.isFinite(value) && value >= 0) return value;
  throw new RangeError(`${name} must be a finite number of at least 0, but is ${show(value)}`);
}

export function checkedName<Name extends string>(name: Name, what: string, known: readonly string[]): Name {
  if (known.includes(name)) return name;
  throw new RangeError(`unknown ${what} ${show(name)}; ${suggest(name, known)}`);
}

/** A frozen copy with only the fields of its type, always in the same order. */
export function checkedOrder(order: Order): Readonly<Order> {
  checkedName(order?.type, 'order type', ORDER_TYPES);
  switch (order.type) {
    case 'move':
    case 'attackMove':
      return deepFreeze({ type: order.type, position: checkedPoint(order.position, 'order.position') });
    case 'attack':
      return Object.freeze({ type: 'attack', targetId: checkedWhole(order.targetId, 'order.targetId') });
    case 'cast': {
      const { slot, targetId, position } = order;
      if (typeof slot !== 'string') throw new RangeError(`order.slot must be a string, but is ${show(slot)}`);
      return deepFreeze({
        type: 'cast',
        slot,
        ...(targetId !== undefined && { targetId: checkedWhole(targetId, 'order.targetId') }),
        ...(position !== undefined && { position: checkedPoint(position, 'order.position') }),
      });
    }
    default:
      return Object.freeze({ type: order.type });
  }
}

/** A built-in effect from `fields`, or a named one with `fields` laid over each of its parts. */
export function checkedEffects(settings: Settings, name: string, fields: object): EffectGroup {
  const named = settings.namedEffects.get(name);
  if (named && Object.keys(fields).length === 0) return named;
  if (!named) checkedName(name, 'effect', [...EFFECT_TYPES, ...settings.namedEffects.keys()]);
  const parts = (named?.parts ?? [{ type: name }]).map((part) => {
    const effect = { ...part, ...fields } as Effect;
    // A definition must survive JSON, but a call may ask for an effect that never ends.
    const endless = effect.duration === Infinity && effect.type !== 'knockback';
    const faults = schemaFaults(effectSchema, endless ? { ...effect, duration: 1 } : effect, name);
    if (faults.length > 0) {
      throw new RangeError(
        faults.map(({ path, message }) => `effect ${name}: ${path} ${message}`).join('\n'),
      );
    }
    return {
      ...(JSON.parse(JSON.stringify(effect)) as Effect),
      duration: endless ? Infinity : effect.duration,
    };
  });
  return deepFreeze(groupEffects(named ? name : parts[0].name, parts));
}
