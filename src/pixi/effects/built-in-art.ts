import { inflateSync } from 'fflate';
import { BufferImageSource, Rectangle, type TextureSource } from 'pixi.js';
import { type Art, type Atlas, type Frame, packUv } from './art.js';
import { PACKED_ATLASES } from './atlases.generated.js';
import type { PackedAtlas, PackedFrame } from './packed-atlas.js';

/** Holds pixels only while someone has it open. Pixi uploads them again after a lost context. */
class BuiltInAtlas implements Atlas {
  readonly #packed: PackedAtlas;
  #source: TextureSource | undefined;
  #readers = 0;

  constructor(packed: PackedAtlas) {
    this.#packed = packed;
  }

  open(): TextureSource {
    this.#readers++;
    return (this.#source ??= new BufferImageSource({
      label: 'hitframe effects',
      resource: unpackPixels(this.#packed),
      width: this.#packed.width,
      height: this.#packed.height,
      format: 'rgba8unorm',
      alphaMode: 'premultiplied-alpha',
      scaleMode: 'nearest',
    }));
  }

  close(): void {
    if (--this.#readers > 0) return;
    this.#source?.destroy();
    this.#source = undefined;
  }
}

function unpackPixels({ width, height, palette, pixels }: PackedAtlas): Uint8Array {
  const deflated = Uint8Array.from(atob(pixels), (character) => character.charCodeAt(0));
  const indices = inflateSync(deflated, { out: new Uint8Array(width * height) });
  const colors = Uint32Array.from(palette);
  const words = new Uint32Array(indices.length);
  for (let at = 0; at < words.length; at++) words[at] = colors[indices[at]];
  return new Uint8Array(words.buffer);
}

function unpackFrame([x, y, width, height, left, top]: PackedFrame, atlas: PackedAtlas): Frame {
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
      const atlas = new BuiltInAtlas(packed);
      return Object.entries(packed.clips).map(([name, { width, quartered, frames }]): [string, Art] => [
        name,
        { atlas, frames: frames.map((frame) => unpackFrame(frame, packed)), width, quartered },
      ]);
    }),
  );
  return artById.get(id)!;
}
