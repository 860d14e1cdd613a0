import type { Bounds, Vector } from '../../../collision/index.js';
import { type ObstacleShape, TERRAIN_LIMITS, type TilesShape } from '../../../terrain/index.js';
import { Stream, WireError } from '../bits/stream.js';
import { checkedMap, checkedObstacles, type OpeningMap, SceneMap, type ViewObstacle } from '../map.js';
import { SHAPE_TYPES, WHAT_BLOCKS } from '../names.js';
import { TileCodec } from './tiles.js';

// Every number of a map is exact, so that a client's terrain answers as the world's does.

/** The fields of every shape at once. */
type AnyShape = Pick<TilesShape, 'size' | 'rows'> &
  Record<'radius' | 'width' | 'height', number> & { offset?: Vector; points: readonly Vector[] };

const ORIGIN: Vector = { x: 0, y: 0 };
const NO_BOUNDS: Bounds = { x: 0, y: 0, width: 0, height: 0 };
const BLANK_SHAPE: AnyShape = { radius: 0, width: 0, height: 0, points: [], size: 0, rows: [] };
const BLANK: ViewObstacle = { id: 0, position: ORIGIN, collision: { type: 'circle', radius: 0 }, blocks: [] };

/** The bytes of each opening map and added obstacle, so that it is packed once however many join. */
const packs = new WeakMap<OpeningMap | ViewObstacle, Uint8Array>();

export function writeMap(stream: Stream, map: SceneMap): void {
  const { opening } = map;
  if (!packs.has(opening)) packs.set(opening, pack(opening));
  stream.blob(packs.get(opening));
  codeChanges(stream, map);
}

/** A client that comes back has the opening map already, as `known`. */
export function readMap(stream: Stream, known: OpeningMap | undefined): SceneMap {
  const bytes = stream.blob();
  const opening = known && isSame(packs.get(known)!, bytes) ? known : checkedMap(unpack(bytes));
  // A copy, as the caller may use its buffer again.
  packs.set(opening, new Uint8Array(bytes));
  return codeChanges(stream, new SceneMap(opening));
}

/** One that was added after the opening. */
export function codeAdded(stream: Stream, obstacle = BLANK): ViewObstacle {
  if (stream.reading) {
    const obstacles = checkedObstacles(unpack(stream.blob()).obstacles);
    if (obstacles.length !== 1) throw new WireError(`it adds ${obstacles.length} obstacles as one`);
    return obstacles[0];
  }
  if (!packs.has(obstacle)) packs.set(obstacle, pack({ bounds: undefined, obstacles: [obstacle] }));
  stream.blob(packs.get(obstacle));
  return obstacle;
}

function codeChanges(stream: Stream, map: SceneMap): SceneMap {
  const removed = stream.list([...map.removed], Number, (id) => stream.uint(id, 7));
  const added = stream.list(
    [...map.added.values()],
    () => BLANK,
    (obstacle) => codeAdded(stream, obstacle),
  );
  return stream.reading ? new SceneMap(map.opening, added, removed) : map;
}

/** The tiles of all its obstacles, if there are any, and then the rest. */
function pack(map: OpeningMap): Uint8Array {
  const [packed, rest] = [new Stream(), new Stream()];
  const tiles = map.obstacles.some(({ collision }) => collision.type === 'tiles')
    ? new TileCodec()
    : undefined;
  codeMap(rest, tiles, map);
  if (packed.flag(tiles !== undefined)) packed.blob(tiles!.finish());
  packed.blob(rest.take());
  return packed.take();
}

/** Not yet checked. */
function unpack(bytes: Uint8Array): OpeningMap {
  const packed = new Stream(bytes);
  const tiles = packed.flag(false) ? new TileCodec(packed.blob()) : undefined;
  return codeMap(new Stream(packed.blob()), tiles, { bounds: undefined, obstacles: [] });
}

/** Each obstacle is told as it differs from the one before. */
function codeMap(stream: Stream, tiles: TileCodec | undefined, map: OpeningMap): OpeningMap {
  const bounds = stream.flag(map.bounds !== undefined) ? codeBounds(stream, map.bounds) : undefined;
  let before = BLANK;
  const obstacles = stream.list(
    map.obstacles,
    () => BLANK,
    ({ id, position, collision, blocks }, index) => {
      if (index >= TERRAIN_LIMITS.parts && stream.reading)
        throw new WireError(`its map has over ${TERRAIN_LIMITS.parts} obstacles`);
      return (before = {
        id: before.id + 1 + stream.uint(id - before.id - 1),
        position: codePoint(stream, position, before.position),
        collision: codeShape(stream, tiles, collision, before.collision),
        blocks: WHAT_BLOCKS.filter((what) => stream.flag(blocks.includes(what))),
      });
    },
  );
  return { bounds, obstacles };
}

function codeBounds(stream: Stream, bounds = NO_BOUNDS): Bounds {
  const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map((figure) =>
    stream.number(figure),
  );
  return { x, y, width, height };
}

function codePoint(stream: Stream, { x, y }: Readonly<Vector>, before: Readonly<Vector>): Vector {
  return { x: codeNear(stream, x, before.x), y: codeNear(stream, y, before.y) };
}

/** As its distance from `before`, where adding that gives it back exactly. */
function codeNear(stream: Stream, value: number, before: number): number {
  if (stream.flag(value === before)) return before;
  const step = value - before;
  const isShort = Number.isInteger(step) && before + step === value;
  return stream.flag(isShort) ? before + stream.number(step) : stream.number(value);
}

function codeShape(
  stream: Stream,
  tiles: TileCodec | undefined,
  given: ObstacleShape,
  last: ObstacleShape,
): ObstacleShape {
  const type = stream.choice(given.type, SHAPE_TYPES);
  const shape: AnyShape = { ...BLANK_SHAPE, ...given };
  if (type === 'tiles') return codeTiles(stream, tiles, shape);
  if (type === 'polygon' || type === 'polyline') {
    let before = ORIGIN;
    const points = stream.list(
      shape.points,
      () => ORIGIN,
      (point, index) => {
        if (index >= TERRAIN_LIMITS.points) throw new WireError(`a ${type} has over ${index} points`);
        return (before = codePoint(stream, point, before));
      },
    );
    return { type, points };
  }

  const size = (name: 'radius' | 'width' | 'height'): number =>
    stream.numberOr(shape[name], (last as Partial<AnyShape>)[name] ?? 0);
  const offset = stream.flag(shape.offset !== undefined)
    ? { offset: codePoint(stream, shape.offset ?? ORIGIN, ORIGIN) }
    : undefined;
  if (type === 'circle') return { type, radius: size('radius'), ...offset };
  if (type === 'capsule') return { type, radius: size('radius'), height: size('height'), ...offset };
  return { type, width: size('width'), height: size('height'), ...offset };
}

function codeTiles(stream: Stream, tiles: TileCodec | undefined, { size, rows }: AnyShape): TilesShape {
  if (!tiles) throw new WireError('its map lacks its tiles');
  const { width, height } = typeof size === 'number' ? { width: size, height: size } : size;
  return {
    type: 'tiles',
    size: stream.flag(typeof size === 'number')
      ? stream.number(width)
      : { width: stream.number(width), height: stream.number(height) },
    rows: tiles.code(rows, stream.uint(rows[0]?.length ?? 0, 4), stream.uint(rows.length, 4)),
  };
}

function isSame(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
