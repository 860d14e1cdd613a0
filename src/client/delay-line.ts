/** Holds messages until they are due. As on a real socket, a late one holds back those behind it. */
export class DelayLine<Message> {
  readonly #queue: { due: number; message: Message }[] = [];
  readonly #deliver: (message: Message) => void;

  constructor(deliver: (message: Message) => void) {
    this.#deliver = deliver;
  }

  /** When the first message is due, or Infinity. */
  get nextDue(): number {
    return this.#queue[0]?.due ?? Infinity;
  }

  push(message: Message, due: number): void {
    this.#queue.push({ due, message });
  }

  flush(now: number): void {
    while (this.nextDue <= now) this.#deliver(this.#queue.shift()!.message);
  }

  clear(): void {
    this.#queue.length = 0;
  }
}
