import { compileKind, findWorldFaults, type UnitDefinition, type UnitKind } from '../../combat/index.js';
import { WireError } from './bits/stream.js';

/** Compiles definitions that have come from a host or a file. */
export function checkedKinds(definitions: unknown, tickRate: number): UnitKind[] {
  const options = { tickRate: tickRate ?? NaN, units: definitions as UnitDefinition[] };
  const [fault] = findWorldFaults(options);
  if (fault) throw new WireError(`${fault.unit}.${fault.path}: ${fault.message}`);
  return options.units.map(compileKind);
}
