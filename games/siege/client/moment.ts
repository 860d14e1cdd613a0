import type { View, ViewUnit } from 'hitframe/sync';
import { readSeats, type SeatState, type SiegeEvent, type SiegeState } from '../rules/protocol.js';

export type SiegeView = View<SiegeState, SiegeEvent>;

/** One view, read from this player's chair. Everything on screen is drawn from it, so nothing is out of step. */
export interface Moment {
  readonly view: SiegeView;
  readonly seats: readonly SeatState[];
  /** The player's own seat and champion. A spectator has neither. */
  readonly seat: SeatState | undefined;
  readonly hero: ViewUnit | undefined;
}

export function readMoment(view: SiegeView, controls: readonly number[]): Moment {
  const seats = readSeats(view.state);
  const seat = seats.find(({ unitId }) => controls.includes(unitId));
  return { view, seats, seat, hero: seat && view.unit(seat.unitId) };
}

/** Seconds on the match clock, which stops when a nexus falls. */
export function matchSeconds({ state: { progress }, time }: SiegeView): number {
  if (!progress || progress.phase === 'picking') return 0;
  return (progress.phase === 'ended' ? progress.endedAt : time) - progress.startedAt;
}
