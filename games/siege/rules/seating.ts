import type { Player } from 'hitframe/server';
import type { Champion } from '../units/index.js';
import type { Seat } from './seat.js';
import type { Team } from './teams.js';

/** What a player has asked for in the picker. */
export interface Choice {
  champion: Champion;
  name: string;
  team: Team | undefined;
}

interface Visit {
  /** A secret of their browser's, by which a new tab is known for the same person. It never leaves here. */
  key?: string;
  away: boolean;
}

/** Who is at the match, and whose each seat is. Only a pick takes a seat. */
export class Seating {
  readonly #seats: readonly Seat[];
  readonly #visits = new Map<Player, Visit>();
  /** A player who has left stays here until another takes the seat, so that they can come back to it. */
  readonly #owners = new Map<Seat, { player: Player; key: string | undefined; name: string }>();

  constructor(seats: readonly Seat[]) {
    this.#seats = seats;
  }

  /** Those who are connected now. */
  get present(): Player[] {
    return [...this.#visits].filter(([, { away }]) => !away).map(([player]) => player);
  }

  has(player: Player): boolean {
    return this.#visits.has(player);
  }

  seatOf(player: Player): Seat | undefined {
    return this.#seats.find((seat) => this.#owners.get(seat)?.player === player);
  }

  /** False if no seat could be theirs. One whose player is away could be: this may be that player, in a new tab. */
  admit(player: Player): boolean {
    if (this.#seats.every(({ driver }) => driver === 'player')) return false;
    this.#visits.set(player, { away: false });
    return true;
  }

  identify(player: Player, key: string): void {
    this.#visits.get(player)!.key = key;
  }

  /** Gives the player the seat that they were in before, as it stands, unless another tab of theirs is playing it. */
  reclaim(player: Player): Seat | undefined {
    const { key } = this.#visits.get(player)!;
    if (key === undefined) return undefined;
    const own = [...this.#owners].filter(([seat, owner]) => owner.key === key && seat.driver !== 'player');
    const found = own.find(([seat]) => seat.driver === 'away') ?? own.at(0);
    if (!found) return undefined;
    const [seat, { player: before, name }] = found;
    before.control([]);
    this.#assign(seat, player, name);
    return seat;
  }

  /** Gives the player a bot's seat, if there is one. */
  take(player: Player, { champion, name, team }: Choice): Seat | undefined {
    const seat = this.#freeSeat(champion, team);
    if (!seat) return undefined;
    seat.changeChampion(champion);
    this.#assign(seat, player, name);
    return seat;
  }

  setAway(player: Player, away: boolean): void {
    const visit = this.#visits.get(player);
    if (visit) visit.away = away;
    this.seatOf(player)?.setAway(away);
  }

  leave(player: Player): void {
    this.seatOf(player)?.handToBot();
    this.#visits.delete(player);
  }

  #assign(seat: Seat, player: Player, name: string): void {
    const { key, away } = this.#visits.get(player)!;
    this.#owners.set(seat, { player, key, name });
    seat.name = this.#distinct(name, seat);
    seat.setAway(away);
    player.see?.(seat.team);
    player.control([seat.unitId]);
  }

  /** Those who give no name all have the same one. */
  #distinct(name: string, seat: Seat): string {
    const taken = new Set(this.#seats.filter((other) => other !== seat).map((other) => other.name));
    let distinct = name;
    for (let count = 2; taken.has(distinct); count++) distinct = `${name} ${count}`;
    return distinct;
  }

  /**
   * Friends play together unless they ask not to. The bot with the same champion gives way, so that the
   * team stays varied. Failing that, one that nobody may come back to.
   */
  #freeSeat(champion: Champion, wanted: Team | undefined): Seat | undefined {
    const team = wanted ?? this.#seats.find((seat) => seat.driver !== 'bot')?.team ?? 0;
    const free = this.#seats.filter((seat) => seat.driver === 'bot');
    const onTeam = free.filter((seat) => seat.team === team);
    const choices = onTeam.length > 0 ? onTeam : free;
    return (
      choices.find((seat) => seat.champion === champion) ??
      choices.findLast((seat) => !this.#owners.has(seat)) ??
      choices.at(-1)
    );
  }
}
