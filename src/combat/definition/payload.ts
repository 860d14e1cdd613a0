import { atRank } from './stats.js';
import type {
  Area,
  DamageCause,
  Effect,
  Payload,
  ProjectileDefinition,
  Ranked,
  SummonDefinition,
  ZoneDefinition,
} from './types.js';

// What attacks, abilities and the world's verbs deliver, with every default filled in.

/** Effects that are applied together, and replaced together if they have a name. */
export interface EffectGroup {
  readonly name: string | undefined;
  readonly parts: readonly Effect[];
  readonly harmful: boolean;
}

export interface PayloadKind {
  readonly cause: Extract<DamageCause, 'attack' | 'ability'>;
  readonly abilityId: string;
  readonly affects: NonNullable<Payload['affects']>;
  readonly damage: Payload['damage'];
  readonly heal: Payload['heal'];
  readonly effects: readonly EffectGroup[];
  readonly area: Area | undefined;
  /** Whether it has damage, a harmful effect, or any effect that is meant for enemies alone, such as a mark. */
  readonly harmful: boolean;
  /** What it leaves where it lands. */
  readonly zone: ZoneKind | undefined;
  readonly summon: SummonDefinition | undefined;
}

export interface ZoneKind {
  readonly type: string;
  readonly area: Area;
  readonly payload: PayloadKind;
  /** False for one that has nothing to strike with. */
  readonly strikes: boolean;
  readonly whileInside: readonly EffectGroup[];
  readonly duration: Ranked;
  readonly delay: number;
  /** Infinity for one that strikes once. */
  readonly interval: number;
  readonly once: boolean;
  readonly follows: boolean;
}

export interface ProjectileKind {
  readonly type: string;
  readonly speed: number;
  readonly radius: number;
  readonly piercing: boolean;
  readonly count: number;
  readonly spread: number;
  readonly bounces: number;
  readonly bounceRange: number;
  readonly returns: boolean;
  readonly outlastsTarget: boolean;
}

/** What a payload needs to know of where it is written. */
export interface Origin {
  readonly abilityId: string;
  readonly effectNamed: (name: string) => EffectGroup;
}

type Delivery = Payload & { projectile?: unknown; zone?: ZoneDefinition; summon?: SummonDefinition };

const HELPFUL: readonly Effect['type'][] = [
  'shield',
  'healOverTime',
  'unstoppable',
  'invulnerable',
  'untargetable',
  'block',
  'invisible',
];

export const ATTACK: PayloadKind = {
  cause: 'attack',
  abilityId: '',
  affects: 'enemies',
  damage: { type: 'physical', amount: 0 },
  heal: undefined,
  effects: [],
  area: undefined,
  harmful: true,
  zone: undefined,
  summon: undefined,
};

export function compilePayload(delivery: Delivery, origin: Origin): PayloadKind {
  const { zone: given, summon, affects, damage, heal, effects, area } = delivery;
  const isCarried = given !== undefined && !delivers(given) && !given.whileInside;
  const inherited = isCarried ? { affects, area, damage, heal, effects } : { affects, area };
  const zone = given && compileZone({ ...given, ...lacking(given, inherited) }, origin);
  const own = compileOwn(isCarried ? {} : delivery, [], origin);
  const usual = delivers(delivery) && !isCarried ? own.affects : delivery.projectile ? 'enemies' : 'all';
  return { ...own, affects: affects ?? (isCarried ? zone!.payload.affects : usual), zone, summon };
}

export function compileZone(zone: ZoneDefinition, origin: Origin): ZoneKind {
  const { type = 'plain', delay = 0, interval = Infinity, once = false, follow = false } = zone;
  const whileInside = groupAll(zone.whileInside as Payload['effects'], origin);
  const strikes = delivers(zone);
  const isBrief = strikes && interval === Infinity && !once && !follow && whileInside.length === 0;
  return {
    type,
    area: zone.area!,
    payload: compileOwn(zone, whileInside, origin),
    strikes,
    whileInside,
    duration: zone.duration ?? (isBrief ? delay : Infinity),
    delay,
    interval,
    once,
    follows: follow,
  };
}

export function compileProjectile(projectile: ProjectileDefinition): ProjectileKind {
  const {
    type,
    speed = 320,
    radius = 4,
    piercing = false,
    count = 1,
    spread = 0,
    returns = false,
  } = projectile;
  return {
    type,
    speed,
    radius,
    piercing,
    count,
    spread,
    bounces: projectile.bounces?.count ?? 0,
    bounceRange: projectile.bounces?.range ?? 0,
    returns,
    outlastsTarget: projectile.onTargetLost === 'continue',
  };
}

export function groupEffects(name: string | undefined, parts: readonly Effect[]): EffectGroup {
  return { name, parts, harmful: parts.some(isHarmful) };
}

export function groupAll(effects: Payload['effects'] = [], { effectNamed }: Origin): EffectGroup[] {
  return effects.map((effect) =>
    typeof effect === 'string' ? effectNamed(effect) : groupEffects(effect.name, [effect]),
  );
}

export function isHarmful(effect: Effect): boolean {
  if (effect.type !== 'modifier') return !HELPFUL.includes(effect.type);
  const changes = [
    ...Object.values<Ranked | undefined>(effect.add ?? {}).map((value = 0) => atRank(value, 1)),
    ...Object.values<Ranked | undefined>(effect.multiply ?? {}).map((value = 1) => atRank(value, 1) - 1),
  ];
  return changes.some((change) => change < 0) && !changes.some((change) => change > 0);
}

/** `lasting` effects are not delivered with it, but have their say in whom it affects. */
function compileOwn(payload: Payload, lasting: readonly EffectGroup[], origin: Origin): PayloadKind {
  const { damage, heal, area } = payload;
  const effects = groupAll(payload.effects, origin);
  const harmful =
    damage !== undefined ||
    [...effects, ...lasting].some((group) => group.harmful) ||
    (payload.affects === 'enemies' && effects.length > 0);
  const helps = delivers(payload) || lasting.length > 0;
  return {
    cause: 'ability',
    abilityId: origin.abilityId,
    affects: payload.affects ?? (harmful ? 'enemies' : helps ? 'allies' : 'all'),
    damage,
    heal,
    effects,
    area,
    harmful,
    zone: undefined,
    summon: undefined,
  };
}

function delivers({ damage, heal, effects = [] }: Payload): boolean {
  return damage !== undefined || heal !== undefined || effects.length > 0;
}

/** Those of `fallbacks` for which `own` has no value. */
function lacking(own: Payload, fallbacks: Payload): Payload {
  return Object.fromEntries(
    Object.entries(fallbacks).filter(([key]) => own[key as keyof Payload] === undefined),
  );
}
