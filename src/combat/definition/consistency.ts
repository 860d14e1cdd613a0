import { isGameplay } from '../../animation/index.js';
import { show, suggest } from '../../base/index.js';
import { listAbilities } from './chains.js';
import type { Fault } from './faults.js';
import { isObject, keysOf, listOf, objectsOf, type Report } from './loose.js';
import { PayloadChecks, RESERVED_EFFECT_NAMES } from './payload-checks.js';
import { STAT_NAMES } from './stats.js';
import type { AbilityDefinition, UnitClip, UnitDefinition } from './types.js';

// Rules that tie one field to another. They also run on a definition whose shape is faulty, so that
// one error lists everything: hence the guards on what the types already promise.

/** An `effect` keyframe may name these with no definition. They then last to the end of the action. */
export const ACTION_EFFECTS = ['unstoppable', 'invulnerable'];

/** A channel is laid out pulse by pulse, so its length is bounded. */
const MOST_PULSES = 1000;

export function consistencyFaults(unit: UnitDefinition, id: string): Fault[] {
  const faults: Fault[] = [];
  const report: Report = (path, value, message) => faults.push({ unit: id, path, value, message });

  const stats = [...STAT_NAMES, ...keysOf(unit.customStats)];
  const checks = new PayloadChecks({ stats, effects: unit.effects ?? {} }, report);

  checks.shape(unit.collision, 'collision.');
  checks.shape(unit.hurtShape, 'hurtShape.');
  checkData(unit.data, 'data', report);
  checkCustomStats(unit, report);
  checks.stats(unit.growthStats, 'growthStats.');
  for (const name of keysOf(unit.effects)) {
    if (RESERVED_EFFECT_NAMES.includes(name))
      report(`effects.${name}`, name, `"${name}" is a built-in effect's name`);
    for (const [index, effect] of listOf(unit.effects![name]).entries())
      if (isObject(effect)) checks.effect(effect, `effects.${name}[${index}].`, true);
  }
  checks.projectile(unit.attackProjectile, 'a basic attack hits its target alone', 'attackProjectile.');
  checkAbilities(unit, checks, report);
  checkClips(unit, checks, report);
  return faults;
}

function checkCustomStats({ customStats }: UnitDefinition, report: Report): void {
  for (const name of keysOf(customStats)) {
    const path = `customStats.${name}`;
    if ((STAT_NAMES as string[]).includes(name))
      report(path, name, `"${name}" is a built-in stat: it goes under \`baseStats\``);
    else if (name in Object.prototype)
      report(path, name, `"${name}" is a member of every object, so no stat can have that name`);
  }
}

function checkData(data: unknown, path: string, report: Report): void {
  try {
    JSON.stringify(data);
  } catch (error) {
    report(path, data, `must survive JSON.stringify: ${(error as Error).message.split('\n')[0]}`);
  }
}

