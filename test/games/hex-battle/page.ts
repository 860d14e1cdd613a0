import { loadAssets } from '../../../games/hex-battle/assets.js';
import { Battle } from '../../../games/hex-battle/battle.js';
import { creatureById } from '../../../games/hex-battle/creatures.js';
import { hexAt } from '../../../games/hex-battle/hex.js';
import { type Placement, randomArmy, ROUNDS } from '../../../games/hex-battle/rounds.js';
import { seeded } from '../../../art/raster/noise.js';

const assets = await loadAssets();

/** An archer shoots a harmless dummy that ten arrows kill. `hitchAt` makes that frame last 500 ms. */
export function tenArrows(framesPerSecond: number, hitchAt = -1) {
  const sounds: string[] = [];
  const battle = new Battle(assets, { play: (id) => sounds.push(id) });
  const creature = { ...creatureById('archer'), period: 1.2 };
  const dummyCreature = { ...creatureById('skirmisher'), health: 10 * creature.damage };
  battle.setOut([
    { creature, team: 0, hex: hexAt(2, 3) },
    { creature: dummyCreature, team: 1, hex: hexAt(7, 3) },
  ]);
  const [archer, dummy] = battle.fighters;
  dummy.stun = Infinity;
  battle.fighting = true;

  const releases: { frame: number; fromBow: number }[] = [];
  const speeds = new Set<number>();
  const numbers = new Set<{ label: string }>();
  const { projectiles } = battle;
  for (let frame = 0; battle.outcome === undefined && frame < 10_000; frame++) {
    const seconds = frame === hitchAt ? 0.5 : 1 / framesPerSecond;
    const id = releases.length;
    const from = projectiles.get(id) && { x: projectiles.get(id)!.x, y: projectiles.get(id)!.y };
    battle.update(seconds);
    const [flying, released] = [projectiles.get(id), projectiles.get(id + 1)];
    if (from && flying) speeds.add(Math.round(Math.hypot(flying.x - from.x, flying.y - from.y) / seconds));
    if (released) {
      const { position, launchPoint, costume, sprite } = archer;
      const fromBow = Math.hypot(
        released.x - position.x - launchPoint.x,
        released.y - position.y - launchPoint.y,
      );
      releases.push({ frame: costume.clips.attack.indexOf(sprite.texture), fromBow });
    }
    for (const number of battle.numbers.container.children) numbers.add(number);
  }
  const impacts = sounds.filter((id) => id === 'hit_spark').length;
  return { releases, speeds: [...speeds], impacts, numbers: [...numbers].map(({ label }) => label) };
}

const arena = new Battle(assets, false);

export function fight(placements: Placement[]) {
  arena.setOut(placements);
  arena.fighting = true;
  let seconds = 0;
  for (; arena.outcome === undefined && seconds < 120; seconds += 0.05) arena.update(0.05);
  return { outcome: arena.outcome, seconds, fighters: arena.fighters };
}

/** Plays each round with seeded random armies. */
export function playRounds(tries: number) {
  const random = seeded(1);
  return ROUNDS.filter(({ gold }) => gold < Infinity).map(({ name, gold, enemies }) => {
    const fights = Array.from({ length: tries }, () =>
      fight([...randomArmy(0, gold, () => random(0, 1)), ...enemies]),
    );
    const longest = Math.round(Math.max(...fights.map(({ seconds }) => seconds)));
    return { name, wins: fights.filter(({ outcome }) => outcome === 0).length, longest };
  });
}

export { randomArmy };
