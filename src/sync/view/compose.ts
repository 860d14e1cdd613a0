import { RoundedBox, type Vector } from '../../collision/index.js';
import type { WithCustomStats } from '../../combat/index.js';
import { directionOf, isMirrored } from '../format/bits/quantise.js';
import { indexOf } from '../format/by-id.js';
import { NO_MAP } from '../format/map.js';
import { coast, home, SceneProjectile, type SceneUnit } from '../format/scene.js';
import { stateFor } from '../format/team-state.js';
import { areaOfZone, type SceneZone } from '../format/zone.js';
import { areasOnShow, describeAction } from './action.js';
import type { Playback } from './playback.js';
import { actionPose, frameOf, isActing, type Pose, stancePose } from './pose.js';
import type { SampledView, View, ViewAction, ViewProjectile, ViewUnit, ViewZone } from './view.js';

/** How a client's own unit is shown ahead of the view's clock. */
export interface Anticipation {
  readonly position?: Vector;
  readonly heading: number | undefined;
  readonly windUp: { readonly pose: Pose; readonly action: ViewAction } | undefined;
  /** Hides a true action that has been shown already, or that a later order is about to cancel. */
  readonly hidesAction: boolean;
  /** What it shows when it shows no action. */
  readonly stance?: Pose;
}

/** What a replica adds to a view. */
export interface Additions {
  readonly anticipate: (unit: SceneUnit) => Anticipation | undefined;
  readonly marks: View['marks'];
  readonly events: View['events'];
  /** By unit: the damage of predicted hits that are not yet settled. */
  readonly wounds?: ReadonlyMap<number, number>;
  readonly shots?: readonly ViewProjectile[];
}

const flown = new SceneProjectile();
const parsedStates = new WeakMap<object, object>();

export function emptyView<State, GameEvent>(events: View['events'] = []): SampledView<State, GameEvent> {
  const lists = { units: [], projectiles: [], zones: [], events, cues: [], gameEvents: [], marks: [] };
  return {
    time: 0,
    ...lists,
    ...NO_MAP,
    state: {} as Partial<State>,
    jumped: false,
    fog: false,
    team: undefined,
    unit: () => undefined,
  };
}

/** The view at the playback's time, with all that it has crossed since the last. */
export function composeView<State, GameEvent>(
  playback: Playback,
  additions?: Additions,
): SampledView<State, GameEvent> {
  const { scene, time } = playback;
  const { events, gameEvents, keyPoses, lingering, jumped } = playback.takeCrossed();
  const present =
    lingering.length > 0 ? [...scene.units, ...lingering].sort((a, b) => a.id - b.id) : scene.units;
  const units = present.map((unit) =>
    composeUnit(
      playback,
      unit,
      keyPoses.get(unit.id),
      additions?.anticipate(unit),
      additions?.wounds?.get(unit.id) ?? 0,
    ),
  );
  const { foreseen } = playback;
  const shots = foreseen
    ? scene.projectiles.filter(({ id }) => !foreseen.hasShownShot(id))
    : scene.projectiles;
  if (!parsedStates.has(scene.state)) {
    parsedStates.set(
      scene.state,
      Object.fromEntries(
        [...stateFor(scene.state, () => true)].map(([key, json]) => [key, JSON.parse(json)]),
      ),
    );
  }
  return {
    time,
    units,
    projectiles: shots.map((shot) => composeProjectile(playback, shot)).concat(additions?.shots ?? []),
    zones: scene.zones.map((zone) => composeZone(playback, zone, units)),
    events: additions?.events.length ? [...events, ...additions.events] : events,
    cues: playback.cues.take(),
    state: parsedStates.get(scene.state) as Partial<State>,
    gameEvents: gameEvents as GameEvent[],
    marks: additions?.marks ?? [],
    jumped,
    fog: scene.fog,
    team: scene.team,
    obstacles: scene.map.obstacles,
    bounds: scene.map.opening.bounds,
    unit: (id) => units[indexOf(units, id)],
  };
}

