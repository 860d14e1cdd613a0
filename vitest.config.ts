import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.js';

/** Each of these starts a Chromium, which wants the whole machine: they run last, one file at a time. */
const browserTests = ['test/**/*.browser.test.ts', 'test/docs.test.ts', 'test/package/*.test.ts'];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: browserTests } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: browserTests,
          globalSetup: 'test/support/ensure-chromium.ts',
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
