import type { Stream } from '../bits/stream.js';
import { codeEffect } from '../records/hits.js';
import { codeAbilities, codeStats } from '../records/units.js';
import { codeRoute } from '../records/walks.js';
import { type Scene, type SceneEffect, SceneUnit } from '../scene.js';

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
const BLANK_EFFECT: SceneEffect = { instanceId: 0, type: 'stun', name: '', sourceId: 0, endsAt: 0 };

/** All of a unit, as it differs from one `before` it in order of id. */
export function codeWholeUnit(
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
export function codeFigure(stream: Stream, value: number, before: number): number {
  if (stream.flag(value === before)) return before;
  const micros = Math.round(value * 1e6);
  const isTime = micros % 1000 !== 0 && Math.abs(micros) < 2 ** 48 && micros / 1e6 === value;
  return stream.flag(isTime) ? stream.int(micros, 23) / 1e6 : stream.number(value);
}
