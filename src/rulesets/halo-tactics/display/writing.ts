import type { Point } from '../../../geometry/index.ts';
import { writeSideCommand } from '../../../skirmish/index.ts';
import type { HaloCommand, Strike } from '../commands.ts';
import { placeName } from '../rules/movement.ts';
import type { Firefight } from '../state.ts';

/** The line of notation that `parse` reads back as a command. */
export function write(command: HaloCommand, fight: Firefight): string {
  if (!('unit' in command)) return writeSideCommand(command);
  return `${command.unit} ${clauses(command, fight).join(' ')}`;
}

function clauses(command: Extract<HaloCommand, { unit: string }>, fight: Firefight): string[] {
  const along = (path: Point[], verb = 'move') => [verb, ...path.map((point) => placeName(fight, point))];
  const striking = (strike: Strike) => {
    if (strike.type === 'grenade') return along([strike.at], 'grenade');
    const target = strike.target === undefined ? [] : [strike.target];
    return strike.type === 'power' ? ['power', strike.power, ...target] : ['attack', ...target];
  };
  switch (command.type) {
    case 'move':
    case 'run':
      return along(command.path, command.type);
    case 'move-attack':
      return [...along(command.path), ...striking(command.strike)];
    case 'attack-move':
      return [...striking(command.strike), ...along(command.path)];
    case 'move-open':
      return [...along(command.path), 'open', command.door];
    case 'open-move':
      return ['open', command.door, ...(command.path ? along(command.path) : [])];
    case 'open-attack':
      return ['open', command.door, ...striking(command.strike)];
    case 'push':
      return ['push', command.teammate];
    case 'pass':
      return ['pass'];
    default:
      return striking(command);
  }
}
