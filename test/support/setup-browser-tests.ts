import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { ensureChromium } from '../../scripts/chromium.js';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder in which the files of a run share what they have bundled. */
    bundles: string;
  }
}

export function setup(project: TestProject) {
  // Here, an installation is not held to a test's time limit.
  ensureChromium();

  const bundles = mkdtempSync(join(tmpdir(), 'hitframe-bundles-'));
  const remove = () => rmSync(bundles, { recursive: true, force: true });
  project.provide('bundles', bundles);
  project.onTestsRerun(() => {
    remove();
    mkdirSync(bundles);
  });
  return remove;
}
