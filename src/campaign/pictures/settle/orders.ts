import { centreOf, roundPoint, tileAt, type Point } from '../../../geometry/index.ts';
import { listWords, lookUp, must } from '../../../kernel/index.ts';
import { groupBy } from '../../../kernel/lists.ts';
import {
  hasSteps,
  ordersFor,
  placeOf,
  type Campaign,
  type Order,
  type OrderType,
} from '../../../rulesets/meta-campaign/index.ts';
import type { DrawnMark, MarkKind, Saying } from '../types.ts';

export const RULE = 'MC-50';

const MARK_NAMES: Record<MarkKind, string> = {
  advance: 'a red arrow',
  assault: 'a yellow zig-zag',
  maneuver: 'white dashes',
  bombard: 'an orange arc',
  hold: 'a circle',
  land: 'an X with an arrow down',
  'take-off': 'an X with an arrow up',
  move: 'an arrow',
};

/** A stack may be long. Its other units are still among the readings. */
const MOST_NAMED = 6;

/** What some marks say: an order for each that is sure, and otherwise a problem with its readings. */
export function settleMarks(view: Campaign, marks: readonly DrawnMark[]): Saying[] {
  return [...groupBy(marks, (mark) => mark.unit ?? mark).values()].map((own): Saying => {
    const mark = must(own[0]);
    const { unit, kind, candidates } = mark;
    const readings = distinct(own.flatMap((each) => readingsOf(view, each)));
    const [order] = readings;
    const doubt = own.find((each) => each.doubt !== undefined)?.doubt;
    if (unit !== null && order && readings.length === 1 && doubt === undefined) {
      const reason = `This was read from ${MARK_NAMES[kind]} in a picture. Writing on a picture is not read.`;
      return { unit, order, warnings: [{ unit, rule: RULE, reason }] };
    }
    const named = [...candidates.slice(0, MOST_NAMED), ...(candidates.length > MOST_NAMED ? ['another'] : [])];
    const reason =
      unit === null
        ? `The picture has ${MARK_NAMES[kind]} that may be for ${listWords(named, 'or')}.${doubt === undefined ? '' : ` ${doubt}`}`
        : own.length > 1
          ? `The picture has more than one mark for ${unit}.`
          : (doubt ?? `The arrow from ${unit} is not in the key, so it does not say which kind of move it is.`);
    const problem = { unit, rule: RULE, reason, readings };
    const isClear = own.length === 1 && doubt === undefined && (unit !== null || kind !== 'move');
    return { unit, problem, warnings: [], ...(isClear && { unsure: unit === null ? 'unit' : 'kind' }) };
  });
}

export const distinct = (orders: readonly Order[]) => [
  ...new Map(orders.map((order) => [JSON.stringify(order), order])).values(),
];

function readingsOf(view: Campaign, { kind, points, unit, candidates, otherEnds = [] }: DrawnMark): Order[] {
  const lines = [points, ...otherEnds.map((end) => [...points.slice(0, -1), end])];
  return (unit === null ? candidates : [unit]).flatMap((id) =>
    lines.flatMap((line) => typesOf(view, id, kind).map((type) => orderAlong(view, id, type, line))),
  );
}

/** Where orders have steps, our own maps draw the Melee Charge in Assault's yellow. A unit with neither is told so (FC-9). */
function typesOf(view: Campaign, unit: string, kind: MarkKind): OrderType[] {
  const assault = ordersFor(view, unit).some(({ type, refusal }) => type === 'charge' && !refusal)
    ? 'charge'
    : 'assault';
  if (kind === 'move') return ['advance', assault, 'maneuver', hasSteps(view) ? 'evasive' : 'skirmish'];
  return [kind === 'assault' ? assault : kind];
}

/** A line stands for the tiles that it turns and ends in, as if they had been written. */
function orderAlong(view: Campaign, unit: string, type: OrderType, line: readonly Point[]): Order {
  const { grid } = view.board;
  const end = must(line.at(-1));
  if (type === 'hold') return { unit, type };
  if (type === 'bombard') return { unit, type, at: centreOf(grid, tileAt(grid, end)) };
  const home = tileAt(grid, placeOf(view, must(lookUp(view.units, unit))) ?? must(line[0]));
  const tiles = [home, ...line.slice(1).map((point) => tileAt(grid, point))];
  const path = tiles
    .filter((tile, index) => index > 0 && tile !== tiles[index - 1])
    .map((tile) => centreOf(grid, tile));
  if (path.length > 0) return { unit, type, path };
  return type === 'land' || type === 'take-off' ? { unit, type } : { unit, type, path: [roundPoint(end)] };
}
