import type { ActionKind, UnitKind } from '../definition/kind.js';
import type { Ground } from '../space/ground.js';
import { Timer } from './agenda.js';
import { Projectile, Unit } from './entities.js';
import type { Simulation } from './simulation.js';

const bits = new DataView(new ArrayBuffer(8));

/** Two 32-bit lanes of multiply and shift. It finds desyncs; it is no defence against forgery. */
class Hasher {
  private low = 0x811c9dc5;
  private high = 0x9e3779b9;

  /** Entities count by their id, and compiled definitions by their index. */
  value(value: unknown): void {
    if (typeof value === 'number') this.number(value);
    else if (typeof value === 'string') this.text(value);
    else if (typeof value !== 'object' || value === null)
      this.word(value === undefined ? 2 : Number(Boolean(value)));
    else if (value instanceof Timer) this.number(value.time);
    else if (value instanceof Unit || value instanceof Projectile) this.number(value.id);
    else if (value instanceof Map) this.fields([...value]);
    else if (isCompiled(value)) this.number(value.index);
    else this.fields(value);
  }

  fields(record: object): void {
    const values = Object.values(record);
    this.word(values.length);
    for (const value of values) this.value(value);
  }

  toString(): string {
    return [this.high, this.low].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
  }

  private number(value: number): void {
    // Engines may differ on the bits of a NaN, and -0 equals 0.
    bits.setFloat64(0, Number.isNaN(value) ? -Number.MAX_VALUE : value + 0);
    this.word(bits.getInt32(0));
    this.word(bits.getInt32(4));
  }

  private text(text: string): void {
    this.word(text.length);
    for (let index = 0; index < text.length; index++) this.word(text.charCodeAt(index));
  }

  private word(word: number): void {
    const low = Math.imul(this.low ^ word, 0x85ebca6b);
    this.low = low ^ (low >>> 15);
    const high = Math.imul(this.high + this.low + word, 0xc2b2ae35);
    this.high = high ^ (high >>> 13);
  }
}

function isCompiled(value: object): value is UnitKind | ActionKind {
  const { definition, timeline } = value as Partial<UnitKind & ActionKind>;
  return typeof (definition ?? timeline) === 'object';
}

export function hashSimulation(sim: Simulation, ground: Ground): string {
  const { settings, bodies, columns } = sim;
  const hasher = new Hasher();
  hasher.fields([settings.bounds, settings.rangeBuffer, sim.clock, sim.recentRoutes]);
  hasher.fields([sim.zones, sim.signals, sim.memory]);
  hasher.fields(Object.values(sim).filter((value) => typeof value === 'number'));
  hasher.fields([ground.map.digest, ground.map.nextId, ground.version]);
  for (const column of [...Object.values(bodies), ...Object.values(columns)] as unknown[]) {
    if (ArrayBuffer.isView(column)) hasher.fields((column as Float64Array).subarray(0, bodies.count));
  }
  for (const unit of sim.units.values()) {
    hasher.value(unit.kind.definition.id);
    hasher.fields(unit);
  }
  for (let index = 0; index < sim.projectileCount; index++) hasher.fields(sim.projectiles[index]);
  return hasher.toString();
}
