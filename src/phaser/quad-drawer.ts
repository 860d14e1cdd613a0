import Phaser from 'phaser';
import { indexQuads, QUAD_WORDS, type QuadList } from '../stage/index.js';

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Layout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;
type Suite = {
  program: Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
  vao: Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper;
};

/** The most that 16-bit indices reach. */
const QUADS_A_CALL = 16_384;

// Phaser's images lie bottom row first.
const VERTEX_SHADER = `
uniform mat4 uProjection;
uniform mat3 uView;
attribute vec2 inPosition;
attribute vec2 inUv;
attribute vec4 inColor;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_Position = uProjection * vec4((uView * vec3(inPosition, 1.0)).xy, 1.0, 1.0);
  uv = vec2(inUv.x, 1.0 - inUv.y);
  color = vec4(inColor.rgb * inColor.a, inColor.a);
}`;
const FRAGMENT_SHADER = `
precision highp float;
uniform sampler2D uImage;
varying vec2 uv;
varying vec4 color;
void main() {
  gl_FragColor = texture2D(uImage, uv) * color;
}`;

const drawers = new WeakMap<Renderer, QuadDrawer>();

/** Draws the stage's quads as they are. Phaser's own batch takes a call for each, and nearly twice the bytes. */
export class QuadDrawer {
  readonly #renderer: Renderer;
  readonly #corners: Layout;
  readonly #paint: Layout;
  readonly #programs: Phaser.Renderer.WebGL.ProgramManager;

  /** One serves a game for its life. Phaser restores its buffers after a lost context. */
  static of(renderer: Renderer): QuadDrawer {
    if (!drawers.has(renderer)) drawers.set(renderer, new QuadDrawer(renderer));
    return drawers.get(renderer)!;
  }

  private constructor(renderer: Renderer) {
    const { ProgramManager, Wrappers } = Phaser.Renderer.WebGL;
    // Each cast is where Phaser's types disagree with its code.
    const layOut = (...layout: object[]): Layout =>
      new Wrappers.WebGLVertexBufferLayoutWrapper(
        renderer,
        {
          usage: 'DYNAMIC_DRAW',
          count: 4 * QUADS_A_CALL,
          layout,
        } as never,
        undefined as never,
      );
    // A new index buffer would join whichever vertex array is bound.
    renderer.glWrapper.updateVAO({ vao: null as never });
    const indices = renderer.createIndexBuffer(
      indexQuads(new Uint16Array(6 * QUADS_A_CALL)).buffer,
      renderer.gl.STATIC_DRAW,
    );
    this.#renderer = renderer;
    this.#corners = layOut({ name: 'inPosition', size: 2, type: 'FLOAT', normalized: false });
    this.#paint = layOut(
      { name: 'inUv', size: 2, type: 'UNSIGNED_SHORT', normalized: true },
      { name: 'inColor', size: 4, type: 'UNSIGNED_BYTE', normalized: true },
    );
    this.#programs = new ProgramManager(renderer, [this.#corners, this.#paint] as never, indices);
    this.#programs.setBaseShader('HITFRAME_QUADS', VERTEX_SHADER, FRAGMENT_SHADER);
    this.#programs.setUniform('uImage', 0);
  }

  draw(
    context: Phaser.Renderer.WebGL.DrawingContext,
    { a, b, c, d, tx, ty }: Phaser.GameObjects.Components.TransformMatrix,
    texture: Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper,
    { corners, paint, count }: QuadList,
  ): void {
    const renderer = this.#renderer;
    const programs = this.#programs;
    // There is none while the shader compiles in the background.
    const suite = programs.getCurrentProgramSuite() as Suite | null;
    if (!suite) return;
    renderer.setProjectionMatrixFromDrawingContext(context);
    programs.setUniform('uProjection', renderer.projectionMatrix.val);
    programs.setUniform('uView', [a, b, 0, c, d, 0, tx, ty, 1]);
    programs.applyUniforms(suite.program);
    for (let first = 0; first < count; first += QUADS_A_CALL) {
      const quads = Math.min(QUADS_A_CALL, count - first);
      this.#upload(this.#corners, corners.subarray(first * QUAD_WORDS, (first + quads) * QUAD_WORDS));
      this.#upload(this.#paint, paint.subarray(first * QUAD_WORDS, (first + quads) * QUAD_WORDS));
      renderer.drawElements(
        context,
        [texture],
        suite.program,
        suite.vao,
        6 * quads,
        0,
        renderer.gl.TRIANGLES,
      );
    }
  }

  #upload({ buffer }: Layout, words: Float32Array | Int32Array): void {
    const { gl } = this.#renderer;
    buffer.bind();
    gl.bufferData(gl.ARRAY_BUFFER, words, gl.DYNAMIC_DRAW);
  }
}