function composeUnit(
  playback: Playback,
  unit: SceneUnit,
  keyPose: Pose | undefined,
  anticipation: Anticipation | undefined,
  wound: number,
): WithCustomStats<ViewUnit> {
  const { time } = playback;
  const { definition } = unit.kind;
  // A gameplay frame outranks everything, the client's own next wind-up included.
  const ahead = keyPose ? undefined : anticipation;
  const acting = isActing(unit, time) && !ahead?.hidesAction;
  const pose =
    keyPose ??
    ahead?.windUp?.pose ??
    (acting ? actionPose(unit, time) : (ahead?.stance ?? stancePose(unit, time)));
  const heading = ahead?.heading ?? unit.heading;
  const position = anticipation?.position ?? playback.positionOf(unit);
  const showsAction = pose.timeline === unit.actionKind.timeline && pose.start === unit.serial;
  const shown: WithCustomStats<ViewUnit> = {
    id: unit.id,
    type: definition.id,
    definition,
    team: unit.team,
    level: unit.level,
    position,
    facing: directionOf(heading),
    mirrored: isMirrored(heading),
    alive: unit.alive,
    health: Math.max(0, unit.healthBy(time) - Math.max(0, wound - unit.shield)),
    mana: unit.manaBy(time),
    shield: Math.max(0, unit.shield - wound),
    stats: unit.stats,
    abilities: unit.abilities,
    effects: unit.effects,
    animationId: pose.timeline?.clip?.id ?? 'idle',
    frame: frameOf(pose),
    action:
      ahead?.windUp?.action ?? (showsAction ? composeAction(playback, unit, pose, position) : undefined),
  };
  const { route, ownerId } = unit;
  if (route.length === 0 && ownerId === 0) return shown;
  return { ...shown, ...(route.length > 0 && { route }), ...(ownerId !== 0 && { ownerId }) };
}

function composeAction(playback: Playback, unit: SceneUnit, pose: Pose, position: Vector): ViewAction {
  const { actionKind, targetId, speed, fired } = unit;
  const { time } = playback;
  const target = playback.scene.unit(targetId);
  const elapsed = unit.pacedOffset / speed + (unit.paused ? 0 : time - unit.actionStart - unit.pacedAfter);
  const action = describeAction(actionKind, targetId, speed, Math.max(0, elapsed));
  const charge = unit.paused && fired === 0 ? actionKind.ability?.charge : undefined;
  if (charge)
    return { ...action, charge: Math.min((time - unit.actionStart - unit.pacedAfter) / charge.max, 1) };
  if (fired === 0 || !actionKind.strikesArea) return action;
  const areas = areasOnShow(actionKind, pose.beat, fired, unit.abilities[actionKind.slot]?.rank ?? 1, {
    position,
    point: target ? playback.positionOf(target) : { x: unit.pointX, y: unit.pointY },
    aim: unit.aimX || unit.aimY ? { x: unit.aimX, y: unit.aimY } : directionOf(unit.heading),
  });
  return { ...action, areas };
}

function composeProjectile(playback: Playback, shot: SceneProjectile): ViewProjectile {
  const { id, type, sourceId, targetId, speed, radius, originX, originY, range } = shot;
  const target = playback.scene.unit(targetId);
  Object.assign(flown, shot);
  let destination = { x: originX + shot.directionX * range, y: originY + shot.directionY * range };
  if (target) {
    const targetPosition = playback.positionOf(target);
    home(flown, target, targetPosition, playback.time);
    const { x, y } = target.hurtShapeAt(targetPosition, new RoundedBox());
    destination = { x, y };
  }
  const position = coast(flown, playback.time);
  const direction = { x: flown.directionX, y: flown.directionY };
  return {
    id,
    type,
    sourceId,
    targetId,
    position,
    direction,
    origin: { x: originX, y: originY },
    destination,
    speed,
    radius,
  };
}

function composeZone(playback: Playback, zone: SceneZone, units: readonly ViewUnit[]): ViewZone {
  const { id, type, sourceId, abilityId, team, followId, delay, duration } = zone;
  const elapsed = Math.max(0, playback.time - zone.start);
  return {
    id,
    type,
    sourceId,
    abilityId,
    team: team === Infinity ? undefined : team,
    area: areaOfZone(zone),
    position: units[indexOf(units, followId)]?.position ?? { x: zone.x, y: zone.y },
    direction: { x: zone.aimX, y: zone.aimY },
    followId,
    elapsed,
    delay,
    duration,
    warning: elapsed < delay ? elapsed / delay : 1,
    progress: elapsed < duration ? elapsed / duration : 1,
  };
}
