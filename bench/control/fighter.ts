import { defineUnit, type UnitClip } from 'hitframe';

export const RADIUS = 12;
export const SPEED = 240;
/** Both the swing and the arrow come this many seconds after the key. */
export const WIND_UP = 0.15;
export const SWING = { radius: 70, angle: 60 };
export const ARROW = { speed: 900, radius: 4, range: 400 };

function clip(id: string, ...keyframes: UnitClip['keyframes'][number][]): UnitClip {
  return { id, totalFrames: 5, baseFrameDuration: WIND_UP / 3, loop: false, keyframes };
}

const damage = { type: 'true', amount: 10 } as const;
const thud = { frame: 3, trigger: { type: 'sound', soundId: 'sword_hit', onHit: true } } as const;

/** An action game's hero. It cannot die within a run. */
export const fighter = defineUnit({
  id: 'fighter',
  collision: { type: 'circle', radius: RADIUS },
  baseStats: { health: 60_000, movementSpeed: SPEED },
  abilities: {
    swing: { id: 'swing', targetType: 'direction', damage, moveSpeed: 0.5, area: { type: 'cone', ...SWING } },
    shoot: {
      id: 'shoot',
      targetType: 'direction',
      damage,
      range: ARROW.range,
      projectile: { type: 'arrow', speed: ARROW.speed, radius: ARROW.radius },
    },
    dodge: {
      id: 'dodge',
      targetType: 'direction',
      range: 90,
      interrupts: true,
      dash: { fromFrame: 0, toFrame: 4 },
    },
  },
  animations: {
    abilities: {
      swing: clip('swing', { frame: 3, trigger: { type: 'damage' } }, thud),
      shoot: clip('shoot', { frame: 3, trigger: { type: 'projectile' } }),
      dodge: clip('dodge'),
    },
  },
});
