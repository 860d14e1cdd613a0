export const SHAPE_ROLES = ['collision', 'hurtbox', 'hitbox', 'muzzle', 'pivot'] as const;
export type ShapeRole = (typeof SHAPE_ROLES)[number];

const ROLES = new Map<string, ShapeRole>([
  ['body', 'collision'],
  ['collision', 'collision'],
  ['pushbox', 'collision'],
  ['hurtbox', 'hurtbox'],
  ['hitbox', 'hitbox'],
  ['muzzle', 'muzzle'],
  ['pivot', 'pivot'],
  ['unitypivot', 'pivot'],
]);

/** What a slice or a layer stands for. Only the letters of its name count: `Hit Box 2` is a hitbox. */
export function shapeRole(name: string): ShapeRole | undefined {
  return ROLES.get(name.toLowerCase().replace(/\P{L}/gu, ''));
}
