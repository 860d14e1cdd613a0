import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { serve } from 'hitframe/server';
import { expect, onTestFinished, test } from 'vitest';
import { createDuel } from '../support/duel.js';
import { temporaryFolder } from '../support/play.js';

async function servePages(files: Record<string, string>) {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const logger = { info() {}, warn() {}, error() {} };
  const server = await serve(createDuel().game, { port: 0, pages: { '/': folder }, logger });
  onTestFinished(() => server.close());
  return server.url;
}

const cacheControl = async (url: string) => (await fetch(url)).headers.get('cache-control');
const REVALIDATED = 'public, max-age=0';

test.each([undefined, '{"cut', 'null'])(
  'with %s for a manifest, every file is revalidated, whatever its name looks like',
  async (manifest) => {
    const names = ['knight-standing.png', 'boss-Attack01.png', 'map-20240101.json', 'index-BxY3_k9a.js'];
    const files = Object.fromEntries(names.map((name) => [`assets/${name}`, name]));
    const url = await servePages({ ...files, ...(manifest && { '.vite/manifest.json': manifest }) });
    for (const file of Object.keys(files)) expect(await cacheControl(url + file), file).toBe(REVALIDATED);
  },
);

test("only the files that Vite's manifest shows to be hashed are cached for good", async () => {
  const hashed = ['assets/index-BxY3_k9a.js', 'assets/index-standing.css', 'assets/orc-walking-C-x81mQz.png'];
  const plain = [
    'index.html',
    'assets/knight-standing.png',
    'assets/mage-fighting.png',
    'assets/arena-renderer.js',
  ];
  const manifest = {
    'index.html': { file: hashed[0], name: 'index', src: 'index.html', css: [hashed[1]] },
    'art/orc-walking.png': { file: hashed[2], src: 'art/orc-walking.png' },
    // As with file names that are set to leave the hash out.
    'art/mage-fighting.png': { file: plain[2], src: 'art/mage-fighting.png' },
    '_arena-renderer.js': { file: plain[3], name: 'arena-renderer' },
  };
  const url = await servePages({
    ...Object.fromEntries([...hashed, ...plain].map((file) => [file, file])),
    '.vite/manifest.json': JSON.stringify(manifest),
  });
  for (const file of hashed) expect(await cacheControl(url + file), file).toContain('immutable');
  for (const file of plain) expect(await cacheControl(url + file), file).toBe(REVALIDATED);
});

test('a request that offers an upgrade to HTTP/2 is answered as a plain one, body and all', async () => {
  const url = await servePages({ 'index.html': 'the page' });
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  async function ask(path: string, body?: string) {
    const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    const asked = request(url + path, { agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(asked.end(body), 'response');
    return [response.statusCode, await text(response)];
  }
  expect(await ask('')).toEqual([200, 'the page']);
  expect(await ask('matchmake/create/duel', '{"options":"throw"}')).toEqual([
    526,
    expect.stringContaining('error in the game'),
  ]);
  expect(await ask('healthz')).toEqual([200, '{"status":"ok"}']);
});
