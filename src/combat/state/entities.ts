import type { Vector } from '../../collision/index.js';
import type { ActionKind, UnitKind } from '../definition/kind.js';
import type { PayloadKind, ProjectileKind, ZoneKind } from '../definition/payload.js';
import type { AllStats, Area, Effect } from '../definition/types.js';
import type { EventOf, Order, Steering } from '../events.js';
import type { PlacedArea } from '../space/areas.js';
import {
  ACTIVE_FRAMES,
  CHAIN_END,
  CROSSING,
  DECIDE,
  EFFECT_END,
  GLIDE_END,
  KEYFRAME,
  PROJECTILE,
  RECHARGE,
  SETTLE,
  SIGNAL,
  Timer,
  UNNOTICED,
  ZONE,
} from './agenda.js';

// Plain records with no behaviour and no constructor arguments: `clone` and `hash` walk their fields,
// so a new field is covered by both without further work.

/**
 * Starts a field that will hold fractions. V8 takes a plain 0 for a small integer, and at the first fraction it
 * changes the layout of every unit and throws away the code that reads them.
 */
const ZERO = -0;

/** A payload on its way. It is fixed when the action starts, and a projectile or a zone carries a copy. */
export class Strike {
  payload!: PayloadKind;
  sourceId = 0;
  /** NaN if it is nobody's. */
  team = 0;
  /** Its source's, for a zone that it leaves. */
  stats: Readonly<AllStats> | undefined = undefined;
  rank = 1;
  damage = ZERO;
  heal = ZERO;
  critical = false;
  /** Seconds into the past at which it looks for targets: where its player saw them. */
  lag = ZERO;
  /** Which of its source's actions it is of, counting from 1, and how many of that one's key beats have fired. */
  serial = 0;
  fired = 0;
  /** Whether it has reached anyone that it harms. */
  hasHit = false;
  /** Set in a projectile's copy. */
  projectileId = 0;
}

/** A damage keyframe that is still striking. */
export interface ActiveArea {
  readonly area: Area;
  /** In the clip's own time. */
  readonly until: number;
  /** Whether it moves with the unit, or stays at the action's point. */
  readonly follows: boolean;
  readonly struck: number[];
}

export interface Pause {
  readonly cause: 'charge' | 'hit';
  /** What was left of a dash. */
  readonly glide: { readonly x: number; readonly y: number; readonly seconds: number } | undefined;
}

/** A unit's attack or cast. Each unit reuses one. */
export class Action extends Strike {
  kind!: ActionKind;
  start = ZERO;
  /** Of its clip, when that is not paused. */
  speed = 1;
  /** Its clip was at `offset` at the time `since`. */
  since = ZERO;
  offset = ZERO;
  pause: Pause | undefined = undefined;
  holdPending = false;
  hitStopPending = false;
  /** When its clip ends, or was cut. Infinity during a pause. */
  end = ZERO;
  /** True until the backswing. */
  busy = false;
  dashPending = false;
  /** The most that a dash may speed up to as it follows its target, or 0 if it does not. */
  chaseSpeed = ZERO;
  pointX = ZERO;
  pointY = ZERO;
  activeAreas: ActiveArea[] | undefined = undefined;
}

/** The way round what blocks a straight walk. */
export interface Route {
  readonly goalX: number;
  readonly goalY: number;
  /** `Ground.version` when it was planned. */
  readonly version: number;
  /** Whether it ends on its goal, and whether it ends so far from it as to be of no use. */
  readonly reaches: boolean;
  readonly isShort: boolean;
  /** It goes round standing units too, so it is followed exactly. */
  readonly isDetour: boolean;
  /** The next is last. */
  readonly waypoints: Vector[];
}

/** How a unit gives way to a friend in a passage. */
export interface Retreat {
  readonly leader: Unit;
  /** The rest of the leader's way, the next last, and the direction of that way where the unit is. */
  readonly corners: Vector[];
  dx: number;
  dy: number;
  /** Where it lets the leader by, once it has found room. */
  aside: Vector | undefined;
  /** The nearest that the leader has come, and when it stops waiting if the leader comes no nearer. */
  closest: number;
  until: number;
}

/** A taunt or a fear that a unit is obeying. */
export interface Compulsion {
  readonly effect: ActiveEffect;
  /** What it takes up afterwards. */
  ownOrder: Readonly<Order> | undefined;
}

/** Where the centre of a leashed unit's mask was when its chase began. */
export interface Post {
  readonly leash: number;
  readonly x: number;
  readonly y: number;
  isReturning: boolean;
}

