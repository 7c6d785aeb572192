import { between, centreOf, distance, tileAt, within, type Point } from '../../../geometry/index.ts';
import { placeOf } from '../../../rulesets/meta-campaign/index.ts';
import { isAimed, isWork, legsOf, travels, type ParsedStep } from '../grammar/index.ts';
import { sameTile } from '../lexicon/places.ts';
import { fail, type RoughOrder } from './rough-order.ts';
import { pathOf } from './path.ts';
import { startOf } from './route.ts';

// When, along its path, a unit does each thing (FC-2).

/** An action, and how many of the path's waypoints come before it. */
export interface Timed {
  step: ParsedStep;
  after: number;
}

const OTHER_ACTIONS = ['bombard', 'dig-in', 'set-up', 'pack-up', 'land', 'take-off', 'orbit', 'deploy', 'errand'];
const isAction = ({ verb }: ParsedStep) => isWork(verb) || OTHER_ACTIONS.includes(verb);
const isMove = ({ verb, legs, proper, role }: ParsedStep) =>
  travels(verb) &&
  !(proper && legs.length === 0 && role === 'sentence') &&
  verb !== 'join' &&
  (legs.length > 0 || !['land', 'take-off', 'deploy'].includes(verb));

/** A unit heals once a round, so to name its patient twice is to say one thing. */
const healsAgain = (a: ParsedStep, b: ParsedStep) =>
  a.verb === 'aid' && !!a.things[0]?.unit && a.things[0].unit === b.things[0]?.unit;

/** A form says an action in its Order Type and again in its tracker. The fuller telling stands. */
function withoutEchoes(steps: readonly ParsedStep[]): ParsedStep[] {
  const same = (a: ParsedStep, b: ParsedStep) => a.verb === b.verb && a.item === b.item && a.verb !== 'errand';
  return steps.flatMap((step, index) => {
    const echoes = steps.filter(
      (other, at) =>
        at !== index &&
        same(step, other) &&
        (other.role !== step.role ||
          healsAgain(step, other) ||
          (!other.later && !step.later) ||
          !isAimed(other) ||
          !isAimed(step)),
    );
    const distinct = echoes.filter(
      (other) => other.role === step.role && isAimed(other) && isAimed(step) && !healsAgain(step, other),
    );
    const rivals = echoes.filter(
      (other) =>
        !distinct.includes(other) &&
        !(
          other.role === 'tracker' &&
          step.role === 'tracker' &&
          other.later &&
          ['set-up', 'pack-up', 'load', 'unload'].includes(step.verb) &&
          Math.abs(steps.indexOf(other) - index) > 1
        ),
    );
    const rank = (each: ParsedStep) => Number(each.role !== 'order-type') * 2 + Number(isAimed(each));
    const beaten = rivals.some(
      (other) => rank(other) > rank(step) || (rank(other) === rank(step) && steps.indexOf(other) < index),
    );
    if (beaten) return [];
    const lender = isAimed(step) ? undefined : rivals.find(isAimed);
    return lender
      ? {
          ...step,
          sites: lender.sites,
          things: lender.things,
          strangers: lender.strangers,
          mends: [...step.mends, ...lender.mends],
        }
      : step;
  });
}

/** The order's actions in the order in which they are done. It may add a waypoint, for an action between two moves that name no tile. */
export function timeActions(rough: RoughOrder, shells: (step: ParsedStep) => ParsedStep): Timed[] {
  const steps = rough.parse.steps.map(shells);
  const actions = withoutEchoes(steps.filter(isAction));
  const timed = actions.map((step) => {
    const index = steps.findIndex((other) => other.legs === step.legs);
    const told =
      step.role === 'tracker' ||
      step.role === 'sentence' ||
      steps.some((other) => other.role === step.role && other.legs.length > 0 && other !== steps[index]);
    const own = steps.filter((other) => other.role === step.role);
    const listed = told && own.some((other) => isMove(other) && other.legs !== step.legs);
    return {
      step,
      after: listed
        ? inTurn(
            rough,
            own,
            own.findIndex((other) => other.legs === step.legs),
          )
        : byNeed(rough, step),
    };
  });
  // A gun is packed before anything else is done to it, and set up before it fires.
  const rank = ({ step }: Timed) =>
    step.role === 'tracker' || step.role === 'sentence'
      ? 0
      : step.verb === 'set-up' || step.verb === 'pack-up'
        ? -1
        : step.role === 'order-type'
          ? 1
          : 0;
  return timed.sort((a, b) => a.after - b.after || rank(a) - rank(b));
}

