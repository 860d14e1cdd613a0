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
import type { EffectBlendMode } from '../../catalog/types.js';
import type { Atlas, Frame } from './art.js';

/** A vertex is x, y, packed texture coordinates and a colour. */
const VERTEX_WORDS = 4;
const QUAD_WORDS = 4 * VERTEX_WORDS;
const MIN_CAPACITY = 256;
const DRAWS_BEFORE_SHRINKING = 300;

/** 0xRRGGBB and an opacity, as the vertex colour's four bytes. */
export function packColor(rgb: number, alpha: number): number {
  return ((alpha * 255 + 0.5) << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | ((rgb >> 16) & 0xff);
}

export function unpackColor(color: number): number {
  return ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
}

export const UNTINTED = packColor(0xffffff, 1);

/** Pixi asks this as it draws. Hiding an empty mesh with `visible` would make it rebuild the user's whole scene. */
class QuadMesh extends Mesh<Geometry, Shader> {
  override get isRenderable(): boolean {
    return this.geometry.indexCount > 0 && super.isRenderable;
  }
}

/**
 * The particles of one atlas and blend mode, written afresh for each drawn frame, in one draw call.
 * A ParticleContainer whose particles turn, animate and fade would upload twice the bytes, and need an angle for each.
 */
export class QuadBatch {
  readonly atlas: Atlas;
  readonly blendMode: EffectBlendMode;
  readonly mesh: QuadMesh;
  #floats = new Float32Array(MIN_CAPACITY * QUAD_WORDS);
  #words = new Int32Array(this.#floats.buffer);
  #geometry = quadGeometry(this.#floats);
  readonly #shader: Shader;
  #length = 0;
  #sparseDraws = 0;

  constructor(atlas: Atlas, blendMode: EffectBlendMode) {
    this.atlas = atlas;
    this.blendMode = blendMode;
    this.#shader = quadShader(atlas.open());
    this.mesh = new QuadMesh({ geometry: this.#geometry, shader: this.#shader, blendMode });
  }

  /** Adds `frame` with its pivot at `x`, `y`. (`cos`, `sin`) is its x axis, whose length is its scale. */
  add(frame: Frame, x: number, y: number, cos: number, sin: number, color: number): void {
    const at = this.#length;
    if (at === this.#floats.length) this.#resize(2 * at);
    this.#length = at + QUAD_WORDS;
    const floats = this.#floats;
    const words = this.#words;
    const { left, top, right, bottom } = frame;
    const topX = x - top * sin;
    const topY = y + top * cos;
    const bottomX = x - bottom * sin;
    const bottomY = y + bottom * cos;
    floats[at] = topX + left * cos;
    floats[at + 1] = topY + left * sin;
    words[at + 2] = frame.uv0;
    words[at + 3] = color;
    floats[at + 4] = topX + right * cos;
    floats[at + 5] = topY + right * sin;
    words[at + 6] = frame.uv1;
    words[at + 7] = color;
    floats[at + 8] = bottomX + right * cos;
    floats[at + 9] = bottomY + right * sin;
    words[at + 10] = frame.uv2;
    words[at + 11] = color;
    floats[at + 12] = bottomX + left * cos;
    floats[at + 13] = bottomY + left * sin;
    words[at + 14] = frame.uv3;
    words[at + 15] = color;
  }

  /** Shows what was added since the last flush, and nothing else. */
  flush(): void {
    this.#shrinkAfterBurst();
    const geometry = this.#geometry;
    geometry.indexCount = (this.#length / QUAD_WORDS) * 6;
    if (this.#length > 0) geometry.getBuffer('aPosition').update(this.#length * 4);
    this.#length = 0;
  }

  destroy(): void {
    if (!this.mesh.destroyed) this.mesh.destroy();
    this.#geometry.destroy(true);
    this.#shader.destroy();
    this.atlas.close();
  }

  #shrinkAfterBurst(): void {
    const room = this.#floats.length;
    const sparse = room > MIN_CAPACITY * QUAD_WORDS && this.#length * 8 < room;
    this.#sparseDraws = sparse ? this.#sparseDraws + 1 : 0;
    if (this.#sparseDraws >= DRAWS_BEFORE_SHRINKING) this.#resize(room / 2);
  }

  #resize(room: number): void {
    const words = new Int32Array(room);
    words.set(this.#words.subarray(0, this.#length));
    this.#words = words;
    this.#floats = new Float32Array(words.buffer);
    const outgrown = this.#geometry;
    this.mesh.geometry = this.#geometry = quadGeometry(this.#floats);
    outgrown.destroy(true);
  }
}

function quadGeometry(vertices: Float32Array): Geometry {
  const corners = [0, 1, 2, 0, 2, 3];
  const indexBuffer = new Uint32Array((vertices.length / QUAD_WORDS) * 6);
  for (let at = 0; at < indexBuffer.length; at++) indexBuffer[at] = Math.floor(at / 6) * 4 + corners[at % 6];
  const buffer = new Buffer({ data: vertices, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  const stride = VERTEX_WORDS * 4;
  return new Geometry({
    indexBuffer,
    attributes: {
      aPosition: { buffer, stride, offset: 0, format: 'float32x2' },
      aUV: { buffer, stride, offset: 8, format: 'unorm16x2' },
      aColor: { buffer, stride, offset: 12, format: 'unorm8x4' },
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
