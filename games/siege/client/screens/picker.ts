import type { SoundPlayer } from 'hitframe/pixi';
import { button, el, named, setShown, setText } from '../../../shared/dom.js';
import { siteLinks } from '../../../shared/site-links.js';
import { TEAMS, type Team } from '../../rules/teams.js';
import { SLOTS, type SiegeCommand } from '../../rules/protocol.js';
import { CHAMPIONS, type ChampionDefinition } from '../../units/index.js';
import type { Art } from '../art.js';
import { findChampion, TEAM_CLASSES, TEAM_NAMES } from '../cast.js';
import { formatClock, formatId } from '../format.js';
import { abilityCard, passiveCard } from '../hud/cards.js';
import { matchSeconds, type Moment } from '../moment.js';
import { recall, remember } from '../preferences.js';
import { Showcase } from './showcase.js';

const DIFFICULTIES = ['', 'Easy', 'Medium', 'Hard'];

function press(buttons: Iterable<Element>, chosen: Element): void {
  for (const each of buttons) each.ariaPressed = String(each === chosen);
}

/** The first screen: a name, a champion, and into the fight. */
export class Picker {
  readonly element: HTMLElement;
  readonly #art: Art;
  readonly #showcase: Showcase;
  readonly #name = Object.assign(el('input'), {
    type: 'text',
    maxLength: 24,
    placeholder: 'Your name',
    ariaLabel: 'Your name',
    spellcheck: false,
    autocomplete: 'off',
    value: recall('name', ''),
  });
  readonly #details = el('div', 'details');
  readonly #status = el('p', 'status');
  readonly #choices: HTMLElement[];
  readonly #joining: HTMLElement;
  #champion = CHAMPIONS[0];
  #team: Team | undefined;

  constructor(
    art: Art,
    sound: SoundPlayer,
    actions: { pick: (command: SiegeCommand) => void; watch: () => void },
  ) {
    this.#art = art;
    this.#showcase = new Showcase(art.sheet('terrain'));
    this.#choices = CHAMPIONS.map((champion) => {
      const choose = (): void => {
        sound.play('click');
        this.#choose(champion);
      };
      return button('choice', choose, art.portrait(champion.id), champion.name);
    });
    this.#joining = el('div', 'joining', ...this.#teamButtons(), button('plain', actions.watch, 'Watch'));

    const form = el('form', 'enlist', this.#name, el('button', 'primary', 'Fight'));
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const name = this.#name.value.trim();
      remember('name', name);
      remember('champion', this.#champion.id);
      this.#name.blur();
      sound.play('click');
      actions.pick({ type: 'pick', champion: this.#champion.id, team: this.#team, name: name || undefined });
    });

    this.element = el(
      'section',
      'screen picker',
      el('header', '', el('h1', '', 'Siege'), this.#status),
      el('div', 'choices', ...this.#choices),
      el('div', 'dossier frame', this.#showcase.element, this.#details),
      el('footer', '', this.#joining, form),
      siteLinks(),
    );
    this.element.hidden = true;
    this.#choose(findChampion(recall('champion', '')) ?? CHAMPIONS[0]);
  }

  update({ view, seats }: Moment, deltaSeconds: number): void {
    this.#showcase.update(deltaSeconds);
    const players = seats.filter(({ driver }) => driver !== 'bot').length;
    const joining = `${players} playing, ${formatClock(matchSeconds(view))} in. Take over from a bot.`;
    const underWay = view.state.progress?.phase === 'playing';
    setText(this.#status, underWay ? joining : 'Choose your champion. Bots fill the other seats.');
    setShown(this.#joining, underWay);
  }

  #teamButtons(): HTMLElement[] {
    const buttons = TEAMS.map((team) => {
      const choose = (): void => {
        this.#team = team;
        press(buttons, buttons[team]);
      };
      return button(`plain ${TEAM_CLASSES[team]}`, choose, `${TEAM_NAMES[team]} team`);
    });
    return buttons;
  }

  #choose(champion: ChampionDefinition): void {
    this.#champion = champion;
    press(this.#choices, this.#choices[CHAMPIONS.indexOf(champion)]);
    this.#showcase.show(champion, this.#art.unitSheet(champion, 0));

    const { title, championClass, attackType, difficulty } = champion.data;
    this.#details.replaceChildren(
      el('h2', '', champion.name, el('small', '', title)),
      el('p', 'traits', [championClass, formatId(attackType), DIFFICULTIES[difficulty]].join(' · ')),
      ...this.#kit(champion),
    );
  }

  /** A row of icons, and under it the card of whichever was last pointed at. */
  #kit(champion: ChampionDefinition): HTMLElement[] {
    const passive = {
      name: champion.data.passive.name,
      face: [this.#art.passiveIcon(champion)],
      card: passiveCard(champion),
      clip: 'attack',
    };
    const abilities = SLOTS.map((slot) => {
      const { id, name } = champion.abilities[slot];
      const face = [this.#art.abilityIcon(champion.abilities[slot]), el('span', 'key', slot)];
      return { name, face, card: abilityCard(champion, slot, 1, champion.baseStats), clip: id };
    });

    const reading = el('div', 'reading', abilities[0].card);
    const icons = [passive, ...abilities].map(({ name, face, card, clip }) => {
      const read = (): void => {
        press(icons, icon);
        reading.replaceChildren(card);
        this.#showcase.play(clip);
      };
      const icon = named(name, button('slot', read, ...face));
      icon.addEventListener('mouseenter', read);
      return icon;
    });
    press(icons, icons[1]);
    return [el('div', 'kit', ...icons), reading];
  }
}
