// Format 1 held the wire's bytes of its day, which left out whatever both sides could work out. So this folder keeps
// its own copy of every table and formula that those bytes lean on. It is frozen: share nothing with the live code.
import type { UnitDefinition } from '../../../combat/index.js';
import { WireError } from '../../format/bits/stream.js';
import type { FormatReader } from '../stored.js';
import { Bits } from './bits.js';
import { DeltaReader, readTickCount } from './delta.js';
import { type Kind, kindOf } from './kinds.js';
import { readScene, type Scene } from './scene.js';

export function openFormat1(setting: Uint8Array): FormatReader {
  const bits = new Bits(setting);
  const tickRate = bits.take(8);
  // The ticks from one send to the next, of no use to a replay.
  bits.take(8);
  const definitions = parse(bits.text());
  let kinds: Kind[];
  let scene: Scene;
  return {
    tickRate,
    definitions,
    countTicks: (delta) => readTickCount(new Bits(delta)),
    readScene(bytes) {
      // Not before now, so that the caller can check the definitions first.
      kinds ??= (definitions as UnitDefinition[]).map(kindOf);
      return (scene = readScene(new Bits(bytes), kinds));
    },
    passScene() {},
    readDelta: (delta) => new DeltaReader(new Bits(delta), scene, kinds, tickRate).read(),
  };
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new WireError('it holds text that is not JSON');
  }
}
