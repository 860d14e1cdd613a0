import type { UnitDefinition, Vector } from 'hitframe';
import { Camera, ViewRenderer, type SoundPlayer, type SpriteSheet } from 'hitframe/pixi';
import { Container, Graphics } from 'pixi.js';
import { Bout, type BoutSetup } from './bout.js';
import { paintDummy } from './dummy.js';
import { CAPTION, extentOf, type Extent } from './framing.js';
import type { Outline } from './setup.js';

/** One bout, drawn in a strip of the duel's canvas. */
export class Lane {
  readonly container = new Container();
  readonly bout: Bout;
  readonly extent: Extent;
  private readonly camera = new Camera({ crisp: false });
  private readonly renderer: ViewRenderer;
  private readonly window = new Graphics();
  private readonly numbers: Container;

  /** `sheets` are by unit type. */
  constructor(
    setup: BoutSetup,
    outline: Outline,
    sheets: ReadonlyMap<string, SpriteSheet | undefined>,
    sound: SoundPlayer | false,
  ) {
    const { camera } = this;
    const { body } = outline;
    // The page has loaded each sheet or failed to, so the renderer must not go looking for one.
    const drawable = (unit: UnitDefinition): UnitDefinition =>
      sheets.get(unit.id) ? unit : { ...unit, sprite: undefined };
    const bout = (this.bout = new Bout({
      ...setup,
      unit: drawable(setup.unit),
      dummy: { ...setup.dummy, sprite: paintDummy(body) },
      summons: setup.summons.map(drawable),
    }));
    this.extent = extentOf(setup, outline);
    this.renderer = new ViewRenderer({
      camera,
      sound,
      look: ({ type }) => ({ sheet: sheets.get(type), barWidth: 0 }),
      showNumber: ({ type, targetId }) => type === 'DAMAGE' || targetId === bout.unitId,
      // The Check panel already lists unknown sounds and looks.
      onError: () => {},
    });
    this.numbers = this.renderer.container.getChildByLabel('numbers')!;
    const floor = body.y + body.height * 0.75;
    this.renderer.ground.addChild(new Graphics().rect(-1e4, floor, 2e4, 1e4).fill(0x34313f));
    camera.world.addChild(this.renderer.container);
    this.container.addChild(camera.world, this.window);
    this.container.mask = this.window;
  }

  place(
    y: number,
    { width, height, resolution }: { width: number; height: number; resolution: number },
    { zoom, centre }: { zoom: number; centre: Vector },
  ): void {
    const { camera } = this;
    this.container.y = y;
    this.window.clear().rect(0, 0, width, height).fill();
    camera.resize(width, height, resolution);
    camera.zoom = zoom;
    camera.moveTo(centre);
  }

  advance(seconds: number, debug: boolean): void {
    this.renderer.debug = debug;
    this.renderer.draw(this.bout.advance(seconds));
    // Quick hits push the older numbers up without end. Those leave whole, where the lane's edge would cut them.
    const top = this.camera.visible.y + CAPTION / this.camera.scale;
    for (const number of this.numbers.children)
      number.renderable = number.y + number.getLocalBounds().y * number.scale.y >= top;
  }

  destroy(): void {
    for (const floor of this.renderer.ground.removeChildren()) floor.destroy();
    this.renderer.destroy();
    this.container.destroy({ children: true, context: true });
  }
}
