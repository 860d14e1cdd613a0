import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { SaveReply } from './protocol.js';
import type { KnownIds } from '../../combat/index.js';
import { messageOf } from '../../sheets/internal.js';
import { Project } from './project.js';
import { SaveRefusal } from './save.js';
import express, { type Express, type NextFunction, type Request, type Response } from 'express';
import * as z from 'zod/mini';

const LOOPBACK = '127.0.0.1';
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' data: blob:; worker-src blob:; " +
  "script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

const saveRequest = z.object({
  file: z.string(),
  version: z.string(),
  units: z.array(z.object({ exportPath: z.array(z.string()), unit: z.record(z.string(), z.unknown()) })),
});

export interface Studio {
  readonly url: string;
  close(): Promise<void>;
}

interface StudioOptions {
  port: number;
  /** The folder of the built page. */
  pages: string;
  known?: KnownIds;
}

/** Serves the studio for these unit files, on loopback. Throws if one of them cannot be read. */
export async function startStudio(files: string[], { port, pages, known }: StudioOptions): Promise<Studio> {
  const project = await Project.open(files, known);
  try {
    if (!existsSync(join(pages, 'index.html'))) {
      throw new Error(`the studio's page is not in ${pages}. Run \`npm run build\` first`);
    }
    const server = makeApp(project, pages).listen(port, LOOPBACK);
    await once(server, 'listening');
    return {
      url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
      async close() {
        server.close();
        await project.close();
        server.closeAllConnections();
      },
    };
  } catch (error) {
    await project.close();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`port ${port} is in use. Choose another with --port`, { cause: error });
  }
}

function makeApp(project: Project, pages: string): Express {
  const streams = new Set<Response>();
  project.onChange = () => streams.forEach((stream) => sendListing(stream, project));
  const app = express().disable('x-powered-by').use(refuseStrangers);

  app.get('/api/files', (_request, response) => {
    response.set({ 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    // The page looks for a restarted studio this often, in milliseconds.
    response.write('retry: 250\n');
    streams.add(response);
    response.on('close', () => streams.delete(response));
    sendListing(response, project);
  });

  app.get('/api/art/:hash', (request, response) => {
    const bytes = project.art(request.params.hash);
    if (bytes) response.type('application/octet-stream').end(bytes);
    else reply(response, 404, { error: 'That file has changed since it was listed.' });
  });

  app.post('/api/save', express.json({ limit: '8mb' }), async (request, response) => {
    const save = saveRequest.safeParse(request.body).data;
    if (!save) {
      return reply(response, 400, { error: 'This is not a save of a file that the studio has open.' });
    }
    reply(response, 200, { changes: await project.save(save), listing: project.listing });
  });

  app.use(express.static(pages));
  app.use(
    (error: Error & { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
      reply(response, error instanceof SaveRefusal ? 409 : (error.status ?? 500), {
        error: messageOf(error),
      });
    },
  );
  return app;
}

/** Any page in the user's browser can reach loopback, by its address or by a name that it points there. */
function refuseStrangers(request: Request, response: Response, next: NextFunction): void {
  const { host = '', origin } = request.headers;
  const isLocalName = /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host);
  const isOwnOrigin = origin === undefined || origin === `http://${host}`;
  // A link from elsewhere may open the page, and no more.
  const site = request.get('sec-fetch-site') ?? 'none';
  const isOwnSite = site === 'none' || site === 'same-origin' || request.path === '/';
  if (!isLocalName || !isOwnOrigin || !isOwnSite) {
    return reply(response, 403, { error: 'The studio answers only its own page.' });
  }
  response.set({ 'Content-Security-Policy': POLICY, 'X-Content-Type-Options': 'nosniff' });
  next();
}

function reply(response: Response, status: number, body: SaveReply): void {
  response.status(status).json(body);
}

function sendListing(stream: Response, project: Project): void {
  stream.write(`data: ${JSON.stringify(project.listing)}\n\n`);
}
