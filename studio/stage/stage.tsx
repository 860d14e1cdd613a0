import type { Bounds } from 'hitframe';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { drag } from '../drag.js';
import { union } from '../model/art.js';
import { deliveryOf } from '../model/delivery.js';
import type { Editor } from '../model/editor.js';
import { boundsOf } from './geometry.js';
import { Overlay } from './overlay.js';
import { Sprite } from './picture.js';
import { LayerBar, ViewBar } from './toolbars.js';

const ZOOMS = [0.125, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32];
/** Around what is fitted, in CSS pixels. */
const MARGIN = 36;
/** A wheel's travel for each step of zoom. A trackpad sends it in many small parts. */
const WHEEL_STEP = 60;

interface Viewpoint {
  zoom: number;
  /** The world point at the centre. */
  x: number;
  y: number;
}

/** The sprite, large, under its shapes. */
export function Stage({ editor }: { editor: Editor }): JSX.Element {
  const { subject, entry, frame, display } = editor;
  const area = useRef<HTMLDivElement>(null);
  const wheel = useRef(0);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(area.current!);
    return () => observer.disconnect();
  }, []);

  // Fitted when the clip opens or gains a shape, and not as shapes are dragged. A chosen viewpoint lasts as long as its fit.
  const [refits, setRefits] = useState(0);
  const hasArt = subject.art !== undefined;
  const shapeCount = editor.layers.filter(({ value }) => value && 'type' in value).length;
  const fitted = useMemo(
    () => fit(contentBounds(editor), size),
    [subject, entry?.key, display.direction, hasArt, shapeCount, size, refits],
  );
  const [chosen, choose] = useState<{ over: Viewpoint; view: Viewpoint }>();
  const view = chosen?.over === fitted ? chosen.view : fitted;
  const { zoom } = view;
  const left = Math.round(size.width / 2 - view.x * zoom);
  const top = Math.round(size.height / 2 - view.y * zoom);

  /** Keeps the point that is (`x`, `y`) CSS pixels from the centre where it is. */
  const zoomBy = (steps: number, x = 0, y = 0): void => {
    const next = ZOOMS[ZOOMS.indexOf(zoom) + steps] ?? zoom;
    const closer = 1 / zoom - 1 / next;
    choose({ over: fitted, view: { zoom: next, x: view.x + x * closer, y: view.y + y * closer } });
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    wheel.current += event.deltaY;
    if (Math.abs(wheel.current) < WHEEL_STEP) return;
    const box = area.current!.getBoundingClientRect();
    zoomBy(
      -Math.sign(wheel.current),
      event.clientX - box.x - box.width / 2,
      event.clientY - box.y - box.height / 2,
    );
    wheel.current = 0;
  };
  const pan = (down: PointerEvent): void =>
    drag(down, ({ clientX, clientY }) => {
      const x = view.x - (clientX - down.clientX) / zoom;
      choose({ over: fitted, view: { zoom, x, y: view.y - (clientY - down.clientY) / zoom } });
    });

  const pictures = entry ? subject.pictures(entry.clip.id, display.direction) : [subject.portrait];
  // A lunge leaves the body's shapes behind, so the pose that they were fitted to shows faintly.
  const kind = editor.selectedLayer?.kind;
  const fitsBody =
    display.shapes && !editor.playing && entry?.isAction && (kind === 'mask' || kind === 'hurt');
  const checker = Math.max(1, 2 ** Math.round(Math.log2(32 / zoom))) * zoom * 2;
  return (
    <section class="stage" aria-label="Stage">
      <LayerBar editor={editor} />
      <div
        class="canvas"
        ref={area}
        style={{ backgroundSize: `${checker}px ${checker}px`, backgroundPosition: `${left}px ${top}px` }}
        onWheel={onWheel}
        onPointerDown={pan}
      >
        <svg>
          <path class="axes" d={`M0 ${top + 0.5}H${size.width}M${left + 0.5} 0V${size.height}`} />
          <g transform={`translate(${left} ${top}) scale(${zoom})`}>
            {fitsBody && <Sprite picture={subject.portrait} name="ghost" />}
            {display.onionSkin && <Sprite picture={pictures[frame - 1]} name="onion" />}
            {display.onionSkin && <Sprite picture={pictures[frame + 1]} name="onion" />}
            <Sprite picture={pictures[frame]} name="sprite" />
            {display.shapes && <Overlay editor={editor} zoom={zoom} />}
          </g>
        </svg>
      </div>
      <ViewBar editor={editor} zoom={zoom} onZoom={zoomBy} onFit={() => setRefits(refits + 1)} />
    </section>
  );
}

function contentBounds({ subject, entry, layers, display }: Editor): Bounds {
  const { unit } = subject;
  const shapes = layers.map(({ value, origin }) => {
    if (!value || !('type' in value)) return undefined;
    const bounds = boundsOf(value);
    return { ...bounds, x: bounds.x + origin.x };
  });
  const mask = boundsOf(unit.collision);
  const isMelee = entry?.key === 'animations.attack' && deliveryOf(entry) === 'melee';
  const reach = { ...mask, width: mask.width + (isMelee ? (unit.baseStats.attackRange ?? 0) : 0) };
  return union([
    reach,
    subject.portrait,
    ...shapes,
    ...(entry ? subject.pictures(entry.clip.id, display.direction) : []),
  ])!;
}

function fit(content: Bounds, size: { width: number; height: number }): Viewpoint {
  const most = Math.min(
    (size.width - 2 * MARGIN) / content.width,
    (size.height - 2 * MARGIN) / content.height,
    16,
  );
  const zoom = ZOOMS.findLast((each) => each <= most) ?? ZOOMS[0];
  return { zoom, x: content.x + content.width / 2, y: content.y + content.height / 2 };
}
