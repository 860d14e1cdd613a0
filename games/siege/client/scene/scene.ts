import type { EventOf, Vector } from 'hitframe';
import { Camera, FogLayer, SoundBoard, ViewRenderer, type UnitLook } from 'hitframe/pixi';
import type { ViewUnit } from 'hitframe/sync';
import { CanvasRenderer, Container, isWebGLSupported, type Renderer, WebGLRenderer } from 'pixi.js';
import type { Chart } from '../../rules/chart.js';
import { assetUrl, type Art } from '../art.js';
import { kindOf, OWN_COLOR, TEAM_COLORS } from '../cast.js';
import type { Moment } from '../moment.js';
import { Guides, type Aim } from './guides.js';
import { Ruins } from './ruins.js';
import { Terrain } from './terrain.js';
import { sceneBounds } from './terrain-plan.js';

const BAR_WIDTHS = { champion: 56, minion: 24, creature: 40, tower: 72, nexus: 110, ward: 20 };
/** The camera looks at a champion's chest, not at their feet. */
const CHEST_HEIGHT = 20;

/** Device pixels to an art pixel. A whole number keeps the art even, and a half is next best. */
function evenScale(wanted: number): number {
  const near = [Math.round(wanted), Math.round(2 * wanted) / 2];
  return near.find((scale) => Math.abs(scale / wanted - 1) <= 0.2) ?? wanted;
}

/** The battlefield: terrain, units and their effects, under a camera, with sound. */
export class Scene {
  readonly camera = new Camera({ crisp: false });
  readonly sound = new SoundBoard({ volume: 0.6 });
  readonly renderer: ViewRenderer;
  readonly canvas: HTMLCanvasElement;

  readonly #screen: Renderer<HTMLCanvasElement>;
  readonly #stage = new Container();
  readonly #art: Art;
  readonly #guides = new Guides();
  readonly #fog = new FogLayer();
  #land: { map: Chart; terrain: Terrain; ruins: Ruins } | undefined;
  #moment: Moment | undefined;
  #styledFor = '';
  #magnification = 1;
  #hasWatched = false;

