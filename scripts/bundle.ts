import { once } from 'node:events';
import { mkdtemp, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sourceAliases } from './source-aliases.js';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** Bundles every HTML page in `folder` into `outDir`. Links are relative, so it can be served at any path. */
export async function bundlePages(folder: string, outDir: string, { minify = true } = {}): Promise<void> {
  const root = resolve(projectRoot, folder);
  const input = (await readdir(root))
    .filter((name) => name.endsWith('.html'))
    .map((name) => join(root, name));
  if (input.length === 0) throw new Error(`${folder} holds no HTML page`);
  // Not at the top, since many who import this file only want `projectRoot`.
  const { build } = await import('vite');
  await build({
    configFile: false,
    root,
    base: './',
    logLevel: 'warn',
    resolve: { alias: sourceAliases },
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      minify,
      // It tells the server which files may be cached for good.
      manifest: true,
      license: { fileName: 'licenses.txt' },
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: { input, checks: { pluginTimings: false } },
    },
  });
}

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Bundles a blank page for each script, by the page's name. It runs the script, and puts its exports in `window.entry`. */
export async function bundleScripts(scripts: Record<string, string>, outDir: string): Promise<void> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'hitframe-hosts-')));
  try {
    for (const [name, script] of Object.entries(scripts)) {
      const specifier = JSON.stringify(relative(folder, resolve(projectRoot, script)).replaceAll('\\', '/'));
      await writeFile(
        join(folder, `${name}.js`),
        `import * as entry from ${specifier};\nwindow.entry = entry;`,
      );
      await writeFile(
        join(folder, `${name}.html`),
        '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">' +
          `<body style="margin:0"><script type="module" src="./${name}.js"></script>`,
      );
    }
    await bundlePages(folder, outDir, { minify: false });
  } finally {
    await rm(folder, { recursive: true });
  }
}

export function isScript(source: string): boolean {
  return /\.[jt]s$/.test(source);
}

/** `source` is a folder of HTML pages, or a script whose exports become `window.entry` on a blank page. */
export function bundleSource(source: string, outDir: string): Promise<void> {
  return isScript(source)
    ? bundleScripts({ index: source }, outDir)
    : bundlePages(source, outDir, { minify: false });
}

/** Serves the files in `folder` on loopback. */
export async function serveFolder(folder: string): Promise<Site> {
  const { default: express } = await import('express');
  const server = express().use(express.static(folder)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Bundles `source` and serves it on loopback. */
export async function serveSource(source: string): Promise<Site> {
  const outDir = await mkdtemp(join(tmpdir(), 'hitframe-page-'));
  await bundleSource(source, outDir);
  const site = await serveFolder(outDir);
  return {
    url: site.url,
    async close() {
      await site.close();
      await rm(outDir, { recursive: true, force: true });
    },
  };
}
