import { Command, CommanderError } from 'commander';
import { addCreate } from './create.js';
import { packageVersion } from './package-files.js';
import { addPlay } from './play.js';
import { addReplay } from './replay.js';
import { addCheck, addImport, addInspect } from './sheet-commands.js';
import { addStudio } from './studio.js';
import { complain } from './terminal.js';

const FAULT_IN_INPUT = 1;
const WRONG_CALL = 2;

/** Runs the command that `args` name. A failure is told on standard error, and in `process.exitCode`. */
export async function run(args: string[]): Promise<void> {
  const program = new Command('hitframe')
    .description('2D combat in which the hit lands on the frame that shows it.')
    .version(packageVersion())
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();

  // Each action imports its code when it runs, so that no command pays for another's dependencies.
  addCreate(program);
  addPlay(program);
  addInspect(program);
  addImport(program);
  addCheck(program);
  addStudio(program);
  addReplay(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
    } else {
      complain(`error: ${error instanceof Error ? error.message : String(error)}`.split('\n'));
      process.exitCode = FAULT_IN_INPUT;
    }
  }
}
