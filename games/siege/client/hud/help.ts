import { button, el, setShown } from '../../../shared/dom.js';
import { preferences } from '../preferences.js';

const MOUSE_AND_KEYS: [keys: string[], does: string][] = [
  [['Right-click'], 'Move or attack'],
  [['Q', 'W', 'E', 'R'], 'Hold to aim, let go to cast'],
  [['T'], 'Plant a ward, to see into brush'],
  [['A'], 'Attack-move to the cursor'],
  [['S'], 'Stop'],
  [['Shift', 'Q'], 'Rank up an ability'],
  [['Tab'], 'Scoreboard'],
  [['D'], 'Show masks and ranges'],
];

const TOUCH: [keys: string[], does: string][] = [
  [['Stick'], 'Move, or tap the ground'],
  [['Attack'], 'Or tap an enemy'],
  [['Tap'], 'An ability aims itself'],
  [['Drag'], 'To aim it yourself'],
  [['Hold'], 'To read what it does'],
];

function list(className: string, rows: typeof TOUCH): HTMLElement {
  const cells = rows.flatMap(([keys, does]) => [
    el('dt', '', ...keys.map((key) => el('kbd', '', key))),
    el('dd', '', does),
  ]);
  return el('dl', className, ...cells);
}

/** The controls: on any screen when asked for, and in a first match until the player puts them away. */
export class Help {
  readonly element: HTMLElement;
  #asked = false;
  #playing = false;
  #known = preferences.recall('knowsControls', false);

  constructor() {
    this.element = el(
      'aside',
      'help frame',
      el('h2', '', 'How to play'),
      el('p', '', 'March behind your minions, break three towers, then destroy the enemy nexus.'),
      list('for-mouse', MOUSE_AND_KEYS),
      list('for-touch', TOUCH),
      button('plain', () => this.toggle(), 'Got it'),
    );
  }

  update(playing: boolean): void {
    this.#playing = playing;
    setShown(this.element, this.#shown);
  }

  toggle(): void {
    this.#asked = !this.#shown;
    // Read in the picker, it is still wanted once there is something to control.
    if (!this.#playing) return;
    this.#known = true;
    preferences.remember('knowsControls', true);
  }

  get #shown(): boolean {
    return this.#asked || (this.#playing && !this.#known);
  }
}
