import '../../pixi/effects/navigator.js';
import { readFileSync } from 'node:fs';
import { Container } from 'pixi.js';
import { Battle, type Venue } from '../../../games/hex-battle/rules/battle.js';
import { type Creature, CREATURES, creatureById } from '../../../games/hex-battle/rules/creatures.js';
import { Game } from '../../../games/hex-battle/rules/game.js';
import { hexAt } from '../../../games/hex-battle/rules/hex.js';
import { Progress, type Store } from '../../../games/hex-battle/rules/progress.js';

function muzzleOf({ id }: Creature) {
  const sheet = new URL(`../../../games/hex-battle/assets/${id}.json`, import.meta.url);
  const { slices } = JSON.parse(readFileSync(sheet, 'utf8')).meta;
  const key = (wanted: string) => slices.find(({ name }) => name === wanted).keys[0];
  const [feet, muzzle] = [key('pivot').pivot, key('muzzle').bounds];
  return { x: muzzle.x - feet.x, y: muzzle.y - feet.y };
}
const MUZZLES = new Map(CREATURES.map((creature) => [creature.id, muzzleOf(creature)]));

/** A battle that nobody draws. */
export function newBattle(venue: Partial<Venue> = {}) {
  const [air, ground] = [new Container(), new Container()];
  return new Battle({
    air,
    ground,
    sound: false,
    muzzleOf: ({ id }) => MUZZLES.get(id)!,
    showChange() {},
    ...venue,
  });
}

export function memoryStore(text: string | null = null): Store {
  return { getItem: () => text, setItem: (_key, value) => void (text = value) };
}

/** What a page that is opened on this store plays. */
export const openGame = (store = memoryStore()) => new Game(new Progress(() => store), newBattle());

export function buy(game: Game, id: string, column: number, row: number) {
  game.hand.choose(creatureById(id));
  return game.arrange((hand) => hand.tap(hexAt(column, row)));
}

export const armyOf = ({ campaign }: Game) =>
  campaign.army.map(({ creature, hex }) => `${creature.id} ${hex.column},${hex.row}`).sort();

/** Fights until the frame of the last kill. */
export function fightOut(game: Game) {
  game.start();
  while (game.battle.fighting) game.update(1 / 60);
}

/** A game whose army wins the first round. */
export function strongGame(store = memoryStore()) {
  const game = openGame(store);
  buy(game, 'drake', 3, 3);
  buy(game, 'pyromancer', 1, 3);
  return game;
}
