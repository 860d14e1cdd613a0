import { openFile, tryFile } from '../../files.js';
import { openImage } from '../../image/open-image.js';
import { once } from '../../image/pixels.js';
import { limitDepth, limitFrames, limitSides } from '../../limits.js';
import { baseName, folderOf, joinPath, parentOf, withoutExtension } from '../../paths.js';
import { decodeText } from '../../readers/text.js';
import { SheetError } from '../../sheet-error.js';
import type { ReadFile } from '../../sheet.js';
import { blankDrawing, cutOut, type Drawing, drawingOf, moved } from '../drawing.js';
import type { Take } from '../take.js';
import { type Call, parseGodotText, type Section, type Variant } from './godot-text.js';

/** A file's sections, of which one is in hand. */
interface Resource {
  file: string;
  sections: Section[];
  section: Section;
}

type Texture = () => Drawing;

const DEFAULT_FPS = 5;
const RESOURCE_KINDS: Partial<Record<string, string>> = {
  SubResource: 'sub_resource',
  ExtResource: 'ext_resource',
};
const MOST_FOLDERS_UP = 32;

/** The animations of every `SpriteFrames` in a .tres or a .tscn. Of several, each is a folder of its own. */
export async function readGodot(file: string, text: string, read: ReadFile): Promise<Take[]> {
  const sections = parseGodotText(file, text);
  const project = new Project(file, read);
  const found = sections.filter((section) => typeOf(sections, section) === 'SpriteFrames');
  if (found.length === 0) {
    throw new SheetError(
      file,
      "this Godot file has no SpriteFrames. Import the images themselves, with --grid for a Sprite2D's sheet",
    );
  }
  const takes: Take[] = [];
  for (const section of found) {
    const resource = await project.follow({ file, sections, section });
    const folders = found.length > 1 ? [ownerName(sections, section, found)] : [];
    for (const animation of listOf(resource.section.properties.get('animations'))) {
      const take = await readAnimation(animation, resource, project);
      if (take) takes.push({ ...take, folders, files: [file], format: 'sheet' });
    }
  }
  if (takes.length === 0) throw new SheetError(file, 'every animation of its SpriteFrames is empty');
  return takes;
}

async function readAnimation(
  animation: Variant,
  resource: Resource,
  project: Project,
): Promise<Pick<Take, 'name' | 'frames'> | undefined> {
  const name = member(animation, 'name');
  const steps = listOf(member(animation, 'frames'));
  if (typeof name !== 'string' || steps.length === 0) return undefined;
  limitFrames(resource.file, steps.length);
  const amount = (owner: Variant, key: string, fallback: number): number => {
    const value = member(owner, key) ?? fallback;
    if (typeof value === 'number' && Number.isFinite(value)) return Math.abs(value);
    throw new SheetError(
      resource.file,
      `"${name}" has a ${key} of ${JSON.stringify(value)}, which is no number`,
    );
  };
  const fps = amount(animation, 'speed', DEFAULT_FPS);
  // Godot 3 lists textures, and Godot 4 a texture with a duration, which counts in frames.
  const durations = steps.map((step) =>
    fps > 0 ? Math.round((amount(step, 'duration', 1) / fps) * 1e6) / 1000 : null,
  );
  const textures: (Texture | undefined)[] = [];
  for (const step of steps) textures.push(await project.texture(member(step, 'texture') ?? step, resource));
  const model = textures.find(Boolean);
  if (!model) return undefined;
  const frames = once(() =>
    textures.map((texture, step) => ({
      ...(texture?.() ?? blankDrawing(model())),
      durationMs: durations[step],
    })),
  );
  return { name, frames };
}

/** Opens the files that a resource names, each once. */
class Project {
  readonly #read: ReadFile;
  readonly #opened: string;
  readonly #images = new Map<string, Texture>();
  #root: string | undefined;

  constructor(opened: string, read: ReadFile) {
    this.#opened = opened;
    this.#read = read;
  }

