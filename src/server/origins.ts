import type { IncomingMessage } from 'node:http';

export type OriginCheck = (request: IncomingMessage) => boolean;

function normalise(origin: string): string {
  const url = URL.canParse(origin) ? new URL(origin) : undefined;
  if (!url?.host) throw new RangeError(`"${origin}" is not an origin, such as https://example.com`);
  return `${url.protocol}//${url.host}`;
}

/** Accepts the server's own pages, the listed origins, and programs that are not pages and so name none. */
export function originCheck(allowed: readonly string[]): OriginCheck {
  const listed = new Set(allowed.map((origin) => (origin === '*' ? origin : normalise(origin))));
  return ({ headers: { origin, host } }) =>
    origin === undefined ||
    origin === `http://${host}` ||
    origin === `https://${host}` ||
    listed.has(origin) ||
    listed.has('*');
}
