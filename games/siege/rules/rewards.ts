import type { UnitState, World } from 'hitframe';
import type { SiegeMap } from './chart.js';
import { distance } from './geometry.js';
import type { Intel } from './intel.js';
import { enemyOf, TEAMS, type Team } from './teams.js';
import type { Announce, SiegeState } from './protocol.js';
import type { Seat } from './seat.js';

/** Champions this near a death learn from it. */
const WITNESS_DISTANCE = 900;
/** The last hit earns this share of the unit's experience on top. */
const LAST_HIT_BONUS = 0.75;

function takedownExperience(victim: Seat): number {
  return 50 + 15 * victim.level;
}

/** Who earns what when something dies. */
export class Rewards {
  readonly score: SiegeState['score'] = [
    { kills: 0, towers: 0, dragons: 0 },
    { kills: 0, towers: 0, dragons: 0 },
  ];
  readonly #world: World;
  readonly #map: SiegeMap;
  readonly #seats: readonly Seat[];
  readonly #intel: readonly Intel[];
  readonly #announce: Announce;

  constructor(
    world: World,
    map: SiegeMap,
    seats: readonly Seat[],
    intel: readonly Intel[],
    announce: Announce,
  ) {
    this.#world = world;
    this.#map = map;
    this.#seats = seats;
    this.#intel = intel;
    this.#announce = announce;
  }

  /** The kill goes to the last champion who hurt the victim, even if a tower or a minion finished the job. */
  championKilled(victim: Seat): void {
    const handIds = this.#world.recall<number[]>(victim.unitId, 'hands') ?? [];
    const hands = handIds.flatMap((id) => this.#seats.find((seat) => seat.unitId === id) ?? []);
    const killer = hands.at(0);
    const assists = hands.slice(1).map((seat) => seat.index);
    this.#announce(
      { type: 'championKilled', victim: victim.index, killer: killer?.index ?? null, assists },
      TEAMS.filter((team) => this.#intel[team].championDied(victim, killer)),
    );
    if (killer) this.score[killer.team].kills++;
    for (const seat of hands) {
      if (seat === killer) seat.kills++;
      else seat.assists++;
      this.#teach(seat, takedownExperience(victim));
    }
  }

  /** A minion or a creature, worth `experience` to each of `team` who saw it fall. */
  unitKilled(unit: UnitState, experience: number, team: Team, killer: Seat | undefined): void {
    for (const seat of this.#members(team)) {
      const witness = this.#world.unit(seat.unitId);
      if (witness?.alive && distance(witness.position, unit.position) <= WITNESS_DISTANCE)
        this.#teach(seat, experience);
    }
    if (!killer) return;
    const bonus = Math.round(experience * LAST_HIT_BONUS);
    killer.lastHits++;
    this.#announce({ type: 'lastHit', seat: killer.index, experience: bonus, position: unit.position }, [
      team,
    ]);
    this.#teach(killer, bonus);
  }

  towerDestroyed(owner: Team, experience: number): void {
    const team = enemyOf(owner);
    const { tier, position } = this.#map.bases[owner].towers[this.score[team].towers++];
    this.#announce({ type: 'towerDestroyed', team, tier, position });
    for (const seat of this.#members(team)) this.#teach(seat, experience);
  }

  dragonSlain(dragonId: number, team: Team): void {
    this.score[team].dragons++;
    this.#announce(
      { type: 'dragonSlain', team },
      TEAMS.filter((side) => this.#intel[side].dragonDied(dragonId, team)),
    );
  }

  #members(team: Team): Seat[] {
    return this.#seats.filter((seat) => seat.team === team);
  }

  #teach(seat: Seat, experience: number): void {
    if (!seat.gainExperience(experience)) return;
    const witnesses = TEAMS.filter((team) => this.#intel[team].sees(seat.unitId));
    this.#announce({ type: 'levelUp', seat: seat.index, level: seat.level }, witnesses);
  }
}