  /** An external resource's own section. */
  async follow(resource: Resource): Promise<Resource> {
    if (resource.section.kind !== 'ext_resource') return resource;
    const file = await this.#pathOf(resource);
    const sections = parseGodotText(file, decodeText(await openFile(file, this.#read)));
    const section = sections.find(({ kind }) => kind === 'resource');
    if (!section) throw new SheetError(file, 'it has no [resource] section');
    return { file, sections, section };
  }

  /** Undefined for an empty frame. A missing image is an error only if it is drawn, as it may be another node's. */
  async texture(value: Variant | undefined, owner: Resource, depth = 0): Promise<Texture | undefined> {
    if (!isCall(value)) return undefined;
    limitDepth(owner.file, depth, () => 'an AtlasTexture');
    const named = `${value.call}(${JSON.stringify(value.args[0])})`;
    const section = owner.sections.find((other) => refersTo(value, other));
    try {
      if (!section) throw new SheetError(owner.file, `a frame is ${named}, which the file does not define`);
      if (section.kind === 'ext_resource' && !textOf(section, 'path').endsWith('.tres'))
        return await this.#image(await this.#pathOf({ ...owner, section }));
      return await this.#region(await this.follow({ ...owner, section }), named, depth);
    } catch (error) {
      if (!(error instanceof SheetError)) throw error;
      return () => {
        throw error;
      };
    }
  }

  async #region(resource: Resource, named: string, depth: number): Promise<Texture | undefined> {
    const { file, sections, section } = resource;
    const type = typeOf(sections, section);
    if (type !== 'AtlasTexture')
      throw new SheetError(file, `${named} is a ${type}, and only images and AtlasTextures are read`);
    const atlas = await this.texture(section.properties.get('atlas'), resource, depth + 1);
    const [[x, y, across, down], [left, top, wider, taller]] = ['region', 'margin'].map((key) => {
      const value = section.properties.get(key) ?? { call: 'Rect2', args: [0, 0, 0, 0] };
      if (isCall(value) && value.args.length === 4 && value.args.every(Number.isFinite))
        return (value.args as number[]).map(Math.round);
      throw new SheetError(file, `the ${key} of ${named} is not a Rect2 of four numbers`);
    });
    if (!atlas) return undefined;
    return once(() => {
      const [width, height] = [across || atlas().width, down || atlas().height];
      const size = { width: width + wider, height: height + taller };
      if (Math.min(width, height, size.width, size.height) <= 0)
        throw new SheetError(file, `${named} is ${size.width}x${size.height}`);
      limitSides(file, named, size);
      return moved(cutOut(atlas(), { x, y, width, height }), { x: left, y: top }, size);
    });
  }

  async #image(path: string): Promise<Texture> {
    let texture = this.#images.get(path);
    if (!texture) {
      const image = await openImage(path, await openFile(path, this.#read));
      this.#images.set(path, (texture = once(() => drawingOf(image.pixels()))));
    }
    return texture;
  }

  async #pathOf({ file, section }: Resource): Promise<string> {
    const path = textOf(section, 'path');
    if (!path.startsWith('res://')) return joinPath(folderOf(file), path);
    const inProject = path.slice('res://'.length);
    this.#root ??= await this.#folderWith('project.godot');
    // Files that were copied out of their project may still lie as they did, or side by side.
    const root = this.#root ?? (await this.#folderWith(inProject));
    if (root !== undefined) return root + inProject;
    if (await this.#has(folderOf(file) + baseName(path))) return folderOf(file) + baseName(path);
    throw new SheetError(file, `${path} counts from project.godot, which is in no folder above this file`);
  }

  async #folderWith(path: string): Promise<string | undefined> {
    let folder = folderOf(this.#opened);
    for (let step = 0; step < MOST_FOLDERS_UP; step++, folder = parentOf(folder))
      if (await this.#has(folder + path)) return folder;
    return undefined;
  }

  #has(path: string): Promise<boolean> {
    return tryFile(path, this.#read).then(
      (bytes) => typeof bytes !== 'string',
      // It is there, though empty or of no use.
      () => true,
    );
  }
}

function isCall(value: Variant | undefined): value is Call {
  return typeof value === 'object' && 'call' in value;
}

function refersTo(value: Variant | undefined, { kind, header }: Section): boolean {
  return isCall(value) && RESOURCE_KINDS[value.call] === kind && value.args[0] === header.get('id');
}

function member(owner: Variant, key: string): Variant | undefined {
  return owner instanceof Map ? owner.get(key) : undefined;
}

function listOf(value: Variant | undefined): Variant[] {
  return Array.isArray(value) ? value : [];
}

function textOf({ header }: Section, key: string): string {
  const value = header.get(key);
  return typeof value === 'string' ? value : '';
}

/** A .tres states the type of its main resource in its first line. */
function typeOf([first]: readonly Section[], section: Section): string {
  if (section.kind === 'gd_resource') return '';
  return textOf(section.kind === 'resource' ? first : section, 'type');
}

/** The path of the node that plays it, less the names that Godot gives by default. */
function ownerName(sections: readonly Section[], frames: Section, all: readonly Section[]): string {
  const node = sections.find(
    ({ kind, properties }) =>
      kind === 'node' && [...properties.values()].some((value) => refersTo(value, frames)),
  );
  if (!node) return withoutExtension(baseName(textOf(frames, 'path'))) || `frames ${all.indexOf(frames) + 1}`;
  const path = [...textOf(node, 'parent').split('/'), textOf(node, 'name')];
  return path.filter((name) => !/^(\.|AnimatedSprite([23]D)?|)$/.test(name)).join(' ');
}
