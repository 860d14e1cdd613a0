import { createAuthContext, ErrorCode, matchMaker } from '@colyseus/core';
import { CLOSE_MESSAGES, type CloseReason, MAX_MATCHMAKING_BYTES } from '../session/index.js';
import { within } from './deadline.js';
import { metrics, metricsRegistry } from './metrics.js';
import type { OriginCheck } from './origins.js';
import { pageRoutes } from './pages.js';
import express, { type ErrorRequestHandler, type Express, type RequestHandler, type Response } from 'express';

/** `degraded`: Redis is lost or answers with errors, so matches go on but none can be made or found. */
export type Health = 'starting' | 'ok' | 'degraded' | 'stopping';

interface RouteOptions {
  health: () => Promise<Health>;
  allowsOrigin: OriginCheck;
  pages: Readonly<Record<string, string>>;
}

const MATCHMAKING_TIMEOUT_MS = 15_000;

function refuse(response: Response, status: number, reason: CloseReason): void {
  metrics.refusals.inc({ reason });
  response.status(status).json({ code: status, error: CLOSE_MESSAGES[reason] });
}

function crossOrigin(allowsOrigin: OriginCheck): RequestHandler {
  return (request, response, next) => {
    response.vary('Origin');
    if (!allowsOrigin(request)) return refuse(response, 403, 'origin');
    if (request.headers.origin) {
      response.set({
        'Access-Control-Allow-Origin': request.headers.origin,
        'Access-Control-Allow-Credentials': 'true',
        'Access-Control-Allow-Headers': 'Content-Type, Authorization',
        'Access-Control-Max-Age': '600',
      });
    }
    if (request.method === 'OPTIONS') response.status(204).end();
    else next();
  };
}

/** Colyseus's matchmaking. Its own route would take a body of any size, from any origin. */
function matchmaking(health: () => Promise<Health>): RequestHandler<{ method: string; room: string }> {
  return async (request, response) => {
    const status = await health();
    if (status !== 'ok') return refuse(response, 503, status === 'stopping' ? 'shutdown' : 'unavailable');
    const { method, room } = request.params;
    const context = createAuthContext({ headers: request.headers as Record<string, string> });
    try {
      const reserving = matchMaker.controller.invokeMethod(method, room, request.body, context);
      const seat: unknown = await within(MATCHMAKING_TIMEOUT_MS, reserving);
      if (seat) response.json(seat);
      else refuse(response, 503, 'unavailable');
    } catch (error) {
      // If Redis failed meanwhile, a room that was not found may well exist.
      if ((await health()) === 'degraded') return refuse(response, 503, 'unavailable');
      const { code: given, message } = error as { code: number; message: string };
      const code = given >= 400 && given < 600 ? given : ErrorCode.MATCHMAKE_UNHANDLED;
      response.status(code).json({ code, error: message });
    }
  };
}

/** Express's own handler would print a stack trace and send it to the client. */
const badRequest: ErrorRequestHandler = (error: { status?: number }, _request, response, _next) => {
  if (response.headersSent) response.destroy();
  else refuse(response, error.status ?? 500, error.status === 413 ? 'too-large' : 'refused');
};

/** The body parser reads a body to its end before refusing it. One that admits to its size is refused at once. */
const refuseLargeBody: RequestHandler = (request, response, next) => {
  if (Number(request.headers['content-length']) > MAX_MATCHMAKING_BYTES) refuse(response, 413, 'too-large');
  else next();
};

export function createRoutes({ health, allowsOrigin, pages }: RouteOptions): Express {
  const app = express().disable('x-powered-by');
  app.get('/healthz', async (_request, response) => {
    const status = await health();
    response.status(status === 'ok' || status === 'degraded' ? 200 : 503).json({ status });
  });
  app.get('/metrics', async (_request, response) => {
    response.type(metricsRegistry.contentType).send(await metricsRegistry.metrics());
  });
  app.use('/matchmake', crossOrigin(allowsOrigin), refuseLargeBody);
  const readBody = express.json({ limit: MAX_MATCHMAKING_BYTES, type: () => true });
  app.post('/matchmake/:method/:room', readBody, matchmaking(health));
  app.use(pageRoutes(pages));
  app.use(badRequest);
  return app;
}
