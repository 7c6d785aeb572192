import type { Command } from 'commander';
import { bundledScenarios } from '../../platform/bundled.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, table, type JsonOption } from '../output.ts';

export function scenariosCommand(command: Command): void {
  command.option(...JSON_FLAG).action(async (options: JsonOption) => {
    const scenarios = await bundledScenarios();
    const rows = scenarios.map(({ name, ruleset, title }) => [name, ruleset, title]);
    print(options, scenarios, () => table([['NAME', 'RULESET', 'TITLE'], ...rows]));
  });
}
