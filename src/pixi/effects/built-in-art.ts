import { inflateSync } from 'fflate';
import { BufferImageSource, Rectangle, type TextureSource } from 'pixi.js';
import { type Art, type Atlas, type Frame, packUv } from './art.js';
import { PACKED_ATLASES } from './atlases.generated.js';
import type { PackedAtlas, PackedFrame } from './packed-atlas.js';

interface Size {
  width: number;
  height: number;
}

/** Holds pixels only while someone has it open. Pixi uploads them again after a lost context. */
export function pixelAtlas(label: string, { width, height }: Size, paint: () => Uint8Array): Atlas {
  let source: TextureSource | undefined;
  let readers = 0;
  return {
    open() {
      readers++;
      return (source ??= new BufferImageSource({
        label,
        resource: paint(),
        width,
        height,
        format: 'rgba8unorm',
        alphaMode: 'premultiplied-alpha',
        scaleMode: 'nearest',
      }));
    },
    close() {
      if (--readers > 0) return;
      source?.destroy();
      source = undefined;
    },
  };
}

function unpackPixels({ width, height, palette, pixels }: PackedAtlas): Uint8Array {
  const deflated = Uint8Array.from(atob(pixels), (character) => character.charCodeAt(0));
  const indices = inflateSync(deflated, { out: new Uint8Array(width * height) });
  const colors = Uint32Array.from(palette);
  const words = new Uint32Array(indices.length);
  for (let at = 0; at < words.length; at++) words[at] = colors[indices[at]];
  return new Uint8Array(words.buffer);
}

export function plainFrame([x, y, width, height, left, top]: PackedFrame, atlas: Size): Frame {
  const corner = (across: number, down: number): number =>
    packUv((x + across) / atlas.width, (y + down) / atlas.height);
  return {
    left,
    top,
    right: left + width,
    bottom: top + height,
    uv0: corner(0, 0),
    uv1: corner(width, 0),
    uv2: corner(width, height),
    uv3: corner(0, height),
    region: new Rectangle(x, y, width, height),
    rotate: 0,
  };
}

let artById: Map<string, Art> | undefined;

/** The art of a catalog row, or of `shadow`. */
export function builtInArt(id: string): Art {
  artById ??= new Map(
    PACKED_ATLASES.flatMap((packed) => {
      const atlas = pixelAtlas('hitframe effects', packed, () => unpackPixels(packed));
      return Object.entries(packed.clips).map(([name, { width, quartered, frames }]): [string, Art] => [
        name,
        { atlas, frames: frames.map((frame) => plainFrame(frame, packed)), width, quartered },
      ]);
    }),
  );
  return artById.get(id)!;
}
