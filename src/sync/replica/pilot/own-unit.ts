import type { Vector } from '../../../collision/index.js';
import {
  type ActionKind,
  beatAt,
  INSTANT,
  offsetAt,
  type Rehearsal,
  type Unit,
} from '../../../combat/index.js';
import { toHeading } from '../../format/bits/quantise.js';
import type { SceneUnit } from '../../format/scene.js';
import { areasOnShow, describeAction } from '../../view/action.js';
import type { Anticipation } from '../../view/compose.js';
import { actsAtADistance } from '../../view/cues.js';
import type { Playback } from '../../view/playback.js';
import { isActing, stancePose } from '../../view/pose.js';
import { hasWindUp, type Plan, planInRehearsal, Stretch } from '../stretch.js';
import { Footing } from './footing.js';

/** One of the unit's actions, from when it is first expected until the view is past it. */
interface Act {
  readonly stretch: Stretch;
  /** Whether it is to be shown at true speed, and whether it has been. */
  readonly isAimed: boolean;
  isShownAhead: boolean;
  /** False once the rehearsal no longer comes to it. It is kept so that its cues are not played again. */
  isExpected: boolean;
  isCancelled: boolean;
  /** The furthest beat shown, for one that is shown ahead. */
  beat: number;
}

/** What one view is to show. */
export interface Moment {
  /** The time that the rehearsal has been run to. */
  readonly time: number;
  readonly elapsed: number;
}

/** Decides how one unit that is run ahead is drawn. Its actions are known by their serial in the scene. */
export class OwnUnit {
  readonly id: number;
  /** Its state in the rehearsal. */
  unit!: Readonly<Unit>;
  anticipation: Anticipation | undefined = undefined;
  private readonly playback: Playback;
  private readonly acts = new Map<number, Act>();
  /** How many more actions the world has counted than the scene. */
  private serialOffset = 0;
  private footing: Footing | undefined;
  private predicted: { position: Vector; jumps: number } | undefined;
  /** A gameplay frame that has been crossed since the last view, which that must show. */
  private crossed: { serial: number; beat: number; fired: number; aim: Vector } | undefined;
  /** A true action that has given way since it struck. It stays hidden until it strikes again, or a hit would show twice. */
  private left: { serial: number; fired: number } | undefined;
  private stance = { walking: false, stanceAt: 0 };

  constructor(id: number, playback: Playback) {
    this.id = id;
    this.playback = playback;
  }

  /** The rehearsal begins again, from a state in which the scene had counted `serial` actions. */
  restart(unit: Readonly<Unit>, serial: number): void {
    this.unit = unit;
    this.serialOffset = unit.action.serial - serial;
    for (const [other, act] of this.acts) if (other > serial) act.isExpected = false;
    if (unit.action.busy) this.started();
  }

  /** The rehearsal has started an action. */
  started(): void {
    const { action } = this.unit;
    if (action.fired === 0 || !this.acts.has(this.serial))
      this.expect(this.serial, planInRehearsal(this.unit), action.lag > 0);
  }

  /** The rehearsal has cancelled its action. */
  cancelled(): void {
    this.cancel(this.serial);
  }

  /** The rehearsal is about to fire a key beat that no view has shown yet. */
  fires(): void {
    const { action, facingX, facingY } = this.unit;
    const beat = action.kind.timeline.keyBeats[action.fired - 1];
    const act = this.acts.get(this.serial);
    if (!act?.isAimed || beat <= act.beat) return;
    act.isShownAhead = true;
    this.crossed = { serial: this.serial, beat, fired: action.fired, aim: { x: facingX, y: facingY } };
  }

  /** The newest data has started an action. */
  confirm(serial: number, plan: Plan): void {
    const act = this.acts.get(serial);
    if (act && act.stretch.plan.actionKind !== plan.actionKind) this.acts.delete(serial);
    else if (act && !act.isCancelled) {
      act.isExpected = true;
      if (plan.keyTime < Infinity) act.stretch.plan = { ...act.stretch.plan, keyTime: plan.keyTime };
    }
  }

