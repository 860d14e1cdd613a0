// What the page needs, whatever the game and the renderer.
import type { Vector } from 'hitframe';
import { connect, type Connection, ConnectionError, connectLocally } from 'hitframe/client';
import type { Game } from 'hitframe/server';
import type { View, ViewUnit } from 'hitframe/sync';

/** What screen.ts makes of the renderer. */
export interface Screen {
  canvas: HTMLCanvasElement;
  onFrame(callback: () => void): void;
  /** Looks at `focus`, or else stays where it is. */
  draw(view: View<object>, focus?: Vector): void;
  /** From the window's pixels. */
  toWorld(point: Vector): Vector;
  pick(point: Vector, filter: (unit: ViewUnit) => boolean): ViewUnit | undefined;
}

const ASSETS = import.meta.glob<string>('../assets/**/*.{json,png}', {
  eager: true,
  query: '?url',
  import: 'default',
});

export function assetUrl(path: string): string {
  if (!ASSETS[path]) throw new Error(`${path} is not a .json or .png file in assets/`);
  return ASSETS[path];
}

/** The largest whole zoom that shows 20 tiles by 11. */
export function zoomToFit(): number {
  return Math.max(1, Math.floor(Math.min(innerWidth / 640, innerHeight / 352)));
}

/** Joins the room in the page's address, or any with a seat. The address is then a link for friends. */
export async function join<State extends object>(game: Game<State>): Promise<Connection<State>> {
  const query = new URLSearchParams(location.search);
  if (query.has('local')) return connectLocally(game);
  const server = import.meta.env.DEV
    ? { game: 'game', url: `${location.origin}/server` } // See dev.ts.
    : { game: game.name };
  const roomId = query.get('room') ?? undefined;
  const connection = await connect<State>({ ...server, roomId, quickMatch: true }).catch((error: unknown) => {
    const roomHasEnded = error instanceof ConnectionError && error.reason === 'not-found';
    if (!roomHasEnded) throw error;
    return connect<State>({ ...server, quickMatch: true });
  });
  history.replaceState(null, '', `?room=${connection.roomId}`);
  return connection;
}

export function say(text: string): void {
  const output = document.querySelector('output')!;
  if (output.textContent !== text) output.textContent = text;
}

export function addButton(label: string, onClick: () => void): void {
  const button = document.querySelector('nav')!.appendChild(document.createElement('button'));
  button.textContent = label;
  button.addEventListener('click', onClick);
  button.addEventListener('mousedown', (event) => event.preventDefault()); // The keys stay the game's.
}
