import Phaser from 'phaser';
import {
  type Atlas,
  type Glyph,
  glyphAtlas,
  isOnGround,
  type Layer,
  type LayerName,
  LAYERS,
  type Lens,
  loadPages,
  type Painter,
  type SpriteSheetOptions,
  type Surface,
} from '../stage/index.js';
import { PhaserDrawing } from './drawing.js';
import { EffectLayer } from './effect-layer.js';
import { PhaserSheet } from './sprite-sheet.js';
import { removeTexture, uploadPixels } from './textures.js';

type Container = Phaser.GameObjects.Container;
type Image = Phaser.GameObjects.Image;
type Text = Phaser.GameObjects.Text;
type Camera = Phaser.Cameras.Scene2D.Camera;

const { PRE_RENDER, POST_RENDER } = Phaser.Cameras.Scene2D.Events;
/** Above any unit that is sorted by its y, and still leaves room for a game's own overlays. */
const AIR_DEPTH = 1e9;
const LABEL_STYLE = {
  fontFamily: 'system-ui, sans-serif',
  fontSize: 12,
  fontStyle: '600',
  color: '#ffffff',
  stroke: '#16121c',
  strokeThickness: 3,
};

/** Shows the stage's parts as Phaser's game objects. Units lie in the scene itself, and the rest in two containers. */
export class PhaserPainter implements Painter {
  readonly ground: Container;
  readonly air: Container;
  readonly groups: Record<'marks' | 'debug' | 'bars' | 'numbers', Container>;
  /** The least depth that any unit has been given since this was last reset. */
  lowest = Infinity;

  readonly #scene: Phaser.Scene;
  readonly #game: Phaser.Game;
  readonly #camera: Camera;
  readonly #textures = new Map<Atlas, Phaser.Textures.Texture>();
  readonly #glyphs = glyphAtlas();
  readonly #shake = { x: 0, y: 0 };

  constructor(scene: Phaser.Scene, camera: Camera) {
    this.#scene = scene;
    this.#game = scene.game;
    this.#camera = camera.on(PRE_RENDER, this.#displace).on(POST_RENDER, this.#putBack);
    this.ground = this.addGroup('ground effects');
    this.air = this.addGroup('air effects').setDepth(AIR_DEPTH);
    const over = (name: string, parent: Container): Container =>
      this.addGroup(name, parent).setDepth(LAYERS.length);
    this.groups = {
      marks: over('marks', this.ground),
      debug: over('debug', this.air),
      bars: over('bars', this.air),
      numbers: over('numbers', this.air),
    };
  }

  addGroup(name: string, parent?: Container): Container {
    const group = new Phaser.GameObjects.Container(this.#scene);
    return parent ? adopt(parent, group, name) : this.#scene.add.existing(group.setName(name));
  }

  addPicture(name: string, parent: Container): Image {
    return adopt(parent, new Phaser.GameObjects.Image(this.#scene, 0, 0, '__DEFAULT').setOrigin(0), name);
  }

  addDrawing(name: string, parent: Container): PhaserDrawing {
    return adopt(parent, new PhaserDrawing(this.#scene), name);
  }

  addLabel(text: string, style: object | undefined, parent: Container): Text {
    return adopt(
      parent,
      new Phaser.GameObjects.Text(this.#scene, 0, 0, text, { ...LABEL_STYLE, ...style }),
      'label',
    );
  }

  addLayer(name: LayerName, paint: (surface: Surface) => void): Layer {
    const parent = isOnGround(name) ? this.ground : this.air;
    const layer = adopt(parent, new EffectLayer(this.#scene, paint, this.#sourceOf), name).setDepth(
      LAYERS.indexOf(name),
    );
    parent.sort('depth');
    return {
      open: this.#sourceOf,
      release: (atlas) => {
        layer.release(atlas);
        this.#release(atlas);
      },
      onScreen: ({ x, y }) => {
        const { left, top, width, height } = this.#camera.worldView;
        return width > 0 && height > 0 ? { x: (x - left) / width, y: (y - top) / height } : undefined;
      },
      destroy: () => layer.destroy(),
    };
  }

  remove(part: Container): void {
    part.destroy();
  }

  setName(part: Container, name: string): void {
    part.name = name;
  }

  setScale(part: Container, x: number, y: number): void {
    part.setScale(x, y);
  }

  setDepth(group: Container, depth: number): void {
    // Any setting of it has the whole scene sorted again.
    if (group.depth !== depth) group.depth = depth;
    this.lowest = Math.min(this.lowest, depth);
  }

  setTint(part: Image | PhaserDrawing, color: number): void {
    part.setTint(color);
  }

  setResolution(label: Text, resolution: number): void {
    if (label.style.resolution !== resolution) label.setResolution(resolution);
  }

  restack(part: Container, to: 'front' | 'back'): void {
    if (to === 'front') part.parentContainer?.bringToTop(part);
    else part.parentContainer?.sendToBack(part);
  }

  showGlyph(picture: Image, { name, x, y, width, height }: Glyph): void {
    const { texture } = this.#sourceOf(this.#glyphs);
    picture.setFrame(
      texture.has(name) ? texture.get(name) : texture.add(name, 0, x, y, width, height)!,
      true,
      false,
    );
  }

  showFrame(picture: Image, sheet: PhaserSheet, index: number, white: boolean): void {
    // The game may have destroyed a unit's objects.
    if (picture.scene) picture.setFrame(white ? sheet.silhouette(index) : sheet.frames[index], true, false);
  }

  async loadSheet(path: string, options: SpriteSheetOptions): Promise<PhaserSheet> {
    return new PhaserSheet(this.#game, await loadPages(path, options));
  }

  canShow(sheet: unknown): sheet is PhaserSheet {
    return sheet instanceof PhaserSheet;
  }

  readLens(lens: Lens): void {
    const { zoomX, worldView } = this.#camera;
    lens.scale = Math.abs(zoomX);
    // It is empty until the camera's first frame.
    lens.visible = worldView.isEmpty() ? undefined : worldView;
  }

  shake(x: number, y: number): void {
    this.#shake.x = Math.round(x);
    this.#shake.y = Math.round(y);
  }

  destroy(): void {
    this.#camera.off(PRE_RENDER, this.#displace).off(POST_RENDER, this.#putBack);
    this.ground.destroy();
    this.air.destroy();
    for (const atlas of this.#textures.keys()) this.#release(atlas);
  }

  readonly #sourceOf = (atlas: Atlas): Phaser.Textures.TextureSource => {
    if ('image' in atlas) return atlas.image as Phaser.Textures.TextureSource;
    let texture = this.#textures.get(atlas);
    if (!texture) this.#textures.set(atlas, (texture = uploadPixels(this.#game, atlas)));
    return texture.source[0];
  };

  #release(atlas: Atlas): void {
    const texture = this.#textures.get(atlas);
    if (texture) removeTexture(texture);
    this.#textures.delete(atlas);
  }

  // The camera is shaken only while it draws, so that aiming and following do not feel it.
  readonly #displace = (): void => this.#nudge(1);
  readonly #putBack = (): void => this.#nudge(-1);

  #nudge(way: number): void {
    for (const matrix of [this.#camera.getViewMatrix(true), this.#camera.matrixCombined]) {
      matrix.tx += way * this.#shake.x;
      matrix.ty += way * this.#shake.y;
    }
  }
}

function adopt<Child extends Phaser.GameObjects.GameObject>(
  parent: Container,
  child: Child,
  name: string,
): Child {
  parent.add(child);
  return child.setName(name);
}
