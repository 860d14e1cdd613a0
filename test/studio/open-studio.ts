import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startStudio } from '../../src/cli/studio/server.js';
import type { Files } from '../pixi/view/sheets.js';
import { useBrowser, type Tab } from '../support/browser.js';
import { builtPages } from '../support/bundles.js';
import { startCli } from '../support/cli.js';

export const PATIENCE = { timeout: 90_000 };

/** WebGL in software takes most of a page's time, and only the duel uses it. */
function withholdGraphics() {
  Object.assign(window, { WebGLRenderingContext: undefined });
  Object.defineProperty(navigator, 'gpu', { value: undefined });
}

/** One browser and one tab for the calling test file. Any error in the page fails its test. */
export function useStudio() {
  const browser = useBrowser();
  let pages: string;
  let scratch: string;
  let shared: Tab;
  beforeAll(async () => {
    scratch = await mkdtemp(join(tmpdir(), 'hitframe-studio-'));
    [shared, pages] = await Promise.all([browser.open('about:blank'), builtPages('studio')]);
    shared.page.on('dialog', (dialog) => dialog.accept());
    await shared.page.addInitScript(withholdGraphics);
  });
  afterAll(() => rm(scratch, { recursive: true }));

  async function folderWith(files: Files) {
    const folder = await mkdtemp(join(scratch, 'units '));
    const path = (name: string) => join(folder, name);
    const write = async (contents: Files) => {
      for (const [name, content] of Object.entries(contents)) {
        await mkdir(dirname(path(name)), { recursive: true });
        await writeFile(path(name), content);
      }
    };
    await write(files);
    return { path, write, read: (name: string) => readFile(path(name), 'utf8') };
  }

  function controls({ page, errors }: Tab) {
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
    const field = (name: string) => page.getByLabel(name, { exact: true });
    return {
      page,
      button,
      field,
      unit: (name: string) => page.getByLabel('Units').getByRole('button', { name }),
      /** Chromium itself logs a refused save and a broken stream. */
      expectNoErrors: () => expect(errors.splice(0).filter((error) => !error.includes('/api/'))).toEqual([]),
      /** Types over a field's text, key by key, and stays in it. */
      type: async (name: string, text: string) => {
        await field(name).selectText();
        await page.keyboard.type(text);
      },
      save: async () => {
        await page.keyboard.press('Control+s');
        await page.getByRole('status').getByText('Saved ').waitFor();
      },
    };
  }

  return {
    /** Serves the files named from a scratch folder that holds `files`, to the shared tab. */
    async open(files: Files, names = Object.keys(files)) {
      const folder = await folderWith(files);
      const serve = (opened: string[], port: number) =>
        startStudio(opened.map(folder.path), { port, pages: join(pages, 'studio') });
      let studio = await serve(names, 0);
      const tab = controls(shared);
      onTestFinished(async () => {
        await studio.close();
        tab.expectNoErrors();
      });
      await tab.page.goto(studio.url);
      // The stage is at its least zoom until it has been measured.
      await tab.page.getByTitle('Fit the clip').filter({ hasNotText: '12.5%' }).waitFor();
      async function restartWith(...opened: string[]) {
        await studio.close();
        await tab.page.getByText('command has stopped').waitFor();
        studio = await serve(opened, Number(new URL(studio.url).port));
        await tab.page.getByText('command has stopped').waitFor({ state: 'detached' });
      }
      return { ...folder, ...tab, restartWith };
    },

    /** Runs the real command, and opens its page in a tab that has WebGL. */
    async run(files: Files, args: string[]) {
      const folder = await folderWith(files);
      const command = startCli(['studio', ...args], {
        cwd: folder.path('.'),
        env: { HITFRAME_PAGES: pages },
      });
      onTestFinished(async () => expect((await command.stop()).status).toBe(0));
      const tab = controls(await browser.open(await command.url()));
      onTestFinished(async () => {
        await tab.page.close();
        tab.expectNoErrors();
      });
      return { ...folder, ...tab };
    },
  };
}

export async function centreOf(locator: Locator) {
  const { x, y, width, height } = (await locator.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags in CSS pixels. `meanwhile` runs between the press and the move. */
export async function dragBy(page: Page, from: Locator, across: number, meanwhile?: () => Promise<unknown>) {
  const { x, y } = await centreOf(from);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await meanwhile?.();
  await page.mouse.move(x + across, y, { steps: 3 });
  await page.mouse.up();
}

export async function zoomOf(page: Page) {
  return parseInt(await page.getByTitle('Fit the clip').innerText()) / 100;
}

export async function enter(field: Locator, value: string) {
  await field.fill(value);
  await field.blur();
}
