import type { World } from 'hitframe';
import type { Base } from './chart.js';
import { within } from './geometry.js';
import type { Side } from './survey.js';

/** The share of full health and mana restored each second. */
const RESTORED = 0.2;

/** Call once a second. */
export function healAtFountain(world: World, { fountain }: Base, own: Side): void {
  const { position, radius } = fountain;
  for (const { id, health, mana, stats } of within(own.champion, position, radius)) {
    if (health === stats.health && mana === stats.mana) continue;
    world.heal(id, { amount: stats.health * RESTORED, mana: stats.mana * RESTORED });
  }
}
