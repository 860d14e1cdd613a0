import { zlibSync } from 'fflate';
import { crc32 } from '../../base/index.js';
import type { Pixels } from '../sheet.js';
import { joinData, PNG_SIGNATURE } from './png-chunks.js';

const RGBA = [8, 6, 0, 0, 0];

/** The same pixels always give the same bytes. Rows are not filtered, which suits pixel art best. */
export function writePng({ width, height, data }: Pixels): Uint8Array {
  const rows = new Uint8Array(height * (width * 4 + 1));
  for (let y = 0; y < height; y++)
    rows.set(data.subarray(y * width * 4, (y + 1) * width * 4), y * (width * 4 + 1) + 1);
  const parts = [
    bytesOf(PNG_SIGNATURE),
    chunk('IHDR', Uint8Array.of(...bigEndian(width), ...bigEndian(height), ...RGBA)),
    chunk('IDAT', zlibSync(rows)),
    chunk('IEND', new Uint8Array()),
  ];
  return joinData(parts);
}

function chunk(type: string, data: Uint8Array): Uint8Array {
  const body = joinData([bytesOf(type), data]);
  return joinData([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

function bytesOf(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

function bigEndian(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
