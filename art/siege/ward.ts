import { sparks } from '../model/light.js';
import { matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { Joint, series, SIDES, sin } from '../model/space.js';
import { figure } from '../sheet/figure.js';
import { SMALL_CANVAS } from './canvases.js';
import { crystal } from './structure.js';

/** A stake whose two horns hold a crystal. `phase` repeats at 1. */
export function drawWard(scene: Scene, foot: Joint, phase: number, isLit = true): void {
  scene.rod(foot.origin, foot.point(0, 20), 2.6, 2, matte('wood'));
  for (const side of SIDES)
    scene.strand(
      [foot.point(0, 18), foot.point(side * 8, 24), foot.point(side * 8, 34)],
      2,
      0.8,
      metal('gold'),
    );
  if (isLit) crystal(scene, foot.move(0, 31 + sin(phase * 360)), 5, phase * 60, true);
}

export const ward = figure<{ phase: number; fallen: number }>({
  id: 'ward',
  canvas: SMALL_CANVAS,
  zoom: 1,
  draw(scene, { phase, fallen }) {
    const foot = Joint.ground.pitch(-80 * fallen);
    scene.shadow([1, 0, 1], 9, 4);
    drawWard(scene, foot, phase, fallen === 0);
    if (fallen < 1) sparks(scene, foot.point(0, 31), 12 + 14 * fallen, 'team', phase * 4);
  },
  clips: {
    idle: { frameSeconds: 0.2, poses: series(4, (frame) => ({ phase: frame / 4, fallen: 0 })) },
    death: { frameSeconds: 0.1, poses: [0.1, 0.3, 0.6, 1].map((fallen) => ({ phase: 0, fallen })) },
  },
});
