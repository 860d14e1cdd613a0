import type { Order, Vector } from 'hitframe';
import { SteerInput } from 'hitframe/client';
import type { Camera } from 'hitframe/pixi';
import type { ViewUnit } from 'hitframe/sync';
import { distance, nearest, plus, toward } from '../rules/geometry.js';
import { BOW_RANGE, fallenNear } from '../rules/hero.js';
import type { Buttons, Slot } from './buttons.js';
import type { Moment } from './moment.js';
import { whyIdle } from './words.js';

/** With no mouse or right stick, the sword finds a foe this near by itself. */
const SWORD_ASSIST = 110;
const REPEAT_SECONDS = 0.25;

/** Turns what the player does into the hero's orders. */
export class Controls {
  readonly steering: SteerInput;
  /** While the bow's button is down. */
  bowAim: Vector | undefined;

  readonly #buttons: Buttons;
  readonly #camera: Camera;
  readonly #say: (text: string) => void;
  #sinceSwing = 0;

  constructor(canvas: HTMLElement, buttons: Buttons, camera: Camera, say: (text: string) => void) {
    this.steering = new SteerInput({ touchArea: canvas });
    this.#buttons = buttons;
    this.#camera = camera;
    this.#say = say;
  }

  orders(moment: Moment, seconds: number): Order[] {
    const { hero, heroes, foes, view } = moment;
    const buttons = this.#buttons;
    const presses = buttons.takePresses();
    const steer = this.steering.read();
    const isWalking = steer.direction.x !== 0 || steer.direction.y !== 0;
    if (!hero?.alive) {
      if ((presses.length > 0 || isWalking) && !view.state.result) this.#say(whyIdle(moment));
      this.bowAim = undefined;
      return hero ? [steer] : [];
    }

    const aimOf = (slot: Slot): Vector =>
      steer.aim ??
      this.#aim(hero, foes, slot === 'bow' ? BOW_RANGE : SWORD_ASSIST) ??
      (isWalking ? steer.direction : hero.facing);
    // Far off, so that it is the same way from wherever the server has the hero.
    const far = (slot: Slot): Vector => plus(hero.position, toward({ x: 0, y: 0 }, aimOf(slot), 2000));

    this.#sinceSwing += seconds;
    const isFree = !hero.action || hero.action.slot === 'sword';
    if (presses.length === 0 && buttons.isDown('sword') && isFree && this.#sinceSwing > REPEAT_SECONDS)
      presses.push('sword');
    const isDrawing = this.bowAim !== undefined || presses.includes('bow');
    this.bowAim = isDrawing ? toward({ x: 0, y: 0 }, aimOf('bow')) : undefined;

    const orders: Order[] = [{ ...steer, aim: this.bowAim ?? steer.aim }];
    for (const slot of presses) {
      if (slot === 'sword') this.#sinceSwing = 0;
      if (slot === 'sword' || slot === 'bow') orders.push({ type: 'cast', slot, position: far(slot) });
      else if (slot === 'dodge' || fallenNear(hero.position, heroes)) orders.push({ type: 'cast', slot });
      else
        this.#say(
          heroes.every(({ alive }) => alive)
            ? 'Nobody has fallen'
            : 'Stand in the green ring to raise a friend',
        );
    }
    if (isDrawing && !buttons.isDown('bow')) {
      orders.push({ type: 'release', slot: 'bow', position: far('bow') });
      this.bowAim = undefined;
    }
    return orders;
  }

  #aim({ position }: ViewUnit, foes: ViewUnit[], reach: number): Vector | undefined {
    const { device, pointer } = this.#buttons;
    // An arrow flies a little above the feet.
    const target =
      device === 'mouse'
        ? plus(this.#camera.screenToWorld(pointer), { x: 0, y: 10 })
        : nearest(
            position,
            foes.filter((foe) => distance(position, foe.position) <= reach),
          )?.position;
    return target && distance(position, target) > 0 ? toward(position, target) : undefined;
  }
}
