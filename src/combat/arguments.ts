import { checkedName, checkedPlace, checkedWhole, deepFreeze, show } from '../base/index.js';
import { EFFECT_TYPES } from './definition/consistency.js';
import { type EffectGroup, groupEffects } from './definition/kind.js';
import { schemaFaults } from './definition/schema-faults.js';
import { effectSchema } from './definition/schema.js';
import type { Effect } from './definition/types.js';
import type { Order } from './events.js';
import type { Settings } from './state/simulation.js';

// What callers pass to a World is checked here, before anything changes, and copied so that it stays put.

const ORDER_TYPES = ['move', 'attackMove', 'attack', 'cast', 'stop', 'hold'];

/** A frozen copy with only the fields of its type, always in the same order. */
export function checkedOrder(order: Order): Readonly<Order> {
  checkedName(order?.type, 'order type', ORDER_TYPES);
  switch (order.type) {
    case 'move':
    case 'attackMove':
      return deepFreeze({ type: order.type, position: checkedPlace(order.position, 'order.position') });
    case 'attack':
      return Object.freeze({ type: 'attack', targetId: checkedWhole(order.targetId, 'order.targetId') });
    case 'cast': {
      const { slot, targetId, position } = order;
      if (typeof slot !== 'string') throw new RangeError(`order.slot must be a string, but is ${show(slot)}`);
      return deepFreeze({
        type: 'cast',
        slot,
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
