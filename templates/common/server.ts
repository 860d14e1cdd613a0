// `npm start`: the built page and its game server, on one port.
import { fileURLToPath } from 'node:url';
import { serve } from 'hitframe/server';
import { game } from './src/game.js';

const server = await serve(game, {
  host: process.env.HOST,
  port: Number(process.env.PORT ?? 2567),
  pages: { '/': fileURLToPath(new URL('../page', import.meta.url)) }, // This file runs from dist/server.
});
console.log(`Play at ${server.url}`);

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void server.close().then(() => process.exit()));
}
