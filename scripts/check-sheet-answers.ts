// Holds the readers against a folder of real sheets: npx tsx scripts/check-sheet-answers.ts FOLDER
// FOLDER/expected.json gives, for each sheet, what `inspect --json` prints and where Aseprite's own export
// has each frame. Every sheet that shows anything must also import, pass `check` and land a hit.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { convertIndexedToRgb, decode } from 'fast-png';
import { checkFiles } from '../src/cli/check-files.js';
import { listFolder, readBytes } from '../src/cli/files.js';
import { importFiles } from '../src/cli/import.js';
import { listing } from '../src/cli/inspect.js';
import { isBlankFrame } from '../src/sheets/image/pixels.js';
import { framePixels, type LoadedSheet, loadSheet } from '../src/sheets/index.js';
import { messageOf } from '../src/sheets/sheet-error.js';
import { landsAHit } from './lands-a-hit.js';

interface ExportedFrame {
  png: string;
  rect: [x: number, y: number, width: number, height: number];
  at: [x: number, y: number];
}

type Answer = ReturnType<typeof listing> & { grid?: string; pixels?: Record<string, ExportedFrame> };

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('usage: check-sheet-answers.ts FOLDER');
  process.exit(2);
}

/** Decoded by fast-png alone, so that a fault in the library's PNG code cannot hide one in its compositing. */
async function readExport(path: string): Promise<(x: number, y: number) => number[]> {
  const png = decode(await readFile(path));
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (png.width * png.height);
  return (x, y) => {
    const start = (y * png.width + x) * channels;
    const samples = [...data.subarray(start, start + channels)];
    const colour = channels < 3 ? [samples[0], samples[0], samples[0]] : samples.slice(0, 3);
    return [...colour, channels % 2 === 0 ? samples[channels - 1] : 255];
  };
}

async function comparePixels(
  sheet: LoadedSheet,
  frame: number,
  { png, rect, at }: ExportedFrame,
): Promise<void> {
  const exported = await readExport(join(folder, png));
  const { width, height, data } = framePixels(sheet, frame);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [column, row] = [x - at[0], y - at[1]];
      const inside = column >= 0 && row >= 0 && column < rect[2] && row < rect[3];
      const wanted = inside ? exported(rect[0] + column, rect[1] + row) : [0, 0, 0, 0];
      const got = data.subarray((y * width + x) * 4, (y * width + x + 1) * 4);
      const same = wanted[3] === 0 ? got[3] === 0 : wanted.every((value, channel) => value === got[channel]);
      if (!same)
        assert.fail(`frame ${frame} at ${x},${y} is ${got.join()}, but Aseprite has ${wanted.join()}`);
    }
  }
}

const answers = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8')) as Record<string, Answer>;
const scratch = await mkdtemp(join(tmpdir(), 'hitframe-sheets-'));
const tally = { sheets: 0, frames: 0, units: 0, failures: 0 };
for (const [name, { grid: cell, pixels = {}, ...listed }] of Object.entries(answers)) {
  try {
    const path = join(folder, name);
    const [width, height] = cell?.split('x').map(Number) ?? [];
    const grid = cell ? { width, height } : undefined;
    const sheet = await loadSheet(path, readBytes, { grid, list: listFolder });
    assert.deepEqual(listing(sheet), listed);
    for (const [frame, exported] of Object.entries(pixels)) {
      await comparePixels(sheet, Number(frame), exported);
      tally.frames++;
    }
    tally.sheets++;
    if (sheet.frames.every((_, frame) => isBlankFrame(sheet, frame))) continue;

    const out = join(scratch, `unit${tally.sheets}.json`);
    const { status, unit, findings } = await importFiles([path], { out, grid });
    assert.equal(status, 'wrote', JSON.stringify(findings));
    const [report] = await checkFiles([out]);
    assert.deepEqual(
      report.findings.filter(({ severity }) => severity === 'error'),
      [],
    );
    assert.equal((await importFiles([path], { out })).status, 'unchanged');
    assert.ok(landsAHit(unit), 'the imported unit lands no hit');
    tally.units++;
  } catch (error) {
    tally.failures++;
    console.error(`${name}: ${messageOf(error)}`);
  }
}
await rm(scratch, { recursive: true });
console.log(
  `${tally.sheets} sheets match, ${tally.frames} frames equal Aseprite's export, ` +
    `${tally.units} units import, pass check and land a hit; ${tally.failures} failed`,
);
process.exitCode = tally.failures > 0 || tally.sheets === 0 ? 1 : 0;
