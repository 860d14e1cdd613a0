import type { Finding } from 'hitframe/sheets';
import type { JSX } from 'preact';
import type { Editor } from '../model/editor.js';

/** The number of findings about something, coloured by the worst. */
export function Badge({ findings }: { findings: Finding[] }): JSX.Element | null {
  if (findings.length === 0) return null;
  const severity = findings.some((finding) => finding.severity === 'error') ? 'error' : 'warning';
  return (
    <span class={`badge ${severity}`} title={findings.map(({ message }) => message).join('\n')}>
      {findings.length}
    </span>
  );
}

/** Findings beside the fields that they are about. */
export function Notes({ findings }: { findings: Finding[] }): JSX.Element {
  return (
    <>
      {findings.map(({ severity, message, path }) => (
        <p key={path + message} class={`note ${severity}`}>
          <b>{path.split('.').at(-1)}</b> {message}
        </p>
      ))}
    </>
  );
}

export function FindingsPanel({ editor }: { editor: Editor }): JSX.Element {
  const { findings, artError } = editor.subject;
  return (
    <section class="panel findings" aria-label="Check">
      <h2>
        Check <Badge findings={findings} />
      </h2>
      {artError && <p class="note error">{artError}</p>}
      {findings.length === 0 && !artError && <p class="passed">No faults found</p>}
      {findings.map(({ severity, path, message, remedy }) => (
        <button key={path + message} class={`note ${severity}`} onClick={() => editor.reveal(path)}>
          <code>{path.split(/(?=[.[])/).flatMap((part) => [<wbr />, part])}</code>
          {message}
          <small>{remedy}</small>
        </button>
      ))}
    </section>
  );
}
