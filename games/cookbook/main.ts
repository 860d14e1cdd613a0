import { SoundBoard } from 'hitframe/pixi';
import type { SampledView } from 'hitframe/sync';
import { Application } from 'pixi.js';
// Lets Pixi run under a strict content security policy.
import 'pixi.js/unsafe-eval';
import { download, showFailure, uncover } from '../shared/cover.js';
import { el, everyFrame, link, setFill } from '../shared/dom.js';
import { siteLinks } from '../shared/site-links.js';
import { loadArt } from './art.js';
import { detailOf, readinessOf } from './captions.js';
import { CONTENTS, type Entry } from './contents.js';
import { FIELD } from './field.js';
import { Performance } from './performance.js';
import { highlight, sourceOf } from './source.js';
import { Theatre } from './theatre.js';

const SLOW_MOTION = 0.25;
const EVENTS_SHOWN = 8;
/** After a hidden tab or a stall, the scene goes on from where it was. */
const LONGEST_FRAME = 0.1;

const byId = (id: string): HTMLElement => document.getElementById(id)!;
const isOn = (id: string): boolean => byId(id).getAttribute('aria-pressed') === 'true';
const fail = (error: unknown): void => showFailure('The cookbook', error);

let entry: Entry;
let performance: Performance;

function restart(): void {
  performance = new Performance(entry);
  byId('events').replaceChildren();
}

function openChosenRecipe(): void {
  entry = CONTENTS.find(({ name }) => `#${name}` === location.hash) ?? CONTENTS[0];
  document.title = `${entry.title} · Hitframe cookbook`;
  byId('title').textContent = entry.title;
  byId('about').textContent = entry.about;
  byId('file').textContent = `${entry.name}.ts`;
  byId('source').replaceChildren(...highlight(sourceOf(entry.name)));
  byId('copy').textContent = 'Copy';
  byId('pause').setAttribute('aria-pressed', 'false');
  byId('contents').querySelector('[aria-current]')?.removeAttribute('aria-current');
  const chosen = byId('contents').children[CONTENTS.indexOf(entry)];
  chosen.setAttribute('aria-current', 'page');
  chosen.scrollIntoView({ block: 'nearest', inline: 'center' });
  restart();
}

/** Only a secure page has a clipboard. On any other, the text is selected for the reader to copy. */
async function copySource(): Promise<void> {
  try {
    await navigator.clipboard.writeText(sourceOf(entry.name));
    byId('copy').textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(byId('source'));
    byId('copy').textContent = 'Selected';
  }
}

function caption(view: SampledView): void {
  const { text, waiting } = readinessOf(view);
  Object.assign(byId('readiness'), { textContent: text, className: waiting ? 'waiting' : '' });
  setFill(byId('progress'), view.time / entry.seconds);
  const log = byId('events');
  for (const event of view.events) {
    const detail = detailOf(event);
    if (detail === undefined) continue;
    const line = log.appendChild(el('li'));
    line.append(`${event.time.toFixed(3)} `, el('b', '', event.type), ` ${detail}`);
    log.children[log.children.length - 1 - EVENTS_SHOWN]?.remove();
  }
}

async function start(): Promise<void> {
  byId('contents').before(siteLinks());
  byId('contents').append(...CONTENTS.map(({ name, title }) => link('plain', `#${name}`, title)));
  for (const id of ['pause', 'slow', 'sound'])
    byId(id).onclick = () => byId(id).setAttribute('aria-pressed', String(!isOn(id)));
  byId('copy').onclick = copySource;
  addEventListener('hashchange', openChosenRecipe);
  openChosenRecipe();

  const app = new Application();
  const [art] = await Promise.all([
    download(loadArt()),
    app.init({ width: FIELD.width, height: FIELD.height, autoStart: false }),
    document.fonts.load('19px "Jersey 10"').catch(() => []),
  ]);
  // Pixi's sprite shader tests every texture slot for each pixel, which is slow without a graphics card.
  app.renderer.limits.maxBatchableTextures = 4;
  byId('stage').append(app.canvas);
  uncover();

  const sound = new SoundBoard();
  const theatre = new Theatre(app, art, sound);
  everyFrame((seconds) => {
    sound.muted = !isOn('sound');
    const speed = isOn('pause') ? 0 : isOn('slow') ? SLOW_MOTION : 1;
    const view = performance.advance(Math.min(seconds, LONGEST_FRAME) * speed);
    theatre.draw(view, entry);
    caption(view);
    if (view.time >= entry.seconds) restart();
  }, fail);
}

start().catch(fail);
