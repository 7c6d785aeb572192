import { join } from 'node:path';
import { Option, type Command } from 'commander';

/** The options of every command that uses a server's database. */
export interface DatabaseOptions {
  data: string;
  database?: string;
}

export function withDatabaseOptions(command: Command): Command {
  return command
    .option('--data <folder>', 'where the SQLite database, the settings and the backups are kept', 'sandtable-data')
    .addOption(new Option('--database <url>', 'a postgres:// address to use instead').env('SANDTABLE_DATABASE'))
    .hook('preAction', () => {
      // What is typed outranks the environment.
      const isTyped = (name: string) => command.getOptionValueSource(name) === 'cli';
      if (isTyped('data') && !isTyped('database')) command.setOptionValue('database', undefined);
    });
}

export const databaseOf = ({ data, database }: DatabaseOptions): string => database ?? join(data, 'sandtable.db');
