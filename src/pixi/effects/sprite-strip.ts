import { Assets, Rectangle, Texture } from 'pixi.js';

/** Loads an image through Pixi's `Assets`, and cuts it into frames that stand side by side. */
export async function loadStrip(path: string, frameCount: number, owner: string): Promise<Texture[]> {
  const fail = (cause?: unknown): never => {
    throw new Error(`${owner}: could not load an image from ${path}`, { cause });
  };
  const strip: unknown = await Assets.load({ src: path, data: { scaleMode: 'nearest' } }).catch(fail);
  if (!(strip instanceof Texture)) return fail();

  const { source, frame } = strip;
  const width = frame.width / frameCount;
  if (!Number.isInteger(width * source.resolution)) {
    throw new RangeError(
      `${owner}: ${path} is ${frame.width} px wide, which is not ${frameCount} equal frames`,
    );
  }
  return Array.from(
    { length: frameCount },
    (_, at) =>
      new Texture({ source, frame: new Rectangle(frame.x + at * width, frame.y, width, frame.height) }),
  );
}
