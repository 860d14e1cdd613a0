import type { Command } from 'commander';
import { pageFolder } from './package-files.js';
import { openInBrowser, parsePort } from './serving.js';

export function addStudio(program: Command): void {
  program
    .command('studio')
    .summary('tune units in a local page')
    .description(
      'Opens a page in which to fit masks to the art, drag keyframes and try the timing in a duel. ' +
        'It follows the files as they are saved, and writes only the values that you change.',
    )
    .argument('<unit...>', 'unit files: .json, .ts or .js')
    .option('--known <file>', "JSON with the game's own ids, as for check")
    .option('--port <number>', 'the port on 127.0.0.1 (default: any free one)', parsePort)
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', '\nExample:\n  hitframe studio units/knight.json units/archer.ts')
    .action(async (files: string[], options: { known?: string; port?: number; open: boolean }) => {
      const { startStudio } = await import('./studio/server.js');
      const { readKnownIds } = await import('./check.js');
      const known = options.known === undefined ? undefined : await readKnownIds(options.known);
      const studio = await startStudio(files, {
        port: options.port ?? 0,
        pages: pageFolder('studio'),
        known,
      });
      console.log(`The studio is at ${studio.url}\nPress Ctrl+C to stop it.`);
      if (options.open) openInBrowser(studio.url);
      // A save that is under way finishes first.
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void studio.close());
    });
}
