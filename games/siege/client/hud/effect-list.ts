import type { ViewUnit } from 'hitframe/sync';
import { el, setText } from '../../../shared/dom.js';
import { formatCountdown, formatId } from '../format.js';

const HARMFUL: Partial<Record<string, string>> = {
  stun: 'Stunned',
  root: 'Rooted',
  silence: 'Silenced',
  disarm: 'Disarmed',
  taunt: 'Taunted',
  fear: 'Fleeing',
  slow: 'Slowed',
  knockback: 'Knocked back',
  damageOverTime: 'Hurting',
};
const HELPFUL: Partial<Record<string, string>> = {
  healOverTime: 'Healing',
  modifier: 'Empowered',
  block: 'Warded',
};

/** What is helping or harming the champion, and for how much longer. */
export class EffectList {
  readonly element = el('div', 'effects');

  update({ effects }: ViewUnit, time: number): void {
    const chips = this.element.children;
    while (chips.length > effects.length) chips[chips.length - 1].remove();
    while (chips.length < effects.length) this.element.append(el('span', 'chip'));

    for (const [index, { type, name, endsAt, stacks = 1 }] of effects.entries()) {
      const chip = chips[index] as HTMLElement;
      const title = (name === type ? (HARMFUL[type] ?? HELPFUL[type]) : undefined) ?? formatId(name);
      const label = stacks > 1 ? `${title} ×${stacks}` : title;
      const left = endsAt - time;
      setText(chip, left < 1000 ? `${label} ${formatCountdown(left)}` : label);
      chip.classList.toggle('harmful', type in HARMFUL);
    }
  }
}
