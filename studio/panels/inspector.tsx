import {
  IMPACT_EFFECTS,
  PROJECTILE_CATALOG,
  SKILLSHOT_CATALOG,
  SOUND_IDS,
  VFX_CATALOG,
  type Area,
  type ProjectileDefinition,
  type Vector,
} from 'hitframe';
import type { ComponentChildren, JSX } from 'preact';
import { signalsOf, type Trigger } from '../model/clips.js';
import { shotPath } from '../model/delivery.js';
import type { Editor } from '../model/editor.js';
import type { Gesture } from '../model/gesture.js';
import type { Layer } from '../model/layers.js';
import { getAt, type Path } from '../model/values.js';
import { centreOf, convert, placed } from '../stage/geometry.js';
import { CheckField, Choice, NameField, NumberField } from './fields.js';
import { Notes } from './findings.js';

const MASK_TYPES = ['circle', 'capsule', 'rectangle'] as const;
const AREA_TYPES = [...MASK_TYPES, 'cone', 'line'] as const;
const VFX_IDS = [...Object.keys(VFX_CATALOG), ...Object.keys(IMPACT_EFFECTS)];
const LOOKS = Object.keys({ ...PROJECTILE_CATALOG, ...SKILLSHOT_CATALOG });
const PURPOSES: Record<Layer['kind'], string> = {
  mask: 'Blocks movement, and measures range.',
  hurt: 'Takes hits, in place of the mask.',
  hit: 'Strikes the hurt shapes that it touches.',
  zone: 'Stays where it is laid, and acts on the hurt shapes in it.',
  launch: 'Where projectiles leave.',
  anchor: 'The pixel on the unit’s position. Drag to slide the art.',
};

const SIGNAL_PURPOSE = 'Sets off the game’s own rule, which the duel does not have.';

/** The fields of the selected shape or keyframe. */
export function Inspector({ editor }: { editor: Editor }): JSX.Element {
  const { selectedLayer: layer, selectedKeyframe: selected } = editor;
  if (selected) {
    const { entry, keyframe, index, path } = selected;
    return (
      <Frame
        editor={editor}
        title={`${keyframe.trigger.type} keyframe`}
        kind={keyframe.trigger.type}
        path={path}
        removable
        purpose={keyframe.trigger.type === 'signal' ? SIGNAL_PURPOSE : undefined}
      >
        <NumberField
          editor={editor}
          label="Frame"
          whole
          min={0}
          value={keyframe.frame}
          onChange={(frame, gesture) => editor.moveKeyframe(entry, index, frame, gesture)}
        />
        <TriggerFields editor={editor} trigger={keyframe.trigger} path={[...path, 'trigger']} />
      </Frame>
    );
  }
  const value = layer?.optional ? layer.value : (layer?.value ?? layer?.initial);
  if (!layer || !value) {
    return (
      <section class="panel inspector" aria-label="Selection">
        <p class="empty">Select a shape or a keyframe.</p>
      </section>
    );
  }
  const onChange = (next: unknown, gesture?: Gesture): void => editor.set(layer.path, next, gesture);
  return (
    <Frame
      editor={editor}
      title={layer.label}
      kind={layer.kind}
      path={layer.path}
      removable={layer.optional}
      purpose={PURPOSES[layer.kind]}
    >
      {'type' in value ? (
        <AreaFields
          editor={editor}
          area={value}
          types={layer.kind === 'hit' || layer.kind === 'zone' ? AREA_TYPES : MASK_TYPES}
          onChange={onChange}
        />
      ) : (
        <PointFields editor={editor} point={value} onChange={onChange} />
      )}
    </Frame>
  );
}

interface FrameProps {
  editor: Editor;
  title: string;
  kind: string;
  path: Path;
  removable: boolean;
  purpose?: string;
  children: ComponentChildren;
}

function Frame({ editor, title, kind, path, removable, purpose, children }: FrameProps): JSX.Element {
  return (
    <section class="panel inspector" aria-label="Selection">
      <h2>
        <span class={`swatch ${kind}`} />
        {title}
        {removable && (
          <button class="push quiet" title="Delete" onClick={() => editor.removeSelection()}>
            Remove
          </button>
        )}
      </h2>
      <div class="fields" key={editor.selection}>
        {children}
      </div>
      {purpose && <p class="hint">{purpose}</p>}
      <Notes findings={editor.subject.findingsAt(path)} />
    </section>
  );
}

