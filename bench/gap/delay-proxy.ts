import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface DelayProxy {
  readonly url: string;
  close(): Promise<void>;
}

/** Forwards a loopback port to another, holding each chunk back for `delayMs()`. Bytes keep their order. */
export async function startDelayProxy(targetPort: number, delayMs: () => number): Promise<DelayProxy> {
  const sockets = new Set<Socket>();

  function forward(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (action: () => void): void => {
      const due = sleep(delayMs());
      queue = queue.then(() => due).then(action);
    };
    sockets.add(from);
    from.on('data', (chunk) => later(() => to.writable && to.write(chunk)));
    from.on('error', () => from.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: targetPort, noDelay: true });
    forward(client, upstream);
    forward(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
