import type { UnitKind } from '../../../combat/index.js';
import { type Stream, WireError } from '../bits/stream.js';
import { checkedKinds } from '../kinds.js';
import { codeZone } from '../records/zones.js';
import { type Scene, SceneProjectile, type SceneUnit } from '../scene.js';
import { SceneZone } from '../zone.js';
import { codeFigure, codeWholeUnit } from './whole-unit.js';

export const PREDICTIONS = ['wind-up', 'movement', 'full'] as const;
export type Prediction = (typeof PREDICTIONS)[number];

/** What stays the same through a match. */
export interface Setting {
  readonly tickRate: number;
  /** The most ticks from one send to the next. */
  readonly ticksPerSend: number;
  readonly kinds: readonly UnitKind[];
  readonly prediction: Prediction;
  readonly maxRewind: number;
}

const PROJECTILE_NUMBERS = [
  'sourceId',
  'targetId',
  'x',
  'y',
  'at',
  'directionX',
  'directionY',
  'speed',
  'radius',
  'originX',
  'originY',
  'range',
] as const;

export function writeSetting(
  stream: Stream,
  { tickRate, ticksPerSend, kinds, prediction, maxRewind }: Setting,
): void {
  stream.bits(tickRate, 8);
  stream.bits(ticksPerSend, 8);
  stream.choice(prediction, PREDICTIONS);
  stream.number(maxRewind);
  stream.json(JSON.stringify(kinds.map(({ definition }) => definition)));
}

export function readSetting(stream: Stream): Setting {
  const tickRate = stream.bits(0, 8);
  const ticksPerSend = Math.max(1, stream.bits(0, 8));
  const prediction = stream.choice<Prediction>('wind-up', PREDICTIONS);
  const maxRewind = stream.number(0);
  return {
    tickRate,
    ticksPerSend,
    prediction,
    maxRewind,
    kinds: checkedKinds(JSON.parse(stream.json('')), tickRate),
  };
}

/** Writes all of `scene` but its map, or reads into an empty one. Each unit is told as it differs from the one before. */
export function codeScene(stream: Stream, scene: Scene): Scene {
  scene.tick = stream.uint(scene.tick, 12);
  scene.fog = stream.flag(scene.fog);
  if (stream.flag(scene.team !== undefined))
    scene.team = stream.flag(scene.team === null) ? null : stream.number(scene.team ?? 0);
  scene.lastProjectileId = stream.uint(scene.lastProjectileId, 8);

  let before: SceneUnit | undefined;
  scene.units = stream.list<SceneUnit | undefined>(
    scene.units,
    () => undefined,
    (unit) => (before = codeWholeUnit(stream, scene, unit, before)),
  ) as SceneUnit[];

  let previous = new SceneProjectile();
  scene.projectiles = stream.list(
    scene.projectiles,
    () => new SceneProjectile(),
    (shot) => {
      shot.id = previous.id + 1 + stream.uint(shot.id - previous.id - 1);
      shot.type = stream.textOr(shot.type, previous.type);
      for (const name of PROJECTILE_NUMBERS) shot[name] = codeFigure(stream, shot[name], previous[name]);
      return (previous = shot);
    },
  );

  let last: SceneZone | undefined;
  scene.zones = stream.list(
    scene.zones,
    () => new SceneZone(),
    (zone) => {
      zone.start = codeFigure(stream, zone.start, last?.start ?? 0);
      return (last = codeZone(stream, zone, last));
    },
  );

  scene.state = new Map(
    stream.list<[string, string]>(
      [...scene.state],
      () => ['', ''],
      ([key, json]) => [stream.text(key), stream.json(json)],
    ),
  );
  if (stream.reading && !scene.isSound())
    throw new WireError('its units, projectiles or state make no sense');
  return scene;
}
