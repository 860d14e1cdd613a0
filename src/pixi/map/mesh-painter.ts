import { Container, Mesh, MeshGeometry, type Texture } from 'pixi.js';
import type { Atlas } from './art/atlas.js';
import type { Region } from './art/pack.js';
import type { PageTextures } from './page-textures.js';
import type { LayerPlan } from './plan/layer-plan.js';

const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** Paints a layer's quads as one mesh for each run of them that shares a page. */
export class MeshPainter {
  readonly view = new Container();
  readonly #meshes = this.view.addChild(new Container<Mesh>());
  readonly #runs: Run[] = [];
  readonly #plan: LayerPlan;
  readonly #atlas: Atlas;
  readonly #textures: PageTextures;

  constructor(plan: LayerPlan, atlas: Atlas, textures: PageTextures) {
    this.#plan = plan;
    this.#atlas = atlas;
    this.#textures = textures;
    // This comes before Pixi destroys the meshes, perhaps with their textures, which other layers share.
    this.view.on('destroyed', () => this.#keep(0));
  }

  paint(): void {
    const { quads, isOrdered } = this.#plan;
    const byPage = new Map<HTMLCanvasElement, Run>();
    let used = 0;
    for (let quad = 0; quad < quads.count; quad++) {
      const region = this.#atlas.region(quads.pictures[quad], quads.opacities[quad]);
      let run = byPage.get(region.page);
      if (!run) {
        if (isOrdered) byPage.clear();
        run = this.#runs[used++] ??= new Run(this.#meshes);
        run.start(this.#textures.of(region.page));
        byPage.set(region.page, run);
      }
      run.add(region, quads.transforms, quad * 6);
    }
    this.#keep(used);
    for (const run of this.#runs) run.finish();
  }

  #keep(count: number): void {
    for (const run of this.#runs.splice(count)) run.destroy();
  }
}

class Run {
  readonly #geometry = new MeshGeometry({});
  readonly #mesh: Mesh;
  #positions = new Float32Array(0);
  #uvs = new Float32Array(0);
  #indices = new Uint32Array(0);
  #count = 0;

  constructor(parent: Container) {
    this.#geometry.batchMode = 'no-batch';
    this.#mesh = parent.addChild(new Mesh({ geometry: this.#geometry }));
  }

  start(texture: Texture): void {
    this.#mesh.texture = texture;
    this.#count = 0;
  }

  add({ x, y, width, height, page }: Region, transforms: readonly number[], from: number): void {
    const at = this.#count++ * 8;
    if (at === this.#positions.length) this.#grow();
    for (let corner = 0; corner < 4; corner++) {
      const across = corner === 1 || corner === 2 ? 1 : 0;
      const down = corner >> 1;
      const to = at + corner * 2;
      this.#positions[to] = transforms[from] * across + transforms[from + 2] * down + transforms[from + 4];
      this.#positions[to + 1] =
        transforms[from + 1] * across + transforms[from + 3] * down + transforms[from + 5];
      this.#uvs[to] = (x + width * across) / page.width;
      this.#uvs[to + 1] = (y + height * down) / page.height;
    }
  }

  finish(): void {
    this.#geometry.positions = this.#positions.subarray(0, this.#count * 8);
    this.#geometry.uvs = this.#uvs.subarray(0, this.#count * 8);
    this.#geometry.indices = this.#indices.subarray(0, this.#count * 6);
  }

  destroy(): void {
    this.#mesh.destroy();
    this.#geometry.destroy(true);
  }

  #grow(): void {
    const capacity = this.#count * 2;
    const [positions, uvs] = [this.#positions, this.#uvs];
    (this.#positions = new Float32Array(capacity * 8)).set(positions);
    (this.#uvs = new Float32Array(capacity * 8)).set(uvs);
    this.#indices = new Uint32Array(capacity * 6).map((_, at) => Math.floor(at / 6) * 4 + TRIANGLES[at % 6]);
  }
}
