import { REFEREE, type Seat } from '../../kernel/index.ts';
import type { HaloCommand } from './commands.ts';
import type { HaloTable } from './events.ts';
import { act } from './rules/actions.ts';
import { beginPhase, passAll, resign } from './rules/phases.ts';
import { characterOf } from './state.ts';

export function execute(table: HaloTable, seat: Seat, command: HaloCommand): void {
  if (command.type === 'first') beginPhase(table, command.side);
  else if (command.type === 'pass-all') passAll(table);
  else if (command.type === 'resign') resign(table, command.side ?? (seat === REFEREE ? table.state.side : seat));
  else if (command.type === 'push') table.emit({ type: 'pushed', giver: command.unit, unit: command.teammate });
  else act(table, characterOf(table.state, command.unit), command);
}
