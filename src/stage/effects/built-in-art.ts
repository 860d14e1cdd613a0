import { inflateSync } from 'fflate';
import { type Art, plainFrame } from './art.js';
import { PACKED_ATLASES } from './atlases.generated.js';
import type { PackedAtlas } from './packed-atlas.js';

function unpackPixels({ width, height, palette, pixels }: PackedAtlas): Uint8Array {
  const deflated = Uint8Array.from(atob(pixels), (character) => character.charCodeAt(0));
  const indices = inflateSync(deflated, { out: new Uint8Array(width * height) });
  const colors = Uint32Array.from(palette);
  const words = new Uint32Array(indices.length);
  for (let at = 0; at < words.length; at++) words[at] = colors[indices[at]];
  return new Uint8Array(words.buffer);
}

let artById: Map<string, Art> | undefined;

/** The art of a catalog row, or of `shadow`. */
export function builtInArt(id: string): Art {
  artById ??= new Map(
    PACKED_ATLASES.flatMap((packed) => {
      const atlas = {
        label: 'hitframe effects',
        width: packed.width,
        height: packed.height,
        pixels: () => unpackPixels(packed),
      };
      return Object.entries(packed.clips).map(([name, { width, quartered, frames }]): [string, Art] => [
        name,
        { atlas, frames: frames.map((frame) => plainFrame(frame, packed)), width, quartered },
      ]);
    }),
  );
  return artById.get(id)!;
}
