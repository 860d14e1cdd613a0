import { Bodies, type Bounds, type Vector } from '../../collision/index.js';
import type { UnitKind } from '../definition/kind.js';
import type { Vocabulary } from '../definition/payload-checks.js';
import type { EffectGroup } from '../definition/payload.js';
import type { WorldEvent } from '../events.js';
import type { Way } from '../space/ground.js';
import { Agenda } from './agenda.js';
import { Columns } from './columns.js';
import type { Projectile, Signal, Unit, Zone } from './entities.js';

/** What never changes in a world. Frozen, and shared by its clones. */
export interface Settings {
  readonly kinds: ReadonlyMap<string, UnitKind>;
  readonly namedEffects: ReadonlyMap<string, EffectGroup>;
  readonly vocabulary: Vocabulary;
  readonly bounds: Bounds | undefined;
  readonly rangeBuffer: number | undefined;
  readonly fog: boolean;
  /** The greatest base `movementSpeed` of any definition. */
  readonly fastestKind: number;
}

export interface RecentRoute {
  readonly kind: UnitKind;
  readonly team: number;
  /** Where it began. */
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly goalX: number;
  readonly goalY: number;
  readonly version: number;
  readonly way: Way;
}

/** Whom a game's own event is for. Default: everyone. */
export interface Audience {
  /** Under fog, only those who see this place. */
  position?: Vector;
  /** Only this team's peers, and those that see all. */
  team?: number;
}

/** Told of each change at the exact moment of it. This is how a Host follows a world; it must only read. */
export interface Observer {
  event(event: WorldEvent): void;
  /** A key beat is about to fire. */
  keyframe(unit: Unit): void;
  backswingCut(unit: Unit): void;
  /** Its action's clock has stopped, gone on or changed speed, and it may be aimed anew. */
  paced(unit: Unit): void;
  teleported(unit: Unit): void;
  /** Just after its `PROJECTILE_TURNED`. */
  turned(shot: Projectile): void;
  /** An obstacle has come or gone, and a straight shot now ends sooner or later than it would have. */
  wallMoved(shot: Projectile): void;
  /** Its level, stats, health, mana, shields, ranks or cooldowns may have changed. */
  status(unit: Unit): void;
  /** Under fog: an enemy team has begun or ceased to see it. */
  sighted(unit: Unit, team: number, isSeen: boolean): void;
  /** A rule has called `emit`. */
  gameEvent(json: string, audience: Audience): void;
  /** Another observer has taken its place. */
  replaced(): void;
}

/** All that a world is, as data. The rest of this layer acts on it. */
export class Simulation {
  settings!: Settings;
  agenda = new Agenda();
  clock = this.agenda.clock;
  seedState = 0;
  randomState = 0;
  lastUnitId = 0;
  lastProjectileId = 0;
  lastEffectId = 0;
  lastZoneId = 0;
  lastSignalId = 0;

  /**
   * Within a tick a body is at `x + velocityX × (now − tickStart)`, so a change
   * of course rewrites `x` to keep that true, and the tick's end is one pass over plain arrays.
   */
  bodies = new Bodies();
  columns = new Columns();
  unitAt: Unit[] = [];
  units = new Map<number, Unit>();
  /** Removed units, whose rows are given up when the tick ends. */
  departed: Unit[] = [];

  /** The work of this tick's routes, and the latest routes, for others with the same goal to take up. */
  planningDone = 0;
  recentRoutes: RecentRoute[] = [];

  /** The first `projectileCount` are in flight, and the rest wait to be reused. */
  projectiles: Projectile[] = [];
  projectileCount = 0;

  zones = new Map<number, Zone>();
  signals = new Map<number, Signal>();
  /** What rules remember, as JSON: by unit (0 is the world), and then by key. */
  memory = new Map<number, Map<string, string>>();

  /** No less than the greatest speed in this tick, of the bodies that are not `SWIFT`. */
  topSpeed = 0;
  /** The greatest `movementSpeed` and `attackRange` that any unit has had, but for the `outliers`. */
  fastestWalk = 0;
  longestRange = 0;
  outliers = new Map<number, Unit>();

  /** Output, not state: those that the next step will return. */
  events: WorldEvent[] = [];
}
