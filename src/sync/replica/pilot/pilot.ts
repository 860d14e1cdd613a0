import {
  atRank,
  type Likeness,
  type Order,
  type Plain,
  type Strike,
  type Unit,
  type WorldEvent,
} from '../../../combat/index.js';
import type { Delta } from '../../format/delta.js';
import { Started, Stopped } from '../../format/records/actions.js';
import { ObstacleAdded, ObstacleRemoved } from '../../format/records/obstacles.js';
import { Launched } from '../../format/records/projectiles.js';
import type { SceneRecord } from '../../format/records/record.js';
import type { Scene, SceneUnit } from '../../format/scene.js';
import { Trails } from '../../format/trails.js';
import type { Setting } from '../../format/wire/full-state.js';
import { MOMENTS, type Timing } from '../../format/wire/protocol.js';
import type { Additions, Anticipation } from '../../view/compose.js';
import type { Foreseen, Playback } from '../../view/playback.js';
import type { Request } from '../outbox.js';
import { planInScene } from '../stretch.js';
import { Surroundings } from '../surroundings.js';
import { PredictedHits } from './hits.js';
import { LeadClock } from './lead-clock.js';
import { OwnUnit } from './own-unit.js';
import { keyOf, PredictedShots } from './shots.js';

/** How many of the nearest units can block an own unit. */
const MOST_BLOCKERS = 8;
/** What a blow is taken to reach beyond its ability's range. */
const AREA_REACH = 300;
/** Seconds. What a correction moves this little into the past is still shown. */
const JUST_MISSED = 0.05;
/** Seconds since the last view, past which an order is meant for the present and not for that view's time. */
const LONGEST_FRAME = 0.1;
/** Seconds past the last known state beyond which nothing is run, so that no frame's work is unbounded. */
const LONGEST_RUN = 6;

interface Held {
  readonly request: Request;
  readonly unitId: number;
  readonly order: Readonly<Order>;
  readonly time: number;
  readonly lag: number;
}

/** The state of the client's units at a tick, and how many actions the scene had counted for each by then. */
interface Base {
  readonly tick: number;
  readonly units: readonly (Likeness & { readonly serial: number })[];
}

/**
 * Runs a client's own units ahead of the host, by the World's own code. Each time that the host tells their state, it
 * begins again from there, and gives the orders that have no answer yet.
 */
export class Pilot implements Foreseen {
  readonly clock: LeadClock;
  private readonly head: Scene;
  private readonly playback: Playback;
  private readonly setting: Setting;
  private readonly trails: Trails | undefined;
  private readonly surroundings: Surroundings;
  private readonly own = new Map<number, OwnUnit>();
  private readonly hits = new PredictedHits();
  private readonly shots = new PredictedShots();
  /** The host's ids of the shots that have been shown ahead. */
  private readonly shownShots = new Set<number>();
  private held: Held[] = [];
  private base: Base | undefined;
  private isStale = true;
  private hasNews = false;
  private hadStandIns = false;
  /** What happens after this time has been in no view. */
  private frontier = 0;
  private events: WorldEvent[] = [];

  constructor(head: Scene, playback: Playback, setting: Setting) {
    this.head = head;
    this.playback = playback;
    this.setting = setting;
    this.clock = new LeadClock(head.tickRate);
    this.trails = setting.prediction === 'full' ? new Trails(head, setting.maxRewind + 1) : undefined;
    const spectator = {
      event: this.rehearsed.bind(this),
      keyframe: this.fires.bind(this),
      hit: this.struck.bind(this),
    };
    this.surroundings = new Surroundings(head, spectator, true, this.trails);
    playback.foreseen = this;
  }

  /** The newest data has just been changed by this. */
  note(record: SceneRecord): void {
    this.surroundings.note(record);
    this.isStale ||= record instanceof ObstacleAdded || record instanceof ObstacleRemoved;
    const own = this.own.get(record.unitId);
    const unit = own && this.head.unit(record.unitId);
    if (unit && record instanceof Started) own.confirm(unit.serial, planInScene(unit));
    if (unit && record instanceof Stopped && record.reason) own.cancel(unit.serial);
  }

  /** The newest data has been brought up to `delta`. `likenesses` came with it, if any did. */
  arrived(delta: Delta, likenesses: Plain): void {
    this.trails?.add(delta, this.surroundings.candidates);
    this.hasNews = true;
    if (likenesses === undefined) return;
    const units = (likenesses as [number, Plain][]).flatMap(([id, state]) => {
      const unit = this.head.unit(id);
      return unit ? { id, kind: unit.kind, state, serial: unit.serial } : [];
    });
    this.base = { tick: delta.tick, units };
    this.isStale = true;
  }

  /** When an order given at `now` is to be followed: so soon that the next view shows it, and no past one is untrue. */
  timingOf({ type }: Readonly<Order>, now: number, roundTrip: number): Timing {
    const { clock } = this;
    if (!(now - clock.lastNow <= LONGEST_FRAME))
      this.isStale ||= clock.advance(now - 1 / 60, this.head.time, roundTrip) >= 0;
    const perSecond = MOMENTS * this.head.tickRate;
    const at = Math.ceil(clock.time * perSecond);
    const looks = this.trails && (type === 'cast' || type === 'release');
    return { at, lag: looks ? Math.max(1, at - Math.round(this.playback.time * perSecond)) : 0 };
  }

