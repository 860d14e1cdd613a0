import { frameData } from 'hitframe/sheets';
import type { JSX } from 'preact';
import { durationsOf, milliseconds, withDurations } from '../model/clips.js';
import type { Editor } from '../model/editor.js';
import type { Gesture } from '../model/gesture.js';
import { same } from '../model/values.js';
import { tidy } from '../stage/geometry.js';
import { NumberField } from './fields.js';
import { Notes } from './findings.js';

const PHASES = [
  ['wind-up', 'windUp'],
  ['active', 'active'],
  ['backswing', 'backswing'],
] as const;

/** The open clip's durations, and how they divide into wind-up, active time and backswing. */
export function TimingPanel({ editor }: { editor: Editor }): JSX.Element | null {
  const { entry, subject, frame } = editor;
  if (!entry) return null;
  const { clip, path } = entry;
  const durations = durationsOf(clip);
  const total = durations.reduce((sum, seconds) => sum + seconds, 0);
  const action = entry.slot ?? entry.label;
  const phases = subject.isSound && frameData(subject.unit).find((data) => data.action === action);
  const setDurations = (next: number[], gesture: Gesture): void =>
    editor.set(path, withDurations(clip, next), gesture);
  const facing = subject.facing(clip.id);
  const fromSheet = facing && subject.art?.timing(facing, clip);
  const findings = subject
    .findingsAt(path)
    .filter((finding) => !/\.(keyframes\W\d|launchPoint)/.test(finding.path));

  return (
    <section class="panel timing" aria-label="Timing">
      <h2>
        Timing
        <span class="hint push">
          {clip.totalFrames} {clip.totalFrames === 1 ? 'frame' : 'frames'}, {milliseconds(total)}
        </span>
      </h2>
      <div class="fields" key={entry.key}>
        <NumberField
          editor={editor}
          label={`Frame ${frame}, ms`}
          min={1}
          value={tidy(durations[frame] * 1000)}
          // Playing would carry the field on to other frames.
          onFocus={() => editor.seek(editor.frame)}
          onChange={(ms, gesture) => setDurations(durations.with(frame, ms / 1000), gesture)}
        />
        <NumberField
          editor={editor}
          label={clip.frameDurations ? 'Mean, ms' : 'All, ms'}
          min={1}
          value={Math.round((total / clip.totalFrames) * 10_000) / 10}
          onChange={(ms, gesture) =>
            setDurations(
              durations.map((seconds) => tidy((seconds / total) * clip.totalFrames * ms * 10) / 10_000),
              gesture,
            )
          }
        />
      </div>
      {phases && (
        <dl class="phases">
          {PHASES.filter(([, field]) => phases[field] > 0).map(([phase, field]) => (
            <div key={phase} data-phase={phase} style={{ flexGrow: Math.round(phases[field] * 1000) }}>
              <dt>{phase}</dt>
              <dd>{milliseconds(phases[field])}</dd>
            </div>
          ))}
        </dl>
      )}
      <Notes findings={findings} />
      {findings.length > 0 && fromSheet && !same(fromSheet, clip) && (
        <button onClick={() => editor.set(path, fromSheet)}>Take frames and timing from the sheet</button>
      )}
    </section>
  );
}
