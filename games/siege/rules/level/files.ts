import { fetchFile, type ReadFile } from 'hitframe/maps';

interface LevelFiles {
  path: string;
  read: ReadFile;
}

const LEVEL = 'siege.tmx';

/** A bundler finds these files and renames them. All are asked for at once. */
function inPage(): LevelFiles {
  const files: Partial<Record<string, Promise<Uint8Array>>> = {
    [LEVEL]: fetchFile(new URL('../../assets/level/siege.tmx', import.meta.url).href),
    'scenery.tsj': fetchFile(new URL('../../assets/level/scenery.tsj', import.meta.url).href),
    'sites.tsj': fetchFile(new URL('../../assets/level/sites.tsj', import.meta.url).href),
  };
  return { path: LEVEL, read: (path) => files[path] ?? Promise.reject(new Error('it is not in the bundle')) };
}

/** Compiled code has no assets beside it, so this looks further up for the one copy that there is to edit. */
function onDisk(): LevelFiles {
  const { existsSync, promises } = process.getBuiltinModule('node:fs');
  const paths = process.getBuiltinModule('node:path');
  const here = paths.dirname(process.getBuiltinModule('node:url').fileURLToPath(import.meta.url));
  let path = paths.join(here, '../../assets/level', LEVEL);
  for (let folder = here; !existsSync(path); folder = paths.dirname(folder)) {
    if (folder === paths.dirname(folder)) throw new Error(`no folder above ${here} has Siege's ${LEVEL}`);
    path = paths.join(paths.dirname(folder), 'games/siege/assets/level', LEVEL);
  }
  return { path, read: promises.readFile };
}

export function levelFiles(): LevelFiles {
  return import.meta.url.startsWith('file:') ? onDisk() : inPage();
}
