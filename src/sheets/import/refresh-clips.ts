import { listAbilities, type UnitClip } from '../../combat/index.js';
import { isRole } from '../unit-clips.js';
import { ClipArt } from './art.js';
import { type Draft, put } from './draft.js';
import { isHit, proposeAction, proposeCues, proposeLaunchPoint } from './keyframes.js';
import { fingerprint } from './ledger.js';
import { type Keyframe, writeMark } from './marks.js';
import { refreshTiming } from './timing.js';

/** For formats that have no timing. */
const DEFAULT_FRAME_SECONDS = 0.1;

/** Makes or refreshes each clip's frames, timing, keyframes and launch point. */
export function refreshClips(draft: Draft): void {
  const { sheet, unit, sprite, clipIds } = draft;
  const animations = (unit.animations ??= {});
  for (const [name, id] of clipIds) {
    const art = ClipArt.of(sheet, sprite, id);
    if (!art) continue;
    const clips: Partial<Record<string, UnitClip>> = isRole(name)
      ? (animations as Record<string, UnitClip>)
      : (animations.abilities ??= {});
    const loop = name === 'idle' || name === 'walk';
    const clip = (clips[name] ??= {
      id,
      totalFrames: 0,
      baseFrameDuration: DEFAULT_FRAME_SECONDS,
      loop,
      keyframes: [],
    });
    if (refreshTiming(clip, name, sheet, art.frames, draft.ledger))
      draft.notes.push(`kept your own timing of ${name}, since the art's has not changed`);
    refreshKeyframes(draft, name, clip, art);
  }
}

function refreshKeyframes(draft: Draft, name: string, clip: UnitClip, art: ClipArt): void {
  const { unit, ledger, notes } = draft;
  const ability = listAbilities(unit).find((link) => link.ability.id === name)?.ability;
  const acts = name === 'attack' || !isRole(name);
  const hasProjectile = !!(name === 'attack' ? unit.attackProjectile : ability?.projectile);
  const rest = ClipArt.of(draft.sheet, draft.sprite, draft.clipIds.get('idle') ?? '') ?? art;
  const proposal = acts ? proposeAction(art, rest, name, hasProjectile) : proposeCues(art, name);
  notes.push(...proposal.notes);

  // Each kind is settled alone, so that a sound added by hand does not pin the hit to its old frame.
  const merged = [...new Set([...clip.keyframes, ...proposal.keyframes].map(kindOf))].flatMap((kind) => {
    const [current, proposed] = [clip.keyframes, proposal.keyframes].map((list) => ofKind(list, kind));
    const settled = ledger.settle(`${name}.${kind}`, current, proposed);
    return settled ?? (kind === 'hits' && name === 'attack' ? (proposed ?? []) : []);
  });
  const isUnchanged =
    fingerprint(merged.map(fingerprint).sort(byText)) ===
    fingerprint(clip.keyframes.map(fingerprint).sort(byText));
  if (!isUnchanged) clip.keyframes = merged.sort((a, b) => a.frame - b.frame);

  const guess = proposal.guessed === undefined ? undefined : proposal.keyframes.find(isHit);
  if (guess && merged.includes(guess)) {
    const mark = guess.trigger.type;
    draft.guessed.push(name);
    notes.push(
      `${name}: nothing marks the ${mark}, so frame ${guess.frame}, where the art strikes out, is a guess. Write "${mark}" on a cel, or move it in the studio`,
    );
  }

  const shot = clip.keyframes.find(({ trigger }) => trigger.type === 'projectile');
  const launchPoint = shot && unit.collision && proposeLaunchPoint(art, shot.frame, unit.collision);
  put(clip, 'launchPoint', ledger.settle(`${name}.launchPoint`, clip.launchPoint, launchPoint));
}

function byText(a = '', b = ''): number {
  return a < b ? -1 : Number(a > b);
}

function kindOf(keyframe: Keyframe): string {
  return isHit(keyframe) ? 'hits' : writeMark(keyframe.trigger);
}

function ofKind(keyframes: readonly Keyframe[], kind: string): Keyframe[] | undefined {
  const own = keyframes.filter((keyframe) => kindOf(keyframe) === kind);
  return own.length > 0 ? own : undefined;
}
