import type { View, ViewUnit } from 'hitframe/sync';
import type { Chart } from '../rules/chart.js';
import {
  readScore,
  readSeats,
  type Outcome,
  type SeatState,
  type SiegeEvent,
  type SiegeState,
} from '../rules/protocol.js';
import { TEAMS } from '../rules/teams.js';

export type SiegeView = View<SiegeState, SiegeEvent>;

/** One view, read from this player's chair. Everything on screen is drawn from it, so nothing is out of step. */
export interface Moment {
  readonly view: SiegeView;
  /** Unknown until the first of the match has arrived. */
  readonly map: Chart | undefined;
  readonly seats: readonly SeatState[];
  /** The player's own seat and champion. A spectator has neither. */
  readonly seat: SeatState | undefined;
  readonly hero: ViewUnit | undefined;
}

export function readMoment(view: SiegeView, controls: readonly number[], map: Chart | undefined): Moment {
  const seats = readSeats(view.state);
  const seat = seats.find(({ unitId }) => controls.includes(unitId));
  return { view, map, seats, seat, hero: seat && view.unit(seat.unitId) };
}

/** Where the player's seat is among `seats`, or -1. */
export function ownIndex({ seats, seat }: Moment): number {
  return seat ? seats.indexOf(seat) : -1;
}

export function standingsOf({ view, seats }: Moment): Pick<Outcome, 'seats' | 'score'> {
  return { seats, score: TEAMS.map((team) => readScore(view.state, team)) };
}

/** The state is parsed afresh whenever a key of it changes. This gives the same object for as long as the map is the same. */
export function steadyMap(): (view: SiegeView) => Chart | undefined {
  let newest: Chart | undefined;
  let steady: Chart | undefined;
  return ({ state: { map } }) => {
    if (map && map !== newest && JSON.stringify(map) !== JSON.stringify(steady)) steady = map;
    newest = map;
    return steady;
  };
}

/** Seconds on the match clock, which stops when a nexus falls. */
export function matchSeconds({ state: { progress }, time }: SiegeView): number {
  if (!progress || progress.phase === 'picking') return 0;
  return (progress.phase === 'ended' ? progress.endedAt : time) - progress.startedAt;
}

/** Whole seconds until a rematch starts, once someone has picked for it. */
export function secondsToStart({ state: { progress }, time }: SiegeView): number | undefined {
  const countdown = progress?.phase === 'picking' ? progress.countdown : undefined;
  return countdown && Math.max(0, Math.ceil(countdown.startsAt - time));
}
