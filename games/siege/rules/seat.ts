import type { Vector, World } from 'hitframe';
import type { Champion } from '../units/index.js';
import type { Base } from './chart.js';
import { offset } from './geometry.js';
import { canRankUp, experienceToLevelUp, MAX_LEVEL, respawnSeconds } from './levels.js';
import { forward, type Team } from './teams.js';
import type { FatalBlow, SeatIdentity, SeatRecord, Slot } from './protocol.js';

/** Where each of a team's champions appears, from the fountain's centre: a wedge that points up the lane. */
const WEDGE = [
  { ahead: 80, aside: 0 },
  { ahead: 10, aside: -55 },
  { ahead: 10, aside: 55 },
  { ahead: -60, aside: -105 },
  { ahead: -60, aside: 105 },
];

/** By team and row. Both teams field the same champions, so a bot's name needs more than its champion's. */
const CALL_SIGNS = [
  ['Azure', 'Frost', 'Sky', 'Tide', 'Slate'],
  ['Ember', 'Rust', 'Ruby', 'Flame', 'Coral'],
];
/** The lifetime of a unit that is to begin as a corpse. */
const INSTANT = 0.001;

/** One place in a team, and the career of the champion in it. A player or a bot drives it. */
export class Seat implements SeatRecord {
  /** Among all seats, which go blue, red, blue and so on. */
  readonly index: number;
  readonly team: Team;
  /** Its place in its own team, from 0. */
  readonly row: number;
  champion: Champion;
  unitId: number;
  name: string;
  driver: SeatIdentity['driver'] = 'bot';
  /** The world time at which its player last dropped out. */
  awaySince = 0;

  level = 1;
  experience = 0;
  rankPoints = 0;
  kills = 0;
  deaths = 0;
  assists = 0;
  lastHits = 0;
  respawnAt = 0;
  slainBy: FatalBlow | undefined;

  readonly #world: World;
  readonly #base: Base;

  constructor(world: World, base: Base, team: Team, row: number, champion: Champion) {
    this.#world = world;
    this.#base = base;
    this.index = 2 * row + team;
    this.team = team;
    this.row = row;
    this.champion = champion;
    this.name = this.#botName;
    this.unitId = this.#spawn();
  }

  get alive(): boolean {
    return this.respawnAt === 0;
  }

  get identity(): SeatIdentity {
    const { team, name, driver, unitId } = this;
    return { team, name, driver, champion: this.champion.definition.id, unitId };
  }

  get record(): SeatRecord {
    const { level, rankPoints, kills, deaths, assists, respawnAt, slainBy } = this;
    return { level, rankPoints, kills, deaths, assists, respawnAt, slainBy };
  }

  get spawnPoint(): Vector {
    const { ahead, aside } = WEDGE[this.row];
    return offset(this.#base.fountain.position, ahead * forward(this.team), aside);
  }

  /** It starts at the fountain, with the seat's rank points to spend afresh. Level, score and the wait to respawn stand. */
  changeChampion(champion: Champion): void {
    this.#world.remove(this.unitId);
    this.champion = champion;
    this.rankPoints = this.level - 1;
    this.unitId = this.#spawn();
  }

  /** For a seat that is a player's. One who comes back is not left to finish the stand-in's errand. */
  setAway(away: boolean): void {
    if (away) this.awaySince = this.#world.time;
    else if (this.alive) this.#world.order(this.unitId, { type: 'stop' });
    this.driver = away ? 'away' : 'player';
  }

  handToBot(): void {
    this.name = this.#botName;
    this.driver = 'bot';
  }

  /** Returns whether it brought a new level. */
  gainExperience(amount: number): boolean {
    const before = this.level;
    this.experience += amount;
    while (this.level < MAX_LEVEL && this.experience >= experienceToLevelUp(this.level)) {
      this.experience -= experienceToLevelUp(this.level);
      this.level++;
      this.rankPoints++;
    }
    if (this.level === MAX_LEVEL) this.experience = 0;
    if (this.level > before) this.#world.setLevel(this.unitId, this.level);
    return this.level > before;
  }

  /** Spends a point, if there is one and the level allows. Returns whether it did. */
  rankUp(slot: Slot): boolean {
    const rank = this.#world.unit(this.unitId)?.abilities[slot].rank;
    if (rank === undefined || !canRankUp(this, slot, rank)) return false;
    this.rankPoints--;
    this.#world.setRank(this.unitId, slot, rank + 1);
    return true;
  }

  die(blow: FatalBlow | undefined): void {
    this.slainBy = blow;
    this.deaths++;
    this.respawnAt = this.#world.time + respawnSeconds(this.level);
  }

  respawnIfDue(): void {
    if (this.alive || this.#world.time < this.respawnAt) return;
    this.respawnAt = 0;
    this.slainBy = undefined;
    this.#world.revive(this.unitId, this.spawnPoint);
  }

  get #botName(): string {
    return `${CALL_SIGNS[this.team][this.row]} ${this.champion.definition.name}`;
  }

  #spawn(): number {
    return this.#world.spawn(this.champion.definition.id, {
      team: this.team,
      position: this.spawnPoint,
      facing: { x: forward(this.team), y: 0 },
      level: this.level,
      revivable: true,
      lifetime: this.alive ? undefined : INSTANT,
    });
  }
}
