/** Runs an action, and tells whether it went well. */
export type Guard = (action: () => unknown) => boolean;

/** A view comes from elsewhere, so what it names wrongly must not stop the picture. Each fault is told once. */
export function guardWith(onError: (error: Error) => void): Guard {
  const reported = new Set<string>();
  return (action) => {
    try {
      action();
      return true;
    } catch (thrown) {
      const error = thrown instanceof Error ? thrown : new Error(String(thrown));
      if (!reported.has(error.message)) onError(error);
      reported.add(error.message);
      return false;
    }
  };
}
