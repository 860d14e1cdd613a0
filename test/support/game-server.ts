import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve, type Game, type ServeOptions } from 'hitframe/server';
import { buildPages, type PageName } from '../../scripts/pages.js';

type Options = Omit<ServeOptions, 'pages'> & { pages?: boolean; page?: PageName };

/** A real server for `game` on a free loopback port. `pages` builds the pages of Siege, or of `page`, and serves them at /. */
export async function startServer(game: Game<any, any>, { pages, page = 'siege', ...options }: Options = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'hitframe-pages-'));
  if (pages) await buildPages(folder, [page]);
  const logs: Record<string, any>[] = [];
  const keep = (fields: object, msg: string) => void logs.push({ msg, ...fields });
  const server = await serve(game, {
    port: 0,
    logger: { info: keep, warn: keep, error: keep },
    pages: { '/': join(folder, page) },
    ...options,
  });
  return {
    url: server.url,
    logs,
    async close() {
      await server.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
