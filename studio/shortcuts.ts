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
    const chord = modifiers + event.key.toLowerCase();
    if (!Object.hasOwn(actions, chord)) return;
    // A control keeps the plain keys.
    const inControl = target.matches('input, select, .tp-sldv_t');
    if (inControl && !chord.startsWith('mod+')) return;
    event.preventDefault();
    // Saving and undoing end the typing in a field. It keeps the focus, or a Backspace would remove the selection.
    if (inControl) target.blur();
    actions[chord]();
    if (inControl) target.focus();
  });
}