  ordered(unitId: number, order: Readonly<Order>, request: Request, { at, lag }: Timing): void {
    const perSecond = MOMENTS * this.head.tickRate;
    const held = { request, unitId, order, time: at / perSecond, lag: lag / perSecond };
    this.held.push(held);
    // Any but a steer may need other stand-ins.
    if (order.type === 'steer' && !this.isStale) this.give(held, held.time);
    else this.isStale = true;
  }

  /** Runs on to `now`. Call it once the playback has advanced. */
  advance(now: number, elapsed: number, roundTrip: number): Pick<Additions, 'events' | 'wounds' | 'shots'> {
    const { base, clock, head, playback, hits, shots } = this;
    const { rehearsal } = this.surroundings;
    const drawn = clock.time;
    const jump = clock.advance(now, head.time, roundTrip);
    if (!base?.units.length || clock.time > base.tick / head.tickRate + LONGEST_RUN)
      return this.rest(playback.time);
    const time = Math.max(clock.time, base.tick / head.tickRate);
    this.frontier = Math.max(this.frontier, time - JUST_MISSED - elapsed);
    if (this.isStale || this.hasNews || jump > 0)
      this.rehearseAgain(base, Math.min(drawn + jump, time), jump > 0);
    if (this.own.size > 0) rehearsal.runTo(time);
    this.frontier = time - JUST_MISSED;

    for (const own of this.own.values()) own.update(rehearsal, { time, elapsed });
    const flying = this.trails && this.own.size > 0 ? rehearsal.shots : [];
    for (const shot of flying)
      if (this.own.get(shot.strike.sourceId)?.showsAhead(shot.strike.serial)) shots.begin(shot);
    const projectiles = shots.show(flying, time);
    const events = [
      ...shots.takeEvents(playback.time),
      ...this.events.splice(0),
      ...hits.deny(playback.time),
    ];
    return { events, wounds: hits.wounds, shots: projectiles };
  }

  /** In place of `advance`, while prediction is off or there is nothing to run. */
  rest(time: number): Pick<Additions, 'events' | 'wounds' | 'shots'> {
    const { hits, shots } = this;
    this.own.clear();
    this.dropAnswered();
    this.isStale = true;
    shots.show([], time);
    return { events: [...shots.takeEvents(time), ...hits.deny(time)], wounds: hits.wounds };
  }

  anticipate({ id }: SceneUnit): Anticipation | undefined {
    return this.own.get(id)?.anticipation;
  }

  claimCues(unit: SceneUnit, beat: number): number | undefined {
    return this.own.get(unit.id)?.claimCues(unit, beat);
  }

  hasShownAction(unit: SceneUnit): boolean {
    return this.own.get(unit.id)?.hasShown(unit) ?? false;
  }

  hasShownShot(projectileId: number): boolean {
    return this.shownShots.has(projectileId);
  }

  review(record: SceneRecord, event: WorldEvent): WorldEvent | undefined {
    const { shownShots } = this;
    const source =
      record instanceof Launched && record.isRewound ? this.playback.scene.unit(record.unitId) : undefined;
    if (source && this.hasShownAction(source)) shownShots.add((record as Launched).projectileId);
    if (event.type === 'DAMAGE') return this.hits.confirm(event) ? { ...event, predicted: true } : event;
    if (event.type === 'PROJECTILE_ENDED') return shownShots.delete(event.projectileId) ? undefined : event;
    return 'projectileId' in event && shownShots.has(event.projectileId) ? undefined : event;
  }

  /** Unless nothing that the rehearsal knows has changed. `drawn` is the time of the last view. */
  private rehearseAgain(base: Base, drawn: number, hasJumped: boolean): void {
    const { head, surroundings } = this;
    const { rehearsal } = surroundings;
    const present = base.units.filter(({ id }) => head.unit(id));
    const known = present.map(({ id }) => head.unit(id)!);
    this.dropAnswered();
    const standIns = known.length > 0 ? surroundings.cast(this.casting(known)) : [];
    const isLate = this.held.some(({ time }) => time < head.time);
    const mustRun = this.isStale || hasJumped || isLate || standIns.length > 0 || this.hadStandIns;
    this.isStale = this.hasNews = false;
    this.hadStandIns = standIns.length > 0;
    if (!mustRun) return;

    surroundings.restart(base.tick, standIns, drawn);
    for (const id of this.own.keys()) if (!known.some((unit) => unit.id === id)) this.own.delete(id);
    const units = rehearsal.addExactly(present);
    for (const [index, { id, serial }] of present.entries()) {
      if (!this.own.has(id)) this.own.set(id, new OwnUnit(id, this.playback));
      this.own.get(id)!.restart(units[index], serial);
    }
    // What the newest data does not show cannot have been followed before it.
    let earliest = head.time;
    for (const held of this.held) this.give(held, (earliest = Math.max(earliest, held.time)));
    const from = Math.max(drawn, base.tick / head.tickRate);
    rehearsal.runTo(from - Number.EPSILON * from);
    for (const own of this.own.values()) own.correct(rehearsal.positionAt(own.unit, from));
  }

