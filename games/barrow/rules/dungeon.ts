import type { Bounds, Vector } from 'hitframe';
import type { Level, Marker } from 'hitframe/maps';
import { FOES } from './foes.js';
import { contains, distance } from './geometry.js';

export interface Room {
  name: string;
  bounds: Bounds;
  /** Where the party stands when it begins at this room. */
  start: Vector;
  waves: { type: string; position: Vector }[][];
  /** The way on, which a layer of the same name draws shut. The last room has none. */
  door: Marker | undefined;
}

function boundsOf({ position, width, height }: Marker): Bounds {
  return { x: position.x - width / 2, y: position.y - height / 2, width, height };
}

/** The level's rooms, in the order of their `order` property. */
export function roomsOf({ markers, path }: Level): Room[] {
  const fail = (fault: string): never => {
    throw new Error(`${path}: ${fault}`);
  };
  const ofType = (wanted: string): Marker[] => markers.filter(({ type }) => type === wanted);
  const rooms = ofType('room').toSorted((a, b) => Number(a.properties.order) - Number(b.properties.order));
  if (rooms.length === 0) fail('no object has the class "room"');
  for (const { name, id } of ofType('foe'))
    if (!FOES.some((foe) => foe.id === name))
      fail(`object ${id} is a foe named "${name}", and there is no such foe`);

  return rooms.map((room) => {
    const bounds = boundsOf(room);
    const linked = (property: string): Marker | undefined =>
      markers.find(({ id }) => id === room.properties[property]);
    const foes = ofType('foe')
      .filter(({ position }) => contains(bounds, position))
      .map(({ name, position, properties }) => ({
        type: name,
        position,
        wave: Number(properties.wave ?? 1),
      }));
    const numbers = [...new Set(foes.map(({ wave }) => wave))].toSorted((a, b) => a - b);
    return {
      name: room.name,
      bounds,
      start: linked('start')?.position ?? fail(`the room "${room.name}" has no "start" that names an object`),
      waves: numbers.map((number) => foes.filter(({ wave }) => wave === number)),
      door: linked('door'),
    };
  });
}

/** Where to head from `position` for a room that has yet to wake: the next door on the way, and then its middle. */
export function wayOn(rooms: readonly Room[], index: number, position: Vector): Vector {
  const { door } = rooms.slice(0, index).find(({ bounds }) => contains(bounds, position)) ?? {};
  if (door) return door.position;
  const gaps = rooms.slice(0, index + 1).map(({ start }) => distance(start, position));
  const { x, y, width, height } = rooms[gaps.indexOf(Math.min(...gaps))].bounds;
  return { x: x + width / 2, y: y + height / 2 };
}
