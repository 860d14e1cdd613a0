import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatJson } from '../../../src/cli/edit/print.js';
import { patchJson } from '../../../src/cli/edit/rewrite.js';
import { parsePlainJson } from '../../../src/sheets/readers/json.js';

const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(3), tie('object'), fc.array(tie('value'), { maxLength: 3 })),
  object: fc.dictionary(fc.constantFrom('a', 'b', 'c.d'), tie('value'), { noNullPrototype: true }),
}));

test('any text can be patched to hold any other value', () => {
  const layouts = fc.constantFrom<(value: object) => string>(
    (value) => formatJson(value),
    (value) => JSON.stringify(value),
    (value) => JSON.stringify(value, null, '\t').replaceAll('\n', ' // note\r\n'),
    (value) => JSON.stringify(value, null, 2).replace(/([^,[{])\n/g, '$1,\n'),
  );
  const property = fc.property(object, object, layouts, (before, after, layOut) => {
    expect(parsePlainJson('', patchJson(layOut(before), before, after))).toEqual(after);
  });
  fc.assert(property, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
});

test('removing a field leaves the comments around it', () => {
  const text = '{\n  "a": 1, // mine\n  /* old */\n  "b": [2]\n}\n';
  expect(patchJson(text, { a: 1, b: [2] }, { a: 1 })).toBe('{\n  "a": 1 // mine\n  /* old */\n}\n');
});

test("a new field too long for its line is spread over several, in the file's indentation and line endings", () => {
  const name = 'x'.repeat(60);
  const patched = patchJson('{\r\n\t"a": 1\r\n}', { a: 1 }, { a: 1, b: [{ name }, { name }] });
  const line = `\t\t{ "name": "${name}" }`;
  expect(patched.split('\r\n')).toEqual(['{', '\t"a": 1,', '\t"b": [', `${line},`, line, '\t]', '}']);
});

test('a comment stays with its keyframe when an earlier one goes', () => {
  const [sound, blow] = [
    { frame: 0, type: 'sound' },
    { frame: 3, type: 'damage' },
  ];
  const line = `  ${JSON.stringify(blow)} // the blow\n`;
  expect(patchJson(`[\n  ${JSON.stringify(sound)},\n${line}]`, [sound, blow], [blow])).toBe(`[\n${line}]`);
});

test('the durations of the longest clip can all change', () => {
  const [before, after] = [1, 2].map((seconds) => Array<number>(65_535).fill(seconds));
  expect(JSON.parse(patchJson(JSON.stringify(before), before, after))).toEqual(after);
});
