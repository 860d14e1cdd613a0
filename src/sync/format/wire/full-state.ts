import type { UnitKind } from '../../../combat/index.js';
import { type Stream, WireError } from '../bits/stream.js';
import { checkedKinds } from '../kinds.js';
import { codeEffect } from '../records/hits.js';
import { codeAbilities, codeStats } from '../records/units.js';
import { codeRoute } from '../records/walks.js';
import { codeZone } from '../records/zones.js';
import { type Scene, type SceneEffect, SceneProjectile, SceneUnit } from '../scene.js';
import { SceneZone } from '../zone.js';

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

const UNIT_NUMBERS = [
  'team',
  'ownerId',
  'level',
  'x',
  'y',
  'stepX',
  'stepY',
  'heading',
  'stanceAt',
  'health',
  'healthAt',
  'mana',
  'manaAt',
  'shield',
  'actionStart',
  'actionEnd',
  'speed',
  'pacedAfter',
  'pacedOffset',
  'targetId',
  'pointX',
  'pointY',
  'aimX',
  'aimY',
  'attackReadyAt',
  'attackSpeed',
  'attackPeriod',
  'attackDamage',
] as const;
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

const BLANK_EFFECT: SceneEffect = { instanceId: 0, type: 'stun', name: '', sourceId: 0, endsAt: 0 };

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
  scene.lastProjectileId = stream.uint(scene.lastProjectileId, 8);

  let before: SceneUnit | undefined;
  scene.units = stream.list<SceneUnit | undefined>(
    scene.units,
    () => undefined,
    (unit) => (before = codeUnit(stream, scene, unit, before)),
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

function codeUnit(
  stream: Stream,
  scene: Scene,
  given: SceneUnit | undefined,
  before: SceneUnit | undefined,
): SceneUnit {
  const kind = scene.kinds[stream.index(given?.kind.index ?? 0, scene.kinds.length)];
  const blank = new SceneUnit(kind);
  const unit = given ?? blank;
  const firstFree = (before?.id ?? 0) + 1;
  unit.id = firstFree + stream.uint(unit.id - firstFree);
  for (const name of UNIT_NUMBERS) unit[name] = codeFigure(stream, unit[name], before?.[name] ?? 0);
  unit.alive = stream.flag(unit.alive);
  unit.walking = stream.flag(unit.walking);
  unit.paused = stream.flag(unit.paused);
  if (stream.flag(unit.route.length > 0)) unit.route = codeRoute(stream, unit.route, unit);
  unit.actionKind = stream.choice(unit.actionKind, kind.actionKinds);
  unit.fired = stream.index(unit.fired, unit.actionKind.timeline.keyBeats.length + 1);
  unit.stats = codeStats(stream, kind, unit.stats, kind.stats);
  unit.abilities = codeAbilities(stream, unit.abilities, blank.abilities);
  unit.effects = stream.list(
    unit.effects,
    () => BLANK_EFFECT,
    (effect) => codeEffect(stream, effect),
  );
  return unit;
}

/** Exact, and short for the whole microseconds that most times are. */
function codeFigure(stream: Stream, value: number, before: number): number {
  if (stream.flag(value === before)) return before;
  const micros = Math.round(value * 1e6);
  const isTime = micros % 1000 !== 0 && Math.abs(micros) < 2 ** 48 && micros / 1e6 === value;
  return stream.flag(isTime) ? stream.int(micros, 23) / 1e6 : stream.number(value);
}
