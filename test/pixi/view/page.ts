import { afterEach, beforeAll, expect } from 'vitest';
import { useBrowser, type Tab } from '../../support/browser.js';
import type * as Scene from './scene.js';
import type { Files } from './sheets.js';

/** One page for the calling test file, with `files` under /art/. The result runs a function in it. */
export function useScene(files: Files) {
  const browser = useBrowser();
  let tab: Tab;
  beforeAll(async () => {
    tab = await browser.openSource('test/pixi/view/scene.ts');
    await tab.page.route('**/art/*', (route) => {
      const body = files[route.request().url().split('/').at(-1)!];
      return route.fulfill({ body: Buffer.from(body) });
    });
  });
  afterEach(() => expect(tab.errors.splice(0)).toEqual([]));

  return async <Result, Given = undefined>(
    run: (scene: typeof Scene, given: Given) => Result,
    given?: Given,
  ) => {
    const scene = await tab.page.evaluateHandle('window.entry');
    return (await scene.evaluate(run as never, given)) as Awaited<Result>;
  };
}
