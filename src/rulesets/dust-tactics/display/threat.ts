import { centreOf, type Tile } from '../../../geometry/index.ts';
import type { Threat } from '../../../kernel/index.ts';
import { tilesCommanded, type Vantage } from '../../../skirmish/index.ts';
import { isGun } from '../rules/artillery.ts';
import { performerOf } from '../rules/feats.ts';
import { landingsOf } from '../rules/jumping.ts';
import { reachOf } from '../rules/movement.ts';
import { sees } from '../rules/sight.ts';
import { faultOf } from '../rules/targeting.ts';
import { groundOf, rangeBetween } from '../rules/terrain.ts';
import { hasSkill, isEnemy, isFriend, membersOf, profileOf, unitOf } from '../rules/units.ts';
import { ACTIONS, OFF_BOARD, type Battle, type Unit } from '../state.ts';

/** A unit part-way through an activation that has not happened, and the battle around it. */
interface Supposed {
  battle: Battle;
  unit: Unit;
}

function suppose({ battle, unit }: Supposed, changes: Partial<Unit>, activation: Partial<Battle> = {}): Supposed {
  const changed = { ...unit, ...changes };
  const units = battle.units.map((other) => (other === unit ? changed : other));
  return { battle: { ...battle, ...activation, units }, unit: changed };
}

function endsOf({ battle, unit }: Supposed): Tile[] {
  const jumps = unit.tile !== OFF_BOARD && hasSkill(battle, unit, 'jump') ? landingsOf(battle, unit) : [];
  return [...reachOf(battle, unit), ...jumps];
}

/** Everywhere that one action could leave it. Fast is spent on that move, or kept for the next. */
function afterOneMove(start: Supposed): Supposed[] {
  return [true, false].flatMap((spent) =>
    endsOf(suppose(start, {}, { actionsLeft: 1, usedFast: !spent })).map((tile) =>
      suppose(start, { tile }, { actionsLeft: 1, usedFast: spent }),
    ),
  );
}

/** Whether a weapon of a unit or its hero would fire on one of some targets, at a range. */
function isArmed(battle: Battle, unit: Unit, targets: readonly Unit[], range: number, only?: 'A'): boolean {
  return membersOf(battle, unit).some((member) =>
    profileOf(battle, member).weapons.some(
      (weapon, slot) =>
        (only ?? weapon.range) === weapon.range &&
        targets.some((target) => !faultOf(battle, member, slot, target, range)),
    ),
  );
}

/** Its own fire and, for an observer, that of the guns that it could call (DT-13). */
function vantageOf({ battle, unit }: Supposed, targets: readonly Unit[]): Vantage {
  const { grid } = battle.board;
  const observes = membersOf(battle, unit).some((member) => hasSkill(battle, member, 'artillery-strike'));
  const guns = observes ? battle.units.filter((gun) => isFriend(unit, gun) && isGun(battle, gun)) : [];
  const inRange = (firer: Unit, tile: Tile, only?: 'A') =>
    isArmed(battle, firer, targets, rangeBetween(grid, firer.tile, tile), only);
  return {
    at: centreOf(grid, unit.tile),
    range: Infinity,
    commands: (_, tile) =>
      tile !== unit.tile &&
      !groundOf(battle).impassable[tile] &&
      (inRange(unit, tile) || guns.some((gun) => inRange(gun, tile, 'A'))) &&
      sees(battle, unit, unit.tile, tile),
  };
}

function reloaded(start: Supposed): Supposed {
  const { weapons } = profileOf(start.battle, start.unit);
  return suppose(start, { ammunition: start.unit.ammunition.map((left, slot) => (weapons[slot]?.reload ? 1 : left)) });
}

/** With its two actions it moves twice, or it moves or reloads and then attacks. */
export function threat(real: Battle, id: string, target?: string): Threat {
  const unit = unitOf(real, id);
  if (unit.health === 0 || unit.squad !== undefined) return { reach: [], hits: [] };
  const targets = target === undefined ? real.units.filter((other) => isEnemy(unit, other)) : [unitOf(real, target)];
  // The target is to be thought of as anywhere, so where it stands now hides nothing.
  const units = real.units.map((other) => (other.id === target ? { ...other, tile: OFF_BOARD } : other));
  const start = suppose(
    { battle: { ...real, units }, unit },
    performerOf(real, unit, 'assault') ? { boosts: ['assault'] } : {},
    { active: id, actionsLeft: ACTIONS, usedFast: false },
  );
  const moved = afterOneMove(start);
  const reach = new Set([...endsOf(start), ...moved.flatMap((there) => [there.unit.tile, ...endsOf(there)])]);
  const firing = unit.tile === OFF_BOARD ? moved : [reloaded(start), ...moved];
  return {
    reach: [...reach].sort((a, b) => a - b),
    hits: tilesCommanded(
      real.board.grid,
      firing.map((there) => vantageOf(there, targets)),
    ),
  };
}
