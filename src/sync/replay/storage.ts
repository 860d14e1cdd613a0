import { fillStats, type UnitKind } from '../../combat/index.js';
import { isHeading } from '../format/bits/quantise.js';
import { isJson, WireError } from '../format/bits/stream.js';
import type { Delta } from '../format/delta.js';
import { checkedObstacles, type OpeningMap, SceneMap, type ViewObstacle } from '../format/map.js';
import { ObstacleAdded } from '../format/records/obstacles.js';
import type { SceneRecord } from '../format/records/record.js';
import { Status } from '../format/records/units.js';
import { type Movement, Scene, SceneProjectile, SceneUnit } from '../format/scene.js';
import { describeStorage, type Layout } from './format-2/layout.js';
import type { FieldsShape, Shape } from './format-2/shape.js';
import type { Fields, StoredDelta, StoredObstacle } from './stored.js';

type Figures = Pick<SceneUnit, 'stats' | 'abilities'>;

/** Turns today's scenes and records into plain data, and that of any age back into them. */
export class Storage {
  readonly layout: Layout;
  private readonly kinds: ReturnType<typeof describeStorage>['kinds'];
  private readonly names: ReadonlyMap<unknown, string>;

  constructor() {
    ({ layout: this.layout, kinds: this.kinds } = describeStorage());
    this.names = new Map(Object.entries(this.kinds).map(([name, { type }]) => [type, name]));
  }

  storeScene({ tick, lastProjectileId, units, projectiles, state, map }: Scene): Fields {
    const stored = units.map((unit) => ({
      ...(unit as object),
      kind: unit.kind.index,
      actionKind: unit.actionKind.index,
    }));
    return {
      tick,
      lastProjectileId,
      units: stored,
      projectiles,
      state: Object.fromEntries(state),
      addedObstacles: Array.from(map.added.values(), storeObstacle),
      removedObstacles: [...map.removed],
    };
  }

  storeDelta({ records, movements }: Delta): StoredDelta {
    return {
      records: records.map((record) => ({
        kind: this.names.get(record.constructor)!,
        fields:
          record instanceof ObstacleAdded
            ? { time: record.time, obstacle: storeObstacle(record.obstacle) }
            : (record as object as Fields),
      })),
      movements: movements as readonly object[] as Fields[],
    };
  }

  restoreScene(stored: Fields, kinds: readonly UnitKind[], tickRate: number, opening: OpeningMap): Scene {
    const { fields } = this.layout.scene;
    const { addedObstacles = [], removedObstacles = [] } = stored;
    const added = (addedObstacles as StoredObstacle[]).map(restoreObstacle);
    const scene = new Scene(kinds, tickRate, new SceneMap(opening, added, removedObstacles as number[]));
    const { tick = NaN, lastProjectileId = 0, units = [], projectiles = [], state = {} } = stored;
    scene.tick = tick as number;
    scene.lastProjectileId = lastProjectileId as number;
    scene.units = (units as Fields[]).map((unit) => restoreUnit(unit, itemOf(fields.units), kinds));
    scene.projectiles = (projectiles as Fields[]).map((shot) =>
      adopt(new SceneProjectile(), shot, itemOf(fields.projectiles)),
    );
    scene.state = new Map(Object.entries(state as Record<string, string>));
    if (!scene.isSound()) throw new WireError('its units, projectiles or state make no sense');
    return scene;
  }

  /** Brings `scene` up to `tick`. Kinds of record that came after this version are left out. */
  restoreDelta(stored: StoredDelta, scene: Scene, tick: number): Delta {
    const records: SceneRecord[] = [];
    for (const { kind, fields } of stored.records) {
      if (!Object.hasOwn(this.kinds, kind)) continue;
      const { type, shape } = this.kinds[kind];
      const record = adopt(new type(), fields, shape);
      if (!Number.isFinite(record.time) || !record.fits(scene))
        throw new WireError(`a record of ${kind} does not fit the scene`);
      if (record instanceof Status) complete(record, scene.unit(record.unitId)!);
      if (record instanceof ObstacleAdded)
        record.obstacle = restoreObstacle(fields.obstacle as StoredObstacle);
      record.apply(scene);
      records.push(record);
    }
    const movements = stored.movements as readonly object[] as Movement[];
    if (!movements.every(({ id, heading }) => scene.unit(id) && isHeading(heading))) {
      throw new WireError('it moves a unit that is not there');
    }
    scene.advance(tick, movements);
    return { tick, records, movements };
  }
}

function restoreUnit(stored: Fields, shape: FieldsShape, kinds: readonly UnitKind[]): SceneUnit {
  const kind = kinds[stored.kind as number];
  const actionKind = kind?.actionKinds[stored.actionKind as number];
  if (!actionKind) throw new WireError('a unit is of no known kind');
  const unit = adopt(new SceneUnit(kind), { ...stored, kind, actionKind }, shape);
  complete(unit, new SceneUnit(kind));
  return unit;
}

function storeObstacle({ id, position, collision, blocks }: ViewObstacle): StoredObstacle {
  return { id, ...position, collision: JSON.stringify(collision), blocks: JSON.stringify(blocks) };
}

function restoreObstacle({
  id,
  x,
  y,
  collision = '',
  blocks = '',
}: Partial<StoredObstacle> = {}): ViewObstacle {
  if (!isJson(collision) || !isJson(blocks)) throw new WireError(`obstacle ${id} is not JSON`);
  return checkedObstacles([
    { id, position: { x, y }, collision: JSON.parse(collision), blocks: JSON.parse(blocks) },
  ])[0];
}

/** A stat that came after the file was written keeps the value that it had `before`: its default. */
function complete(figures: Figures, before: Figures): void {
  figures.stats = fillStats({ ...before.stats, ...figures.stats });
  figures.abilities = { ...before.abilities, ...figures.abilities };
}

/** Copies the fields that both the file and this version know. */
function adopt<Target extends object>(target: Target, stored: Fields, { fields }: FieldsShape): Target {
  for (const name in fields)
    if (stored[name] !== undefined) (target as Record<string, unknown>)[name] = stored[name];
  return target;
}

function itemOf(list: Shape): FieldsShape {
  return (list as { of: FieldsShape }).of;
}
