import type { Vector } from '../../collision/index.js';
import { type ActionKind, activeUntil, areaOf } from '../../combat/index.js';
import type { ViewAction } from './view.js';

export function describeAction(
  actionKind: ActionKind,
  targetId: number,
  speed: number,
  elapsed: number,
): ViewAction {
  const { beats, keyBeats, duration } = actionKind.timeline;
  return {
    type: actionKind.ability ? 'cast' : 'attack',
    slot: actionKind.slot,
    targetId,
    elapsed,
    duration: duration / speed,
    keyframeTimes: keyBeats.map((beat) => beats[beat].offset / speed),
    areas: [],
    predicted: false,
  };
}

/** The areas that strike on `beat`, once `fired` key beats have. */
export function areasOnShow(
  { ability, timeline, payload }: ActionKind,
  beat: number,
  fired: number,
  rank: number,
  { position, point, aim }: { position: Vector; point: Vector; aim: Vector },
): ViewAction['areas'] {
  const { beats, keyBeats } = timeline;
  const areas: ViewAction['areas'][number][] = [];
  for (const key of keyBeats.slice(0, fired)) {
    for (const trigger of beats[key].gameplay) {
      if (trigger.type !== 'damage') continue;
      if (key !== beat && activeUntil(beats, key, trigger) <= beats[beat].offset) continue;
      const placed = areaOf(ability, rank, trigger);
      // A zone that carries the ability's payload strikes in its stead.
      if (!placed || (payload.zone && placed.area !== trigger.shape && !payload.area)) continue;
      areas.push({ area: placed.area, origin: placed.follows ? position : point, aim });
    }
  }
  return areas;
}
