import { distance, route, within, lineCost, legs, type Point } from '../../../geometry/index.ts';
import type { Threat } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { tilesCommanded, type Vantage } from '../../../skirmish/index.ts';
import { armsOf, bandAt } from '../rules/arms.ts';
import { allowance, groundFor } from '../rules/movement.ts';
import { inSight } from '../rules/sight.ts';
import { isHard, isLeft, placeOf, unitNamed, type Battle, type Figure, type Unit } from '../state.ts';

function stride(battle: Battle, unit: Unit, figure: Figure): Vantage {
  const [at, range, ground] = [placeOf(figure), allowance(battle, unit, figure), groundFor(battle, unit)];
  const commands = (to: Point) => {
    const way = within(distance(at, to), range) ? route(ground, at, to, range) : null;
    return way !== null && within(sum(legs([at, ...way]).map(([a, b]) => lineCost(ground, a, b))), range);
  };
  return { at, range, commands };
}

function fire(battle: Battle, figure: Figure, targets: readonly boolean[]): Vantage {
  const at = placeOf(figure);
  const commands = (to: Point) =>
    targets.some((hard) => bandAt(armsOf(battle, figure, hard), figure, distance(at, to))) &&
    inSight(battle.setting, at, to);
  return { at, range: Infinity, commands };
}

/**
 * A figure moves or fires, so it hits only from where it stands. A broken one may recover and a mode may be changed, so neither
 * is counted on. A view has no place for a figure that is not spotted.
 */
export function threat(battle: Battle, id: string, target?: string): Threat {
  const unit = unitNamed(battle, id);
  const known = unit.figures.filter((figure) => isLeft(figure) && figure.at !== null);
  const targets = target === undefined ? [false, true] : [isHard(battle, unitNamed(battle, target))];
  const { grid } = battle.setting.board;
  return {
    reach: tilesCommanded(
      grid,
      known.map((figure) => stride(battle, unit, figure)),
    ),
    hits: tilesCommanded(
      grid,
      known.map((figure) => fire(battle, figure, targets)),
    ),
  };
}
