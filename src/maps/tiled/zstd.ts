import { Decompress } from 'fzstd';
import { decodeExactly } from '../../sheets/internal.js';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const SINGLE_SEGMENT = 0x20;
const HAS_CHECKSUM = 0x04;
const RUN_BLOCK = 1;

/** Decodes a zstd frame that must hold exactly `size` bytes. */
export function unzstdExactly(
  stream: Uint8Array,
  size: number,
  fail: (problem: string) => never,
): Uint8Array {
  if (MAGIC.some((byte, at) => stream[at] !== byte)) fail('it does not start as zstd does');
  const whole = (at: number, length: number): number =>
    stream.subarray(at, at + length).reduceRight((sum, byte) => sum * 256 + byte, 0);

  const flags = stream[4];
  const isSingle = (flags & SINGLE_SEGMENT) !== 0;
  const sizeAt = (isSingle ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeLength = [+isSingle, 2, 4, 8][flags >> 6];
  const stated = whole(sizeAt, sizeLength) + (sizeLength === 2 ? 256 : 0);
  if (sizeLength > 0 && stated !== size) fail(`it holds ${stated} bytes, but the layer needs ${size}`);

  // The decoder takes whatever memory a header asks for. So it sees one frame, with no more window than is of use.
  let end = sizeAt + sizeLength;
  for (let isLast = false; !isLast && end < stream.length;) {
    const header = whole(end, 3);
    isLast = (header & 1) === 1;
    end += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
  }
  const frame = stream.slice(0, end + (flags & HAS_CHECKSUM ? 4 : 0));
  if (!isSingle) frame[5] = Math.min(frame[5], Math.max(0, 22 - Math.clz32(size)) << 3);
  return decodeExactly(Decompress, frame, size, fail);
}
