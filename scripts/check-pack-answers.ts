// Holds import against a folder of real character packs: npx tsx scripts/check-pack-answers.ts FOLDER [OUT]
// FOLDER/expected.json gives, for each pack, the arguments and what the unit must come to. Each unit must also
// pass `check`, stay as it is when imported again, and land a hit. The units are kept if OUT is given.

import assert from 'node:assert/strict';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkFiles } from '../src/cli/check-files.js';
import { readBytes } from '../src/cli/files.js';
import { importFiles } from '../src/cli/import.js';
import type { UnitDefinition } from '../src/index.js';
import { clipFacings, loadSprite } from '../src/sheets/index.js';
import { messageOf } from '../src/sheets/internal.js';
import { landsAHit } from './lands-a-hit.js';

interface Answer {
  args: string[];
  looks: 'left' | 'right' | 'several';
  cell?: [width: number, height: number];
  /** Of a list, any is right. */
  frames: Partial<Record<'idle' | 'walk' | 'attack' | 'death', number | number[]>>;
  strike: number[];
  durationsMs?: number[];
  leftOut: string[];
}

const [folder, keepIn] = process.argv.slice(2);
if (!folder) {
  console.error('usage: check-pack-answers.ts FOLDER [OUT]');
  process.exit(2);
}

async function compare(unit: UnitDefinition, file: string, answer: Answer): Promise<void> {
  const { sprite, animations } = unit;
  const attack = animations?.attack;
  assert.ok(sprite && attack, 'the unit has no attack');
  const sheet = await loadSprite(sprite, dirname(file), readBytes);
  assert.equal(sheet.images.length, 1);

  const drawn = clipFacings(sprite, sheet, attack.id).filter(({ mirrored }) => !mirrored);
  const looks = drawn.length > 1 ? 'several' : drawn[0].direction.x < 0 ? 'left' : 'right';
  assert.equal(looks, answer.looks);
  const { width, height } = sheet.frames[drawn[0].frames[0]];
  if (answer.cell) assert.deepEqual([width, height], answer.cell);
  for (const role of ['idle', 'walk', 'attack', 'death'] as const) {
    const length = animations[role]?.totalFrames;
    assert.ok([answer.frames[role]].flat().includes(length), `${role} has ${length} frames`);
  }
  const hit = attack.keyframes.find(({ trigger }) => trigger.type === 'damage')?.frame ?? -1;
  assert.ok(answer.strike.includes(hit), `the hit is on frame ${hit}, not ${answer.strike.join(' or ')}`);
  for (const [frame, wanted] of answer.durationsMs?.entries() ?? []) {
    const ms: number = (attack.frameDurations?.[frame] ?? attack.baseFrameDuration) * 1000;
    assert.ok(Math.abs(ms - wanted) <= 1, `frame ${frame} of the attack lasts ${ms} ms, not ${wanted}`);
  }
}

const answers = JSON.parse(await readFile(join(folder, 'expected.json'), 'utf8')) as Record<string, Answer>;
const scratch = keepIn ?? (await mkdtemp(join(tmpdir(), 'hitframe-packs-')));
const tally = { packs: 0, failures: 0 };
for (const [name, answer] of Object.entries(answers)) {
  try {
    const options = { character: { type: 'string' }, rows: { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ args: answer.args, options, allowPositionals: true });
    const out = join(scratch, `${name.replace('#', '-')}.json`);
    const { status, unit, findings, leftOut } = await importFiles(
      positionals.map((path) => join(folder, path)),
      { out, character: values.character, rows: values.rows?.split(',') },
    );
    assert.equal(status, 'wrote', JSON.stringify(findings));
    await compare(unit, out, answer);
    for (const stray of answer.leftOut)
      assert.ok(
        leftOut.some(({ file }) => resolve(file) === resolve(folder, stray)),
        `${stray} is not left out`,
      );

    assert.deepEqual((await checkFiles([out]))[0].findings, []);
    const again = await importFiles([], { out });
    assert.deepEqual([again.status, again.written], ['unchanged', []]);
    assert.ok(landsAHit(unit), 'the imported unit lands no hit');
    tally.packs++;
  } catch (error) {
    tally.failures++;
    console.error(`${name}: ${messageOf(error)}`);
  }
}
if (!keepIn) await rm(scratch, { recursive: true });
console.log(`${tally.packs} packs give their answers, pass check and land a hit; ${tally.failures} failed`);
process.exitCode = tally.failures > 0 || tally.packs === 0 ? 1 : 0;
