import {
  Buffer,
  BufferUsage,
  colorBit,
  colorBitGl,
  compileHighShaderGlProgram,
  compileHighShaderGpuProgram,
  Geometry,
  type GlProgram,
  type GpuProgram,
  localUniformBit,
  localUniformBitGl,
  Matrix,
  Mesh,
  roundPixelsBit,
  roundPixelsBitGl,
  Shader,
  textureBit,
  textureBitGl,
  type TextureSource,
} from 'pixi.js';
import type { EffectBlendMode } from '../../catalog/index.js';
import type { Frame, Pose } from '../../stage/index.js';
import type { Batch } from './batch.js';

/** Each corner has an x and a y in one buffer, and packed texture coordinates and a colour in the other. */
const QUAD_WORDS = 8;
const MIN_CAPACITY = 256;
const DRAWS_BEFORE_SHRINKING = 300;

/** Pixi asks this as it draws. Hiding an empty mesh with `visible` would make it rebuild the user's whole scene. */
class QuadMesh extends Mesh<Geometry, Shader> {
  override get isRenderable(): boolean {
    return this.geometry.indexCount > 0 && super.isRenderable;
  }
}

/**
 * The particles of one atlas and blend mode, written afresh for each drawn frame, in one draw call.
 * A ParticleContainer whose particles turn, animate and fade uploads twice the bytes, and needs an angle for each.
 */
export class QuadBatch implements Batch {
  readonly view: QuadMesh;
  #corners = new Float32Array(MIN_CAPACITY * QUAD_WORDS);
  /** Rewritten and uploaded only when a quad's frame or colour differs from the last in its place. */
  #paint = new Int32Array(MIN_CAPACITY * QUAD_WORDS);
  readonly #frames: (Frame | undefined)[] = [];
  #colors = new Int32Array(MIN_CAPACITY);
  #repainted = false;
  #geometry = quadGeometry(this.#corners, this.#paint);
  readonly #shader: Shader;
  #count = 0;
  #sparseDraws = 0;

  constructor(source: TextureSource, blendMode: EffectBlendMode) {
    this.#shader = quadShader(source);
    this.view = new QuadMesh({ geometry: this.#geometry, shader: this.#shader, blendMode });
  }

  add(frame: Frame, { x, y, cos, sin, color }: Pose): void {
    const quad = this.#count;
    const at = quad * QUAD_WORDS;
    if (at === this.#corners.length) this.#resize(2 * quad);
    this.#count++;
    if (this.#frames[quad] !== frame || this.#colors[quad] !== color) this.#repaint(quad, frame, color);

    const corners = this.#corners;
    const { left, top, right, bottom } = frame;
    const topX = x - top * sin;
    const topY = y + top * cos;
    const bottomX = x - bottom * sin;
    const bottomY = y + bottom * cos;
    corners[at] = topX + left * cos;
    corners[at + 1] = topY + left * sin;
    corners[at + 2] = topX + right * cos;
    corners[at + 3] = topY + right * sin;
    corners[at + 4] = bottomX + right * cos;
    corners[at + 5] = bottomY + right * sin;
    corners[at + 6] = bottomX + left * cos;
    corners[at + 7] = bottomY + left * sin;
  }

  flush(): void {
    this.#shrinkAfterBurst();
    const bytes = this.#count * QUAD_WORDS * 4;
    this.#geometry.indexCount = this.#count * 6;
    if (bytes > 0) this.#geometry.getBuffer('aPosition').update(bytes);
    if (this.#repainted) this.#geometry.getBuffer('aUV').update(bytes);
    // Only so much was uploaded, so what lies beyond must count as unpainted.
    this.#frames.fill(undefined, this.#count);
    this.#repainted = false;
    this.#count = 0;
  }

  destroy(): void {
    if (!this.view.destroyed) this.view.destroy();
    this.#geometry.destroy(true);
    this.#shader.destroy();
  }

  #repaint(quad: number, frame: Frame, color: number): void {
    const paint = this.#paint;
    const at = quad * QUAD_WORDS;
    paint[at] = frame.uv0;
    paint[at + 2] = frame.uv1;
    paint[at + 4] = frame.uv2;
    paint[at + 6] = frame.uv3;
    paint[at + 1] = paint[at + 3] = paint[at + 5] = paint[at + 7] = color;
    this.#frames[quad] = frame;
    this.#colors[quad] = color;
    this.#repainted = true;
  }

  #shrinkAfterBurst(): void {
    const capacity = this.#corners.length / QUAD_WORDS;
    const sparse = capacity > MIN_CAPACITY && this.#count * 8 < capacity;
    this.#sparseDraws = sparse ? this.#sparseDraws + 1 : 0;
    if (this.#sparseDraws >= DRAWS_BEFORE_SHRINKING) this.#resize(capacity / 2);
  }

  #resize(capacity: number): void {
    const count = this.#count;
    const corners = this.#corners.subarray(0, count * QUAD_WORDS);
    const paint = this.#paint.subarray(0, count * QUAD_WORDS);
    const colors = this.#colors.subarray(0, count);
    this.#corners = new Float32Array(capacity * QUAD_WORDS);
    this.#corners.set(corners);
    this.#paint = new Int32Array(capacity * QUAD_WORDS);
    this.#paint.set(paint);
    this.#colors = new Int32Array(capacity);
    this.#colors.set(colors);
    this.#frames.length = count;

    const outgrown = this.#geometry;
    this.view.geometry = this.#geometry = quadGeometry(this.#corners, this.#paint);
    outgrown.destroy(true);
  }
}

function quadGeometry(corners: Float32Array, paint: Int32Array): Geometry {
  const triangles = [0, 1, 2, 0, 2, 3];
  const indexBuffer = new Uint32Array((corners.length / QUAD_WORDS) * 6);
  for (let at = 0; at < indexBuffer.length; at++)
    indexBuffer[at] = Math.floor(at / 6) * 4 + triangles[at % 6];
  const usage = BufferUsage.VERTEX | BufferUsage.COPY_DST;
  const buffer = new Buffer({ data: paint, usage });
  return new Geometry({
    indexBuffer,
    attributes: {
      aPosition: { buffer: new Buffer({ data: corners, usage }), stride: 8, offset: 0, format: 'float32x2' },
      aUV: { buffer, stride: 8, offset: 0, format: 'unorm16x2' },
      aColor: { buffer, stride: 8, offset: 4, format: 'unorm8x4' },
    },
  });
}

let programs: { glProgram: GlProgram; gpuProgram: GpuProgram } | undefined;

/** Pixi's own mesh shader with a colour for each vertex, for WebGL and WebGPU. */
function quadShader(source: TextureSource): Shader {
  const name = 'hitframe-quads';
  programs ??= {
    glProgram: compileHighShaderGlProgram({
      name,
      bits: [localUniformBitGl, colorBitGl, textureBitGl, roundPixelsBitGl],
    }),
    gpuProgram: compileHighShaderGpuProgram({
      name,
      bits: [localUniformBit, colorBit, textureBit, roundPixelsBit],
    }),
  };
  return new Shader({
    ...programs,
    resources: {
      uTexture: source,
      uSampler: source.style,
      textureUniforms: { uTextureMatrix: { type: 'mat3x3<f32>', value: new Matrix() } },
    },
  });
}
