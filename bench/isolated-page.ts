import type { Browser, Page } from 'playwright-core';

/** A page isolated from other origins gets a clock of 5 µs, where others get 100 µs. */
export async function openIsolated(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage();
  await page.route(url, async (route) => {
    const response = await route.fetch();
    const isolation = {
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    await route.fulfill({ response, headers: { ...response.headers(), ...isolation } });
  });
  await page.goto(url);
  await page.waitForFunction(() => 'entry' in window && crossOriginIsolated);
  return page;
}
