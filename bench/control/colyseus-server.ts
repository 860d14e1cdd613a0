import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import type { SchemaType } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Vector } from 'hitframe';
import { ENEMIES, strafe } from './arena.js';
import { ACTIONS, applyInput, Arena, Enemy, Hero, Input } from './colyseus-rules.js';
import { ARROW, RADIUS, SPEED, SWING, WIND_UP } from './fighter.js';
import type { Attack } from './script.js';

const TICK_RATE = 60;

interface Blow {
  readonly attack: Attack;
  readonly angle: number;
  /** Counted in its player's inputs. It is delivered at 0. */
  age: number;
}

/** `target` is from the hero. An arrow is tested along its last step. */
function reaches({ attack, angle, age }: Blow, { x, y }: Vector): boolean {
  const [along, across] = [
    x * Math.cos(angle) + y * Math.sin(angle),
    y * Math.cos(angle) - x * Math.sin(angle),
  ];
  const distance = Math.hypot(x, y);
  if (attack === 'swing') {
    const widest = (SWING.angle / 360) * Math.PI + Math.asin(Math.min(1, RADIUS / distance));
    return distance <= SWING.radius + RADIUS && Math.abs(Math.atan2(across, along)) <= widest;
  }
  const stride = ARROW.speed / TICK_RATE;
  const nearest = Math.min(Math.max(along, (age - 1) * stride), age * stride);
  return Math.hypot(along - nearest, across) <= RADIUS + ARROW.radius;
}

/** Each input moves the hero and its blows one step, and those are tested where that input's sender saw the enemies. */
class ArenaRoom extends Room<{ state: SchemaType<typeof Arena>; input: SchemaType<typeof Input> }> {
  override state = new Arena({
    hero: new Hero({ x: 0, y: 0, facingX: 1, facingY: 0, dodging: 0 }),
    swing: 0,
    shoot: 0,
  });
  override inputs = this.defineInput(Input, { bufferMaxSize: 64 });
  private readonly rewind = this.allowRewindState({ maxRewindMs: 500 });
  private blows: Blow[] = [];

  override onCreate(): void {
    const { enemies } = this.state;
    for (const { x, y } of ENEMIES) enemies.push(new Enemy({ x, y }));
    this.patchRate = 1000 / 30;
    this.rewind.attachAll(enemies, { fields: ['x', 'y'] });
    this.setFixedTimestep(({ tick, dt }) => {
      for (const [index, enemy] of ENEMIES.entries()) enemies[index].y += strafe(enemy, tick) * SPEED * dt;
      for (const { sessionId } of this.clients) this.follow(sessionId, dt);
    }, TICK_RATE);
  }

  private follow(sessionId: string, seconds: number): void {
    const { state } = this;
    const { hero } = state;
    for (const input of this.inputs.get(sessionId)) {
      applyInput(hero, input, seconds);
      const attack = ACTIONS[input.action];
      const angle = Math.atan2(input.aimY - hero.y, input.aimX - hero.x);
      if (attack === 'swing' || attack === 'shoot')
        this.blows.push({ attack, angle, age: -Math.round(WIND_UP * TICK_RATE) });
      const seen = this.rewind.lastSeenBy(sessionId);
      const targets = state.enemies.map((enemy) => ({
        x: seen.value(enemy, 'x') - hero.x,
        y: seen.value(enemy, 'y') - hero.y,
      }));
      this.blows = this.blows.filter((blow) => {
        if (++blow.age < 0) return true;
        const hits = targets.some((target) => reaches(blow, target));
        if (hits) state[blow.attack]++;
        return !hits && blow.attack === 'shoot' && (blow.age * ARROW.speed) / TICK_RATE < ARROW.range;
      });
    }
  }
}

export async function serveColyseusArena(): Promise<{ url: string; close(): Promise<void> }> {
  const http = createServer();
  const transport = new WebSocketTransport({ server: http });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('arena', ArenaRoom);
  await server.listen(0, '127.0.0.1');
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}/`,
    close: () => server.gracefullyShutdown(false),
  };
}
