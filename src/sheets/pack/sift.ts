import { baseName } from '../paths.js';
import { isBlank, pictureDigest, sizeName } from './drawing.js';
import { type Palette, paletteOf, shareOfBody } from './palette.js';
import { blockSize, shrunk } from './previews.js';
import { type Animation, byFormat, groupBy, isPreviewFormat, leaveOut, type LeftOut } from './take.js';
import { lettersOf, namesMotion, namesOnlyMotion, namesProp, roleOf } from './words.js';

/** With this share of the body's colours, a picture shows the body. */
const SHOWS_BODY = 0.7;
const MOST_VOTERS = 24;

/** What the character looks like, by the animation that is most like the others. */
export class Likeness {
  readonly #palette: Palette;
  readonly #cells: Set<string>;
  readonly #height: number;

  /** Undefined if no animation is named for a role. */
  static of(animations: readonly Animation[]): Likeness | undefined {
    const named = animations.filter(({ name, frames }) => roleOf(name) && !frames.every(isBlank));
    const plain = named.filter(({ name }) => !namesProp(name));
    const voters = (plain.length > 0 ? plain : named)
      .toSorted(byFormat)
      .slice(0, MOST_VOTERS)
      .map((animation) => ({ ...animation, palette: paletteOf(animation.frames) }));
    const [model] = voters
      .map((voter) => ({
        ...voter,
        votes: voters.reduce(
          (sum, other) => sum + shareOfBody(voter.palette, other.palette),
          Number(voter.frames.length > 1) + Number(roleOf(voter.name) === 'idle') / 2,
        ),
      }))
      .sort((a, b) => b.votes - a.votes);
    if (!model) return undefined;
    const alike = voters.filter(({ palette }) => shareOfBody(model.palette, palette) >= SHOWS_BODY);
    return new Likeness(model.palette, [model, ...alike]);
  }

  private constructor(palette: Palette, alike: readonly Animation[]) {
    this.#palette = palette;
    this.#cells = new Set(alike.map(({ frames }) => sizeName(frames[0])));
    this.#height = Math.max(...alike.map(({ frames }) => frames[0].height));
  }

  showsBody({ frames }: Pick<Animation, 'frames'>): boolean {
    return shareOfBody(this.#palette, paletteOf(frames)) >= SHOWS_BODY;
  }

  /** Why it is no animation of this character, if it is none. The plainer its name, the less its pixels must prove. */
  objection(animation: Animation): string | undefined {
    const { name, frames } = animation;
    const hasBody = this.showsBody(animation);
    const hasCell = this.#cells.has(sizeName(frames[0]));
    if (namesProp(name) && !(hasBody && namesMotion(name))) return 'a shadow, a projectile or an effect';
    if (namesOnlyMotion(name) && (hasCell || (roleOf(name) && frames.length > 1))) return undefined;
    if (namesMotion(name) && (hasBody || (hasCell && roleOf(name)))) return undefined;
    if (!hasBody) return 'not this character';
    const isAnimation =
      frames.length > 1 && frames[0].height <= 2 * this.#height && animation.format !== 'strip';
    return (hasCell || isAnimation) && !animation.columns ? undefined : 'not one animation';
  }
}

/** Drops the strays, and keeps one of each animation's formats. `wanted` tells those that the user has asked for. */
export function sift(
  animations: readonly Animation[],
  likeness: Likeness | undefined,
  wanted: (name: string) => boolean,
): { kept: Animation[]; leftOut: LeftOut[] } {
  const leftOut: LeftOut[] = [];
  const own = animations.filter((animation) => {
    const isEmpty = animation.frames.every(isBlank);
    const why = isEmpty ? 'empty' : wanted(animation.name) ? undefined : likeness?.objection(animation);
    if (why) leftOut.push(...leaveOut(animation, why));
    return !why;
  });

  const kept = [...groupBy(own, ({ name }) => lettersOf(name) || name).values()].map((takes) => {
    // A like name proves nothing: attack.png may be the button for attack.gif.
    const doubt = (take: Animation): number =>
      takes.length > 1
        ? 2 * Number(likeness?.showsBody(take) === false) + Number(take.frames.length === 1)
        : 0;
    const doubts = new Map(takes.map((take) => [take, doubt(take)]));
    const [best, ...others] = takes.sort(
      (a, b) => (doubts.get(a) ?? 0) - (doubts.get(b) ?? 0) || byFormat(a, b),
    );
    for (const other of others) {
      const isSame = doubts.get(other) === doubts.get(best);
      leftOut.push(
        ...leaveOut(other, isSame ? 'the same animation again' : 'not the animation of that name'),
      );
    }
    return others.reduce(withTimingOf, best);
  });
  return { kept: atOneScale(kept), leftOut };
}

function withTimingOf(animation: Animation, other: Animation): Animation {
  const { frames } = animation;
  if (frames[0].durationMs !== null || other.frames[0].durationMs === null) return animation;
  // A GIF holds a repeated frame for longer, in place of repeating it.
  const digests = frames.map(pictureDigest);
  const isMerged = frames.length > other.frames.length;
  let step = -1;
  const steps = digests.map((digest, at) => (isMerged && digest === digests[at - 1] ? step : ++step));
  if (step + 1 !== other.frames.length) {
    const counts = `${other.frames.length} frames, and ${baseName(animation.files[0])} ${frames.length}`;
    const note = `${other.files[0]} has ${counts}, so its timing is not used`;
    return { ...animation, notes: [...(animation.notes ?? []), note] };
  }
  const share = (at: number): number =>
    (other.frames[steps[at]].durationMs ?? 0) / (steps.lastIndexOf(steps[at]) - steps.indexOf(steps[at]) + 1);
  return {
    ...animation,
    files: [...animation.files, ...other.files],
    frames: frames.map((frame, at) => ({ ...frame, durationMs: Math.round(share(at) * 1000) / 1000 })),
  };
}

/** An enlarged GIF is brought to the size of the art in better formats, if there is any. */
function atOneScale(animations: readonly Animation[]): Animation[] {
  const models = animations.filter((animation) => !isPreviewFormat(animation));
  if (models.length === 0 || models.length === animations.length) return [...animations];
  const block = blockSize(models.flatMap(({ frames }) => frames));
  const cells = new Set(models.map(({ frames }) => sizeName(frames[0])));
  return animations.map((animation) => {
    const factor =
      isPreviewFormat(animation) && !cells.has(sizeName(animation.frames[0]))
        ? blockSize(animation.frames) / block
        : 1;
    if (factor <= 1 || factor % 1 > 0) return animation;
    const note = `${animation.files[0]} is enlarged ${factor} times, and is brought to the size of the rest`;
    const frames = animation.frames.map((frame) => shrunk(frame, factor));
    return { ...animation, frames, notes: [...(animation.notes ?? []), note] };
  });
}
