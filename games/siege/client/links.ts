/**
 * This page with another query: `room` joins a match, `watch` only watches, `private` makes a room that
 * strangers are not matched into, and `local` needs no server.
 */
export function pageLink(query: { room?: string; watch?: ''; private?: ''; local?: '' } = {}): string {
  const url = new URL(location.pathname, location.origin);
  url.search = Object.entries(query)
    .map(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : key))
    .join('&');
  return url.href;
}
