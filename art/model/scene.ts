import { hash } from '../raster/noise.js';
import { Film } from './film.js';
import { shadeOf, type Material, type Paint } from './material.js';
import { block, capsule, ellipsoid, pyramids, revolve, type Grid } from './mesh.js';
import {
  add,
  between,
  cos,
  cross,
  Joint,
  length,
  lerp,
  sin,
  subtract,
  times,
  unit,
  type Vec2,
  type Vec3,
} from './space.js';

/** The camera looks down by this many degrees. */
const TILT = 24;
const TILT_COS = cos(TILT);
const TILT_SIN = sin(TILT);

interface Vertex {
  /** Pixels right, up and toward the viewer. */
  view: Vec3;
  local: Vec3;
  normal: Vec3;
}

/**
 * A stage for one frame. Parts are simple solids, drawn with a depth buffer and shaded in the few steps
 * of a ramp, so that any pose comes out as pixel art. Whatever sinks under the ground is hidden.
 */
export class Scene {
  static readonly tilt = TILT;

  readonly film = new Film();
  /** Pixels to one unit of the model. */
  readonly zoom: number;
  /** The pixel from which a shot would leave in this frame. */
  muzzle: Vec2 | undefined;
  /** Where a figure that has left its place stands in this frame. */
  lunge: Vec2 | undefined;
  private parts = 0;

  constructor(zoom = 1) {
    this.zoom = zoom;
  }

  /** In pixels from the unit's position, with y down. */
  project(point: Vec3): Vec2 {
    const [x, y] = this.toView(point);
    return [x, -y];
  }

  /** Nudges a joint onto the pixel grid, so that a face keeps its pixels from frame to frame. */
  snap(joint: Joint): Joint {
    const [x, y] = this.toView(joint.origin);
    const nudge: Vec3 = [Math.round(x) - x, (Math.round(y) - y) / TILT_COS, 0];
    return joint.at(add(joint.origin, times(nudge, 1 / this.zoom)));
  }

  launchFrom(point: Vec3): void {
    this.muzzle = this.pixelOf(point);
  }

  lungeTo(point: Vec3): void {
    this.lunge = this.pixelOf(point);
  }

  private pixelOf(point: Vec3): Vec2 {
    const [x, y] = this.project(point);
    return [Math.round(x), Math.round(y)];
  }

  ball(at: Joint, radius: number | Vec3, paint: Paint): void {
    const radii: Vec3 = typeof radius === 'number' ? [radius, radius, radius] : radius;
    this.surface(at, ellipsoid(radii, Math.max(...radii) * this.zoom > 4.5 ? 14 : 8), paint);
  }

  /** A rough, faceted lump. */
  rock(at: Joint, radii: Vec3, paint: Paint, seed = 0): void {
    const sides = 7;
    const grid = ellipsoid(radii, sides).map((row, ring, { length: rings }) => {
      const pole = ring === 0 || ring === rings - 1;
      return row.map((point, side) =>
        times(point, pole ? 0.88 : 0.92 + 0.26 * hash(ring, side % sides, seed)),
      );
    });
    this.surface(at, grid, paint, true);
  }

  /** A tapered rod with round ends. A pattern's y runs along it from `from`. */
  rod(from: Vec3, to: Vec3, fromRadius: number, toRadius: number, paint: Paint): void {
    this.surface(Joint.along(from, to), capsule(length(subtract(to, from)), fromRadius, toRadius), paint);
  }

  /** Rods end to end, as one part that tapers: a horn, a tail, a plume. */
  strand(points: readonly Vec3[], fromRadius: number, toRadius: number, paint: Paint): void {
    const radius = (index: number): number => lerp(fromRadius, toRadius, index / (points.length - 1));
    for (let index = 1; index < points.length; index++) {
      if (index > 1) this.parts--;
      this.rod(points[index - 1], points[index], radius(index - 1), radius(index), paint);
    }
  }

  /** A profile of radius and height, turned about y: smooth, or with so many flat `facets`. */
  lathe(at: Joint, profile: readonly Vec2[], paint: Paint, facets?: number): void {
    this.surface(at, revolve(profile, facets ?? 16), paint, facets !== undefined);
  }

  box(at: Joint, size: Vec3, paint: Paint): void {
    this.surface(at, block(size), paint, true);
  }

  /** A flat shape with a raised middle: a blade, a shield, a fin. */
  plate(at: Joint, outline: readonly Vec2[], thickness: number, paint: Paint): void {
    const mean = (axis: number): number => outline.reduce((sum, p) => sum + p[axis], 0) / outline.length;
    this.surface(at, pyramids(outline, [mean(0), mean(1)], thickness), paint, true);
  }

  /** One pixel wide and without an outline: a bowstring. */
  hairline(from: Vec3, to: Vec3, material: Material): void {
    const [a, b] = [this.toView(from), this.toView(to)];
    const steps = Math.ceil(Math.max(Math.abs(b[0] - a[0]), Math.abs(b[1] - a[1]), 1));
    for (let step = 0; step <= steps; step++) {
      const [right, up, depth] = between(a, b, step / steps);
      const [x, y] = [Math.floor(right), Math.floor(-up)];
      if (this.shows(x, y, depth)) this.film.putSolid(x, y, depth, 0, material, material.shift);
    }
  }

