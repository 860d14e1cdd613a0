import { expect, test } from 'vitest';
import { tsc } from '../../scripts/tsc.js';

test('a misspelt unit, slot or stat of a literal definition does not compile, and wide types do', () => {
  expect(() => tsc('--project', 'test/package/fixtures')).not.toThrow();
});
