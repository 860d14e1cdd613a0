import { readMask, RoundedBox } from '../../collision/index.js';
import { listAbilities, ACTION_EFFECTS, type UnitClip, type UnitDefinition } from '../../combat/index.js';
import { catalogIds, idOf } from '../check/ids.js';
import { clipsOf, isRole } from '../unit-clips.js';
import { ClipArt } from './art.js';
import type { Draft } from './draft.js';
import { reachOf } from './reach.js';

// A sheet knows nothing of health or damage. These values let a new unit walk and fight at once.

const SHOT = { type: 'arrow', speed: 400, radius: 4 };
const SHOT_RANGE = 200;
const LEAST_RANGE = 4;
const SLOTS = ['Q', 'W', 'E', 'R'];

function shoots({ keyframes }: UnitClip): boolean {
  return keyframes.some(({ trigger }) => trigger.type === 'projectile');
}

/** Gives a new unit its stats. The range is measured again when the attack is new or turned round, unless it was set by hand. */
export function settleStats(draft: Draft, unit: UnitDefinition, previous: UnitDefinition | undefined): void {
  const { ledger, sprite } = draft;
  if (!previous)
    unit.baseStats = {
      health: 100,
      attackDamage: 10,
      attackSpeed: 1,
      attackRange: undefined,
      movementSpeed: 100,
    };
  const { attackRange } = unit.baseStats;
  if (previous && (attackRange === undefined || ledger.isHandSet('attackRange', attackRange))) return;
  const isSame = previous?.animations?.attack && previous.sprite?.facing === sprite.facing;
  unit.baseStats.attackRange = ledger.settle(
    'attackRange',
    attackRange,
    isSame ? attackRange : rangeOf(draft, unit),
  );
}

/** A blow's range is as far as the art reaches on its frame, so that it is seen to connect. */
function rangeOf({ sheet, sprite }: Draft, unit: UnitDefinition): number {
  const attack = unit.animations?.attack;
  const body = readMask(unit.collision, new RoundedBox());
  const blow = attack?.keyframes.find(({ trigger }) => trigger.type === 'damage');
  const art = attack && ClipArt.of(sheet, sprite, attack.id);
  let reach = 0;
  if (blow?.trigger.type === 'damage' && blow.trigger.shape?.type === 'rectangle') {
    reach = (blow.trigger.shape.offset?.x ?? 0) + blow.trigger.shape.width / 2;
  } else if (blow && art) {
    reach = reachOf(art.figure(art.frames[blow.frame]), { x: 1, y: 0 }).distance;
  }
  const beyondMask = Math.floor(reach - (body.x + body.halfWidth + body.radius)) - 1;
  return attack && shoots(attack) ? SHOT_RANGE : Math.max(LEAST_RANGE, beyondMask);
}

/** Adds whatever the clips need and the unit lacks: an ability, a projectile, a named effect, a declared id. */
export function addWhatClipsNeed({ sprite, ledger, notes }: Draft, unit: UnitDefinition): void {
  for (const { name, clip } of clipsOf(unit)) {
    if (name === 'attack' && shoots(clip)) unit.attackProjectile ??= { ...SHOT };
    if (!isRole(name)) addAbility(unit, name, clip, notes);

    for (const { trigger } of clip.keyframes) {
      if (trigger.type === 'effect' && !ACTION_EFFECTS.includes(trigger.effectId)) {
        const isMarked = `${name}.effect:${trigger.effectId}` in ledger.fingerprints;
        if (!isMarked || Object.hasOwn(unit.effects ?? {}, trigger.effectId)) continue;
        unit.effects = { ...unit.effects, [trigger.effectId]: [] };
        notes.push(`effects.${trigger.effectId} is empty: list what the effect does`);
      }
      const use = idOf(trigger);
      if (!use || catalogIds(use.kind).includes(use.id) || sprite.known?.[use.kind]?.includes(use.id))
        continue;
      // An id that the user typed is left for `check` to question.
      const kind = trigger.type === 'projectile' ? 'hits' : `${trigger.type}:${use.id}`;
      if (!(`${name}.${kind}` in ledger.fingerprints)) continue;
      sprite.known = { ...sprite.known, [use.kind]: [...(sprite.known?.[use.kind] ?? []), use.id] };
      notes.push(
        `"${use.id}" is not in the catalog, so it is declared in sprite.known.${use.kind} for the game to supply`,
      );
    }
  }
}

function addAbility(unit: UnitDefinition, id: string, clip: UnitClip, notes: string[]): void {
  const abilities = (unit.abilities ??= {});
  const existing = listAbilities(unit).find(({ ability }) => ability.id === id)?.ability;
  if (existing) {
    if (shoots(clip)) existing.projectile ??= { ...SHOT };
    return;
  }
  const slot = SLOTS.find((key) => !(key in abilities)) ?? id;
  const range = shoots(clip) ? SHOT_RANGE : (unit.baseStats.attackRange ?? LEAST_RANGE);
  abilities[slot] = { id, targetType: 'unit', range, cooldown: 3, damage: { type: 'physical', amount: 25 } };
  if (shoots(clip)) abilities[slot].projectile = { ...SHOT };
  notes.push(`${id} is a new ability in slot ${slot}, with placeholder values`);
}
