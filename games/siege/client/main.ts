import type { WorldEvent } from 'hitframe';
import { connect, ConnectionError, connectLocally } from 'hitframe/client';
import { showFailure, showTrouble } from '../../shared/cover.js';
import { button, everyFrame, link } from '../../shared/dom.js';
import type { SiegeEvent, SiegeState } from '../rules/protocol.js';
import { boot, reveal } from './boot.js';
import { GamePage } from './game-page.js';
import { pageLink } from './links.js';
import { Comparison } from './network/comparison.js';
import type { SiegeConnection } from './network/panel.js';

declare global {
  interface Window {
    /** The running page, for the browser's console and for tests. */
    siege: GamePage;
  }
}

function offerWaysOn(title: string, message: string): void {
  showTrouble(
    title,
    message,
    link('primary', pageLink(), 'New match'),
    button('plain', () => location.reload(), 'Try again'),
    link('plain', pageLink({ local: '' }), 'Play in this page alone'),
  );
}

async function join(onArrival: (event: WorldEvent) => void): Promise<SiegeConnection> {
  const query = new URLSearchParams(location.search);
  if (query.has('local')) {
    const { siege } = await import('../rules/index.js');
    return connectLocally(siege, { onArrival });
  }

  const spectate = query.has('watch');
  const connection = await connect<SiegeState, SiegeEvent>({
    game: 'siege',
    roomId: query.get('room') || undefined,
    spectate,
    quickMatch: !query.has('private'),
    onArrival,
    onStatus: ({ closed }) => {
      if (closed && closed.reason !== 'left') offerWaysOn('Disconnected', closed.message);
    },
  });
  // With the room in the address, a reload comes back to it.
  const room = connection.roomId;
  history.replaceState(null, '', pageLink(spectate ? { room, watch: '' } : { room }));
  return connection;
}

async function start(): Promise<void> {
  const { art, scene } = await boot();
  const comparison = new Comparison((id) => scene.renderer.drawn(id));
  const connection = await join((event) => comparison.arrive(event));
  const page = (window.siege = new GamePage({ art, scene, connection, comparison }));
  page.drawFrame(0);
  reveal(page.element);
  everyFrame((deltaSeconds) => page.drawFrame(deltaSeconds), fail);
}

function fail(error: unknown): void {
  if (error instanceof ConnectionError) return offerWaysOn('Could not join the match', error.message);
  showFailure('Siege', error);
}

// A page that the Back button brings out of the browser's cache has lost its socket.
addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
start().catch(fail);
