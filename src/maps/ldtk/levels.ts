import { show, suggest } from '../../base/index.js';
import { type Field, folderOf } from '../../sheets/internal.js';
import { MapError } from '../map-error.js';
import type { Reading } from '../reading.js';

export interface ListedLevel {
  /** Its identifier, after its world's where another world has a level of that name. */
  name: string;
  world: string;
  field: Field;
}

export function listLevels(project: Field): ListedLevel[] {
  const all = [project, ...project.get('worlds').entries()].flatMap((world) =>
    world
      .get('levels')
      .entries()
      .map((field) => ({
        name: field.get('identifier').text(),
        world: world.get('identifier').text(''),
        field,
      })),
  );
  const uses = new Map<string, number>();
  for (const { name } of all) uses.set(name, (uses.get(name) ?? 0) + 1);
  return all.map((level) =>
    uses.get(level.name)! > 1 && level.world ? { ...level, name: `${level.world}/${level.name}` } : level,
  );
}

export function pickLevel(project: Field, levels: ListedLevel[], wanted: string | undefined): ListedLevel {
  if (levels.length === 0) throw new MapError(project.file, 'the project has no levels');
  if (wanted === undefined) return levels[0];
  const found = levels.filter(({ world, field }) => {
    const identifier = field.get('identifier').text();
    return [identifier, `${world}/${identifier}`, field.get('iid').value].includes(wanted);
  });
  if (found.length === 1) return found[0];
  const names = (found.length > 0 ? found : levels).map(({ name }) => name);
  const problem =
    found.length > 0
      ? `several worlds have a level ${show(wanted)}. Name one of ${names.join(', ')}`
      : `there is no level ${show(wanted)}; ${suggest(wanted, names)}`;
  throw new MapError(project.file, problem);
}

/** A level's own file has none of the definitions. LDtk saves it in a folder that is named after the project. */
export async function projectOf(level: Field, reading: Reading): Promise<Field> {
  const folder = folderOf(level.file).slice(0, -1);
  return reading.open(`${folder}.ldtk`).catch(() => {
    const name = show(level.get('identifier').text(''));
    throw new MapError(
      level.file,
      `this is one level of an LDtk project. Read the .ldtk file, with the level ${name}`,
    );
  });
}
