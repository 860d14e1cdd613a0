import * as z from 'zod/mini';

/** How one value is stored. A file's header gives the shape of all that the file holds. */
export type Shape =
  | { readonly type: 'flag' }
  /** It may be absent. */
  | { readonly type: 'text' }
  /** One of `names`, or absent. */
  | { readonly type: 'name'; readonly names: readonly string[] }
  | NumberShape
  | FieldsShape
  | { readonly type: 'list'; readonly of: Shape }
  /** By key. */
  | { readonly type: 'table'; readonly of: Shape };

/** Any number is kept exactly. The rest only tells how to guess it, so that it takes less room. */
export interface NumberShape {
  readonly type: 'number';
  /** It is most often a whole number of these parts of 1. Default 1. */
  readonly per?: number;
  /** It is often near the last number on this track, in whichever field that was. */
  readonly track?: string;
  /** It is an id, and the fields after it are guessed from the last that followed the same id. */
  readonly subject?: boolean;
}

export interface FieldsShape {
  readonly type: 'fields';
  readonly fields: Readonly<Record<string, Shape>>;
}

export const shapeSchema: z.ZodMiniType = /* @__PURE__ */ z.lazy(() =>
  z.discriminatedUnion('type', [
    z.object({ type: z.enum(['flag', 'text']) }),
    z.object({ type: z.literal('name'), names: z.array(z.string()) }),
    z.object({ type: z.literal('number'), per: z.optional(z.int().check(z.gte(1))) }),
    z.object({ type: z.literal('fields'), fields: z.record(z.string(), shapeSchema) }),
    z.object({ type: z.enum(['list', 'table']), of: shapeSchema }),
  ]),
);

/** The path of the first field that both shapes have, but with different types. */
export function findClash(stored: Shape, known: Shape, path: string): string | undefined {
  if (stored.type !== known.type) return path;
  if ('of' in stored && 'of' in known) return findClash(stored.of, known.of, path);
  if (stored.type !== 'fields' || known.type !== 'fields') return undefined;
  return Object.keys(known.fields)
    .filter((name) => Object.hasOwn(stored.fields, name))
    .map((name) => findClash(stored.fields[name], known.fields[name], `${path}.${name}`))
    .find((clash) => clash !== undefined);
}
