import { crc32 } from '../../../base/index.js';

export const SEAL_LENGTH = 4;

/** Appends the bytes' CRC-32. */
export function seal(bytes: Uint8Array): Uint8Array {
  const sealed = new Uint8Array(bytes.length + SEAL_LENGTH);
  sealed.set(bytes);
  for (let at = bytes.length, sum = crc32(bytes); at < sealed.length; at++, sum >>>= 8) sealed[at] = sum;
  return sealed;
}

/** What was sealed, or undefined if it has been damaged. */
export function unseal(sealed: Uint8Array): Uint8Array | undefined {
  const length = sealed.length - SEAL_LENGTH;
  if (length <= 0) return undefined;
  const bytes = sealed.subarray(0, length);
  const sum = new DataView(sealed.buffer, sealed.byteOffset).getUint32(length, true);
  return sum === crc32(bytes) ? bytes : undefined;
}

export function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}
