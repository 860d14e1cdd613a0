import { readdirSync, readFileSync } from 'node:fs';
import { SOUND_IDS } from 'hitframe';
import { expect, test } from 'vitest';
import { useBrowser } from '../../support/browser.js';
import type * as Scene from './page.js';

declare const entry: typeof Scene;

const browser = useBrowser();

/** A board that was asked for a sound too early, and then unlocked by a click. */
async function unlocked() {
  const { page } = await browser.openSource('test/pixi/sound/page.ts');
  await page.evaluate(() => entry.board.play('roar'));
  await page.evaluate(() => (entry.policy.allowed = true));
  await page.mouse.click(5, 5);
  await page.waitForFunction(() => entry.contexts[0].state === 'running');
  return page;
}

/** Half a second of silence, as a WAV file. */
function silence() {
  const file = Buffer.alloc(44 + 4000, 128);
  file.write('RIFF....WAVEfmt ....................data');
  [
    [4, 4036],
    [16, 16],
    [20, 0x10001],
    [24, 8000],
    [28, 8000],
    [32, 0x80001],
    [40, 4000],
  ].forEach(([at, word]) => file.writeUInt32LE(word, at));
  return file;
}

test('a sound asked for before audio is allowed is dropped, and later ones are placed in stereo', async () => {
  const page = await unlocked();
  const started = await page.evaluate(() => (entry.board.play('click', { pan: -0.5 }), entry.started));
  expect(started).toEqual([{ seconds: expect.closeTo(0.06), pan: -0.5, stopped: false }]);
});

test('past the cap the oldest voice gives way, a muted board is silent, and destroy closes the context', async () => {
  const page = await unlocked();
  const stopped = await page.evaluate(() => {
    for (const id of ['roar', 'victory', 'defeat', 'crumble', 'thunder']) entry.board.play(id);
    entry.board.muted = true;
    entry.board.play('quake');
    entry.board.destroy();
    return entry.started.map(({ stopped }) => stopped);
  });
  expect(stopped).toEqual([true, true, false, false, false]);
  await page.mouse.click(5, 5);
  await page.waitForFunction(() => entry.contexts.every(({ state }) => state === 'closed'));
});

test("a user's file plays under its id, and a bad file or an unknown id is named", async () => {
  const page = await unlocked();
  await page.route('**/mine.wav', (route) => route.fulfill({ body: silence() }));
  await page.evaluate(() => entry.board.load('mine', 'mine.wav').then(() => entry.board.play('mine')));
  expect(await page.evaluate(() => entry.started[0].seconds)).toBeCloseTo(0.5);
  await expect(page.evaluate(() => entry.board.load('lost', 'lost.ogg'))).rejects.toThrow(
    /lost: could not load .*lost.ogg/,
  );
  await expect(page.evaluate(() => entry.board.play('mane'))).rejects.toThrow(
    /unknown sound "mane"; did you mean "mine"/,
  );
});

test('every sound of the catalog and of Barrow leaves the board neither silent nor clipped, alone or sixteen at once', async () => {
  const folder = new URL('../../../games/barrow/assets/sounds/', import.meta.url);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [
      name,
      `data:audio/wav;base64,${readFileSync(new URL(name, folder), 'base64')}`,
    ]),
  );
  const ids = [...SOUND_IDS, ...Object.keys(files)];
  const chords = ids.flatMap((_, at) => (at % 16 === 0 ? [ids.slice(at, at + 16)] : []));
  const { page } = await browser.openSource('test/pixi/sound/page.ts');
  const peaks = await page.evaluate(
    async ({ mixes, urls }) => {
      const found: [string, number][] = [];
      for (const mix of mixes) found.push([mix.join(), await entry.peakOf(mix, urls)]);
      return found;
    },
    { mixes: [...ids.map((id) => [id]), ...chords], urls: files },
  );
  expect(peaks.filter(([, peak]) => !(peak > 0.2 && peak < 0.95))).toEqual([]);
});
