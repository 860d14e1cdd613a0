import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundlePages, projectRoot } from './bundle.js';

/** The source of each page that ships, by the name that the command line knows it by. */
export const PAGES = {
  siege: 'games/siege/client',
  barrow: 'games/barrow/client',
  'hex-battle': 'games/hex-battle',
  cookbook: 'games/cookbook',
  studio: 'studio',
};

export type PageName = keyof typeof PAGES;

const WITH_FONT: PageName[] = ['siege', 'barrow', 'hex-battle', 'cookbook'];

export async function buildPages(outDir: string, names = Object.keys(PAGES) as PageName[]): Promise<void> {
  for (const name of names) await bundlePages(PAGES[name], join(outDir, name));
  // The bundler gathers the licences of scripts, but not of a font that comes in through CSS.
  const fontLicence = join(projectRoot, 'node_modules/@fontsource/jersey-10/LICENSE');
  for (const name of names.filter((page) => WITH_FONT.includes(page)))
    await copyFile(fontLicence, join(outDir, name, 'font-license.txt'));
}
