export interface Fault {
  /** The unit's id, or `world` for a World's own options. */
  unit: string;
  /** Such as `animations.attack.keyframes[0].frame`. Empty for the definition as a whole. */
  path: string;
  value: unknown;
  /** The cause, with the value. */
  message: string;
}

/** Every fault of one or more definitions, a line each. */
export class DefinitionError extends RangeError {
  override readonly name = 'DefinitionError';
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(({ unit, path, message }) => `${unit}${path && `.${path}`}: ${message}`).join('\n'));
    this.faults = faults;
  }
}

export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');
}
