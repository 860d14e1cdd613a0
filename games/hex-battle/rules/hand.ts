import type { Campaign } from './campaign.js';
import { type Creature, creatureById } from './creatures.js';
import type { Hex } from './hex.js';

/** What the player is told of whatever they tried. */
export interface Answer {
  kind: 'traded' | 'moved' | 'looked' | 'refused';
  text: string;
  /** Where it happened, and the gold that it brought in or cost. */
  hex?: Hex;
  gold?: number;
}

/** Sets out an army, by the same few gestures for a mouse, a finger and the keys. */
export class Hand {
  /** What an empty hex is given. */
  card = creatureById('archer');
  /** The hex of the creature that was last pointed out, on either side. */
  picked: Hex | undefined;
  readonly #campaign: Campaign;

  constructor(campaign: Campaign) {
    this.#campaign = campaign;
  }

  /** The picked hex, if its creature is the player's to move or sell. */
  get held(): Hex | undefined {
    return this.#campaign.army.find(({ hex }) => hex === this.picked)?.hex;
  }

  choose(card: Creature): void {
    this.card = card;
    this.picked = undefined;
  }

  /** Puts down what is held, or picks what stands there, or buys the card. It never sells. */
  tap(hex: Hex): Answer {
    const standing = this.#campaign.standingOn(hex);
    const isEnemy = standing && this.#campaign.sideOf(hex) === undefined;
    if (this.held && !isEnemy) return this.moveTo(hex);
    return standing ? this.pick(hex) : this.buy(hex);
  }

  pick(hex: Hex): Answer {
    const standing = this.#campaign.standingOn(hex);
    this.picked = standing?.hex;
    if (!standing) return { kind: 'refused', text: 'Nothing stands there now.' };
    const { name, range } = standing.creature;
    const text = this.held
      ? `${name}: pick a hex to move or swap.`
      : `Their ${name} shoots ${range} hexes far.`;
    return { kind: 'looked', text };
  }

  moveTo(hex: Hex | undefined): Answer {
    const from = this.held;
    if (!from) return { kind: 'refused', text: 'Pick one of your creatures to move.' };
    const { name } = this.#campaign.standingOn(from)!.creature;
    this.picked = undefined;
    if (hex === from) return { kind: 'looked', text: `${name} stays.` };
    if (!hex || this.#campaign.sideOf(hex) === undefined) return this.#offSide();
    const other = this.#campaign.standingOn(hex)?.creature;
    this.#campaign.swap(from, hex);
    return { kind: 'moved', text: other ? `${name} and ${other.name} swapped.` : `${name} moved.`, hex };
  }

  /** Buys the card, in exchange for whatever stands on `hex`. */
  buy(hex: Hex | undefined): Answer {
    const { name, cost } = this.card;
    if (!hex || this.#campaign.sideOf(hex) === undefined) {
      this.picked = undefined;
      return this.#offSide();
    }
    const sold = this.#campaign.standingOn(hex)?.creature;
    const gold = (sold?.cost ?? 0) - cost;
    const missing = -gold - this.#campaign.gold;
    if (missing > 0) return { kind: 'refused', text: `You need ${missing} more gold for the ${name}.` };
    this.picked = undefined;
    this.#campaign.place(hex, this.card);
    const text = sold ? `Sold ${sold.name}, bought ${name}.` : `Bought ${name} for ${cost} gold.`;
    return { kind: 'traded', text, hex, gold };
  }

  sell(hex: Hex | undefined = this.held): Answer {
    const sold = this.#campaign.army.find((placement) => placement.hex === hex);
    if (!sold) return { kind: 'refused', text: 'Pick one of your creatures to sell.' };
    const { name, cost } = sold.creature;
    this.picked = undefined;
    this.#campaign.sell(sold.hex);
    return { kind: 'traded', text: `Sold ${name} for ${cost} gold.`, hex, gold: cost };
  }

  fillAtRandom(): Answer {
    this.picked = undefined;
    const hadArmy = this.#campaign.army.length > 0;
    this.#campaign.fillAtRandom();
    return { kind: 'traded', text: hadArmy ? 'A new army. Undo brings back the last.' : 'A random army.' };
  }

  clear(): Answer {
    if (this.#campaign.army.length === 0) return { kind: 'refused', text: 'You have no creatures to sell.' };
    this.picked = undefined;
    this.#campaign.clear();
    return { kind: 'traded', text: 'Sold them all. Undo brings them back.' };
  }

  undo(): Answer {
    if (!this.#campaign.canUndo) return { kind: 'refused', text: 'There is nothing to undo.' };
    this.picked = undefined;
    this.#campaign.undo();
    return { kind: 'moved', text: 'Undone.' };
  }

  #offSide(): Answer {
    const colour = this.#campaign.isFreePlay ? 'blue and red' : 'blue';
    return { kind: 'refused', text: `Creatures go on the ${colour} hexes.` };
  }
}
