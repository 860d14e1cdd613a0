import { PROJECTILE_CATALOG } from 'hitframe';
import { showFailure, uncover } from '../../shared/cover.js';
import { button, el, everyFrame, setText, slider } from '../../shared/dom.js';
import { siteLinks } from '../../shared/site-links.js';
import { boot, LONGEST_FRAME, settingSwitches } from '../boot.js';
import { Range, TYPES } from './range.js';

/** The least width of a lane on the page at which its label is still readable. */
const NARROWEST_LANE = 300;

const fail = (error: unknown): void => showFailure('The gallery', error);

function laneLabels(range: Range): HTMLElement[] {
  const labels = TYPES.map((type) => {
    const { trailEffect, impactEffect } = PROJECTILE_CATALOG[type];
    const listen = (): void => {
      range.heard = range.heard === type ? undefined : type;
      labels.forEach((label, index) => (label.ariaPressed = String(TYPES[index] === range.heard)));
    };
    const label = button(
      '',
      listen,
      el('b', '', type),
      [trailEffect, impactEffect].filter(Boolean).join(' · '),
    );
    return Object.assign(label, { ariaPressed: 'false' });
  });
  return labels;
}

async function start(): Promise<void> {
  const kit = await boot();
  const range = new Range(kit);
  const lanes = el('main', 'lanes', kit.app.canvas, ...laneLabels(range));
  const count = Object.assign(slider('Projectiles', { min: 0, max: 10_000, step: 20 }), { value: '0' });
  const flying = el('p', 'flying');
  document.body.prepend(
    el('header', '', el('h1', '', 'Gallery'), siteLinks()),
    el('div', 'intro', el('p', 'note', 'Pick a lane to hear it.'), ...settingSwitches(kit)),
    lanes,
    el('footer', 'frame', el('label', '', 'Swarm', count), flying),
  );
  uncover();
  everyFrame((seconds) => {
    const columns = Math.max(1, Math.min(3, Math.floor(lanes.clientWidth / NARROWEST_LANE)));
    lanes.style.setProperty('--columns', String(columns));
    range.arrange(columns, lanes.clientWidth * devicePixelRatio);
    range.draw(Math.min(seconds, LONGEST_FRAME), count.valueAsNumber);
    setText(flying, `${range.projectiles.activeCount.toLocaleString('en')} in flight`);
  }, fail);
}

start().catch(fail);
