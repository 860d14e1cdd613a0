import type { Command } from 'commander';
import { parsePort } from './serving.js';

export function addReplay(program: Command): void {
  program
    .command('replay')
    .description('Watch a match that `hitframe play --record` wrote.')
    .argument('<file>', 'the replay')
    .option('--port <number>', 'the port to serve the viewer on (default: any free one)', parsePort)
    .option('--no-open', 'do not open a browser')
    .action(async (file: string, flags: { port?: number; open: boolean }) => {
      const { showReplay } = await import('./replay-viewer.js');
      await showReplay(file, flags);
    });
}
