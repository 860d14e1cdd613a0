import { type Command, Option } from 'commander';
import { type Choice, RENDERERS, TEMPLATES } from './create/choice.js';
import { print } from './terminal.js';

/** A path as a shell takes it after `cd`. */
function forShell(path: string): string {
  const safe = path.startsWith('-') ? `./${path}` : path;
  if (/^[\w./:-]+$/.test(safe)) return safe;
  return process.platform === 'win32' ? `"${safe}"` : `'${safe.replaceAll("'", String.raw`'\''`)}'`;
}

export function addCreate(program: Command): void {
  program
    .command('create')
    .summary('start a game of your own')
    .description('Writes a small Vite and TypeScript game, with art, a level, a server and a test.')
    .argument('<folder>', 'a new or empty folder')
    .addOption(new Option('--template <name>', 'the kind of game').choices(TEMPLATES).default('action'))
    .addOption(new Option('--renderer <name>', 'what draws it').choices(RENDERERS).default('pixi'))
    .addHelpText('after', '\nExample:\n  hitframe create my-game --template arena --renderer phaser')
    .action(async (folder: string, choice: Choice) => {
      const { createProject } = await import('./create/project.js');
      await createProject(folder, choice);
      print([
        `Wrote the ${choice.template} template, drawn with ${choice.renderer}. To play it:`,
        `  cd ${forShell(folder)}`,
        '  npm install',
        '  npm run dev',
      ]);
    });
}
