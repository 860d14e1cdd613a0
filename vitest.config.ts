import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { builtModules } from './scripts/built-modules.js';
import { sourceAliases } from './scripts/source-aliases.js';

const browserTests = ['test/**/*.browser.test.ts', 'test/docs.test.ts', 'test/package/*.test.ts'];
/** These replace modules or globals, which a shared process would pass on to the next file. */
const mockingTests = readdirSync(new URL('test', import.meta.url), { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts'))
  .filter((path) =>
    /\bvi\.(mock|doMock|resetModules|stub|useFake)/.test(
      readFileSync(new URL(path, import.meta.url), 'utf8'),
    ),
  );
/** Each has a process of its own, since Colyseus keeps a server's rooms in a module. */
const serverTests = ['test/{client,server}/**/*.test.ts', 'test/cli/play.test.ts'];

const build = process.env.HITFRAME_BUILD;
const plugins = build ? [builtModules(build)] : [];

/** Starts the long files first, so that the run does not end with one core at work. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (moduleId.includes('/test/package/') ? 0 : 1);
    // The usual order is by project name, so the browser's come next.
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    // One more than the cores, because many tests wait: for a socket, a frame or an installation.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        extends: true,
        // Files share a process, since Playwright and the library take seconds to import.
        test: {
          name: 'browser',
          include: browserTests,
          isolate: false,
          globalSetup: 'test/support/setup-browser-tests.ts',
        },
      },
      { extends: true, test: { name: 'node-mocking', include: mockingTests, exclude: browserTests } },
      {
        extends: true,
        plugins,
        test: { name: 'node-servers', include: serverTests, exclude: [...browserTests, ...mockingTests] },
      },
      {
        extends: true,
        // Files share a process and Node's own modules. Vite's put a getter on every import, which slows a fight.
        test: {
          name: 'node-shared',
          include: ['test/**/*.test.ts'],
          exclude: [...browserTests, ...mockingTests, ...serverTests],
          isolate: false,
          execArgv: ['--import', 'tsx'],
          experimental: { viteModuleRunner: false, nodeLoader: false },
        },
      },
    ],
  },
});
