import { Gunzip } from 'fflate';
import { crc32, show } from '../../base/index.js';
import { decodeExactly, type Field, inflateExactly } from '../../sheets/internal.js';
import { unzstdExactly } from './zstd.js';

type Fail = (problem: string) => never;

/** The global tile ids of `part`, which is `layer` itself or one of its chunks. */
export function readGids(layer: Field, part: Field, count: number): Uint32Array {
  const fail: Fail = (problem) =>
    part.fail(`the tiles of layer ${show(layer.get('name').text(''))} cannot be read: ${problem}`);
  const data = part.get('data');
  if (Array.isArray(data.value)) return fromList(data.value, data.value.length, count, fail);
  const encoding = layer.get('encoding');
  switch (encoding.text('csv') || 'csv') {
    case 'csv':
      return fromCsv(data.text(), count, fail);
    case 'base64': {
      const bytes = expand(fromBase64(data.text(), fail), layer.get('compression'), count * 4, fail);
      const view = new DataView(bytes.buffer, bytes.byteOffset);
      return new Uint32Array(count).map((_, cell) => view.getUint32(cell * 4, true));
    }
    default:
      return encoding.expected('csv or base64');
  }
}

function fromList(list: Iterable<unknown>, length: number, count: number, fail: Fail): Uint32Array {
  if (length !== count) fail(`there are ${length}, but its size needs ${count}`);
  const gids = new Uint32Array(count);
  let cell = 0;
  for (const item of list) {
    const gid = typeof item === 'string' ? Number(item) : item;
    // Some exporters write the flip bits as a sign.
    const isId = typeof gid === 'number' && (gid >>> 0 === gid || (gid | 0) === gid);
    if (!isId) fail(`number ${cell + 1} is ${show(item)}, which is no tile id`);
    gids[cell++] = gid;
  }
  return gids;
}

function fromCsv(text: string, count: number, fail: Fail): Uint32Array {
  let length = 0;
  for (const item = /[^\s,]+/g; item.test(text);) length++;
  function* items(): Generator<string> {
    for (const [item] of text.matchAll(/[^\s,]+/g)) yield item;
  }
  return fromList(items(), length, count, fail);
}

function fromBase64(text: string, fail: Fail): Uint8Array {
  try {
    const binary = atob(text);
    return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  } catch {
    return fail('they are not base64');
  }
}

function expand(stream: Uint8Array, compression: Field, size: number, fail: Fail): Uint8Array {
  switch (compression.text('')) {
    case '':
      return stream.length === size
        ? stream
        : fail(`there are ${stream.length / 4}, but its size needs ${size / 4}`);
    case 'zlib':
    case 'gzip':
      // Tiled opens either under either name.
      return stream[0] === 0x1f ? gunzipExactly(stream, size, fail) : inflateExactly(stream, size, fail);
    case 'zstd':
      return unzstdExactly(stream, size, fail);
    default:
      return compression.expected('zlib, gzip or zstd');
  }
}

function gunzipExactly(stream: Uint8Array, size: number, fail: Fail): Uint8Array {
  const bytes = decodeExactly(Gunzip, stream, size, fail);
  const checksum = new DataView(stream.buffer, stream.byteOffset).getUint32(stream.length - 8, true);
  return checksum === crc32(bytes) ? bytes : fail('its checksum is wrong');
}
