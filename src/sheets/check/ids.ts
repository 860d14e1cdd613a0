import { suggest } from '../../base/index.js';
import {
  IMPACT_EFFECTS,
  PROJECTILE_CATALOG,
  SKILLSHOT_CATALOG,
  SOUND_IDS,
  VFX_CATALOG,
  ZONE_CATALOG,
} from '../../catalog/index.js';
import { type ClipTrigger, type KnownIds, listAbilities, type UnitDefinition } from '../../combat/index.js';
import { clipsOf } from '../unit-clips.js';
import { error, type Finding } from './finding.js';

export interface IdUse {
  kind: keyof KnownIds;
  id: string;
}

const NOUNS = {
  sounds: 'sound',
  vfx: 'visual effect',
  projectiles: 'projectile',
  zones: 'zone type',
} as const;

export function catalogIds(kind: keyof KnownIds): readonly string[] {
  if (kind === 'sounds') return SOUND_IDS;
  if (kind === 'zones') return Object.keys(ZONE_CATALOG);
  return Object.keys(
    kind === 'vfx' ? { ...VFX_CATALOG, ...IMPACT_EFFECTS } : { ...PROJECTILE_CATALOG, ...SKILLSHOT_CATALOG },
  );
}

/** The id that a trigger names, and the field that holds it. */
export function idOf(trigger: ClipTrigger): (IdUse & { field: string }) | undefined {
  if (trigger.type === 'sound') return { kind: 'sounds', id: trigger.soundId, field: 'soundId' };
  if (trigger.type === 'vfx') return { kind: 'vfx', id: trigger.vfxId, field: 'vfxId' };
  if (trigger.type !== 'projectile' || trigger.projectileType === undefined) return undefined;
  return { kind: 'projectiles', id: trigger.projectileType, field: 'projectileType' };
}

export function idFindings(unit: UnitDefinition, known: KnownIds = {}): Finding[] {
  return usesOf(unit).flatMap(({ kind, id, path }) => {
    const ids = [...catalogIds(kind), ...(known[kind] ?? []), ...(unit.sprite?.known?.[kind] ?? [])];
    if (ids.includes(id)) return [];
    const remedy = `correct it, or declare the game's own id in sprite.known.${kind} or in a --known file`;
    return error('unknown-id', path, `unknown ${NOUNS[kind]} "${id}"; ${suggest(id, ids)}`, remedy);
  });
}

function usesOf(unit: UnitDefinition): (IdUse & { path: string })[] {
  const shots = [
    { path: 'attackProjectile', shot: unit.attackProjectile },
    ...listAbilities(unit).map(({ path, ability: { projectile } }) => ({
      path: `${path}.projectile`,
      shot: projectile,
    })),
  ];
  return [
    ...shots.flatMap(({ path, shot }) =>
      shot ? { kind: 'projectiles' as const, id: shot.type, path: `${path}.type` } : [],
    ),
    ...listAbilities(unit).flatMap(({ path, ability: { zone } }) =>
      zone?.type ? { kind: 'zones' as const, id: zone.type, path: `${path}.zone.type` } : [],
    ),
    ...clipsOf(unit).flatMap(({ path, clip }) =>
      clip.keyframes.flatMap(({ trigger }, index) => {
        const use = idOf(trigger);
        return use ? { ...use, path: `${path}.keyframes[${index}].trigger.${use.field}` } : [];
      }),
    ),
  ];
}
