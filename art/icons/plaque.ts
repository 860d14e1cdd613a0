import type { Cel } from '../model/film.js';
import { Scene } from '../model/scene.js';
import { Joint, type Vec3 } from '../model/space.js';
import { Bitmap } from '../raster/bitmap.js';
import { mix, OUTLINE, RAMPS, type RampName, type Team } from '../raster/palette.js';

const ICON_SIZE = 32;

/** An icon's backdrop, and what stands on it. `at` is its middle, with x to the right and y up the picture. */
export type Icon = readonly [backdrop: RampName, draw: (scene: Scene, at: Joint) => void];

/** The part of a scene about `centre`, on a backdrop that glows toward its middle, in a bevelled frame. */
export function plaque(
  scene: Scene,
  centre: Vec3,
  size: number,
  backdrop: RampName,
  team: Team = 'blue',
): Cel {
  const ramp = RAMPS[backdrop];
  const bands = [mix(ramp[1], ramp[2], 0.45), ramp[1], mix(ramp[0], ramp[1], 0.45), ramp[0]];
  const middle = (size - 1) / 2;
  const bitmap = new Bitmap(size, size).fill((x, y) => {
    const dithered = Math.hypot(x - middle, y - middle) / size + ((x + y) % 2) * 0.035;
    return bands[Math.min(3, Math.floor(Math.max(0, dithered - 0.1) * 6.2))];
  });
  const subject = scene.film.develop(team);
  const [left, top] = scene.project(centre).map((at) => size / 2 - Math.round(at));
  bitmap.draw(subject.bitmap, left + subject.x, top + subject.y).fill((x, y) => {
    const [near, far] = [Math.min(x, y), size - 1 - Math.max(x, y)];
    return near === 0 || far === 0 ? OUTLINE : far === 1 ? ramp[1] : near === 1 ? ramp[2] : undefined;
  });
  return { bitmap, x: 0, y: 0 };
}

export function drawIcon([backdrop, draw]: Icon): Cel {
  const scene = new Scene();
  // High above the ground, and tipped back to face the camera squarely.
  const at = scene.snap(Joint.ground.move(0, 60).roll(-Scene.tilt));
  draw(scene, at);
  return plaque(scene, at.origin, ICON_SIZE, backdrop);
}
