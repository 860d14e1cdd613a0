import { expect, test } from 'vitest';
import { useScene } from './page.js';

const inScene = useScene({});

test('a predicted hit flashes and counts at once, and neither its confirmation nor its denial shows', async () => {
  const frames = await inScene(async ({ open, define, unit, damage }) => {
    const { renderer, draw, shown, find } = await open({ look: () => ({ barWidth: 100 }) });
    const hit = { time: 0, sourceId: 0, targetId: 1, abilityId: 'cut' };
    const guess = {
      ...hit,
      type: 'HIT_PREDICTED',
      amount: 15,
      damageType: 'magic',
      projectileId: 0,
    } as const;
    const events = [
      guess,
      damage(1, 15, { predicted: true }),
      guess,
      { ...hit, type: 'HIT_DENIED' } as const,
    ];
    const dummy = define();
    return [85, 85, 70, 85].map((health, time) => {
      draw([unit(dummy, { health })], { time, events: [events[time]] });
      return [renderer.drawn(1)!.flashing, shown('numbers'), find('bar 1', 'health').width];
    });
  });
  expect(frames).toEqual([
    [true, ['15'], 85],
    [false, [], 85],
    [true, ['15'], 70],
    [false, [], 85],
  ]);
});

test("a follow-up's hit-stop freezes its victim once, health apart, and the victim then catches up", async () => {
  const frames = await inScene(async ({ open, define, unit, damage }) => {
    const { renderer, draw } = await open();
    const cleave = { id: 'cleave', targetType: 'direction', hitStop: 0.06 } as const;
    const followUp = { within: 1, ability: cleave };
    const hero = define({ abilities: { Q: { id: 'cut', targetType: 'direction', followUp } } });
    const blow = (abilityId: string, more = {}) => [
      damage(1, 5, { sourceId: 2, cause: 'ability', abilityId, ...more }),
    ];
    const events = [
      [],
      blow('cut'),
      blow('cleave'),
      blow('cleave'),
      [],
      [],
      blow('cleave', { predicted: true }),
      [],
    ];
    return events.map((events, frame) => {
      const victim = unit(hero, { position: { x: frame * 10, y: 0 }, frame, health: 100 - frame });
      draw([victim, unit(hero, { id: 2 })], { time: frame * 0.05, events });
      return renderer.drawn(1)!;
    });
  });
  expect(frames.map(({ position }) => position.x)).toEqual([0, 10, 20, 20, 28, 47, 60, 70]);
  expect(frames.map(({ frame }) => frame)).toEqual([0, 1, 2, 2, 4, 5, 6, 7]);
  expect(frames[3].health).toBe(97);
});

test('the numbers of one unit keep clear of each other and of its signs', async () => {
  const { clashes, most } = await inScene(async ({ open, define, unit, damage }) => {
    const { draw, find } = await open();
    const units = [unit(define(), { effects: [{ type: 'stun', name: 'stun', sourceId: 0, endsAt: 9 }] })];
    let [clashes, most] = [0, 0];
    for (let frame = 0; frame < 60; frame++) {
      const hits = [3, 1, 0, 2, 0, 0, 1][frame] ?? 0;
      draw(units, { time: frame / 60, events: Array.from({ length: hits }, () => damage(1, 15)) });
      const texts = find('numbers').children.filter(({ visible }) => visible);
      const boxes = [find('bar 1', 'sign stun'), ...texts].map((part) =>
        part.getBounds().rectangle.pad(3, -1),
      );
      clashes += boxes.filter((box, nth) =>
        boxes.slice(nth + 1).some((other) => box.intersects(other)),
      ).length;
      most = Math.max(most, texts.length);
    }
    return { clashes, most };
  });
  expect({ clashes, most }).toEqual({ clashes: 0, most: 7 });
});

test('an own shot, whose id is below 0, bursts where it is predicted to pierce, and not again', async () => {
  const [predicted, confirmed, none] = await inScene(async ({ open, define, unit, damage }) => {
    const hit = { time: 0, sourceId: 2, targetId: 1, abilityId: 'bow', amount: 5, projectileId: -1 };
    const guess = { ...hit, type: 'HIT_PREDICTED', damageType: 'physical' } as const;
    const heard = [];
    for (const events of [[guess], [damage(1, 5, { ...hit, predicted: true })], []]) {
      const sounds: string[] = [];
      const { draw } = await open({ sound: { play: (id) => void sounds.push(id) } });
      const [position, direction] = [
        { x: -5, y: 0 },
        { x: 1, y: 0 },
      ];
      const flight = { position, direction, origin: position, destination: direction, speed: 900, radius: 4 };
      const projectiles = [{ id: -1, type: 'fireball', sourceId: 2, targetId: 0, ...flight }];
      draw([unit(define())], { projectiles });
      draw([unit(define())], { time: 0.01, projectiles, events });
      heard.push(sounds);
    }
    return heard;
  });
  expect([predicted, confirmed]).toEqual([[...none, 'explosion_fire'], none]);
});
