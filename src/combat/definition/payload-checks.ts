import { show, suggest } from '../../base/index.js';
import { isObject, keysOf, listOf, type Report } from './loose.js';
import { figureFor } from './stats.js';
import type {
  Area,
  ByStat,
  Effect,
  Payload,
  ProjectileDefinition,
  ZoneDefinition,
  ZoneEffect,
} from './types.js';

/** No definition may give its own effect one of these names. It may take a later type's, and then wins. */
export const RESERVED_EFFECT_NAMES = [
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

export const EFFECT_TYPES = [
  ...RESERVED_EFFECT_NAMES,
  'invulnerable',
  'untargetable',
  'block',
  'disarm',
  'taunt',
  'fear',
  'invisible',
  'revealed',
];

/** The names that may be used: a unit's own in its definition, and the whole world's in a call. */
export interface Vocabulary {
  readonly stats: readonly string[];
  readonly effects: Readonly<Record<string, readonly Effect[]>>;
}

/** What ties one field of a payload to another. Each `path` is empty, or ends in a dot. */
export class PayloadChecks {
  private readonly known: Vocabulary;
  private readonly report: Report;

  constructor(known: Vocabulary, report: Report) {
    this.known = known;
    this.report = report;
  }

  payload({ area, damage, heal, effects }: Payload, path: string): void {
    this.shape(area, `${path}area.`);
    this.stats(damage?.scaling, `${path}damage.scaling.`);
    this.stats(heal?.scaling, `${path}heal.scaling.`);
    this.effects(effects, `${path}effects`);
  }

  zone(zone: Omit<ZoneDefinition, 'follow'>, path: string): void {
    const { delay = 0, duration = Infinity, once, interval, whileInside } = zone;
    this.payload(zone, path);
    this.effects(whileInside, `${path}whileInside`);
    const shortest = Math.min(...[duration].flat());
    if (shortest >= 0 && delay > shortest)
      this.report(
        `${path}delay`,
        delay,
        `is ${delay}, but the zone ends after ${shortest}: \`duration\` includes it`,
      );
    if (once === true && interval !== undefined)
      this.report(`${path}interval`, interval, `is ${show(interval)}, but the zone strikes \`once\``);
    for (const [index, effect] of listOf(whileInside).entries()) {
      const parts = typeof effect === 'string' ? listOf(this.known.effects[effect]) : [effect];
      if (parts.some((part) => part?.type === 'knockback'))
        this.report(
          `${path}whileInside[${index}]`,
          effect,
          'is a knock-back, which cannot last: put it under `effects`',
        );
    }
  }

  /** `homing` says why it homes, if it does. */
  projectile(projectile: ProjectileDefinition | undefined, homing: string | undefined, path: string): void {
    if (projectile?.piercing !== true) return;
    if (homing) this.report(`${path}piercing`, true, `is true, but ${homing}`);
    else if (projectile.bounces)
      this.report(`${path}bounces`, projectile.bounces, 'cannot be combined with `piercing`');
  }

  shape(shape: Area | undefined, path: string): void {
    if (shape?.type !== 'capsule' || !(shape.height > 0 && shape.height < shape.radius * 2)) return;
    const message = `a capsule's height of ${shape.height} is less than its diameter of ${shape.radius * 2}`;
    this.report(`${path}height`, shape.height, message);
  }

  stats(figures: ByStat<unknown> | undefined, path: string): void {
    for (const name of keysOf(figures)) {
      if (this.known.stats.includes(name)) continue;
      const value = figureFor(figures, name);
      const hint = `${suggest(name, this.known.stats)} (a game's own stats are declared under \`customStats\`)`;
      this.report(path + name, value, `unknown field, set to ${show(value)}; ${hint}`);
    }
  }

  /** `listPath` ends in no dot. Those `inANamedList` need no name of their own. */
  effects(
    effects: readonly (ZoneEffect | string)[] | undefined,
    listPath: string,
    inANamedList = false,
  ): void {
    for (const [index, effect] of listOf(effects).entries()) {
      if (typeof effect === 'string') this.effectName(effect, `${listPath}[${index}]`);
      else if (isObject(effect)) this.effect(effect, `${listPath}[${index}].`, inANamedList);
    }
  }

  effect(effect: ZoneEffect, path: string, inANamedList: boolean): void {
    const { stacking, name } = effect;
    if (stacking !== undefined && name === undefined && !inANamedList)
      this.report(
        `${path}stacking`,
        stacking,
        `is ${show(stacking)}, but only effects with a \`name\` meet each other`,
      );
    if (effect.type !== 'modifier') return;
    this.stats(effect.add, `${path}add.`);
    this.stats(effect.multiply, `${path}multiply.`);
  }

  effectName(name: string, path: string): void {
    const known = keysOf(this.known.effects);
    if (typeof name !== 'string' || known.includes(name)) return;
    const message = EFFECT_TYPES.includes(name)
      ? `"${name}" needs a duration: define an effect with it under \`effects\`, and name that`
      : `unknown effect "${name}"; ${suggest(name, [...known, 'unstoppable'])}`;
    this.report(path, name, message);
  }
}