/** A slot whose ability may be followed up. */
export class Chain {
  /** Its unit's, by which timers are ordered. */
  id = 0;
  unit!: Unit;
  /** The one that was cast last. */
  actionKind!: ActionKind;
  length = 0;
  timer = new Timer<Chain>(CHAIN_END, this);
}

/** The charges of one ability of one unit. */
export class Charges {
  /** Its unit's, by which timers are ordered. */
  id = 0;
  unit!: Unit;
  actionKind!: ActionKind;
  spent = 0;
  /** Runs when the next is regained. */
  timer = new Timer<Charges>(RECHARGE, this);
}

/** Under fog: who sees a unit. */
export class Sighting {
  /** Its unit's, by which timers are ordered. */
  id = 0;
  unit!: Unit;
  /** The enemy teams that do, in order. The list is replaced when it changes. */
  teams: readonly number[] = [];
  /** The teams to which its blows have given it away. `until` is Infinity while it has more to come. */
  exposures: { readonly team: number; until: number }[] = [];
  timer = new Timer<Sighting>(UNNOTICED, this);
}

export class Unit {
  id = 0;
  /** Its row in `Simulation.bodies` and `Simulation.columns`, which hold its position and velocity. */
  body = 0;
  kind!: UnitKind;
  team = 0;
  alive = true;
  stats!: Readonly<AllStats>;

  order: Readonly<Order> | undefined = undefined;
  /** Given during a cast, and started when that has been delivered. */
  waitingOrder: Readonly<Order> | undefined = undefined;
  /** A `release` that came while its cast was still waiting to start. */
  earlyRelease: Readonly<Extract<Order, { type: 'release' }>> | undefined = undefined;
  steering: Steering | undefined = undefined;
  /** A client predicts it, so it must do nothing that depends on others' routes. */
  isPredicted = false;
  /** For the aimed actions that it starts. See `Strike.lag`. */
  lag = ZERO;
  /** How often it has been set down elsewhere. */
  jumps = 0;
  target: Unit | undefined = undefined;
  /** When it next looks round for an enemy. */
  nextScan = ZERO;
  action = new Action();
  /** Attacks in a row start at `chainStart + n × period`, so that no error builds up. */
  attackReadyAt = ZERO;
  chainStart = ZERO;
  chainLength = 0;
  chainPeriod = ZERO;

  stunned = false;
  rooted = false;
  silenced = false;
  unstoppable = false;
  disarmed = false;
  invulnerable = false;
  untargetable = false;
  sighting: Sighting | undefined = undefined;
  effects: ActiveEffect[] = [];
  /** Those that give way to a stronger one of their name. */
  waitingEffects: ActiveEffect[] | undefined = undefined;
  compulsion: Compulsion | undefined = undefined;
  post: Post | undefined = undefined;
  /** How much of each maximum it owes to modifiers that take it back. */
  loan: { readonly health: number; readonly mana: number } | undefined = undefined;

  /** As of `vitalsAt`: regeneration since then is worked out when it is needed. */
  health = ZERO;
  mana = ZERO;
  vitalsAt = ZERO;

  facingX = 1;
  facingY = ZERO;
  mirrored = false;
  walking = false;
  /** When it began its latest stride. */
  walkedAt = ZERO;
  /** In a dash or a knock-back. */
  gliding = false;
  route: Route | undefined = undefined;
  /** Which hand it keeps to while going round other units: 1, -1, or 0 on a clear way. */
  side = 0;
  /** The nearest it has come to its goal, and when. */
  closest = Infinity;
  closestAt = ZERO;
  pushesUntil = ZERO;
  nextDetour = ZERO;
  retreat: Retreat | undefined = undefined;
  /** It has a dead end behind it, so others give way. */
  isCornered = false;
  /** It has pressed into the gathering at its goal. */
  hasSqueezedIn = false;
  /** It has been told that its order's goal is unreachable. */
  isThwarted = false;
  /** The destination that it last reached, so that others bound there stop beside it. */
  arrivedAt: Readonly<Vector> | undefined = undefined;

  /** The units whose target it is. */
  pursuers: Unit[] = [];
  /** The projectiles that home on it, as a linked list: V8 frees an array's store each time that it empties. */
  incoming: Projectile | undefined = undefined;
  /** The straight shots that pass near it in the tick `nearShotsTick`. */
  nearShots: Projectile[] | undefined = undefined;
  nearShotsTick = -1;

