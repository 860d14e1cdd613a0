import { matte } from '../model/material.js';
import { WYRM_IDLE, wyrmBreath, wyrmDeath, wyrmWalk } from '../rig/wyrm-clips.js';
import { drawWyrm, type WyrmColors, type WyrmPose } from '../rig/wyrm.js';
import { figure } from '../sheet/figure.js';
import { LARGE_CANVAS } from './canvases.js';

// Violet, so that nobody takes it for one of the red team.
const COLORS: WyrmColors = { scales: matte('violet'), belly: matte('gold', 1), wings: 'autumn' };

export const dragon = figure<Partial<WyrmPose>>({
  id: 'dragon',
  canvas: LARGE_CANVAS,
  zoom: 1.05,
  neutral: true,
  draw: (scene, pose) => drawWyrm(scene, pose, COLORS),
  clips: {
    idle: WYRM_IDLE,
    walk: wyrmWalk(6),
    attack: { frameSeconds: 0.1, poses: wyrmBreath(8, 5, 1), marks: { 5: 'projectile' } },
    death: wyrmDeath(6),
    dragon_breath: { frameSeconds: 0.1, poses: wyrmBreath(10, 5, 4), marks: { 5: 'damage' } },
  },
});
