import { existsSync } from 'node:fs';
import type { Source } from '../../sheets/internal.js';

/** What a unit's art is made of after one more import. `given` may have no paths, and then sets flags for them all. */
export function mergeSources(earlier: readonly Source[], given: Source, notes: string[]): Source[] {
  const flags = Object.fromEntries(
    Object.entries(given).filter(([key, value]) => key !== 'paths' && value !== undefined),
  );
  if (given.paths.length === 0) {
    const sources = withoutMissing(earlier, notes);
    return (sources.length > 0 ? sources : earlier).map((source) => ({ ...source, ...flags }));
  }

  const sources = withoutMissing(earlier, notes);
  const isKnown = given.paths.every((path) => sources.some(({ paths }) => paths.includes(path)));
  if (isKnown && Object.keys(flags).length === 0) return sources;
  // An import that covers an earlier one takes its place, and has its flags unless it gives others.
  const isCovered = ({ paths }: Source): boolean => paths.every((path) => given.paths.includes(path));
  const [covered, ...more] = sources.filter(isCovered);
  const fresh = { ...(more.length === 0 && covered), paths: given.paths, ...flags };
  const others = sources.filter((source) => !isCovered(source));
  return covered ? others.toSpliced(sources.indexOf(covered), 0, fresh) : [...others, fresh];
}

function withoutMissing(sources: readonly Source[], notes: string[]): Source[] {
  return sources.flatMap((source) => {
    const paths = source.paths.filter((path) => existsSync(path));
    for (const path of source.paths)
      if (!paths.includes(path)) notes.push(`${path} is no longer there, so the unit forgets it`);
    return paths.length > 0 ? { ...source, paths } : [];
  });
}
