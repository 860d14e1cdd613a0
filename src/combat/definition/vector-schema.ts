import * as z from 'zod/mini';

// Not written as an { x, y } literal. V8 gives all of those one hidden class, and once one has held
// something other than numbers, every write to any position in the user's program allocates.
export const vectorSchema = z.strictObject(
  Object.fromEntries(['x', 'y'].map((axis) => [axis, z.number()])),
) as z.ZodMiniObject<Record<'x' | 'y', z.ZodMiniNumber<number>>, z.core.$strict>;
