import { download, uncover } from '../../shared/cover.js';
import { Art } from './art.js';
import { Scene } from './scene/scene.js';

/** What both pages start with: the art, and an empty battlefield that fills the window. */
export async function boot(): Promise<{ art: Art; scene: Scene }> {
  // The layout follows whichever kind of pointer was used last.
  const useTouch = (touch: boolean): boolean => document.documentElement.classList.toggle('touch', touch);
  useTouch(matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerup', ({ pointerType }) => useTouch(pointerType !== 'mouse'));
  addEventListener('contextmenu', (event) => {
    if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
  });

  // Canvases draw with the font too, and do not wait for it. Without it they use the system's.
  const [art] = await Promise.all([
    download(Art.load()),
    document.fonts.load('1em "Jersey 10"').catch(() => []),
  ]);
  const scene = await Scene.create(art);
  document.body.prepend(scene.canvas);
  return { art, scene };
}

/** Puts the page's own content in place of the loading notice. */
export function reveal(content: HTMLElement): void {
  uncover();
  document.body.append(content);
}
