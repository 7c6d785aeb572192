import type { Point } from '../../../geometry/index.ts';
import type { Seat, Stream } from '../../../kernel/index.ts';
import type { Command, CommandOf } from '../commands.ts';
import { aimAtUnit, canHit } from '../rules/aiming.ts';
import { cannotHold, cannotInterrupt } from '../rules/initiative.ts';
import { ableFigures, modeForbids } from '../rules/modes.ts';
import { isUnsought } from '../rules/spotting.ts';
import { activationOf, callOf, isAlive, placeOf, unitNamed, type Battle, type Figure, type Unit } from '../state.ts';
import { goalOf, whereIs } from './goals.ts';
import { goesWell, somewhereNear, stepOf, veered, VEERS, WANDER } from './steps.ts';

const ORDERS: Pick<CommandOf<'overwatch'>, 'order' | 'fallback'>[] = [
  { order: 'always' },
  { order: 'ask' },
  { order: 'ask', fallback: 12 },
  { order: 'ask', fallback: 'never' },
  { order: 'never' },
  { order: 12 },
];
/** Commands that do little or harm are offered one time in so many, so that a random game is still a fight. */
const NOW_AND_THEN = 6;
const RARELY = 60;

export function candidates(battle: Battle, side: Seat, random: Stream): Command[] {
  if (battle.ask) {
    const { unit } = battle.ask;
    return [
      { type: 'react', unit, fire: true },
      { type: 'react', unit, fire: false },
    ];
  }
  const unit = unitInHand(battle, side, random);
  const commands: Command[] = [{ type: 'done', unit: unit.id }];

  if (!activationOf(battle)?.acted) {
    if (unit.mode !== 'advance') commands.push({ type: 'mode', unit: unit.id, mode: 'advance' });
    if (unit.mode !== 'defence') commands.push({ type: 'mode', unit: unit.id, mode: 'defence' });
  }
  const looks = mayLook(battle, unit);
  if (looks) commands.push({ type: 'spot', unit: unit.id });
  // Looking is free and may change what is best, so moves and shots, which are dear to find, mostly wait for it.
  const able = looks && random.below(NOW_AND_THEN) > 0 ? [] : ableFigures(battle, unit);
  if (able.length > 0 && !modeForbids(battle, unit, 'fire')) addFire(commands, battle, unit, able, random);
  if (able.length > 0 && !modeForbids(battle, unit, 'move'))
    addMoves(commands, battle, unit, able, goalOf(battle, unit).at, random);
  if (!activationOf(battle) && !cannotHold(battle, unit)) commands.push({ type: 'hold', unit: unit.id });
  const held = interruption(battle, unit);
  if (held) commands.push(held);
  if (random.below(NOW_AND_THEN) === 0) commands.push({ type: 'overwatch', unit: unit.id, ...random.pick(ORDERS) });
  if (random.below(RARELY) === 0) commands.push({ type: 'pass-all' });
  return commands;
}

/** The unit that has begun to act, or else any of the side's that wait on the card. */
export function unitInHand(battle: Battle, side: Seat, random: Stream): Unit {
  const { waiting, activation } = callOf(battle);
  if (activation) return unitNamed(battle, activation.unit);
  const own = waiting.length === 1 ? waiting : waiting.filter((id) => unitNamed(battle, id).side === side);
  return unitNamed(battle, random.pick(own));
}

export function mayLook(battle: Battle, unit: Unit): boolean {
  for (const other of battle.units) if (isUnsought(battle, unit, other)) return true;
  return false;
}

/** The playing of the card that a unit's side holds, if it may come before the unit begins. */
export function interruption(battle: Battle, { side }: Unit): Command | null {
  const held = battle.held.find((card) => card.side === side);
  if (!held || activationOf(battle) || cannotInterrupt(battle, unitNamed(battle, held.unit))) return null;
  return { type: 'interrupt', unit: held.unit };
}

function addFire(commands: Command[], battle: Battle, unit: Unit, able: readonly Figure[], random: Stream): void {
  for (const enemy of battle.units) {
    if (enemy.side === unit.side || !enemy.spotted || !isAlive(enemy)) continue;
    if (!canHit(battle, able, enemy)) continue;
    commands.push({ type: 'volley', unit: unit.id, target: enemy.id });
    if (random.below(2) === 0) continue;
    const firer = random.pick(able);
    const start = random.below(enemy.figures.length);
    const shot = aimAtUnit(battle, unit, firer, enemy, start, firer.weapons.at(-1));
    if (shot)
      commands.push({ type: 'fire', unit: unit.id, figure: firer.id, target: shot.target.id, weapon: shot.weapon });
  }
}

function addMoves(
  commands: Command[],
  battle: Battle,
  unit: Unit,
  able: readonly Figure[],
  goal: Point,
  random: Stream,
): void {
  const [first] = able;
  if (!first) return;
  const from = placeOf(first);
  const march = (aim: Point) => {
    const to = stepOf(battle, unit, first, aim);
    if (to) commands.push({ type: 'march', unit: unit.id, path: [to] });
    return to;
  };
  const veers = goesWell(battle, unit, first, goal, march(goal)) ? [random.pick(VEERS)] : VEERS;
  for (const veer of veers) march(veered(from, goal, veer));
  if (random.below(2) === 0) march(somewhereNear(from, WANDER, random));
  if (random.below(2) === 0) return;

  const loner = random.pick(able);
  const to = stepOf(battle, unit, loner, somewhereNear(whereIs(unit), 2, random));
  if (to) commands.push({ type: 'move', unit: unit.id, figure: loner.id, path: [to] });
}
