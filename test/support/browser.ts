import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { isScript, serveFolder, type Site } from '../../scripts/bundle.js';
import { launchChromium } from '../../scripts/chromium.js';
import { bundleOf } from './bundles.js';

export interface Tab {
  page: Page;
  /** Every console error and uncaught exception so far. */
  errors: string[];
}

export interface TabOptions extends BrowserContextOptions {
  /** False for a browser that has neither WebGL nor WebGPU. */
  gpu?: boolean;
}

/** Without these, all of a page is drawn through the software GPU, at twice the cost. */
const PLAIN_DRAWING = [
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];
const FRAMES_A_SECOND = 15;

/** Runs in the page. Left alone, a page that is drawn in software takes every core for as long as it is open. */
function paceFrames(interval: number) {
  const request = requestAnimationFrame;
  const wanted = new Set<number>();
  window.cancelAnimationFrame = (id) => void wanted.delete(id);
  window.requestAnimationFrame = (draw) => {
    const wait = interval - (performance.now() % interval);
    const id = window.setTimeout(() => request((now) => wanted.delete(id) && draw(now)), wait);
    wanted.add(id);
    return id;
  };
}

/** Runs in the page. */
function refuseGpu() {
  const { prototype } = HTMLCanvasElement;
  prototype.getContext = new Proxy(Reflect.get(prototype, 'getContext'), {
    apply: (get, canvas, given) => (given[0] === '2d' ? Reflect.apply(get, canvas, given) : null),
  });
  Reflect.deleteProperty(Navigator.prototype, 'gpu');
}

/** Opens `url` in a context of its own, which closes with the page. */
export async function openTab(browser: Browser, url: string, { gpu = true, ...options }: TabOptions = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  const errors: string[] = [];
  page.setDefaultTimeout(90_000);
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
  });
  await page.addInitScript(paceFrames, 1000 / FRAMES_A_SECOND);
  if (!gpu) await page.addInitScript(refuseGpu);
  await page.goto(url);
  return { page, errors } satisfies Tab;
}

/** Waits until the script of a blank page has run to its end. */
export async function waitForEntry({ page, errors }: Tab, script: string) {
  while (!(await page.evaluate(() => 'entry' in window))) {
    if (errors.length > 0) throw new Error(`${script} failed to load:\n${errors.join('\n')}`);
    await page.waitForTimeout(50);
  }
}

/** How many colours a 2D canvas shows. */
export function countColors(canvas: Locator) {
  return canvas.evaluate((element: HTMLCanvasElement) => {
    const { data } = element.getContext('2d')!.getImageData(0, 0, element.width, element.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
}

/** One Chromium for the calling test file. */
export function useBrowser(flags: readonly string[] = PLAIN_DRAWING) {
  let browser: Browser | undefined;
  const sites = new Map<string, Promise<Site>>();
  beforeAll(async () => {
    browser = await launchChromium(flags);
  });
  afterAll(async () => {
    await browser?.close();
    await Promise.allSettled([...sites.values()].map(async (site) => (await site).close()));
  });

  return {
    open: (url: string, options?: TabOptions) => openTab(browser!, url, options),

    /** Opens a folder of pages, or a script once its exports are in `window.entry`. */
    async openSource(source: string, { path = '', ...options }: TabOptions & { path?: string } = {}) {
      if (!sites.has(source)) sites.set(source, bundleOf(source).then(serveFolder));
      const tab = await openTab(browser!, (await sites.get(source)!).url + path, options);
      if (isScript(source)) await waitForEntry(tab, source);
      return tab;
    },
  };
}
