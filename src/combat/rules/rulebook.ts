import type { WorldEvent } from '../events.js';
import type { Unit } from '../state/entities.js';
import type { Handlers, RuleWorld } from './rule.js';

/** In one instant, rules may answer what rules have caused this many times over, and to this many events in all. */
const LONGEST_CHAIN = 1000;
const MOST_CAUSED = 100_000;
/** Seconds. Without it, a chain could go on by creeping forward. */
const ONE_MOMENT = 1e-5;
/** A chain may have left timers that start it again. After this many cuts, nothing more of that moment is heard. */
const MOST_CUTS = 2;
const LINKS_NAMED = 4;

/** The queue of events that wait for a world's rules. Between calls of the world it is empty, so it is no state. */
export class Rulebook {
  isRunning = false;
  /** Units that may be below 0 health. */
  readonly overkilled: Unit[] = [];
  private readonly handlers: Handlers;
  private readonly world: RuleWorld;
  private readonly fail: (error: unknown) => void;
  private waiting: WorldEvent[] = [];
  private chainStart = -Infinity;
  private chainLength = 0;
  private caused = 0;
  private cuts = 0;
  /** The last event of each of the latest links. */
  private readonly links: WorldEvent[] = [];

  /** What handlers throw goes to `fail`, and the other handlers still run. */
  constructor(handlers: Handlers, world: RuleWorld, fail: (error: unknown) => void) {
    this.handlers = handlers;
    this.world = world;
    this.fail = fail;
  }

  get hasWork(): boolean {
    return this.waiting.length > 0 || this.overkilled.length > 0;
  }

  handles(type: WorldEvent['type']): boolean {
    return this.handlers.has(type);
  }

  hear(event: WorldEvent): void {
    if (this.handles(event.type)) this.waiting.push(event);
  }

  /** Separate calls of the world are no chain, though they come at one time. */
  beginCall(): void {
    this.chainStart = -Infinity;
  }

  /** Empties the queue. What the handlers cause joins its end. */
  run(now: number): void {
    this.isRunning = true;
    if (now > this.chainStart + ONE_MOMENT) {
      this.chainStart = now;
      this.chainLength = this.caused = this.cuts = 0;
    }
    while (this.waiting.length > 0) {
      const link = this.waiting;
      this.waiting = [];
      this.links[this.chainLength++ % LINKS_NAMED] = link[link.length - 1];
      this.caused += link.length;
      if (this.chainLength > LONGEST_CHAIN || this.caused > MOST_CAUSED) this.cut();
      else for (const event of link) this.tell(event);
    }
    this.floorHealth();
    this.isRunning = false;
  }

  private tell(event: WorldEvent): void {
    for (const handler of this.handlers.get(event.type)!) {
      this.floorHealth();
      try {
        const result = handler(event, this.world);
        if (result instanceof Promise) refusePromise(result, event);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  private floorHealth(): void {
    for (let unit = this.overkilled.pop(); unit; unit = this.overkilled.pop())
      unit.health = Math.max(unit.health, 0);
  }

  private cut(): void {
    const { links, chainLength } = this;
    const count = Math.min(chainLength, LINKS_NAMED);
    const latest = Array.from({ length: count }, (_, index) =>
      describe(links[(chainLength - count + index) % LINKS_NAMED]),
    );
    const limit = chainLength > LONGEST_CHAIN ? `${LONGEST_CHAIN} links` : `${MOST_CAUSED} events`;
    this.fail(
      new RangeError(`a chain of rules was cut at ${limit} in one instant: … → ${latest.join(' → ')} → …`),
    );
    if (++this.cuts < MOST_CUTS) this.chainLength = this.caused = 0;
  }
}

function refusePromise(promise: Promise<unknown>, { type }: WorldEvent): never {
  // A rejection that nobody handles would end a server's whole process.
  promise.catch(() => {});
  throw new TypeError(
    `a ${type} handler returned a promise, but a rule acts at once: to wait, use world.after`,
  );
}

function describe(event: WorldEvent): string {
  const parts = [
    'name' in event && JSON.stringify(event.name),
    'sourceId' in event && `from ${event.sourceId}`,
    'entityId' in event ? `of ${event.entityId}` : 'targetId' in event && `to ${event.targetId}`,
  ];
  return [event.type, ...parts.filter(Boolean)].join(' ');
}
