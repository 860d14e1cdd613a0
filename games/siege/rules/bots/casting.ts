import type { AbilityDefinition, Order, Ranked, UnitState, Vector } from 'hitframe';
import { healthFraction, PLANT_WARD } from '../../units/index.js';
import type { CastHint, ChampionDefinition } from '../../units/types.js';
import { distance, lowest, middleOf, nearest, offset, within } from '../geometry.js';
import { SLOTS } from '../protocol.js';
import type { Random } from '../random.js';
import type { Scene } from './scene.js';
import type { Intent } from './tactics.js';

/** Bots aim this far off at worst, so that their shots can be dodged. */
const AIM_ERROR = 35;
/** Roughly the wind-up of a cast. */
const WIND_UP_SECONDS = 0.25;
/** Units this near each other are caught by one area. */
const HUDDLE = 150;
/** Bots hold their R until this level, which gives a new player a gentle first minute. */
const ULTIMATE_LEVEL = 3;

function atRank(value: Ranked | undefined, rank: number): number {
  return Array.isArray(value) ? value[Math.min(rank, value.length) - 1] : (value ?? 0);
}

function isHeld(unit: UnitState): boolean {
  return unit.effects.some(({ type }) => type === 'stun' || type === 'root');
}

function canCast(unit: UnitState): boolean {
  return !unit.effects.some(({ type }) => type === 'stun' || type === 'silence' || type === 'knockback');
}

/** Whom the hint says to cast at now, if anyone. */
function chooseTarget(
  use: CastHint['use'],
  reach: number,
  scene: Scene,
  intent: Intent,
): UnitState | undefined {
  const { self } = scene;
  const foes = within(scene.foes, self.position, reach);
  switch (use) {
    case 'strike':
      return foes.find((foe) => foe.id === intent.foe?.id) ?? nearest(foes, self.position);
    case 'engage':
      return foes.find(
        (foe) => foe.id === intent.foe?.id && scene.distanceTo(foe) > self.stats.attackRange + 60,
      );
    case 'ambush':
      return foes.find(
        (foe) =>
          isHeld(foe) || healthFraction(foe) < 0.4 || within(scene.foes, foe.position, HUDDLE).length > 1,
      );
    case 'finish':
      return foes.find((foe) => healthFraction(foe) < 0.45);
    case 'boost':
      return intent.foe && scene.distanceTo(intent.foe) < self.stats.attackRange + 120 ? self : undefined;
    case 'guard':
      return healthFraction(self) < 0.85 && scene.foes.some((foe) => foe.targetId === self.id)
        ? self
        : undefined;
    case 'heal': {
      const wounded = within(scene.friends, self.position, reach).filter(
        (friend) => healthFraction(friend) < 0.6,
      );
      return lowest(wounded, healthFraction);
    }
  }
}

function choosePrey(hint: CastHint, reach: number, scene: Scene, { prey }: Intent): UnitState | undefined {
  const { self } = scene;
  if (!prey || !hint.farms || self.mana < 0.6 * self.stats.mana) return undefined;
  if (hint.use === 'boost') return scene.distanceTo(prey) < self.stats.attackRange + 120 ? self : undefined;
  return !prey.definition.ignoresAbilities && scene.distanceTo(prey) < reach ? prey : undefined;
}

/** Where the target will be if it keeps its course, give or take. */
function aim(ability: AbilityDefinition, self: UnitState, target: UnitState, random: Random): Vector {
  const speed = ability.projectile?.speed ?? Infinity;
  const seconds = WIND_UP_SECONDS + distance(self.position, target.position) / speed;
  // A shot flies at the body. An area lies on the ground.
  const height = ability.projectile ? (target.definition.hurtShape?.offset?.y ?? 0) : 0;
  const lead = seconds * random.between(0.3, 1);
  return offset(
    target.position,
    target.velocity.x * lead + random.between(-AIM_ERROR, AIM_ERROR),
    target.velocity.y * lead + height + random.between(-AIM_ERROR, AIM_ERROR),
  );
}

/** The cast that the champion's hints call for now, if any. */
export function chooseCast(
  champion: ChampionDefinition,
  scene: Scene,
  intent: Intent,
  time: number,
  random: Random,
): Order | undefined {
  const { self } = scene;
  if (!canCast(self)) return undefined;
  for (const slot of SLOTS) {
    const ability = champion.abilities[slot];
    const { rank, readyAt } = self.abilities[slot];
    if (slot === 'R' && self.level < ULTIMATE_LEVEL) continue;
    if (readyAt > time || self.mana < atRank(ability.manaCost, rank)) continue;

    const hint = champion.data.bot.casts[slot];
    const reach = hint.reach ?? atRank(ability.range, rank);
    const target = chooseTarget(hint.use, reach, scene, intent) ?? choosePrey(hint, reach, scene, intent);
    if (!target) continue;
    if (ability.targetType === 'self') return { type: 'cast', slot };
    if (ability.targetType === 'unit') return { type: 'cast', slot, targetId: target.id };
    return { type: 'cast', slot, position: aim(ability, self, target, random) };
  }
  return undefined;
}

/** Out of a fight, it wards any brush in reach that has no ward of its team's. */
export function chooseWard({ self, own, map }: Scene, intent: Intent, time: number): Order | undefined {
  if (intent.foe || self.abilities.T.readyAt > time || !canCast(self)) return undefined;
  const position = map.brush
    ?.map(middleOf)
    .find(
      (middle) =>
        distance(middle, self.position) < PLANT_WARD.range && within(own.ward, middle, HUDDLE).length === 0,
    );
  return position && { type: 'cast', slot: 'T', position };
}
