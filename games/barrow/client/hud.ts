import type { EventOf } from 'hitframe';
import type { SteerInput } from 'hitframe/client';
import type { SpriteSheet } from 'hitframe/pixi';
import { el, setFill, setText } from '../../shared/dom.js';
import type { Room } from '../rules/dungeon.js';
import { KING } from '../rules/foes.js';
import { distance } from '../rules/geometry.js';
import { fallenNear } from '../rules/hero.js';
import { type Buttons, type Slot, SLOTS } from './buttons.js';
import { BINDINGS, SLOT_NAMES } from './help.js';
import type { Moment } from './moment.js';
import { whyIdle } from './words.js';

const NOTICE_MS = 1800;
const REFUSALS: Partial<Record<EventOf<'ORDER_REFUSED'>['reason'], string>> = {
  cooldown: 'Not ready yet',
  disabled: 'You are reeling',
  connection: 'The connection dropped that',
};

function icon(sheet: SpriteSheet, tag: string): HTMLCanvasElement {
  const frame = sheet.data.clips.get(tag)!.frames[0];
  const { x, y, width, height } = sheet.data.frames[frame].rect;
  const canvas = Object.assign(el('canvas'), { width, height });
  canvas.getContext('2d')!.drawImage(sheet.frames[frame].source.resource as CanvasImageSource, -x, -y);
  return canvas;
}

/** What lies over the dungeon: health, the task at hand, the four buttons, the touch stick and notices. */
export class Hud {
  readonly element: HTMLElement;

  readonly #rooms: readonly Room[];
  readonly #buttons: Buttons;
  readonly #party = el('div', 'party');
  readonly #place = el('h2');
  readonly #task = el('p');
  readonly #boss = el('div', 'bar boss');
  readonly #notice = el('p', 'notice');
  readonly #stick = el('div', 'stick', el('div'));
  readonly #slots = new Map<Slot, { face: HTMLElement; binding: HTMLElement }>();
  #noticeEnds = 0;

  constructor(rooms: readonly Room[], icons: SpriteSheet, buttons: Buttons) {
    this.#rooms = rooms;
    this.#buttons = buttons;
    this.#notice.role = 'status';
    for (const slot of SLOTS) {
      const binding = el('span');
      const face = el('div', `slot ${slot}`, icon(icons, slot), binding);
      Object.assign(face, { role: 'button', ariaLabel: SLOT_NAMES[slot] });
      buttons.attach(face, slot);
      this.#slots.set(slot, { face, binding });
    }
    const slots = el('div', 'slots', ...Array.from(this.#slots.values(), ({ face }) => face));
    const task = el('div', 'task', this.#place, this.#task, this.#boss);
    this.element = el('div', 'hud', this.#party, task, this.#notice, this.#stick, slots);
  }

  say(text: string): void {
    setText(this.#notice, text);
    this.#noticeEnds = performance.now() + NOTICE_MS;
  }

  draw(moment: Moment, stick: SteerInput['touchStick']): void {
    this.element.dataset.device = this.#buttons.device;
    for (const event of moment.view.events) {
      const refusal =
        event.type === 'ORDER_REFUSED' && event.entityId === moment.hero?.id && REFUSALS[event.reason];
      if (refusal) this.say(refusal);
    }
    const { door } = this.#rooms[moment.view.state.room ?? 0];
    if (door && moment.hero && distance(moment.hero.position, door.position) < 46)
      this.say('This door opens when the room is clear');
    if (performance.now() > this.#noticeEnds) setText(this.#notice, '');
    this.#drawParty(moment);
    this.#drawTask(moment);
    this.#drawSlots(moment);
    this.#stick.classList.toggle('held', stick !== undefined);
    this.#stick.style.cssText = stick
      ? `left: ${stick.origin.x}px; top: ${stick.origin.y}px; --knob: ${stick.offset.x}px ${stick.offset.y}px`
      : '';
  }

  #drawParty({ seats, view, hero }: Moment): void {
    if (this.#party.children.length !== seats.length)
      this.#party.replaceChildren(...seats.map(() => el('div', 'bar')));
    seats.forEach(({ unitId, name, away }, nth) => {
      const bar = this.#party.children[nth] as HTMLElement;
      const unit = view.unit(unitId);
      if (!unit) return;
      bar.classList.toggle('own', unit === hero);
      setFill(bar, unit.health / unit.stats.health);
      const health = unit.alive ? Math.ceil(unit.health) : 'fallen';
      setText(bar, `${unit === hero ? 'You' : name}: ${away ? 'away' : health}`);
    });
  }

  #drawTask(moment: Moment): void {
    const { view, foes, hero, heroes } = moment;
    const { room = 0, wave = 0, result } = view.state;
    const { name, waves } = this.#rooms[room];
    const king = foes.find(({ type }) => type === KING.id);
    setText(this.#place, `${room + 1}/${this.#rooms.length} ${name}`);
    let task = `Wave ${wave} of ${waves.length}`;
    if (king) task = KING.name!;
    if (wave === 0)
      task = room === 0 ? 'Follow the arrow. Keep out of the red' : 'The door is open. Follow the arrow';
    if (heroes.some(({ alive }) => !alive)) task = 'A friend has fallen: raise them';
    if (!hero?.alive) task = whyIdle(moment);
    setText(this.#task, result ? '' : task);
    this.#boss.hidden = !king;
    if (king) setFill(this.#boss, king.health / king.stats.health);
  }

  #drawSlots({ view, hero, heroes }: Moment): void {
    for (const [slot, { face, binding }] of this.#slots) {
      const wait = hero ? hero.abilities[slot].readyAt - view.time : 0;
      const isUsable = hero?.alive && (slot !== 'raise' || fallenNear(hero.position, heroes));
      setText(binding, BINDINGS[this.#buttons.device][slot]);
      setFill(
        face,
        isUsable ? Math.max(0, wait) / Number(hero.definition.abilities![slot].cooldown ?? 1) : 1,
      );
      face.classList.toggle('down', this.#buttons.isDown(slot));
    }
  }
}
