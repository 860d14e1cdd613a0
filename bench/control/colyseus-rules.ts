import { schema, type SchemaType, t } from '@colyseus/schema';
import { SPEED } from './fighter.js';

// What the two ends of the same arena share on Colyseus's own netcode.

export const ACTIONS = ['none', 'swing', 'shoot', 'dodge'] as const;
const DODGE = { steps: 12, speed: 450 };

export const Input = schema(
  { moveX: t.float32(), moveY: t.float32(), action: t.uint8(), aimX: t.float32(), aimY: t.float32() },
  'Input',
);
export const Hero = schema(
  { x: t.float64(), y: t.float64(), facingX: t.float32(), facingY: t.float32(), dodging: t.uint8() },
  'Hero',
);
export const Enemy = schema({ x: t.float32(), y: t.float32() }, 'Enemy');
export const Arena = schema(
  { hero: Hero, enemies: t.array(Enemy), swing: t.uint16(), shoot: t.uint16() },
  'Arena',
);

export type Command = Pick<SchemaType<typeof Input>, 'moveX' | 'moveY' | 'action' | 'aimX' | 'aimY'>;
type Body = Pick<SchemaType<typeof Hero>, 'x' | 'y' | 'facingX' | 'facingY' | 'dodging'>;

export function applyInput(hero: Body, { moveX, moveY, action }: Command, seconds: number): void {
  if (moveX || moveY) Object.assign(hero, { facingX: moveX, facingY: moveY });
  if (ACTIONS[action] === 'dodge') hero.dodging = DODGE.steps;
  const speed = hero.dodging > 0 ? DODGE.speed : moveX || moveY ? SPEED : 0;
  hero.dodging = Math.max(0, hero.dodging - 1);
  hero.x += hero.facingX * speed * seconds;
  hero.y += hero.facingY * speed * seconds;
}
