import type { Vector } from 'hitframe';
import { Camera, MapLayer, type UnitLook, ViewRenderer } from 'hitframe/pixi';
import type { ViewUnit } from 'hitframe/sync';
import { CanvasRenderer, Container, isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js';
import { download } from '../../shared/cover.js';
import { type Room, roomsOf, wayOn } from '../rules/dungeon.js';
import { KING } from '../rules/foes.js';
import { distance, nearest, plus } from '../rules/geometry.js';
import { type Assets, assetUrl } from './assets.js';
import { FloorMarks } from './floor-marks.js';
import type { Moment } from './moment.js';

/** World units that the shorter side of the window shows, give or take the rounding to whole pixels. */
const SIGHT = 380;
const CHEST = { x: 0, y: -16 };

/** The dungeon and all in it, under a camera. */
export class Scene {
  readonly camera: Camera;
  readonly renderer: ViewRenderer;
  readonly canvas: HTMLCanvasElement;
  readonly rooms: Room[];

  readonly #screen: Renderer<HTMLCanvasElement>;
  readonly #assets: Assets;
  readonly #map: MapLayer;
  readonly #stage = new Container();
  readonly #marks = new FloorMarks();
  #moment: Moment | undefined;
  #styledFor = '';

  private constructor(screen: Renderer<HTMLCanvasElement>, map: MapLayer, assets: Assets) {
    this.#screen = screen;
    this.#map = map;
    this.#assets = assets;
    this.canvas = screen.canvas;
    this.rooms = roomsOf(assets.level);
    this.camera = new Camera({ bounds: assets.level.bounds });
    this.renderer = new ViewRenderer({
      camera: this.camera,
      sound: assets.sound,
      look: (unit) => this.#lookOf(unit),
      showNumber: (event) => event.type === 'HEAL' || event.cause !== 'game',
    });
    this.renderer.ground.addChild(map.container, this.#marks.graphics);
    this.renderer.above.addChild(map.above);
    this.#stage.addChild(this.camera.world).addChild(this.renderer.container);
    addEventListener('resize', () => this.#fit());
    this.#fit();
  }

  static async create(assets: Assets): Promise<Scene> {
    const screen = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await screen.init({ background: 0x0d0e18, antialias: false, depth: false });
    // Pixi's shader tests every texture slot at every pixel, which is slow without a GPU.
    screen.limits.maxBatchableTextures = 4;
    // The page listens to the canvas itself.
    screen.events.setTargetElement(document.createElement('div'));
    const failures: Error[] = [];
    const map = new MapLayer(assets.level, {
      above: ['Above'],
      url: assetUrl,
      onError: (error) => failures.push(error),
    });
    await map.ready();
    if (failures.length > 0) await download(Promise.reject(failures[0]));
    return new Scene(screen, map, assets);
  }

  draw(moment: Moment, seconds: number, bowAim: Vector | undefined): void {
    const { view, hero, heroes, seats, foes } = (this.#moment = moment);
    const { room = 0, wave } = view.state;
    const watched = hero?.alive ? hero : (heroes.find(({ alive }) => alive) ?? hero);
    if (watched) {
      const focus = plus(watched.position, CHEST);
      if (view.jumped || distance(focus, this.camera.position) > SIGHT) this.camera.moveTo(focus);
      else this.camera.follow(focus, seconds);
    }
    const style = JSON.stringify([hero?.id, seats]);
    if (style !== this.#styledFor) this.renderer.restyle();
    this.#styledFor = style;

    this.rooms.forEach(({ door }, index) => {
      if (door) this.#map.layer(door.name).visible = index >= room;
    });
    const foe = hero && nearest(hero.position, foes);
    const farFoe = foe && distance(foe.position, hero.position) > SIGHT / 2 ? foe.position : undefined;
    this.#marks.draw(moment, bowAim, hero && wave === 0 ? wayOn(this.rooms, room, hero.position) : farFoe);
    this.renderer.draw(view);
    this.#celebrate(moment);
    this.#map.draw(this.camera.visible, view.time);
    this.#screen.render(this.#stage);
  }

  #celebrate({ view }: Moment): void {
    const { renderer } = this;
    for (const event of view.events) {
      if (event.type === 'OBSTACLE_REMOVED') renderer.playSound('barrow_door');
      else if (event.type === 'UNIT_SPAWNED')
        renderer.playEffect('smoke_puff', event.position, { scale: 0.6 });
      else if (event.type === 'UNIT_REVIVED') {
        renderer.playEffect('heal_glow', event.position);
        renderer.playSound('barrow_raise', event.position);
      }
    }
  }

  #lookOf({ id, type, definition }: ViewUnit): UnitLook {
    const { sheets } = this.#assets;
    const { seats, hero } = this.#moment!;
    const seat = seats.find(({ unitId }) => unitId === id);
    const sheet = sheets.get(seat?.colour ? `hero-${seat.colour + 1}.json` : definition.sprite!.sheet);
    if (!seat) return { sheet, barWidth: type === KING.id ? 0 : undefined };
    const labelStyle: UnitLook['labelStyle'] = {
      fontFamily: ['Jersey 10', 'sans-serif'],
      fontSize: 18.67,
      fontWeight: 'normal',
    };
    return id === hero?.id ? { sheet, color: 0x7be066 } : { sheet, label: seat.name, labelStyle };
  }

  #fit(): void {
    this.#screen.resize(innerWidth, innerHeight, devicePixelRatio);
    this.camera.zoom = Math.min(innerWidth, innerHeight) / SIGHT;
    this.camera.resize(innerWidth, innerHeight, devicePixelRatio);
  }
}
