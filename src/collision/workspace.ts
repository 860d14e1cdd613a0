import { BYTE_SHIFT, KERNEL_BINARY } from './kernel-binary.js';
import {
  BUCKETS,
  BYTES_A_BODY,
  ENTRIES,
  FIRST_CAPACITY,
  LENT,
  MEMBERS,
  NOTES,
  PAIRS,
  STARTS,
} from './layout.js';
import { type Kernel, shared } from './records.js';
import { sweep } from './solver.js';

let capacity = 0;

/** The workspace's records, with room for `count` bodies. */
export function reserveWorkspace(count: number): Float64Array {
  if (count >= capacity) {
    capacity = Math.ceil((count + 1) / FIRST_CAPACITY) * FIRST_CAPACITY;
    const kernel = capacity === FIRST_CAPACITY ? startKernel() : undefined;
    const bytes = kernel?.memory.buffer ?? new ArrayBuffer(capacity * BYTES_A_BODY);
    shared.workspace = {
      kernel: kernel?.solve,
      records: new Float64Array(bytes),
      notes: new Float64Array(bytes, capacity * NOTES),
      lent: new Float64Array(bytes, capacity * LENT),
      lentWhole: new Int32Array(bytes, capacity * LENT),
      entries: new Int32Array(bytes, capacity * ENTRIES),
      buckets: new Int32Array(bytes, capacity * BUCKETS),
      members: new Int32Array(bytes, capacity * MEMBERS),
      starts: new Int32Array(bytes, capacity * STARTS),
      pairs: new Int32Array(bytes, capacity * PAIRS),
    };
  }
  return shared.workspace.records;
}

type Exports = { memory: { buffer: ArrayBuffer }; solve: Kernel };

/** Undefined where WebAssembly, its SIMD or its memory is not to be had. */
function startKernel(): Exports | undefined {
  try {
    const binary = Uint8Array.from(KERNEL_BINARY, (character) => character.charCodeAt(0) - BYTE_SHIFT);
    return new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { sweep } })
      .exports as unknown as Exports;
  } catch {
    return undefined;
  }
}