function PointFields(props: {
  editor: Editor;
  point: Vector;
  onChange: (point: Vector, gesture: Gesture) => void;
}): JSX.Element {
  const { editor, point, onChange } = props;
  return (
    <>
      <NumberField
        editor={editor}
        label="x"
        value={point.x}
        onChange={(x, gesture) => onChange({ ...point, x }, gesture)}
      />
      <NumberField
        editor={editor}
        label="y"
        value={point.y}
        onChange={(y, gesture) => onChange({ ...point, y }, gesture)}
      />
    </>
  );
}

function AreaFields(props: {
  editor: Editor;
  area: Area;
  types: readonly Area['type'][];
  onChange: (area: Area, gesture?: Gesture) => void;
}): JSX.Element {
  const { editor, area, types, onChange } = props;
  const sizes = Object.entries(area).filter(
    (field): field is [string, number] => typeof field[1] === 'number',
  );
  return (
    <>
      <Choice
        label="Shape"
        options={types}
        value={area.type}
        onChange={(type) => onChange(convert(area, type))}
      />
      <PointFields
        editor={editor}
        point={centreOf(area)}
        onChange={(offset, gesture) => onChange(placed(area, offset), gesture)}
      />
      {sizes.map(([name, size]) => (
        <NumberField
          editor={editor}
          key={name}
          label={name}
          min={0.01}
          value={size}
          onChange={(next, gesture) => onChange({ ...area, [name]: next }, gesture)}
        />
      ))}
    </>
  );
}

/** The shot that the clip's projectile keyframes share. A keyframe with a look of its own shows that one. */
function ShotFields(props: { editor: Editor; ownLook: string | undefined; path: Path }): JSX.Element {
  const { editor, ownLook } = props;
  const path = shotPath(editor.entry!) ?? [];
  const shot = path.length > 0 && (getAt(editor.subject.unit, path) as ProjectileDefinition | undefined);
  const shared = ownLook === undefined && shot;
  const look = (
    <NameField
      editor={editor}
      label="Look"
      value={shared ? shared.type : (ownLook ?? '')}
      known={LOOKS}
      onChange={(id, gesture) =>
        editor.set(shared ? [...path, 'type'] : [...props.path, 'projectileType'], id, gesture)
      }
    />
  );
  if (!shot) return look;
  const size = (label: string, field: 'speed' | 'radius', otherwise: number): JSX.Element => (
    <NumberField
      editor={editor}
      label={label}
      min={0.01}
      value={shot[field] ?? otherwise}
      onChange={(value, gesture) => editor.set([...path, field], value, gesture)}
    />
  );
  return (
    <>
      {size('Speed', 'speed', 320)}
      {size('Radius', 'radius', 4)}
      {look}
    </>
  );
}

function TriggerFields({
  editor,
  trigger,
  path,
}: {
  editor: Editor;
  trigger: Trigger;
  path: Path;
}): JSX.Element {
  const name = (label: string, field: string, value: string, known: readonly string[]): JSX.Element => (
    <NameField
      editor={editor}
      label={label}
      value={value}
      known={known}
      onChange={(id, gesture) => editor.set([...path, field], id, gesture)}
    />
  );
  switch (trigger.type) {
    case 'damage':
      return (
        <NumberField
          editor={editor}
          label="Active frames"
          whole
          min={1}
          value={trigger.activeFrames ?? 1}
          onChange={(frames, gesture) =>
            editor.set([...path, 'activeFrames'], frames > 1 ? frames : undefined, gesture)
          }
        />
      );
    case 'projectile':
      return <ShotFields editor={editor} ownLook={trigger.projectileType} path={path} />;
    case 'effect':
      return name('Effect', 'effectId', trigger.effectId, [
        ...Object.keys(editor.subject.unit.effects ?? {}),
        'unstoppable',
        'invulnerable',
      ]);
    case 'signal':
      return name('Signal', 'name', trigger.name, signalsOf(editor.subject.unit));
    default:
      return (
        <>
          <CheckField
            label="Only on a hit"
            value={trigger.onHit ?? false}
            onChange={(on) => editor.set([...path, 'onHit'], on || undefined)}
          />
          {trigger.type === 'sound'
            ? name('Sound', 'soundId', trigger.soundId, SOUND_IDS)
            : name('Vfx', 'vfxId', trigger.vfxId, VFX_IDS)}
        </>
      );
  }
}
