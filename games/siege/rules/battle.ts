import type { EventOf, World, WorldEvent } from 'hitframe';
import { dataOf, ROSTER } from '../units/index.js';
import { Bot } from './bots/bot.js';
import { Scouting } from './bots/scouting.js';
import { Camp } from './camp.js';
import type { SiegeMap } from './chart.js';
import { aimTowers, buildFortress, revealFortresses } from './fortress.js';
import { healAtFountain } from './fountain.js';
import { Intel } from './intel.js';
import { enemyOf, NEUTRAL, TEAMS, type Team } from './teams.js';
import type { Announce, FatalBlow } from './protocol.js';
import type { Random } from './random.js';
import { Rewards } from './rewards.js';
import { Seat } from './seat.js';
import { takeSurvey } from './survey.js';
import { herdMinions, spawnWave, WAVE_SECONDS } from './waves.js';

export interface SiegeSettings {
  /** From 1 to 5. */
  teamSize: number;
  /** Without them, champions that no player drives stand still. */
  bots: boolean;
  waves: boolean;
  /** Without it, both teams see every unit. */
  fog: boolean;
  map: SiegeMap;
}

/** How often the world is surveyed, and towers, camps and bots decide. */
export const BEAT_SECONDS = 0.25;
/** A team's waves grow stronger with each tower that it takes. */
const LEVELS_PER_TOWER = 4;
export const OVERTIME_SECONDS = 8 * 60;

/** The fight itself, from the first wave to the fall of a nexus. Between steps it keeps the score, and decides for all but players. */
export class Battle {
  readonly seats: readonly Seat[];
  readonly rewards: Rewards;
  /** By team. */
  readonly intel: readonly Intel[];
  winner: Team | undefined;

  readonly #world: World;
  readonly #settings: SiegeSettings;
  readonly #announce: Announce;
  readonly #camps: readonly Camp[];
  readonly #bots: readonly Bot[];
  readonly #scouting: readonly Scouting[];
  #tick = 0;

  constructor(world: World, settings: SiegeSettings, random: Random, announce: Announce) {
    const { map } = settings;
    this.#world = world;
    this.#settings = settings;
    this.#announce = announce;
    for (const team of TEAMS) buildFortress(world, team, map.bases[team]);
    revealFortresses(world);
    this.#camps = map.camps.map((site) => new Camp(world, site));

    const lineUps = TEAMS.map(() => random.shuffled(ROSTER));
    this.seats = Array.from({ length: settings.teamSize }, (_, row) =>
      TEAMS.map((team) => new Seat(world, map.bases[team], team, row, lineUps[team][row % ROSTER.length])),
    ).flat();
    this.intel = TEAMS.map((team) => new Intel(world, team));
    this.rewards = new Rewards(world, map, this.seats, this.intel, announce);
    this.#bots = settings.bots ? this.seats.map((seat) => new Bot(world, map, seat, random)) : [];
    const survey = takeSurvey(world);
    this.#scouting = TEAMS.map((team) => new Scouting(world, team, map.camps, survey));
  }

  /** Call after each step of the world, with its events. */
  update(events: readonly WorldEvent[]): void {
    for (const event of events) {
      if (event.type === 'DAMAGE' && this.#seatOf(event.sourceId))
        this.#campOf(event.targetId)?.provoke(event.sourceId);
      else if (event.type === 'DEATH') this.#onDeath(event, events);
      if (this.winner !== undefined) return;
    }
    if (this.#every(BEAT_SECONDS)) this.#beat();
    // Each bot has its own tick of the beat, which spreads the work and gives it a human delay.
    const bot = this.#bots.at(this.#tick % this.#ticksIn(BEAT_SECONDS));
    if (bot && bot.seat.driver !== 'player') bot.think(this.#scouting[bot.seat.team]);
    this.#tick++;
  }

  #beat(): void {
    const world = this.#world;
    const { map, waves } = this.#settings;
    const survey = takeSurvey(world);
    // Minions and creatures grow by a level a minute.
    const level = 1 + Math.floor(this.#tick / this.#ticksIn(60));
    if (this.#tick === this.#ticksIn(OVERTIME_SECONDS)) {
      this.#announce({ type: 'overtime' });
      world.after(0, 'overtime');
    }

    for (const team of TEAMS) {
      const scouting = this.#scouting[team];
      scouting.look(survey);
      aimTowers(world, survey[team], scouting.survey[enemyOf(team)], world.time - BEAT_SECONDS);
      herdMinions(world, map, team, survey[team]);
      if (this.#every(1)) healAtFountain(world, map.bases[team], survey[team]);
      if (this.#every(WAVE_SECONDS) && waves)
        spawnWave(world, map, team, level + LEVELS_PER_TOWER * this.rewards.score[team].towers);
    }
    for (const camp of this.#camps) camp.update(survey[NEUTRAL].creature, level);
    for (const seat of this.seats) seat.respawnIfDue();
  }

  #onDeath({ entityId, killerId }: EventOf<'DEATH'>, events: readonly WorldEvent[]): void {
    const unit = this.#world.unit(entityId);
    if (!unit) return;
    const data = dataOf(unit);
    const owner = unit.team as Team;
    const killer = this.#seatOf(killerId);
    switch (data.kind) {
      case 'champion': {
        const victim = this.#seatOf(entityId);
        // A champion that takes over a dead seat begins as a corpse, which is no new death.
        if (!victim?.alive) return;
        victim.die(this.#fatalBlow(entityId, events));
        return this.rewards.championKilled(victim);
      }
      case 'minion':
        return this.rewards.unitKilled(unit, data.experience, enemyOf(owner), killer);
      case 'creature':
        this.#campOf(entityId)?.bury(entityId);
        if (killer) this.rewards.unitKilled(unit, data.experience, killer.team, killer);
        if (killer && unit.type === 'dragon') this.rewards.dragonSlain(entityId, killer.team);
        return;
      case 'tower':
        return this.rewards.towerDestroyed(owner, data.experience);
      case 'nexus':
        this.winner = enemyOf(owner);
    }
  }

  #fatalBlow(victimId: number, events: readonly WorldEvent[]): FatalBlow | undefined {
    const blow = events.findLast(
      (event): event is EventOf<'DAMAGE'> => event.type === 'DAMAGE' && event.targetId === victimId,
    );
    const attacker = blow && this.#world.unit(blow.sourceId);
    if (!attacker) return undefined;
    const { cause, abilityId } = blow;
    return { unitType: attacker.type, seat: this.#seatOf(attacker.id)?.index, cause, abilityId };
  }

  #seatOf(unitId: number): Seat | undefined {
    return this.seats.find((seat) => seat.unitId === unitId);
  }

  #campOf(unitId: number): Camp | undefined {
    return this.#camps.find((camp) => camp.has(unitId));
  }

  #ticksIn(seconds: number): number {
    return Math.round(seconds * this.#world.tickRate);
  }

  #every(seconds: number): boolean {
    return this.#tick % this.#ticksIn(seconds) === 0;
  }
}
