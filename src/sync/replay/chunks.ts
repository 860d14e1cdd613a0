import { join, seal, SEAL_LENGTH, unseal } from '../format/bits/seal.js';

// A replay file is MAGIC, the format version in a byte, and then chunks. A chunk is its body's length
// (32 bits, little-endian) with a CRC-32 of that, then the body with a CRC-32 of that. The length has a sum
// of its own so that a damaged one is not taken for a file that is cut short.

/** As in PNG: the high bit and the line ends show up a transfer that treated the file as text. */
const MAGIC = [0x89, 0x48, 0x46, 0x52, 0x0d, 0x0a, 0x1a, 0x0a];
const NEWEST_VERSION = 2;
const HEAD_LENGTH = 4 + SEAL_LENGTH;

// A body starts with one of these, in every version.
/** The definitions, and all else that holds for the whole file. It comes first. */
export const SETTING = 0x53;
/** The whole scene, so that a seek need not start from the beginning. One comes second. */
export const FULL_STATE = 0x46;
/** All that happened from one send to the next. */
export const DELTA = 0x44;
/** The recording was closed. */
export const END = 0x45;

export function fileHeader(): Uint8Array {
  return Uint8Array.of(...MAGIC, NEWEST_VERSION);
}

export function chunk(body: Uint8Array): Uint8Array {
  const length = new DataView(new ArrayBuffer(4));
  length.setUint32(0, body.length, true);
  return join(seal(new Uint8Array(length.buffer)), seal(body));
}

/** The bodies of the file's whole chunks. They are views of `file`, not copies. */
export function readChunks(file: Uint8Array): { version: number; bodies: Uint8Array[] } {
  if (file.length === 0) throw new Error('the replay is empty');
  if (MAGIC.some((byte, index) => index < file.length && file[index] !== byte)) {
    const start = Array.from(file.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join(' ');
    throw new Error(`not a Hitframe replay: it starts with the bytes ${start}`);
  }
  const version = file.at(MAGIC.length) ?? NEWEST_VERSION;
  if (version < 1 || version > NEWEST_VERSION) {
    throw new Error(
      `the replay has format version ${version}, but this Hitframe reads versions 1 to ${NEWEST_VERSION}`,
    );
  }

  const bodies: Uint8Array[] = [];
  const numbers = new DataView(file.buffer, file.byteOffset, file.length);
  for (let start = MAGIC.length + 1; start + HEAD_LENGTH <= file.length;) {
    const isSound = unseal(file.subarray(start, start + HEAD_LENGTH)) !== undefined;
    const end = start + HEAD_LENGTH + (isSound ? numbers.getUint32(start, true) + SEAL_LENGTH : 0);
    if (end > file.length) break;
    const body = isSound ? unseal(file.subarray(start + HEAD_LENGTH, end)) : undefined;
    if (!body) {
      // After a power cut, a file system may leave zeros where the last writes should be.
      if (end < file.length && file.subarray(end - 1).every((byte) => byte === 0)) break;
      throw new Error(`the replay is damaged at byte ${start}: a checksum does not match`);
    }
    bodies.push(body);
    start = end;
  }
  return { version, bodies };
}
