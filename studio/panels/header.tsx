import type { JSX } from 'preact';
import type { Editor } from '../model/editor.js';

export function Header({ editor }: { editor: Editor }): JSX.Element {
  const { project, subject } = editor;
  const status = project.saving ? 'Saving…' : project.dirty ? 'Unsaved edits' : project.saveReport;
  return (
    <header class="toolbar top">
      <h1>
        Hitframe <span>studio</span>
      </h1>
      <span class="place">
        <b>{subject.name}</b> {subject.file.name}
      </span>
      <span class="hint push" role="status">
        {status}
      </span>
      <button title="Ctrl+Z" disabled={!editor.undoable} onClick={() => editor.undo()}>
        Undo
      </button>
      <button title="Ctrl+Shift+Z" disabled={!subject.draft.canRedo} onClick={() => editor.redo()}>
        Redo
      </button>
      <button
        class="primary"
        title="Ctrl+S"
        disabled={!project.dirty || project.saving}
        onClick={() => void project.save()}
      >
        Save
      </button>
    </header>
  );
}
