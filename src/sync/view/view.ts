import type { Bounds, Vector } from '../../collision/index.js';
import type { Area, UnitStatus, WithCustomStats, WorldEvent } from '../../combat/index.js';
import type { ViewObstacle } from '../format/map.js';

/** An attack or a cast on show. Times are seconds from its start, at the speed it plays. */
export interface ViewAction {
  readonly type: 'attack' | 'cast';
  /** The ability's slot, or an empty string. */
  readonly slot: string;
  readonly targetId: number;
  readonly elapsed: number;
  readonly duration: number;
  /** When each gameplay frame starts. The wind-up runs to the first; the backswing follows the last. */
  readonly keyframeTimes: readonly number[];
  /** The areas that strike on the frame on show. */
  readonly areas: readonly { readonly area: Area; readonly origin: Vector; readonly aim: Vector }[];
  /** True while this is the client's own action, shown ahead of `view.time`. */
  readonly predicted: boolean;
  /** From 0 to 1, while it holds a charge. */
  readonly charge?: number;
}

export interface ViewUnit extends UnitStatus {
  /** Whether it faces left. It keeps its side while it faces straight up or down. */
  readonly mirrored: boolean;
  /** The id of the clip on show. A unit that lacks the clip it needs shows its idle clip, or frame 0 of `idle`. */
  readonly animationId: string;
  readonly frame: number;
  readonly action: ViewAction | undefined;
  /** While it walks, if the host sends `routes`: the places that it has yet to pass, the next first. */
  readonly route?: readonly Readonly<Vector>[];
}

export interface ViewProjectile {
  readonly id: number;
  /** Names its look. */
  readonly type: string;
  readonly sourceId: number;
  /** The unit that it homes on, or 0. */
  readonly targetId: number;
  readonly position: Readonly<Vector>;
  /** A unit vector. */
  readonly direction: Readonly<Vector>;
  readonly origin: Readonly<Vector>;
  /** The centre of its target's hurt shape; or the end of its range, or the wall that will stop it. */
  readonly destination: Readonly<Vector>;
  readonly speed: number;
  readonly radius: number;
}

export interface ViewZone {
  readonly id: number;
  /** Names its look. */
  readonly type: string;
  readonly sourceId: number;
  readonly abilityId: string;
  /** Undefined if it is nobody's. */
  readonly team: number | undefined;
  /** The same object from view to view. It lies at `position`, aimed along `direction`. */
  readonly area: Area;
  readonly position: Readonly<Vector>;
  readonly direction: Readonly<Vector>;
  /** The unit that it goes with, or 0. */
  readonly followId: number;
  /** Seconds. `duration` includes `delay`, and may be Infinity. */
  readonly elapsed: number;
  readonly delay: number;
  readonly duration: number;
  /** From 0 to 1 through its delay, and 1 from then on. */
  readonly warning: number;
  /** From 0 to 1 through its duration. It stays 0 if that has no end. */
  readonly progress: number;
}

/** A `sound` or `vfx` keyframe that the view has just reached. */
export interface Cue {
  readonly type: 'sound' | 'vfx';
  /** The `soundId` or `vfxId`. */
  readonly id: string;
  readonly entityId: number;
  /** The unit's position; for `onHit` cues, the victim's; for casts at a point or unit, that place. */
  readonly position: Readonly<Vector>;
  /** The unit's facing. */
  readonly direction: Readonly<Vector>;
}

/** Everything to draw for one frame, all as of `time`. Valid until the next `sample`. */
export interface View<State = Record<string, unknown>, GameEvent = unknown> {
  /** The world time on show. */
  readonly time: number;
  readonly units: readonly ViewUnit[];
  readonly projectiles: readonly ViewProjectile[];
  /** The world's events that the view has just reached. */
  readonly events: readonly WorldEvent[];
  readonly cues: readonly Cue[];
  /** The game's own state. Each key appears once the host has set it. */
  readonly state: Readonly<Partial<State>>;
  /** The game's own events that the view has just reached. */
  readonly gameEvents: readonly GameEvent[];
  /** Where this client has sent units since the last view, to mark on the ground. */
  readonly marks: readonly { readonly type: 'move' | 'attackMove'; readonly position: Readonly<Vector> }[];
  /** True when this view does not follow from the last (a join, a seek, a long stall): events were dropped. */
  readonly jumped: boolean;
  readonly fog?: boolean;
  readonly team?: number | null | undefined;
  readonly zones?: readonly ViewZone[];
  readonly obstacles?: readonly ViewObstacle[];
  readonly bounds?: Readonly<Bounds> | undefined;
  unit(id: number): ViewUnit | undefined;
}

/** A view as `sample` returns it: with all that a view made by hand may leave out. */
export interface SampledView<State = Record<string, unknown>, GameEvent = unknown> extends View<
  State,
  GameEvent
> {
  readonly units: readonly WithCustomStats<ViewUnit>[];
  /** Whether the world has fog. */
  readonly fog: boolean;
  /** The team through whose eyes it is seen. `undefined` sees all, and `null` is on no team. */
  readonly team: number | null | undefined;
  readonly zones: readonly ViewZone[];
  /** In order of id. It is the same frozen list from view to view, until an obstacle comes or goes. */
  readonly obstacles: readonly ViewObstacle[];
  /** The world's, if it has any. */
  readonly bounds: Readonly<Bounds> | undefined;
  unit(id: number): WithCustomStats<ViewUnit> | undefined;
}
