import { beatAt, INSTANT, type Timeline } from '../../combat/index.js';
import type { SceneUnit } from '../format/scene.js';

/** Which clip a unit is in, and how far. */
export interface Pose {
  readonly timeline: Timeline | undefined;
  /** With the timeline, it tells one playing of a clip from the next. */
  readonly start: number;
  /** Beats since the start, counting on through the laps of a loop. */
  readonly beat: number;
}

export function isActing(unit: SceneUnit, time: number): boolean {
  return (
    time < unit.actionEnd && unit.actionKind.timeline.clip !== undefined && actionPose(unit, time).beat >= 0
  );
}

/** The clock may choose any frame but a gameplay one: those wait for their record, and are not left before it. */
export function actionPose(unit: SceneUnit, time: number): Pose {
  const { timeline } = unit.actionKind;
  const { keyBeats } = timeline;
  const byClock = beatAt(timeline, unit.offsetAt(time + INSTANT));
  const earliest = unit.fired > 0 ? keyBeats[unit.fired - 1] : 0;
  const latest = unit.fired < keyBeats.length ? keyBeats[unit.fired] - 1 : Infinity;
  return { timeline, start: unit.serial, beat: Math.min(Math.max(byClock, earliest), latest) };
}

/** Idle, walking or dead. */
export function stancePose(
  unit: Pick<SceneUnit, 'kind' | 'stanceAt' | 'actionEnd' | 'alive' | 'walking'>,
  time: number,
): Pose {
  const { idle, walk, death } = unit.kind;
  const start = Math.max(unit.stanceAt, Math.min(unit.actionEnd, time));
  const elapsed = Math.max(0, time - start);
  if (!unit.alive) return { timeline: death ?? idle, start, beat: death ? beatAt(death, elapsed) : 0 };

  const timeline = (unit.walking ? walk : undefined) ?? idle;
  if (!timeline) return { timeline, start, beat: 0 };
  const laps = timeline.clip!.loop ? Math.floor(elapsed / timeline.duration) : 0;
  return {
    timeline,
    start,
    beat: laps * timeline.beats.length + beatAt(timeline, elapsed - laps * timeline.duration),
  };
}

export function frameOf({ timeline, beat }: Pose): number {
  return timeline?.beats[beat % timeline.beats.length]?.frame ?? 0;
}
