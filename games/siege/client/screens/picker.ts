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
import { matchSeconds, secondsToStart, type Moment } from '../moment.js';
import { preferences } from '../preferences.js';
import { absorbSecondClick } from './second-click.js';
import { Showcase } from './showcase.js';

const DIFFICULTIES = ['', 'Easy', 'Medium', 'Hard'];

function press(buttons: Iterable<Element>, chosen: Element): void {
  for (const each of buttons) each.ariaPressed = String(each === chosen);
}

function statusOf({ view, seats }: Moment, isReady: boolean): string {
  const { progress } = view.state;
  if (progress?.phase === 'playing') {
    const players = seats.filter(({ driver }) => driver !== 'bot').length;
    if (players === seats.length) return 'Every seat is taken. Watch until one is free.';
    return `${players} playing, ${formatClock(matchSeconds(view))} in. Take over from a bot.`;
  }
  const countdown = progress?.phase === 'picking' && progress.countdown;
  if (!countdown) return 'Choose your champion. Bots fill the other seats.';
  const start = `The match starts in ${secondsToStart(view)}.`;
  return `${isReady ? `Waiting for ${countdown.awaited} more` : 'Choose your champion'}. ${start}`;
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
    value: preferences.recall('name', ''),
  });
  readonly #details = el('div', 'details');
  readonly #status = el('p', 'status');
  readonly #choices: HTMLElement[];
  readonly #joining: HTMLElement;
  readonly #watch: HTMLElement;
  readonly #fight = el('button', 'primary', 'Fight');
  readonly #pick: (command: SiegeCommand) => void;
  #champion = CHAMPIONS[0];
  #team: Team | undefined;
  /** They have picked for a match that has yet to start, so each change is a new pick. */
  #isReady = false;

  constructor(
    art: Art,
    sound: SoundPlayer,
    actions: { pick: (command: SiegeCommand) => void; watch: () => void },
  ) {
    this.#art = art;
    this.#pick = actions.pick;
    this.#showcase = new Showcase(art.sheet('terrain'));
    this.#choices = CHAMPIONS.map((champion) => {
      const choose = (): void => {
        sound.play('click');
        this.#choose(champion);
        if (this.#isReady) this.#submit();
      };
      return button('choice', choose, art.portrait(champion.id), champion.name);
    });
    this.#watch = button('plain', actions.watch, 'Watch');
    this.#joining = el('div', 'joining', ...this.#teamButtons(), this.#watch);

    const form = el('form', 'enlist', this.#name, this.#fight);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#name.blur();
      sound.play('click');
      absorbSecondClick(this.#fight);
      this.#submit();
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
    this.#choose(findChampion(preferences.recall('champion', '')) ?? CHAMPIONS[0]);
  }

  update(moment: Moment, playerId: string, deltaSeconds: number): void {
    this.#showcase.update(deltaSeconds);
    const { progress, previous } = moment.view.state;
    const underWay = progress?.phase === 'playing';
    this.#isReady = progress?.phase === 'picking' && progress.countdown?.ready.includes(playerId) === true;
    setText(this.#status, statusOf(moment, this.#isReady));
    setText(this.#fight, this.#isReady ? 'Ready' : 'Fight');
    this.#fight.disabled = underWay && moment.seats.every(({ driver }) => driver !== 'bot');
    setShown(this.#joining, underWay || previous !== undefined);
    setShown(this.#watch, underWay);
  }

  #submit(): void {
    const name = this.#name.value.trim();
    preferences.remember('name', name);
    preferences.remember('champion', this.#champion.id);
    this.#pick({ type: 'pick', champion: this.#champion.id, team: this.#team, name: name || undefined });
  }

  #teamButtons(): HTMLElement[] {
    const buttons = TEAMS.map((team) => {
      const choose = (): void => {
        this.#team = team;
        press(buttons, buttons[team]);
        if (this.#isReady) this.#submit();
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
