import { MapError } from './map-error.js';

const LIMITS = {
  cells: 2 ** 25,
  layers: 2 ** 12,
  'different tiles': 2 ** 19,
  objects: 2 ** 19,
  'corners of shapes': 2 ** 23,
};

export const FARTHEST_PIXEL = 1e9;
export const MAX_POLYGON_POINTS = 2 ** 14;

/** What one level has asked for so far. Each thing is counted before its memory is taken. */
export class Budget {
  readonly #path: string;
  readonly #spent = new Map<string, number>();

  constructor(path: string) {
    this.#path = path;
  }

  spend(what: keyof typeof LIMITS, count: number, place: () => string): void {
    const spent = (this.#spent.get(what) ?? 0) + count;
    this.#spent.set(what, spent);
    if (spent <= LIMITS[what]) return;
    const [total, limit] = [spent, LIMITS[what]].map((number) => number.toLocaleString('en'));
    throw new MapError(
      this.#path,
      `${place()} brings the level to ${total} ${what}, over the limit of ${limit}`,
    );
  }
}
