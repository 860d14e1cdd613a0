import type { SheetClip, SheetFrame } from '../sheet.js';

const IMAGE_EXTENSION =
  /\.(a?png|jpe?g|gif|webp|avif|bmp|tga|tiff?|ps[db]|ase|aseprite|svgz?|swf|xcf|kra|pcx|qoi|ico|dds|ktx2?|pvr)$/i;

/** `run/side-02.png` has the stem `run/side` and the number 2. A name with no number has -1. */
export function splitFrameName(name: string): { stem: string; number: number } {
  const bare = name.replace(IMAGE_EXTENSION, '');
  let end = bare.length;
  while (end > 0 && bare[end - 1] >= '0' && bare[end - 1] <= '9') end--;
  if (end === bare.length) return { stem: bare, number: -1 };
  return { stem: bare.slice(0, end).replace(/[ _\-.:/]$/, ''), number: Number(bare.slice(end)) };
}

/** Frame indices by stem, in file order. */
export function groupByStem(frames: readonly SheetFrame[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  frames.forEach(({ name }, index) => {
    const { stem } = splitFrameName(name);
    const group = groups.get(stem);
    if (group) group.push(index);
    else groups.set(stem, [index]);
  });
  return groups;
}

/** For atlases that declare no clips: one for each stem, sorted by number. */
export function clipsByStem(frames: readonly SheetFrame[]): Map<string, SheetClip> {
  const numbers = frames.map(({ name }) => splitFrameName(name).number);
  const clips = new Map<string, SheetClip>();
  for (const [stem, group] of groupByStem(frames)) {
    const name = stem || 'default';
    const members = [...(clips.get(name)?.frames ?? []), ...group];
    clips.set(name, { frames: members.sort((a, b) => numbers[a] - numbers[b] || a - b), durationsMs: null });
  }
  return clips;
}
