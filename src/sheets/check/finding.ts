export interface Finding {
  severity: 'error' | 'warning';
  /** What kind of thing is wrong, for tools. */
  rule:
    | 'definition'
    | 'sheet'
    | 'missing-clip'
    | 'frame-count'
    | 'timing'
    | 'outside-image'
    | 'empty-frame'
    | 'mask'
    | 'unknown-id';
  /** Such as `animations.attack.totalFrames`. Empty for the unit as a whole. */
  path: string;
  /** What is wrong, with the values on both sides. */
  message: string;
  remedy: string;
}

export function error(rule: Finding['rule'], path: string, message: string, remedy: string): Finding {
  return { severity: 'error', rule, path, message, remedy };
}

export function warning(rule: Finding['rule'], path: string, message: string, remedy: string): Finding {
  return { severity: 'warning', rule, path, message, remedy };
}
