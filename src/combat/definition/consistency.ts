import { suggest } from '../../base/index.js';
import type { Fault } from './faults.js';
import type { AbilityDefinition, Area, UnitClip, UnitDefinition } from './types.js';

// Rules that tie one field to another. They also run on a definition whose shape is faulty, so that
// one error lists everything: hence the guards on what the types already promise.

export type Report = (path: string, value: unknown, message: string) => void;

export const EFFECT_TYPES = [
  'stun',
  'root',
  'silence',
  'slow',
  'shield',
  'modifier',
  'damageOverTime',
  'healOverTime',
  'knockback',
  'unstoppable',
];

/** A channel is laid out pulse by pulse, so its length is bounded. */
const MOST_PULSES = 1000;

export function consistencyFaults(unit: UnitDefinition, id: string): Fault[] {
  const faults: Fault[] = [];
  const report: Report = (path, value, message) => faults.push({ unit: id, path, value, message });

  checkShape(unit.collision, 'collision', report);
  checkShape(unit.hurtShape, 'hurtShape', report);
  checkData(unit.data, 'data', report);
  for (const name of keysOf(unit.effects)) {
    if (EFFECT_TYPES.includes(name)) report(`effects.${name}`, name, `"${name}" is a built-in effect's name`);
  }
  if (unit.attackProjectile?.piercing === true) {
    report('attackProjectile.piercing', true, 'is true, but a basic attack hits its target alone');
  }
  checkAbilities(unit, report);
  checkClips(unit, report);
  return faults;
}

function checkShape(shape: Area | undefined, path: string, report: Report): void {
  if (shape?.type !== 'capsule' || !(shape.height > 0 && shape.height < shape.radius * 2)) return;
  const message = `a capsule's height of ${shape.height} is less than its diameter of ${shape.radius * 2}`;
  report(`${path}.height`, shape.height, message);
}

function checkData(data: unknown, path: string, report: Report): void {
  try {
    JSON.stringify(data);
  } catch (error) {
    report(path, data, `must survive JSON.stringify: ${(error as Error).message.split('\n')[0]}`);
  }
}

function checkAbilities(unit: UnitDefinition, report: Report): void {
  const slotById = new Map<string, string>();
  for (const [slot, ability] of objectsOf(unit.abilities)) {
    const path = `abilities.${slot}`;
    const twin = slotById.get(ability.id);
    if (twin !== undefined)
      report(`${path}.id`, ability.id, `"${ability.id}" is also the id in slot ${twin}`);
    slotById.set(ability.id, slot);

    checkShape(ability.area, `${path}.area`, report);
    checkData(ability.data, `${path}.data`, report);
    for (const list of ['effects', 'selfEffects'] as const) {
      for (const [index, effect] of listOf(ability[list]).entries()) {
        if (typeof effect === 'string') checkEffectName(unit, effect, `${path}.${list}[${index}]`, report);
      }
    }
    checkDelivery(ability, unit.animations?.abilities?.[ability.id], path, report);
  }
}

function checkDelivery(
  ability: AbilityDefinition,
  clip: UnitClip | undefined,
  path: string,
  report: Report,
): void {
  const { targetType, projectile, dash, channel } = ability;
  const frames = clip?.totalFrames ?? 0;
  const goesStraight = targetType === 'direction' || targetType === 'self';
  const shoots =
    projectile || listOf(clip?.keyframes).some((keyframe) => keyframe?.trigger?.type === 'projectile');
  if (goesStraight && (shoots || dash) && ability.range === undefined) {
    report(
      `${path}.range`,
      undefined,
      `is missing, but sets how far the ${dash ? 'dash' : 'projectile'} goes`,
    );
  }
  if (projectile?.piercing === true && targetType === 'unit') {
    report(`${path}.projectile.piercing`, true, 'is true, but a shot at a unit hits that unit alone');
  }
  if (dash && !(dash.fromFrame < dash.toFrame && dash.toFrame <= frames)) {
    const span = `runs from frame ${dash.fromFrame} to ${dash.toFrame}`;
    report(`${path}.dash`, dash, `${span}, but must go forward within its clip's ${frames} frames`);
  }
  if (dash && channel) report(`${path}.channel`, channel, 'cannot be combined with a dash');
  if (channel?.toFrame !== undefined && channel.toFrame >= frames) {
    report(
      `${path}.channel.toFrame`,
      channel.toFrame,
      `is ${channel.toFrame}, but the clip has ${frames} frames`,
    );
  }
  if (channel && channel.interval > 0 && channel.duration / channel.interval > MOST_PULSES) {
    const pulses = Math.floor(channel.duration / channel.interval);
    report(`${path}.channel`, channel, `repeats ${pulses} times, but the limit is ${MOST_PULSES}`);
  }
}

