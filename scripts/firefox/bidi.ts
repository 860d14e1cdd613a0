import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';

type Message =
  | { type: 'success'; id: number; result: unknown }
  | { type: 'error'; id: number; error: string; message: string }
  | { type: 'event'; method: string; params: unknown };

/** A WebDriver BiDi connection. It emits each event under its method's name. */
export class Bidi extends EventEmitter {
  readonly #socket: WebSocket;
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  #lastId = 0;

  static async open(url: string): Promise<Bidi> {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    return new Bidi(socket);
  }

  private constructor(socket: WebSocket) {
    super();
    this.#socket = socket;
    socket.on('message', (data: Buffer) => this.#receive(JSON.parse(data.toString()) as Message));
    socket.on('close', () => {
      for (const call of this.#waiting.values()) call.reject(new Error('The browser has closed'));
    });
  }

  send<Result = void>(method: string, params: object): Promise<Result> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ id, method, params }), (error) => error && reject(error));
    });
  }

  #receive(message: Message): void {
    if (message.type === 'event') return void this.emit(message.method, message.params);
    const call = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if (message.type === 'success') call?.resolve(message.result as never);
    else call?.reject(new Error(`${message.error}: ${message.message}`));
  }
}
