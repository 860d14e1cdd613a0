import { type Creature, CREATURES } from './creatures.js';
import { findHex, type Hex, homeOf } from './hex.js';
import type { Progress, SavedRound } from './progress.js';
import { costOf, isFreePlay, type Placement, randomArmy, type Round, ROUNDS, type Team } from './rounds.js';

/** What a random side gets in free play. */
const FREE_PLAY_GOLD = 40;

/** The round on the board, and the player's army for it. Each round keeps its own, and every change is saved. */
export class Campaign {
  round: Round;
  readonly #progress: Progress;
  #army: readonly Placement[];
  readonly #histories = new Map(ROUNDS.map((round) => [round, [] as (readonly Placement[])[]]));

  constructor(progress: Progress) {
    this.#progress = progress;
    this.round = ROUNDS.find(({ id }) => id === progress.saved.round) ?? ROUNDS[0];
    this.#army = this.#savedArmy() ?? [];
  }

  get isFreePlay(): boolean {
    return isFreePlay(this.round);
  }

  get nextRound(): Round | undefined {
    return ROUNDS[ROUNDS.indexOf(this.round) + 1];
  }

  get gold(): number {
    return this.round.gold - costOf(this.#army);
  }

  get army(): readonly Placement[] {
    return this.#army;
  }

  /** The army and its enemies. */
  get placements(): Placement[] {
    return [...this.#army, ...this.round.enemies];
  }

  get canUndo(): boolean {
    return this.#earlierArmies.length > 0;
  }

  get #earlierArmies(): (readonly Placement[])[] {
    return this.#histories.get(this.round)!;
  }

  /** The side that a hex belongs to, if the player sets that side out. */
  sideOf(hex: Hex): Team | undefined {
    return homeOf(hex) === 0 || this.isFreePlay ? homeOf(hex) : undefined;
  }

  standingOn(hex: Hex | undefined): Placement | undefined {
    return this.placements.find((placement) => placement.hex === hex);
  }

  starsOf({ id }: Round): number {
    return this.#progress.saved.rounds[id]?.stars ?? 0;
  }

  /** To a round that has no army, this one comes along if the round can pay for it. */
  go(round: Round): void {
    if (round === this.round) return;
    // Another tab may have set out an army there.
    this.#progress.refresh();
    const brought = this.#army.filter(({ team }) => team === 0);
    this.round = round;
    this.#army = this.#savedArmy() ?? (costOf(brought) <= round.gold ? brought : []);
    this.#save();
  }

  /** Buys `creature` for one of the player's hexes, and sells what stood there. */
  place(hex: Hex, creature: Creature): void {
    this.#edit([...this.#without(hex), this.#on(hex, creature)]);
  }

  /** Exchanges what stands on two of the player's hexes. Either may be empty. */
  swap(a: Hex, b: Hex): void {
    const across = (hex: Hex): Hex => (hex === a ? b : hex === b ? a : hex);
    this.#edit(this.#army.map(({ hex, creature }) => this.#on(across(hex), creature)));
  }

  sell(hex: Hex): void {
    this.#edit(this.#without(hex));
  }

  fillAtRandom(): void {
    const teams: Team[] = this.isFreePlay ? [0, 1] : [0];
    this.#edit(teams.flatMap((team) => randomArmy(team, Math.min(this.round.gold, FREE_PLAY_GOLD))));
  }

  clear(): void {
    this.#edit([]);
  }

  undo(): void {
    this.#army = this.#earlierArmies.pop() ?? this.#army;
    this.#save();
  }

  /** A round keeps the most stars that it has ever earned. */
  award(stars: number): void {
    this.#save(stars);
  }

  #on(hex: Hex, creature: Creature): Placement {
    return { creature, hex, team: this.sideOf(hex)! };
  }

  #without(hex: Hex): Placement[] {
    return this.#army.filter((placement) => placement.hex !== hex);
  }

  #edit(army: readonly Placement[]): void {
    this.#earlierArmies.push(this.#army);
    this.#army = army;
    this.#save();
  }

  #save(stars = 0): void {
    const { id } = this.round;
    const army: SavedRound['army'] = this.#army.map(({ creature, hex }) => ({
      creature: creature.id,
      ...hex,
    }));
    this.#progress.change((saved) => {
      saved.round = id;
      saved.rounds[id] = { stars: Math.max(stars, saved.rounds[id]?.stars ?? 0), army };
    });
  }

  /** As much of it as today's creatures, board and prices allow. Undefined if it was empty. */
  #savedArmy(): Placement[] | undefined {
    const army: Placement[] = [];
    for (const { creature: id, column, row } of this.#progress.saved.rounds[this.round.id]?.army ?? []) {
      const creature = CREATURES.find((each) => each.id === id);
      const hex = findHex(column, row);
      if (!creature || !hex || this.sideOf(hex) === undefined) continue;
      const isTaken = army.some((placement) => placement.hex === hex);
      if (!isTaken && costOf(army) + creature.cost <= this.round.gold) army.push(this.#on(hex, creature));
    }
    return army.length > 0 ? army : undefined;
  }
}
