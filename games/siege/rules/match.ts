import { World, type WorldEvent } from 'hitframe';
import type { Match, MatchSetup, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { ROSTER, UNITS } from '../units/index.js';
import { Battle, BEAT_SECONDS, type SiegeSettings } from './battle.js';
import { matchups, protect } from './damage.js';
import { breaches } from './fortress.js';
import { dragonMight, takedowns } from './kills.js';
import { Lobby, REMATCH_WAIT_SECONDS } from './lobby.js';
import { TEAMS, type Team } from './teams.js';
import {
  parseCommand,
  type Outcome,
  type Progress,
  type SiegeCommand,
  type SiegeEvent,
  type SiegeState,
} from './protocol.js';
import { Random } from './random.js';
import type { Seat } from './seat.js';
import { Seating, type Choice } from './seating.js';

/** The options of a rematch. A room's creator can send options too, but not one of these. */
class Sequel {
  readonly previous: Outcome;

  constructor(previous: Outcome) {
    this.previous = previous;
  }
}

/** A battle with people in it: it seats them, takes their commands, and tells them how things stand. */
export class SiegeMatch implements Match<SiegeState, SiegeEvent> {
  readonly world: World;
  readonly host: Host<SiegeState, SiegeEvent>;

  readonly #setup: MatchSetup;
  readonly #battle: Battle;
  readonly #seating: Seating;
  readonly #lobby: Lobby;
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
    this.#seating = new Seating(this.seats);
    const previous = setup.options instanceof Sequel ? setup.options.previous : undefined;
    this.#lobby = new Lobby(previous ? REMATCH_WAIT_SECONDS : 0);
    if (previous) this.host.setState({ previous });
    this.#publish();
  }

  get inLobby(): boolean {
    return this.#progress.phase === 'picking';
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

  /** The players' picks do this. Call it yourself for a match of bots alone. */
  start(): void {
    if (this.#progress.phase !== 'picking') return;
    this.#progress = { phase: 'playing', startedAt: this.world.time };
    this.host.emit({ type: 'matchStarted' });
    const [first] = [...this.#lobby.choices].map(([player, choice]) => this.#takeSeat(player, choice));
    this.#onlookersTeam = first?.team ?? 0;
    for (const onlooker of this.#earlyOnlookers)
      if (!this.#seating.seatOf(onlooker)) onlooker.see?.(this.#onlookersTeam);
    this.#earlyOnlookers.clear();
    this.#publish();
  }

  step(): WorldEvent[] {
    this.#startIfDue();
    const events = this.host.step();
    if (this.#progress.phase !== 'playing') return events;
    this.#battle.update(events);
    const { winner } = this.#battle;
    if (winner !== undefined) this.#end(winner, this.#progress.startedAt);
    for (const team of TEAMS) if (this.#isReportDue(team, events)) this.#report(team);
    return events;
  }

  seat(player: Player): boolean {
    if (!this.#seating.admit(player)) return false;
    this.watch(player);
    this.#countLobby();
    return true;
  }

  watch(player: Player): void {
    player.see?.(this.#onlookersTeam);
    if (this.#progress.phase === 'picking') this.#earlyOnlookers.add(player);
  }

  command(player: Player, input: unknown): void {
    const command = parseCommand(input);
    if (!command || !this.#seating.has(player)) return;
    const seat = this.#seating.seatOf(player);
    const progress = this.#progress;
    if (command.type === 'identify') {
      this.#seating.identify(player, command.key);
      if (!seat) this.#reclaim(player);
    } else if (progress.phase === 'ended') {
      if (command.type === 'rematch') this.#setup.rematch(new Sequel(this.#outcome(progress)));
    } else if (command.type === 'pick') {
      if (!seat && !this.#reclaim(player)) this.#pick(player, command);
    } else if (command.type === 'rankUp') {
      if (seat?.rankUp(command.slot)) this.#report(seat.team);
    }
  }

  setAway(player: Player, away: boolean): void {
    this.#seating.setAway(player, away);
    this.#countLobby();
    this.#publish();
  }

  leave(player: Player): void {
    this.#seating.leave(player);
    this.#lobby.choices.delete(player);
    this.#countLobby();
    this.#publish();
  }

  /** Returns whether they had a seat to come back to. */
  #reclaim(player: Player): boolean {
    const seat = this.#seating.reclaim(player);
    if (seat) this.#publish();
    return seat !== undefined;
  }

  #pick(player: Player, pick: Extract<SiegeCommand, { type: 'pick' }>): void {
    const champion = ROSTER.find(({ definition }) => definition.id === pick.champion);
    if (!champion) return;
    const choice = { champion, name: pick.name || player.name, team: pick.team };
    if (this.inLobby) {
      this.#lobby.choose(player, choice, this.world.time);
      this.#countLobby();
      this.#startIfDue();
    } else if (this.#takeSeat(player, choice)) {
      this.#publish();
    }
  }

  #takeSeat(player: Player, choice: Choice): Seat | undefined {
    const seat = this.#seating.take(player, choice);
    if (seat) this.host.emit({ type: 'seatTaken', seat: seat.index });
    return seat;
  }

  #countLobby(): void {
    if (!this.inLobby) return;
    this.#progress = { phase: 'picking', countdown: this.#lobby.countdown(this.#seating.present) };
    this.host.setState({ progress: this.#progress });
  }

  #startIfDue(): void {
    const countdown = this.#progress.phase === 'picking' && this.#progress.countdown;
    if (countdown && (countdown.awaited === 0 || this.world.time >= countdown.startsAt)) this.start();
  }

  #outcome({ winner, startedAt, endedAt }: Extract<Progress, { phase: 'ended' }>): Outcome {
    const seats = this.seats.map(({ identity, record, experience, lastHits }) => ({
      ...identity,
      ...record,
      experience,
      lastHits,
    }));
    return { winner, seconds: endedAt - startedAt, score: this.score, seats };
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
