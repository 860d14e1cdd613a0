import type { UnitDefinition, Vector } from 'hitframe';
import { isGameplay, listClips, moveKeyframe, newTrigger, secondsOf } from './clips.js';
import type { ClipEntry, Keyframe, Trigger } from './clips.js';
import { deliveryOf, madeMelee, madeRanged, withoutIdleShot, withShot, type Delivery } from './delivery.js';
import { Gesture } from './gesture.js';
import { followPath } from './keyframes.js';
import { launchPointOf, listLayers, type Layer } from './layers.js';
import type { Project } from './project.js';
import { EAST, type Subject } from './subject.js';
import { getAt, same, setAt, type Path } from './values.js';

/** A clip that does not loop rests this long on its last frame before it plays again. */
const REST_SECONDS = 0.4;

interface Display {
  shapes: boolean;
  onionSkin: boolean;
  direction: Vector;
  speed: number;
}

/** A shape or a keyframe. It is one object for as long as one thing is selected, though its path may change. */
interface Selection {
  readonly subject: Subject;
  /** Undefined once the thing is gone. */
  path: Path | undefined;
  /** The version of the unit that `path` leads into. */
  unit: UnitDefinition;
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
  private chosen: Selection | undefined;
  private animation = 0;
  private lastEdited: Subject | undefined;
  private lastSwitch: { from: UnitDefinition; to: UnitDefinition } | undefined;

  constructor(project: Project, redraw: () => void) {
    this.project = project;
    this.redraw = redraw;
  }

  get subject(): Subject {
    const { subjects } = this.project;
    return (this.chosenSubject = subjects.find((each) => each === this.chosenSubject) ?? subjects[0]);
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

  /** It stays on its keyframe while an undo or the file adds and removes others. */
  get selection(): Selection {
    const { subject } = this;
    const { unit } = subject;
    if (this.chosen?.subject !== subject) this.chosen = { subject, path: ['collision'], unit };
    const { chosen } = this;
    if (chosen.path && chosen.unit !== unit) chosen.path = followPath(chosen.path, chosen.unit, unit);
    chosen.unit = unit;
    return chosen;
  }

  get selectedLayer(): Layer | undefined {
    const { path } = this.selection;
    return this.layers.find((layer) => same(layer.path, path));
  }

  get selectedKeyframe(): { entry: ClipEntry; index: number; keyframe: Keyframe; path: Path } | undefined {
    const { entry } = this;
    const { path = [] } = this.selection;
    if (!entry || !same(path.slice(0, -1), [...entry.path, 'keyframes'])) return undefined;
    const index = Number(path.at(-1));
    const keyframe = entry.clip.keyframes[index];
    return keyframe && { entry, index, keyframe, path };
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
    this.select(['collision']);
  }

  select(path: Path | undefined): void {
    const { subject } = this;
    if (!same(path, this.selection.path)) this.chosen = { subject, path, unit: subject.unit };
    this.redraw();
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
    if (layer) this.select(layer.path);
    else if (entry && index) this.select([...entry.path, 'keyframes', Number(index)]);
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

  /** Begins a drag, or a spell of typing, on the unit on show. */
  begin(): Gesture {
    this.chosenFrame = this.frame;
    this.lastEdited = this.subject;
    return new Gesture(this.subject.draft);
  }

  /** Undefined removes the value. */
  set(path: Path, value: unknown, gesture = this.begin()): void {
    this.update(() => gesture.set(path, value));
  }

  /** The unit on show or, if that has nothing to undo, the one that was edited last. */
  get undoable(): Subject | undefined {
    const { subjects } = this.project;
    return [this.subject, this.lastEdited].find((each) => each?.draft.canUndo && subjects.includes(each));
  }

  undo(): void {
    const { undoable } = this;
    if (undoable && undoable !== this.subject) this.open(undoable);
    this.travel('undo');
  }

  redo(): void {
    this.travel('redo');
  }

  addKeyframe(type: Trigger['type']): void {
    const { entry, frame } = this;
    if (!entry) return;
    const { keyframes } = entry.clip;
    const added = { frame, trigger: newTrigger(type, this.subject.unit) };
    // A double click adds one keyframe, and not two that would strike twice.
    let index = keyframes.findIndex((each) => same(each, added));
    if (index < 0) {
      index = keyframes.findLastIndex((each) => each.frame <= frame) + 1;
      const unit = setAt(
        this.subject.unit,
        [...entry.path, 'keyframes'],
        keyframes.toSpliced(index, 0, added),
      );
      this.set([], type === 'projectile' ? withShot(unit, entry) : unit);
    }
    this.select([...entry.path, 'keyframes', index]);
  }

  /** Turns the open basic attack into the other kind, in one step. Turning it straight back restores all that it had. */
  setDelivery(delivery: Delivery): void {
    const { entry, subject, lastSwitch } = this;
    if (!entry || deliveryOf(entry) === delivery) return;
    const from = subject.unit;
    const shot = entry.clip.keyframes.find(({ trigger }) => trigger.type === 'projectile');
    let to: UnitDefinition;
    if (lastSwitch && same(lastSwitch.to, from)) to = lastSwitch.from;
    else if (shot) to = madeMelee(from, entry, subject.pictures(entry.clip.id)[shot.frame]);
    else to = madeRanged(from, entry, launchPointOf(subject));
    this.lastSwitch = { from, to };
    this.set([], to);

    const type = delivery === 'ranged' ? 'projectile' : 'damage';
    const index = this.entry!.clip.keyframes.findIndex(({ trigger }) => trigger.type === type);
    // An attack that never hit has nothing to turn.
    if (index < 0) this.addKeyframe(type);
    else this.select([...entry.path, 'keyframes', index]);
  }

  /** The clip is as it was when the gesture began, so that passing over a frame picks nothing up. */
  moveKeyframe({ clip, path }: ClipEntry, index: number, frame: number, gesture?: Gesture): void {
    const target = Math.max(0, Math.min(frame, clip.totalFrames - 1));
    this.set([...path, 'keyframes'], moveKeyframe(clip.keyframes, index, target), gesture);
    this.seek(target);
  }

  removeSelection(): void {
    const layer = this.selectedLayer;
    const selected = this.selectedKeyframe;
    const path = layer?.optional ? layer.path : selected?.path;
    if (!path) return;
    const unit = setAt(this.subject.unit, path, undefined);
    this.select(undefined);
    this.set(
      [],
      selected?.keyframe.trigger.type === 'projectile' ? withoutIdleShot(unit, selected.entry) : unit,
    );
  }

  /** A step that changes another clip opens it, so that nothing is undone out of sight. */
  private travel(way: 'undo' | 'redo'): void {
    const { subject } = this;
    const before = subject.unit;
    subject.draft[way]();
    const differs = (path: Path): boolean => !same(getAt(before, path), getAt(subject.unit, path));
    const changed = listClips(subject.unit).filter(
      ({ path, slot }) => differs(path) || (slot !== undefined && differs(['abilities', slot])),
    );
    if (changed.length === 0 || changed.some(({ key }) => key === this.entry?.key)) this.redraw();
    else this.open(subject, changed[0].key);
  }
}
