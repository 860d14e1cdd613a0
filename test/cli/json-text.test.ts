import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatJson, patchJson } from '../../src/cli/json-text.js';
import { parsePlainJson } from '../../src/sheets/readers/json.js';

const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(3), tie('object'), fc.array(tie('value'), { maxLength: 3 })),
  object: fc.dictionary(fc.constantFrom('a', 'b', 'c.d'), tie('value'), { noNullPrototype: true }),
}));

test('any text can be patched to hold any other value', () => {
  const layouts = fc.constantFrom<(value: unknown) => string>(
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
