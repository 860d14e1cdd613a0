import type { Rule, RuleWorld } from 'hitframe';
import { kindOf } from '../units/index.js';

/** A champion who hurt the victim this recently has a hand in the kill. */
const CREDIT_SECONDS = 10;

const DRAGON_MIGHT = {
  name: 'dragon_might',
  duration: 90,
  multiply: { attackDamage: 1.25, movementSpeed: 1.05 },
};

/** By attacker, the latest first. */
type Wounds = { id: number; time: number }[];

/** Raises `takedown` for each champion with a hand in another's death, and leaves their ids with the victim as `hands`. */
export const takedowns: Rule = {
  DAMAGE({ sourceId, targetId, time }, world) {
    if (!isChampion(world, sourceId) || !isChampion(world, targetId)) return;
    const others = (world.recall<Wounds>(targetId, 'wounds') ?? []).filter(({ id }) => id !== sourceId);
    world.remember(targetId, 'wounds', [{ id: sourceId, time }, ...others]);
    world.remember(sourceId, 'offendedAt', time);
  },
  DEATH({ entityId, time }, world) {
    const wounds = world.recall<Wounds>(entityId, 'wounds') ?? [];
    const hands = wounds.filter((wound) => time - wound.time <= CREDIT_SECONDS).map(({ id }) => id);
    world.remember(entityId, 'wounds', []);
    world.remember(entityId, 'hands', hands);
    for (const id of hands) world.after(0, 'takedown', { entityId: id, targetId: entityId });
  },
};

export const dragonMight: Rule = {
  DEATH({ entityId, killerId }, world) {
    if (world.unit(entityId)!.type !== 'dragon' || !isChampion(world, killerId)) return;
    const { team } = world.unit(killerId)!;
    for (const unit of world.units())
      if (unit.team === team && kindOf(unit) === 'champion')
        world.applyEffect(unit.id, 'modifier', DRAGON_MIGHT);
  },
};

function isChampion(world: RuleWorld, id: number): boolean {
  const unit = world.unit(id);
  return unit !== undefined && kindOf(unit) === 'champion';
}
