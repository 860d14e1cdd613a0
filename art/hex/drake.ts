import { matte } from '../model/material.js';
import { WYRM_IDLE, wyrmBreath, wyrmDeath, wyrmWalk } from '../rig/wyrm-clips.js';
import { drawWyrm, type WyrmColors, type WyrmPose } from '../rig/wyrm.js';
import { figure } from '../sheet/figure.js';
import { attackClip, HEX_CANVAS } from './creature.js';

const COLORS: WyrmColors = { scales: matte('team'), belly: matte('bone', 1), wings: 'gold' };

export const drake = figure<Partial<WyrmPose>>({
  id: 'drake',
  canvas: HEX_CANVAS,
  zoom: 0.58,
  draw: (scene, pose) => drawWyrm(scene, pose, COLORS),
  clips: {
    idle: WYRM_IDLE,
    walk: wyrmWalk(8),
    attack: attackClip((frames, keyframe) => wyrmBreath(frames, keyframe, 1)),
    death: wyrmDeath(8),
  },
});
