import type { SchemaType } from '@colyseus/schema';
import { Client, Predict } from '@colyseus/sdk';
import { connect, connectLocally } from 'hitframe/client';
import { Camera, ViewRenderer } from 'hitframe/pixi';
import type { HostOptions } from 'hitframe/sync';
import { CanvasRenderer, Container, Graphics } from 'pixi.js';
import { Footing } from '../../src/sync/replica/pilot/footing.js';
import { arena } from './arena.js';
import { ACTIONS, applyInput, Arena, Input } from './colyseus-rules.js';
import { RADIUS } from './fighter.js';
import { type Attack, Script, sleep } from './script.js';

/** Seconds for which each library measures its link first. */
const SETTLING = 3;
const [HERO, NEAR, FAR] = [1, 2, 3];

export interface Plan {
  /** Without one, the match runs in the page. */
  url: string | undefined;
  prediction: HostOptions['prediction'];
  attacks: number;
  keys: number;
  turns: number;
}

export interface Findings {
  framesPerSecond: number;
  /** By the server's count. */
  hits: Record<Attack, number>;
  keys: Awaited<ReturnType<Script['pressKeys']>>;
  own?: { predicted: number; denied: number; shown: number; whole: number; corrections: number[] };
}

/** A small canvas keeps the frame rate up without a graphics card. */
async function openScreen(): Promise<CanvasRenderer> {
  const screen = new CanvasRenderer();
  await screen.init({ width: 96, height: 96 });
  document.body.append(screen.canvas);
  return screen;
}

async function playOut(script: Script, plan: Plan): Promise<Pick<Findings, 'framesPerSecond' | 'keys'>> {
  await sleep(SETTLING);
  const [frames, start] = [script.frames, performance.now()];
  await script.fight(plan.attacks);
  const keys = await script.pressKeys(plan.keys);
  return { keys, framesPerSecond: (1000 * (script.frames - frames)) / (performance.now() - start) };
}

/** The length of each correction from now on. A drawn frame shows only a part of one. */
function watchCorrections(): number[] {
  const lengths: number[] = [];
  const correct = Reflect.get(Footing.prototype, 'correct');
  Footing.prototype.correct = function (before, after): void {
    lengths.push(Math.hypot(before.x - after.x, before.y - after.y));
    correct.call(this, before, after);
  };
  return lengths;
}

export async function playHitframe(plan: Plan): Promise<Findings> {
  const { url, prediction } = plan;
  const screen = await openScreen();
  // Drawn positions lie on whole pixels, so it looks closely.
  const camera = new Camera({ zoom: 8 });
  camera.resize(screen.width, screen.height, 1);
  const numbers = new Set<number>();
  const sounds = new Set<string>();
  const renderer = new ViewRenderer({
    camera,
    sound: { play: (id): void => void sounds.add(id) },
    showNumber: ({ targetId }): boolean => Boolean(numbers.add(targetId)),
  });
  camera.world.addChild(renderer.container);
  const options = { prediction };
  const connection = await (url
    ? connect({ url, game: arena.name, options })
    : connectLocally(arena, { options }));

  const hits = { swing: 0, shoot: 0 };
  const own = { predicted: 0, denied: 0, shown: 0, whole: 0 };
  const script = new Script({
    steer: (direction) => connection.order(HERO, { type: 'steer', direction }),
    dodge: () => connection.order(HERO, { type: 'cast', slot: 'dodge' }),
    attack: (slot, position) => connection.order(HERO, { type: 'cast', slot, position }),
    draw() {
      const view = connection.sample();
      const health = renderer.drawn(NEAR)?.health ?? 0;
      numbers.clear();
      sounds.clear();
      camera.moveTo(view.unit(NEAR)?.position ?? camera.position);
      renderer.draw(view);
      screen.render(camera.world);
      for (const event of view.events) {
        if (event.type === 'DAMAGE') hits[event.abilityId as Attack]++;
        if (event.type === 'HIT_PREDICTED') own.predicted++;
        if (event.type === 'HIT_DENIED') own.denied++;
      }
      const [hero, near, far] = [HERO, NEAR, FAR].map((id) => renderer.drawn(id));
      if (!hero || !near || !far) return undefined;
      const signs = [near.health < health, numbers.has(NEAR), sounds.has('sword_hit')];
      if (signs.includes(true)) own.shown++;
      if (!signs.includes(false) && hero.animationId === 'swing' && hero.frame === 3) own.whole++;
      return { hero: hero.position, enemies: [near.position, far.position] };
    },
  });
  const findings = await playOut(script, plan);
  connection.command('pen');
  await sleep(1);
  const corrections = watchCorrections();
  await script.run(plan.turns);
  connection.leave();
  return { ...findings, hits, own: { ...own, corrections } };
}

/** As Colyseus's manual has it: `lerp` at 100 ms for the others, and a reconciler for the hero. */
export async function playColyseus(plan: Plan): Promise<Findings> {
  const screen = await openScreen();
  const room = await new Client(plan.url).create<SchemaType<typeof Arena>>('arena', {}, Arena);
  await new Promise((resolve) => room.onStateChange.once(resolve));
  const { state } = room;
  const predict = Predict.get(room, { mode: 'lerp', delay: 100 });
  predict.attachAll('enemies', { mode: 'lerp', fields: ['x', 'y'] });
  const input = room.input({ type: Input });
  predict.reconciler(state.hero, {
    input,
    step: ({ dt }, hero, command) => applyInput(hero, command, dt),
    smoothMs: 65,
  });

  const stage = new Container();
  const bodies = [state.hero, ...state.enemies];
  const sprites = bodies.map(() => stage.addChild(new Graphics().circle(0, 0, RADIUS).fill(0xffffff)));
  const held = { moveX: 0, moveY: 0, action: 0, aimX: 0, aimY: 0 };
  const script = new Script({
    steer: ({ x, y }) => Object.assign(held, { moveX: x, moveY: y }),
    dodge: () => (held.action = ACTIONS.indexOf('dodge')),
    attack: (attack, { x, y }) => Object.assign(held, { action: ACTIONS.indexOf(attack), aimX: x, aimY: y }),
    draw(milliseconds) {
      for (let steps = predict.tick(milliseconds); steps > 0; steps--) {
        Object.assign(input.data, held);
        input.send();
        held.action = 0;
      }
      for (const [index, body] of bodies.entries())
        sprites[index].position.set(predict.value(body, 'x'), predict.value(body, 'y'));
      screen.render(stage);
      const [hero, ...enemies] = sprites.map(({ x, y }) => ({ x, y }));
      return { hero, enemies };
    },
  });
  const findings = await playOut(script, plan);
  await room.leave();
  return { ...findings, hits: { swing: state.swing, shoot: state.shoot } };
}
