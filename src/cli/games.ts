import { readFileSync } from 'node:fs';
import type { Game } from '../session/index.js';

/** An entry of games/games.json. That list is all that the command line knows of the games that ship with it. */
export interface ShippedGame {
  /** Names its folder of built pages. */
  name: string;
  title: string;
  /** Where `play` serves its page. It ends in a slash. */
  path: string;
  /** The folder of its page's source, from games/. */
  page: string;
  /** For an online game, the module whose default export is its `Game`, from games/. */
  server?: string;
  /** The one of its pages that plays a replay. */
  replayPage?: string;
}

/** The build copies the list, so it lies here beside the source and in dist/ alike. */
const LIST = new URL('../../games/games.json', import.meta.url);

export function shippedGames(): ShippedGame[] {
  return JSON.parse(readFileSync(LIST, 'utf8')) as ShippedGame[];
}

/** The rules of each game that is played online. */
export function loadOnlineGames(): Promise<Game<object, unknown>[]> {
  const load = async (module: string): Promise<Game<object, unknown>> =>
    ((await import(new URL(module, LIST).href)) as { default: Game<object, unknown> }).default;
  return Promise.all(shippedGames().flatMap(({ server }) => (server ? load(server) : [])));
}
