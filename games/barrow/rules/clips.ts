import type { SpriteDefinition, UnitClip } from 'hitframe';

type Trigger = UnitClip['keyframes'][number]['trigger'];

const FACINGS = ['n', 'ne', 'e', 'se', 's'];

/** A sheet whose clips are drawn five ways, and mirrored for the rest. `tags` names the art of each further clip. */
export function sprite(name: string, tags: Record<string, string>): SpriteDefinition {
  const clips = Object.entries({ idle: 'idle', walk: 'walk', death: 'death', ...tags }).map(
    ([clip, tag]) => [clip, Object.fromEntries(FACINGS.map((way) => [way, `${tag}_${way}`]))] as const,
  );
  return { sheet: `${name}.json`, clips: Object.fromEntries(clips) };
}

export function loop(id: string, totalFrames: number, baseFrameDuration: number): UnitClip {
  return { id, totalFrames, baseFrameDuration, loop: true, keyframes: [] };
}

/** A clip that plays once, with its triggers by frame. */
export function once(
  id: string,
  totalFrames: number,
  baseFrameDuration: number,
  triggers: Record<number, Trigger[]> = {},
): UnitClip {
  const keyframes = Object.entries(triggers).flatMap(([frame, each]) =>
    each.map((trigger) => ({ frame: Number(frame), trigger })),
  );
  return { id, totalFrames, baseFrameDuration, loop: false, keyframes };
}

export function sound(name: string): Trigger {
  return { type: 'sound', soundId: `barrow_${name}` };
}
