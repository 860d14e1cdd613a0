import type { EventOf, Vector } from 'hitframe';
import { Camera, type SoundBoard, ViewRenderer } from 'hitframe/pixi';
import type { SampledView, ViewUnit } from 'hitframe/sync';
import type { Application } from 'pixi.js';
import type { Art } from './art.js';
import type { Entry } from './contents.js';
import { FIELD, Field } from './field.js';

const LABEL = { fontFamily: 'Jersey 10', fontSize: 19, fill: 0xf2c85b };
const CLOSE_UP = { zoom: 2, centre: { x: 0, y: -58 } };
const CALLOUT_COLORS = { DAMAGE: 0xfff3a0, HEAL: 0x7df08a };
/** Over the head, in CSS pixels: clear of the number of the hit that it answers. */
const CALLOUT_HEIGHT = 40;

/** The effects that a recipe has named. The renderer has signs for the others. */
const labelOf = ({ effects }: ViewUnit): string =>
  effects.flatMap(({ name, type }) => (name === type ? [] : name)).join(', ');

const isByRule = (event: EventOf<'DAMAGE' | 'HEAL'>): boolean =>
  event.type === 'DAMAGE' ? event.cause === 'game' : event.abilityId === '';

/** Draws the views of any scene, on one field. */
export class Theatre {
  readonly #app: Application;
  readonly #camera = new Camera();
  readonly #renderer: ViewRenderer;
  readonly #field: Field;
  #looks = '';

  constructor(app: Application, art: Art, sound: SoundBoard) {
    this.#app = app;
    this.#renderer = new ViewRenderer({
      camera: this.#camera,
      sound,
      showNumber: (event) => !isByRule(event),
      look: (unit) => ({
        sheet: art.sheetOf(unit.definition, unit.team),
        barWidth: unit.definition.size === 'small' ? 36 : 60,
        label: labelOf(unit),
        labelStyle: LABEL,
      }),
    });
    this.#field = new Field(art.terrain, this.#renderer);
    app.stage.addChild(this.#camera.world).addChild(this.#renderer.container);
  }

  draw(view: SampledView, entry: Entry): void {
    this.#frame(entry);
    const looks = [entry.name, ...view.units.map(labelOf)].join();
    if (looks !== this.#looks) this.#renderer.restyle();
    this.#looks = looks;
    this.#renderer.draw(view);
    this.#field.draw(view);
    this.#showRules(view, entry);
    this.#app.render();
  }

  /** Draws at a whole number of pixels for each of the art's, and lets the browser shrink that to fit. */
  #frame({ closeUp }: Entry): void {
    const { renderer, canvas } = this.#app;
    const resolution = Math.max(1, Math.ceil((canvas.clientWidth * devicePixelRatio) / FIELD.width));
    if (renderer.resolution !== resolution) renderer.resize(FIELD.width, FIELD.height, resolution);
    this.#camera.zoom = closeUp ? CLOSE_UP.zoom : 1;
    this.#camera.resize(FIELD.width, FIELD.height, resolution);
    this.#camera.moveTo(closeUp ? CLOSE_UP.centre : FIELD.centre);
  }

  /** Names what a rule deals or heals, and plays what it emits. */
  #showRules(view: SampledView, { callout = '' }: Entry): void {
    for (const event of view.events) {
      if ((event.type !== 'DAMAGE' && event.type !== 'HEAL') || !isByRule(event)) continue;
      const drawn = this.#renderer.drawn(event.targetId);
      if (!drawn) continue;
      const over = { x: drawn.position.x, y: drawn.top - CALLOUT_HEIGHT / this.#camera.scale };
      const text = `${callout} ${event.type === 'HEAL' ? '+' : ''}${event.amount}`;
      this.#renderer.showText(over, text, CALLOUT_COLORS[event.type]);
    }
    for (const { vfx, at } of view.gameEvents as { vfx: string; at: Vector }[])
      this.#renderer.playEffect(vfx, at);
  }
}
