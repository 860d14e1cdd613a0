import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { atlasModule } from '../../art/effects/generate.js';
import { soundModule } from '../../art/sound/generate.js';

test.each([
  ['src/stage/effects/atlases.generated.ts', atlasModule],
  ['src/stage/sound/recipes.generated.ts', soundModule],
])('%s is what `npm run art` makes', (path, generate) => {
  const committed = readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8').replaceAll('\r\n', '\n');
  expect(committed === generate()).toBe(true);
});
