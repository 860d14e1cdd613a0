import type { Vector } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { onKey } from '../../../shared/dom.js';
import { distance, kindOf } from '../cast.js';
import type { Moment } from '../moment.js';
import type { Scene } from '../scene/scene.js';
import { onDrag } from './drag.js';

/** Left alone, a spectator's camera stays with one champion for at least this many seconds. */
const SHOT_LENGTH = 6;

/** Where the camera looks. A player's stays on their champion. A spectator's follows anyone, or roams free. */
export class CameraControl {
  /** A unit's id, or `action` for whoever is nearest a fight. */
  subject: number | 'action' | 'free' = 'action';

  readonly #scene: Scene;
  #playing = false;
  #peeking = false;
  #shot = { unitId: 0, since: 0 };

  constructor(scene: Scene) {
    this.#scene = scene;
    scene.canvas.addEventListener('wheel', ({ deltaY }) => scene.magnify(deltaY < 0 ? 1.15 : 1 / 1.15), {
      passive: true,
    });
    onKey('f', () => (this.subject = 'action'));
    onDrag(scene.canvas, () => {
      if (this.#playing) return undefined;
      const from = { ...scene.camera.position };
      const { scale } = scene.camera;
      return { move: ({ x, y }) => this.lookAt({ x: from.x - x / scale, y: from.y - y / scale }) };
    });
  }

  /** A player's camera looks there until `release`. A spectator's stays. */
  lookAt(point: Vector): void {
    if (this.#playing) this.#peeking = true;
    else this.subject = 'free';
    this.#scene.camera.moveTo(point);
  }

  release(): void {
    this.#peeking = false;
  }

  update(moment: Moment, deltaSeconds: number): void {
    const { hero, view } = moment;
    this.#playing = hero?.alive ?? false;
    if (this.#playing) this.subject = hero!.id;

    const { progress } = view.state;
    const fallen = view.units.find((unit) => kindOf(unit) === 'nexus' && !unit.alive);
    const subject = progress?.phase === 'ended' && this.subject !== 'free' ? fallen : this.#find(moment);
    if (subject && !this.#peeking) this.#scene.watch(subject, deltaSeconds);
  }

  #find({ view }: Moment): ViewUnit | undefined {
    if (this.subject === 'free') return undefined;
    const chosen = this.subject === 'action' ? undefined : view.unit(this.subject);
    if (chosen) return chosen;
    // The replay of another game has no champions to look for.
    if (!view.state.seats) return view.units.at(0);

    // On the view's clock, so that a paused replay holds its shot and a seek picks a new one.
    if (Math.abs(view.time - this.#shot.since) > SHOT_LENGTH || !view.unit(this.#shot.unitId)) {
      this.#shot = { unitId: nearestToAFight(view.units)?.id ?? 0, since: view.time };
    }
    return view.unit(this.#shot.unitId);
  }
}

function nearestToAFight(units: readonly ViewUnit[]): ViewUnit | undefined {
  const champions = units.filter((unit) => unit.alive && kindOf(unit) === 'champion');
  const danger = (unit: ViewUnit): number =>
    champions
      .filter(({ team }) => team !== unit.team)
      .reduce((sum, enemy) => sum + 1 / (200 + distance(unit.position, enemy.position)), 0);
  return champions.toSorted((a, b) => danger(b) - danger(a))[0];
}
