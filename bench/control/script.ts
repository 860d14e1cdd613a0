import type { Vector } from 'hitframe';
import { ENEMIES } from './arena.js';
import { ARROW, RADIUS, SPEED, WIND_UP } from './fighter.js';

// What the player does, whichever library it plays by. It knows only what has been drawn.

export type Attack = 'swing' | 'shoot';

export interface Picture {
  readonly hero: Vector;
  readonly enemies: readonly Vector[];
}

export interface Controls {
  steer(direction: Vector): void;
  dodge(): void;
  attack(attack: Attack, at: Vector): void;
  /** Draws a frame, and reads it back. */
  draw(milliseconds: number): Picture | undefined;
}

/** How far before the middle of its run each enemy is when it is attacked, and the seconds until that would land. */
const OPENINGS = [
  { attack: 'swing', before: 55, delay: WIND_UP },
  { attack: 'shoot', before: 60, delay: WIND_UP + (-ENEMIES[1].x - RADIUS) / ARROW.speed },
] as const;
/** Further past its opening than this, as after a long frame, an enemy is let go. */
const WINDOW = 20;
/** World units in a frame, under which the hero is taken to stand. */
const STILL = 0.3;
const STAND = { x: 0, y: 0 };

export const sleep = (seconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, seconds * 1000));

export class Script {
  frames = 0;
  picture!: Picture;
  private readonly controls: Controls;
  private watch: ((before: Picture) => void) | undefined;

  constructor(controls: Controls) {
    this.controls = controls;
    const frame = (milliseconds: number): void => {
      const before = this.picture;
      this.picture = controls.draw(milliseconds) ?? before;
      this.frames++;
      this.watch?.(before);
      requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
  }

  /** Attacks each enemy `count` times, leading it by its drawn course. */
  async fight(count: number): Promise<void> {
    const left = OPENINGS.map(() => count);
    const courses = OPENINGS.map(() => 0);
    await this.until((before) => {
      for (const [index, { attack, before: opening, delay }] of OPENINGS.entries()) {
        const { x, y } = this.picture.enemies[index];
        const course = Math.sign(y - before.enemies[index].y);
        const past = y * course + opening;
        if (course === 0 || course === courses[index] || past < 0 || past > WINDOW || left[index] === 0)
          continue;
        courses[index] = course;
        left[index]--;
        this.controls.attack(attack, { x, y: y + course * SPEED * delay });
      }
      return left.every((attacks) => attacks === 0);
    });
    await sleep(1.5);
  }

  /** For each key, pressed between two frames: which frame after it first showed it, counting from 1. */
  async pressKeys(rounds: number): Promise<Record<'step' | 'stop' | 'dodge', number[]>> {
    const { controls } = this;
    const [step, stop, dodge]: number[][] = [[], [], []];
    const press = async (key: () => void, moves: boolean, pause: number): Promise<number> => {
      const { frames } = this;
      key();
      await this.until(({ hero }) => Math.abs(this.picture.hero.y - hero.y) > STILL === moves);
      const taken = this.frames - frames;
      await sleep(pause);
      return taken;
    };
    for (let round = 0; round < rounds; round++) {
      step.push(await press(() => controls.steer({ x: 0, y: round % 2 ? 1 : -1 }), true, 0.2));
      stop.push(await press(() => controls.steer(STAND), false, 0.2));
      dodge.push(await press(() => controls.dodge(), true, 0.45));
    }
    return { step, stop, dodge };
  }

  /** Steers in each of the eight directions in turn, three eighths apart. */
  async run(turns: number): Promise<void> {
    for (let turn = 0; turn < turns; turn++) {
      const angle = (turn * 3 * Math.PI) / 4 + 0.3;
      this.controls.steer({ x: Math.cos(angle), y: Math.sin(angle) });
      await sleep(0.7);
    }
    this.controls.steer(STAND);
    await sleep(1);
  }

  private until(isDone: (before: Picture) => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.watch = (before): void => {
        if (!isDone(before)) return;
        this.watch = undefined;
        resolve();
      };
    });
  }
}
