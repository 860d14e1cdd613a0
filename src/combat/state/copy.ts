type Fields = Record<string, unknown>;

/**
 * Copies a graph of records, arrays, typed arrays and maps, keeping classes and cycles. What is frozen
 * is shared. It works from a list, because a chain of units and their targets can outgrow the stack.
 */
export function deepCopy<Value>(root: Value): Value {
  const copies = new Map<object, object>();
  const copyOf = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (ArrayBuffer.isView(value)) return (value as Float64Array).slice();
    if (Object.isFrozen(value)) return value;
    // Through the constructor, so that copies have the same hidden class as the originals.
    if (!copies.has(value)) copies.set(value, new (value.constructor as new () => object)());
    return copies.get(value);
  };

  const result = copyOf(root) as Value;
  for (const [original, copy] of copies) {
    if (Array.isArray(original)) {
      for (const item of original) (copy as unknown[]).push(copyOf(item));
    } else if (original instanceof Map) {
      for (const [key, item] of original) (copy as Map<unknown, unknown>).set(key, copyOf(item));
    } else {
      for (const key in original) (copy as Fields)[key] = copyOf((original as Fields)[key]);
    }
  }
  return result;
}
