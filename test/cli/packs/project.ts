import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { clipFacings, frameAnchor, framePixels, loadSprite, pickFacing } from '../../../src/sheets/index.js';
import { bytesOf, type Files } from '../../sheets/support/art.js';
import { runInProcess } from '../in-process.js';

export const ALL_FRAMES = { idle: 4, walk: 6, attack: 5, death: 3 };

/** A folder with `files` under art/, in which hero.json is imported. */
export function project(files: Files) {
  const cwd = mkdtempSync(join(tmpdir(), 'hitframe päck '));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const at = (name: string) => join(cwd, name);
  const write = (more: Files) => {
    for (const [name, content] of Object.entries(more)) {
      mkdirSync(dirname(at(`art/${name}`)), { recursive: true });
      writeFileSync(at(`art/${name}`), bytesOf(content));
    }
  };
  write(files);
  const cli = (...args: string[]) => runInProcess(args, cwd);
  const read = () => JSON.parse(readFileSync(at('hero.json'), 'utf8'));

  return {
    at,
    write,
    cli,
    edit(change: (unit: any) => void) {
      const unit = read();
      change(unit);
      writeFileSync(at('hero.json'), JSON.stringify(unit, null, 2));
    },
    /** Imports, and holds the result to the promise that it passes the check. */
    async import(...args: string[]) {
      const { status, stdout, stderr } = await cli('import', ...args, '--out', 'hero.json');
      expect(status, stderr).toBe(0);
      expect(await cli('check', 'hero.json')).toMatchObject({ status: 0, stderr: '' });
      return { ...(await describeUnit(read(), cwd)), said: stdout + stderr };
    },
    /** The error of an import that must write nothing. */
    async refusal(...args: string[]) {
      const before = readdirSync(cwd);
      const { status, stderr } = await cli('import', ...args, '--out', 'hero.json');
      expect([status, readdirSync(cwd)]).toEqual([1, before]);
      return stderr;
    },
  };
}

async function describeUnit(unit: any, folder: string) {
  const sheet = await loadSprite(unit.sprite, folder, readFile);
  const roles = Object.keys(ALL_FRAMES).filter((role) => unit.animations[role]);
  const frameOf = (clip: string, step: number, direction = { x: 1, y: 0 }) =>
    pickFacing(clipFacings(unit.sprite, sheet, clip), direction).frames[step];
  return {
    unit,
    sheet,
    clips: unit.sprite.clips,
    frames: Object.fromEntries(roles.map((role) => [role, unit.animations[role].totalFrames])),
    hit: unit.animations.attack?.keyframes.find(({ trigger }: any) => trigger.type === 'damage')?.frame,
    cell: `${sheet.frames[0].width}x${sheet.frames[0].height}`,
    pixels: (clip: string, step: number, direction?: { x: number; y: number }) =>
      framePixels(sheet, frameOf(clip, step, direction)),
    /** The first pixel of the head, from the unit's position. */
    head: (clip: string, step = 0) => {
      const frame = frameOf(clip, step);
      const { width, data } = framePixels(sheet, frame);
      const first = data.findIndex((red, at) => at % 4 === 0 && red === 240) / 4;
      const anchor = frameAnchor(unit.sprite, sheet.frames[frame]);
      return [(first % width) - anchor.x, Math.floor(first / width) - anchor.y];
    },
  };
}
