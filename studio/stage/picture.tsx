import type { Bounds } from 'hitframe';
import type { JSX } from 'preact';
import type { Picture } from '../model/art.js';

/** For use inside an SVG whose origin is the unit's position. */
export function Sprite({
  picture,
  name,
}: {
  picture: Picture | undefined;
  name: string;
}): JSX.Element | null {
  if (!picture) return null;
  const { url, x, y, width, height, mirrored } = picture;
  const transform = mirrored ? `translate(${x + width} ${y}) scale(-1 1)` : `translate(${x} ${y})`;
  return <image class={name} href={url} width={width} height={height} transform={transform} />;
}

interface ThumbnailProps {
  picture: Picture | undefined;
  /** The part of the world to show, so that the frames of a clip line up. */
  within?: Bounds;
  /** About how tall it is shown, in CSS pixels. Art that is larger is shrunk smoothly. */
  size?: number;
}

export function Thumbnail({ picture, within = picture, size = 28 }: ThumbnailProps): JSX.Element {
  const shrunk = within && Math.max(within.height, within.width / 1.4) > size * devicePixelRatio;
  const box = within && `${within.x - 1} ${within.y - 1} ${within.width + 2} ${within.height + 2}`;
  return (
    <svg class="thumbnail" viewBox={box} aria-hidden="true">
      <Sprite picture={picture} name={shrunk ? 'smooth' : 'sprite'} />
    </svg>
  );
}
