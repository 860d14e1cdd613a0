import type { Context } from '../context.js';
import { Signal } from '../state/entities.js';
import type { Simulation } from '../state/simulation.js';

export function setSignal(
  sim: Simulation,
  seconds: number,
  fields: Signal['fields'],
  json: string | undefined,
): void {
  const signal = Object.assign(new Signal(), { id: ++sim.lastSignalId, fields, json });
  sim.signals.set(signal.id, signal);
  sim.agenda.set(signal.timer, sim.clock.now + seconds);
}

export function raiseSignal(context: Context, { id, fields, json }: Signal): void {
  const { sim } = context;
  sim.signals.delete(id);
  context.emit({
    type: 'SIGNAL',
    time: sim.clock.now,
    ...fields,
    data: json === undefined ? undefined : JSON.parse(json),
  });
}
