import type { Bounds, Vector } from 'hitframe';
import type { Level, Marker } from 'hitframe/maps';
import type { Base, CampSite, CreatureId, SiegeMap } from '../chart.js';
import { sceneryOf } from './scenery.js';

const ALONE: Vector[] = [{ x: 0, y: 0 }];
const BROOD: Vector[] = [
  { x: 0, y: -30 },
  { x: -40, y: 25 },
  { x: 40, y: 25 },
];
const SPOTS: Record<CreatureId, Vector[]> = { gromp: ALONE, spider: BROOD, dragon: ALONE };
const TIERS = [1, 2, 3] as const;
/** The classes of the objects that are units, which draw themselves. */
const UNIT_TYPES = ['tower', 'nexus', 'camp'];

function refuse(level: Level, problem: string): never {
  throw new RangeError(`${level.path}: ${problem}`);
}

function only(level: Level, type: string, wanted: Record<string, string | number> = {}): Marker {
  const entries = Object.entries(wanted);
  const found = level.markers.filter(
    (marker) => marker.type === type && entries.every(([name, value]) => marker.properties[name] === value),
  );
  if (found.length === 1) return found[0];
  const what = entries.map(([name, value], nth) => ` ${nth ? 'and' : 'with'} ${name} ${value}`).join('');
  return refuse(level, `Siege needs one object of class "${type}"${what}, but there are ${found.length}`);
}

function boxOf(level: Level, { id, type, position, width, height, rotation }: Marker): Bounds {
  if (width > 0 && height > 0 && rotation === 0)
    return { x: position.x - width / 2, y: position.y - height / 2, width, height };
  const shape = `${width} by ${height}, turned by ${rotation}°`;
  return refuse(level, `the ${type} (object ${id}) must have a size and be upright, but is ${shape}`);
}

function placeOf(level: Level, field: Bounds, { id, type, position: { x, y } }: Marker): Vector {
  if (x >= field.x && x <= field.x + field.width && y >= field.y && y <= field.y + field.height)
    return { x, y };
  return refuse(level, `the ${type} (object ${id}) is at ${x}, ${y}, which is outside the field`);
}

function baseOf(level: Level, field: Bounds, team: string): Base {
  const place = (type: string, more = {}): Vector =>
    placeOf(level, field, only(level, type, { team, ...more }));
  return {
    fountain: {
      position: place('fountain'),
      radius: boxOf(level, only(level, 'fountain', { team })).width / 2,
    },
    nexus: place('nexus'),
    towers: TIERS.map((tier) => ({ tier, position: place('tower', { tier }) })),
    gate: place('gate'),
  };
}

function campOf(level: Level, field: Bounds, marker: Marker): CampSite {
  const { creature, radius } = marker.properties;
  const wrong = (name: string, kind: string): never =>
    refuse(
      level,
      `the ${name} of a camp (object ${marker.id}) must be ${kind}, but is ${JSON.stringify(marker.properties[name])}`,
    );
  const known = (Object.keys(SPOTS) as CreatureId[]).find((id) => id === creature);
  if (!known) return wrong('creature', `one of ${Object.keys(SPOTS).join(', ')}`);
  if (typeof radius !== 'number' || radius <= 0) return wrong('radius', 'a number above 0');
  return { creature: known, position: placeOf(level, field, marker), spots: SPOTS[known], radius };
}

function brushOf(level: Level): Bounds[] {
  return level.obstacles
    .filter(({ blocks }) => blocks?.includes('sight') && !blocks.includes('walking'))
    .map(({ position: { x, y }, collision }) => {
      if (collision.type !== 'rectangle')
        return refuse(
          level,
          `the brush at ${x}, ${y} must be an upright rectangle, but is a ${collision.type}`,
        );
      const { width, height, offset } = collision;
      return { x: x + (offset?.x ?? 0) - width / 2, y: y + (offset?.y ?? 0) - height / 2, width, height };
    });
}

/** What a level means to Siege. It refuses one on which the game cannot be played. */
export function siegeMapOf(level: Level): SiegeMap {
  const bounds = boxOf(level, only(level, 'field'));
  const lane = boxOf(level, only(level, 'lane'));
  const [blue, red] = ['blue', 'red'].map((team) => baseOf(level, bounds, team));
  if (blue.nexus.x >= red.nexus.x)
    refuse(
      level,
      `blue's nexus must be left of red's, but they are at x = ${blue.nexus.x} and ${red.nexus.x}`,
    );
  return {
    bounds,
    lane: { y: lane.y + lane.height / 2, width: lane.height },
    bases: [blue, red],
    camps: level.markers.filter(({ type }) => type === 'camp').map((camp) => campOf(level, bounds, camp)),
    scenery: sceneryOf(level, ({ type }) => UNIT_TYPES.includes(type)),
    brush: brushOf(level),
    obstacles: level.obstacles,
  };
}
