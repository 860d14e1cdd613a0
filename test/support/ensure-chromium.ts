import { ensureChromium } from '../../scripts/chromium.js';

/** Runs before the browser tests, so that an installation is not held to a test's time limit. */
export function setup() {
  ensureChromium();
}
