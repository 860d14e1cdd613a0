import { basename, resolve } from 'node:path';
import { packageManifest } from '../package-files.js';
import type { Choice } from './choice.js';

const LIBRARY_OF = { pixi: 'pixi.js', phaser: 'phaser' };
const TOOLS = ['@types/node', 'tsx', 'typescript', 'vite', 'vitest'];

/** The folder's name, as far as npm allows it. */
function packageName(folder: string): string {
  const words = basename(resolve(folder))
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-').slice(0, 214) ?? 'game';
}

/** A new project's package.json. Its tools are at the versions that Hitframe is tested with. */
export function projectManifest(folder: string, { renderer }: Choice, hitframe: string): string {
  const { devDependencies, engines } = packageManifest();
  const names = [LIBRARY_OF[renderer], ...TOOLS].sort();
  const manifest = {
    name: packageName(folder),
    private: true,
    type: 'module',
    scripts: {
      dev: 'tsx dev.ts',
      test: 'hitframe check src/units.ts && vitest run --testTimeout=60000',
      studio: 'hitframe studio src/units.ts',
      build:
        'tsc && vite build --manifest --outDir dist/page && vite build --ssr server.ts --outDir dist/server',
      start: 'node dist/server/server.js',
    },
    dependencies: { hitframe },
    devDependencies: Object.fromEntries(names.map((name) => [name, devDependencies[name]])),
    engines,
  };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
