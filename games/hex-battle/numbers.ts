import type { Vector } from 'hitframe';
import { Container, Graphics } from 'pixi.js';

/** Each digit is five rows of three dots, written as five octal digits. */
const DIGITS = ['75557', '26227', '71747', '71317', '55711', '74717', '74757', '71122', '75757', '75717'];
const DOT = 2;
const LIFETIME = 0.75;
const RISE = 26;

function draw(text: string, color: number): Graphics {
  const dots = text
    .split('')
    .flatMap((digit, place) =>
      DIGITS[Number(digit)]
        .split('')
        .flatMap((bits, row) =>
          [0, 1, 2]
            .filter((column) => Number(bits) & (4 >> column))
            .map((column) => ({ x: (4 * place + column - 2 * text.length) * DOT, y: row * DOT })),
        ),
    );
  const graphics = new Graphics({ label: text });
  for (const { x, y } of dots) graphics.rect(x - 1, y - 1, DOT + 2, DOT + 2);
  graphics.fill(0x1a1226);
  for (const { x, y } of dots) graphics.rect(x, y, DOT, DOT);
  return graphics.fill(color);
}

/** Numbers that rise and fade. */
export class FloatingNumbers {
  readonly container = new Container({ label: 'numbers' });
  readonly #shown = new Set<{ graphics: Graphics; fromY: number; age: number }>();
  #count = 0;

  show(amount: number, { x, y }: Vector, color: number): void {
    const graphics = this.container.addChild(draw(String(Math.round(amount)), color));
    // Side by side in turn, so that quick hits stay legible.
    graphics.position.set(Math.round(x) + ((this.#count++ % 3) - 1) * 12, Math.round(y));
    this.#shown.add({ graphics, fromY: graphics.y, age: 0 });
  }

  update(seconds: number): void {
    for (const number of this.#shown) {
      number.age += seconds;
      const left = 1 - number.age / LIFETIME;
      number.graphics.y = number.fromY - Math.round(RISE * (1 - left * left));
      number.graphics.alpha = Math.min(1, 3 * left);
      if (left > 0) continue;
      number.graphics.destroy();
      this.#shown.delete(number);
    }
  }
}
