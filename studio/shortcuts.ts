import type { Editor } from './model/editor.js';

export function bindShortcuts(editor: Editor): void {
  const nudge = (frames: number): void => {
    const selected = editor.selectedKeyframe;
    if (selected) editor.moveKeyframe(selected.entry, selected.index, selected.keyframe.frame + frames);
  };
  const actions: Record<string, () => void> = {
    'mod+s': () => void editor.project.save(),
    'mod+z': () => editor.undo(),
    'mod+shift+z': () => editor.redo(),
    'mod+y': () => editor.redo(),
    ' ': () => editor.togglePlay(),
    arrowleft: () => editor.step(-1),
    arrowright: () => editor.step(1),
    ',': () => editor.step(-1),
    '.': () => editor.step(1),
    'shift+arrowleft': () => nudge(-1),
    'shift+arrowright': () => nudge(1),
    delete: () => editor.removeSelection(),
    backspace: () => editor.removeSelection(),
    h: () => editor.setDisplay({ shapes: !editor.display.shapes }),
    o: () => editor.setDisplay({ onionSkin: !editor.display.onionSkin }),
  };

  addEventListener('keydown', (event) => {
    if (editor.project.subjects.length === 0 || event.altKey) return;
    const target = event.target as HTMLElement;
    const modifiers = (event.ctrlKey || event.metaKey ? 'mod+' : '') + (event.shiftKey ? 'shift+' : '');
    const chord = modifiers + keyOf(event);
    if (!Object.hasOwn(actions, chord)) return;
    if (keeps(target, chord)) return;
    const inControl = target.matches('input, select');
    event.preventDefault();
    // Saving and undoing end the typing in a field. It keeps the focus, or a Backspace would remove the selection.
    if (inControl) target.blur();
    actions[chord]();
    if (inControl) target.focus();
  });
  // A click leaves no focus on a button, so that Space goes on playing the clip.
  addEventListener('mouseup', () => document.querySelector<HTMLElement>('button:focus')?.blur());
}

/** A layout without Latin letters has its shortcuts where an American one does. */
function keyOf({ key, code }: KeyboardEvent): string {
  const isForeign = key.length === 1 && key > '~' && code.startsWith('Key');
  return (isForeign ? code.slice('Key'.length) : key).toLowerCase();
}

/** Whether the focused element has its own use for the keys. */
function keeps(focused: HTMLElement, chord: string): boolean {
  if (chord.startsWith('mod+')) return false;
  if (focused.matches('button')) return chord === ' ';
  if (focused.matches('[type=range]')) return chord !== ' ';
  return focused.matches('input, select');
}
