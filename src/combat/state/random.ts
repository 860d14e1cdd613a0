import type { Simulation } from './simulation.js';

/** Every bit of the seed counts, so that 0.5 and 2³² + 1 are seeds of their own. */
export function seedState(seed: number): number {
  const bits = new DataView(new ArrayBuffer(8));
  bits.setFloat64(0, seed + 0);
  return mix(bits.getInt32(0)) ^ bits.getInt32(4);
}

/** From 0 up to 1: a Weyl sequence through MurmurHash3's finaliser. */
export function random(sim: Simulation): number {
  sim.randomState = (sim.randomState + 0x9e3779b9) | 0;
  return (mix(sim.randomState) >>> 0) / 2 ** 32;
}

/** For an action's critical roll. Under fog it is that action's own, or it would tell how many others have rolled. */
export function roll(sim: Simulation, unitId: number, serial: number): number {
  return sim.settings.fog
    ? (mix(mix(sim.seedState ^ unitId) + Math.imul(serial, 0x9e3779b9)) >>> 0) / 2 ** 32
    : random(sim);
}

function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}
