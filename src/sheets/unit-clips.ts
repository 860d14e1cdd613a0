import type { UnitClip, UnitDefinition } from '../combat/index.js';

export const ROLES = ['idle', 'walk', 'attack', 'death'] as const;
export type Role = (typeof ROLES)[number];

export function isRole(name: string): name is Role {
  return ROLES.some((role) => role === name);
}

export interface PlacedClip {
  /** A role, or an ability's id. */
  name: string;
  /** Such as `animations.attack`. */
  path: string;
  clip: UnitClip;
}

/** Idle first, then the other roles, then the abilities. */
export function clipsOf({ animations }: UnitDefinition): PlacedClip[] {
  return [
    ...ROLES.flatMap((name) =>
      animations?.[name] ? { name, path: `animations.${name}`, clip: animations[name] } : [],
    ),
    ...Object.entries(animations?.abilities ?? {}).map(([name, clip]) => ({
      name,
      path: `animations.abilities.${name}`,
      clip,
    })),
  ];
}
