import type { SoundPlayer } from 'hitframe/pixi';
import { button, el, setShown, setText } from '../../../shared/dom.js';
import type { Outcome } from '../../rules/protocol.js';
import type { Art } from '../art.js';
import { TEAM_NAMES } from '../cast.js';
import { formatClock } from '../format.js';
import { Scoreboard } from '../hud/scoreboard.js';
import {
  matchSeconds,
  ownIndex,
  secondsToStart,
  standingsOf,
  type Moment,
  type SiegeView,
} from '../moment.js';
import { absorbSecondClick } from './second-click.js';

/** Seconds for which the nexus is seen to fall before the result covers it. */
const PAUSE = 2;

function rematchNews(view: SiegeView): string {
  if (view.state.progress?.phase === 'playing') return 'The rematch is under way.';
  const seconds = secondsToStart(view);
  return seconds === undefined ? 'A rematch has been called.' : `The rematch starts in ${seconds}.`;
}

/** Who won, everyone's record, and the rematch. It stays until this player has done with it. */
export class Result {
  readonly element: HTMLElement;
  readonly #sound: SoundPlayer;
  readonly #title = el('h1');
  readonly #summary = el('p', 'status');
  readonly #news = el('p', 'status');
  readonly #scoreboard: Scoreboard;
  readonly #rematch: HTMLElement;
  /** The index of the player's seat in the match that this is the result of. */
  #own = -1;
  #askedForRematch = false;
  /** Someone else has called the rematch, and the room has gone on to it. */
  #lingering = false;

  constructor(art: Art, sound: SoundPlayer, onRematch: () => void) {
    this.#sound = sound;
    this.#scoreboard = new Scoreboard(art);
    const goOn = (): void => {
      absorbSecondClick(this.#rematch);
      this.#askedForRematch = !this.#lingering;
      this.#lingering = false;
      if (this.#askedForRematch) onRematch();
    };
    this.#rematch = button('primary', goOn, 'Rematch');
    this.element = el(
      'section',
      'screen result',
      el('header', '', this.#title, this.#summary),
      el('div', 'frame', this.#scoreboard.element),
      el('footer', '', this.#news, this.#rematch),
    );
    this.element.hidden = true;
  }

  /** Call when the room has gone on to a rematch. */
  outliveMatch(): void {
    this.#lingering = !this.#askedForRematch;
    this.#askedForRematch = false;
  }

  update(moment: Moment, mayPlay: boolean): void {
    const { view } = moment;
    const { progress, previous } = view.state;
    const ended = progress?.phase === 'ended' ? progress : undefined;
    if (ended || (!mayPlay && progress?.phase === 'playing')) this.#lingering = false;
    if (!this.#lingering) this.#own = ownIndex(moment);

    setShown(this.element, this.#lingering || (ended !== undefined && view.time >= ended.endedAt + PAUSE));
    setShown(this.#rematch, mayPlay);
    setText(this.#news, this.#lingering ? rematchNews(view) : '');
    if (this.#lingering && previous) this.#show(previous);
    if (!ended) return;

    const outcome = { ...standingsOf(moment), winner: ended.winner, seconds: matchSeconds(view) };
    this.#show(outcome);
    if (view.gameEvents.some(({ type }) => type === 'matchEnded'))
      this.#sound.play(this.#hasLost(outcome) ? 'defeat' : 'victory');
  }

  #hasLost({ seats, winner }: Outcome): boolean {
    return this.#own >= 0 && seats[this.#own].team !== winner;
  }

  #show(outcome: Outcome): void {
    const lost = this.#hasLost(outcome);
    const winner = TEAM_NAMES[outcome.winner];
    setText(this.#title, this.#own < 0 ? `${winner} wins` : lost ? 'Defeat' : 'Victory');
    this.#title.classList.toggle('lost', lost);
    setText(this.#summary, `${winner} destroyed the nexus in ${formatClock(outcome.seconds)}.`);
    this.#scoreboard.update(outcome, this.#own);
  }
}
