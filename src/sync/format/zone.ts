import { deepFreeze } from '../../base/index.js';
import { type Area, checkedArea } from '../../combat/index.js';

/** It never changes, so scenes share it. */
export class SceneZone {
  id = 0;
  type = 'plain';
  sourceId = 0;
  abilityId = '';
  /** Infinity if it is nobody's. */
  team = 0;
  /** As JSON. */
  area = '';
  /** Where it began. */
  x = 0;
  y = 0;
  aimX = 1;
  aimY = 0;
  followId = 0;
  start = 0;
  delay = 0;
  duration = 0;
}

const areas = new WeakMap<SceneZone, Area>();

/** The same object for as long as the zone lasts. */
export function areaOfZone(zone: SceneZone): Area {
  if (!areas.has(zone)) areas.set(zone, deepFreeze(checkedArea(JSON.parse(zone.area) as Area, 'area')));
  return areas.get(zone)!;
}

export function isSoundZone(zone: SceneZone, before: SceneZone | undefined): boolean {
  try {
    areaOfZone(zone);
  } catch {
    return false;
  }
  return zone.id > (before?.id ?? 0) && zone.delay >= 0 && zone.duration >= 0;
}
