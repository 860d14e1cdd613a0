import { World, type WorldEvent } from 'hitframe';
import type { Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { ROSTER, UNITS, type Champion } from '../units/index.js';
import { Battle, BEAT_SECONDS, type SiegeSettings } from './battle.js';
import { matchups, protect } from './damage.js';
import { breaches } from './fortress.js';
import { dragonMight, takedowns } from './kills.js';
import { TEAMS, type Team } from './teams.js';
import {
  parseCommand,
  type Progress,
  type SiegeCommand,
  type SiegeEvent,
  type SiegeState,
} from './protocol.js';
import { Random } from './random.js';
import type { Seat } from './seat.js';

/** A battle with people in it: it seats them, takes their commands, and tells them how things stand. */
export class SiegeMatch implements Match<SiegeState, SiegeEvent> {
  readonly world: World;
  readonly host: Host<SiegeState, SiegeEvent>;

  readonly #setup: MatchSetup;
  readonly #battle: Battle;
  /** A player has no seat until they pick a champion. */
  readonly #players = new Map<Player, Seat | undefined>();
  /** Spectators and those who are still choosing see what the first player's team sees. */
  #onlookersTeam: Team = 0;
  /** Those who came before the match started, and so before that team was known. */
  readonly #earlyOnlookers = new Set<Player>();
  #progress: Progress = { phase: 'picking' };

  constructor(setup: MatchSetup, settings: SiegeSettings) {
    const { obstacles, ...chart } = settings.map;
    this.world = new World({
      units: UNITS,
      seed: setup.seed,
      bounds: chart.bounds,
      obstacles,
      fog: settings.fog,
      rules: [matchups, breaches, takedowns, dragonMight, ...ROSTER.map(({ passive }) => passive)],
    });
    this.host = new Host(this.world, { prediction: 'movement' });
    this.host.setState({ map: chart });
    this.#setup = setup;
    this.#battle = new Battle(this.world, settings, new Random(setup.seed), (event, teams = TEAMS) => {
      if (teams.length === TEAMS.length) this.host.emit(event);
      else for (const team of teams) this.host.emit(event, { team });
    });
    this.#publish();
  }

  get progress(): Progress {
    return this.#progress;
  }

  get seats(): readonly Seat[] {
    return this.#battle.seats;
  }

  get score(): SiegeState['score'] {
    return this.#battle.rewards.score;
  }

  /** The first pick does this. Call it yourself for a match of bots alone. */
  start(): void {
    if (this.#progress.phase !== 'picking') return;
    this.#progress = { phase: 'playing', startedAt: this.world.time };
    for (const onlooker of this.#earlyOnlookers) onlooker.see?.(this.#onlookersTeam);
    this.#earlyOnlookers.clear();
    this.host.emit({ type: 'matchStarted' });
    this.#publish();
  }

  step(): WorldEvent[] {
    const events = this.host.step();
    if (this.#progress.phase !== 'playing') return events;
    this.#battle.update(events);
    const { winner } = this.#battle;
    if (winner !== undefined) this.#end(winner, this.#progress.startedAt);
    for (const team of TEAMS) if (this.#isReportDue(team, events)) this.#report(team);
    return events;
  }

  seat(player: Player): boolean {
    if (this.#players.size >= this.seats.length) return false;
    this.#players.set(player, undefined);
    this.watch(player);
    return true;
  }

  watch(player: Player): void {
    player.see?.(this.#onlookersTeam);
    if (this.#progress.phase === 'picking') this.#earlyOnlookers.add(player);
  }

  command(player: Player, input: unknown): void {
    const command = parseCommand(input);
    if (!command || !this.#players.has(player)) return;
    const seat = this.#players.get(player);
    if (this.#progress.phase === 'ended') {
      if (command.type === 'rematch') this.#setup.rematch();
    } else if (command.type === 'pick') {
      if (!seat) this.#pick(player, command);
    } else if (command.type === 'rankUp') {
      if (seat?.rankUp(command.slot)) this.#report(seat.team);
    }
  }

  setAway(player: Player, away: boolean): void {
    const seat = this.#players.get(player);
    if (!seat) return;
    seat.driver = away ? 'away' : 'player';
    this.#publish();
  }

  leave(player: Player): void {
    this.#players.get(player)?.handToBot();
    this.#players.delete(player);
    this.#publish();
  }

  #pick(player: Player, pick: Extract<SiegeCommand, { type: 'pick' }>): void {
    const champion = ROSTER.find(({ definition }) => definition.id === pick.champion);
    const seat = champion && this.#freeSeat(champion, pick.team);
    if (!seat) return;
    seat.handTo(pick.name || player.name, champion);
    this.#players.set(player, seat);
    if (this.#progress.phase === 'picking') this.#onlookersTeam = seat.team;
    player.see?.(seat.team);
    player.control([seat.unitId]);
    this.start();
    this.host.emit({ type: 'seatTaken', seat: seat.index });
    this.#publish();
  }

  /** Friends play together unless they ask not to. The bot with the same champion gives way, so that the team stays varied. */
  #freeSeat(champion: Champion, wanted: Team | undefined): Seat | undefined {
    const team = wanted ?? this.seats.find((seat) => seat.driver !== 'bot')?.team ?? 0;
    const free = this.seats.filter((seat) => seat.driver === 'bot');
    const onTeam = free.filter((seat) => seat.team === team);
    const choices = onTeam.length > 0 ? onTeam : free;
    return choices.find((seat) => seat.champion === champion) ?? choices.at(-1);
  }

  #end(winner: Team, startedAt: number): void {
    this.#progress = { phase: 'ended', startedAt, endedAt: this.world.time, winner };
    for (const { id, alive } of this.world.units()) {
      if (!alive) continue;
      this.world.order(id, { type: 'stop' });
      this.world.removeEffect(id, 'damageOverTime');
      protect(this.world, id);
    }
    const { seats, score } = this;
    this.host.setState({
      score,
      records: seats.map((seat) => seat.record),
      experience: seats.map((seat) => seat.experience),
      lastHits: seats.map((seat) => seat.lastHits),
    });
    this.#publish();
    this.host.emit({ type: 'matchEnded', winner });
  }

  /** The host sends only the keys that have changed. */
  #publish(): void {
    this.host.setState({ progress: this.#progress, seats: this.seats.map((seat) => seat.identity) });
    for (const team of TEAMS) this.#report(team);
  }

  /** On the beat, and at a death or a respawn that the team sees. One that it does not see must not show in the timing. */
  #isReportDue(team: Team, events: readonly WorldEvent[]): boolean {
    const { world } = this;
    return (
      Math.round(world.time * world.tickRate) % Math.round(BEAT_SECONDS * world.tickRate) === 0 ||
      events.some(
        (event) =>
          (event.type === 'DEATH' || event.type === 'UNIT_REVIVED') && world.sees(team, event.entityId),
      )
    );
  }

  #report(team: Team): void {
    this.host.setState(this.#battle.intel[team].report(this.seats, this.score), { team });
  }
}
