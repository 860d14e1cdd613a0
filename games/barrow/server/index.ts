import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Level, readMap } from 'hitframe/maps';
import { type Barrow, createBarrow } from '../rules/index.js';

// Compiled code has no assets beside it: it reads the one copy that there is to edit.
const [beside, fromDist] = ['..', '../../../../games/barrow'].map((folder) =>
  fileURLToPath(new URL(`${folder}/assets/level/barrow.tmx`, import.meta.url)),
);

export const level: Level = await readMap(existsSync(beside) ? beside : fromDist, readFile);

/** What `hitframe play` serves. */
const barrow: Barrow = createBarrow(level);
export default barrow;
