import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../kernel/index.ts';
import { backupCommand } from './commands/backup.ts';
import { carryCommand } from './commands/carry.ts';
import { editCommand } from './commands/edit.ts';
import { exportCommand } from './commands/export.ts';
import { importCommand } from './commands/import.ts';
import { oddsCommand } from './commands/odds.ts';
import { ordersCommand } from './commands/orders.ts';
import { playCommand } from './commands/play.ts';
import { resolveCommand } from './commands/resolve.ts';
import { restoreCommand } from './commands/restore.ts';
import { rosterCommand } from './commands/roster.ts';
import { rulesCommand } from './commands/rules.ts';
import { scenariosCommand } from './commands/scenarios.ts';
import { seasonCommand } from './commands/season.ts';
import { serveCommand } from './commands/serve.ts';
import { showCommand } from './commands/show.ts';
import { simulateCommand } from './commands/simulate.ts';
import { verifyCommand } from './commands/verify.ts';
import { blameDamage } from './game-options.ts';
import { EXIT } from './output.ts';

// prettier-ignore
const COMMANDS = [
  serveCommand,
  scenariosCommand,
  rulesCommand,
  resolveCommand,
  editCommand,
  ordersCommand,
  playCommand,
  oddsCommand,
  showCommand,
  verifyCommand,
  simulateCommand,
  importCommand,
  rosterCommand,
  exportCommand,
  seasonCommand,
  carryCommand,
  backupCommand,
  restoreCommand,
];

export function buildProgram(): Command {
  const program = new Command('sandtable')
    .description("A referee for tabletop wargames. GAME is a bundled scenario's name, a scenario file or a saved game.")
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  for (const addTo of COMMANDS) addTo(program);
  return program;
}

/** Runs a command line and returns its exit status. A command that is refused sets `process.exitCode` itself. */
export async function run(args: string[]): Promise<typeof process.exitCode> {
  try {
    await buildProgram()
      .parseAsync(args, { from: 'user' })
      .catch((error: unknown) => {
        if (!(error instanceof InputError || error instanceof CommanderError)) blameDamage();
        throw error;
      });
    return process.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.unusable;
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`sandtable: ${error instanceof InputError ? '' : 'Something went wrong: '}${message}\n`);
    if (process.env.SANDTABLE_DEBUG) console.error(error);
    return EXIT.unusable;
  }
}
