import type { Creature } from './creatures.js';
import { type Hex, homeOf } from './hex.js';
import { costOf, type Placement, randomArmy, type Round, ROUNDS, type Team } from './rounds.js';

/** What a random side gets in free play. */
const FREE_PLAY_GOLD = 40;

/** The round on the board, and what the player has set out for it. */
export class Campaign {
  index = 0;
  /** The indices of the rounds won. */
  readonly won = new Set<number>();
  #placed: Placement[] = [];

  get round(): Round {
    return ROUNDS[this.index];
  }

  /** The sides that the player sets out. */
  get teams(): Team[] {
    return this.round.gold === Infinity ? [0, 1] : [0];
  }

  get gold(): number {
    return this.round.gold - costOf(this.#placed);
  }

  get placements(): Placement[] {
    return [...this.#placed, ...this.round.enemies];
  }

  get canStart(): boolean {
    return new Set(this.placements.map(({ team }) => team)).size === 2;
  }

  /** The player's army comes along, if the round can pay for it. */
  go(index: number): void {
    this.index = index;
    this.#placed = this.#placed.filter(({ team }) => this.teams.includes(team));
    if (this.gold < 0) this.clear();
  }

  /** Takes back what stands on `hex`, or else places `creature` there. Returns why not, if it cannot. */
  toggle(hex: Hex, creature: Creature): string | undefined {
    const team = this.teams.find((each) => each === homeOf(hex));
    if (team === undefined) return 'Creatures go on the marked hexes.';
    const others = this.#placed.filter((placement) => placement.hex !== hex);
    if (others.length === this.#placed.length) {
      if (creature.cost > this.gold)
        return `${creature.name} costs ${creature.cost} gold. Pick a placed creature to sell it.`;
      others.push({ creature, team, hex });
    }
    this.#placed = others;
    return undefined;
  }

  fillAtRandom(): void {
    this.#placed = this.teams.flatMap((team) => randomArmy(team, Math.min(this.round.gold, FREE_PLAY_GOLD)));
  }

  clear(): void {
    this.#placed = [];
  }
}
