// The page: it sends orders, and draws what the connection shows.
import type { Order } from 'hitframe';
import type { ViewUnit } from 'hitframe/sync';
import { game } from './game.js';
import { join, say } from './page.js';
import { openScreen } from './screen.js';

const HELP = 'Click to move or attack. Q throws a fireball at the pointer.';

async function play(): Promise<void> {
  const screen = await openScreen();
  const connection = await join(game);
  let me: ViewUnit | undefined;
  let pointer = { x: 0, y: 0 };

  function order(what: Order): void {
    if (me) connection.order(me.id, what);
  }

  screen.canvas.addEventListener('pointerdown', (event) => {
    const position = screen.toWorld(event);
    const enemy = screen.pick(position, (unit) => unit.alive && unit.team !== me?.team);
    order(enemy ? { type: 'attack', targetId: enemy.id } : { type: 'move', position });
  });
  addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('pointermove', (event) => (pointer = event));
  addEventListener('keydown', ({ code, repeat }) => {
    if (code === 'KeyQ' && !repeat) order({ type: 'cast', slot: 'Q', position: screen.toWorld(pointer) });
  });

  screen.onFrame(() => {
    const view = connection.sample();
    const [mine] = connection.replica.controls;
    me = view.unit(mine);
    screen.draw(view, (me ?? view.units.at(-1))?.position);
    const { winner } = view.state;
    const status = me ? `Level ${me.level}. Bring down their tower.\n${HELP}` : 'Watching';
    say(connection.closed?.message ?? (winner ? `${winner} wins.` : status));
  });
}

play().catch((error: Error) => say(error.message));
