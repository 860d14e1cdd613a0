import { paintLight } from '../model/light.js';
import { flat, matte, shadeOf, type Hue } from '../model/material.js';
import { planks } from '../model/patterns.js';
import type { Scene } from '../model/scene.js';
import { add, angleOf, clamp, cos, Joint, series, sin, times, unit, type Vec3 } from '../model/space.js';
import { seeded, wrap, type Random } from '../raster/noise.js';

const { ground } = Joint;
export const BARK = planks(matte('leather'), 7);

/** A mass of leaves: small sprays over a dark core, each shaded as the whole mass is where it sits. */
function foliage(scene: Scene, centre: Vec3, radius: number, hue: Hue, random: Random): void {
  scene.ball(ground.at(centre), [radius, radius * 0.85, radius], flat(hue, 1));
  const count = Math.round(radius * radius * 0.42);
  for (let index = 0; index < count; index++) {
    const height = 1 - (1.75 * (index + 0.5)) / count;
    const ring = Math.sqrt(1 - height * height);
    const out: Vec3 = [cos(index * 137.5) * ring, height * 0.85, sin(index * 137.5) * ring];
    if (out[2] < -0.55) continue;
    const facing = unit([out[0] - 0.15, out[1] - 0.3 + random(-0.14, 0.14), out[2] * 0.7]);
    const shade = shadeOf({ hue, finish: 'metal', shift: 0 }, facing);
    const [lit, under] = [flat(hue, shade), flat(hue, Math.max(shade - 1, out[1] < -0.2 ? 0 : 1))];
    const size = random(2.8, 4.2);
    const spray = ground.at(add(centre, times(out, radius * random(0.95, 1.1)))).pitch(-out[0] * 40);
    scene.ball(spray, [size, size * 0.68, size * 0.6], ([, y]) => (y < -size * 0.16 ? under : lit));
  }
}

function trunk(scene: Scene, height: number, girth: number, random: Random): Vec3 {
  const lean = random(-5, 5);
  const top: Vec3 = [lean, height, 0];
  scene.strand([[0, 0, 0], [-lean * 0.4, height * 0.45, 0], top], girth, girth * 0.65, BARK);
  for (const angle of [10, 70, 130, 185]) {
    const root = ground.yaw(angle + random(-15, 15));
    scene.strand(
      [root.point(girth * 0.3, girth * 1.6), root.point(girth * 1.1, 2.5), root.point(girth * 2.1, 0)],
      girth * 0.55,
      1.3,
      matte('leather'),
    );
  }
  return top;
}

export function broadleaf(scene: Scene, hue: Hue, size: number, seed: number): void {
  const random = seeded(seed);
  scene.shadow([5, 0, 0], 44 * size, 19 * size);
  const fork = trunk(scene, 44 * size, 7.5 * size, random);
  const lobes: Vec3[] = [
    [0, 58, -4],
    [-24, 42, 0],
    [25, 40, -2],
    [-3, 36, 17],
    [-29, 18, 6],
    [28, 17, 7],
    [6, 20, -14],
  ];
  for (const lobe of lobes) {
    const centre = add(fork, times(add(lobe, [random(-5, 5), random(-4, 4), 0]), size));
    scene.rod(add(fork, [0, -10, 0]), centre, 3.6, 2, matte('leather', -1));
    foliage(scene, centre, random(17, 22) * size, hue, random);
  }
}

export function bush(scene: Scene, berries: Hue | undefined, seed: number): void {
  const random = seeded(seed);
  scene.shadow([2, 0, 2], 27, 10);
  for (const [x, y, z] of [
    [0, 14, -3],
    [-13, 8, 3],
    [13, 7, 4],
  ])
    foliage(scene, [x, y, z], random(9, 12), 'leaf', random);
  if (!berries) return;
  for (let index = 0; index < 8; index++) {
    scene.ball(
      ground.move(index * 5 - 18, random(10, 26 - Math.abs(index - 3.5) * 3), 19),
      1.4,
      flat(berries, 3),
    );
  }
}

