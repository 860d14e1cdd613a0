import { refuse, unknownName } from '../../base/index.js';
import { isObject } from '../definition/loose.js';
import type { EventOf, WorldEvent } from '../events.js';
import type { WorldOptions } from '../options.js';
import type { World } from '../world.js';

/** The others are raised by a replica. */
type HeardType = Exclude<
  WorldEvent['type'],
  'HIT_PREDICTED' | 'HIT_DENIED' | 'UNIT_APPEARED' | 'UNIT_VANISHED'
>;

/** What a handler is given. `time` is that of its event. */
export type RuleWorld = Omit<World, 'step' | 'clone' | 'hash'>;

/** A handler for any type of event. Clones share their rules, so a rule keeps what it must with `remember`. */
export type Rule = {
  readonly [Type in HeardType]?: (event: EventOf<Type>, world: RuleWorld) => unknown;
} & {
  /** As the world's own. It gets the amount that the world's and those of earlier rules have left. */
  readonly adjustDamage?: WorldOptions['adjustDamage'];
};

type Adjuster = NonNullable<WorldOptions['adjustDamage']>;
export type Handler = (event: WorldEvent, world: RuleWorld) => unknown;
export type Handlers = ReadonlyMap<WorldEvent['type'], readonly Handler[]>;

const EVENT_TYPES = /* @__PURE__ */ Object.keys({
  BASIC_ATTACK: 0,
  ABILITY_CAST: 0,
  ACTION_CANCELLED: 0,
  ATTACK_MISSED: 0,
  BLOCKED: 0,
  DAMAGE: 0,
  HEAL: 0,
  PROJECTILE_SPAWNED: 0,
  PROJECTILE_TURNED: 0,
  PROJECTILE_ENDED: 0,
  ZONE_ADDED: 0,
  ZONE_STRUCK: 0,
  ZONE_ENTERED: 0,
  ZONE_LEFT: 0,
  ZONE_ENDED: 0,
  SIGNAL: 0,
  EFFECT_APPLIED: 0,
  EFFECT_ENDED: 0,
  DEATH: 0,
  ORDER_REFUSED: 0,
  ORDER_ENDED: 0,
  OBSTACLE_ADDED: 0,
  OBSTACLE_REMOVED: 0,
  UNIT_SPAWNED: 0,
  UNIT_REVIVED: 0,
  UNIT_REMOVED: 0,
} satisfies Record<HeardType, 0>) as HeardType[];

/** By type of event, in the order of the rules. */
export function readRules(rules: readonly Rule[]): Handlers {
  const handlers = new Map<WorldEvent['type'], Handler[]>();
  const members = [...EVENT_TYPES, 'adjustDamage'];
  for (const [index, rule] of rules.entries()) {
    if (!isObject(rule)) refuse(`rules[${index}]`, 'an object of handlers', rule);
    const stray = handlerNames(rule).find((name) => !members.includes(name));
    if (stray !== undefined) throw unknownName(stray, `type of event in rules[${index}]:`, members);
    for (const type of EVENT_TYPES) {
      const handler = rule[type] as Handler | undefined;
      if (handler === undefined) continue;
      if (typeof handler !== 'function') refuse(`rules[${index}].${type}`, 'a function', handler);
      handlers.set(type, [...(handlers.get(type) ?? []), handler.bind(rule)]);
    }
  }
  return handlers;
}

/** The world's hook and then each rule's, as one. */
export function joinAdjusters({ adjustDamage, rules = [] }: WorldOptions): Adjuster | undefined {
  const adjusters = adjustDamage ? [adjustDamage] : [];
  for (const [index, rule] of rules.entries()) {
    if (rule.adjustDamage === undefined) continue;
    if (typeof rule.adjustDamage !== 'function')
      refuse(`rules[${index}].adjustDamage`, 'a function', rule.adjustDamage);
    adjusters.push(rule.adjustDamage.bind(rule));
  }
  if (adjusters.length < 2) return adjusters[0];
  return (hit, world) => {
    let { amount } = hit;
    for (const adjust of adjusters) {
      amount = adjust(amount === hit.amount ? hit : { ...hit, amount: Math.max(0, amount) }, world);
      if (!Number.isFinite(amount)) break;
    }
    return amount;
  };
}

/** An instance of a class has other members too, so there only those in capitals are taken for handlers. */
function handlerNames(rule: object): string[] {
  const prototype = Object.getPrototypeOf(rule) as object | null;
  if (prototype === null || Object.getPrototypeOf(prototype) === null) return Object.keys(rule);
  return [...Object.keys(rule), ...Object.getOwnPropertyNames(prototype)].filter((name) =>
    /^[A-Z_]+$/.test(name),
  );
}
