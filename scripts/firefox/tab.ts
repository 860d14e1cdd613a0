import { setTimeout as sleep } from 'node:timers/promises';
import type { Bidi } from './bidi.js';

const PATIENCE_MS = 120_000;

type Evaluated =
  | { type: 'success'; result: { value: string } }
  | { type: 'exception'; exceptionDetails: { text: string } };

interface LogEntry {
  level: string;
  text: string;
  source: { context?: string };
}

/** A page in Firefox, under a real pointer and keyboard. */
export class Tab {
  /** Every console error and uncaught exception so far. */
  readonly errors: string[] = [];

  readonly #bidi: Bidi;
  readonly #context: string;

  constructor(bidi: Bidi, context: string) {
    this.#bidi = bidi;
    this.#context = context;
    bidi.on('log.entryAdded', ({ level, text, source }: LogEntry) => {
      if (level === 'error' && source.context === context) this.errors.push(text);
    });
  }

  async visit(url: string, viewport: { width: number; height: number }): Promise<void> {
    await this.#send('browsingContext.setViewport', { viewport });
    await this.#send('browsingContext.navigate', { url, wait: 'complete' });
  }

  /** The expression's value, through JSON. */
  async evaluate<Value>(expression: string): Promise<Value> {
    const evaluated = await this.#bidi.send<Evaluated>('script.evaluate', {
      expression: `JSON.stringify((${expression}) ?? null)`,
      target: { context: this.#context },
      awaitPromise: false,
    });
    if (evaluated.type === 'exception') throw new Error(evaluated.exceptionDetails.text);
    return JSON.parse(evaluated.result.value) as Value;
  }

  /** Waits for the expression to be truthy, and gives up as soon as the page has an error. */
  async until<Value>(expression: string, wanted = expression): Promise<Value> {
    for (
      const end = Date.now() + PATIENCE_MS;
      Date.now() < end && this.errors.length === 0;
      await sleep(100)
    ) {
      const value = await this.evaluate<Value>(expression);
      if (value) return value;
    }
    throw new Error(`It did not come to ${wanted}`);
  }

  async reads(pattern: RegExp): Promise<void> {
    await this.until(`${pattern}.test(document.body.innerText)`, `the text ${pattern}`);
  }

  /** Clicks the button or link with that name, once nothing covers it. */
  async press(name: string): Promise<void> {
    const { x, y } = await this.until<{ x: number; y: number }>(
      `[...document.querySelectorAll('button:enabled, a')]
        .filter((each) => (each.ariaLabel ?? each.textContent.trim()) === ${JSON.stringify(name)})
        .map((each) => {
          each.scrollIntoView({ block: 'nearest' });
          const box = each.getBoundingClientRect();
          const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
          return each.contains(document.elementFromPoint(x, y)) && { x, y };
        })
        .find(Boolean)`,
      `a button named "${name}"`,
    );
    await this.click(x, y);
  }

  click(x: number, y: number, button = 0): Promise<void> {
    return this.#perform('pointer', [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button },
      { type: 'pointerUp', button },
    ]);
  }

  async hold(key: string, meanwhile: () => Promise<unknown>): Promise<void> {
    await this.#perform('key', [{ type: 'keyDown', value: key }]);
    await meanwhile();
    await this.#perform('key', [{ type: 'keyUp', value: key }]);
  }

  /** A PNG file. */
  async screenshot(): Promise<Buffer> {
    const { data } = await this.#send<{ data: string }>('browsingContext.captureScreenshot', {});
    return Buffer.from(data, 'base64');
  }

  close(): Promise<void> {
    return this.#send('browsingContext.close', {});
  }

  #perform(type: 'key' | 'pointer', actions: object[]): Promise<void> {
    return this.#send('input.performActions', { actions: [{ type, id: type, actions }] });
  }

  #send<Result = void>(method: string, params: object): Promise<Result> {
    return this.#bidi.send(method, { context: this.#context, ...params });
  }
}
