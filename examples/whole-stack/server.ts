// Run it with `npx tsx examples/whole-stack/server.ts`, and open the URL in two tabs. Add ?local to play with no server.
import { fileURLToPath } from 'node:url';
import { serve } from 'hitframe/server';
import { build } from 'vite';
import { raid } from './game.js';

const root = fileURLToPath(new URL('.', import.meta.url));
await build({ root, configFile: false, logLevel: 'error', resolve: { tsconfigPaths: true } });

const server = await serve(raid, { port: Number(process.env.PORT ?? 2567), pages: { '/': `${root}dist` } });
console.log(server.url);
process.once('SIGTERM', () => void server.close().then(() => process.exit()));