/** For steps that are listed in turn: after the moves above it. */
function inTurn(rough: RoughOrder, steps: readonly ParsedStep[], index: number): number {
  const { order, grid, parse } = rough;
  const path = order.path ?? [];
  const step = steps[index];
  const arrives = step?.verb === 'land' ? 1 : 0;
  const [before, after] = [steps.slice(0, index + arrives).filter(isMove), steps.slice(index + 1).filter(isMove)];
  if (step?.verb === 'deploy' || step?.verb === 'take-off')
    return before.length === 0 ? 0 : pointsBefore(rough, before);
  if (after.length === 0) return step && parse.flags.has('work-first') && isWork(step.verb) ? 0 : path.length;
  if (before.length === 0) return 0;
  const last = before.at(-1);
  if (last && last.legs.length > 0) return pointsBefore(rough, before);

  const count = pointsBefore(rough, before);
  const [from, to] = [path[count - 1] ?? rough.here, path[count]];
  const stop = from && to && step && last ? stopBetween(rough, from, to, last, step) : null;
  if (!stop) {
    if (to) fail(rough, `It does not say where it is when it does "${step?.text ?? ''}". Name the tile.`);
    return count;
  }
  if (sameTile(grid, stop, to)) return count + 1;
  if (sameTile(grid, stop, from)) return count;
  path.splice(count, 0, stop);
  return count + 1;
}

function pointsBefore(rough: RoughOrder, moves: readonly ParsedStep[]): number {
  const path = rough.order.path ?? [];
  const { points } = pathOf(legsOf({ steps: [...moves] }), startOf(rough));
  const last = points.at(-1);
  if (!last) return 0;
  const found = path.findIndex(
    (point, index) => index >= Math.min(points.length, path.length) - 1 && sameTile(rough.grid, point, last),
  );
  return found < 0 ? path.findIndex((point) => sameTile(rough.grid, point, last)) + 1 : found + 1;
}

/** Where a move with no tile ends: at whom it goes to, where the next action is done, or as far along as it pays for. */
function stopBetween(
  { grid, known }: RoughOrder,
  from: Point,
  to: Point,
  move: ParsedStep,
  action: ParsedStep,
): Point | null {
  const partyOf = ({ things }: ParsedStep) =>
    things.flatMap(({ unit }) => (unit && unit.aboard === undefined ? [placeOf(known.view, unit)] : []))[0];
  const tiles = move.far ?? move.cost;
  const along =
    tiles === undefined
      ? null
      : centreOf(grid, tileAt(grid, between(from, to, Math.min(1, (tiles * grid.size) / distance(from, to)))));
  return (
    partyOf(move) ??
    (action.verb === 'unload' ? action.sites[0]?.at : null) ??
    along ??
    action.sites[0]?.at ??
    partyOf(action) ??
    null
  );
}

/** For an action in a field of its own: after the move, unless it can only be done before. */
function byNeed(rough: RoughOrder, step: ParsedStep): number {
  const { order, here, known, unit, parse } = rough;
  const path = order.path ?? [];
  const end = path.at(-1);
  if (
    ['pack-up', 'take-off', 'deploy'].includes(step.verb) ||
    (step.verb === 'unload' && unit.aboard !== undefined && step.role === 'movement')
  )
    return 0;
  if (!isWork(step.verb) || !end || !here) return path.length;
  if (parse.flags.has('work-first')) return 0;
  const place =
    step.sites[0]?.at ??
    step.things.flatMap((thing) =>
      thing.unit && thing.unit.aboard === undefined && thing.unit.side === unit.side ? [thing.unit.at] : [],
    )[0];
  const reaches = (from: Point) => !!place && within(distance(from, place), known.view.data.rules.reach);
  const first = [here, ...path].findIndex(reaches);
  return reaches(end) || first < 0 ? path.length : first;
}
