import { isReducedMotion, setReducedMotion } from 'hitframe/pixi';
import { checkbox, onKey } from '../../../shared/dom.js';
import { preferences } from '../preferences.js';
import type { Scene } from '../scene/scene.js';

/** The switches that the game and the replay viewer share. M and D flip them too. */
export function settingSwitches(scene: Scene): HTMLElement[] {
  const calm = (on: boolean): void => {
    setReducedMotion(on);
    document.documentElement.classList.toggle('calm', on);
  };
  // Until the player chooses, this follows the system's own setting.
  calm(preferences.recall('reducedMotion', isReducedMotion()));
  scene.sound.muted = preferences.recall('muted', false);

  const sound = checkbox('Sound (M)', !scene.sound.muted, (on) => {
    scene.sound.muted = !on;
    preferences.remember('muted', !on);
  });
  const motion = checkbox('Reduced motion', isReducedMotion(), (on) => {
    calm(on);
    preferences.remember('reducedMotion', on);
  });
  const overlay = checkbox('Masks and ranges (D)', false, (on) => (scene.renderer.debug = on));
  onKey('m', () => sound.click());
  onKey('d', () => overlay.click());
  return [sound, motion, overlay];
}
