import type { Obstacle } from './obstacle.js';
import { tileSize } from './tiles.js';

const bits = new DataView(new ArrayBuffer(8));

/** 32 bits of an obstacle that has been read, and its id. A set's digest is the sum of these, in any order. */
export function digestOf({ position, collision, blocks = ['walking'] }: Obstacle, id: number): number {
  let hash = 0;
  const word = (value: number): void => {
    hash = Math.imul(hash ^ value, 0x9e3779b1);
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) + 1;
    hash ^= hash >>> 13;
  };
  const numbers = (...values: number[]): void => {
    for (const value of values) {
      bits.setFloat64(0, value);
      word(bits.getInt32(0));
      word(bits.getInt32(4));
    }
  };
  const text = (value: string): void => {
    for (let index = 0; index < value.length; index++) word(value.charCodeAt(index));
  };

  numbers(id, position.x, position.y);
  blocks.forEach(text);
  text(collision.type);
  if (collision.type === 'tiles') {
    const { width, height } = tileSize(collision);
    numbers(width, height, collision.rows.length);
    // Which letter a solid tile has is no part of the terrain.
    for (const row of collision.rows) text(row.replace(/[^. ]/g, '#').replaceAll(' ', '.'));
  } else if (collision.type === 'polygon' || collision.type === 'polyline') {
    for (const { x, y } of collision.points) numbers(x, y);
  } else {
    numbers(collision.type === 'rectangle' ? collision.width : collision.radius);
    numbers(
      collision.type === 'circle' ? 0 : collision.height,
      collision.offset?.x ?? 0,
      collision.offset?.y ?? 0,
    );
  }
  return hash;
}
