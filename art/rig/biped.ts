import type { Scene } from '../model/scene.js';
import { between, sin, type Vec3 } from '../model/space.js';
import type { Canvas } from '../sheet/aseprite.js';
import { figure, type Clip, type Figure } from '../sheet/figure.js';
import { STANDING, type Move } from './poses.js';
import { solve, type Build, type Pose, type Skeleton } from './skeleton.js';

export interface BipedDesign {
  id: string;
  canvas: Canvas;
  zoom: number;
  build: Build;
  /** How it stands. Each pose of a clip changes only what it names. */
  stance: Move;
  /** Hangs the parts on the skeleton, and returns the business end of the weapon. */
  dress(scene: Scene, body: Skeleton): Vec3;
  clips: Record<string, Clip<Move>>;
}

export interface Biped extends Figure {
  /** Draws it outside any clip, as for a portrait. */
  draw(scene: Scene, move: Move): Skeleton;
}

export function biped(design: BipedDesign): Biped {
  const { build, stance } = design;
  const draw = (scene: Scene, move: Move): Skeleton => {
    const pose: Pose = { ...STANDING, ...stance, ...move };
    const body = solve(scene, build, pose);
    const radius = build.shoulder + 8 + (build.leg + build.torso) * 0.36 * Math.abs(sin(pose.fall));
    scene.shadow(between(body.pelvis.origin, body.neck, 0.1), radius, (build.shoulder + 8) * 0.4);
    const tip = design.dress(scene, body);
    scene.launchFrom(tip);
    pose.effect?.(scene, body, tip);
    return body;
  };
  return { ...figure({ ...design, draw }), draw };
}
