import { openFile } from '../files.js';
import { limitFrames } from '../limits.js';
import { baseName, folderOf, joinPath } from '../paths.js';
import type { ReadFile, Sheet } from '../sheet.js';
import { emptySheet } from './empty-sheet.js';
import { Field } from './field.js';
import { readFrame, readPage } from './json-frames.js';
import { parseJson } from './json.js';
import { clipsByStem } from './stems.js';
import { decodeText } from './text.js';

/** TexturePacker's and free-tex-packer's JSON, with Pixi's related packs or Phaser's `textures`. */
export async function readAtlasJson(root: Field, read: ReadFile): Promise<Sheet> {
  const sheet = emptySheet(root.file, 'atlas-json');
  const packs = [root];
  const opened = new Set([baseName(root.file)]);
  for (const pack of packs) {
    addPages(sheet, pack);
    for (const related of pack.get('meta').get('related_multi_packs').entries()) {
      const name = baseName(related.text());
      if (opened.has(name)) continue;
      opened.add(name);
      const path = joinPath(folderOf(root.file), related.text());
      packs.push(new Field(path, parseJson(path, decodeText(await openFile(path, read)))));
    }
  }
  addAnimations(sheet, packs);
  if (sheet.clips.size === 0) sheet.clips = clipsByStem(sheet.frames);
  return sheet;
}

function addPages(sheet: Sheet, pack: Field): void {
  const textures = pack.get('textures');
  for (const texture of textures.present ? textures.entries() : [pack]) {
    const entries = texture.get('frames').entries();
    limitFrames(sheet.path, sheet.frames.length + entries.length);
    for (const entry of entries) sheet.frames.push(readFrame(entry, sheet.pages.length));
    sheet.pages.push(readPage(textures.present ? texture : pack.get('meta')));
  }
}

/** An animation may name frames of any pack, and packs may each list their own part of it. */
function addAnimations(sheet: Sheet, packs: readonly Field[]): void {
  const indices = new Map(sheet.frames.map(({ name }, index) => [name, index]));
  for (const animation of packs.flatMap((pack) => pack.get('animations').entries())) {
    const name = String(animation.key);
    const earlier = new Set(sheet.clips.get(name)?.frames);
    const steps = animation
      .entries()
      .map((step) => indices.get(step.text()) ?? step.expected("the name of one of the sheet's frames"));
    const frames = [...(sheet.clips.get(name)?.frames ?? []), ...steps.filter((step) => !earlier.has(step))];
    if (frames.length > 0) sheet.clips.set(name, { frames, durationsMs: null });
  }
}
