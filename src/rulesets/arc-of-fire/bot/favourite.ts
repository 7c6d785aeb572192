import type { Point } from '../../../geometry/index.ts';
import { must, type Seat, type Stream } from '../../../kernel/index.ts';
import type { Command } from '../commands.ts';
import { aimAtUnit } from '../rules/aiming.ts';
import { ableFigures, modeForbids } from '../rules/modes.ts';
import { activationOf, isAlive, placeOf, type Battle, type Figure, type Unit } from '../state.ts';
import { fittingMode, INTERRUPT, marchWorth, mostOfMarch, shotWorth, volleyWorth } from './appraisal.ts';
import { interruption, mayLook, unitInHand } from './candidates.ts';
import { goalOf, type Goal } from './goals.ts';
import { goesWell, somewhereNear, stepOf, veered, VEERS, WANDER } from './steps.ts';

interface Choice {
  command: Command;
  worth: number;
}

/** Takes the kinds of command in the order of their worth, so that most decisions never come to shots or moves. */
export function favourite(battle: Battle, side: Seat, random: Stream): Command {
  if (battle.ask) return { type: 'react', unit: battle.ask.unit, fire: true };
  const unit = unitInHand(battle, side, random);
  let goal: Goal | undefined;
  if (!activationOf(battle)?.acted) {
    const mode = fittingMode(battle, unit, (goal = goalOf(battle, unit)));
    if (mode && mode !== unit.mode) return { type: 'mode', unit: unit.id, mode };
  }
  if (mayLook(battle, unit)) return { type: 'spot', unit: unit.id };

  const held = interruption(battle, unit);
  const best: Choice = held
    ? { command: held, worth: INTERRUPT }
    : { command: { type: 'done', unit: unit.id }, worth: 0 };
  const able = ableFigures(battle, unit);
  if (able.length === 0) return best.command;
  if (!modeForbids(battle, unit, 'fire')) tryFire(best, battle, unit, able);
  if (!modeForbids(battle, unit, 'move'))
    tryMarches(best, battle, unit, must(able[0]), goal ?? goalOf(battle, unit), random);
  return best.command;
}

function tryFire(best: Choice, battle: Battle, unit: Unit, able: readonly Figure[]): void {
  let target: Unit | undefined;
  for (const enemy of battle.units) {
    if (enemy.side === unit.side || !enemy.spotted || !isAlive(enemy)) continue;
    const worth = volleyWorth(battle, unit, able, enemy);
    if (worth <= best.worth) continue;
    best.worth = worth;
    target = enemy;
  }
  if (!target) return;
  best.command = { type: 'volley', unit: unit.id, target: target.id };
  // A volley keeps grenades and rockets for last, though one alone may be worth more.
  for (const firer of able) {
    const shot = firer.weapons.length > 1 ? aimAtUnit(battle, unit, firer, target, 0, firer.weapons.at(-1)) : null;
    const worth = shot ? shotWorth(battle, shot) : 0;
    if (!shot || worth <= best.worth) continue;
    best.worth = worth;
    best.command = { type: 'fire', unit: unit.id, figure: firer.id, target: shot.target.id, weapon: shot.weapon };
  }
}

function tryMarches(best: Choice, battle: Battle, unit: Unit, first: Figure, goal: Goal, random: Stream): void {
  if (mostOfMarch(battle, unit, first, goal) <= best.worth) return;
  const march = (aim: Point) => {
    const to = stepOf(battle, unit, first, aim);
    const worth = to ? marchWorth(battle, unit, first, to, goal) : 0;
    if (to && worth > best.worth) {
      best.command = { type: 'march', unit: unit.id, path: [to] };
      best.worth = worth;
    }
    return to;
  };
  const from = placeOf(first);
  if (goesWell(battle, unit, first, goal.at, march(goal.at))) return;
  for (const veer of VEERS) march(veered(from, goal.at, veer));
  if (random.below(2) === 0) march(somewhereNear(from, WANDER, random));
}
