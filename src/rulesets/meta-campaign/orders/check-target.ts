import { tileAt } from '../../../geometry/index.ts';
import { listWords } from '../../../kernel/index.ts';
import { profileOf } from '../profile.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { structureNamed } from '../structures.ts';
import { isAirborne, isFielded, unitNamed, unitsOf, type Placed } from '../units.ts';
import type { Step } from '../step.ts';
import { isMove, withSteps, type SteppedOrder } from './translate.ts';
import { object, type Objection } from './vetting.ts';

/** The enemy that an order names, or why it cannot. A unit that is hidden and one that does not exist get the same answer. */
export function enemyNamed(view: Campaign, unit: Unit, id: string, rule: string): Placed | Objection {
  const enemy = unitNamed(view, id);
  if (enemy?.health === 0) return object(rule, `${id} is already destroyed.`);
  if (!isFielded(enemy)) return object(rule, `${unit.id}'s side sees no unit called ${id}.`);
  return areEnemies(view, unit.side, enemy.side) ? enemy : object(rule, `${id} is not an enemy of ${unit.id}.`);
}

/** The target of a whole order: a charge's (FC-6), a bomber's (FC-29), or one that a player names in a small game (FC-12). */
export function checkTarget(
  view: Campaign,
  unit: Unit,
  order: SteppedOrder,
  warn: (rule: string, reason: string) => void,
): Objection | null {
  if (order.type === 'charge') return checkCharge(view, unit, order);
  const { target, steps } = order;
  if (target === undefined) return null;
  const bombs = profileOf(view, unit).weapons.some(({ tags }) => tags.includes('fly-over'));
  if (!bombs && !mechanismsOf(view).namedTargets) {
    warn('FC-12', `Targets are not named in this campaign, so ${unit.id} picks its own rather than ${target}.`);
    delete order.target;
    order.attack ??= order.type === 'stealth' || undefined;
    return null;
  }

  const structure = bombs ? structureNamed(view, target) : undefined;
  if (structure?.hits === 0) return object('FC-29', `${target} is already destroyed.`);
  const quarry = structure ?? enemyNamed(view, unit, target, bombs ? 'FC-29' : 'FC-12');
  if ('reason' in quarry) return quarry;
  if (!bombs) return null;
  if (!unit.armed) return object('FC-29', `${unit.id} must land and Rearm before it strikes again.`);
  if (order.type !== 'hold' && !steps.some(isMove)) steps.push({ action: 'move', path: [quarry.at] });
  return null;
}

/** A charge is one move, straight at its target. */
function checkCharge(view: Campaign, unit: Unit, order: SteppedOrder): Objection | null {
  const { grid } = view.board;
  const goal = order.steps.findLast(isMove)?.path?.at(-1);
  if (order.target === undefined) {
    const there = unitsOf(view)
      .filter(isFielded)
      .filter(({ side, at }) => goal && areEnemies(view, unit.side, side) && tileAt(grid, at) === tileAt(grid, goal))
      .map(({ id }) => id);
    if (there.length !== 1) {
      const readings = there.map((target) => withSteps({ ...order, target }, order.steps));
      const advance = goal ? [withSteps({ ...order, type: 'advance' }, order.steps)] : [];
      const choice = there.length > 0 ? `: ${listWords(there, 'or')}` : '';
      return object('FC-6', `${unit.id} did not say which enemy to charge${choice}.`, [...readings, ...advance]);
    }
    order.target = there[0];
  }
  const enemy = enemyNamed(view, unit, order.target ?? '', 'FC-6');
  if ('reason' in enemy) return enemy;
  if (isAirborne(enemy)) return object('FC-6', `${enemy.id} is in the air, and cannot be charged.`);

  const run: Step = { action: 'move', path: [enemy.at] };
  const first = order.steps.findIndex(isMove);
  const actions = order.steps.filter((step) => !isMove(step));
  order.steps = actions.toSpliced(first < 0 ? actions.length : first, 0, run);
  return null;
}
