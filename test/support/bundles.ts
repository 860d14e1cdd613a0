// Each page is bundled once in a run, whichever test files ask for it.
import { existsSync } from 'node:fs';
import { mkdtemp, rename } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { inject } from 'vitest';
import { bundleSource, projectRoot } from '../../scripts/bundle.js';
import { buildPages, PAGES, type PageName } from '../../scripts/pages.js';
import type {} from './setup-browser-tests.js';

async function once(name: string, bundle: (outDir: string) => Promise<void>) {
  const folder = join(inject('bundles'), encodeURIComponent(name));
  if (existsSync(folder)) return folder;
  const unfinished = await mkdtemp(`${folder}-`);
  await bundle(unfinished);
  await rename(unfinished, folder).catch((error) => {
    // Another file's process may have been quicker.
    if (!existsSync(folder)) throw error;
  });
  return folder;
}

/** A folder that holds the page `name` as it ships, as HITFRAME_PAGES takes it. Do not write to it. */
export async function builtPages(name: PageName) {
  const built = process.env.HITFRAME_BUILD;
  return built ? resolve(projectRoot, built, 'pages') : once(name, (outDir) => buildPages(outDir, [name]));
}

/** The bundle of a folder of pages, or of a script. */
export async function bundleOf(source: string) {
  const shipped = (Object.keys(PAGES) as PageName[]).find((name) => PAGES[name] === source);
  if (shipped) return join(await builtPages(shipped), shipped);
  return once(source, (outDir) => bundleSource(source, outDir));
}
