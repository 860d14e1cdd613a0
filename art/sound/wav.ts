import { SAMPLE_RATE } from '../../src/stage/sound/synth.js';

const HEADER_BYTES = 44;

/** A WAV file: mono, 16 bits. */
export function toWav(samples: Float32Array): Uint8Array {
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // The length of the format.
  file.writeUInt16LE(1, 20); // Uncompressed.
  file.writeUInt16LE(1, 22); // Channels.
  file.writeUInt32LE(SAMPLE_RATE, 24);
  file.writeUInt32LE(2 * SAMPLE_RATE, 28); // Bytes a second.
  file.writeUInt16LE(2, 32); // Bytes a sample.
  file.writeUInt16LE(16, 34); // Bits a sample.
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, at) => file.writeInt16LE(Math.round(sample * 32_767), HEADER_BYTES + 2 * at));
  return file;
}
