import type { Vector } from 'hitframe';
import { el, keyName } from '../../../shared/dom.js';
import type { Art } from '../art.js';
import { CameraControl } from '../controls/camera-control.js';
import { ownIndex, standingsOf, type Moment } from '../moment.js';
import type { Scene } from '../scene/scene.js';
import { Feed } from './feed.js';
import { Minimap } from './minimap.js';
import { Scoreboard } from './scoreboard.js';
import { Scoreline } from './scoreline.js';

/** What anyone who watches a match sees, whether they play, spectate or view a replay. */
export class MatchHud {
  readonly element: HTMLElement;
  readonly camera: CameraControl;
  readonly #scene: Scene;
  readonly #scoreline: Scoreline;
  readonly #scoreboard: Scoreboard;
  readonly #scores: HTMLElement;
  readonly #feed: Feed;
  readonly #minimap: Minimap;

  constructor(art: Art, scene: Scene, onMapRightClick?: (point: Vector) => void) {
    this.#scene = scene;
    this.camera = new CameraControl(scene);
    this.#scoreboard = new Scoreboard(art);
    const scores = (this.#scores = Object.assign(el('div', 'scores frame', this.#scoreboard.element), {
      hidden: true,
    }));
    this.#scoreline = new Scoreline(art, {
      choose: (unitId) => (this.camera.subject = unitId),
      toggleScoreboard: () => (scores.hidden = !scores.hidden),
    });
    this.#feed = new Feed(art);
    this.#minimap = new Minimap(this.camera, onMapRightClick);
    this.element = el(
      'div',
      'match-hud',
      this.#scoreline.element,
      this.#feed.element,
      this.#minimap.element,
      scores,
    );

    for (const type of ['keydown', 'keyup'] as const) {
      addEventListener(type, (event) => {
        // Tab still moves the focus in a menu or a screen.
        const inForm = document.querySelector('.screen:not([hidden]), .drawer:not([hidden])') !== null;
        if (keyName(event) !== 'tab' || (inForm && type === 'keydown')) return;
        event.preventDefault();
        scores.hidden = type === 'keyup';
      });
    }
    scores.addEventListener('click', () => (scores.hidden = true));
    addEventListener('blur', () => (scores.hidden = true));
  }

  update(moment: Moment, deltaSeconds: number): void {
    this.#scoreline.update(moment, this.camera.subject);
    this.#feed.update(moment);
    this.#minimap.update(moment, this.#scene.camera.visible, deltaSeconds);
    if (!this.#scores.hidden) this.#scoreboard.update(standingsOf(moment), ownIndex(moment));
  }
}
