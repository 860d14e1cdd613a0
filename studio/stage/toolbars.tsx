import type { Vector } from 'hitframe';
import type { JSX } from 'preact';
import type { ClipEntry } from '../model/clips.js';
import { DELIVERIES, deliveryOf, RANGE } from '../model/delivery.js';
import type { Editor } from '../model/editor.js';
import type { Layer } from '../model/layers.js';
import { Choice, NumberField } from '../panels/fields.js';
import { Badge } from '../panels/findings.js';

const ARROWS = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

/** A button for each shape: it selects the shape, and adds one that the unit lacks. */
export function LayerBar({ editor }: { editor: Editor }): JSX.Element {
  const selected = editor.selectedLayer?.key;
  const isMissing = (layer: Layer): boolean => layer.optional && !layer.value;
  const choose = (layer: Layer): void => {
    if (isMissing(layer)) editor.set(layer.path, layer.initial);
    editor.setDisplay({ shapes: true });
    editor.select(layer.path);
  };
  return (
    <div class="toolbar">
      {editor.layers.map((layer) => (
        <button
          key={layer.key}
          class={`layer ${layer.kind}`}
          data-missing={isMissing(layer)}
          aria-pressed={layer.key === selected && !isMissing(layer)}
          aria-label={isMissing(layer) ? `Add ${layer.label.toLowerCase()}` : layer.label}
          onClick={() => choose(layer)}
        >
          {layer.label}
          <Badge findings={editor.subject.findingsAt(layer.path)} />
        </button>
      ))}
      {editor.entry?.key === 'animations.attack' && (
        <AttackFields key={editor.subject} editor={editor} attack={editor.entry} />
      )}
    </div>
  );
}

function AttackFields({ editor, attack }: { editor: Editor; attack: ClipEntry }): JSX.Element {
  return (
    <div class="attack push">
      <Choice
        label="Attack"
        options={DELIVERIES}
        value={deliveryOf(attack)}
        onChange={(delivery) => editor.setDelivery(delivery)}
      />
      <NumberField
        editor={editor}
        label="Range"
        min={0}
        value={editor.subject.unit.baseStats.attackRange ?? 0}
        onChange={(range, gesture) => editor.set(RANGE, range, gesture)}
      />
    </div>
  );
}

interface ViewBarProps {
  editor: Editor;
  zoom: number;
  onZoom: (steps: number) => void;
  onFit: () => void;
}

export function ViewBar({ editor, zoom, onZoom, onFit }: ViewBarProps): JSX.Element {
  const { display, subject, entry } = editor;
  const facings = entry ? subject.facings(entry.clip.id) : [];
  const shown = entry && subject.facing(entry.clip.id, display.direction);
  const hasOwnFacings = facings.filter(({ mirrored }) => !mirrored).length > 1;
  return (
    <div class="toolbar floating">
      {hasOwnFacings &&
        facings.map(({ direction }) => (
          <button
            key={arrowFor(direction)}
            title="Show the art for this facing. Shapes are those of a unit that faces right"
            aria-pressed={direction === shown?.direction}
            onClick={() => editor.setDisplay({ direction })}
          >
            {arrowFor(direction)}
          </button>
        ))}
      <button
        title="H"
        aria-pressed={display.shapes}
        onClick={() => editor.setDisplay({ shapes: !display.shapes })}
      >
        Shapes
      </button>
      <button
        title="O"
        aria-pressed={display.onionSkin}
        onClick={() => editor.setDisplay({ onionSkin: !display.onionSkin })}
      >
        Onion skin
      </button>
      <button aria-label="Zoom out" onClick={() => onZoom(-1)}>
        −
      </button>
      <button class="zoom" title="Fit the clip" onClick={onFit}>
        {zoom * 100}%
      </button>
      <button aria-label="Zoom in" onClick={() => onZoom(1)}>
        +
      </button>
    </div>
  );
}

function arrowFor({ x, y }: Vector): string {
  return ARROWS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)))!;
}
