import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath } from 'vite';
import type { Plugin } from 'vitest/config';
import { projectRoot } from './bundle.js';

/** Gives tests each module of src/ from `build`, for Node to load by itself. Through Vite, that takes seconds a file. */
export function builtModules(build: string): Plugin {
  const source = `${normalizePath(resolve(projectRoot, 'src'))}/`;
  const built = `${normalizePath(resolve(projectRoot, build, 'src'))}/`;
  const isBuilt = new RegExp(built.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return {
    name: 'built-modules',
    enforce: 'pre',
    config: () => ({ test: { server: { deps: { external: [isBuilt] } } } }),
    async resolveId(specifier, importer, options) {
      const found = await this.resolve(specifier, importer, options);
      if (!found?.id.startsWith(source)) return found;
      const file = built + found.id.slice(source.length).replace(/\.ts$/, '.js');
      return existsSync(file) ? file : found;
    },
  };
}
