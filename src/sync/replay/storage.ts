import { copyStats, STAT_NAMES, type UnitKind } from '../../combat/index.js';
import { isHeading } from '../format/bits/quantise.js';
import { isJson, WireError } from '../format/bits/stream.js';
import type { Delta } from '../format/delta.js';
import { checkedObstacles, type OpeningMap, SceneMap, type ViewObstacle } from '../format/map.js';
import { stacksIfAny } from '../format/records/hits.js';
import { ObstacleAdded } from '../format/records/obstacles.js';
import type { SceneRecord } from '../format/records/record.js';
import { Status } from '../format/records/units.js';
import { ZoneAdded } from '../format/records/zones.js';
import { type Movement, Scene, SceneProjectile, SceneUnit } from '../format/scene.js';
import { SceneZone } from '../format/zone.js';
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

  storeScene({
    tick,
    lastProjectileId,
    units,
    projectiles,
    zones,
    fog,
    watchers,
    state,
    map,
  }: Scene): Fields {
    const stored = units.map((unit) => ({
      ...(unit as object),
      ...storeExtras(unit),
      effects: unit.effects.map((effect) => ({ stacks: 0, ...effect })),
      kind: unit.kind.index,
      actionKind: unit.actionKind.index,
    }));
    return {
      tick,
      lastProjectileId,
      units: stored,
      projectiles,
      zones,
      fog,
      watchers: Object.fromEntries(watchers),
      state: Object.fromEntries(state),
      addedObstacles: Array.from(map.added.values(), storeObstacle),
      removedObstacles: [...map.removed],
    };
  }

  storeDelta({ records, movements }: Delta): StoredDelta {
    return {
      records: records.map((record) => ({
        kind: this.names.get(record.constructor)!,
        fields: storeRecord(record),
      })),
      movements: movements as readonly object[] as Fields[],
    };
  }

  restoreScene(stored: Fields, kinds: readonly UnitKind[], tickRate: number, opening: OpeningMap): Scene {
    const { fields } = this.layout.scene;
    const { addedObstacles = [], removedObstacles = [] } = stored;
    const added = (addedObstacles as StoredObstacle[]).map(restoreObstacle);
    const scene = new Scene(kinds, tickRate, new SceneMap(opening, added, removedObstacles as number[]));
    const { tick = NaN, lastProjectileId = 0, units = [], projectiles = [], zones = [], state = {} } = stored;
    scene.tick = tick as number;
    scene.fog = stored.fog === true;
    for (const [key, teams] of Object.entries(stored.watchers ?? {}))
      scene.watchers.set(key, teams as number[]);
    scene.lastProjectileId = lastProjectileId as number;
    scene.units = (units as Fields[]).map((unit) => restoreUnit(unit, itemOf(fields.units), kinds));
    scene.projectiles = (projectiles as Fields[]).map((shot) =>
      adopt(new SceneProjectile(), shot, itemOf(fields.projectiles)),
    );
    scene.zones = (zones as Fields[]).map((zone) => adopt(new SceneZone(), zone, itemOf(fields.zones)));
    scene.state = new Map(Object.entries(state as Record<string, string>));
    if (!scene.isSound()) throw new WireError('its units, projectiles or state make no sense');
    return scene;
  }

  /** Brings `scene` up to `tick`. Kinds of record that came after this version are left out. */
  restoreDelta(
    stored: StoredDelta,
    scene: Scene,
    tick: number,
    applied?: (record: SceneRecord) => void,
  ): Delta {
    const records: SceneRecord[] = [];
    for (const { kind, fields } of stored.records) {
      if (!Object.hasOwn(this.kinds, kind)) continue;
      const { type, shape } = this.kinds[kind];
      const record = adopt(new type(), fields, shape);
      if (record instanceof ZoneAdded)
        record.zone = adopt(new SceneZone(), (fields.zone ?? {}) as Fields, shape.fields.zone as FieldsShape);
      if (!Number.isFinite(record.time) || !record.fits(scene))
        throw new WireError(`a record of ${kind} does not fit the scene`);
      if (record instanceof Status) complete(record, fields, scene.unit(record.unitId)!);
      if (record instanceof ObstacleAdded)
        record.obstacle = restoreObstacle(fields.obstacle as StoredObstacle);
      record.apply(scene);
      records.push(record);
      applied?.(record);
    }
    const movements = stored.movements as readonly object[] as Movement[];
    if (!movements.every(({ id, heading }) => scene.unit(id) && isHeading(heading))) {
      throw new WireError('it moves a unit that is not there');
    }
    scene.advance(tick, movements);
    return { tick, records, movements };
  }
}

function storeRecord(record: SceneRecord): Fields {
  if (record instanceof ObstacleAdded) return { time: record.time, obstacle: storeObstacle(record.obstacle) };
  const fields = record as object as Fields;
  return record instanceof Status ? { ...fields, ...storeExtras(record) } : fields;
}

/** What only some units have is stored apart, by name. */
function storeExtras({ stats, abilities }: Figures): Fields {
  return {
    customStats: Object.fromEntries(
      Object.entries(stats).filter(([name]) => !(STAT_NAMES as string[]).includes(name)),
    ),
    chains: Object.fromEntries(Object.entries(abilities).filter(([, { chained }]) => chained !== undefined)),
    charges: Object.fromEntries(Object.entries(abilities).filter(([, { charges }]) => charges !== undefined)),
  };
}

function restoreUnit(stored: Fields, shape: FieldsShape, kinds: readonly UnitKind[]): SceneUnit {
  const kind = kinds[stored.kind as number];
  const actionKind = kind?.actionKinds[stored.actionKind as number];
  if (!actionKind) throw new WireError('a unit is of no known kind');
  const unit = adopt(new SceneUnit(kind), { ...stored, kind, actionKind }, shape);
  complete(unit, stored, new SceneUnit(kind));
  unit.effects = unit.effects.map(({ stacks, ...effect }) => ({ ...effect, ...stacksIfAny(stacks) }));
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
function complete(figures: Figures, stored: Fields, before: SceneUnit): void {
  const { customStats, charges, chains } = stored as Record<string, Record<string, object> | undefined>;
  figures.stats = copyStats(
    { ...before.stats, ...figures.stats, ...(customStats as object) },
    before.kind.customStats,
  );
  figures.abilities = Object.fromEntries(
    Object.entries(before.abilities).map(([slot, state]) => [
      slot,
      { ...state, ...figures.abilities?.[slot], ...charges?.[slot], ...chains?.[slot] },
    ]),
  );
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
