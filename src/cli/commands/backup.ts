import type { Command } from 'commander';
import { counted } from '../../kernel/index.ts';
import { databaseOf, withDatabaseOptions, type DatabaseOptions } from '../database-options.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, type JsonOption } from '../output.ts';

export function backupCommand(command: Command): void {
  command.argument('<file>', 'a new file');
  withDatabaseOptions(command)
    .option(...JSON_FLAG)
    .action(async (file: string, options: DatabaseOptions & JsonOption) => {
      const { backUp } = await import('../../server/storage/backup.ts');
      const copied = await backUp(databaseOf(options), file);
      const warning = 'It holds their seeds and hidden units, so keep it from the players.';
      print(options, { file, ...copied }, () => `Backed up ${counted(copied.games, 'game')} to ${file}. ${warning}`);
    });
}
