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
import { indexQuads, QUAD_WORDS, QuadList } from '../../stage/index.js';
import type { Batch } from './batch.js';

/** Pixi asks this as it draws. Hiding an empty mesh with `visible` would make it rebuild the user's whole scene. */
class QuadMesh extends Mesh<Geometry, Shader> {
  override get isRenderable(): boolean {
    return this.geometry.indexCount > 0 && super.isRenderable;
  }
}

/**
 * The particles of one atlas and blend mode, in one draw call.
 * A ParticleContainer whose particles turn, animate and fade uploads twice the bytes, and needs an angle for each.
 */
export class QuadBatch implements Batch {
  readonly view: QuadMesh;
  readonly brush = new QuadList();
  #geometry = quadGeometry(this.brush);
  readonly #shader: Shader;

  constructor(source: TextureSource, blendMode: EffectBlendMode) {
    this.#shader = quadShader(source);
    this.view = new QuadMesh({ geometry: this.#geometry, shader: this.#shader, blendMode });
  }

  flush(): void {
    const quads = this.brush;
    const outgrown = this.#geometry;
    if (outgrown.getBuffer('aPosition').data !== quads.corners) {
      this.view.geometry = this.#geometry = quadGeometry(quads);
      outgrown.destroy(true);
    }
    const bytes = quads.count * QUAD_WORDS * 4;
    this.#geometry.indexCount = quads.count * 6;
    if (bytes > 0) this.#geometry.getBuffer('aPosition').update(bytes);
    if (quads.repainted) this.#geometry.getBuffer('aUV').update(bytes);
    quads.restart();
  }

  destroy(): void {
    if (!this.view.destroyed) this.view.destroy();
    this.#geometry.destroy(true);
    this.#shader.destroy();
  }
}

function quadGeometry({ corners, paint }: QuadList): Geometry {
  const indexBuffer = indexQuads(new Uint32Array((corners.length / QUAD_WORDS) * 6));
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
