import { World } from 'hitframe';
import type { AbilityDefinition, Order, Rule, UnitClip, UnitDefinition, Vector } from 'hitframe';
import { BODIES, type Body } from './bodies.js';

/** What a file in recipes/ exports. */
export interface Recipe {
  ability?: AbilityDefinition;
  clip?: UnitClip;
  customStats?: Record<string, number>;
  summoned?: UnitDefinition;
  rule?: Rule;
}

export interface Actor {
  body: Body;
  team: number;
  position: Vector;
  /** What it starts with. Default: all. */
  health?: number;
  mana?: number;
  /** Its ability is in slot Q. */
  recipe?: Recipe;
  /** The clip of its sheet that is drawn for the recipe's. */
  pose?: string;
  summons?: Body;
}

export type Direction = [seconds: number, unitId: number, order: Order];

/** A short fight that shows a recipe. */
export interface Scene {
  seconds: number;
  /** Their ids count from 1. The first has the recipe. */
  actors: Actor[];
  script: Direction[];
}

function define({ body, mana = 0, recipe = {}, pose }: Actor, id: string): UnitDefinition {
  const { ability, clip, customStats } = recipe;
  const unit = { ...BODIES[body], id, customStats, baseStats: { ...BODIES[body].baseStats, mana } };
  if (!ability || !clip || !pose) return unit;
  return {
    ...unit,
    abilities: { Q: ability },
    animations: { ...unit.animations, abilities: { [ability.id]: clip } },
    sprite: { ...unit.sprite!, clips: { ...unit.sprite!.clips, [clip.id]: pose } },
  };
}

function defineSummon({ recipe, summons }: Actor): UnitDefinition[] {
  return recipe?.summoned && summons ? [{ ...BODIES[summons], ...recipe.summoned }] : [];
}

/** A world at the start of the scene. The script runs on its signals, so it plays itself, and so does a clone. */
export function stage({ actors, script }: Scene, tickRate?: number): World {
  const director: Rule = {
    SIGNAL({ name, entityId, data }, world) {
      if (name === 'direction') world.order(entityId, data as Order);
    },
  };
  const world = new World({
    tickRate,
    units: actors.flatMap((actor, index) => [define(actor, `actor_${index}`), ...defineSummon(actor)]),
    rules: [director, ...new Set(actors.flatMap(({ recipe }) => recipe?.rule ?? []))],
  });
  for (const [index, { body, team, position, health }] of actors.entries()) {
    const id = world.spawn(`actor_${index}`, { team, position, facing: { x: team ? -1 : 1, y: 0 } });
    if (health) world.damage(id, { type: 'true', amount: BODIES[body].baseStats.health - health });
  }
  for (const [seconds, entityId, data] of script) world.after(seconds, 'direction', { entityId, data });
  // What set the scene is no part of it.
  world.step();
  return world;
}