function checkAbilities(unit: UnitDefinition, checks: PayloadChecks, report: Report): void {
  const slotById = new Map<string, string>();
  for (const { slot, depth, path, ability } of listAbilities(unit)) {
    const twin = slotById.get(ability.id);
    if (twin !== undefined)
      report(`${path}.id`, ability.id, `"${ability.id}" is also the id in slot ${twin}`);
    slotById.set(ability.id, slot);

    checkData(ability.data, `${path}.data`, report);
    checks.payload(ability, `${path}.`);
    checks.effects(ability.selfEffects, `${path}.selfEffects`);
    const homing = ability.targetType === 'unit' ? 'a shot at a unit hits that unit alone' : undefined;
    checks.projectile(ability.projectile, homing, `${path}.projectile.`);
    if (isObject(ability.zone)) {
      checks.zone(ability.zone, `${path}.zone.`);
      if (!ability.zone.area && !ability.area)
        report(`${path}.zone.area`, undefined, 'is missing, and the ability has no `area` for it to take');
    }
    const clip = unit.animations?.abilities?.[ability.id];
    checkDelivery(ability, clip, path, report);
    checkTiming(ability, clip, path, report);
    for (const field of depth > 0 ? (['cooldown', 'charges'] as const) : []) {
      if (ability[field] !== undefined)
        report(
          `${path}.${field}`,
          ability[field],
          `is ${show(ability[field])}, but a chain has only that of its first ability`,
        );
    }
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
  if (dash?.follows === true && targetType !== 'unit') {
    report(
      `${path}.dash.follows`,
      true,
      `is true, but a ${show(targetType)} ability has no target to follow`,
    );
  }
  if (dash?.reach !== undefined && dash.follows !== true) {
    report(
      `${path}.dash.reach`,
      dash.reach,
      `is ${show(dash.reach)}, but counts only for a dash that \`follows\``,
    );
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

function checkTiming(
  { charge, recoverFrame, dash }: AbilityDefinition,
  clip: UnitClip | undefined,
  path: string,
  report: Report,
): void {
  const frames = clip?.totalFrames ?? 0;
  const gameplay = listOf(clip?.keyframes).filter(
    (keyframe) => isObject(keyframe?.trigger) && isGameplay(keyframe.trigger),
  );
  const keyFrames = gameplay.length > 0 ? gameplay.map(({ frame }) => frame) : [0];
  const first = Math.min(...keyFrames);
  if (charge && charge.frame >= first)
    report(
      `${path}.charge.frame`,
      charge.frame,
      `is ${charge.frame}, but must come before the clip's first gameplay keyframe, on frame ${first}`,
    );
  if (charge && dash && charge.frame >= dash.fromFrame)
    report(
      `${path}.charge.frame`,
      charge.frame,
      `is ${charge.frame}, but must come before the dash, from frame ${dash.fromFrame}`,
    );
  const last = Math.max(...keyFrames, dash?.toFrame ?? 0);
  if (recoverFrame !== undefined && (recoverFrame < last || recoverFrame > frames))
    report(
      `${path}.recoverFrame`,
      recoverFrame,
      `is ${recoverFrame}, but must be from ${last}, where its keyframes and dash end, to ${frames}, where its clip does`,
    );
}

function checkClips(unit: UnitDefinition, checks: PayloadChecks, report: Report): void {
  for (const role of ['idle', 'walk', 'death'] as const) {
    const clip = unit.animations?.[role];
    if (isObject(clip)) checkClip(checks, clip, `animations.${role}`, undefined, report);
  }

  const attack = unit.animations?.attack;
  if (isObject(attack)) {
    const path = 'animations.attack';
    checkClip(checks, attack, path, { field: 'attackProjectile', shoots: !!unit.attackProjectile }, report);
    if (attack.loop === true) report(`${path}.loop`, true, 'is true, but an attack clip must not loop');
    const types = listOf(attack.keyframes).map((keyframe) => keyframe?.trigger?.type);
    if (!types.includes('damage') && !types.includes('projectile')) {
      const message = `the clip "${attack.id}" never hits: it needs a damage or projectile keyframe`;
      report(`${path}.keyframes`, attack.keyframes, message);
    }
  }

  const abilities = listAbilities(unit);
  for (const [id, clip] of objectsOf(unit.animations?.abilities)) {
    const path = `animations.abilities.${id}`;
    const { path: owner, ability } = abilities.find((link) => link.ability.id === id) ?? {};
    if (!ability) {
      const ids = abilities.map((link) => String(link.ability.id));
      report(path, id, `no ability has the id "${id}"; ${suggest(id, ids)}`);
    }
    const shoots = !ability || !!ability.projectile;
    checkClip(checks, clip, path, { field: `${owner}.projectile`, shoots }, report);
  }
}

/** `action` tells where the clip's projectile is defined. It is undefined for clips that are only for show. */
function checkClip(
  checks: PayloadChecks,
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
    if (!['damage', 'projectile', 'effect', 'signal'].includes(trigger?.type)) continue;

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
    } else if (trigger.type === 'effect' && !ACTION_EFFECTS.includes(trigger.effectId)) {
      checks.effectName(trigger.effectId, `${path}.trigger.effectId`);
    } else if (trigger.type === 'damage') {
      checks.shape(trigger.shape, `${path}.trigger.shape.`);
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
