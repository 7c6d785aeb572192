import { centreOf, neighbours, tileAt } from '../../../geometry/index.ts';
import type { Mark } from '../../../kernel/index.ts';
import type { HaloCommand } from '../commands.ts';
import { aimOf } from '../rules/actions.ts';
import { findDoor } from '../rules/doors.ts';
import { fieldOf } from '../rules/field.ts';
import { isSheltered } from '../rules/grenades.ts';
import { characterOf, stanceOf, type Firefight } from '../state.ts';

/** Where a grenade lands, and what its blast covers (HT-22). On an open table the ring takes no account of walls. */
export function footprint(fight: Firefight, command: HaloCommand): Mark[] {
  if (!('unit' in command) || command.type === 'push') return [];
  const thrower = characterOf(fight, command.unit);
  const aim = aimOf(fight, thrower, command);
  if (aim?.with !== 'grenade') return [];
  const { at } = aim;
  const field = fieldOf(fight.setting);
  const landing: Mark = { kind: 'spot', style: 'blast', at };
  if (!field.onSquares) return [{ kind: 'ring', style: 'blast', at, radius: field.reachOf(1) }, landing];

  const stance = stanceOf(thrower, thrower.at, 'door' in command ? findDoor(fight, command.door) : undefined);
  const middle = tileAt(field.grid, at);
  const around = neighbours(field.grid, middle).filter(
    (tile) => !field.isClosed(tile) && !isSheltered(fight, stance, at, centreOf(field.grid, tile)),
  );
  return [{ kind: 'tiles', style: 'blast', tiles: [middle, ...around] }, landing];
}
