import { Unzlib } from 'fflate';
import { messageOf } from '../sheet-error.js';

/** Deflate can do no better than this, so a larger claim is false and is refused before memory is taken. */
const BEST_RATIO = 1032;
/** Bounds what one push can produce to about 8 MB. */
const PUSH_BYTES = 8192;
const ADLER_MODULUS = 65_521;
/** The longest run for which Adler's sums stay small integers. */
const ADLER_RUN = 2048;

type Decoder = new (take: (piece: Uint8Array) => void) => { push(bytes: Uint8Array, last: boolean): void };

/** Inflates a zlib stream that must hold `size` bytes. Up to `spare` more are dropped, and it stops at any beyond. */
export function inflateExactly(
  stream: Uint8Array,
  size: number,
  fail: (problem: string) => never,
  spare = 0,
): Uint8Array {
  if (size > stream.length * BEST_RATIO) fail(`${stream.length} compressed bytes cannot hold ${size}`);
  const bytes = decodeExactly(Unzlib, stream, size, fail, Math.min(spare, stream.length * BEST_RATIO));
  if (size > 0 && !endsWithChecksum(stream, adler32(bytes))) fail('its checksum is wrong');
  return bytes.subarray(0, size);
}

/** Runs a streaming decoder whose output must be `size` bytes, or up to `spare` more. Stops as soon as it is more. */
export function decodeExactly(
  Decoder: Decoder,
  stream: Uint8Array,
  size: number,
  fail: (problem: string) => never,
  spare = 0,
): Uint8Array {
  const bytes = new Uint8Array(size + spare);
  let filled = 0;
  const decoder = new Decoder((piece) => {
    if (filled + piece.length > bytes.length) throw new Error(`it holds more than the ${size} bytes stated`);
    bytes.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let at = 0; at < stream.length; at += PUSH_BYTES) {
      decoder.push(stream.subarray(at, at + PUSH_BYTES), at + PUSH_BYTES >= stream.length);
    }
  } catch (error) {
    fail(messageOf(error));
  }
  if (filled < size) fail(`it holds ${filled} of the ${size} bytes stated`);
  return bytes.subarray(0, filled);
}

/** Some writers pad the stream, so the checksum is looked for near its end. */
function endsWithChecksum(stream: Uint8Array, checksum: number): boolean {
  const view = new DataView(stream.buffer, stream.byteOffset, stream.length);
  for (let at = stream.length - 4; at >= Math.max(0, stream.length - 64); at--) {
    if (view.getInt32(at) === checksum) return true;
  }
  return false;
}

function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length;) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) {
      low += bytes[at];
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return (high << 16) | low;
}
