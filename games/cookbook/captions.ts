import type { WorldEvent } from 'hitframe';
import type { SampledView } from 'hitframe/sync';

/** What to print beside an event's type. One that would only be noise has nothing. */
export function detailOf(event: WorldEvent): string | undefined {
  switch (event.type) {
    case 'DAMAGE':
      return `${event.amount} to unit ${event.targetId}, cause '${event.cause}'`;
    case 'HEAL':
      return event.amount > 0 ? `${event.amount} to unit ${event.targetId}` : undefined;
    case 'ABILITY_CAST':
    case 'BLOCKED':
      return `'${event.abilityId}'`;
    case 'EFFECT_APPLIED':
    case 'EFFECT_ENDED':
      return `'${event.name}' on unit ${event.entityId}`;
    case 'ZONE_ADDED':
    case 'ZONE_STRUCK':
    case 'ZONE_ENDED':
      return `'${event.zoneType}'`;
    case 'BASIC_ATTACK':
    case 'PROJECTILE_SPAWNED':
    case 'PROJECTILE_ENDED':
    case 'ORDER_ENDED':
    case 'UNIT_REMOVED':
      return undefined;
    default:
      return 'entityId' in event ? `unit ${event.entityId}` : '';
  }
}

/** Whether the first unit can cast, as its player's button would say. */
export function readinessOf(view: SampledView): { text: string; waiting: boolean } {
  const ability = view.unit(1)?.abilities.Q;
  if (!ability) return { text: '', waiting: false };
  const wait = ability.readyAt - view.time;
  if (wait > 0) return { text: `Cooldown ${wait.toFixed(1)}`, waiting: true };
  return { text: ability.charges ? `Ready x${ability.charges}` : 'Ready', waiting: false };
}
