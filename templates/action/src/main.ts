// The page: it sends orders, and draws what the connection shows.
import type { Order, Vector } from 'hitframe';
import { SteerInput } from 'hitframe/client';
import { game } from './game.js';
import { addButton, join, say } from './page.js';
import { openScreen } from './screen.js';

const HELP = 'WASD to move. Click or J to strike. Space to dodge.';

async function play(): Promise<void> {
  const screen = await openScreen();
  const connection = await join(game);
  const steering = new SteerInput({ touchArea: screen.canvas });

  function order(what: Order): void {
    for (const id of connection.replica.controls) connection.order(id, what);
  }
  const strike = (position?: Vector): void => order({ type: 'cast', slot: 'sword', position });
  const dodge = (): void => order({ type: 'cast', slot: 'dodge' });

  screen.canvas.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse') strike(screen.toWorld(event));
  });
  addEventListener('keydown', ({ code, repeat }) => {
    if (code === 'KeyJ') strike();
    if (code === 'Space' && !repeat) dodge();
  });
  addButton('Strike', () => strike());
  addButton('Dodge', dodge);

  screen.onFrame(() => {
    order(steering.read());
    const view = connection.sample();
    const [mine] = connection.replica.controls;
    screen.draw(view, (view.unit(mine) ?? view.units[0])?.position);
    const { wave = 1, lost } = view.state;
    say(connection.closed?.message ?? (lost ? `You fell in wave ${wave}.` : `Wave ${wave}\n${HELP}`));
  });
}

play().catch((error: Error) => say(error.message));
