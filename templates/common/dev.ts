// `npm run dev`: Vite serves the page, and passes /server on to a game server in this process.
import { type Game, type MatchSetup, serve } from 'hitframe/server';
import { createServer } from 'vite';

let game: Game;
/** Those begun since the last change. */
const matches: MatchSetup[] = [];

const server = await serve(
  {
    name: 'game',
    createMatch(setup) {
      matches.push(setup);
      return game.createMatch(setup);
    },
  },
  { port: 0 },
);

/** Loads the rules afresh, and starts every match again with the same players. */
async function loadGame(): Promise<void> {
  ({ game } = (await vite.ssrLoadModule('/src/game.ts')) as { game: Game });
  for (const match of matches.splice(0)) match.rematch();
}

const vite = await createServer({
  plugins: [{ name: 'reload-game', handleHotUpdate: loadGame }],
  server: {
    host: process.env.HOST,
    port: Number(process.env.PORT ?? 5173),
    proxy: { '/server/': { target: server.url, ws: true, rewrite: (path) => path.slice('/server'.length) } },
  },
});
await loadGame();
await vite.listen();
vite.printUrls();
