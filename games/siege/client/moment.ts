import type { View, ViewUnit } from 'hitframe/sync';
import type { Chart } from '../rules/chart.js';
import { readSeats, type SeatState, type SiegeEvent, type SiegeState } from '../rules/protocol.js';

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
