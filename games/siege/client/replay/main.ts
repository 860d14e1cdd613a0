import { download, failedToDownload, showFailure, showTrouble } from '../../../shared/cover.js';
import { everyFrame } from '../../../shared/dom.js';
import { boot, reveal } from '../boot.js';
import { messageOf } from '../format.js';
import { ReplayPage } from './replay-page.js';

declare global {
  interface Window {
    /** The running viewer, for the browser's console and for tests. */
    viewer: ReplayPage;
  }
}

async function fetchReplay(): Promise<Uint8Array> {
  const response = await download(fetch('replay.bin'));
  if (!response.ok) throw new Error('This server has no replay to show. Open one with: hitframe replay FILE');
  return new Uint8Array(await response.arrayBuffer());
}

function fail(error: unknown): void {
  if (failedToDownload(error)) showFailure('The replay', error);
  else showTrouble('This replay cannot be played', messageOf(error));
}

async function start(): Promise<void> {
  const [{ art, scene }, bytes] = await Promise.all([boot(), fetchReplay()]);
  const page = (window.viewer = new ReplayPage(art, scene, bytes));
  reveal(page.element);
  everyFrame((deltaSeconds) => page.drawFrame(deltaSeconds), fail);
}

start().catch(fail);
