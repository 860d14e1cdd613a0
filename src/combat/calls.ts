import { checkedWhole, show } from '../base/index.js';
import type { Context } from './context.js';
import type { WorldEvent } from './events.js';
import type { WorldOptions } from './options.js';
import type { Handlers } from './rules/rule.js';
import { Rulebook } from './rules/rulebook.js';
import type { Unit } from './state/entities.js';
import { runTick, runTimers } from './tick.js';
import type { World } from './world.js';

/** The user's own code. Clones share it. */
export interface Hooks {
  readonly adjustDamage: WorldOptions['adjustDamage'];
  readonly handlers: Handlers;
}

/**
 * Frames each call of a world. One from outside is settled before it returns, with all that it sets off. One from a
 * rule is part of the instant under way. What the user's code throws is held until the outer call is done, so that
 * the world is never left half changed.
 */
export class Calls {
  readonly context: Context;
  readonly hooks: Hooks;
  private isInDamageHook = false;
  private thrown: { error: unknown } | undefined;

  constructor(world: World, context: Context, hooks: Hooks) {
    const { adjustDamage, handlers } = hooks;
    this.context = context;
    this.hooks = hooks;
    if (handlers.size > 0)
      context.rules = new Rulebook(handlers, world, (error) => (this.thrown ??= { error }));
    if (!adjustDamage) return;
    context.adjustDamage = (hit) => {
      this.isInDamageHook = true;
      try {
        const amount = adjustDamage(hit, world);
        if (Number.isFinite(amount)) return Math.max(0, amount);
        throw new RangeError(`adjustDamage must return a finite number, but returned ${show(amount)}`);
      } catch (error) {
        this.thrown ??= { error };
        return hit.amount;
      } finally {
        this.isInDamageHook = false;
      }
    };
  }

  get isInRule(): boolean {
    return this.context.rules?.isRunning === true;
  }

  get time(): number {
    const { clock } = this.context.sim;
    return this.isInDamageHook || this.isInRule ? clock.now : clock.tickStart;
  }

  writable(): Context {
    if (this.isInDamageHook) throw new Error('adjustDamage may read the world, but must not change it');
    return this.context;
  }

  refuseInRule(method: string): void {
    if (this.isInRule)
      throw new Error(`a rule cannot call ${method}() on its own world, which is in the middle of a tick`);
  }

  step(): WorldEvent[] {
    const context = this.writable();
    this.refuseInRule('step');
    context.rules?.beginCall();
    runTick(context);
    this.throwHeld();
    const { events } = context.sim;
    context.sim.events = [];
    return events;
  }

  /** Runs `change` after all that earlier calls set off, and settles what it sets off in turn. */
  settling<Result>(change: (context: Context) => Result): Result {
    const context = this.writable();
    if (this.isInRule) return change(context);
    context.rules?.beginCall();
    runTimers(context);
    const result = change(context);
    runTimers(context);
    this.throwHeld();
    return result;
  }

  /** For spawns and orders: the rules hear of them, but hits wait, so that all those of one moment land together. */
  unsettled<Result>(change: (context: Context) => Result): Result {
    const context = this.writable();
    if (this.isInRule) return change(context);
    context.rules?.beginCall();
    const result = change(context);
    context.rules?.run(context.sim.clock.now);
    this.throwHeld();
    return result;
  }

  /** Undefined if the unit has left the world. */
  changing<Result>(id: number, change: (context: Context, unit: Unit) => Result): Result | undefined {
    const { sim } = this.writable();
    if (checkedWhole(id, 'the unit id', 1) > sim.lastUnitId)
      throw new RangeError(`no unit has ever had the id ${id}`);
    return this.settling((context) => {
      const unit = sim.units.get(id);
      if (!unit) return undefined;
      const result = change(context, unit);
      if (sim.units.has(id)) context.observer?.status(unit);
      return result;
    });
  }

  private throwHeld(): void {
    const { thrown } = this;
    this.thrown = undefined;
    if (thrown) throw thrown.error;
  }
}
