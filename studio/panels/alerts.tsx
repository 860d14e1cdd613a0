import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { idOf } from '../model/draft.js';
import type { Editor } from '../model/editor.js';
import type { Conflict } from '../model/merge.js';
import type { Subject } from '../model/subject.js';
import { isRecord } from '../model/values.js';

interface Props {
  editor: Editor;
  subject: Subject;
}

/** What needs the user's attention before work can be saved. */
export function Alerts({ editor }: { editor: Editor }): JSX.Element {
  const { project } = editor;
  return (
    <div class="alerts">
      {project.connection === 'lost' && (
        <p role="alert">
          The studio’s command has stopped. Start it again with --port {location.port} to go on from here.
        </p>
      )}
      {project.files.map(
        ({ path, error }) =>
          error && (
            <p key={path} role="alert">
              {error}
            </p>
          ),
      )}
      {project.subjects.map((subject) =>
        subject.absence ? (
          <Stranded key={subject} editor={editor} subject={subject} />
        ) : (
          subject.draft.incoming && <ChangedOnDisk key={subject} editor={editor} subject={subject} />
        ),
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

/** Edits that have no file to go to, for now. */
function Stranded({ editor, subject }: Props): JSX.Element | null {
  const { name, file, absence, draft } = subject;
  if (absence === 'unreadable' || !draft.dirty) return null;
  return (
    <p role="alert" class="warning">
      <span>
        {absence === 'closed'
          ? `Your edits to ${name} belong to ${file.path}, which the studio no longer has open. Start it with that file and --port ${location.port} to save them.`
          : `${file.name} no longer holds ${name}. Put it back to save your edits.`}
      </span>
      <button onClick={() => editor.update(() => draft.edit(draft.saved))}>Discard my edits</button>
    </p>
  );
}

function ChangedOnDisk({ editor, subject }: Props): JSX.Element {
  const { name, file, draft } = subject;
  // A choice is about these very values, so it lapses if either changes again.
  const [yielded, setYielded] = useState<string[]>([]);
  const sideOf = (conflict: Conflict): 'mine' | 'theirs' =>
    yielded.includes(JSON.stringify(conflict)) ? 'theirs' : 'mine';
  const take = (conflict: Conflict, side: 'mine' | 'theirs'): void => {
    const key = JSON.stringify(conflict);
    setYielded(side === 'theirs' ? [...yielded, key] : yielded.filter((each) => each !== key));
  };
  const settle = (edits: 'keep' | 'discard'): void =>
    editor.update(() => {
      draft.settle(edits, sideOf);
      editor.project.saveErrors = [];
    });

  const { conflicts } = draft;
  const newId = idOf(draft.incoming?.unit);
  return (
    <div role="alert" class="warning">
      <p>
        <span>
          {name} changed on disk while you had unsaved edits.
          {newId !== idOf(draft.saved) && <b> {`${file.name} now has ${describe(newId)} in its place.`}</b>}
          {conflicts.length > 0 && <b> Some changes clash with yours. Choose which to keep.</b>}
        </span>
        <button onClick={() => settle('keep')}>Keep my edits on top</button>
        <button onClick={() => settle('discard')}>Discard my edits</button>
      </p>
      {conflicts.length > 0 && (
        <ul class="conflicts" aria-label="Conflicts">
          {conflicts.map((conflict, index) => (
            <li key={index}>
              <code>{conflict.place.join(' › ')}</code>
              {(['mine', 'theirs'] as const).map((side) => (
                <label key={side}>
                  <input
                    type="radio"
                    checked={sideOf(conflict) === side}
                    onChange={() => take(conflict, side)}
                  />
                  {side === 'mine' ? 'Mine' : 'On disk'}: {describe(conflict[side])}
                </label>
              ))}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function describe(value: unknown): string {
  if (value === undefined) return 'nothing';
  if (Array.isArray(value)) return `[${value.map(describe).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([key, inner]) => `${key}: ${describe(inner)}`);
  return `{ ${fields.join(', ')} }`;
}
