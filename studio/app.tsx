import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import { DuelPanel } from './duel/duel-panel.js';
import type { Editor } from './model/editor.js';
import { Alerts } from './panels/alerts.js';
import { FindingsPanel } from './panels/findings.js';
import { Header } from './panels/header.js';
import { Inspector } from './panels/inspector.js';
import { ClipList, UnitList } from './panels/library.js';
import { TimingPanel } from './panels/timing.js';
import { Stage } from './stage/stage.js';
import { Timeline } from './timeline/timeline.js';

export function App({ editor }: { editor: Editor }): JSX.Element {
  const { project } = editor;
  if (project.subjects.length === 0) {
    return (
      <main class="waiting">
        <Alerts editor={editor} />
        <p class="empty">{project.connection === 'opening' ? 'Opening…' : 'There is no unit to show.'}</p>
      </main>
    );
  }
  return (
    <main>
      <Header editor={editor} />
      <Alerts editor={editor} />
      <aside class="left">
        <UnitList editor={editor} />
        <IfWellFormed editor={editor}>
          <ClipList editor={editor} />
        </IfWellFormed>
        <FindingsPanel editor={editor} />
      </aside>
      <div class="middle">
        <IfWellFormed
          editor={editor}
          otherwise="This unit cannot be drawn. Mend the faults under Check in its file, and it will appear."
        >
          <Stage editor={editor} />
          <Timeline editor={editor} />
        </IfWellFormed>
      </div>
      <aside class="right">
        <IfWellFormed editor={editor}>
          <Inspector editor={editor} />
          <TimingPanel key={editor.subject} editor={editor} />
        </IfWellFormed>
        <DuelPanel editor={editor} />
      </aside>
    </main>
  );
}

/** A file may hold anything. Parts that trip over a malformed unit step aside until the unit changes. */
function IfWellFormed(props: {
  editor: Editor;
  otherwise?: string;
  children: ComponentChildren;
}): JSX.Element {
  const { unit, findings } = props.editor.subject;
  const tripped = useRef<{ unit: unknown }>(undefined);
  useErrorBoundary((error: unknown) => {
    tripped.current = { unit };
    if (findings.length === 0) reportError(error);
  });
  if (!tripped.current || tripped.current.unit !== unit) return <>{props.children}</>;
  return <>{props.otherwise && <p class="empty">{props.otherwise}</p>}</>;
}