  /** Whole pixels of a flat material on a surface already drawn: an eye, a rivet. */
  spot(point: Vec3, width: number, height: number, material: Material): void {
    const [right, up, depth] = this.toView(point);
    const [across, down] = [width, height].map((size) => Math.max(1, Math.round(size * this.zoom)));
    const [left, top] = [Math.round(right - across / 2), Math.round(-up - down / 2)];
    for (let y = top; y < top + down; y++) {
      for (let x = left; x < left + across; x++) {
        const under = this.film.depthAt(x, y);
        if (Math.abs(under - depth) > 3.5 * this.zoom) continue;
        this.film.putSolid(x, y, under, this.parts, material, material.shift);
      }
    }
  }

  /** An oval on the ground under `point`. */
  shadow([x, , z]: Vec3, radius: number, depthRadius = radius * 0.42): void {
    const [centreX, centreY] = this.project([x, 0, z]).map(Math.round);
    const [across, down] = [radius * this.zoom, depthRadius * this.zoom];
    for (let y = -Math.ceil(down); y < down; y++) {
      const half = Math.round(across * Math.sqrt(Math.max(0, 1 - ((y + 0.5) / down) ** 2)));
      for (let step = -half; step < half; step++) this.film.putShadow(centreX + step, centreY + y);
    }
  }

  /** Any sheet of faces, seen from either side. */
  surface(at: Joint, grid: Grid, paint: Paint, faceted = false): void {
    this.parts++;
    const rows = grid.map((row) =>
      row.map((local): Vertex => ({ local, view: this.toView(at.point(...local)), normal: [0, 0, 0] })),
    );
    const faces: { corners: Vertex[]; normal: Vec3 }[] = [];
    for (let row = 1; row < rows.length; row++) {
      for (let column = 1; column < rows[row].length; column++) {
        const corners = [
          rows[row - 1][column - 1],
          rows[row - 1][column],
          rows[row][column],
          rows[row][column - 1],
        ];
        const [a, b, c, d] = corners;
        const normal = unit(cross(subtract(c.view, a.view), subtract(d.view, b.view)));
        for (const corner of corners) corner.normal = add(corner.normal, normal);
        faces.push({ corners, normal });
      }
    }
    for (const { corners, normal } of faces) {
      const [a, b, c, d] = corners;
      this.triangle(a, b, c, paint, faceted ? normal : undefined);
      this.triangle(a, c, d, paint, faceted ? normal : undefined);
    }
  }

  private triangle(a: Vertex, b: Vertex, c: Vertex, paint: Paint, facet: Vec3 | undefined): void {
    const [p, q, r] = [a.view, b.view, c.view];
    const area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]);
    if (Math.abs(area) < 1e-9) return;
    const right = Math.max(p[0], q[0], r[0]);
    const top = Math.max(p[1], q[1], r[1]);
    for (let up = Math.ceil(Math.min(p[1], q[1], r[1]) - 0.5) + 0.5; up <= top; up++) {
      for (let x = Math.ceil(Math.min(p[0], q[0], r[0]) - 0.5) + 0.5; x <= right; x++) {
        const u = ((q[0] - x) * (r[1] - up) - (q[1] - up) * (r[0] - x)) / area;
        const v = ((r[0] - x) * (p[1] - up) - (r[1] - up) * (p[0] - x)) / area;
        const w = 1 - u - v;
        if (u < -1e-6 || v < -1e-6 || w < -1e-6) continue;
        const depth = u * p[2] + v * q[2] + w * r[2];
        if (!this.shows(x - 0.5, -up - 0.5, depth)) continue;
        const material = typeof paint === 'function' ? paint(weigh(a.local, b.local, c.local, u, v)) : paint;
        if (!material) continue;
        const normal = facet ?? unit(weigh(a.normal, b.normal, c.normal, u, v));
        const shade = shadeOf(material, area < 0 ? times(normal, -1) : normal);
        this.film.putSolid(x - 0.5, -up - 0.5, depth, this.parts, material, shade);
      }
    }
  }

  private shows(x: number, y: number, depth: number): boolean {
    const height = depth * TILT_SIN - (y + 0.5) * TILT_COS;
    return height >= -0.5 && depth > this.film.depthAt(x, y);
  }

  private toView([x, y, z]: Vec3): Vec3 {
    const { zoom } = this;
    return [x * zoom, (y * TILT_COS - z * TILT_SIN) * zoom, (y * TILT_SIN + z * TILT_COS) * zoom];
  }
}

function weigh(a: Vec3, b: Vec3, c: Vec3, u: number, v: number): Vec3 {
  const w = 1 - u - v;
  return [a[0] * u + b[0] * v + c[0] * w, a[1] * u + b[1] * v + c[1] * w, a[2] * u + b[2] * v + c[2] * w];
}
