import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONTENTS } from '../../../games/cookbook/contents.js';
import { projectRoot } from '../../../scripts/bundle.js';

const RECIPES = join(projectRoot, 'games/cookbook/recipes');
const PAGE = join(projectRoot, 'docs/cookbook.md');

const read = (path: string) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');
const sourceOf = (name: string) => read(join(RECIPES, `${name}.ts`));
const anchorOf = (title: string) => title.toLowerCase().replaceAll(',', '').replaceAll(' ', '-');

test('the contents list every recipe', () => {
  expect(CONTENTS.map(({ name }) => `${name}.ts`).sort()).toEqual(readdirSync(RECIPES).sort());
});

test('the manual holds the very text of each recipe', async () => {
  const [introduction] = /^[^]*?-->/.exec(read(PAGE))!;
  const links = CONTENTS.map(({ title }) => `[${title}](#${anchorOf(title)})`).join(' · ');
  const sections = CONTENTS.map(
    ({ name, title, about }) => `## ${title}\n\n${about}\n\n\`\`\`ts\n${sourceOf(name)}\`\`\``,
  );
  await expect(`${[introduction, links, ...sections].join('\n\n')}\n`).toMatchFileSnapshot(PAGE);
});

test.for(CONTENTS)(
  '$name is at most 25 lines beyond its clip, and has no variable to keep state in',
  ({ name }) => {
    const source = sourceOf(name);
    const [beyondClip] = source.split(/\nexport const clip: UnitClip = \{\n(?: .*\n)+\};\n$/);
    expect(beyondClip.trimEnd().split('\n').length).toBeLessThanOrEqual(25);
    expect(source).not.toMatch(/^(export )?(let|var) |new (Weak)?(Map|Set)|^import (?!type .* 'hitframe')/m);
  },
);
