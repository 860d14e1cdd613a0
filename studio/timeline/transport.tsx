import type { JSX } from 'preact';
import type { ClipEntry, Trigger } from '../model/clips.js';
import type { Editor } from '../model/editor.js';

const SPEEDS = [1, 0.5, 0.25, 0.1];
const ICONS = {
  previous: 'M3 3h2v10H3zM13 3v10L6 8z',
  next: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 3h4v10H3zM9 3h4v10H9z',
};

export function Transport({ editor, entry }: { editor: Editor; entry: ClipEntry }): JSX.Element {
  const { playing, display } = editor;
  const types: Trigger['type'][] = entry.isAction
    ? ['damage', 'projectile', 'effect', 'signal', 'sound', 'vfx']
    : ['sound', 'vfx'];
  return (
    <div class="toolbar">
      <IconButton icon="previous" label="Previous frame" keys="←" onClick={() => editor.step(-1)} />
      <IconButton
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        keys="Space"
        onClick={() => editor.togglePlay()}
      />
      <IconButton icon="next" label="Next frame" keys="→" onClick={() => editor.step(1)} />
      <select
        aria-label="Playback speed"
        value={display.speed}
        onChange={({ currentTarget }) => editor.setDisplay({ speed: Number(currentTarget.value) })}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      <span class="hint push">
        Add<span> to frame {editor.frame}</span>
      </span>
      {types.map((type) => (
        <button
          key={type}
          class={`add ${type}`}
          aria-label={`Add ${type} keyframe`}
          onClick={() => editor.addKeyframe(type)}
        >
          {type}
        </button>
      ))}
    </div>
  );
}

function IconButton(props: {
  icon: keyof typeof ICONS;
  label: string;
  keys: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      class="icon"
      aria-label={props.label}
      title={`${props.label} (${props.keys})`}
      onClick={props.onClick}
    >
      <svg viewBox="0 0 16 16">
        <path d={ICONS[props.icon]} />
      </svg>
    </button>
  );
}
