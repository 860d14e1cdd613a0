import { build, type Rolldown } from 'vite';
import { sourceAliases } from '../scripts/source-aliases.js';

const ENTRY = '\0entry';

/** The minified code that importing `names` (or everything) from `specifier` adds to a page, without `external`. */
export async function bundleNames(
  specifier: string,
  names?: string[],
  external: RegExp[] = [],
): Promise<string> {
  const source = `export ${names ? `{ ${names.join(', ')} }` : '*'} from '${specifier}';`;
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : undefined),
        load: (id) => (id === ENTRY ? source : undefined),
      },
    ],
    build: {
      write: false,
      target: 'es2022',
      modulePreload: false,
      rolldownOptions: { input: ENTRY, external, preserveEntrySignatures: 'strict' },
    },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
}
