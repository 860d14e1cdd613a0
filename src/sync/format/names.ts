import type {
  CancelReason,
  DamageCause,
  DamageType,
  Effect,
  EventOf,
  RefusalReason,
} from '../../combat/index.js';
import type { Blocks, ObstacleShape } from '../../terrain/index.js';

// The names that travel as numbers. A replay's header repeats them, so they may be added to and reordered. The wire
// does not: a change here needs a new WIRE_VERSION.

export type EndReason = EventOf<'PROJECTILE_ENDED'>['reason'];
export type ZoneEndReason = EventOf<'ZONE_ENDED'>['reason'];
export type OrderEndReason = EventOf<'ORDER_ENDED'>['reason'];

/** Lists a union. It does not compile if one is missing. */
function namesOf<Name extends string>(names: Record<Name, 0>): readonly Name[] {
  return Object.keys(names) as Name[];
}

export const DAMAGE_TYPES = /* @__PURE__ */ namesOf<DamageType>({ physical: 0, magic: 0, true: 0 });
export const CAUSES = /* @__PURE__ */ namesOf<DamageCause>({ attack: 0, ability: 0, effect: 0, game: 0 });
export const END_REASONS = /* @__PURE__ */ namesOf<EndReason>({
  hit: 0,
  'target-lost': 0,
  range: 0,
  obstacle: 0,
  returned: 0,
  unseen: 0,
});
export const ZONE_END_REASONS = /* @__PURE__ */ namesOf<ZoneEndReason>({
  expired: 0,
  sprung: 0,
  removed: 0,
  unseen: 0,
});
export const ORDER_END_REASONS = /* @__PURE__ */ namesOf<OrderEndReason>({ arrived: 0, unreachable: 0 });
export const CANCEL_REASONS = /* @__PURE__ */ namesOf<CancelReason>({
  order: 0,
  disabled: 0,
  death: 0,
  'target-lost': 0,
});
export const REFUSAL_REASONS = /* @__PURE__ */ namesOf<RefusalReason>({
  mana: 0,
  cooldown: 0,
  target: 0,
  disabled: 0,
  dead: 0,
  ability: 0,
  control: 0,
  invalid: 0,
  connection: 0,
});
export const EFFECT_TYPES = /* @__PURE__ */ namesOf<Effect['type']>({
  stun: 0,
  root: 0,
  silence: 0,
  slow: 0,
  shield: 0,
  modifier: 0,
  damageOverTime: 0,
  healOverTime: 0,
  knockback: 0,
  unstoppable: 0,
  invulnerable: 0,
  untargetable: 0,
  block: 0,
  disarm: 0,
  taunt: 0,
  fear: 0,
  invisible: 0,
  revealed: 0,
});
export const SHAPE_TYPES = /* @__PURE__ */ namesOf<ObstacleShape['type']>({
  circle: 0,
  rectangle: 0,
  capsule: 0,
  polygon: 0,
  polyline: 0,
  tiles: 0,
});
export const WHAT_BLOCKS = /* @__PURE__ */ namesOf<Blocks>({ walking: 0, shots: 0, sight: 0 });
