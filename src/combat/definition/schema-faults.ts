import * as z from 'zod/mini';
import { show, suggest } from '../../base/index.js';
import { type Fault, formatPath } from './faults.js';

type Path = PropertyKey[];

const EXPECTED: Record<string, string> = {
  number: 'a finite number',
  int: 'a whole number',
  string: 'a string',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

/** Where `input` departs from `schema`, in plain words. */
export function schemaFaults(schema: z.ZodMiniType, input: unknown, unit: string): Fault[] {
  const result = z.safeParse(schema, input, { error: describeRule });
  if (result.success) return [];

  const fault = (path: Path, describe: (value: unknown) => string): Fault => {
    const value = path.reduce<unknown>((owner, key) => (owner as Record<PropertyKey, unknown>)?.[key], input);
    return { unit, path: formatPath(path), value, message: describe(value) };
  };
  const toFaults = (issue: z.core.$ZodIssue, base: Path): Fault[] => {
    const path = [...base, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      const known = issue.message.split(',');
      const hint = (key: string): string =>
        suggest(key, known) + (known.includes('data') ? " (a game's own fields go under `data`)" : '');
      return issue.keys.map((key) =>
        fault([...path, key], (value) => `unknown field, set to ${show(value)}; ${hint(key)}`),
      );
    }
    if (issue.code === 'invalid_union' && issue.errors.length > 0) {
      const fitting = issue.errors.filter((branch) => !isWrongType(branch));
      // A list of words refuses a number for its value, so the last branch that fits is the one meant.
      const meant = fitting.at(-1) ?? issue.errors[0];
      return meant.flatMap((inner) => toFaults(inner, path));
    }
    return [
      fault(path, (value) => `${issue.message}, but is ${value === undefined ? 'missing' : show(value)}`),
    ];
  };
  return result.error.issues.flatMap((issue) => toFaults(issue, []));
}

function isWrongType(issues: readonly z.core.$ZodIssue[]): boolean {
  return issues.some((issue) => issue.code === 'invalid_type' && issue.path.length === 0);
}

/** Only here does zod reveal the schema at fault, so an unknown field's "message" is the list of known ones. */
function describeRule(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return Object.keys((issue.inst as z.ZodMiniObject).shape).join(',');
    case 'invalid_type':
      return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return oneOf([...((issue.inst as z.ZodMiniType)._zod.propValues?.type ?? [])]);
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return 'must not be empty';
      return issue.inclusive ? `must be at least ${issue.minimum}` : 'must be positive';
    case 'too_big':
      return `must be at most ${issue.maximum}`;
    default:
      return 'must be valid';
  }
}

function oneOf(values: readonly unknown[]): string {
  return `must be ${values.length > 1 ? 'one of ' : ''}${values.map(show).join(', ')}`;
}
