import { Container, Graphics } from 'pixi.js';
import { checkedFinite, refuse, show, unknownName } from '../../base/index.js';
import type { Bounds } from '../../collision/index.js';
import type { Level, LevelLayer, Marker } from '../../maps/index.js';
import { Atlas } from './art/atlas.js';
import { loadImages } from './art/images.js';
import { LayerView } from './layer-view.js';
import { PageTextures } from './page-textures.js';

export interface MapLayerOptions {
  /** The layers that go in `above`: the names of layers or groups, or a test. Default: none. */
  above?: readonly string[] | ((layer: LevelLayer) => boolean);
  /** Whether the tile object of a marker is drawn. Say no to those that your game spawns. Default: all are. */
  showMarker?: (marker: Marker) => boolean;
  /** Gives the URL for the path of an image. Default: the path is the URL. */
  url?: (path: string) => string | undefined;
  /** Blends pixels when the art is scaled. Default false, for pixel art. */
  smooth?: boolean;
  /** Told of each image that fails to load. Default: `console.error`. */
  onError?: (error: Error) => void;
}

/** Draws a level. It has no loop and no clock, and a frame costs what is on screen, whatever the level's size. */
export class MapLayer {
  /** Add this under your units. Everything in it is in world units. */
  readonly container = new Container({ label: 'map' });
  /** Add this over your units. It holds the layers that `options.above` picks. */
  readonly above = new Container({ label: 'map above' });

  readonly #views: LayerView[];
  readonly #background = new Graphics({ label: 'background' });
  readonly #textures: PageTextures;
  readonly #loaded: Promise<void>;
  #last: { visible: Bounds; time: number } | undefined;
  #destroyed = false;

  constructor(level: Level, options: MapLayerOptions = {}) {
    if (!Array.isArray(level?.layers) || !Array.isArray(level.images)) {
      throw new TypeError(
        `new MapLayer takes the level that \`await readMap()\` gives, but got ${show(level)}`,
      );
    }
    const { above = [], showMarker, smooth = false } = options;
    const isAbove = typeof above === 'function' ? above : testFor(above, level.layers);
    this.#textures = new PageTextures(smooth);
    if (level.background !== undefined) {
      const { x, y, width, height } = level.bounds;
      this.container.addChild(this.#background.rect(x, y, width, height).fill(level.background));
    }
    this.#views = level.layers.map((layer: LevelLayer) => {
      const stamps = layer.stamps.filter(({ marker }) => !marker || showMarker?.(marker) !== false);
      const view = new LayerView({ ...layer, stamps });
      (isAbove(layer) ? this.above : this.container).addChild(view.container);
      return view;
    });
    this.#loaded = this.#load(level, options);
  }

  /** Resolves when each image has loaded or failed. No layer shows until then. */
  ready(): Promise<void> {
    return this.#loaded;
  }

  /** Call it before each frame is rendered, with the part of the world on screen, and the time in seconds. */
  draw(visible: Readonly<Bounds>, time = 0): void {
    if (this.#destroyed) throw new Error('MapLayer: draw was called after destroy');
    const { x, y, width, height } = visible ?? {};
    if (![x, y, width, height].every(Number.isFinite) || width < 0 || height < 0) {
      refuse('visible', 'a finite { x, y, width, height }, such as camera.visible', { x, y, width, height });
    }
    this.#last = { visible: { x, y, width, height }, time: checkedFinite(time, 'time') };
    for (const view of this.#views) view.draw(visible, time);
  }

  /** The container of the first layer of this name, to hide, fade or tint. */
  layer(name: string): Container {
    const view = this.#views.find(({ layer }) => layer.name === name);
    if (view) return view.container;
    throw unknownName(
      name,
      'layer',
      this.#views.map(({ layer }) => layer.name),
    );
  }

  /** Frees all that it made or loaded. What you added to its containers is taken out, and stays yours. */
  destroy(): void {
    if (this.#destroyed) return;
    this.#destroyed = true;
    for (const view of this.#views) view.destroy();
    for (const own of [this.#background, this.container, this.above]) if (!own.destroyed) own.destroy();
    this.#textures.destroy();
  }

  async #load(
    level: Level,
    { url = (path) => path, onError = console.error }: MapLayerOptions,
  ): Promise<void> {
    const report = (error: Error): void => {
      if (!this.#destroyed) onError(error);
    };
    const bitmaps = await loadImages(level.images, url, report);
    if (!this.#destroyed) {
      const atlas = new Atlas(
        this.#views.map(({ layer }) => layer),
        bitmaps,
        report,
      );
      for (const view of this.#views) view.dress(atlas, this.#textures);
    }
    for (const bitmap of bitmaps.values()) bitmap.close();
    if (this.#last && !this.#destroyed) this.draw(this.#last.visible, this.#last.time);
  }
}

function testFor(names: readonly string[], layers: readonly LevelLayer[]): (layer: LevelLayer) => boolean {
  if (!Array.isArray(names))
    throw new TypeError(`above must be a list of names or a function, but is ${show(names)}`);
  const namesOf = ({ name, groups }: LevelLayer): string[] => [name, ...groups];
  const known = new Set(layers.flatMap(namesOf));
  for (const name of names) if (!known.has(name)) throw unknownName(name, 'layer', known);
  return (layer) => namesOf(layer).some((name) => names.includes(name));
}
