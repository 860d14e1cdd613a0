import type { Timing } from './race.js';

/** What a file in bench/suites exports as its default. Its file name is its name on the command line. */
export type Suite = {
  title: string;
  /** Yields each row as soon as it is measured. */
  run(options: SuiteOptions): Iterable<Row> | AsyncIterable<Row>;
};

export type SuiteOptions = {
  /** A rough, short run: leave out the largest sizes, and take fewer samples. */
  quick: boolean;
};

export type Row = {
  /** The workload, such as "2,000 circles". */
  work: string;
  /** By column, such as `{ Hitframe: '120 µs', Rapier: '1.4 ms' }`. */
  figures: Record<string, string>;
  targets?: Target[];
};

export type Target = { label: string; value: number; limit: number; sense: 'at least' | 'at most' };

export function atLeast(label: string, value: number, limit: number): Target {
  return { label, value, limit, sense: 'at least' };
}

export function atMost(label: string, value: number, limit: number): Target {
  return { label, value, limit, sense: 'at most' };
}

/** Three significant digits, or the whole number with separators. */
export function formatNumber(value: number): string {
  return value.toLocaleString(
    'en-US',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function formatTime(seconds: number): string {
  return seconds < 1e-3 ? `${formatNumber(seconds * 1e6)} µs` : `${formatNumber(seconds * 1e3)} ms`;
}

/** A server is judged by its worst tick. */
export function formatTicks({ median, worst }: Pick<Timing, 'median' | 'worst'>): string {
  return `${formatTime(median)}, at worst ${formatTime(worst)}`;
}
