import { armyOf, buy, fightOut, memoryStore, openGame, strongGame } from './games.js';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { creatureById } from '../../../games/hex-battle/rules/creatures.js';
import { Game } from '../../../games/hex-battle/rules/game.js';
import { hexAt } from '../../../games/hex-battle/rules/hex.js';
import { Progress } from '../../../games/hex-battle/rules/progress.js';
import { ROUNDS } from '../../../games/hex-battle/rules/rounds.js';

const tap = (game: Game, column: number, row: number) => game.arrange((hand) => hand.tap(hexAt(column, row)));
const STRONG = ['drake 3,3', 'pyromancer 1,3'];

describe('setting out', () => {
  test('a tap on a placed creature picks it up, and the next moves it, swaps it or puts it back', () => {
    const game = strongGame();
    tap(game, 3, 3);
    expect(tap(game, 3, 3).text).toBe('Drake stays.');
    expect(armyOf(game)).toEqual(STRONG);
    tap(game, 3, 3);
    tap(game, 0, 0);
    expect(armyOf(game)).toEqual(['drake 0,0', 'pyromancer 1,3']);
    tap(game, 0, 0);
    expect(tap(game, 1, 3).text).toBe('Drake and Pyromancer swapped.');
    expect(armyOf(game)).toEqual(['drake 1,3', 'pyromancer 0,0']);
    expect(game.battle.fighters.find(({ home }) => home === hexAt(0, 0))?.creature.id).toBe('pyromancer');
  });

  test('a sale or a trade tells what it brought in', () => {
    const game = strongGame();
    tap(game, 3, 3);
    expect(game.arrange((hand) => hand.sell())).toMatchObject({ text: 'Sold Drake for 5 gold.', gold: 5 });
    game.hand.choose(creatureById('demon'));
    expect(game.arrange((hand) => hand.buy(hexAt(1, 3)))).toMatchObject({
      text: 'Sold Pyromancer, bought Demon.',
      gold: -3,
    });
    expect([armyOf(game), game.campaign.gold]).toEqual([['demon 1,3'], 2]);
  });

  test('what cannot be done is refused with its reason, and changes nothing', () => {
    const game = strongGame();
    expect(buy(game, 'archer', 0, 0).text).toBe('You need 2 more gold for the Archer.');
    tap(game, 3, 3);
    expect(tap(game, 6, 3).text).toBe('Creatures go on the blue hexes.');
    expect(tap(game, 8, 3).text).toBe('Their Goblin shoots 3 hexes far.');
    expect(game.arrange((hand) => hand.sell()).kind).toBe('refused');
    game.start();
    expect(game.arrange((hand) => hand.clear()).kind).toBe('refused');
    expect(armyOf(game)).toEqual(STRONG);
    expect(openGame().start()?.text).toBe('First put a creature on a blue hex.');
  });

  test('undo takes back a random army and a clearing', () => {
    const game = strongGame();
    game.arrange((hand) => hand.fillAtRandom());
    game.arrange((hand) => hand.clear());
    for (let times = 0; times < 2; times++) game.arrange((hand) => hand.undo());
    expect(armyOf(game)).toEqual(STRONG);
  });

  test('undo still takes back a random army after its fight, and after a visit to another round', () => {
    const game = strongGame();
    game.arrange((hand) => hand.fillAtRandom());
    fightOut(game);
    game.go(ROUNDS[0]);
    game.go(ROUNDS[1]);
    expect(game.arrange((hand) => hand.undo()).text).toBe('There is nothing to undo.');
    game.go(ROUNDS[0]);
    game.arrange((hand) => hand.undo());
    expect(armyOf(game)).toEqual(STRONG);
  });

  test('a gesture for a creature that has gone meanwhile is refused', () => {
    const game = strongGame();
    game.arrange((hand) => hand.undo());
    expect(game.arrange((hand) => hand.pick(hexAt(1, 3))).text).toBe('Nothing stands there now.');
    game.hand.picked = hexAt(1, 3);
    expect(game.arrange((hand) => hand.moveTo(hexAt(0, 0))).kind).toBe('refused');
    expect(armyOf(game)).toEqual(['drake 3,3']);
  });

  test('in free play, a creature that crosses the board changes sides', () => {
    const game = strongGame();
    game.go(ROUNDS.at(-1)!);
    tap(game, 3, 3);
    tap(game, 12, 0);
    fightOut(game);
    expect(game.verdict).toMatchObject({ title: 'Red wins', stars: 0, isLoss: false });
  });

  test('an army outlasts a visit to a cheaper round, and no round can be picked in mid-fight', () => {
    const game = strongGame();
    game.go(ROUNDS[6]);
    buy(game, 'demon', 0, 0);
    game.start();
    game.go(ROUNDS[0]);
    expect([game.phase, game.campaign.round]).toEqual(['fighting', ROUNDS[6]]);
    game.stop();
    game.go(ROUNDS[1]);
    expect(armyOf(game)).toEqual([]);
    game.go(ROUNDS[6]);
    expect(armyOf(game)).toEqual(['demon 0,0', ...STRONG]);
  });
});

