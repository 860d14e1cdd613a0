import type { Level, LevelGrid, LevelLayer, LevelStamp, Marker } from 'hitframe/maps';
import { TILE, type Look, type Run, type Scenery } from '../chart.js';

/** A stamp, and the point from which its transform counts. */
type Placed = [stamp: LevelStamp, x: number, y: number];

/** Row by row, whatever patches they came in. */
function cellsOf({ patches, palette, cellWidth, cellHeight }: LevelGrid): Placed[] {
  return patches
    .flatMap(({ column, row, columns, cells }) =>
      cells.flatMap((cell, index): Placed[] => {
        const [across, down] = [column + (index % columns), row + Math.floor(index / columns)];
        return cell === 0 ? [] : [[palette[cell - 1], across * cellWidth, down * cellHeight]];
      }),
    )
    .sort(([, x, y], [, otherX, otherY]) => y - otherY || x - otherX);
}

/** Each tile's image is named after its clip in the terrain sheet. */
function lookOf({ frames: [{ picture }], transform }: LevelStamp, level: Level, layer: LevelLayer): Look {
  const tag = 'source' in picture && /(?:^|[/\\])tiles[/\\](\w+)\.png$/.exec(picture.image?.path ?? '')?.[1];
  if (!tag)
    throw new RangeError(`${level.path}: the layer "${layer.name}" has a tile that is not of scenery.tsj`);
  const { width, height } = picture.source;
  const [a, b, c, d] = [width, width, height, height].map(
    (size, index) => Math.round((1000 * transform[index]) / size) / 1000 + 0,
  );
  return a === 1 && b === 0 && c === 0 && d === 1 ? [tag] : [tag, [a, b, c, d]];
}

function append(runs: Run[], x: number, y: number, look: number): void {
  const last = runs.at(-1);
  if (last?.[1] === y && last[0] + (last.length - 2) * TILE === x) last.push(look);
  else runs.push([x, y, look]);
}

/** The picture of a level, in few bytes. Tile layers lie flat, and objects stand unless their layer is `flat`. */
export function sceneryOf(level: Level, isLeftOut: (marker: Marker) => boolean): Scenery {
  const scenery: Scenery = { looks: [], flat: [], standing: [] };
  const indices = new Map<string, number>();
  for (const layer of level.layers.filter(({ visible }) => visible)) {
    const { grid, stamps, offset, properties } = layer;
    const runs = grid || properties.flat === true ? scenery.flat : scenery.standing;
    for (const [stamp, x, y] of grid ? cellsOf(grid) : stamps.map((each): Placed => [each, 0, 0])) {
      if (stamp.marker && isLeftOut(stamp.marker)) continue;
      const look = lookOf(stamp, level, layer);
      const key = look.join();
      if (!indices.has(key)) indices.set(key, scenery.looks.push(look) - 1);
      const [a, b, c, d, e, f] = stamp.transform;
      const middle = { x: offset.x + x + e + (a + c) / 2, y: offset.y + y + f + (b + d) / 2 };
      append(runs, Math.round(middle.x), Math.round(middle.y), indices.get(key)!);
    }
  }
  return scenery;
}
