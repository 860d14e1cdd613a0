// Sheets' frames on plain 2D canvases, for what is drawn once.
import type { Texture } from 'pixi.js';
import { el } from '../shared/dom.js';
import type { Costume } from './assets.js';

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(el('canvas'), { width, height }).getContext('2d')!;
}

/** Draws a frame with its pivot at that point. */
export function paint(context: CanvasRenderingContext2D, texture: Texture, x: number, y: number): void {
  const { source, frame, trim, orig, defaultAnchor } = texture;
  const left = Math.round(x + trim.x - defaultAnchor!.x * orig.width);
  const top = Math.round(y + trim.y - defaultAnchor!.y * orig.height);
  const { width, height } = frame;
  context.drawImage(
    source.resource as ImageBitmap,
    frame.x,
    frame.y,
    width,
    height,
    left,
    top,
    width,
    height,
  );
}

/** A square of `size` art pixels that shows the whole figure if it fits, and otherwise its head. */
export function portrait({ clips, height, face }: Costume, size: number): HTMLCanvasElement {
  const context = blankCanvas(size, size);
  if (height <= size) paint(context, clips.idle[0], size / 2, (size + height) / 2);
  else paint(context, clips.idle[0], size * 0.55 - face.x, 14 - face.y);
  return context.canvas;
}
