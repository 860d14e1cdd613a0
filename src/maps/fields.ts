// The kinds of value that both editors write.
import { type Field, type Json, JsonObject } from '../sheets/internal.js';
import type { PropertyValue } from './level.js';
import { FARTHEST_PIXEL } from './limits.js';

/** A coordinate or a length. */
export function pixels(field: Field, fallback?: number): number {
  const value = field.number(-Infinity, fallback);
  return Math.abs(value) <= FARTHEST_PIXEL ? value : field.expected('within the limit of ±1,000,000,000');
}

export function positivePixels(field: Field): number {
  const value = pixels(field);
  return value > 0 ? value : field.expected('above 0');
}

export function opacityOf(field: Field): number {
  return Math.min(1, Math.max(0, field.number(-Infinity, 1)));
}

/** `#RGB`, `#RRGGBB` or `#AARRGGBB`. Old files leave out the `#`. */
export function colorOf(field: Field): { rgb: number; alpha: number } | undefined {
  const text = field
    .text('')
    .trim()
    .replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  if (text === '') return undefined;
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? field.expected('#RRGGBB');
  return { rgb: parseInt(rgb, 16), alpha: parseInt(alpha, 16) / 255 };
}

export function plainValue(value: Json | undefined): PropertyValue {
  if (Array.isArray(value)) return value.map(plainValue);
  if (!(value instanceof JsonObject)) return value ?? null;
  return Object.fromEntries(value.keys.map((key, index) => [key, plainValue(value.values[index])]));
}

export function pairOf(field: Field): [number, number] {
  const entries = field.entries();
  return entries.length === 2 ? [pixels(entries[0]), pixels(entries[1])] : field.expected('two numbers');
}
