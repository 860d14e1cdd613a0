import { connect, type Connection, ConnectionError, connectLocally } from 'hitframe/client';
import { download, showFailure, showTrouble, uncover } from '../../shared/cover.js';
import { button, el } from '../../shared/dom.js';
import { createBarrow } from '../rules/index.js';
import type { BarrowState } from '../rules/protocol.js';
import { type Assets, loadAssets } from './assets.js';
import { Buttons } from './buttons.js';
import { GamePage } from './game-page.js';
import { helpTable } from './help.js';
import { Scene } from './scene.js';
import { hideScreen, primaryButton, showScreen } from './screen.js';

declare global {
  interface Window {
    /** The running game, for the browser's console and for tests. */
    barrow: GamePage | undefined;
  }
}

const query = new URLSearchParams(location.search);

/** The title screen. It resolves to the player's name if they go online. */
function askHowToPlay(): Promise<string | undefined> {
  const isInvited = query.has('room');
  const name = Object.assign(el('input'), {
    type: 'text',
    placeholder: 'Your name',
    ariaLabel: 'Your name',
    maxLength: 24,
  });
  const goesOnline = isInvited || query.has('online');
  return new Promise((resolve) => {
    const online = button(
      goesOnline ? 'plain primary' : 'plain',
      () => resolve(name.value),
      isInvited ? 'Join' : 'Play with friends',
    );
    name.addEventListener('input', () => {
      primaryButton()?.classList.remove('primary');
      online.classList.add('primary');
    });
    showScreen(
      'Barrow',
      el('p', '', 'Five rooms, one dead king, and one to four of you.'),
      el(
        'div',
        'row',
        button(goesOnline ? 'plain' : 'plain primary', () => resolve(undefined), 'Play alone'),
        el('div', 'row', name, online),
      ),
      helpTable(),
    );
  });
}

async function join({ level }: Assets): Promise<Connection<BarrowState>> {
  const roomId = query.get('room') || undefined;
  // A reload goes straight back to its seat.
  const wasSeated = roomId !== undefined && history.state === roomId;
  const name = wasSeated ? '' : query.has('local') ? undefined : await askHowToPlay();
  if (name === undefined) {
    history.replaceState(null, '', location.pathname);
    return connectLocally(createBarrow(level));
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
  window.barrow = new GamePage(assets, scene, buttons, await join(assets));
}

// A page that the Back button brings out of the browser's cache has lost its socket.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
start().catch((error: unknown) => fail('Could not join', error));
