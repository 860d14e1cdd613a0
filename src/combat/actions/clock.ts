import type { Context } from '../context.js';
import { EFFECT_END } from '../state/agenda.js';
import type { Action, Pause, Unit } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

// An action's own time: seconds of its clip at normal speed. A charge, a hit-stop and the end of a slow all change
// how fast that runs, through `setPace`.

export function offsetAt({ pause, offset, since, speed }: Readonly<Action>, time: number): number {
  return pause ? offset : offset + (time - since) * speed;
}

export function timeOf({ pause, offset, since, speed }: Readonly<Action>, wanted: number): number {
  return pause ? Infinity : since + (wanted - offset) / speed;
}

/** Runs the rest of the clip at `speed` or, given a `pause`, holds it. The caller sets the keyframe timer. */
export function setPace(context: Context, unit: Unit, speed: number, pause?: Pause): void {
  const { sim } = context;
  const { action } = unit;
  action.offset = offsetAt(action, sim.clock.now);
  action.since = sim.clock.now;
  action.speed = speed;
  action.pause = pause;
  setEnd(sim, unit, timeOf(action, action.kind.timeline.duration));
  for (const active of unit.effects) {
    if (active.endsWithAction && active.timer.task === EFFECT_END)
      sim.agenda.set(active.timer, (active.endsAt = action.end));
  }
  context.observer?.paced(unit);
}

/** The time for a follow-up counts from the end of the clip, wherever that moves. */
export function setEnd(sim: Simulation, { action, chains }: Unit, end: number): void {
  action.end = end;
  const chain = chains?.find(({ actionKind }) => actionKind === action.kind);
  if (chain) sim.agenda.set(chain.timer, end + action.kind.ability!.followUp!.within);
}

/** Sets the keyframe timer for whichever comes first: the hold, the dash, the next key beat or the backswing. */
export function scheduleNextBeat(sim: Simulation, { action, keyframeTimer }: Unit): void {
  const { ability, timeline } = action.kind;
  const { beats, keyBeats, backswing } = timeline;
  let offset = action.fired < keyBeats.length ? beats[keyBeats[action.fired]].offset : backswing;
  if (action.dashPending) offset = Math.min(offset, beats[ability!.dash!.fromFrame].offset);
  if (action.holdPending) offset = beats[ability!.charge!.frame].offset;
  keyframeTimer.time = action.since + (offset - action.offset) / action.speed;
  sim.agenda.file(keyframeTimer);
}