export function pine(scene: Scene, tiers: number, seed: number): void {
  const random = seeded(seed);
  scene.shadow([4, 0, 0], 14 + tiers * 4, 6 + tiers * 1.7);
  trunk(scene, 34, 5.5, random);
  for (let tier = 0; tier < tiers; tier++) {
    const radius = 5 + (tiers - tier) * 5.8;
    const boughs = Math.round(5 + radius / 3.2);
    const turn = random(0, 360);
    const at = ground.move(random(-1, 1), 26 + tier * 18);
    const grid = series(4, (row) =>
      series(boughs * 2 + 1, (column): Vec3 => {
        const [down, angle, tip] = [row / 3, turn + (column * 180) / boughs, column % 2];
        const out = radius * down ** 1.25 * (tip ? 1.06 : 0.8);
        return [cos(angle) * out, 33 * (1 - down) - (tip ? 4 : -3) * down, sin(angle) * out];
      }),
    );
    scene.surface(at, grid, ([x, y, z]) => {
      const needles = wrap(((angleOf(x, z) - turn) * boughs) / 120, 1) * 5;
      const shaded = tier < tiers - 1 && y + needles > 15;
      return matte('pine', shaded ? -1 : x < 4 && y + needles < 4 ? 1 : 0);
    });
  }
}

export function deadTree(scene: Scene): void {
  const random = seeded(5);
  const branch = (from: Vec3, angle: number, span: number, girth: number): void => {
    const to = add(from, [cos(angle) * span, sin(angle) * span, 0]);
    scene.rod(from, to, girth, girth * 0.65, matte('leather'));
    if (girth < 1.3) return;
    for (const side of [-1, 1])
      branch(to, clamp(angle + side * random(18, 48), 5, 175), span * random(0.55, 0.85), girth * 0.62);
  };
  scene.shadow([2, 0, 0], 22);
  branch(trunk(scene, 30, 6.5, random), 92, 22, 4.4);
}

export function tuft(scene: Scene, seed: number): void {
  const random = seeded(seed);
  for (let blade = -3; blade <= 3; blade++) {
    const height = random(6, 12) - Math.abs(blade);
    const bend: Vec3 = [blade * 1.6, height * 0.55, 0];
    scene.hairline([blade, 0, 0], bend, flat('grass', blade % 2 ? 1 : 0));
    scene.hairline(bend, [blade * 2.7, height, 0], flat('grass', blade % 2 ? 4 : 3));
  }
}

/** A clump of grass that is tall enough to hide in. */
export function reeds(scene: Scene, seed: number): void {
  const random = seeded(seed + 1);
  for (let blade = -5; blade <= 5; blade++) {
    const [x, z, height] = [blade * 2.6, random(-6, 6), random(26, 38) - Math.abs(blade) * 1.5];
    const lean = blade * 1.3 + random(-4, 4);
    const bend: Vec3 = [x + lean * 0.3, height * 0.6, z];
    scene.rod([x, 0, z], bend, 2, 1.6, flat('teal', blade % 2 ? 1 : 2));
    scene.rod(bend, [x + lean, height, z], 1.6, 0.4, flat('teal', blade % 2 ? 2 : 3));
  }
}

export function flowers(scene: Scene, hue: Hue, seed: number): void {
  const random = seeded(seed);
  for (let index = 0; index < 6; index++) {
    const foot = ground.yaw(index * 137).move(4 + index * 2.6, 0);
    const bloom = ground.at(foot.point(0.5, random(5, 8)));
    scene.hairline(foot.origin, bloom.origin, flat('grass', 0));
    paintLight(scene, bloom.origin, 2, hue, 'front', (x, y) =>
      x * x + y * y > (index % 2 ? 1 : 4) ? undefined : y < 0 ? 2 : 3,
    );
    paintLight(scene, bloom.origin, 0, hue === 'gold' ? 'autumn' : 'gold', 'front', () => 3);
  }
}

export function mushrooms(scene: Scene): void {
  for (const [x, z, size] of [
    [0, 0, 5],
    [8, 6, 3.4],
    [-7, 8, 2.8],
  ]) {
    const foot = ground.move(x, 0, z);
    scene.shadow(foot.origin, size + 1);
    scene.rod(foot.origin, foot.point(0, size * 1.2), size * 0.36, size * 0.3, matte('bone', 1));
    scene.ball(foot.move(0, size * 1.4), [size, size * 0.6, size], matte('wine', 1));
    for (const side of [-0.4, 0.35])
      scene.spot(foot.point(side * size, size * (1.8 + side * 0.3), 1), 1, 1, flat('bone', 4));
  }
}
