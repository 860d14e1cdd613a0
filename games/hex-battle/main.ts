import { showFailure, uncover } from '../shared/cover.js';
import { everyFrame } from '../shared/dom.js';
import { boot, LONGEST_FRAME } from './boot.js';
import { GamePage } from './game-page.js';
import { ignoreDoubleClicks } from './hud/single-clicks.js';

declare global {
  interface Window {
    /** The running page, for the browser's console and for tests. */
    hexBattle: GamePage;
  }
}

const fail = (error: unknown): void => showFailure('The hex battle', error);

async function start(): Promise<void> {
  const kit = await boot();
  const page = new GamePage(kit);
  ignoreDoubleClicks();
  document.body.prepend(kit.app.canvas, page.scene.numbers.element, page.element);
  page.drawFrame(0);
  uncover();
  window.hexBattle = page;
  everyFrame((seconds) => page.drawFrame(Math.min(seconds, LONGEST_FRAME)), fail);
}

/** The gallery also answers at `#gallery`. */
function leaveForGallery(): boolean {
  if (location.hash === '#gallery') location.replace('gallery.html');
  return location.hash === '#gallery';
}

addEventListener('hashchange', leaveForGallery);
if (!leaveForGallery()) start().catch(fail);
