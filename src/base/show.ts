/** A value as an error message shows it. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'string' && typeof value !== 'object') return String(value as number);
  try {
    const text = JSON.stringify(value, (_key, part: unknown) =>
      typeof part === 'number' && !Number.isFinite(part) ? String(part) : part,
    );
    return text.length > 80 ? `${text.slice(0, 77)}...` : text;
  } catch {
    return 'an object that is not JSON';
  }
}
