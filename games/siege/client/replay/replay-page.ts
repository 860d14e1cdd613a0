import { Replay } from 'hitframe/sync';
import { el, setShown, setText } from '../../../shared/dom.js';
import type { Chart } from '../../rules/chart.js';
import type { SiegeEvent, SiegeState } from '../../rules/protocol.js';
import type { Art } from '../art.js';
import { TEAM_NAMES } from '../cast.js';
import { formatClock } from '../format.js';
import { MatchHud } from '../hud/match-hud.js';
import { Menu } from '../hud/menu.js';
import { settingSwitches } from '../hud/settings.js';
import { readMoment, type Moment } from '../moment.js';
import type { Scene } from '../scene/scene.js';
import { eyesSwitch } from './eyes.js';
import { FIRST_MAP } from './first-map.js';
import { findMarks } from './marks.js';
import { Playhead } from './playhead.js';
import { SeekBar } from './seek-bar.js';
import { Transport } from './transport.js';

/** Seconds that are shown after a nexus falls. The recording goes on for as long as anyone reads the result. */
const AFTERMATH = 4;

/** The replay viewer. It is the game's own scene and HUD, fed from a file. */
export class ReplayPage {
  readonly element: HTMLElement;
  readonly scene: Scene;
  readonly playhead: Playhead;
  /** What the last frame showed. */
  moment: Moment | undefined;

  readonly #replay: Replay<SiegeState, SiegeEvent>;
  readonly #map: Chart;
  readonly #hud: MatchHud;
  readonly #transport: Transport;
  readonly #phase = el('p', 'news');

  constructor(art: Art, scene: Scene, bytes: Uint8Array) {
    this.scene = scene;
    const replay = (this.#replay = new Replay<SiegeState, SiegeEvent>(bytes));
    const { progress, map = FIRST_MAP } = replay.sample(replay.end).state;
    this.#map = map;
    // Older recordings start while champions are being chosen.
    const start = progress && progress.phase !== 'picking' ? progress.startedAt : replay.start;
    const endedAt = progress?.phase === 'ended' ? progress.endedAt : replay.end;
    this.playhead = new Playhead({ start, end: Math.min(replay.end, endedAt + AFTERMATH) });

    this.#hud = new MatchHud(art, scene);
    // The search has a replay of its own, so that it does not move the one on show.
    const seekBar = new SeekBar(this.playhead, findMarks(new Replay(bytes)));
    this.#transport = new Transport(this.playhead, seekBar, this.#hud.camera, endedAt - start);
    if (replay.sample(replay.start).fog) this.#transport.element.append(eyesSwitch(replay));
    const menu = new Menu();
    menu.add('Menu', ...settingSwitches(scene));
    const notices = el('div', 'notices', this.#phase);
    this.element = el(
      'main',
      'hud replay',
      notices,
      this.#hud.element,
      this.#transport.element,
      menu.element,
    );
    if (replay.truncated) {
      const notice = `This recording is cut short. It plays as far as ${formatClock(endedAt - start)}.`;
      this.#transport.element.prepend(el('p', 'cut-short', notice));
    }
  }

  drawFrame(deltaSeconds: number): void {
    this.playhead.advance(deltaSeconds);
    const moment = (this.moment = readMoment(this.#replay.sample(this.playhead.time), [], this.#map));
    this.#hud.camera.update(moment, deltaSeconds);
    this.scene.draw(moment);
    this.#hud.update(moment, deltaSeconds);
    this.#transport.update();

    const { progress } = moment.view.state;
    setShown(this.#phase, progress !== undefined && progress.phase !== 'playing');
    setText(
      this.#phase,
      progress?.phase === 'ended' ? `${TEAM_NAMES[progress.winner]} wins` : 'Choosing champions',
    );
  }
}
