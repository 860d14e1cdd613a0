import type { Simulation } from '../state/simulation.js';

// It is kept as JSON, so that nothing outside the world can change it.

/** Undefined forgets. */
export function remember(
  { memory, units }: Simulation,
  id: number,
  key: string,
  json: string | undefined,
): void {
  if (id !== 0 && !units.has(id)) return;
  const values = memory.get(id) ?? new Map<string, string>();
  if (json === undefined) values.delete(key);
  else values.set(key, json);
  if (values.size > 0) memory.set(id, values);
  else memory.delete(id);
}

export function recall({ memory }: Simulation, id: number, key: string): unknown {
  const json = memory.get(id)?.get(key);
  return json === undefined ? undefined : JSON.parse(json);
}
