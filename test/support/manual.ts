import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../../scripts/bundle.js';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

const pagesIn = (folder: string) =>
  readdirSync(join(projectRoot, folder))
    .filter((name) => name.endsWith('.md') && name !== 'api-report.md')
    .map((name) => folder + name);

export const manualPages = [...pagesIn(''), ...pagesIn('docs/')];

const read = (page: string) => readFileSync(join(projectRoot, page), 'utf8').replaceAll('\r\n', '\n');

/** A page without its code blocks. */
export const prose = (page: string) => read(page).replace(FENCE, '');

/** The page's TypeScript programs. One fenced as `ts browser` needs a page to run in. */
export function codeBlocks(page: string) {
  const text = read(page);
  return [...text.matchAll(FENCE)]
    .filter(([, , info]) => /^ts\b/.test(info))
    .map(({ 2: info, 3: code, index }) => ({
      name: `${page}:${text.slice(0, index).split('\n').length}`,
      browser: /\bbrowser\b/.test(info),
      code,
    }));
}
