/** A frame's place on its atlas, then its top-left corner from its pivot. */
export type PackedFrame = [x: number, y: number, width: number, height: number, left: number, top: number];

export interface PackedClip {
  width: number;
  quartered: boolean;
  frames: PackedFrame[];
}

/** An atlas as source code, so that it needs no asset set-up, no request and no `await`. */
export interface PackedAtlas {
  width: number;
  height: number;
  /** Premultiplied RGBA bytes, as little-endian words. */
  palette: number[];
  /** One palette index a pixel, deflated, in base 64. */
  pixels: string;
  clips: Record<string, PackedClip>;
}
