import type { Replay } from 'hitframe/sync';
import type { SeatIdentity, SiegeEvent, SiegeState } from '../../rules/protocol.js';
import { enemyOf, type Team } from '../../rules/teams.js';

/** A moment to find again on the seek bar. */
export interface Mark {
  kind: 'kill' | 'tower';
  /** The side that gained by it. */
  team: Team;
  /** A world time, at most `STRIDE` before the deed. */
  time: number;
}

/** Seconds. A step of over one would be a seek, which carries no events. */
const STRIDE = 0.5;

function marksOf(event: SiegeEvent, seats: readonly SeatIdentity[], time: number): Mark[] {
  if (event.type === 'towerDestroyed') return [{ kind: 'tower', team: event.team, time }];
  const victim = event.type === 'championKilled' && seats.at(event.victim);
  return victim ? [{ kind: 'kill', team: enemyOf(victim.team), time }] : [];
}

/** Plays `replay` through and yields the marks of each stride, so that its caller can spread the work over frames. */
export function* findMarks(replay: Replay<SiegeState, SiegeEvent>): Generator<Mark[], void> {
  try {
    for (let time = replay.start; time < replay.end; time += STRIDE) {
      const { gameEvents, state } = replay.sample(time + STRIDE);
      yield gameEvents.flatMap((event) => marksOf(event, state.seats ?? [], time));
    }
  } catch {
    // What comes before a damaged record still plays. The viewer reports the damage if it gets there.
  }
}
