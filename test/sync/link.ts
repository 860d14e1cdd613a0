import type { World, WorldEvent } from 'hitframe';
import { Host, Replica, type HostOptions, type Peer, type SampledView } from 'hitframe/sync';

// A host and its clients in virtual time.

export interface Conditions {
  latency?: number;
  jitter?: number;
  /** Nothing is delivered, either way, from the first time to the second. */
  stalls?: [number, number][];
  fps?: number;
  /** The client's clock reads `origin + rate × true time`. */
  origin?: number;
  rate?: number;
  controls?: number[];
  team?: number | null;
}

/** Ordered and reliable, like TCP: a late message holds up those behind it. */
class Pipe {
  private lastArrival = 0;
  private seed = 12345;
  open = true;
  bytes = 0;
  messages = 0;

  constructor(
    private session: Session,
    private conditions: Conditions,
    private deliver: (bytes: Uint8Array) => void,
  ) {}

  send = (bytes: Uint8Array) => {
    const { latency = 0, jitter = 0, stalls = [] } = this.conditions;
    this.seed = (this.seed * 48271) % 2147483647;
    let arrival = Math.max(this.lastArrival, this.session.now + latency + (jitter * this.seed) / 2147483647);
    for (const [from, to] of stalls) if (arrival >= from && arrival < to) arrival = to;
    this.lastArrival = arrival;
    this.bytes += bytes.length;
    this.messages++;
    this.session.at(arrival, () => this.open && this.deliver(bytes));
  };
}

export class Client {
  replica: Replica;
  peer!: Peer;
  up!: Pipe;
  down!: Pipe;
  views: SampledView[] = [];
  /** For each view: the true time, and how far it trailed the newest data. */
  shownAt: number[] = [];
  margins: number[] = [];
  commands: unknown[] = [];
  hidden = false;

  constructor(
    private session: Session,
    public conditions: Conditions,
  ) {
    this.replica = new Replica({ send: (bytes) => this.up.send(bytes) });
    this.connect();
    const draw = () => {
      if (!this.hidden) this.sample();
      session.at(session.now + 1 / (conditions.fps ?? 60), draw);
    };
    session.at(session.now + 0.003, draw);
  }

  get now() {
    return (this.conditions.origin ?? 0) + (this.conditions.rate ?? 1) * this.session.now;
  }

  get events() {
    return this.views.flatMap((view) => view.events);
  }

  get cues() {
    return this.views.flatMap((view) => view.cues.map((cue) => cue.id));
  }

  sample() {
    const view = this.replica.sample(this.now);
    this.views.push(view);
    this.shownAt.push(this.session.now);
    this.margins.push(this.replica.margin);
    return view;
  }

  order(id: number, order: any) {
    this.replica.order(id, order, this.now);
  }

  /** What is on its way is lost, as when a socket dies. */
  cut() {
    this.up.open = this.down.open = false;
    this.peer.close();
  }

  connect(resume?: Peer) {
    const { session, conditions } = this;
    this.down = new Pipe(session, conditions, (bytes) => this.replica.receive(bytes, this.now));
    const onCommand = (command: unknown) => this.commands.push(command);
    const peer = session.host.connect({
      send: this.down.send,
      controls: conditions.controls,
      team: conditions.team,
      onCommand,
      resume,
    });
    this.up = new Pipe(session, conditions, (bytes) => peer.receive(bytes));
    this.peer = peer;
  }
}

export class Session {
  now = 0;
  host: Host;
  events: WorldEvent[] = [];
  /** The world's units after each tick, by tick. */
  history: ReturnType<World['units']>[] = [];
  private agenda: { time: number; run: () => unknown }[] = [];

  constructor(
    public world: World,
    options?: HostOptions,
  ) {
    this.host = new Host(world, options);
    const origin = world.time;
    const tick = () => {
      this.events.push(...this.host.step());
      this.history[Math.round(world.time * world.tickRate)] = world.units();
      this.at(world.time - origin + 1 / world.tickRate, tick);
    };
    this.at(1 / world.tickRate, tick);
  }

  join(conditions: Conditions = {}) {
    return new Client(this, conditions);
  }

  at(time: number, run: () => unknown) {
    this.agenda.splice(this.agenda.findLastIndex((item) => item.time <= time) + 1, 0, { time, run });
  }

  until(time: number) {
    while (this.agenda[0].time <= time + 1e-9) {
      const next = this.agenda.shift()!;
      this.now = Math.max(this.now, next.time);
      next.run();
    }
    this.now = time;
    return this;
  }
}
