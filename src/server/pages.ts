import compression from 'compression';
import express, { type Router } from 'express';
import { hashedFiles } from './hashed-files.js';

/** Pixi compiles its shaders' glue at run time, and loads through workers and blobs. */
const CONTENT_POLICY = [
  "default-src 'self' data: blob:",
  "script-src 'self' 'unsafe-eval' blob:",
  "style-src 'self' 'unsafe-inline'",
  "connect-src 'self' data: blob: ws: wss:",
  "object-src 'none'",
  "base-uri 'none'",
].join('; ');

/** Serves each folder at its path. Browsers revalidate every file that is not known to be hashed. */
export function pageRoutes(pages: Readonly<Record<string, string>>, index = 'index.html'): Router {
  const router = express.Router().use(compression());
  for (const [path, folder] of Object.entries(pages)) {
    const hashed = hashedFiles(folder);
    const files = express.static(folder, {
      index,
      setHeaders(response, file) {
        response.setHeader('Content-Security-Policy', CONTENT_POLICY);
        response.setHeader('X-Content-Type-Options', 'nosniff');
        if (hashed.has(file)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      },
    });
    router.use(path, files);
  }
  router.get('/favicon.ico', (_request, response) => void response.status(204).end());
  return router;
}