  decideTimer = new Timer<Unit>(DECIDE, this);
  keyframeTimer = new Timer<Unit>(KEYFRAME, this);
  settleTimer = new Timer<Unit>(SETTLE, this);
  activeTimer = new Timer<Unit>(ACTIVE_FRAMES, this);
  glideTimer = new Timer<Unit>(GLIDE_END, this);

  level = 1;
  /** By `ActionKind.slotIndex`. */
  ranks: number[] = [];
  readyAt: number[] = [];
  charges: Charges[] | undefined = undefined;
  chains: Chain[] | undefined = undefined;
  /** For a summon. */
  ownerId = 0;
  lifeTimer: Timer<Unit> | undefined = undefined;
  revivable = false;
  diedAt = ZERO;
  killerId = 0;
}

export class ActiveEffect {
  id = 0;
  unit!: Unit;
  effect!: Effect;
  rank = 1;
  /** That of its list or, outside one, its own. */
  name: string | undefined = undefined;
  /** How many of its type come before it in its list. */
  ordinal = 0;
  sourceId = 0;
  /** NaN if that is not known. */
  sourceTeam = NaN;
  abilityId = '';
  /** The zone for whose sake it lasts, or 0. */
  zoneId = 0;
  /** For a knock-back or a fear: what it drives its unit away from. */
  from: Readonly<Vector> | undefined = undefined;
  start = ZERO;
  endsAt = ZERO;
  stacks = 1;
  /** With its stacks. For a shield or a block, what is left of it. */
  amount = ZERO;
  /** Its pulses count from here, which is before its start if it renews another. */
  beatStart = ZERO;
  pulses = 0;
  /** Set on `unstoppable` or `invulnerable` from a keyframe. */
  endsWithAction = false;
  timer = new Timer<ActiveEffect>(EFFECT_END, this);
}

export class Projectile {
  id = 0;
  /** Its place in `Simulation.projectiles`. */
  index = 0;
  /** Names its look. */
  type = '';
  kind!: ProjectileKind;
  strike = new Strike();
  /** The start of its present straight leg. */
  x = ZERO;
  y = ZERO;
  legStart = ZERO;
  directionX = 1;
  directionY = ZERO;
  speed = 0;
  radius = ZERO;
  rangeEndsAt = ZERO;
  /** Then or, if sooner, when it meets a wall. */
  expiresAt = ZERO;
  /** The unit that it homes on. */
  target: Unit | undefined = undefined;
  nextIncoming: Projectile | undefined = undefined;
  /** The centre of a standing target when the leg was aimed, or NaN if it was moving. */
  aimedX = NaN;
  aimedY = NaN;
  /** Whom it meets when its timer runs. If nobody, it is at the end of its range then. */
  victim: Unit | undefined = undefined;
  /** The ids that it has struck, if it can strike more than once. */
  struck: number[] | undefined = undefined;
  /** It flies over units and walls alike. */
  isOverhead = false;
  /** It is bound for where a target was lost, or for its source. */
  leg: 'out' | 'astray' | 'back' = 'out';
  bouncesLeft = 0;
  /** Its place in its fan. */
  ordinal = 0;
  timer = new Timer<Projectile>(PROJECTILE, this);
}

export class Zone {
  id = 0;
  kind!: ZoneKind;
  strike = new Strike();
  /** Its area about the origin, turned by its aim. */
  outline!: PlacedArea;
  aimX = 1;
  aimY = ZERO;
  /** Where it is, unless it has a carrier. */
  x = ZERO;
  y = ZERO;
  carrier: Unit | undefined = undefined;
  start = ZERO;
  endsAt = ZERO;
  /** Its delay is over. */
  isArmed = false;
  strikes = 0;
  /** The units in it that it affects, by id. */
  members = new Map<number, { readonly unit: Unit; readonly since: number }>();
  /** By id: when each of those that have only just been in it may enter again. */
  barred = new Map<number, number>();
  timer = new Timer<Zone>(ZONE, this);
}

/** A moment at which a unit may enter or leave a zone. */
export class Crossing {
  id = 0;
  zone!: Zone;
  unit!: Unit;
  timer = new Timer<Crossing>(CROSSING, this);
}

/** One that `after` has set. */
export class Signal {
  id = 0;
  fields!: Omit<EventOf<'SIGNAL'>, 'type' | 'time' | 'data'>;
  json: string | undefined = undefined;
  timer = new Timer<Signal>(SIGNAL, this);
}
