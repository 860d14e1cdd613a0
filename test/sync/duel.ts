import { World, type UnitDefinition, type WorldOptions } from 'hitframe';
import type { View } from 'hitframe/sync';
import { dummy, kael } from '../combat/cast.js';
import { Session } from './link.js';

/** A fighter (1), an enemy dummy (2) 100 to its right, and another (3) 100 below. */
export function duel(fighter: UnitDefinition = kael, options: Partial<WorldOptions> = {}, target = dummy) {
  const world = new World({ units: [fighter, target], ...options });
  world.spawn(fighter.id, { team: 0, position: { x: 0, y: 0 } });
  world.spawn('dummy', { team: 1, position: { x: 100, y: 0 } });
  world.spawn('dummy', { team: 1, position: { x: 0, y: 100 } });
  return new Session(world);
}

export const ATTACK = { type: 'attack', targetId: 2 } as const;

/** What unit 1 showed, each run of one picture told once. The frames of idle and walk are left out. */
export function pictures(views: readonly View[]) {
  const shown = views.flatMap((view) => {
    const unit = view.unit(1);
    if (!unit) return [];
    return ['idle', 'walk'].includes(unit.animationId)
      ? unit.animationId
      : `${unit.animationId} ${unit.frame}`;
  });
  return shown.filter((picture, index) => picture !== shown[index - 1]);
}

export const frames = (id: string, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => `${id} ${from + index}`);

export const carrying = (views: readonly View[], type: string) =>
  views.filter((view) => view.events.some((event) => event.type === type));