describe('the result', () => {
  test('the keys go round the creatures that still stand, either way', () => {
    const game = strongGame();
    fightOut(game);
    const watched = [1, 1, 1, -1].map((step) => {
      game.watchNext(step);
      return game.campaign.standingOn(game.hand.picked)?.creature.id;
    });
    expect(watched).toEqual(['pyromancer', 'drake', 'pyromancer', 'drake']);
  });

  test('a win stands from the last kill: through Stop, and through a reload', () => {
    const store = memoryStore();
    const game = strongGame(store);
    fightOut(game);
    expect([game.phase, openGame(store).campaign.starsOf(ROUNDS[0])]).toEqual(['fighting', 3]);
    game.stop();
    expect([game.phase, game.verdict?.title]).toEqual(['result', 'Victory']);
  });

  test("a loss names the enemy's survivors and its best, and costs no star", () => {
    const game = strongGame();
    fightOut(game);
    game.go(ROUNDS[0]);
    game.arrange((hand) => hand.clear());
    buy(game, 'apprentice', 3, 3);
    fightOut(game);
    expect(game.verdict?.reason).toMatch(
      /^Their army has 6 of 6 left after \d s\. Their \w+ dealt the most: \d+\.$/,
    );
    const theirs = game.battle.fighters.filter(({ team }) => team === 1);
    expect(theirs.reduce((sum, { dealt }) => sum + dealt, 0)).toBe(creatureById('apprentice').health);
    expect(game.campaign.starsOf(ROUNDS[0])).toBe(3);
  });
});

describe('saved progress', () => {
  test('a reload keeps the round, the stars, the army and the speed', () => {
    const store = memoryStore();
    const game = strongGame(store);
    game.changeSpeed();
    fightOut(game);
    game.go(ROUNDS[1]);
    buy(game, 'archer', 0, 0);
    const again = openGame(store);
    expect([again.campaign.round, again.campaign.starsOf(ROUNDS[0]), again.progress.saved.speed]).toEqual([
      ROUNDS[1],
      3,
      2,
    ]);
    expect(armyOf(again)).toEqual(['archer 0,0', ...STRONG]);
  });

  test('a save of version 1 opens', () => {
    const game = openGame(
      memoryStore(readFileSync(new URL('fixtures/save-1.json', import.meta.url), 'utf8')),
    );
    expect(game.progress.saved).toMatchObject({ sound: false, reducedMotion: true, speed: 4 });
    expect(ROUNDS.map((round) => game.campaign.starsOf(round))).toEqual([3, 1, 0, 0, 0, 0, 0, 0]);
    expect([game.campaign.round.name, ...armyOf(game)]).toEqual(['The watch', 'archer 0,2', 'ice_golem 3,3']);
    game.go(ROUNDS.at(-1)!);
    expect(armyOf(game)).toEqual(['demon 12,6', 'goblin 1,1']);
  });

  test('a tab that was opened earlier does not undo what another has won', () => {
    const store = memoryStore();
    const stale = openGame(store);
    fightOut(strongGame(store));
    buy(stale, 'goblin', 0, 0);
    expect(openGame(store).campaign.starsOf(ROUNDS[0])).toBe(3);
  });

  test('a tab that was opened earlier finds the army that another has set out, and does not replace it', () => {
    const store = memoryStore();
    const stale = strongGame(store);
    const other = openGame(store);
    other.go(ROUNDS[1]);
    buy(other, 'archer', 0, 0);
    stale.go(ROUNDS[1]);
    expect(armyOf(openGame(store))).toEqual(['archer 0,0', ...STRONG]);
  });

  test.each([
    '',
    '{"vers',
    'null',
    '[]',
    '{"version":"1"}',
    '{"version":1,"round":7,"rounds":[],"speed":99}',
  ])('the save %j starts a new game, which is saved', (text) => {
    const store = memoryStore(text);
    expect(strongGame(store).progress.saved).toMatchObject({ round: 'raid', speed: 1, sound: true });
    expect(armyOf(openGame(store))).toEqual(STRONG);
  });

  test('of a damaged save, whatever is sound is kept', () => {
    const at = (creature: string, column: number, row: number) => ({ creature, column, row });
    const army = [
      at('drake', 0, 0),
      at('goblin', 0, 0),
      at('wyvern', 1, 0),
      at('goblin', 12, 0),
      at('goblin', 0, 9),
      at('demon', 2, 0),
    ];
    const rounds = { raid: { stars: 99, army }, watch: { stars: 2, army: 'gone' }, swarm: null };
    const game = openGame(memoryStore(JSON.stringify({ version: 1, rounds })));
    expect(armyOf(game)).toEqual(['drake 0,0']);
    expect(ROUNDS.slice(0, 3).map((round) => game.campaign.starsOf(round))).toEqual([0, 2, 0]);
  });

  test('the save of a later version is left alone', () => {
    const store = memoryStore('{"version":2}');
    expect(strongGame(store).progress.isKept).toBe(false);
    expect(store.getItem('hex-battle')).toBe('{"version":2}');
  });

  const refuse = () => {
    throw new Error('refused');
  };
  test.each([
    ['forbidden', refuse],
    ['full', () => ({ getItem: () => '{"version":1}', setItem: refuse })],
  ])('with storage %s, progress lasts as long as the page', (_, store) => {
    const game = new Game(new Progress(store), openGame().battle);
    buy(game, 'drake', 3, 3);
    game.go(ROUNDS[1]);
    game.arrange((hand) => hand.clear());
    game.go(ROUNDS[0]);
    expect([armyOf(game), game.progress.isKept]).toEqual([['drake 3,3'], false]);
  });
});
