// The rules: up to four knights hold a field against raiders. The same object runs in the server and in the page.
import { World } from 'hitframe';
import type { Game, Match, Player } from 'hitframe/server';
import { Host } from 'hitframe/sync';
import { knight, raider } from './units.js';

export type RaidState = { slain: number };

const SEATS = 4;
const MOST_RAIDERS = 6;
const CENTRE = { x: 0, y: 0 };

class Raid implements Match<RaidState> {
  readonly host: Host<RaidState>;
  readonly #world: World;
  readonly #knights = new Map<Player, number>();
  #raiders = 0;
  #slain = 0;
  #nextRaiderAt = 0;

  constructor(seed: number) {
    this.#world = new World({
      units: [knight, raider],
      seed,
      bounds: { x: -320, y: -160, width: 640, height: 340 },
    });
    this.host = new Host(this.#world);
  }

  seat(player: Player): boolean {
    if (this.#knights.size === SEATS) return false;
    const id = this.#world.spawn('knight', { team: 0, position: CENTRE, revivable: true });
    this.#world.order(id, { type: 'hold' });
    this.#knights.set(player, id);
    player.control([id]);
    return true;
  }

  /** A knight whose player has dropped out defends itself. */
  setAway(player: Player, away: boolean): void {
    if (away) this.#world.order(this.#knights.get(player)!, { type: 'attackMove', position: CENTRE });
  }

  leave(player: Player): void {
    this.#world.remove(this.#knights.get(player)!);
    this.#knights.delete(player);
  }

  step(): void {
    if (this.#world.time >= this.#nextRaiderAt && this.#raiders < MOST_RAIDERS) this.#sendRaider();
    for (const event of this.host.step()) {
      if (event.type !== 'DEATH') continue;
      if ([...this.#knights.values()].includes(event.entityId)) {
        this.#world.revive(event.entityId, CENTRE);
      } else {
        this.#raiders--;
        this.host.setState({ slain: ++this.#slain });
      }
    }
  }

  #sendRaider(): void {
    const { time } = this.#world;
    const position = { x: 300 * Math.cos(time), y: 140 * Math.sin(time) };
    this.#world.order(this.#world.spawn('raider', { team: 1, position }), {
      type: 'attackMove',
      position: CENTRE,
    });
    this.#raiders++;
    this.#nextRaiderAt = time + 2;
  }
}

export const raid: Game<RaidState> = { name: 'raid', createMatch: ({ seed }) => new Raid(seed) };
