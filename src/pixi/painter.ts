import {
  Container,
  Graphics,
  Matrix,
  Rectangle,
  Sprite,
  Text,
  type TextStyleOptions,
  Texture,
} from 'pixi.js';
import {
  type AddLayer,
  type Glyph,
  glyphAtlas,
  INK,
  type Lens,
  loadPages,
  type Painter,
  type SpriteSheetOptions,
} from '../stage/index.js';
import type { Camera } from './camera.js';
import { layersIn } from './effects/effect-layer.js';
import { closeAtlas, openAtlas } from './effects/sources.js';
import { PixiSheet } from './sprite-sheet.js';

const transform = new Matrix();

/** Shows the stage's parts as Pixi's display objects. */
export class PixiPainter implements Painter {
  readonly container = new Container({ label: 'view' });
  readonly ground = new Container({ label: 'ground', isRenderGroup: true });
  readonly scenery = new Container({ label: 'scenery', sortableChildren: true, isRenderGroup: true });
  readonly above = new Container({ label: 'above' });
  readonly groups = {
    marks: new Container({ label: 'marks' }),
    debug: new Container({ label: 'debug' }),
    bars: new Container({ label: 'bars', isRenderGroup: true }),
    numbers: new Container({ label: 'numbers' }),
  };
  readonly addLayer: AddLayer;

  readonly #camera: Camera | undefined;
  readonly #glyphAtlas = glyphAtlas();
  readonly #glyphSource = openAtlas(this.#glyphAtlas);
  readonly #glyphs = new Map<Glyph, Texture>();

  constructor(camera: Camera | undefined) {
    this.#camera = camera;
    const ground = new Container({ label: 'ground effects' });
    const air = new Container({ label: 'air effects' });
    const { marks, debug, bars, numbers } = this.groups;
    this.container.addChild(this.ground, ground, marks, this.scenery, air, debug, bars, numbers, this.above);
    this.addLayer = layersIn({ container: air, ground });
  }

  addGroup(label: string, parent = this.scenery): Container {
    return parent.addChild(new Container({ label }));
  }

  addPicture(label: string, parent: Container): Sprite {
    return parent.addChild(new Sprite({ label }));
  }

  addDrawing(label: string, parent: Container): Graphics {
    return parent.addChild(new Graphics({ label }));
  }

  addLabel(text: string, own: TextStyleOptions | undefined, parent: Container): Text {
    const style: TextStyleOptions = {
      fontFamily: ['system-ui', 'sans-serif'],
      fontSize: 12,
      fontWeight: '600',
      fill: 0xffffff,
      stroke: { color: INK, width: 3, join: 'round' },
      ...own,
    };
    return parent.addChild(new Text({ label: 'label', text, style }));
  }

  remove(part: Container): void {
    part.destroy({ children: true, context: true, style: true });
  }

  setName(part: Container, name: string): void {
    part.label = name;
  }

  setScale(part: Container, x: number, y: number): void {
    part.scale.set(x, y);
  }

  setDepth(group: Container, depth: number): void {
    group.zIndex = depth;
  }

  setTint(part: Container, color: number): void {
    if (part.tint !== color) part.tint = color;
  }

  setResolution(label: Text, resolution: number): void {
    if (label.resolution !== resolution) label.resolution = resolution;
  }

  restack(part: Container, to: 'front' | 'back'): void {
    if (to === 'front') part.parent?.addChild(part);
    else part.parent?.addChildAt(part, 0);
  }

  showGlyph(picture: Sprite, glyph: Glyph): void {
    const { name, x, y, width, height } = glyph;
    picture.texture =
      this.#glyphs.get(glyph) ??
      new Texture({ source: this.#glyphSource, frame: new Rectangle(x, y, width, height), label: name });
    this.#glyphs.set(glyph, picture.texture);
  }

  showFrame(picture: Sprite, sheet: PixiSheet, index: number, white: boolean): void {
    picture.texture = white ? sheet.silhouette(index) : sheet.frames[index];
  }

  async loadSheet(path: string, options: SpriteSheetOptions): Promise<PixiSheet> {
    return new PixiSheet(await loadPages(path, options));
  }

  canShow(sheet: unknown): sheet is PixiSheet {
    return sheet instanceof PixiSheet;
  }

  readLens(lens: Lens): void {
    const { a, b } = this.container.getGlobalTransform(transform, false);
    lens.scale = Math.hypot(a, b) || 1;
    lens.resolution = this.#camera?.resolution ?? 1;
    lens.visible = this.#camera?.visible;
  }

  shake(x: number, y: number): void {
    this.#camera?.setShake(x, y);
  }

  destroy(): void {
    for (const texture of this.#glyphs.values()) texture.destroy();
    closeAtlas(this.#glyphAtlas);
  }
}