  private constructor(screen: Renderer<HTMLCanvasElement>, art: Art) {
    this.#screen = screen;
    this.#art = art;
    this.canvas = screen.canvas;
    this.canvas.className = 'battlefield';
    this.renderer = new ViewRenderer({
      url: assetUrl,
      camera: this.camera,
      sound: this.sound,
      look: (unit) => this.#lookOf(unit),
      showNumber: (event) => this.#matters(event),
    });
    this.renderer.ground.addChild(this.#guides.graphics);
    this.renderer.above.addChild(this.#fog.container);
    this.camera.world.addChild(this.renderer.container);
    this.#stage.addChild(this.camera.world);
    this.#stage.eventMode = 'none';

    addEventListener('resize', () => this.#fit());
    this.#fit();
  }

  static async create(art: Art): Promise<Scene> {
    const screen = isWebGLSupported() ? new WebGLRenderer() : new CanvasRenderer();
    await screen.init({ background: 0x14231b, antialias: false, depth: false });
    // Pixi's shader tests every texture slot at every pixel. With fewer, it ran four times faster without a GPU.
    screen.limits.maxBatchableTextures = 4;
    // The page listens to the canvas itself and sets its cursor.
    screen.events.setTargetElement(document.createElement('div'));
    return new Scene(screen, art);
  }

  /** Zooms in, or out for a factor under 1, within limits. */
  magnify(factor: number): void {
    this.#magnification = Math.min(3, Math.max(0.6, this.#magnification * factor));
    this.#fit();
  }

  /** Eases the camera toward a unit, or cuts to it when it is off screen. */
  watch({ position }: ViewUnit, deltaSeconds: number): void {
    this.#hasWatched = true;
    const point = { x: position.x, y: position.y - CHEST_HEIGHT };
    const away = Math.hypot(point.x - this.camera.position.x, point.y - this.camera.position.y);
    if (away > this.camera.visible.width / 2) this.camera.moveTo(point);
    else this.camera.follow(point, deltaSeconds);
  }

  worldPointOf({ clientX, clientY }: { clientX: number; clientY: number }): Vector {
    const { x, y } = this.camera.screenToWorld({ x: clientX, y: clientY });
    return { x, y };
  }

  draw(moment: Moment, aim?: Aim): void {
    this.#moment = moment;
    if (moment.map) this.#layOut(moment.map);
    this.#restyleIfSeatsChanged(moment);
    this.renderer.draw(moment.view);
    this.#celebrate(moment);
    this.#land?.ruins.update(moment.view);
    this.#guides.draw(moment, aim);
    this.#land?.terrain.update(this.camera.visible, moment.hero?.position);
    this.#fog.draw(moment.view, this.camera.visible);
    this.#screen.render(this.#stage);
  }

  /** The map comes with each match, so a rematch or a reconnection may bring another. */
  #layOut(map: Chart): void {
    const old = this.#land;
    if (map === old?.map) return;
    old?.terrain.destroy();
    old?.ruins.container.destroy({ children: true });
    const ruins = new Ruins(this.#art, map);
    this.renderer.ground.addChildAt(ruins.container, 0);
    this.#land = { map, ruins, terrain: new Terrain(map, this.#art.sheet('terrain'), this.renderer) };
    this.camera.bounds = sceneBounds(map);
    if (!old && !this.#hasWatched) this.camera.moveTo(map.bases[0].gate);
  }

  #fit(): void {
    const { innerWidth: width, innerHeight: height, devicePixelRatio: density } = window;
    this.#screen.resize(width, height, density);
    this.camera.resize(width, height, density);
    // A champion stands about a tenth of the screen high, and a little more on a small one.
    const zoom = Math.min(height / (height < 500 ? 590 : 700), width / 600) * this.#magnification;
    this.camera.zoom = evenScale(zoom * density) / density;
    this.renderer.hudScale = this.camera.zoom / this.#magnification;
  }

  #lookOf(unit: ViewUnit): UnitLook {
    const kind = kindOf(unit) ?? 'creature';
    const seat = this.#moment?.seats.find(({ unitId }) => unitId === unit.id);
    return {
      sheet: this.#art.unitSheet(unit.definition, unit.team),
      color: unit.id === this.#moment?.hero?.id ? OWN_COLOR : TEAM_COLORS[unit.team],
      barWidth: BAR_WIDTHS[kind],
      label: seat?.driver === 'bot' ? undefined : seat?.name,
      labelStyle: { fontFamily: ['Jersey 10', 'sans-serif'], fontSize: 18.67, fontWeight: 'normal' },
      showLevel: kind === 'champion',
    };
  }

  /** Numbers for every blow in a battle would bury the ones that a player needs. */
  #matters(event: EventOf<'DAMAGE' | 'HEAL'>): boolean {
    const { sourceId, targetId } = event;
    const { view, hero } = this.#moment!;
    const isChampion = (id: number): boolean => this.#moment!.seats.some(({ unitId }) => unitId === id);
    if (!view.state.seats || sourceId === hero?.id || targetId === hero?.id) return true;
    const isBlow = event.type === 'DAMAGE' && event.cause !== 'effect';
    return isBlow && isChampion(sourceId) && (!hero || isChampion(targetId));
  }

  #restyleIfSeatsChanged({ view, hero }: Moment): void {
    const key = JSON.stringify([hero?.id, view.state.seats]);
    if (key !== this.#styledFor) this.renderer.restyle();
    this.#styledFor = key;
  }

  /** Shows the game's own events where they happen. */
  #celebrate({ view, seats, seat }: Moment): void {
    for (const event of view.gameEvents) {
      if (event.type === 'levelUp') {
        const champion = view.unit(seats[event.seat]?.unitId);
        if (champion?.alive) this.renderer.playEffect('level_up', champion.position);
        if (seats[event.seat] === seat) this.sound.play('level_up');
      } else if (event.type === 'lastHit' && seats[event.seat] === seat) {
        const { x, y } = event.position;
        this.renderer.showText({ x, y: y - 8 }, `+${Math.round(event.experience)} XP`, 0xffd75e);
        this.sound.play('gold', { volume: 0.6 });
      }
    }
  }
}
