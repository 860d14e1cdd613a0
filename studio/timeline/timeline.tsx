import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drag } from '../drag.js';
import { union } from '../model/art.js';
import {
  describeKeyframe,
  describeTrigger,
  endOf,
  milliseconds,
  phaseOf,
  secondsOf,
} from '../model/clips.js';
import type { ClipEntry, Keyframe } from '../model/clips.js';
import type { Editor } from '../model/editor.js';
import { Thumbnail } from '../stage/picture.js';
import { Transport } from './transport.js';

/** Frames are as wide as they are long, within these bounds in CSS pixels. */
const LEAST_WIDTH = 54;
const MOST_WIDTH = 132;
/** The rows above the first row of keyframes. */
const HEAD_ROWS = 1;

export function Timeline({ editor }: { editor: Editor }): JSX.Element {
  const { entry } = editor;
  return (
    <section class="timeline" aria-label="Timeline">
      {entry ? (
        <>
          <Transport editor={editor} entry={entry} />
          <Track editor={editor} entry={entry} />
        </>
      ) : (
        <p class="empty">This unit has no clip to show.</p>
      )}
    </section>
  );
}

function Track({ editor, entry }: { editor: Editor; entry: ClipEntry }): JSX.Element {
  const { subject, frame: current, display } = editor;
  const { clip } = entry;
  const track = useRef<HTMLDivElement>(null);
  const cells = (): Element[] => [...track.current!.querySelectorAll('.frame')];
  // `scrollIntoView` would also scroll the page, which a narrow window has.
  useEffect(() => {
    const scroller = track.current!.parentElement!;
    const [cell, shown] = [cells()[current], scroller].map((each) => each.getBoundingClientRect());
    scroller.scrollLeft += Math.min(0, cell.left - shown.left) || Math.max(0, cell.right - shown.right);
  }, [current]);

  const frameAt = ({ clientX }: PointerEvent): number =>
    Math.max(
      0,
      cells().findLastIndex((cell) => cell.getBoundingClientRect().left <= clientX),
    );
  const scrub = (down: PointerEvent): void => {
    editor.seek(frameAt(down));
    drag(down, (event) => frameAt(event) !== editor.frame && editor.seek(frameAt(event)));
  };
  const select = (index: number): void => editor.select([...entry.path, 'keyframes', index]);
  const grab = (down: PointerEvent, index: number): void => {
    const start = Math.min(clip.keyframes[index].frame, clip.totalFrames - 1);
    const grip = frameAt(down) - start;
    select(index);
    editor.seek(start);
    const gesture = editor.begin();
    let reached = start;
    drag(down, (event) => {
      const frame = frameAt(event) - grip;
      if (frame !== reached) editor.moveKeyframe(entry, index, frame, gesture);
      reached = frame;
    });
  };

  const frames = Array.from({ length: clip.totalFrames }, (_, frame) => frame);
  const pictures = subject.pictures(clip.id, display.direction);
  const within = union(pictures);
  const longest = Math.max(...frames.map((frame) => secondsOf(clip, frame)));
  const shares = frames.map((frame) => secondsOf(clip, frame) / longest);
  const spans = layOut(clip.keyframes, clip.totalFrames);
  const rows = Math.max(3, ...spans.map(({ row }) => row + 1));
  const style = {
    gridTemplateColumns: shares
      .map((share) => `minmax(${LEAST_WIDTH}px, ${Math.round(share * 100)}fr)`)
      .join(' '),
    gridTemplateRows: `auto repeat(${rows}, 24px) 1fr`,
    maxWidth: `${shares.reduce((sum, share) => sum + Math.max(LEAST_WIDTH, share * MOST_WIDTH), 0)}px`,
  };
  return (
    <div class="scroller">
      <div class="track" ref={track} style={style} onPointerDown={scrub}>
        {frames.map((frame) => (
          <div
            key={frame}
            class="frame"
            aria-label={`Frame ${frame}`}
            aria-current={frame === current}
            data-phase={entry.isAction ? phaseOf(clip, frame) : undefined}
            style={{ gridColumn: frame + 1 }}
          >
            <header>
              <b>{frame}</b>
              <span>{milliseconds(secondsOf(clip, frame))}</span>
            </header>
            <Thumbnail picture={pictures[frame]} within={within} size={64} />
          </div>
        ))}
        {clip.keyframes.map((keyframe, index) => {
          const { trigger } = keyframe;
          const { start, end, row } = spans[index];
          const findings = subject.findingsAt([...entry.path, 'keyframes', index]);
          return (
            <button
              key={index}
              class={`keyframe ${trigger.type}`}
              aria-label={describeKeyframe(keyframe)}
              aria-pressed={editor.selectedKeyframe?.index === index}
              data-faulty={findings.length > 0}
              title={
                findings.map(({ message }) => message).join('\n') ||
                `${trigger.type}: ${describeTrigger(trigger)}`
              }
              style={{ gridColumn: `${start + 1} / ${end + 1}`, gridRow: HEAD_ROWS + row + 1 }}
              onPointerDown={(down) => grab(down, index)}
              // The focus that comes back with the window is no choice: the button may be another keyframe's by now.
              onFocus={({ relatedTarget }) => relatedTarget && select(index)}
              // A click with no count is Enter or Space.
              onClick={({ detail }) => detail === 0 && select(index)}
            >
              <span>{describeTrigger(trigger)}</span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** Puts each keyframe in the first row that has room. One past the clip's end shows on the last frame. */
function layOut(keyframes: Keyframe[], totalFrames: number): { start: number; end: number; row: number }[] {
  const spans: { start: number; end: number; row: number }[] = [];
  for (const keyframe of keyframes) {
    const start = Math.max(0, Math.min(keyframe.frame, totalFrames - 1));
    const end = Math.max(start + 1, Math.min(endOf(keyframe), totalFrames));
    let row = 0;
    while (spans.some((other) => other.row === row && other.start < end && start < other.end)) row++;
    spans.push({ start, end, row });
  }
  return spans;
}
