import type { Area, Bounds, Vector } from 'hitframe';
import { frameAnchor } from 'hitframe/sheets';
import { endOf, type ClipEntry } from './clips.js';
import type { Subject } from './subject.js';
import { getAt, type Path } from './values.js';

interface Common {
  /** `path`, joined. */
  key: string;
  path: Path;
  label: string;
  /** Whether the unit is sound without it. */
  optional: boolean;
  /** False for a hit shape on the frames on which it does not strike, and for a zone before it is laid. */
  live: boolean;
  /** Where its coordinates count from, from the unit's position. */
  origin: Vector;
}

type ShapeKind = 'mask' | 'hurt' | 'hit' | 'zone';

/** Something drawn over the sprite. `value` is undefined until the unit has one; `initial` is what adding it gives. */
export type Layer = Common &
  (
    | { kind: ShapeKind; value: Area | undefined; initial: Area }
    | { kind: 'launch' | 'anchor'; value: Vector | undefined; initial: Vector }
  );

const HERE = { x: 0, y: 0 };

export function listLayers(subject: Subject, entry: ClipEntry | undefined, frame: number): Layer[] {
  const { unit } = subject;
  const body = bodyOf(subject);
  const at = <Value>(
    path: Path,
    label: string,
    initial: Value,
  ): Common & { value?: Value; initial: Value } => {
    const value = getAt(unit, path) as Value | undefined;
    return { key: path.join('.'), path, label, optional: true, live: true, origin: HERE, value, initial };
  };
  const shape = (kind: ShapeKind, path: Path, label: string, initial: Area): Layer =>
    ({ kind, ...at(path, label, initial) }) as Layer;
  const point = (kind: 'launch' | 'anchor', path: Path, label: string, initial: Vector): Layer =>
    ({ kind, ...at(path, label, initial) }) as Layer;

  const radius = Math.max(1, Math.floor(Math.min(body.width * 0.7, body.height) / 2));
  const middle = Math.round(body.y + body.height / 2);
  const hurt: Area = { type: 'capsule', radius, height: body.height, offset: { x: 0, y: middle } };
  const layers = [
    { ...shape('mask', ['collision'], 'Mask', { type: 'circle', radius }), optional: false },
    shape('hurt', ['hurtShape'], 'Hurt shape', hurt),
  ];

  if (entry?.isAction) {
    const { clip, path, ability, abilityPath } = entry;
    const hit: Area = { type: 'cone', radius: body.height, angle: 90 };
    const strikes = [...clip.keyframes.entries()].filter(([, { trigger }]) => trigger.type === 'damage');
    const active = strikes.filter(([, keyframe]) => frame >= keyframe.frame && frame < endOf(keyframe));
    if (ability && abilityPath) {
      const area = shape('hit', [...abilityPath, 'area'], 'Area', hit);
      // An area that lands away from the caster is shown beside it.
      const remote = ability.projectile || ability.targetType === 'point' || ability.targetType === 'unit';
      const origin = remote ? { x: Math.round(body.height * 2), y: 0 } : HERE;
      layers.push({ ...area, origin, live: active.some(([, { trigger }]) => !('shape' in trigger)) });
      if (ability.zone) {
        const zone = shape('zone', [...abilityPath, 'zone', 'area'], 'Zone', ability.area ?? hit);
        const laidOn = clip.keyframes.filter(({ trigger }) =>
          ['damage', 'projectile'].includes(trigger.type),
        );
        layers.push({
          ...zone,
          origin,
          live: laidOn.length === 0 || laidOn.some((keyframe) => frame >= keyframe.frame),
        });
      }
    }
    for (const [index, keyframe] of strikes) {
      const label = strikes.length > 1 ? `Hit shape ${keyframe.frame}` : 'Hit shape';
      const own = shape('hit', [...path, 'keyframes', index, 'trigger', 'shape'], label, hit);
      layers.push({ ...own, live: active.some(([each]) => each === index) });
    }
    if (clip.launchPoint || clip.keyframes.some(({ trigger }) => trigger.type === 'projectile')) {
      layers.push(point('launch', [...path, 'launchPoint'], 'Launch point', launchPointOf(subject)));
    }
  }

  const anchor = anchorOf(subject);
  if (anchor) layers.push({ ...point('anchor', ['sprite', 'anchor'], 'Anchor', anchor), optional: false });
  return layers;
}

/** In front of the body, halfway up. */
export function launchPointOf(subject: Subject): Vector {
  const { x, y, width, height } = bodyOf(subject);
  return { x: Math.round(x + width), y: Math.round(y + height / 2) };
}

function bodyOf({ portrait }: Subject): Bounds {
  return portrait ?? { x: -12, y: -32, width: 24, height: 32 };
}

function anchorOf({ art, unit }: Subject): Vector | undefined {
  return art && unit.sprite && frameAnchor(unit.sprite, art.sheet.data.frames[0]);
}
