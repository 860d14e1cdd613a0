import { listAbilities, type EventOf, type WorldEvent } from '../combat/index.js';
import type { View } from '../sync/index.js';

function isOfPrediction(event: WorldEvent): boolean {
  return event.type === 'HIT_PREDICTED' || (event.type === 'DAMAGE' && event.predicted === true);
}

/** The view with each hit as one `DAMAGE`, where it is to be shown: a predicted one at once, and not again. */
export function withHitsOnce(view: View<unknown>): View<unknown> {
  if (!view.events.some(isOfPrediction)) return view;
  const events = view.events.flatMap((event): WorldEvent | [] => {
    if (event.type !== 'HIT_PREDICTED') return isOfPrediction(event) ? [] : event;
    const health = view.unit(event.targetId)?.health ?? 0;
    return { ...event, type: 'DAMAGE', cause: 'ability', absorbed: 0, critical: false, health };
  });
  return { ...view, events, unit: (id) => view.unit(id) };
}

/** Seconds for which a hit freezes its victim. */
export function hitStopOf({ cause, sourceId, abilityId }: EventOf<'DAMAGE'>, view: View<unknown>): number {
  const source = cause === 'ability' ? view.unit(sourceId) : undefined;
  if (!source) return 0;
  return (
    listAbilities(source.definition).find(({ ability }) => ability.id === abilityId)?.ability.hitStop ?? 0
  );
}
