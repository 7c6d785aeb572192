import type { Command } from 'commander';
import { counted } from '../../kernel/index.ts';
import { databaseOf, withDatabaseOptions, type DatabaseOptions } from '../database-options.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, type JsonOption } from '../output.ts';

export function restoreCommand(command: Command): void {
  command.argument('<file>', 'what "backup" wrote');
  withDatabaseOptions(command)
    .option(...JSON_FLAG)
    .action(async (file: string, options: DatabaseOptions & JsonOption) => {
      const { restore } = await import('../../server/storage/backup.ts');
      const copied = await restore(file, databaseOf(options));
      const next = `Serve it at the same address as before, and everyone's links work again.`;
      print(options, { file, ...copied }, () => `Restored ${counted(copied.games, 'game')} from ${file}. ${next}`);
    });
}
