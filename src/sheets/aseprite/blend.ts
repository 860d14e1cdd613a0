// The blend modes of the W3C's compositing standard, in Aseprite's 8-bit rounding so that every pixel matches
// its export. A colour is one integer, with red in the lowest byte and alpha in the highest.

type Triple = [number, number, number];
/** Mixes the colours of a backdrop and a source. Alpha is handled apart. */
type Mixer = (backdrop: number, source: number) => number;

export function pack(red: number, green: number, blue: number, alpha: number): number {
  return red | (green << 8) | (blue << 16) | (alpha << 24);
}

const red = (colour: number): number => colour & 255;
const green = (colour: number): number => (colour >> 8) & 255;
const blue = (colour: number): number => (colour >> 16) & 255;
const alpha = (colour: number): number => colour >>> 24;

/** a × b / 255, rounded. */
export function scale(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** a × 255 / b, rounded, and at most 255. Nothing divided by anything is nothing. */
function ratio(a: number, b: number): number {
  if (a === 0) return 0;
  return a >= b ? 255 : Math.floor((a * 255 + (b >> 1)) / b);
}

function screen(under: number, over: number): number {
  return under + over - scale(under, over);
}

function hardLight(under: number, over: number): number {
  return over < 128 ? scale(under, over * 2) : screen(under, over * 2 - 255);
}

function softLight(under: number, over: number): number {
  const b = under / 255;
  const s = over / 255;
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  const mixed = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b);
  return Math.floor(mixed * 255 + 0.5);
}

function byChannel(mix: (under: number, over: number) => number): Mixer {
  return (b, s) => pack(mix(red(b), red(s)), mix(green(b), green(s)), mix(blue(b), blue(s)), 0);
}

function luminosity([r, g, b]: Triple): number {
  return 0.3 * r + 0.59 * g + 0.11 * b;
}

function withLuminosityOf(model: Triple, colour: Triple): Triple {
  const shift = luminosity(model) - luminosity(colour);
  let shifted = colour.map((value) => value + shift) as Triple;
  const [grey, least, most] = [luminosity(shifted), Math.min(...shifted), Math.max(...shifted)];
  if (least < 0) shifted = shifted.map((value) => grey + ((value - grey) * grey) / (grey - least)) as Triple;
  if (most > 1)
    shifted = shifted.map((value) => grey + ((value - grey) * (1 - grey)) / (most - grey)) as Triple;
  return shifted;
}

function withSaturationOf(model: Triple, colour: Triple): Triple {
  const saturation = Math.max(...model) - Math.min(...model);
  const [least, most] = [Math.min(...colour), Math.max(...colour)];
  const result = colour.map((value) => {
    if (value === least) return 0;
    return value === most ? saturation : ((value - least) * saturation) / (most - least);
  }) as Triple;
  // Where green ties for lowest, LibreSprite and all but the newest Aseprite leave the first tied channel as it was.
  const [r, g, b] = colour;
  if (r === g && g <= b) result[0] = r;
  else if (g === b && b < r) result[1] = g;
  return result;
}

function byColour(mix: (under: Triple, over: Triple) => Triple): Mixer {
  const split = (colour: number): Triple => [red(colour) / 255, green(colour) / 255, blue(colour) / 255];
  return (backdrop, source) => {
    const [r, g, b] = mix(split(backdrop), split(source));
    return pack(Math.trunc(255 * r), Math.trunc(255 * g), Math.trunc(255 * b), 0);
  };
}

/** In the order of their codes in the file. */
const MIXERS: readonly Mixer[] = Object.values({
  normal: (_: number, source: number) => source,
  multiply: byChannel(scale),
  screen: byChannel(screen),
  overlay: byChannel((under, over) => hardLight(over, under)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colourDodge: byChannel((under, over) => ratio(under, 255 - over)),
  colourBurn: byChannel((under, over) => 255 - ratio(255 - under, over)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((under, over) => Math.abs(under - over)),
  exclusion: byChannel((under, over) => under + over - 2 * scale(under, over)),
  hue: byColour((under, over) => withLuminosityOf(under, withSaturationOf(under, over))),
  saturation: byColour((under, over) => withLuminosityOf(under, withSaturationOf(over, under))),
  colour: byColour(withLuminosityOf),
  luminosity: byColour((under, over) => withLuminosityOf(over, under)),
  addition: byChannel((under, over) => Math.min(255, under + over)),
  subtract: byChannel((under, over) => Math.max(0, under - over)),
  divide: byChannel(ratio),
});

export const BLEND_MODE_COUNT = 19;

/** Hue, saturation, colour and luminosity, which greyscale sprites draw as normal. */
export function needsColour(mode: number): boolean {
  return mode >= 12 && mode <= 15;
}

function sourceOver(backdrop: number, source: number, opacity: number): number {
  const cover = scale(alpha(source), opacity);
  if (cover === 255 || alpha(backdrop) === 0) return (source & 0xffffff) | (cover << 24);
  const total = screen(alpha(backdrop), cover);
  return pack(
    red(backdrop) + Math.trunc(((red(source) - red(backdrop)) * cover) / total),
    green(backdrop) + Math.trunc(((green(source) - green(backdrop)) * cover) / total),
    blue(backdrop) + Math.trunc(((blue(source) - blue(backdrop)) * cover) / total),
    total,
  );
}

/** Between two colours of the same alpha. */
function fade(from: number, to: number, amount: number): number {
  return pack(
    red(from) + scale(red(to) - red(from), amount),
    green(from) + scale(green(to) - green(from), amount),
    blue(from) + scale(blue(to) - blue(from), amount),
    alpha(from),
  );
}

export function blend(mode: number, backdrop: number, source: number, opacity: number): number {
  const plain = sourceOver(backdrop, source, opacity);
  if (mode === 0 || alpha(backdrop) === 0) return plain;
  // A mode counts only as far as there is a backdrop to mix with.
  const mixed = sourceOver(backdrop, MIXERS[mode](backdrop, source) | (source & 0xff000000), opacity);
  const overlap = scale(alpha(backdrop), scale(alpha(source), opacity));
  return fade(fade(plain, mixed, alpha(backdrop)), mixed, overlap);
}
