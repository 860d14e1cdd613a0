import type { UnitDefinition, WorldEvent } from 'hitframe';
import { changesHealth, type HealthEvent } from './usual-way.js';

/** What is on screen for a unit, read back from its display objects. */
export type ReadBack = (id: number) => { animationId: string; frame: number; health: number } | undefined;

/** The part of a view that the meter needs: who is there, and the time by which blows are told apart. */
interface Roll {
  readonly time: number;
  readonly jumped: boolean;
  readonly units: readonly { readonly id: number; readonly definition: UnitDefinition }[];
}

/** From a health bar's drop to the attacker's hit frame. Above zero, the health dropped first. */
export interface Gap {
  frames: number;
  milliseconds: number;
}

/** A drawn frame: its number, its time on the wall clock, and the world time that it showed. */
interface Stamp {
  frame: number;
  milliseconds: number;
  time: number;
}

interface Change {
  event: HealthEvent;
  shown?: Stamp;
}

interface Watch {
  health: number;
  striking: boolean;
  /** The frames in which its sprite first showed a hit frame, not yet paired with a blow. */
  strikes: Stamp[];
  /** The changes to its health that have arrived, in order. */
  changes: Change[];
}

/** Seconds of world time. No two basic attacks of one unit land closer together than this. */
const SAME_BLOW = 0.25;
/** Seconds of world time after which half a pair is given up. */
const PATIENCE = 2;
const MAX_WAITING = 100;

/**
 * Measures, for each melee basic attack, the drawn frames between the target's health bar dropping and the
 * attacker's sprite reaching its hit frame. Both are read from the screen. Events only say who hit whom,
 * and what the bar will read, so the meter cannot tell which way the fight is being shown.
 */
export class GapMeter {
  /** Called with each measured hit. */
  onGap: (gap: Gap) => void = () => {};
  /** Hits whose health drop or hit frame never appeared. */
  unpaired = 0;

  readonly #read: ReadBack;
  readonly #watches = new Map<number, Watch>();
  #frame = 0;

  constructor(read: ReadBack) {
    this.#read = read;
  }

  /** Call it as each event arrives. */
  expect(event: WorldEvent): void {
    if (!changesHealth(event)) return;
    const changes = this.#watches.get(event.targetId)?.changes;
    if (changes && changes.length < MAX_WAITING) changes.push({ event });
  }

  /** Forgets the blows under way. */
  reset(): void {
    this.#watches.clear();
    this.unpaired = 0;
  }

  /** Call it after each frame is drawn. */
  observe({ time, jumped, units }: Roll, milliseconds: number): void {
    if (jumped) this.#watches.clear();
    const stamp = { frame: this.#frame++, milliseconds, time };
    for (const { id, definition } of units) this.#look(id, definition, stamp);
    for (const [id, watch] of this.#watches) {
      watch.changes = watch.changes.filter((change) => !this.#settle(change, time));
      watch.strikes = watch.strikes.filter((strike) => time - strike.time < PATIENCE);
      if (watch.changes.length + watch.strikes.length === 0 && !this.#read(id)) this.#watches.delete(id);
    }
  }

  #look(id: number, definition: UnitDefinition, stamp: Stamp): void {
    const drawn = this.#read(id);
    if (!drawn) return;
    const clip = definition.animations?.attack;
    const striking =
      drawn.animationId === clip?.id &&
      clip.keyframes.some(({ frame, trigger }) => frame === drawn.frame && trigger.type === 'damage');
    const watch = this.#watches.get(id) ?? { health: drawn.health, striking, strikes: [], changes: [] };
    this.#watches.set(id, watch);

    if (striking && !watch.striking) watch.strikes.push(stamp);
    markShown(watch, drawn.health, stamp);
    watch.striking = striking;
    watch.health = drawn.health;
  }

  /** True once nothing more is to be learnt from this change. */
  #settle({ event, shown }: Change, time: number): boolean {
    const overdue = time - event.time > PATIENCE;
    if (!isMeleeBlow(event)) return shown !== undefined || overdue;
    const strikes = this.#watches.get(event.sourceId)?.strikes ?? [];
    const index = strikes.findIndex((strike) => strike.time > event.time - SAME_BLOW);
    if (!shown || index < 0) {
      if (overdue) this.unpaired++;
      return overdue;
    }
    const [strike] = strikes.splice(index, 1);
    this.onGap({
      frames: strike.frame - shown.frame,
      milliseconds: strike.milliseconds - shown.milliseconds,
    });
    return true;
  }
}

/** A blow that a shield soaks up moves no health bar, so there is nothing to time. */
function isMeleeBlow(event: HealthEvent): boolean {
  return (
    event.type === 'DAMAGE' &&
    event.cause === 'attack' &&
    event.projectileId === 0 &&
    event.amount - event.absorbed >= 1
  );
}

/** The bar now reads as it did, or as it will after one of the changes. Whichever is nearest is what it shows. */
function markShown(watch: Watch, health: number, stamp: Stamp): void {
  const waiting = watch.changes.filter(({ shown }) => !shown);
  let error = Math.abs(health - watch.health);
  // Regeneration creeps by less than this in a frame.
  if (error < 0.5) return;
  let shownCount = 0;
  for (const [index, { event }] of waiting.entries()) {
    if (Math.abs(health - event.health) > error) continue;
    error = Math.abs(health - event.health);
    shownCount = index + 1;
  }
  for (const change of waiting.slice(0, shownCount)) change.shown = stamp;
}
