import { flame } from '../../model/light.js';
import { DARK, flat, matte, metal, rough } from '../../model/material.js';
import { Scene } from '../../model/scene.js';
import { Joint, SIDES, type Vec2 } from '../../model/space.js';
import { Bitmap } from '../../raster/bitmap.js';
import { seeded } from '../../raster/noise.js';
import { mix, OUTLINE, RAMPS } from '../../raster/palette.js';
import { skull } from '../../rig/weapons.js';
import { TILE, tile, wallFace } from './masonry.js';

const { ground } = Joint;
const BONE = matte('bone');
const { iron, steel } = RAMPS;

/** A model on a clear picture so many tiles across and down, standing on the pixel `foot`. */
function prop([across, down]: Vec2, foot: Vec2, draw: (scene: Scene) => void): Bitmap {
  const scene = new Scene();
  draw(scene);
  const { bitmap, x, y } = scene.film.develop('blue');
  return new Bitmap(across * TILE, down * TILE).draw(bitmap, foot[0] + x, foot[1] + y);
}

/** Two tiles high. It stands in the lower. */
export const pillar = (): Bitmap =>
  prop([1, 2], [16, 54], (scene) => {
    scene.shadow([0, 0, 3], 16, 8);
    scene.box(ground, [26, 6, 26], matte('crypt', 1));
    scene.lathe(
      ground,
      [
        [12, 6],
        [12, 8],
        [9.5, 10],
        [9, 38],
        [12, 42],
      ],
      ([x, y, z]) => matte('crypt', y > 11 && y < 37 && (Math.atan2(z, x) * 2.2 + 9) % 1 < 0.3 ? 0 : 1),
    );
    scene.box(ground.move(0, 42), [24, 4, 26], ([x, y, z]) => {
      const rim = Math.abs(x) > 10 || Math.abs(z) > 9;
      return flat('crypt', y < 3.9 ? 2 : rim ? 4 : 3);
    });
  });

export const urn = (variant: number): Bitmap =>
  prop([1, 1], [16, 26], (scene) => {
    const broken = variant === 1;
    scene.shadow([1, 0, 1], 10);
    scene.lathe(
      ground,
      [
        [4.5, 0],
        [8, 7],
        [8.4, 11],
        [4, 17],
        [5.6, 20],
        [4, 20],
        [0, 15],
      ],
      ([x, y]) =>
        broken && y > 9 + Math.abs(((x + 20) % 6) - 3) * 1.3
          ? undefined
          : Math.abs(y - 10) < 1.2
            ? matte('teal')
            : matte('earth'),
    );
    if (broken)
      for (const side of SIDES)
        scene.rock(ground.move(side * 11, 1, 5 + side * 2), [2.6, 1.4, 2], matte('earth'), side);
  });

export const bones = (variant: number): Bitmap =>
  prop([1, 1], [16, 19], (scene) => {
    const random = seeded(variant + 3);
    for (let count = 0; count < 3; count++) {
      const at = ground
        .move(random(-6, 6), 1.2, count * 13 - 12)
        .scale(1, 1, 2)
        .yaw(random(-60, 60));
      scene.rod(at.point(-5, 0), at.point(5, 0), 0.8, 0.8, BONE);
      for (const side of SIDES) scene.ball(ground.at(at.point(side * 5, 0)), 1.4, BONE);
    }
    if (variant !== 1)
      skull(
        scene,
        ground
          .move(variant * 4 - 4, 4.5, 6)
          .yaw(65 + variant * 25)
          .pitch(18),
        4.2,
        DARK,
      );
  });

