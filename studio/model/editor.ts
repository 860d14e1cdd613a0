import type { Vector } from 'hitframe';
import { isGameplay, listClips, moveKeyframe, newTrigger, secondsOf } from './clips.js';
import type { ClipEntry, Keyframe, Trigger } from './clips.js';
import { listLayers, type Layer } from './layers.js';
import type { Project } from './project.js';
import { EAST, type Subject } from './subject.js';
import { setAt, type Path } from './values.js';

/** A clip that does not loop rests this long on its last frame before it plays again. */
const REST_SECONDS = 0.4;

interface Display {
  shapes: boolean;
  onionSkin: boolean;
  direction: Vector;
  speed: number;
}

/** What is on show and selected, and every edit that the page can make. */
export class Editor {
  readonly project: Project;
  display: Display = { shapes: true, onionSkin: false, direction: EAST, speed: 1 };
  playing = false;

  private readonly redraw: () => void;
  private chosenSubject: Subject | undefined;
  private clipKey = 'animations.attack';
  private chosenFrame: number | undefined;
  /** A layer's key, or a keyframe's index. */
  private selection: string | number = 'collision';
  private animation = 0;

  constructor(project: Project, redraw: () => void) {
    this.project = project;
    this.redraw = redraw;
  }

  get subject(): Subject {
    const { subjects } = this.project;
    return subjects.find((each) => each === this.chosenSubject) ?? subjects[0];
  }

  get entry(): ClipEntry | undefined {
    const entries = listClips(this.subject.unit);
    return entries.find(({ key }) => key === this.clipKey) ?? entries[0];
  }

  /** A clip opens on its first gameplay frame. */
  get frame(): number {
    const clip = this.entry?.clip;
    if (!clip) return 0;
    const frame = this.chosenFrame ?? clip.keyframes.find(({ trigger }) => isGameplay(trigger))?.frame ?? 0;
    return Math.max(0, Math.min(frame, clip.totalFrames - 1));
  }

  get layers(): Layer[] {
    return listLayers(this.subject, this.entry, this.frame);
  }

  get selectedLayer(): Layer | undefined {
    return this.layers.find(({ key }) => key === this.selection);
  }

  get selectedKeyframe(): { index: number; keyframe: Keyframe; path: Path } | undefined {
    const { entry, selection: index } = this;
    if (typeof index !== 'number' || !entry?.clip.keyframes[index]) return undefined;
    return { index, keyframe: entry.clip.keyframes[index], path: [...entry.path, 'keyframes', index] };
  }

  /** Runs `change` and redraws the page. */
  update(change: () => void): void {
    change();
    this.redraw();
  }

  open(subject: Subject, clipKey = this.clipKey): void {
    this.chosenSubject = subject;
    this.clipKey = clipKey;
    this.chosenFrame = undefined;
    this.display = { ...this.display, direction: EAST };
    this.select('collision');
  }

  select(selection: string | number): void {
    this.update(() => (this.selection = selection));
  }

  /** Opens the clip, shape or keyframe that a finding's path lies in. */
  reveal(path: string): void {
    const keys = `${path.replace(/\[(\d+)]/g, '.$1')}.`;
    const entry = listClips(this.subject.unit).find(
      ({ key, slot }) => keys.startsWith(`${key}.`) || keys.startsWith(`abilities.${slot}.`),
    );
    if (entry) this.open(this.subject, entry.key);
    const layer = this.layers.find(({ key }) => keys.startsWith(`${key}.`));
    const index = /\.keyframes\.(\d+)\./.exec(keys)?.[1];
    if (layer || index) this.select(layer?.key ?? Number(index));
  }

  setDisplay(change: Partial<Display>): void {
    this.update(() => (this.display = { ...this.display, ...change }));
  }

  seek(frame: number): void {
    cancelAnimationFrame(this.animation);
    this.playing = false;
    this.update(() => (this.chosenFrame = frame));
  }

  step(frames: number): void {
    const count = this.entry?.clip.totalFrames ?? 1;
    this.seek((this.frame + frames + count) % count);
  }

  togglePlay(): void {
    if (this.playing) return this.seek(this.frame);
    let last = performance.now();
    let waited = 0;
    const tick = (now: number): void => {
      const clip = this.entry?.clip;
      if (!clip) return this.seek(0);
      this.animation = requestAnimationFrame(tick);
      waited += (Math.min(now - last, 100) / 1000) * this.display.speed;
      last = now;
      const isLast = this.frame === clip.totalFrames - 1;
      const due =
        secondsOf(clip, this.frame) + (isLast && !clip.loop ? REST_SECONDS * this.display.speed : 0);
      if (waited < due) return;
      // No frame is skipped, however slow the display.
      waited = Math.min(waited - due, due);
      this.update(() => (this.chosenFrame = isLast ? 0 : this.frame + 1));
    };
    this.animation = requestAnimationFrame(tick);
    this.update(() => (this.playing = true));
  }

  /** Undefined removes the value. */
  set(path: Path, value: unknown, gesture?: object): void {
    const { draft } = this.subject;
    this.chosenFrame = this.frame;
    this.update(() => draft.edit(setAt(draft.unit, path, value), gesture));
  }

  undo(): void {
    this.update(() => this.subject.draft.undo());
  }

  redo(): void {
    this.update(() => this.subject.draft.redo());
  }

  addKeyframe(type: Trigger['type']): void {
    const { entry, frame } = this;
    if (!entry) return;
    const { keyframes } = entry.clip;
    const index = keyframes.findLastIndex((each) => each.frame <= frame) + 1;
    const added = { frame, trigger: newTrigger(type, this.subject.unit) };
    this.selection = index;
    this.set([...entry.path, 'keyframes'], keyframes.toSpliced(index, 0, added));
  }

  /** `from` is the list as it was when the drag began, so that passing over a frame picks nothing up. */
  moveKeyframe(index: number, frame: number, from = this.entry!.clip.keyframes, gesture?: object): void {
    const { clip, path } = this.entry!;
    const target = Math.max(0, Math.min(frame, clip.totalFrames - 1));
    this.set([...path, 'keyframes'], moveKeyframe(from, index, target), gesture);
    this.seek(target);
  }

  removeSelection(): void {
    const layer = this.selectedLayer;
    const path = layer?.optional ? layer.path : this.selectedKeyframe?.path;
    if (!path) return;
    this.selection = '';
    this.set(path, undefined);
  }
}
