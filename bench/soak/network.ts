import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';

/** One client's way to the server: a loopback proxy that can be cut, or stop passing bytes for a while. */
export class Network {
  readonly #proxy: Server;
  readonly #pipes = new Map<Socket, Socket>();
  #down = false;

  constructor(serverUrl: string) {
    this.#proxy = createServer((near) => {
      if (this.#down) return void near.destroy();
      const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
      this.#join(near, far);
      this.#join(far, near);
    });
  }

  /** Returns the URL to use in place of the server's. */
  async open(): Promise<string> {
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}/`;
  }

  cut(): void {
    this.#down = true;
    for (const socket of this.#pipes.keys()) socket.destroy();
  }

  stall(): void {
    for (const socket of this.#pipes.keys()) socket.pause();
  }

  mend(): void {
    this.#down = false;
    for (const socket of this.#pipes.keys()) socket.resume();
  }

  close(): void {
    this.cut();
    this.#proxy.close();
  }

  #join(from: Socket, to: Socket): void {
    this.#pipes.set(from, to);
    from.setNoDelay().on('error', () => {});
    from.on('data', (bytes) => to.write(bytes));
    from.on('close', () => {
      this.#pipes.delete(from);
      to.destroy();
    });
  }
}
