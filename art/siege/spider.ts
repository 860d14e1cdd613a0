import { smear } from '../model/light.js';
import { flat, matte, metal } from '../model/material.js';
import type { Scene } from '../model/scene.js';
import { between, cos, Joint, reach, series, SIDES, sin } from '../model/space.js';
import { figure } from '../sheet/figure.js';
import { SMALL_CANVAS } from './canvases.js';

interface SpiderPose {
  x?: number;
  sink?: number;
  /** Degrees by which it rears up, lifting its forelegs. */
  rear?: number;
  /** Of the walk, in degrees. */
  step?: number;
  bite?: boolean;
  /** Degrees rolled onto its back, and how far the legs have curled, from 0 to 1. */
  keel?: number;
  curl?: number;
}

const [SHELL, LEG, BAND] = [metal('night', 1), matte('night', 1), matte('autumn')];

function draw(scene: Scene, { x = 0, sink = 0, rear = 0, step, bite, keel = 0, curl = 0 }: SpiderPose): void {
  const root = scene
    .snap(Joint.ground.move(x, 11 - sink))
    .yaw(28)
    .roll(-keel);
  const thorax = root.pitch(rear).move(3, 0);
  const head = thorax.move(7, 1.5).yaw(18).pitch(12).scale(1.2);
  scene.shadow([x - 2, 0, 0], 22, 9);
  scene.ball(root.pitch(rear * 0.3 - 22).move(-10, 1), [11, 8.6, 9], ([along, y, z]) =>
    y > 1 && (along + 20 - Math.abs(z) * 0.8) % 5.5 < 2 && Math.abs(z) < 7 ? BAND : SHELL,
  );
  scene.ball(thorax, [6.5, 4.6, 5.6], SHELL);
  scene.ball(head, [4.8, 4.4, 4.8], SHELL);
  for (const side of SIDES) {
    const eye = flat('venom', curl > 0.4 ? 0 : 3);
    scene.spot(head.point(4.2, 1, side * 1.9), 2, 2, eye);
    scene.spot(head.point(2.6, 3.4, side * 2.8 + 0.6), 1, 1, eye);
    const gape = rear > 10 ? 4.6 : 2.4;
    scene.strand(
      [head.point(3, -2, side * 2), head.point(6.5, -3, side * gape), head.point(7, -7, side * (gape - 1.4))],
      1.5,
      0.5,
      matte('bone', 1),
    );
    [44, 78, 112, 146].forEach((angle, pair) => {
      const phase = (step ?? 0) + (pair + (side > 0 ? 0 : 1)) * 180;
      const [stride, lift] = step === undefined ? [0, 0] : [cos(phase) * 4.5, Math.max(0, -sin(phase)) * 4.5];
      const raised = pair === 0 ? Math.max(0, rear) * 0.8 + (bite ? 5 : 0) : 0;
      const planted = root.point(
        2 + cos(angle) * 23 + stride,
        sink - 11 + lift + raised,
        side * sin(angle) * 21,
      );
      const foot = between(planted, root.point(6 - pair * 3.5, -13, side * 3), curl);
      const hip = thorax.point(3 - pair * 2, 0, side * 4);
      const [, knee, toe] = reach(hip, foot, 30 - curl * 8, root.direction(0, 1 - curl, side * curl));
      scene.rod(hip, knee, 1.5, 1.5, LEG);
      scene.rod(knee, toe, 1.6, 0.5, ([, along]) => (along < 2.5 ? BAND : LEG));
    });
  }
  if (bite) smear(scene, thorax.origin, head.point(15, -6, -4), { hue: 'venom', sweep: 110, width: 0.42 });
}

export const spider = figure<SpiderPose>({
  id: 'spider',
  canvas: SMALL_CANVAS,
  zoom: 1.08,
  neutral: true,
  draw,
  clips: {
    idle: { frameSeconds: 0.2, poses: [{}, { sink: 1 }, { sink: 2, rear: -3 }, { sink: 1, rear: 4 }] },
    walk: {
      frameSeconds: 0.1,
      poses: series(6, (frame) => ({ step: frame * 60, sink: frame % 3 === 0 ? 1 : 0 })),
    },
    attack: {
      frameSeconds: 0.09,
      poses: [
        { x: -2, sink: 2, rear: 8 },
        { x: -4, rear: 26 },
        { x: -5, sink: -2, rear: 40 },
        { x: 13, sink: 1, rear: -8, bite: true },
        { x: 9, sink: 2, rear: -4 },
      ],
      marks: { 3: 'damage' },
    },
    death: {
      frameSeconds: 0.1,
      poses: [
        { rear: 30, sink: -2 },
        { keel: 50, sink: -8, curl: 0.1 },
        { keel: 120, sink: -6, curl: 0.25 },
        { keel: 175, sink: 3, curl: 0.2 },
        { keel: 170, sink: 2, curl: 0.6 },
        { keel: 175, sink: 3, curl: 0.9 },
      ],
    },
  },
});
