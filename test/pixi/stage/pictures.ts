export const SIZE = { width: 160, height: 100 };

/** How much light a picture holds, and the box round it. */
export function survey(picture: Uint8ClampedArray) {
  const box = { minX: Infinity, minY: Infinity, maxX: 0, maxY: 0 };
  let light = 0;
  picture.forEach((value, at) => {
    if (value === 0) return;
    const [x, y] = [Math.floor(at / 3) % SIZE.width, Math.floor(at / 3 / SIZE.width)];
    light += value;
    box.minX = Math.min(box.minX, x);
    box.minY = Math.min(box.minY, y);
    box.maxX = Math.max(box.maxX, x + 1);
    box.maxY = Math.max(box.maxY, y + 1);
  });
  return { light, ...box };
}

/** How far two pictures differ, as a part of the first one's light. */
export function difference(first: Uint8ClampedArray, second: Uint8ClampedArray) {
  return first.reduce((sum, value, at) => sum + Math.abs(value - second[at]), 0) / survey(first).light;
}
