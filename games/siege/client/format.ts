/** Minutes and seconds, as in 12:05. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** Tenths in the last second, whole seconds before it. */
export function formatCountdown(seconds: number): string {
  return seconds < 0.95 ? Math.max(0.1, seconds).toFixed(1) : String(Math.ceil(seconds));
}

/** At most two decimals, and no trailing zeros. */
export function formatNumber(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function formatPercent(fraction: number): string {
  return `${formatNumber(fraction * 100)}%`;
}

/** `dragon_might` becomes `Dragon might`. */
export function formatId(id: string): string {
  return id[0].toUpperCase() + id.slice(1).replaceAll('_', ' ');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
