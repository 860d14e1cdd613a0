import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { findChanges } from '../../../src/cli/edit/changes.js';
import { rewrite } from '../../../src/cli/edit/rewrite.js';

/** `text` after the changes that turn `before` into `after`. A module's value is its default export. */
function edit(text: string, before: unknown, after: unknown) {
  const isJson = !text.includes('export');
  const changes = findChanges(before, after, isJson ? [] : ['default']);
  return changes.reduce((result, change) => rewrite(result, isJson, change), text);
}

test.each([
  [
    'a number',
    '{ a: 1_000, /* b */ b: - 2, c: 0x10 }',
    { a: 1000, b: -2, c: 16 },
    { a: 1000, b: 3.5, c: 16 },
    '{ a: 1_000, /* b */ b: 3.5, c: 0x10 }',
  ],
  [
    'a string, in the quotes of the file',
    `{ a: 'x' }`,
    { a: 'x' },
    { a: `it's "\\` },
    `{ a: 'it\\'s "\\\\' }`,
  ],
  [
    'a new property',
    '{ a: "x" }',
    { a: 'x' },
    { a: 'x', 'b c': { d: ['e'] } },
    '{ a: "x", "b c": { d: ["e"] } }',
  ],
  ['the first property', '{ a: {} }', { a: {} }, { a: { b: 1 } }, '{ a: { b: 1 } }'],
  ['one property less', '{ a: 1, b: 2, c: 3 }', { a: 1, b: 2, c: 3 }, { b: 2 }, '{ b: 2 }'],
  ['elements at both ends', '[2]', [2], [1, 2, 3], '[1, 2, 3]'],
  ['no elements', '[\n  1,\n]', [1], [], '[]'],
  [
    'a value under assertions',
    '({ a: (1 as const) }) satisfies object',
    { a: 1 },
    { a: 2 },
    '({ a: (2 as const) }) satisfies object',
  ],
  [
    'a literal beside code',
    '[hit(3), { a: 1 }]',
    [{ at: 3 }, { a: 1 }],
    [{ at: 3 }, { a: 2 }],
    '[hit(3), { a: 2 }]',
  ],
  [
    'a literal that overrides a spread',
    '{ ...base, a: 1 }',
    { z: 0, a: 1 },
    { z: 0, a: 2 },
    '{ ...base, a: 2 }',
  ],
])('writing %s changes nothing else', (_name, source, before, after, result) => {
  expect(edit(`export default ${source};`, before, after)).toBe(`export default ${result};`);
});

test('comments stay with their keyframes when one is removed, one moved and one added', () => {
  const key = (frame: number, type: string) => ({ frame, trigger: { type } });
  const text = [
    '[',
    '  { "frame": 0, "trigger": { "type": "sound" } },',
    '  // The blow.',
    '  { "frame": 3, "trigger": { "type": "damage" } } // Late, on purpose',
    ']',
  ];
  const result = [
    '[',
    '  // The blow.',
    '  { "frame": 0, "trigger": { "type": "damage" } }, // Late, on purpose',
    '  { "frame": 5, "trigger": { "type": "vfx" } }',
    ']',
  ];
  const [before, after] = [
    [key(0, 'sound'), key(3, 'damage')],
    [key(0, 'damage'), key(5, 'vfx')],
  ];
  expect(edit(text.join('\r\n'), before, after)).toBe(result.join('\r\n'));
});

test("a value is followed through the file's constants, spreads, wrappers and export list", () => {
  const text = (radius: number) => `
    const RADIUS: number = ${radius};
    const base = Object.freeze({ mask: { RADIUS } });
    const hero = defineChampion<Hero>({ ...base, id: 'hero' });
    export { hero as default };`;
  expect(edit(text(4), { mask: { RADIUS: 4 } }, { mask: { RADIUS: 9 } })).toBe(text(9));
});

test.each([
  [
    'export default {\n  a: SIZE * 2 };',
    /default\.a comes from `SIZE \* 2` on line 2, which is not a literal/,
  ],
  ["import { a } from './a.js'; export default { a };", /default\.a comes from `a`/],
  ['export default { ...shared };', /default\.a comes from `\.\.\.shared`/],
  ['export default make({ a: 1 });', /default comes from `make\(\{ a: 1 }\)`/],
  ["export { default } from './other.js';", /the export "default" is not a constant of this file/],
  ['const a = b, b = a; export default { a };', /not a literal/],
])('a value that is not a literal is refused, with its code and line: %s', (text, message) => {
  expect(() => edit(text, { a: 1 }, { a: 2 })).toThrow(message);
});

test('any JSON value can be turned into any other, whatever its layout and comments', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, -1.5, 1e21, true, null, 'a', '", //\\', 'é\n'),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'c d', '1'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const layouts = [
    (json: unknown) => JSON.stringify(json),
    (json: unknown) => JSON.stringify(json, null, '\t').replaceAll('\n', '\r\n'),
    (json: unknown) => JSON.stringify(json, null, 2).replace(/([^[{,])(\n *[\]}])/g, '$1,$2'),
    (json: unknown) => JSON.stringify(json, null, 2).replaceAll('\n', ' // one, two\n'),
    (json: unknown) => JSON.stringify(json, null, 2).replaceAll(',\n', ' /* , */\n, '),
  ];
  const lists = fc.array(value, { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(lists, lists, fc.constantFrom(...layouts), (before, after, layout) => {
      const text = edit(`// top\n${layout(before)}\n// end`, before, after);
      const errors: never[] = [];
      expect(parse(text, errors, { allowTrailingComma: layout === layouts[2] })).toEqual(after);
      expect(errors).toEqual([]);
      expect(text).toMatch(/^\/\/ top\n[^]*\n\/\/ end$/);
    }),
    { seed: 6, numRuns: 600 },
  );
});
