import type { Connection } from 'hitframe/client';
import type { SampledView, ViewUnit } from 'hitframe/sync';
import { HERO } from '../rules/hero.js';
import type { BarrowState, Seat } from '../rules/protocol.js';

/** A view, as this player reads it. */
export interface Moment {
  view: SampledView<BarrowState>;
  seats: Seat[];
  /** Undefined for one who watches, as is `hero`. */
  seat: Seat | undefined;
  hero: ViewUnit | undefined;
  heroes: ViewUnit[];
  /** The living ones. */
  foes: ViewUnit[];
}

export function sampleMoment(connection: Connection<BarrowState>): Moment {
  const view = connection.sample();
  const { seats = [] } = view.state;
  const seat = seats.find(({ playerId }) => playerId === connection.playerId);
  return {
    view,
    seats,
    seat,
    hero: seat && view.unit(seat.unitId),
    heroes: view.units.filter(({ type }) => type === HERO.id),
    foes: view.units.filter(({ type, alive }) => alive && type !== HERO.id),
  };
}
