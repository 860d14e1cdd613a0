import type { SoundPlayer } from 'hitframe/pixi';
import { button, el, setShown, setText } from '../../../shared/dom.js';
import type { Art } from '../art.js';
import { TEAM_NAMES } from '../cast.js';
import { formatClock } from '../format.js';
import { Scoreboard } from '../hud/scoreboard.js';
import { matchSeconds, type Moment } from '../moment.js';

/** Seconds for which the nexus is seen to fall before the result covers it. */
const PAUSE = 2;

/** Who won, everyone's record, and the rematch. */
export class Result {
  readonly element: HTMLElement;
  readonly #sound: SoundPlayer;
  readonly #title = el('h1');
  readonly #summary = el('p', 'status');
  readonly #scoreboard: Scoreboard;
  readonly #rematch: HTMLElement;

  constructor(art: Art, sound: SoundPlayer, onRematch: () => void) {
    this.#sound = sound;
    this.#scoreboard = new Scoreboard(art);
    this.#rematch = button('primary', onRematch, 'Rematch');
    const header = el('header', '', this.#title, this.#summary);
    this.element = el(
      'section',
      'screen result',
      header,
      el('div', 'frame', this.#scoreboard.element),
      this.#rematch,
    );
    this.element.hidden = true;
  }

  update(moment: Moment, mayRematch: boolean): void {
    const { view, seat } = moment;
    const { progress } = view.state;
    setShown(this.element, progress?.phase === 'ended' && view.time >= progress.endedAt + PAUSE);
    if (progress?.phase !== 'ended') return;

    const lost = seat !== undefined && seat.team !== progress.winner;
    if (view.gameEvents.some(({ type }) => type === 'matchEnded'))
      this.#sound.play(lost ? 'defeat' : 'victory');
    const winner = TEAM_NAMES[progress.winner];
    setText(this.#title, !seat ? `${winner} wins` : lost ? 'Defeat' : 'Victory');
    this.#title.classList.toggle('lost', lost);
    setText(this.#summary, `${winner} destroyed the nexus in ${formatClock(matchSeconds(view))}.`);
    setShown(this.#rematch, mayRematch);
    this.#scoreboard.update(moment);
  }
}
