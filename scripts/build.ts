import { chmod, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { projectRoot } from './bundle.js';
import { buildPages } from './pages.js';
import { tsc } from './tsc.js';

const dist = join(projectRoot, 'dist');

await rm(dist, { recursive: true, force: true });
tsc('--project', 'tsconfig.build.json');
await chmod(join(dist, 'src', 'cli', 'main.js'), 0o755);
await buildPages(join(dist, 'pages'));