function checkClips(unit: UnitDefinition, report: Report): void {
  for (const role of ['idle', 'walk', 'death'] as const) {
    const clip = unit.animations?.[role];
    if (isObject(clip)) checkClip(unit, clip, `animations.${role}`, undefined, report);
  }

  const attack = unit.animations?.attack;
  if (isObject(attack)) {
    const path = 'animations.attack';
    checkClip(unit, attack, path, { field: 'attackProjectile', shoots: !!unit.attackProjectile }, report);
    if (attack.loop === true) report(`${path}.loop`, true, 'is true, but an attack clip must not loop');
    const types = listOf(attack.keyframes).map((keyframe) => keyframe?.trigger?.type);
    if (!types.includes('damage') && !types.includes('projectile')) {
      const message = `the clip "${attack.id}" never hits: it needs a damage or projectile keyframe`;
      report(`${path}.keyframes`, attack.keyframes, message);
    }
  }

  const abilities = objectsOf(unit.abilities);
  for (const [id, clip] of objectsOf(unit.animations?.abilities)) {
    const path = `animations.abilities.${id}`;
    const [slot, ability] = abilities.find(([, candidate]) => candidate.id === id) ?? [];
    if (!ability) {
      const ids = abilities.map(([, candidate]) => String(candidate.id));
      report(path, id, `no ability has the id "${id}"; ${suggest(id, ids)}`);
    }
    const shoots = !ability || !!ability.projectile;
    checkClip(unit, clip, path, { field: `abilities.${slot}.projectile`, shoots }, report);
  }
}

/** `action` tells where the clip's projectile is defined. It is undefined for clips that are only for show. */
function checkClip(
  unit: UnitDefinition,
  clip: UnitClip,
  clipPath: string,
  action: { field: string; shoots: boolean } | undefined,
  report: Report,
): void {
  const { totalFrames, frameDurations } = clip;
  if (Array.isArray(frameDurations) && frameDurations.length !== totalFrames) {
    const message = `has ${frameDurations.length} values, but the clip has ${totalFrames} frames`;
    report(`${clipPath}.frameDurations`, frameDurations, message);
  }
  for (const [index, keyframe] of listOf(clip.keyframes).entries()) {
    if (!isObject(keyframe)) continue;
    const { frame, trigger } = keyframe;
    const path = `${clipPath}.keyframes[${index}]`;
    const limit = `but the clip has ${totalFrames} frames (0 to ${totalFrames - 1})`;
    if (frame >= totalFrames) report(`${path}.frame`, frame, `keyframe at frame ${frame}, ${limit}`);
    if (trigger?.type !== 'damage' && trigger?.type !== 'projectile' && trigger?.type !== 'effect') continue;

    if (!action) {
      report(
        `${path}.trigger`,
        trigger,
        `a ${trigger.type} keyframe works only in an attack or ability clip`,
      );
    } else if (trigger.type === 'projectile' && !action.shoots && !trigger.projectileType) {
      report(
        `${path}.trigger`,
        trigger,
        `projectile keyframe at frame ${frame}, but there is no ${action.field}`,
      );
    } else if (trigger.type === 'effect' && trigger.effectId !== 'unstoppable') {
      checkEffectName(unit, trigger.effectId, `${path}.trigger.effectId`, report);
    } else if (trigger.type === 'damage') {
      checkShape(trigger.shape, `${path}.trigger.shape`, report);
      const last = frame + (trigger.activeFrames ?? 1) - 1;
      if (frame < totalFrames && last >= totalFrames) {
        report(
          `${path}.trigger.activeFrames`,
          trigger.activeFrames,
          `is active up to frame ${last}, ${limit}`,
        );
      }
    }
  }
}

function checkEffectName(unit: UnitDefinition, name: string, path: string, report: Report): void {
  const known = keysOf(unit.effects);
  if (typeof name !== 'string' || known.includes(name)) return;
  const message = EFFECT_TYPES.includes(name)
    ? `"${name}" needs a duration: define an effect with it under \`effects\`, and name that`
    : `unknown effect "${name}"; ${suggest(name, [...known, 'unstoppable'])}`;
  report(path, name, message);
}

export function isObject<Value>(value: Value): value is Value & object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf<Item>(list: readonly Item[] | undefined): readonly Item[] {
  return Array.isArray(list) ? (list as Item[]) : [];
}

function keysOf(record: object | undefined): string[] {
  return isObject(record) ? Object.keys(record) : [];
}

function objectsOf<Value>(record: Record<string, Value> | undefined): [string, Value][] {
  return isObject(record) ? Object.entries(record).filter(([, value]) => isObject(value)) : [];
}
