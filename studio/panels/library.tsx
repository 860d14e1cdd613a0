import type { JSX } from 'preact';
import { isGameplay, listClips } from '../model/clips.js';
import type { Editor } from '../model/editor.js';
import { Thumbnail } from '../stage/picture.js';
import { Badge } from './findings.js';

export function UnitList({ editor }: { editor: Editor }): JSX.Element {
  const { subjects } = editor.project;
  return (
    <nav class="panel units" aria-label="Units">
      <h2>Units</h2>
      {subjects.map((subject) => (
        <button
          key={subject}
          class="row"
          title={subject.file.name}
          aria-pressed={subject === editor.subject}
          onClick={() => editor.open(subject)}
        >
          <Thumbnail picture={subject.portrait} />
          <span class="name">{subject.name}</span>
          {subject.draft.dirty && <span class="unsaved" title="Unsaved edits" />}
          <Badge findings={subject.findings} />
        </button>
      ))}
    </nav>
  );
}

export function ClipList({ editor }: { editor: Editor }): JSX.Element {
  const { subject } = editor;
  const open = editor.entry?.key;
  return (
    <nav class="panel clips" aria-label="Clips">
      <h2>Clips</h2>
      {listClips(subject.unit).map(({ key, label, clip, path, slot }) => {
        const telling =
          clip.keyframes.find(({ trigger }) => isGameplay(trigger))?.frame ?? clip.totalFrames >> 1;
        return (
          <button key={key} class="row" aria-pressed={key === open} onClick={() => editor.open(subject, key)}>
            <Thumbnail picture={subject.pictures(clip.id)[telling]} />
            <span class="name">{label}</span>
            <Badge findings={subject.findingsAt(path)} />
            {slot && <kbd>{slot}</kbd>}
          </button>
        );
      })}
    </nav>
  );
}
