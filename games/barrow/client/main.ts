import { connect, type Connection, ConnectionError, connectLocally } from 'hitframe/client';
import { download, showFailure, showTrouble, uncover } from '../../shared/cover.js';
import { button, el } from '../../shared/dom.js';
import { createBarrow } from '../rules/index.js';
import type { BarrowState } from '../rules/protocol.js';
import { type Assets, loadAssets } from './assets.js';
import { Buttons } from './buttons.js';
import { GamePage } from './game-page.js';
import { preferences, savedRun } from './preferences.js';
import { Scene } from './scene.js';
import { hideScreen, primaryButton, showScreen } from './screen.js';
import { askHowToPlay } from './title.js';

declare global {
  interface Window {
    /** The running game, for the browser's console and for tests. */
    barrow: GamePage | undefined;
  }
}

const query = new URLSearchParams(location.search);

/** In the history's state, in place of a room's id. */
const ALONE = 'alone';

async function join({ level }: Assets, { rooms }: Scene): Promise<Connection<BarrowState>> {
  const roomId = query.get('room') || undefined;
  // A reload goes straight back to its game.
  let choice = { way: 'continue', name: preferences.recall('name', '') };
  if (roomId !== undefined && history.state === roomId) choice.way = 'online';
  else if (history.state !== ALONE && !query.has('local')) choice = await askHowToPlay(rooms, query);
  const { way, name } = choice;
  if (way !== 'online') {
    history.replaceState(ALONE, '', location.pathname);
    return connectLocally(createBarrow(level), { options: way === 'continue' ? savedRun() : {} });
  }
  showScreen('Barrow', el('p', '', 'Joining...'));
  const connection = await connect<BarrowState>({ game: 'barrow', roomId, name });
  history.replaceState(connection.roomId, '', `?room=${encodeURIComponent(connection.roomId)}`);
  return connection;
}

function fail(title: string, error: unknown): void {
  if (!(error instanceof ConnectionError)) return showFailure('Barrow', error);
  hideScreen();
  showTrouble(
    title,
    error.message,
    button('primary', () => location.reload(), 'Try again'),
    button('plain', () => location.assign(location.pathname), 'New game'),
  );
}

async function start(): Promise<void> {
  const assets = await download(loadAssets());
  const scene = await Scene.create(assets);
  const buttons = new Buttons(scene.canvas, () => {
    const choice = primaryButton();
    if (choice) choice.click();
    else window.barrow?.toggleHelp();
  });
  let last = performance.now();
  requestAnimationFrame(function frame(now) {
    try {
      // Before the game, a gamepad's Start is still heard.
      if (window.barrow) window.barrow.drawFrame(Math.max(0, now - last) / 1000);
      else buttons.takePresses();
      last = now;
      requestAnimationFrame(frame);
    } catch (error) {
      fail('Disconnected', error);
    }
  });
  uncover();
  window.barrow = new GamePage(assets, scene, buttons, await join(assets, scene));
}

// A page that the Back button brings out of the browser's cache has lost its socket.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
// A double click is one action: its second half would shut a drawer again, or follow a link that has just appeared.
addEventListener(
  'click',
  (event) => {
    if (event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
start().catch((error: unknown) => fail('Could not join', error));