  cancel(serial: number): void {
    const act = this.acts.get(serial);
    if (act) act.isCancelled = true;
  }

  /** `serial` is the world's own count. */
  showsAhead(serial: number): boolean {
    return this.acts.get(serial - this.serialOffset)?.isShownAhead ?? false;
  }

  hasShown({ serial, actionKind }: SceneUnit): boolean {
    const act = this.acts.get(serial);
    return act !== undefined && act.isShownAhead && act.stretch.plan.actionKind === actionKind;
  }

  claimCues(shown: SceneUnit, beat: number): number {
    const act = this.acts.get(shown.serial);
    if (!act || act.stretch.plan.actionKind !== shown.actionKind) return -1;
    return act.isShownAhead ||
      (act.isCancelled && shown.fired === 0 && beat < shown.actionKind.timeline.keyBeats[0])
      ? Infinity
      : act.stretch.claimCues(beat);
  }

  /** The rehearsal has been run again, up to the moment that was last drawn. A jump is not eased. */
  correct(position: Vector): void {
    const { predicted } = this;
    if (predicted?.jumps === this.unit.jumps) this.footing?.correct(predicted.position, position);
    else this.footing = undefined;
  }

  /** Call it once the playback has advanced. */
  update(rehearsal: Rehearsal, moment: Moment): void {
    const { unit } = this;
    const shown = this.playback.scene.unit(this.id);
    const position = rehearsal.positionAt(unit, moment.time);
    this.predicted = { position, jumps: unit.jumps };
    if (!shown?.alive) return void (this.anticipation = this.footing = this.crossed = undefined);
    for (const serial of this.acts.keys()) if (serial < shown.serial) this.acts.delete(serial);

    const footing = (this.footing ??= new Footing(position));
    const current = this.acts.get(this.serial);
    const isAhead =
      this.crossed !== undefined || (current?.isAimed === true && moment.time < unit.action.end);
    if (current && !current.isAimed && unit.action.busy && unit.action.fired === 0)
      current.stretch.plan = planInRehearsal(unit);
    const stretch = isAhead ? undefined : this.stretchOnShow(shown);
    const act = this.acts.get(shown.serial);
    const isTrue =
      !isAhead &&
      !stretch &&
      isActing(shown, this.playback.time) &&
      !this.hasShown(shown) &&
      !(this.left?.serial === shown.serial && this.left.fired === shown.fired) &&
      !(act?.isCancelled && shown.fired === 0);
    const isRecovering =
      isTrue && (shown.paused || this.playback.time < shown.timeOf(shown.actionKind.timeline.recovery));
    const posed =
      stretch?.plan.actionKind ?? (isRecovering && !act?.isCancelled ? shown.actionKind : undefined);

    const offset = footing.ease(moment.elapsed);
    const leader = offset ? rehearsal.shifted(unit, position, offset) : position;
    footing.follow(
      leader,
      posed !== undefined && standsStill(posed),
      unit.stats.movementSpeed * moment.elapsed,
      unit.gliding,
    );
    stretch?.advance(this.playback, shown, footing.position, moment.elapsed);

    const walking = footing.step !== undefined || unit.walking || (unit.gliding && unit.action.busy);
    const showsTrue = isTrue && (posed !== undefined || !(walking || unit.gliding));
    if (!showsTrue && shown.fired > 0) this.left = { serial: shown.serial, fired: shown.fired };
    const windUp = isAhead ? this.showAhead(shown, moment.time, footing.position) : stretch?.show();
    if (walking !== this.stance.walking || windUp || showsTrue)
      this.stance = { walking, stanceAt: moment.time };
    this.anticipation = {
      position: footing.position,
      heading: stretch
        ? stretch.plan.heading
        : showsTrue
          ? undefined
          : this.headingOf(isAhead ? undefined : footing.step),
      windUp,
      hidesAction: !showsTrue,
      stance: stancePose({ ...this.stance, kind: shown.kind, alive: true, actionEnd: 0 }, moment.time),
    };
  }

