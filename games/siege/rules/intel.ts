import type { World } from 'hitframe';
import type { Report, SeatRecord, SiegeState, TeamScore } from './protocol.js';
import type { Seat } from './seat.js';
import type { Team } from './teams.js';

type Sighting = Pick<SeatRecord, 'level' | 'deaths' | 'respawnAt'>;

/** What one team knows of the standings: all of its own, and of the enemy's only what it has seen or suffered. */
export class Intel {
  readonly #world: World;
  readonly #team: Team;
  readonly #sightings = new Map<Seat, Sighting>();
  #enemyDragons = 0;

  constructor(world: World, team: Team) {
    this.#world = world;
    this.#team = team;
  }

  sees(unitId: number): boolean {
    return this.#world.sees(this.#team, unitId);
  }

  /** Returns whether the team learns of it. The wait to respawn tells a level, so that takes seeing the death. */
  championDied(victim: Seat, killer: Seat | undefined): boolean {
    const isSeen = this.sees(victim.unitId);
    if (!isSeen && killer?.team !== this.#team) return false;
    const sighting = this.#sightingOf(victim);
    sighting.deaths++;
    if (isSeen) sighting.respawnAt = victim.respawnAt;
    return true;
  }

  /** Returns whether the team learns of it. */
  dragonDied(dragonId: number, slayers: Team): boolean {
    if (slayers === this.#team) return true;
    if (this.sees(dragonId)) this.#enemyDragons++;
    return this.sees(dragonId);
  }

  /** Kills, assists and towers are no secret: each was at the cost of the other side. */
  report(seats: readonly Seat[], score: Readonly<Report['score']>): Partial<SiegeState> {
    const team = this.#team;
    const known = (side: Team): TeamScore =>
      side === team ? score[side] : { ...score[side], dragons: this.#enemyDragons };
    return {
      [`score${team}`]: [known(0), known(1)],
      [`records${team}`]: seats.map((seat) => (seat.team === team ? seat.record : this.#recordOf(seat))),
      [`experience${team}`]: seats.map((seat) => (seat.team === team ? seat.experience : 0)),
      [`lastHits${team}`]: seats.map((seat) => (seat.team === team ? seat.lastHits : null)),
    };
  }

  #recordOf(enemy: Seat): SeatRecord {
    const sighting = this.#sightingOf(enemy);
    if (this.sees(enemy.unitId)) sighting.level = enemy.level;
    if (sighting.respawnAt <= this.#world.time) sighting.respawnAt = 0;
    const { level, deaths, respawnAt } = sighting;
    return { level, rankPoints: 0, kills: enemy.kills, deaths, assists: enemy.assists, respawnAt };
  }

  #sightingOf(seat: Seat): Sighting {
    if (!this.#sightings.has(seat)) this.#sightings.set(seat, { level: 1, deaths: 0, respawnAt: 0 });
    return this.#sightings.get(seat)!;
  }
}
