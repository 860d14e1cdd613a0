import {
  type Fault,
  findFaults,
  isObject,
  type KnownIds,
  schemaFaults,
  type UnitDefinition,
  unitSchema,
} from '../../combat/index.js';
import { imageFormat } from '../image/formats.js';
import { SheetError } from '../sheet-error.js';
import type { LoadedSheet } from '../sheet.js';
import { clipsOf } from '../unit-clips.js';
import { clipFindings, keyframeFindings, pageFindings } from './clips.js';
import { error, type Finding, warning } from './finding.js';
import { idFindings } from './ids.js';
import { maskFindings } from './masks.js';

export interface CheckOptions {
  /** The sheet that the unit's `sprite` names. Without it, only the definition is checked. */
  sheet?: LoadedSheet;
  /** The game's own ids, beyond the catalog's and those in `sprite.known`. */
  known?: KnownIds;
}

/** Everything that is wrong with a definition, alone and against its sheet. It takes any value, and never throws for a bad one. */
export function checkUnit(definition: unknown, { sheet, known }: CheckOptions = {}): Finding[] {
  const findings = findFaults(definition).map(faultFinding);
  if (!isObject(definition)) return findings;
  const unit = soundParts(definition);
  findings.push(...idFindings(unit, known));
  if (!sheet || !unit.sprite) return findings;

  const { sprite } = unit;
  const clips = clipsOf(unit);
  try {
    findings.push(...clips.flatMap((clip) => clipFindings(clip, sprite, sheet)));
    findings.push(...pageFindings(clips, sprite, sheet));
    if (sheet.images.every(({ encoded }) => !encoded || imageFormat(encoded) !== 'AVIF')) {
      for (const image of sheet.images) image.pixels();
      findings.push(...clips.flatMap((clip) => keyframeFindings(clip, sprite, sheet)));
      findings.push(...maskFindings(unit, clips, sprite, sheet));
    } else {
      const message = 'an AVIF cannot be measured, so masks and empty frames were not checked';
      findings.push(warning('sheet', 'sprite.sheet', message, 'export the sheet as PNG or WebP'));
    }
  } catch (problem) {
    if (!(problem instanceof SheetError)) throw problem;
    findings.push(error('sheet', 'sprite.sheet', problem.message, 'export the sheet again'));
  }
  return findings;
}

export function faultFinding({ path, message }: Fault): Finding {
  return error('definition', path, message, remedyFor(path, message));
}

function remedyFor(path: string, message: string): string {
  if (message.startsWith('unknown field')) return 'rename the field or remove it';
  if (/keyframes\[\d+\]\.frame$/.test(path)) return 'move the keyframe onto a frame that the clip has';
  if (path.endsWith('.keyframes')) return 'list the keyframes, with one on the frame where the blow lands';
  if (path.endsWith('.trigger')) return 'change the trigger, or add what it needs';
  if (path.endsWith('.frameDurations')) return 'give one duration for each frame, or remove the list';
  if (path.endsWith('.loop')) return 'set it to true for idle and walk, and to false for the others';
  if (message.includes('diameter')) return 'make the capsule taller or narrower, or use a circle';
  if (path === 'id') return 'give the unit an id of its own, as text';
  return message.includes('missing') ? 'add the field' : 'correct the value';
}

/** The unit without its misshapen parts, so that one typo does not hide every other finding. */
function soundParts(definition: object): UnitDefinition {
  const broken = schemaFaults(unitSchema, definition, '').filter(
    ({ message }) => !message.startsWith('unknown field'),
  );
  const prune = (value: object, prefix: string): object =>
    Object.fromEntries(
      Object.entries(value).flatMap(([key, part]: [string, unknown]) => {
        const path = prefix + key;
        const isContainer = path === 'animations' || path === 'animations.abilities' || path === 'abilities';
        if (isContainer) return isObject(part) ? [[key, prune(part, `${path}.`)]] : [];
        const isBroken = broken.some((fault) => fault.path === path || fault.path.startsWith(`${path}.`));
        return isBroken || part === undefined ? [] : [[key, part]];
      }),
    );
  return prune(definition, '') as UnitDefinition;
}
