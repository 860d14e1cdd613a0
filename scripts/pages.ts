import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundlePages, projectRoot } from './bundle.js';

/** The source of each page that ships, by the name that the command line knows it by. */
export const PAGES = { siege: 'games/siege/client', 'hex-battle': 'games/hex-battle', studio: 'studio' };

export type PageName = keyof typeof PAGES;

export async function buildPages(outDir: string, names = Object.keys(PAGES) as PageName[]): Promise<void> {
  for (const name of names) await bundlePages(PAGES[name], join(outDir, name));
  if (!names.includes('siege')) return;
  // The bundler gathers the licences of scripts, but not of a font that comes in through CSS.
  const fontLicence = join(projectRoot, 'node_modules/@fontsource/jersey-10/LICENSE');
  await copyFile(fontLicence, join(outDir, 'siege', 'font-license.txt'));
}
