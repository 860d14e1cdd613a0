import { Scene } from '../model/scene.js';
import {
  add,
  angleOf,
  between,
  clamp,
  cos,
  dot,
  Joint,
  length,
  lerp,
  reach,
  sin,
  type Limb,
  type Vec2,
  type Vec3,
} from '../model/space.js';
import { figure, type Clip, type Figure, type FigureDesign } from '../sheet/figure.js';
import { STANDING, type Move } from './poses.js';
import { ANKLE, type Build, type Pose, type Skeleton } from './skeleton.js';

// Figures in the round, for a game that is seen from above: one pose, turned to each heading.

/** Degrees up the picture from east. The game mirrors the western ones. */
export const HEADINGS = { n: 90, ne: 45, e: 0, se: -45, s: -90 };

/** The camera foreshortens the floor and the game does not, so lunges and weapons are drawn out in depth. */
const DEPTH = 2;
const FLOOR = Joint.ground.scale(1, 1, DEPTH);
/** Faces the camera squarely. */
const PICTURE = Joint.ground.roll(-Scene.tilt);

/** At `origin`, with y along `direction` and as long, turned so that a blade shows its flat. */
function broadside(origin: Vec3, direction: Vec3): Joint {
  const [right, up, near] = [PICTURE.point(1, 0), PICTURE.point(0, 1), PICTURE.point(0, 0, 1)].map((axis) =>
    dot(axis, direction),
  );
  return PICTURE.at(origin)
    .pitch(angleOf(right, up) - 90)
    .roll(angleOf(Math.hypot(right, up), near))
    .scale(1, length(direction), 1);
}

/** A weapon raised toward the camera would hide the face, so the arm swings it on out to the side. */
function clearSwing({ heading, swing, aim }: Pose): number {
  const bearing = swing - heading;
  return aim > 12 && aim < 80 && bearing > 62 && bearing < 135 ? 135 + heading : swing;
}

/** Level, a blade points along the floor. Raised, it keeps to the picture's plane, or it would aim at the camera. */
function bladeGrip(hand: Vec3, { heading, spin, fall, swing, aim }: Pose): Joint {
  const [x, y, z] = Joint.ground
    .yaw(spin - heading)
    .pitch(fall)
    .yaw(swing)
    .pitch(aim)
    .direction(1, 0, 0);
  const raised = clamp(y / 0.7, 0, 1);
  return broadside(hand, [x, y, z * lerp(DEPTH, z > 0 ? 0.2 : 0.8, raised)]);
}

/** From before or behind, a bow would be edge-on. So it is carried side-on, and laid level to shoot. */
function bowGrip(hand: Vec3, { heading, spin, fall, offAim }: Pose): Joint {
  const raised = clamp((offAim - 76) / 10, 0, 1);
  const carried = heading > 0 ? 170 : heading * 0.2;
  return FLOOR.at(hand)
    .yaw(spin - lerp(carried, heading, raised))
    .pitch(fall + offAim - 90)
    .roll(-80 * raised * sin(heading) ** 2);
}

function solve(scene: Scene, build: Build, pose: Pose): Skeleton {
  // Lying along the line of sight it would be a heap, so it turns side-on as it falls.
  const upright = 1 - clamp(pose.fall / 70, 0, 1);
  const heading = pose.heading * lerp(0.22, 1, upright);
  // A blow starts at the shoulder, so it needs a longer lunge down the picture than up it.
  const lunge = pose.x > 0 ? pose.x * (1 - 0.6 * sin(heading) * upright) : pose.x;
  const place = Joint.ground.at(FLOOR.yaw(-heading).point(lunge, pose.y));
  // In strict profile it would be too thin.
  const toViewer = 30 * cos(heading) ** 4 * upright;
  const turned = place.yaw(pose.spin - heading);
  // A forward fall is a somersault, about the waist.
  const axle = pose.fall < 0 ? build.leg * 0.75 : 0;
  const root = scene.snap(turned.yaw(toViewer).move(0, axle).pitch(pose.fall).move(0, -axle));
  const hips = scene.snap(root.move(0, ANKLE + build.leg * (1 - pose.crouch)));
  const pelvis = hips.pitch(-pose.lean * 0.3);
  const chest = hips.pitch(-pose.lean).yaw(pose.twist * 0.7);
  const neck = chest.point(0, build.torso);
  const chinUp = 14 * Math.max(0, -sin(heading - 30));
  const head = scene.snap(
    root
      .at(neck)
      .pitch(-pose.nod)
      .move(...build.head)
      .yaw(toViewer * 0.45)
      .pitch(chinUp),
  );

  const arm = (side: number, [x, y]: Vec2, swing: number): Limb => {
    const shoulder = chest.point(0, build.torso - 2.5, side * build.shoulder);
    const plane = turned.pitch(pose.fall).yaw(side * swing);
    const target = add(shoulder, plane.direction(x * build.arm, y * build.arm, side * 1.5));
    return reach(shoulder, target, build.arm, plane.direction(y - 0.2, -x, side * 0.7));
  };
  const leg = (side: number, [x, y]: Vec2): Limb => {
    const target = root.point(x * build.leg, ANKLE + y * build.leg, side * (build.hip + 0.8));
    return reach(pelvis.point(0, 0, side * build.hip), target, build.leg, root.direction(1, 0.2, side * 0.3));
  };
  const swing = clearSwing({ ...pose, heading });
  const arms = [arm(1, pose.hand, swing), arm(-1, pose.offHand, pose.offSwing)] as const;
  const legs = [leg(1, pose.foot), leg(-1, pose.offFoot)] as const;
  const grip = bladeGrip(arms[0][2], { ...pose, heading, swing });
  const offGrip = bowGrip(arms[1][2], { ...pose, heading });
  return { build, pose, root, pelvis, chest, neck, head, arms, legs, grip, offGrip };
}

export interface RoundDesign extends Omit<FigureDesign<Move>, 'draw'> {
  build: Build;
  /** How it stands. Each pose of a clip changes only what it names. */
  stance: Move;
  /** Hangs the parts on the skeleton, and returns the business end of the weapon. */
  dress(scene: Scene, body: Skeleton, clipId: string): Vec3;
}

/** A two-legged figure with each clip drawn at every heading, as `walk_n`, `walk_ne` and so on. */
export function inTheRound(design: RoundDesign): Figure {
  const { build, stance } = design;
  const clips = Object.entries(design.clips).flatMap(([clipId, clip]) =>
    Object.entries(HEADINGS).map(([facing, heading]): [string, Clip<Move>] => [
      `${clipId}_${facing}`,
      { ...clip, poses: clip.poses.map((pose) => ({ ...pose, heading })) },
    ]),
  );
  const draw = (scene: Scene, move: Move, tag: string): void => {
    const pose: Pose = { ...STANDING, ...stance, ...move };
    const body = solve(scene, build, pose);
    const girth = build.shoulder + 5.5;
    const lying = (build.leg + build.torso) * 0.36 * sin(Math.max(0, pose.fall));
    scene.shadow(between(body.pelvis.origin, body.neck, 0.1), girth + lying, girth * 0.48);
    const tip = design.dress(scene, body, tag.slice(0, tag.lastIndexOf('_')));
    scene.launchFrom(tip);
    pose.effect?.(scene, body, tip);
  };
  return figure({ ...design, draw, clips: Object.fromEntries(clips) });
}
