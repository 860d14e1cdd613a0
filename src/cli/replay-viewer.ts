import { readFile, stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import { listen, pageRoutes } from '../server/internal.js';
import { Replay } from '../sync/index.js';
import { shippedGames } from './games.js';
import { pageFolder } from './package-files.js';
import { announce, untilSignalled } from './serving.js';
import express from 'express';

/** Reads the file and proves that it plays, so that a fault is told here and not on a blank page. */
async function readReplay(file: string): Promise<Buffer> {
  try {
    if (!(await stat(file)).isFile()) throw new Error('it is not a file');
    const bytes = await readFile(file);
    const replay = new Replay(bytes);
    replay.sample(replay.start);
    if (replay.truncated) {
      console.error(
        `warning: ${file} is cut short; it plays for ${(replay.end - replay.start).toFixed(1)} s`,
      );
    }
    return bytes;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(`${file}: ${code === 'ENOENT' ? 'no such file' : message}`, { cause: error });
  }
}

export async function showReplay(
  file: string,
  { port = 0, open }: { port?: number; open: boolean },
): Promise<void> {
  const bytes = await readReplay(file);
  const app = express().disable('x-powered-by');
  app.get('/replay.bin', (request, response) => {
    // A site that has pointed its own name at this machine is not shown the file.
    if (['127.0.0.1', 'localhost'].includes(request.hostname))
      response.set('Cache-Control', 'no-store').send(bytes);
    else response.sendStatus(403);
  });
  const viewer = shippedGames().find(({ replayPage }) => replayPage)!;
  app.use(pageRoutes({ '/': pageFolder(viewer.name) }, viewer.replayPage));

  const server = createServer(app);
  const url = `http://127.0.0.1:${await listen(server, '127.0.0.1', port)}/`;
  const signalled = untilSignalled();
  announce('Replay', url, open);
  await signalled;
  server.close().closeAllConnections();
}
