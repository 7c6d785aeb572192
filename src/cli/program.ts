import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../kernel/errors.ts';
import { CATALOGUE } from './catalogue.ts';
import { EXIT, progress } from './output.ts';

/** The program, with the commands that are among some words ready to run. The rest are only listed. */
export async function buildProgram(words: readonly string[]): Promise<Command> {
  const program = new Command('sandtable')
    .description("A referee for tabletop wargames. GAME is a bundled scenario's name, a scenario file or a saved game.")
    .version(manifest.version)
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride();
  for (const { name, operands, summary, load } of CATALOGUE) {
    const command = program.command(name).description(summary);
    if (words.includes(name)) (await load())(command);
    else command.usage(`[options] ${operands}`.trim());
  }
  return program.configureHelp({
    subcommandTerm: (command) =>
      command.name() === 'help' ? 'help [command]' : `${command.name()} ${command.usage()}`,
  });
}

/** Runs a command line and returns its exit status. A command that is refused sets `process.exitCode` itself. */
export async function run(args: string[]): Promise<typeof process.exitCode> {
  try {
    const program = await buildProgram(args);
    await program.parseAsync(args, { from: 'user' }).catch(async (error: unknown) => {
      if (!(error instanceof InputError || error instanceof CommanderError))
        (await import('./game-options.ts')).blameDamage();
      throw error;
    });
    return process.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.unusable;
    const message = error instanceof Error ? error.message : String(error);
    progress(`sandtable: ${error instanceof InputError ? '' : 'Something went wrong: '}${message}`);
    if (process.env.SANDTABLE_DEBUG) console.error(error);
    return EXIT.unusable;
  }
}
