import { fileURLToPath } from 'node:url';

const source = fileURLToPath(new URL('../src', import.meta.url));

/** Points `hitframe` and its subpaths at the source, so that pages and tests need no earlier build. */
export const sourceAliases = [
  { find: /^hitframe$/, replacement: `${source}/index.ts` },
  { find: /^hitframe\/(\w+)$/, replacement: `${source}/$1/index.ts` },
];
