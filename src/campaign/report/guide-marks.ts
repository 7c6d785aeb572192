import { centreOf, COMPASS, distance, tileAt, type Compass, type Point } from '../../geometry/index.ts';
import { isRefusal, must, type Mark } from '../../kernel/index.ts';
import {
  areEnemies,
  attackUnder,
  coveredAmong,
  footingOf,
  inchesOf,
  isFielded,
  mechanismsOf,
  placeOf,
  reachOf,
  unitNamed,
  unitsOf,
  type Campaign,
  type OrderType,
  type Plan,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { ringsRound } from './intentions.ts';

export interface Guidance {
  /** The order type by which it may move further, if any. */
  moving: OrderType | undefined;
  /** The inches within which the place that is being picked must lie, and from where if not the end of the route. */
  aiming: { reach: number; from?: Point } | undefined;
}

/** What helps while ordering: who is selected and, for one unit, where it can get to and how far it fires from there. */
export function guideMarks(
  view: Campaign,
  units: readonly string[],
  plans: readonly Plan[],
  { moving, aiming }: Guidance,
): Mark[] {
  const selection = ringsRound(view, units);
  const unit = units.length === 1 ? unitNamed(view, units[0]) : undefined;
  const start = unit && placeOf(view, unit);
  if (!unit || !start) return selection;

  const plan = plans.find((one) => one.unit === unit.id);
  const end = plan?.route.at(-1) ?? start;
  const { grid } = view.board;
  const rooted = unit.deployed && !plan?.steps?.some(({ action }) => action === 'pack-up');
  const tiles = moving && !rooted ? reachOf(view, unit, moving, plan?.steps && plan.budget) : [];
  const places = [...new Set([tileAt(grid, start), ...tiles])].map((tile) => centreOf(grid, tile));
  const covered = coveredAmong(view, unit, places).map((at) => tileAt(grid, at));
  const marks: Mark[] = [];
  if (moving) marks.push({ kind: 'tiles', style: 'reach', tiles });
  if (covered.length > 0) marks.push({ kind: 'tiles', style: 'cover', tiles: covered });
  if (aiming) marks.push({ kind: 'ring', style: 'range', at: aiming.from ?? end, radius: aiming.reach });
  else if (!isRefusal(attackUnder(view, unit, plan)))
    marks.push({ kind: 'ring', style: 'range', at: end, radius: inchesOf(view, unit, 'range') });
  return [...marks, ...rearArcs(view, unit, plan), ...selection];
}

/** More than this many arcs hide the map that they lie on. */
const MOST_ARCS = 6;

/** The unit's own rear where it ends, and those of the nearest enemies that it might get behind (FC-13). */
function rearArcs(view: Campaign, unit: Unit, plan: Plan | undefined): Mark[] {
  const { flankArc: degrees } = mechanismsOf(view);
  const footing = footingOf(view, unit, plan);
  if (!footing || degrees === 0) return [];
  const arc = (style: 'rear' | 'flank', at: Point, facing: Compass | undefined, radius: number): Mark[] => {
    if (!facing) return [];
    const towards = must(COMPASS[(COMPASS.indexOf(facing) + COMPASS.length / 2) % COMPASS.length]);
    return [{ kind: 'ring', style, at, radius, arc: { towards, degrees } }];
  };
  const { size } = view.board.grid;
  const range = inchesOf(view, unit, 'range');
  const gap = ({ at }: { at: Point }) => distance(at, footing.at);
  const enemies = unitsOf(view)
    .filter(isFielded)
    .filter((enemy) => !enemy.layer && areEnemies(view, unit.side, enemy.side) && gap(enemy) <= range + 2 * size)
    .sort((a, b) => gap(a) - gap(b))
    .slice(0, isRefusal(attackUnder(view, unit)) ? 0 : MOST_ARCS);
  return [
    ...enemies.flatMap(({ at, facing }) => arc('flank', at, facing, range)),
    ...arc('rear', footing.at, footing.facing, size),
  ];
}
