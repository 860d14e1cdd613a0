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
        <b>{subject.name}</b> {project.files[subject.file].name}
      </span>
      <span class="hint push" role="status">
        {status}
      </span>
      <button title="Ctrl+Z" disabled={!subject.draft.canUndo} onClick={() => editor.undo()}>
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

/** What needs the user's attention before work can be saved. */
export function Alerts({ editor }: { editor: Editor }): JSX.Element {
  const { project } = editor;
  const conflicts = project.subjects.filter(({ draft }) => draft.incoming);
  const settle = (edits: 'keep' | 'discard'): void =>
    editor.update(() => {
      for (const { draft } of conflicts) draft.settle(edits);
      project.saveErrors = [];
    });
  return (
    <div class="alerts">
      {project.connection === 'lost' && (
        <p role="alert">
          The studio’s command has stopped. Start it again with --port {location.port} to go on from here.
        </p>
      )}
      {project.files.map(
        ({ name, error }) =>
          error && (
            <p key={name} role="alert">
              {error}
            </p>
          ),
      )}
      {conflicts.length > 0 && (
        <p role="alert" class="warning">
          <span>
            {conflicts.map(({ name }) => name).join(', ')} changed on disk while you had unsaved edits.
          </span>
          <button onClick={() => settle('keep')}>Keep my edits on top</button>
          <button onClick={() => settle('discard')}>Discard my edits</button>
        </p>
      )}
      {project.saveErrors.length > 0 && (
        <p role="alert">
          <span>{project.saveErrors.join('\n')}</span>
          <button onClick={() => editor.update(() => (project.saveErrors = []))}>Dismiss</button>
        </p>
      )}
    </div>
  );
}
