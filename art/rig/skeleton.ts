import { Scene } from '../model/scene.js';
import { add, cos, Joint, reach, sin, type Limb, type Vec2, type Vec3 } from '../model/space.js';

/** A two-legged figure's proportions, in model units. */
export interface Build {
  leg: number;
  /** From the pelvis to the neck. */
  torso: number;
  arm: number;
  /** From the spine to a shoulder, and to a hip. */
  shoulder: number;
  hip: number;
  /** From the neck to the middle of the head. */
  head: Vec2;
}

/**
 * One drawing of a two-legged figure that faces right. Angles are degrees. Hands and feet are placed in
 * lengths of the arm and leg, so a pose fits any build. The main hand and foot are nearer the viewer.
 */
export interface Pose {
  /** The whole figure: forward, up, tipped onto its back, and turned on the spot. */
  x: number;
  y: number;
  fall: number;
  spin: number;
  /** Up the picture from forward: where `x` carries the figure, and where its main arm strikes. */
  heading: number;
  /** The share of the leg's length by which the hips drop. */
  crouch: number;
  lean: number;
  /** Draws the main shoulder back. */
  twist: number;
  nod: number;
  /** From the shoulder. */
  hand: Vec2;
  offHand: Vec2;
  /** Of what the hand holds: 0 is forward and 90 up. */
  aim: number;
  offAim: number;
  /** In the round only: how far each arm, with what it holds, is swung out to its own side. */
  swing: number;
  offSwing: number;
  /** From the ground under the hips. */
  foot: Vec2;
  offFoot: Vec2;
  /** How far cloth streams out behind, from 0 to 1, and the phase of its ripple, which repeats at 1. */
  wind: number;
  flutter: number;
  /** From 0 to 1: a bow's draw, a gem's glow, a boulder in hand. */
  power: number;
  /** What was to be thrown or shot has left the hand. */
  released: boolean;
  eyesShut: boolean;
  /** Adds smears and sparks. `tip` is the business end of the weapon. */
  effect?: (scene: Scene, body: Skeleton, tip: Vec3) => void;
}

export interface Skeleton {
  build: Build;
  pose: Pose;
  root: Joint;
  pelvis: Joint;
  /** At the pelvis, with y up the spine. */
  chest: Joint;
  neck: Vec3;
  head: Joint;
  /** Main side first. */
  arms: readonly [Limb, Limb];
  legs: readonly [Limb, Limb];
  /** At each hand, with y along what it holds. */
  grip: Joint;
  offGrip: Joint;
}

/** Degrees by which a figure is turned from profile toward the viewer. */
export const TURN = 42;
/** The head turns and lifts further, or the camera would see more scalp than face. */
const FACE_TURN = 12;
const CHIN_UP = 13;
export const ANKLE = 2.5;

export function solve(scene: Scene, build: Build, pose: Pose): Skeleton {
  const { heading } = pose;
  const place = Joint.ground.move(pose.x * cos(heading), pose.y, (-pose.x * sin(heading)) / sin(Scene.tilt));
  if (pose.x > 0) scene.lungeTo([place.origin[0], 0, place.origin[2]]);
  // It stands half turned toward the viewer already, so facing away takes the larger turn.
  const root = scene.snap(place.yaw(pose.spin - heading * (heading > 0 ? 0.85 : 0.5)).pitch(pose.fall));
  // A swing stays in the picture's plane, where it is not foreshortened. It never winds up into the ground.
  const swing = heading === 0 ? root : place.pitch(heading > 0 && pose.hand[0] < 0 ? 0 : heading);
  const hips = scene.snap(root.move(0, ANKLE + build.leg * (1 - pose.crouch)));
  const pelvis = hips.pitch(-pose.lean * 0.3).yaw(TURN);
  const chest = hips.pitch(-pose.lean).yaw(TURN + pose.twist);
  const neck = chest.point(0, build.torso);
  const head = scene.snap(
    root
      .at(neck)
      .pitch(-pose.nod)
      .yaw(TURN)
      .move(...build.head)
      .yaw(FACE_TURN)
      .pitch(CHIN_UP),
  );

  const arm = (side: number, [x, y]: Vec2): Limb => {
    const shoulder = chest.point(0, build.torso - 3, side * build.shoulder);
    // A fallen figure's arm lies out toward the viewer, so that its weapon shows.
    const frame = side > 0 ? swing : root;
    const target = add(
      shoulder,
      frame.direction(x * build.arm, y * build.arm, side > 0 ? 3 + 9 * sin(pose.fall) : 1),
    );
    return reach(shoulder, target, build.arm, frame.direction(y - 0.2, -x, side * 0.35));
  };
  const leg = (side: number, [x, y]: Vec2): Limb => {
    const target = root.point(x * build.leg, ANKLE + y * build.leg, side * build.hip);
    return reach(pelvis.point(0, 0, side * build.hip), target, build.leg, root.direction(1, 0.2, 0.35));
  };
  const arms = [arm(1, pose.hand), arm(-1, pose.offHand)] as const;
  const legs = [leg(1, pose.foot), leg(-1, pose.offFoot)] as const;
  // Sliding it along the line of sight keeps a blade that points down the picture out of the ground.
  const towardViewer = heading < 0 && sin(pose.aim + heading) < 0 ? 150 : 0;
  const hand = add(arms[0][2], [0, towardViewer * sin(Scene.tilt), towardViewer * cos(Scene.tilt)]);
  const grip = swing.at(hand).pitch(pose.aim - 90);
  const offGrip = root.at(arms[1][2]).pitch(pose.offAim - 90);
  return { build, pose, root, pelvis, chest, neck, head, arms, legs, grip, offGrip };
}
