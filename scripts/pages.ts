import { join } from 'node:path';
import { bundlePages } from './bundle.js';

/** The source of each page that ships, by the name that the command line knows it by. */
export const PAGES = { siege: 'games/siege/client', 'hex-battle': 'games/hex-battle', studio: 'studio' };

export type PageName = keyof typeof PAGES;

export async function buildPages(outDir: string, names = Object.keys(PAGES) as PageName[]): Promise<void> {
  for (const name of names) await bundlePages(PAGES[name], join(outDir, name));
}
