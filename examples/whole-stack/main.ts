/// <reference types="vite/client" />
import { connect, connectLocally, type Connection } from 'hitframe/client';
import { Camera, ViewRenderer } from 'hitframe/pixi';
import { Application } from 'pixi.js';
import { raid, type RaidState } from './game.js';

const SHEETS = import.meta.glob<string>('../../games/siege/assets/{warrior,melee_minion-red}.*', {
  eager: true,
  query: '?url',
  import: 'default',
});
const status = document.querySelector('output')!;

/** Going online changes this function and nothing else. */
async function join(): Promise<Connection<RaidState>> {
  const query = new URLSearchParams(location.search);
  if (query.has('local')) return connectLocally(raid);
  const connection = await connect<RaidState>({
    game: raid.name,
    roomId: query.get('room') ?? undefined,
    quickMatch: true,
  });
  history.replaceState(null, '', `?room=${connection.roomId}`);
  return connection;
}

async function play(): Promise<void> {
  const app = new Application();
  await app.init({ resizeTo: window, background: '#3b5d3a' });
  document.body.prepend(app.canvas);
  const camera = new Camera({ zoom: 2 });
  const renderer = new ViewRenderer({ camera, url: (path) => SHEETS[path] });
  app.stage.addChild(camera.world).addChild(renderer.container);

  const connection = await join();
  app.ticker.add(() => {
    const view = connection.sample();
    camera.resize(app.screen.width, app.screen.height, app.renderer.resolution);
    renderer.draw(view);
    status.textContent =
      connection.closed?.message ?? `Click to move or attack. Raiders slain: ${view.state.slain ?? 0}`;
  });

  app.canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
    const position = camera.screenToWorld({ x: offsetX, y: offsetY });
    const target = renderer.pick(position, (unit) => unit.alive && unit.team === 1);
    for (const id of connection.replica.controls) {
      connection.order(id, target ? { type: 'attack', targetId: target.id } : { type: 'move', position });
    }
  });
}

play().catch((error: Error) => (status.textContent = error.message));
