import type { ViewUnit } from 'hitframe/sync';
import { el, setFill, setShown, setText } from '../../../shared/dom.js';
import { experienceToLevelUp, MAX_LEVEL } from '../../rules/levels.js';
import { CAST_SLOTS, type SeatState, type CastSlot } from '../../rules/protocol.js';
import type { ChampionDefinition } from '../../units/index.js';
import type { Art } from '../art.js';
import { onDrag, type Drag } from '../controls/drag.js';
import { formatId, formatNumber } from '../format.js';
import type { Moment } from '../moment.js';
import { AbilityButton } from './ability-button.js';
import { STAT_NAMES } from './ability-facts.js';
import { abilityCard, card, nextRankNote, passiveCard } from './cards.js';
import { EffectList } from './effect-list.js';
import { Tooltip } from './tooltip.js';

export interface AbilityActions {
  press(slot: CastSlot, event: PointerEvent): Drag | undefined;
  rankUp(slot: CastSlot): void;
}

const LISTED_STATS = [
  'attackDamage',
  'attackSpeed',
  'attackRange',
  'armor',
  'magicResist',
  'movementSpeed',
] as const;

/** The player's own champion: portrait, level, health, mana, effects and abilities. */
export class ChampionBar {
  readonly element = Object.assign(el('section', 'champion-bar'), { hidden: true });
  readonly #art: Art;
  readonly #actions: AbilityActions;
  readonly #tooltip = new Tooltip();
  readonly #effects = new EffectList();
  readonly #level = el('span', 'level');
  readonly #health = el('div', 'meter health');
  readonly #mana = el('div', 'meter mana');
  readonly #experience = el('div', 'meter experience');
  #buttons: AbilityButton[] = [];
  #shown: { hero: ViewUnit; seat: SeatState } | undefined;
  #builtFor = '';

  constructor(art: Art, actions: AbilityActions) {
    this.#art = art;
    this.#actions = actions;
  }

  update({ view, hero, seat }: Moment, aimedSlot: string | undefined): void {
    this.#shown = hero && seat && view.state.progress?.phase === 'playing' ? { hero, seat } : undefined;
    setShown(this.element, this.#shown !== undefined);
    if (!hero || !seat) return;
    const key = `${hero.type} ${hero.team}`;
    if (key !== this.#builtFor) this.#build(hero.definition as ChampionDefinition, hero.team);
    this.#builtFor = key;

    const { stats, health, mana, shield } = hero;
    const shielded = shield > 0 ? ` +${Math.ceil(shield)}` : '';
    setText(
      this.#health,
      `${Math.min(Math.ceil(health), Math.round(stats.health))}${shielded} / ${Math.round(stats.health)}`,
    );
    setFill(this.#health, health / stats.health);
    this.#health.classList.toggle('low', health < 0.3 * stats.health);
    setText(this.#mana, `${Math.floor(mana)} / ${Math.round(stats.mana)}`);
    setFill(this.#mana, mana / stats.mana);
    setText(this.#level, String(seat.level));
    setFill(this.#experience, seat.level < MAX_LEVEL ? seat.experience / experienceToLevelUp(seat.level) : 1);
    this.#effects.update(hero, view.time);
    for (const [index, ability] of this.#buttons.entries()) {
      ability.update(hero, seat, view.time, CAST_SLOTS[index] === aimedSlot);
    }
  }

  #build(champion: ChampionDefinition, team: number): void {
    this.#buttons = CAST_SLOTS.map((slot) => this.#abilityButton(champion, slot));
    const portrait = el('div', 'portrait', this.#art.portrait(champion.id, team), this.#level);
    const passive = el('div', 'slot passive', this.#art.passiveIcon(champion));
    this.#tooltip.attach(portrait, () => this.#statsCard());
    this.#tooltip.attach(passive, () => [passiveCard(champion)]);
    this.element.replaceChildren(
      el('div', 'above', this.#tooltip.element, this.#effects.element),
      portrait,
      el('div', 'abilities', passive, ...this.#buttons.map(({ element }) => element)),
      el('div', 'meters', this.#health, this.#mana, this.#experience),
    );
  }

  #abilityButton(champion: ChampionDefinition, slot: CastSlot): AbilityButton {
    const definition = champion.abilities[slot]!;
    const icon = this.#art.abilityIcon(definition);
    const ability = new AbilityButton(slot, definition.name, icon, () => this.#actions.rankUp(slot));
    onDrag(ability.face, (event) => {
      event.preventDefault();
      return this.#actions.press(slot, event);
    });
    this.#tooltip.attach(ability.face, () => {
      if (!this.#shown) return [];
      const { definition, abilities, stats } = this.#shown.hero;
      const { rank } = abilities[slot];
      return [abilityCard(definition, slot, rank, stats), ...nextRankNote(definition, slot, rank, stats)];
    });
    return ability;
  }

  #statsCard(): HTMLElement[] {
    if (!this.#shown) return [];
    const { hero, seat } = this.#shown;
    const progress = `${Math.floor(seat.experience)} of ${experienceToLevelUp(seat.level)} experience`;
    const rows = LISTED_STATS.map((stat) =>
      el('p', 'row', formatId(STAT_NAMES[stat]), el('b', '', formatNumber(hero.stats[stat]))),
    );
    const aside = seat.level < MAX_LEVEL ? `Level ${seat.level} · ${progress}` : `Level ${seat.level}`;
    return [card(hero.definition.name ?? hero.type, aside, ...rows)];
  }
}
