import type { Bounds, UnitDefinition } from 'hitframe';
import { Camera, ViewRenderer, type SoundPlayer, type SpriteSheet } from 'hitframe/pixi';
import { Container, Graphics } from 'pixi.js';
import { union } from '../model/art.js';
import { Bout, type BoutSetup } from './bout.js';

/** Room for bars and numbers above the heads, in CSS pixels. */
const HEADROOM = 38;

/** One bout, drawn in a strip of the duel's canvas. */
export class Lane {
  readonly container = new Container();
  readonly bout: Bout;
  private readonly camera = new Camera({ crisp: false });
  private readonly renderer: ViewRenderer;
  private readonly window = new Graphics();
  private readonly content: Bounds;

  /** `sheets` are by unit type. */
  constructor(
    setup: BoutSetup,
    body: Bounds,
    sheets: ReadonlyMap<string, SpriteSheet | undefined>,
    sound: SoundPlayer | false,
  ) {
    const { camera } = this;
    // The page has loaded each sheet or failed to, so the renderer must not go looking for one.
    const drawable = (unit: UnitDefinition): UnitDefinition =>
      sheets.get(unit.id) ? unit : { ...unit, sprite: undefined };
    const bout = (this.bout = new Bout({
      ...setup,
      unit: drawable(setup.unit),
      summons: setup.summons.map(drawable),
    }));
    this.content = union([body, { ...body, x: setup.dummyAt.x - body.height / 2, width: body.height }])!;
    this.renderer = new ViewRenderer({
      camera,
      sound,
      look: ({ id, type }) => (id === bout.dummyId ? undefined : { sheet: sheets.get(type), barWidth: 0 }),
      showNumber: ({ type, targetId }) => type === 'DAMAGE' || targetId === bout.unitId,
      // The Check panel already lists unknown sounds and looks.
      onError: () => {},
    });
    const floor = body.y + body.height * 0.75;
    this.renderer.ground.addChild(new Graphics().rect(-1e4, floor, 2e4, 1e4).fill(0x34313f));
    camera.world.addChild(this.renderer.container);
    this.container.addChild(camera.world, this.window);
    this.container.mask = this.window;
  }

  place(y: number, width: number, height: number, resolution: number): void {
    const { camera, content } = this;
    const most =
      Math.min((width - 32) / content.width, (height - HEADROOM - 6) / content.height) * resolution;
    this.container.y = y;
    this.window.clear().rect(0, 0, width, height).fill();
    camera.resize(width, height, resolution);
    camera.zoom = Math.max(0.01, most >= 1 ? Math.floor(most) : most) / resolution;
    camera.moveTo({
      x: content.x + content.width / 2,
      y: content.y + content.height / 2 - HEADROOM / 2 / camera.zoom,
    });
  }

  advance(seconds: number, roundTrip: number, debug: boolean): void {
    this.bout.roundTrip = roundTrip;
    this.renderer.debug = debug;
    this.renderer.draw(this.bout.advance(seconds));
  }

  destroy(): void {
    for (const floor of this.renderer.ground.removeChildren()) floor.destroy();
    this.renderer.destroy();
    this.container.destroy({ children: true, context: true });
  }
}
