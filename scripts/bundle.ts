import { mkdtemp, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { sourceAliases } from './source-aliases.js';

export const projectRoot = fileURLToPath(new URL('..', import.meta.url));

/** Bundles every HTML page in `folder` into `outDir`. Links are relative, so it can be served at any path. */
export async function bundlePages(folder: string, outDir: string, { minify = true } = {}): Promise<void> {
  const root = resolve(projectRoot, folder);
  const input = (await readdir(root))
    .filter((name) => name.endsWith('.html'))
    .map((name) => join(root, name));
  if (input.length === 0) throw new Error(`${folder} holds no HTML page`);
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

/** Writes a blank page that runs `script` and puts its exports in `window.entry`. */
async function writeHostPage(folder: string, script: string): Promise<void> {
  const specifier = JSON.stringify(relative(folder, resolve(projectRoot, script)).replaceAll('\\', '/'));
  await writeFile(join(folder, 'host.js'), `import * as entry from ${specifier};\nwindow.entry = entry;`);
  await writeFile(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">' +
      '<body style="margin:0"><script type="module" src="./host.js"></script>',
  );
}

/**
 * Bundles `source` and serves it on loopback. It is a folder of HTML pages, or a script whose exports
 * become `window.entry` on a blank page.
 */
export async function serveSource(source: string): Promise<Site> {
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'hitframe-page-')));
  const outDir = join(scratch, 'site');
  const isScript = /\.[jt]s$/.test(source);
  if (isScript) await writeHostPage(scratch, source);
  await bundlePages(isScript ? scratch : source, outDir, { minify: false });
  const server = await preview({
    configFile: false,
    root: scratch,
    appType: 'mpa',
    logLevel: 'warn',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    url: server.resolvedUrls!.local[0],
    async close() {
      await server.close();
      await rm(scratch, { recursive: true, force: true });
    },
  };
}
