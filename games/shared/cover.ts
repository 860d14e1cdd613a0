/// <reference types="vite/client" />
// What covers a page while it loads, and when it cannot go on. Each page's HTML holds the first cover.
import { button, el } from './dom.js';
import { siteLinks } from './site-links.js';

const failedDownloads = new Set<unknown>();

addEventListener('vite:preloadError', ({ payload }) => failedDownloads.add(payload));
// The script has come, so the cover waits longer before it offers to try again.
document.querySelector('.cover')?.classList.add('running');

/** Marks a promise as a download, so that `showFailure` words its failure for a player. */
export async function download<Result>(files: Promise<Result>): Promise<Result> {
  try {
    return await files;
  } catch (error) {
    failedDownloads.add(error);
    throw error;
  }
}

export function failedToDownload(error: unknown): boolean {
  return failedDownloads.has(error);
}

export function uncover(): void {
  document.querySelector('.cover')?.remove();
}

/** Covers the page with what went wrong and the ways on. */
export function showTrouble(title: string, message: string, ...ways: HTMLElement[]): void {
  const box = el('div', 'frame', el('h2', '', title), el('p', '', message), el('footer', '', ...ways));
  uncover();
  document.body.append(Object.assign(el('section', 'cover trouble', box, siteLinks()), { role: 'alert' }));
}

/** Tells that the page called `name` has failed, and offers a retry. The console gets the details. */
export function showFailure(name: string, error: unknown): void {
  const retry = button('primary', () => location.reload(), 'Try again');
  if (failedToDownload(error))
    showTrouble(`${name} could not load`, 'A file did not arrive. Check your connection.', retry);
  else showTrouble(`${name} has stopped`, error instanceof Error ? error.message : String(error), retry);
  console.error(error);
}