  private get serial(): number {
    return this.unit.action.serial - this.serialOffset;
  }

  private expect(serial: number, plan: Plan, isAimed: boolean): void {
    const known = this.acts.get(serial);
    if (known?.stretch.plan.actionKind === plan.actionKind) {
      Object.assign(known, { isExpected: true, isCancelled: false }).stretch.plan = plan;
      return;
    }
    this.acts.set(serial, {
      stretch: new Stretch(plan),
      isAimed,
      isShownAhead: false,
      isExpected: true,
      isCancelled: false,
      beat: -1,
    });
  }

  /** The earliest wind-up that is to come, once the view has shown every blow before it. */
  private stretchOnShow(shown: SceneUnit): Stretch | undefined {
    for (let serial = shown.serial; serial <= this.serial; serial++) {
      const act = this.acts.get(serial);
      if (!act?.isExpected || act.isCancelled || act.isAimed) continue;
      const { actionKind } = act.stretch.plan;
      const hasBegun = serial === shown.serial;
      if (
        hasBegun &&
        (shown.fired === actionKind.timeline.keyBeats.length || this.playback.time >= shown.actionEnd)
      )
        continue;
      if (hasBegun && shown.fired > 0) return undefined;
      if (hasWindUp(actionKind)) return act.stretch;
    }
    return undefined;
  }

  private showAhead(shown: SceneUnit, time: number, position: Vector): Anticipation['windUp'] {
    const { action, facingX, facingY } = this.unit;
    const { crossed } = this;
    this.crossed = undefined;
    const act = this.acts.get(crossed?.serial ?? this.serial);
    if (!act) return undefined;
    const { actionKind } = act.stretch.plan;
    const { timeline, ability } = actionKind;
    const { beats, keyBeats } = timeline;
    const fired = crossed?.fired ?? action.fired;
    const offset = crossed ? beats[crossed.beat].offset : offsetAt(action, time);
    const byClock = Math.min(beatAt(timeline, offset + INSTANT), (keyBeats[fired] ?? Infinity) - 1);
    const beat = Math.max(crossed?.beat ?? byClock, act.beat, 0);
    const point =
      crossed && crossed.serial !== this.serial
        ? act.stretch.plan.point
        : { x: action.pointX, y: action.pointY };
    const aim = crossed?.aim ?? { x: facingX, y: facingY };

    this.playback.cues.playBeats(shown, timeline, act.beat, beat, () => [
      actsAtADistance(actionKind) ? point : position,
      aim,
    ]);
    act.beat = beat;
    act.isShownAhead = true;
    if (!timeline.clip) return undefined;
    return {
      pose: { timeline, start: -1, beat },
      action: {
        ...describeAction(actionKind, 0, 1, Math.max(offset, beats[beat].offset)),
        areas: areasOnShow(actionKind, beat, fired, action.rank, { position, point, aim }),
        predicted: true,
        ...(!crossed &&
          action.pause?.cause === 'charge' && {
            charge: Math.min((time - action.since) / ability!.charge!.max, 1),
          }),
      },
    };
  }

  /** One that is catching up faces the way that it goes, unless it is being aimed. */
  private headingOf(step: Vector | undefined): number {
    const { facingX, facingY, mirrored, steering } = this.unit;
    if (!step || steering?.aim) return toHeading(facingX, facingY, mirrored);
    return toHeading(step.x, step.y, Math.abs(step.x) < 1e-3 ? mirrored : step.x < 0);
  }
}

function standsStill({ ability }: ActionKind): boolean {
  return !ability?.dash && !ability?.moveSpeed;
}
