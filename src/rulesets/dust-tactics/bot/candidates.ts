import { must, type Seat, type Stream } from '../../../kernel/index.ts';
import { mayAct } from '../check.ts';
import type { Aim, DustCommand } from '../commands.ts';
import { callsFrom } from '../rules/artillery.ts';
import { canOpen } from '../rules/doors.ts';
import { reachOf } from '../rules/movement.ts';
import { emptyWeapon } from '../rules/reloading.ts';
import { canHelp, canUseSkill } from '../rules/skills.ts';
import { canAttack, faultOf } from '../rules/targeting.ts';
import { rangeBetween } from '../rules/terrain.ts';
import { actionsOf, hasAttacked, isEnemy, profileOf } from '../rules/units.ts';
import { ACTIONS, COMMAND_SKILLS, type Battle, type Unit } from '../state.ts';

const MOST_UNITS = 3;
/** Commands that seldom matter are offered once in this many times, so that they do not crowd a search. */
const SELDOM = 64;

/** All that a few of the side's ready units can do. */
export function candidates(battle: Battle, side: Seat, random: Stream): DustCommand[] {
  if (battle.choosing) return battle.sides.map(({ id }) => ({ type: 'first', side: id }));
  const ready: Unit[] = [];
  for (const unit of battle.units) if (unit.side === side && unit.health > 0 && mayAct(battle, unit)) ready.push(unit);
  const draw = random.below(SELDOM * ready.length);
  const first = draw % ready.length;
  const found: DustCommand[] = [];
  for (let count = 0; count < Math.min(MOST_UNITS, ready.length); count++) {
    addActions(found, battle, must(ready[(first + count) % ready.length]));
  }
  if (draw < ready.length) addSeldom(found, battle, must(ready[first]));
  return found;
}

function addActions(found: DustCommand[], battle: Battle, unit: Unit): void {
  const { id } = unit;
  for (const to of reachOf(battle, unit)) found.push({ type: 'move', unit: id, to });
  if (!hasAttacked(battle, unit)) addAttacks(found, battle, unit);
  if (emptyWeapon(battle, unit)) found.push({ type: 'reload', unit: id });
  addStrikes(found, battle, unit);
  for (const skill of COMMAND_SKILLS) {
    if (!canUseSkill(battle, unit, skill)) continue;
    for (const other of battle.units) {
      if (canHelp(battle, unit, skill, other)) found.push({ type: 'skill', unit: id, skill, target: other.id });
    }
  }
  for (const door of battle.board.doors) {
    if (canOpen(battle, unit, door)) found.push({ type: 'open', unit: id, door: door.id });
  }
  found.push({ type: 'done', unit: id });
}

function addAttacks(found: DustCommand[], battle: Battle, unit: Unit): void {
  const offer = (aims: Aim[]) => {
    found.push({ type: 'shoot', unit: unit.id, aims });
    if (actionsOf(battle, unit) === ACTIONS) found.push({ type: 'sustain', unit: unit.id, aims });
  };
  for (const target of battle.units) {
    if (!isEnemy(unit, target) || !canAttack(battle, unit, unit.tile, target)) continue;
    offer([{ target: target.id }]);
    const salvo = salvoAt(battle, unit, target);
    if (salvo) offer([salvo]);
  }
}

function addStrikes(found: DustCommand[], battle: Battle, observer: Unit): void {
  for (const { gun, target } of callsFrom(battle, observer, observer.tile)) {
    found.push({ type: 'strike', unit: observer.id, gun: gun.id, aims: [{ target: target.id }] });
    const salvo = salvoAt(battle, gun, target);
    if (salvo) found.push({ type: 'strike', unit: observer.id, gun: gun.id, aims: [salvo] });
  }
}

/** Two shots at once, if the unit's artillery is limited and has them. */
function salvoAt(battle: Battle, unit: Unit, target: Unit): Aim | null {
  const slot = profileOf(battle, unit).weapons.findIndex(({ range }) => range === 'A');
  if (slot < 0 || must(unit.ammunition[slot]) < 2) return null;
  if (faultOf(battle, unit, slot, target, rangeBetween(battle.board.grid, unit.tile, target.tile))) return null;
  return { target: target.id, weapon: must(profileOf(battle, unit).weapons[slot]).id, shots: 2 };
}

function addSeldom(found: DustCommand[], battle: Battle, unit: Unit): void {
  const { squad, figures } = profileOf(battle, unit);
  const exposed = figures[unit.ranks[unit.health - 1] ?? 0];
  if (squad) found.push({ type: 'protect', unit: unit.id, figure: must(exposed) });
  found.push({ type: 'pass-all' });
}
