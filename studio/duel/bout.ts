import { World, type AbilityDefinition, type Order, type UnitDefinition, type Vector } from 'hitframe';
import { Host, Replica, type View } from 'hitframe/sync';

const TICK_RATE = 60;
/** Seconds of rest between rounds, and the least that a round of basic attacks lasts. */
const REST = 0.7;
const ROUND = 2.4;
/** The most seconds for which a zone that has armed, or a summon, is watched. */
const WATCH = 3;

export interface BoutSetup {
  unit: UnitDefinition;
  /** The other types that it summons. */
  summons: readonly UnitDefinition[];
  dummy: UnitDefinition;
  /** Where the dummy stands. The unit is at the origin. */
  dummyAt: Vector;
  /** The ability to cast. Undefined for basic attacks. */
  slot: string | undefined;
  /** Seconds there and back. It is one for the whole bout, so that no response is measured across two. */
  roundTrip: number;
}

/** One way of a connection. */
class Link {
  private readonly queue: { due: number; bytes: Uint8Array }[] = [];

  send(bytes: Uint8Array, due: number): void {
    this.queue.push({ bytes, due });
  }

  deliver(now: number, receive: (bytes: Uint8Array) => void): void {
    while (this.queue.length > 0 && this.queue[0].due <= now) receive(this.queue.shift()!.bytes);
  }
}

/** A unit and a dummy in a real world, seen by a player through a real replica, round after round. */
export class Bout {
  roundsFought = 0;
  /** Seconds from the last order to the view that showed its first hit or release. */
  response: number | undefined;
  readonly unitId: number;
  readonly dummyId: number;

  private readonly setup: BoutSetup;
  private readonly host: Host;
  private readonly replica: Replica;
  private readonly receiveOrder: (bytes: Uint8Array) => void;
  private readonly up = new Link();
  private readonly down = new Link();
  /** Those of this round. */
  private readonly zoneIds: number[] = [];
  private now = 0;
  private ticks = 0;
  private phase: 'fighting' | 'resting' = 'resting';
  private phaseEndsAt: number;
  private orderedAt: number | undefined;
  private aimsAtSelf = false;

  /** Throws if the unit has a fault. */
  constructor(setup: BoutSetup) {
    const { unit, summons, dummy, dummyAt, roundTrip } = setup;
    const world = new World({ units: [unit, dummy, ...summons], tickRate: TICK_RATE });
    this.setup = setup;
    this.phaseEndsAt = REST + roundTrip;
    this.unitId = world.spawn(unit.id, { team: 0, position: { x: 0, y: 0 }, facing: { x: 1, y: 0 } });
    this.dummyId = world.spawn(dummy.id, { team: 1, position: dummyAt, revivable: true });
    this.host = new Host(world);
    this.replica = new Replica({ send: (bytes) => this.up.send(bytes, this.now + roundTrip / 2) });
    const peer = this.host.connect({
      send: (bytes) => this.down.send(bytes, this.now + roundTrip / 2),
      controls: [this.unitId],
    });
    this.receiveOrder = (bytes) => void peer.receive(bytes);
  }

  get ability(): AbilityDefinition | undefined {
    const { unit, slot } = this.setup;
    return slot === undefined ? undefined : unit.abilities?.[slot];
  }

  advance(seconds: number): View {
    const until = this.now + seconds;
    while ((this.ticks + 1) / TICK_RATE <= until) {
      this.now = ++this.ticks / TICK_RATE;
      this.up.deliver(this.now, this.receiveOrder);
      for (const event of this.host.step()) if (event.type === 'ZONE_ADDED') this.zoneIds.push(event.zoneId);
      this.down.deliver(this.now, (bytes) => this.replica.receive(bytes, this.now));
      if (this.now >= this.phaseEndsAt) this.nextPhase();
    }
    this.now = until;
    const view = this.replica.sample(this.now);
    this.watch(view);
    return view;
  }

  private nextPhase(): void {
    const { world } = this.host;
    if (this.phase === 'fighting') this.endRound();
    // An order that had to wait for the attack timer would not measure the wind-up.
    else if (world.time >= world.unit(this.unitId)!.attackReadyAt) this.startRound();
  }

  private startRound(): void {
    const { unit, dummy, slot } = this.setup;
    const { world } = this.host;
    world.revive(this.dummyId);
    world.heal(this.dummyId, { amount: dummy.baseStats.health });
    if (slot !== undefined) {
      world.heal(this.unitId, { mana: unit.baseStats.mana ?? 0 });
      world.setCooldown(this.unitId, slot, 0);
    }
    this.replica.order(this.unitId, this.opening(), this.now);
    this.orderedAt = this.now;
    this.phase = 'fighting';
    // The round ends between swings, on a whole number of them.
    const speed = unit.baseStats.attackSpeed ?? 1;
    const length = slot === undefined ? (Math.ceil(ROUND * speed) - 0.05) / speed : this.castSeconds(slot);
    this.phaseEndsAt = this.now + length;
  }

  private endRound(): void {
    const { world } = this.host;
    this.replica.order(this.unitId, { type: 'stop' }, this.now);
    for (const id of this.zoneIds.splice(0)) world.removeZone(id);
    for (const { id, ownerId } of world.units()) if (ownerId) world.remove(id);
    if (this.setup.slot !== undefined) {
      world.teleport(this.unitId, { x: 0, y: 0 });
      world.teleport(this.dummyId, this.setup.dummyAt);
    }
    this.roundsFought++;
    this.phase = 'resting';
    this.phaseEndsAt = this.now + REST + this.setup.roundTrip;
  }

  private opening(): Order {
    const { slot, dummyAt } = this.setup;
    if (slot === undefined) return { type: 'attack', targetId: this.dummyId };
    return { type: 'cast', slot, targetId: this.aimsAtSelf ? this.unitId : this.dummyId, position: dummyAt };
  }

  private castSeconds(slot: string): number {
    const { unit, roundTrip } = this.setup;
    const { abilities, animations } = unit;
    const { id, channel, zone, summon } = abilities![slot];
    const clip = animations?.abilities?.[id];
    const playing =
      clip?.frameDurations?.reduce((sum, each) => sum + each) ??
      (clip ? clip.totalFrames * clip.baseFrameDuration : 0);
    const { delay = 0, duration = zone?.interval || zone?.whileInside ? Infinity : delay } = zone ?? {};
    const zoneLasts = Math.min([duration].flat()[0], delay + WATCH);
    const summonLasts = summon ? Math.min([summon.lifetime ?? Infinity].flat()[0], WATCH) : 0;
    return playing + (channel?.duration ?? 0) + Math.max(zoneLasts, summonLasts) + REST + roundTrip;
  }

  private watch(view: View): void {
    for (const event of view.events) {
      // An ability that only helps cannot be aimed at the dummy.
      if (event.type === 'ORDER_REFUSED' && event.reason === 'target' && !this.aimsAtSelf) {
        this.aimsAtSelf = true;
        this.startRound();
      }
    }
    const action = view.unit(this.unitId)?.action;
    if (this.orderedAt === undefined || !action || action.predicted) return;
    if (action.elapsed + 1e-6 < (action.keyframeTimes[0] ?? 0)) return;
    this.response = this.now - this.orderedAt;
    this.orderedAt = undefined;
  }
}
