import {
  checkedAmount,
  checkedName,
  checkedPlace,
  checkedText,
  checkedWhole,
  deepFreeze,
  isMisspelt,
  refuse,
  show,
  unknownName,
} from '../base/index.js';
import type { Vector } from '../collision/index.js';
import type { Fault } from './definition/faults.js';
import { isObject } from './definition/loose.js';
import { EFFECT_TYPES, PayloadChecks } from './definition/payload-checks.js';
import { type EffectGroup, groupEffects } from './definition/payload.js';
import { schemaFaults } from './definition/schema-faults.js';
import { effectSchema } from './definition/schema.js';
import type { Area, Effect } from './definition/types.js';
import type { Order } from './events.js';
import { lengthOf } from './space/shapes.js';
import type { Settings } from './state/simulation.js';

// What callers pass to a World is checked here, before anything changes, and copied so that it stays put.

const ORDER_TYPES = ['move', 'attackMove', 'attack', 'cast', 'stop', 'hold', 'steer', 'release'];
const NOT_JSON = ['function', 'bigint', 'symbol'];
const SIZES_OF_AREA: Readonly<Record<Area['type'], readonly string[]>> = {
  circle: ['radius'],
  rectangle: ['width', 'height'],
  capsule: ['radius', 'height'],
  cone: ['radius', 'angle'],
  line: ['length', 'width'],
};

/** A frozen copy with only the fields of its type, always in the same order. */
export function checkedOrder(order: Order): Readonly<Order> {
  checkedName(order?.type, 'order type', ORDER_TYPES);
  switch (order.type) {
    case 'move':
    case 'attackMove': {
      const { type, position, leash } = order;
      return deepFreeze({
        type,
        position: checkedPlace(position, 'order.position'),
        ...(type === 'attackMove' && leash !== undefined && { leash: checkedAmount(leash, 'order.leash') }),
      });
    }
    case 'attack':
      return Object.freeze({ type: 'attack', targetId: checkedWhole(order.targetId, 'order.targetId') });
    case 'steer': {
      const { direction, aim } = order;
      return deepFreeze({
        type: 'steer',
        direction: checkedPlace(direction, 'order.direction'),
        ...(aim !== undefined && { aim: checkedPlace(aim, 'order.aim') }),
      });
    }
    case 'release': {
      const { slot, position } = order;
      return deepFreeze({
        type: 'release',
        slot: checkedText(slot, 'order.slot'),
        ...(position !== undefined && { position: checkedPlace(position, 'order.position') }),
      });
    }
    case 'cast': {
      const { slot, targetId, position } = order;
      return deepFreeze({
        type: 'cast',
        slot: checkedText(slot, 'order.slot'),
        ...(targetId !== undefined && { targetId: checkedWhole(targetId, 'order.targetId') }),
        ...(position !== undefined && { position: checkedPlace(position, 'order.position') }),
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
    refuseFaults(`effect ${name}`, settings, faults, (checks) =>
      checks.effect(effect, '', named !== undefined),
    );
    return {
      ...(JSON.parse(JSON.stringify(effect)) as Effect),
      duration: endless ? Infinity : effect.duration,
    };
  });
  return deepFreeze(groupEffects(named ? name : parts[0].name, parts));
}

/** Throws an error that lists the faults of `what`: those of its shape, and those that `check` finds. */
export function refuseFaults(
  what: string,
  settings: Settings,
  faults: readonly Fault[],
  check: (checks: PayloadChecks) => void,
): void {
  const lines = faults.map(({ path, message }) => `${path} ${message}`);
  check(new PayloadChecks(settings.vocabulary, (path, _, message) => lines.push(`${path} ${message}`)));
  if (lines.length > 0) throw new RangeError(lines.map((line) => `${what}: ${line.trim()}`).join('\n'));
}

/** Quick, since a game may query thousands of times a tick. Spare fields are let be. */
export function checkedArea(area: Area, name: string): Area {
  if (!isObject(area)) refuse(name, 'an area', area);
  if (!Object.hasOwn(SIZES_OF_AREA, area.type))
    throw unknownName(area.type, 'type of area', Object.keys(SIZES_OF_AREA));
  for (const size of SIZES_OF_AREA[area.type])
    checkedAmount((area as object as Record<string, number>)[size], `the size of ${name}, ${size},`);
  if (area.type === 'cone' && area.angle > 360) refuse(`${name}.angle`, 'at most 360', area.angle);
  if (area.offset) checkedPlace(area.offset, `${name}.offset`);
  return area;
}

/** Of length 1. One that is missing or zero is along x. */
export function checkedDirection(direction: Vector | undefined): Vector {
  const { x, y } = direction ? checkedPlace(direction, 'direction') : { x: 1, y: 0 };
  const length = lengthOf(x, y);
  return length > 0 ? { x: x / length, y: y / length } : { x: 1, y: 0 };
}

/** For options into which callers spread other things: only what looks like a missing one of `known` is refused. */
export function checkSpelling(options: object, what: string, known: readonly string[]): void {
  for (const key in options) {
    if (known.includes(key)) continue;
    const meant = known.find((name) => !(name in options) && isMisspelt(key, name));
    if (meant !== undefined) throw unknownName(key, what, [meant]);
  }
}

/** Undefined stays undefined. */
export function checkedJson(value: unknown, name: string): string | undefined {
  if (value === undefined) return undefined;
  const keep = (_: string, part: unknown): unknown => {
    const isLost = typeof part === 'number' ? !Number.isFinite(part) : NOT_JSON.includes(typeof part);
    const what = part instanceof Map ? 'a Map' : part instanceof Set ? 'a Set' : isLost && show(part);
    if (what) throw new RangeError(`${name} must be JSON, but holds ${what}`);
    return part;
  };
  return JSON.stringify(value, keep);
}
