// The page: it sends commands, and draws what the connection shows.
import { type Command, game, PRICES } from './game.js';
import { places } from './level.js';
import { addButton, join, say } from './page.js';
import { openScreen } from './screen.js';

async function play(): Promise<void> {
  const screen = await openScreen();
  const connection = await join(game);
  const send = (command: Command): void => connection.command(command);
  const [centre] = places('centre');
  let [chosen] = PRICES.keys();

  for (const [unit, price] of PRICES) addButton(`${unit}: ${price} gold`, () => (chosen = unit));
  addButton('Fight', () => send({ type: 'fight' }));
  screen.canvas.addEventListener('pointerdown', (event) => {
    send({ type: 'buy', unit: chosen, position: screen.toWorld(event) });
  });

  screen.onFrame(() => {
    const view = connection.sample();
    screen.draw(view, centre);
    const { round = 1, gold = 0, phase = 'placing' } = view.state;
    const news = {
      placing: `You have ${gold} gold. Click the left half to place your ${chosen}.`,
      fighting: '',
      won: 'The round is yours.',
      lost: 'Your army has fallen.',
    };
    say(connection.closed?.message ?? `Round ${round}\n${news[phase]}`);
  });
}

play().catch((error: Error) => say(error.message));
