import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { schemaPath, unitJsonSchema } from '../../scripts/unit-schema.js';
import { checkFiles } from '../../src/cli/check-files.js';
import { loadUnitFile } from '../../src/cli/unit-files.js';
import { checkUnit } from '../../src/sheets/check/check-unit.js';
import { frameData } from '../../src/sheets/check/frame-data.js';
import { SORCERY } from '../combat/sorcery.js';

// The fixture stands for files that users have saved. It must never be edited to make a test pass.
const fixture = fileURLToPath(new URL('fixtures/unit-v1.json', import.meta.url));
const text = readFileSync(fixture, 'utf8');
const published = JSON.parse(readFileSync(schemaPath, 'utf8'));

test('a unit file of version 1 loads, is sound, and keeps its timing', async () => {
  const [{ unit }] = await loadUnitFile(fixture);
  expect(checkUnit(unit)).toEqual([]);
  expect(frameData(unit as any)).toMatchObject([
    { action: 'attack', windUp: 0.25, backswing: 0.15 },
    { action: 'Q', windUp: 0.1, backswing: 0.2 },
  ]);
});

test('a unit file of a newer version is refused, with both versions and the remedy', async () => {
  await expect(
    loadUnitFile(fixture, text.replace('"formatVersion": 1', '"formatVersion": 2')),
  ).rejects.toThrow(/unit-v1\.json: formatVersion is 2, but this Hitframe reads version 1\. Update/);
});

test('the published schema is current (npx tsx scripts/unit-schema.ts writes it)', () => {
  expect(published).toEqual(unitJsonSchema());
});

test('the published schema accepts the fixture, and rejects a misspelt field and a bad value', () => {
  const validate = new Ajv({ strict: false }).compile(published);
  expect(validate(JSON.parse(text))).toBe(true);
  expect(validate(JSON.parse(text.replace('"attackRange"', '"atackRange"')))).toBe(false);
  expect(validate(JSON.parse(text.replace('"radius": 4', '"radius": -4')))).toBe(false);
});

test('the published schema accepts zones, summons, signals and custom stats, and rejects a bad zone', () => {
  const validate = new Ajv({ strict: false }).compile(published);
  const warlock = JSON.stringify(SORCERY.units!.find(({ id }) => id === 'warlock'));
  expect(validate(JSON.parse(warlock))).toBe(true);
  expect(validate(JSON.parse(warlock.replace('"whileInside"', '"inside"')))).toBe(false);
});

test('a packed sheet that was saved earlier opens, and is not taken for stale', async () => {
  const [report] = await checkFiles([fileURLToPath(new URL('fixtures/packed/hero.json', import.meta.url))]);
  expect(report).toMatchObject({ id: 'hero', findings: [], frameData: [{ keyFrames: [2], windUp: 0.16 }] });
});
