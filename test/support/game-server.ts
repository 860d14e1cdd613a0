import { join } from 'node:path';
import { serve, type Game, type ServeOptions } from 'hitframe/server';
import type { PageName } from '../../scripts/pages.js';
import { builtPages } from './bundles.js';

type Options = Omit<ServeOptions, 'pages'> & { pages?: boolean; page?: PageName };

/** A real server for `game` on a free loopback port. `pages` serves the pages of Siege, or of `page`, at /. */
export async function startServer(game: Game<any, any>, { pages, page = 'siege', ...options }: Options = {}) {
  const logs: Record<string, any>[] = [];
  const keep = (fields: object, msg: string) => void logs.push({ msg, ...fields });
  const server = await serve(game, {
    port: 0,
    logger: { info: keep, warn: keep, error: keep },
    pages: pages ? { '/': join(await builtPages(page), page) } : {},
    ...options,
  });
  return { url: server.url, logs, close: () => server.close() };
}
