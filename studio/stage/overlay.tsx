import type { Area, Vector } from 'hitframe';
import type { JSX } from 'preact';
import { drag } from '../drag.js';
import { RANGE } from '../model/delivery.js';
import type { Editor } from '../model/editor.js';
import type { Layer } from '../model/layers.js';
import { boundsOf, centreOf, handlesOf, outlineOf, placed, tidy } from './geometry.js';

interface Props {
  editor: Editor;
  /** CSS pixels for each world unit. */
  zoom: number;
}

/** Follows a drag, in world units from where it began. All its edits are one undo step. */
function dragValue(
  { editor, zoom }: Props,
  down: PointerEvent,
  path: Layer['path'],
  valueAfter: (moved: Vector, event: PointerEvent) => unknown,
): void {
  if (down.button !== 0) return;
  const gesture = editor.begin();
  drag(down, (event) => {
    const moved = { x: (event.clientX - down.clientX) / zoom, y: (event.clientY - down.clientY) / zoom };
    // A click that trembles edits nothing.
    if (event.clientX !== down.clientX || event.clientY !== down.clientY)
      editor.set(path, valueAfter(moved, event), gesture);
  });
}

function shifted(point: Vector, moved: Vector): Vector {
  return { x: tidy(point.x + Math.round(moved.x)), y: tidy(point.y + Math.round(moved.y)) };
}

/** The shapes over the sprite. Large ones lie behind small ones, so that each can be grabbed. */
export function Overlay(props: Props): JSX.Element {
  const { layers, selectedLayer } = props.editor;
  const areas = layers
    .flatMap((layer) => (layer.value && 'type' in layer.value ? [{ layer, area: layer.value }] : []))
    .sort((a, b) => extent(b.area) - extent(a.area));
  const selected = areas.find(({ layer }) => layer.key === selectedLayer?.key);
  const launch = layers.find(({ kind }) => kind === 'launch');
  return (
    <>
      {areas.map(({ layer, area }) => (
        <Shape key={layer.key} {...props} layer={layer} area={area} selected={layer === selected?.layer} />
      ))}
      <Reach {...props} />
      {launch?.kind === 'launch' && launch.value && (
        <LaunchPoint {...props} layer={launch} point={launch.value} />
      )}
      {selected && <Handles {...props} {...selected} />}
      {selectedLayer?.kind === 'anchor' && (
        <AnchorGrip {...props} layer={selectedLayer} point={selectedLayer.value ?? selectedLayer.initial} />
      )}
    </>
  );
}

function extent(area: Area): number {
  const { width, height } = boundsOf(area);
  return width * height;
}

function Shape(props: Props & { layer: Layer; area: Area; selected: boolean }): JSX.Element {
  const { editor, layer, area, selected } = props;
  const faulty = editor.subject.findingsAt(layer.path).length > 0;
  const grab = (down: PointerEvent): void => {
    editor.select(layer.path);
    dragValue(props, down, layer.path, (moved) => placed(area, shifted(centreOf(area), moved)));
  };
  return (
    <path
      class={`shape ${layer.kind}`}
      data-selected={selected}
      data-live={layer.live}
      data-faulty={faulty}
      d={outlineOf(area)}
      transform={`translate(${layer.origin.x} ${layer.origin.y})`}
      onPointerDown={grab}
    >
      <title>{layer.label}</title>
    </path>
  );
}

function Grip(props: {
  at: Vector;
  zoom: number;
  name: string;
  cursor: string;
  onGrab(down: PointerEvent): void;
}): JSX.Element {
  const { at, zoom, name, cursor } = props;
  return (
    <g
      class="grip"
      aria-label={name}
      style={{ cursor }}
      transform={`translate(${at.x} ${at.y}) scale(${1 / zoom})`}
      onPointerDown={(down) => props.onGrab(down)}
    >
      <circle r={11} />
      <rect x={-4.5} y={-4.5} width={9} height={9} />
    </g>
  );
}

function Handles(props: Props & { layer: Layer; area: Area }): JSX.Element {
  const { layer, area, zoom } = props;
  return (
    <g class={layer.kind} transform={`translate(${layer.origin.x} ${layer.origin.y})`}>
      {handlesOf(area).map((handle) => (
        <Grip
          key={handle.name}
          at={handle.at}
          zoom={zoom}
          name={`${layer.label} ${handle.name}`}
          cursor={handle.cursor}
          onGrab={(down) =>
            dragValue(props, down, layer.path, ({ x, y }, { altKey }) =>
              handle.pull({ x: handle.at.x + x, y: handle.at.y + y }, altKey),
            )
          }
        />
      ))}
    </g>
  );
}

function LaunchPoint(props: Props & { layer: Layer; point: Vector }): JSX.Element {
  const { editor, layer, point, zoom } = props;
  const grab = (down: PointerEvent): void => {
    editor.select(layer.path);
    dragValue(props, down, layer.path, (moved) => shifted(point, moved));
  };
  return (
    <g
      class="launch target"
      aria-label="Launch point handle"
      transform={`translate(${point.x} ${point.y}) scale(${1 / zoom})`}
      onPointerDown={grab}
    >
      <circle r={8} />
      <path d="M-14 0h9M5 0h9M0 -14v9M0 5v9" />
    </g>
  );
}

/** The unit's position stays put, so dragging slides the art under it. */
function AnchorGrip(props: Props & { layer: Layer; point: Vector }): JSX.Element {
  const { editor, layer, point, zoom } = props;
  const mirrored = editor.subject.facing(editor.entry?.clip.id ?? 'idle', editor.display.direction)?.mirrored;
  const grab = (down: PointerEvent): void =>
    dragValue(props, down, layer.path, ({ x, y }) => shifted(point, { x: mirrored ? x : -x, y: -y }));
  return (
    <g class="anchor target" aria-label="Anchor handle" transform={`scale(${1 / zoom})`} onPointerDown={grab}>
      <rect x={-5000} y={-5000} width={10000} height={10000} />
      <circle r={8} />
      <path d="M-16 0h32M0 -16v32" />
    </g>
  );
}

/** Where the near edge of a target's mask may be, at most, for a basic attack to start. */
function Reach(props: Props): JSX.Element | null {
  const { editor, zoom } = props;
  const { collision, baseStats } = editor.subject.unit;
  if (editor.entry?.key !== 'animations.attack') return null;
  const range = baseStats.attackRange ?? 0;
  const mask = boundsOf(collision);
  const at = { x: mask.x + mask.width + range, y: mask.y + mask.height / 2 };
  const grab = (down: PointerEvent): void =>
    dragValue(props, down, RANGE, ({ x }) => Math.max(0, Math.round(range + x)));
  return (
    <g class="reach">
      <path d={`M${at.x - range} ${at.y}h${range}m0 ${-70 / zoom}v${84 / zoom}`} />
      <text transform={`translate(${at.x} ${at.y}) scale(${1 / zoom})`} y={30}>
        range {range}
      </text>
      <Grip at={at} zoom={zoom} name="Attack range handle" cursor="ew-resize" onGrab={grab} />
    </g>
  );
}
