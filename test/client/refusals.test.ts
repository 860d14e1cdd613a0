import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { connect } from 'hitframe/client';
import { expect, onTestFinished, test } from 'vitest';

/** Why `connect` fails when something in front of the server answers in this way. */
async function reasonFor(status: number, type: string, body: string) {
  const proxy = createServer((_request, response) =>
    response.writeHead(status, { 'content-type': type, connection: 'close' }).end(body),
  );
  onTestFinished(() => void proxy.close());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return connect({ url, game: 'duel', roomId: 'abc' }).catch(({ reason }) => reason);
}

test.each([200, 408, 429, 500, 502, 503, 504, 520, 521, 522, 523, 524, 525, 526, 530])(
  "a proxy's own answer with status %i means that the server is away",
  async (status) => {
    expect(await reasonFor(status, 'text/html', '<h1>Sorry</h1>')).toBe('unreachable');
    for (const body of [{ status, title: 'Sorry' }, { code: status, message: 'Sorry' }, null])
      expect(await reasonFor(status, 'application/json', JSON.stringify(body))).toBe('unreachable');
  },
);

test.each([401, 403, 404])("a proxy's own answer with status %i is a refusal", async (status) => {
  expect(await reasonFor(status, 'text/html', '<h1>No</h1>')).toBe('refused');
});

test.each([
  [520, 'refused'],
  [522, 'not-found'],
  [524, 'lost'],
  [525, 'refused'],
])("Colyseus's own %i keeps its meaning", async (code, reason) => {
  expect(await reasonFor(code, 'application/json', JSON.stringify({ code, error: 'no' }))).toBe(reason);
});
