// `npm run build`. npm asks for it before each start and pack, and twice in an install from git, so it skips a repeat.
import { chmod, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isBuilt, noteBuild, readInputs } from './build-stamp.js';
import { projectRoot } from './bundle.js';
import { buildKernel } from './kernel.js';
import { buildPages } from './pages.js';
import { tsc } from './tsc.js';

const dist = join(projectRoot, 'dist');

buildKernel();
if (!isBuilt(projectRoot)) {
  // Read first, so that a file which is saved during the build is built next time.
  const inputs = readInputs(projectRoot);
  await rm(dist, { recursive: true, force: true });
  tsc('--project', 'tsconfig.build.json');
  await chmod(join(dist, 'src', 'cli', 'main.js'), 0o755);
  await buildPages(join(dist, 'pages'));
  noteBuild(projectRoot, inputs);
}