/** Two tiles wide, with the effigy of a king on its lid. */
export const sarcophagus = (): Bitmap =>
  prop([2, 1], [32, 24], (scene) => {
    scene.shadow([0, 0, 3], 31, 7);
    scene.box(ground, [52, 10, 26], ([x, y]) =>
      matte('stone', y > 2 && y < 8 && (x + 26) % 13 > 2.5 && (x + 26) % 13 < 10.5 ? -1 : 0),
    );
    scene.box(ground.move(0, 10), [56, 3, 30], ([, y]) => flat('stone', y > 2.9 ? 1 : 2));
    const effigy = rough('stone');
    scene.rod(ground.point(-9, 15), ground.point(19, 14), 5.2, 3, effigy);
    scene.ball(ground.move(21, 16), [1.8, 3.4, 5], effigy);
    scene.ball(ground.move(-17, 17, 1), 4, rough('stone', 1));
    for (const y of [14.5, 17.5, 20.5])
      scene.rod(ground.point(-20.5, y, 2), ground.point(-24, y, 2), 1.4, 0.5, metal('gold'));
    scene.rod(ground.point(-7, 18, 6), ground.point(14, 17, 6), 0.9, 0.6, flat('stone', 4));
    scene.rod(ground.point(-3, 15.5, 7), ground.point(-3, 21, 7), 0.8, 0.8, flat('gold', 2));
  });

/** An overlay for a wall's face. `phase` repeats at 1. */
export const torch = (phase: number): Bitmap =>
  prop([1, 1], [16, 28], (scene) => {
    scene.rod(ground.point(0, 2), ground.point(0, 11), 1, 1.6, matte('wood'));
    scene.lathe(
      ground,
      [
        [1.6, 8],
        [4, 12],
        [4, 13],
      ],
      metal('iron', 1),
    );
    flame(scene, [0, 17, 0], 4.2, 'fire', phase);
  });

/** A torch's pool of light, three tiles each way, as an overlay with the torch in the middle of its top row. */
export function torchlight(): Bitmap {
  const pool = new Bitmap(3 * TILE, 3 * TILE);
  for (let y = 0; y < pool.height; y++) {
    for (let x = 0; x < pool.width; x++) {
      const distance = Math.hypot((x - 47.5) / 48, (y - 26) / (y < 26 ? 27 : 66));
      pool.plot(x, y, RAMPS.fire[2], Math.max(0, Math.floor((1 - distance) * 6 + ((x + y) % 2) * 0.4)) * 16);
    }
  }
  return pool;
}

/** A burial niche with a skull in it. */
export function niche(): Bitmap {
  const arch = (x: number, y: number): number => Math.hypot(x - 15.5, Math.max(0, 14 - y));
  return wallFace(0)
    .fill((x, y) =>
      y > 25 || arch(x, y) > 10.5 ? undefined : y > 23 || arch(x, y) > 8.5 ? RAMPS.crypt[3] : RAMPS.night[0],
    )
    .draw(
      prop([1, 1], [16, 24], (scene) => skull(scene, ground.move(0, 6).yaw(90).pitch(20), 4.6, DARK)),
      0,
      0,
    );
}

/** A portcullis across a passage that runs north and south. Open, only its tips show in the sill. */
export function gateAcross(shut: boolean): Bitmap {
  const top = shut ? 0 : 23;
  return tile((x, y) => {
    const bar = (x + 6) % 8;
    if (y >= top && y < 28 && bar < 4 && (y > top + 1 || bar === 1 || bar === 2))
      return y === top ? steel[3] : [OUTLINE, steel[2], iron[3], OUTLINE][bar];
    if (shut && y > 5 && y < 23 && (y - 6) % 12 < 5)
      return [OUTLINE, RAMPS.gold[2], RAMPS.gold[1], RAMPS.gold[1], OUTLINE][(y - 6) % 12];
    return y < 25 ? undefined : [iron[3], iron[2], OUTLINE, OUTLINE, iron[3], iron[2], OUTLINE][y - 25];
  });
}

/** The same from its end, across a passage that runs east and west. */
export function gateAlong(shut: boolean): Bitmap {
  return tile((x, y) => {
    const [across, along] = [Math.abs(x - 15.5), y % 8];
    const half = shut ? [1, 2, 3, 4, 4, 4, 4, 0][along] : [0, 0, 1, 2, 2, 0, 0, 0][along];
    if (across < half)
      return across > 3 || along === 6 ? OUTLINE : x < 16 ? steel[shut && along < 4 ? 3 : 2] : iron[3];
    if (shut)
      return across < 5
        ? RAMPS.gold[x < 13 ? 2 : 1]
        : across < 6
          ? OUTLINE
          : across < 8
            ? mix(iron[1], OUTLINE, 0.5)
            : undefined;
    return across < 2 ? OUTLINE : across < 4 ? iron[x < 16 ? 3 : 2] : undefined;
  });
}
