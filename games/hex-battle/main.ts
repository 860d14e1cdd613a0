import { isReducedMotion, setReducedMotion, SoundBoard } from 'hitframe/pixi';
import { Application } from 'pixi.js';
// Lets Pixi run under a strict content security policy.
import 'pixi.js/unsafe-eval';
import { download, showFailure, uncover } from '../shared/cover.js';
import { siteLinks } from '../shared/site-links.js';
import { loadAssets } from './assets.js';
import { BattleTab } from './battle-tab.js';
import { GalleryTab } from './gallery-tab.js';
import { byId, type Tab } from './page.js';

/** Centres a tab, at the largest zoom that gives each art pixel a whole number of device pixels, if it fits. */
function fit(app: Application, { container, size, shake }: Tab): void {
  const { clientWidth: width, clientHeight: height } = byId('stage');
  const { renderer, screen } = app;
  const ratio = devicePixelRatio;
  if (
    Math.abs(width - screen.width) + Math.abs(height - screen.height) > 1 ||
    renderer.resolution !== ratio
  ) {
    renderer.resize(width, height, ratio);
  }
  const room = Math.min(width / size.width, height / size.height) * ratio;
  const zoom = (room < Math.max(1, ratio) ? room : Math.floor(room)) / ratio;
  const snap = (value: number): number => Math.round(value * ratio) / ratio;
  container.scale.set(zoom);
  container.position.set(snap(width / 2 + shake.x * zoom), snap(height / 2 + shake.y * zoom));
  byId('labels').style.scale = String(zoom);
}

function toggle(id: string, on: boolean, apply: (on: boolean) => void): void {
  const box = byId<HTMLInputElement>(id);
  box.checked = on;
  box.onchange = () => apply(box.checked);
}

async function start(): Promise<void> {
  const app = new Application();
  const [assets] = await Promise.all([
    download(loadAssets()),
    app.init({ background: 0x1a1226, autoDensity: true }),
  ]);
  // Pixi's sprite shader tests every texture slot for each pixel, which is slow without a graphics card.
  app.renderer.limits.maxBatchableTextures = 4;
  byId('stage').prepend(app.canvas);

  const sound = new SoundBoard();
  toggle('sound', true, (on) => (sound.muted = !on));
  toggle('motion', !isReducedMotion(), (on) => setReducedMotion(!on));

  const tabs = { battle: new BattleTab(assets, app.renderer, sound), gallery: new GalleryTab(assets, sound) };
  let shown: Tab;
  const showTab = (): void => {
    const name = location.hash === '#gallery' ? 'gallery' : 'battle';
    document.body.dataset.tab = name;
    document.body.dataset.page = name === 'gallery' ? name : 'hex-battle';
    document.querySelector('header nav')!.replaceWith(siteLinks());
    shown = tabs[name];
    for (const tab of Object.values(tabs)) tab.container.visible = tab === shown;
  };
  addEventListener('hashchange', showTab);
  showTab();

  app.stage.addChild(tabs.battle.container, tabs.gallery.container);
  app.ticker.add(({ deltaMS }) => {
    shown.update(deltaMS / 1000);
    fit(app, shown);
  });
  uncover();
}

start().catch((error: unknown) => showFailure('The hex battle', error));
