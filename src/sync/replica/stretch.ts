import type { Vector } from '../../collision/index.js';
import { type ActionKind, beatAt, timeOf, type Unit } from '../../combat/index.js';
import { directionOf, toHeading } from '../format/bits/quantise.js';
import type { SceneUnit } from '../format/scene.js';
import { describeAction } from '../view/action.js';
import type { Anticipation } from '../view/compose.js';
import { actsAtADistance } from '../view/cues.js';
import type { Playback } from '../view/playback.js';

/** An action that is under way, or is expected to be. */
export interface Plan {
  readonly actionKind: ActionKind;
  readonly targetId: number;
  readonly speed: number;
  /** The world time of its first gameplay keyframe. Infinity while it holds a charge. */
  readonly keyTime: number;
  readonly heading: number;
  readonly point: Vector;
}

export function planInRehearsal({ action, target, facingX, facingY, mirrored }: Readonly<Unit>): Plan {
  const { kind: actionKind, speed, holdPending } = action;
  return {
    actionKind,
    targetId: target?.id ?? 0,
    speed,
    keyTime: holdPending ? Infinity : timeOf(action, windUpOf(actionKind)),
    heading: toHeading(facingX, facingY, mirrored),
    point: { x: action.pointX, y: action.pointY },
  };
}

/** For one that has yet to reach its first gameplay keyframe. */
export function planInScene(unit: SceneUnit): Plan {
  const { actionKind, targetId, speed, heading, paused, pacedAfter } = unit;
  const mayHold =
    paused || (actionKind.ability?.charge !== undefined && pacedAfter === 0 && unit.pacedOffset === 0);
  return {
    actionKind,
    targetId,
    speed,
    keyTime: mayHold ? Infinity : unit.keyTime(0),
    heading,
    point: { x: unit.pointX, y: unit.pointY },
  };
}

/** Seconds to its first gameplay keyframe, at normal speed. */
export function windUpOf({ timeline }: ActionKind): number {
  return timeline.beats[timeline.keyBeats[0]].offset;
}

export function hasWindUp({ timeline }: ActionKind): boolean {
  return timeline.clip !== undefined && timeline.keyBeats[0] > 0;
}

/**
 * A wind-up shown ahead of the server. It is stretched so that it ends as the view reaches the server's keyframe, and
 * never goes past its last frame: only the server's record shows a gameplay frame.
 */
export class Stretch {
  plan: Plan;
  /** The last beat whose cues have been played. */
  cued = -1;
  /** Seconds of it shown, at normal speed; undefined before its first view. */
  private progress: number | undefined = undefined;
  private held = 0;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  get hasBegun(): boolean {
    return this.progress !== undefined;
  }

  /** Shows the same share of what is left of it as has passed of the time left until the hit. A charge runs to its hold. */
  advance(playback: Playback, unit: SceneUnit, position: Vector, elapsed: number): void {
    const { actionKind, keyTime, heading, point } = this.plan;
    const { timeline, ability } = actionKind;
    if (this.progress === undefined) this.progress = 0;
    else if (keyTime === Infinity) {
      const hold = Math.max(timeline.beats[ability?.charge?.frame ?? 0].offset, this.progress);
      this.held += Math.max(0, this.progress + elapsed - hold);
      this.progress = Math.min(this.progress + elapsed, hold);
    } else
      this.progress +=
        (windUpOf(actionKind) - this.progress) *
        (elapsed / (Math.max(keyTime - playback.time, 0) + elapsed) || 0);

    const { beat, cued } = this;
    if (beat <= cued) return;
    playback.cues.playBeats(unit, timeline, cued, beat, () => [
      actsAtADistance(actionKind) ? point : position,
      directionOf(heading),
    ]);
    this.cued = beat;
  }

  /** The true action has reached `beat`. Returns up to which beat its cues have been played already. */
  claimCues(beat: number): number {
    const { cued } = this;
    this.cued = Math.min(Math.max(cued, beat), this.plan.actionKind.timeline.keyBeats[0] - 1);
    return cued;
  }

  show(): Anticipation['windUp'] {
    const { actionKind, targetId, speed, keyTime } = this.plan;
    const max = keyTime === Infinity && this.held > 0 ? actionKind.ability?.charge?.max : undefined;
    return {
      pose: { timeline: actionKind.timeline, start: -1, beat: this.beat },
      action: {
        ...describeAction(actionKind, targetId, speed, (this.progress ?? 0) / speed),
        predicted: true,
        ...(max && { charge: Math.min(this.held / max, 1) }),
      },
    };
  }

  private get beat(): number {
    const { timeline } = this.plan.actionKind;
    return Math.min(beatAt(timeline, this.progress ?? 0), timeline.keyBeats[0] - 1);
  }
}