  private dropAnswered(): void {
    this.held = this.held.filter(({ request }) => !request.outcome);
  }

  private give({ unitId, order, time: meant, lag }: Held, time: number): void {
    this.surroundings.rehearsal.give({
      time,
      unitId,
      order,
      lag: lag && Math.min(lag + (time - meant), this.setting.maxRewind),
    });
  }

  private casting(own: readonly SceneUnit[]): Parameters<Surroundings['cast']>[0] {
    const ahead = this.clock.time - this.head.time + 0.3;
    const rehearsed = [...this.own.values()].map(({ unit }) => unit);
    const orders = [
      ...this.held.map(({ order }) => order),
      ...rehearsed.flatMap(({ order, waitingOrder }) => [order, waitingOrder]),
    ];
    const named = orders.map((order) => (order && 'targetId' in order && order.targetId) || 0);
    const seeks = orders.some((order) => order?.type === 'hold' || order?.type === 'attackMove');
    const isAiming =
      this.trails !== undefined &&
      (orders.some((order) => order?.type === 'cast') ||
        rehearsed.some(({ action }) => action.busy) ||
        this.surroundings.rehearsal.shots.length > 0);
    const touchesFriends = own.some(({ kind }) =>
      kind.actionKinds.some(
        ({ payload, projectile }) => (payload.damage ?? projectile) && payload.affects !== 'enemies',
      ),
    );
    const reachOf = ({ kind, stats }: SceneUnit, aims: boolean): number => {
      const ranges = aims
        ? kind.actionKinds.map(({ ability }) => atRank(ability?.range ?? 0, Infinity) + AREA_REACH)
        : [];
      return (
        kind.extent +
        stats.movementSpeed * ahead +
        Math.max(0, seeks ? stats.attackRange + AREA_REACH : 0, ...ranges)
      );
    };
    return {
      own,
      reach: Math.max(...own.map((unit) => reachOf(unit, isAiming))),
      horizon: Math.max(...own.map((unit) => reachOf(unit, this.trails !== undefined))),
      most: MOST_BLOCKERS * own.length,
      isTarget: isAiming
        ? ({ team }): boolean => touchesFriends || own.some((unit) => unit.team !== team)
        : undefined,
      named: [
        ...named,
        ...own.map(({ targetId }) => targetId),
        ...rehearsed.map(({ target }) => target?.id ?? 0),
      ],
    };
  }

  private rehearsed(event: WorldEvent): void {
    const { rehearsal } = this.surroundings;
    if (event.type === 'BASIC_ATTACK' || event.type === 'ABILITY_CAST')
      this.own.get(event.entityId)?.started();
    else if (event.type === 'ACTION_CANCELLED') this.own.get(event.entityId)?.cancelled();
    else if (event.type === 'PROJECTILE_ENDED') this.shots.end(rehearsal.shot(event.projectileId), event);
    else if (event.type === 'PROJECTILE_SPAWNED') {
      const shot = rehearsal.shot(event.projectileId);
      if (this.own.get(event.sourceId)?.showsAhead(shot.strike.serial)) this.shots.begin(shot);
    }
  }

  private fires({ id }: Readonly<Unit>): void {
    if (this.surroundings.rehearsal.time > this.frontier) this.own.get(id)?.fires();
  }

  private struck(blow: Readonly<Strike>, { id: targetId }: Readonly<Unit>, amount: number): void {
    const { playback, hits } = this;
    const { rehearsal } = this.surroundings;
    const { time } = rehearsal;
    const { sourceId, lag, payload } = blow;
    const [source, target] = [playback.scene.unit(sourceId), playback.scene.unit(targetId)];
    if (!source || !target || lag === 0 || lag >= this.setting.maxRewind || time <= this.frontier) return;
    const shot = blow.projectileId ? rehearsal.shot(blow.projectileId) : undefined;
    const key = shot ? `${keyOf(shot)} ${shot.leg}` : `${sourceId} ${blow.serial} ${blow.fired}`;
    const isStanding = target.healthBy(playback.time) + target.shield > (hits.wounds.get(targetId) ?? 0);
    if (!isStanding || !hits.isNew(`${key} ${targetId}`, time)) return;

    const { abilityId, damage } = payload;
    const hit = {
      sourceId,
      targetId,
      abilityId,
      amount,
      damageType: damage!.type,
      projectileId: shot ? this.shots.idOf(shot) : 0,
    };
    hits.add({ ...hit, time });
    this.events.push({ type: 'HIT_PREDICTED', time: playback.time, ...hit });
    if (shot || !hits.isNew(key, time)) return;
    const { action, facingX, facingY } = rehearsal.unit(sourceId)!;
    const { beats, keyBeats } = action.kind.timeline;
    playback.cues.playOnHit(source, beats[keyBeats[blow.fired - 1]], playback.positionOf(target), {
      x: facingX,
      y: facingY,
    });
  }
}
