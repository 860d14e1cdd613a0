import { isReducedMotion, setReducedMotion, SoundBoard } from 'hitframe/pixi';
import { Application } from 'pixi.js';
// Lets Pixi run under a strict content security policy.
import 'pixi.js/unsafe-eval';
import { download } from '../shared/cover.js';
import { checkbox } from '../shared/dom.js';
import { type Assets, loadAssets } from './assets.js';
import { Progress } from './rules/progress.js';

/** What the game and the gallery both start with. */
export interface Kit {
  app: Application;
  assets: Assets;
  sound: SoundBoard;
  progress: Progress;
}

/** After a hidden tab or a stall, the page goes on from where it was. */
export const LONGEST_FRAME = 0.25;

export async function boot(): Promise<Kit> {
  const app = new Application();
  const [assets] = await Promise.all([
    download(loadAssets()),
    app.init({ background: 0x0d0e18, autoStart: false, width: 1, height: 1 }),
  ]);
  // Pixi's sprite shader tests every texture slot for each pixel, which is slow without a graphics card.
  app.renderer.limits.maxBatchableTextures = 4;
  return { app, assets, sound: new SoundBoard(), progress: new Progress(() => localStorage) };
}

/** Applies the saved settings, and returns their switches. */
export function settingSwitches({ sound, progress }: Kit): HTMLElement[] {
  const apply = (): void => {
    sound.muted = !progress.saved.sound;
    setReducedMotion(progress.saved.reducedMotion ?? 'system');
    document.documentElement.classList.toggle('calm', isReducedMotion());
  };
  const toggle = (label: string, key: 'sound' | 'reducedMotion', isOn: boolean): HTMLElement =>
    checkbox(label, isOn, (checked) => {
      progress.change((saved) => (saved[key] = checked));
      apply();
    });
  apply();
  return [
    toggle('Sound', 'sound', !sound.muted),
    toggle('Reduced motion', 'reducedMotion', isReducedMotion()),
  ];
}
