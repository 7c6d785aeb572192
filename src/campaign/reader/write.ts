import { COMPASS, labelOf, pointIn, samePoint, tileAt, type Point } from '../../geometry/index.ts';
import { lookUp } from '../../kernel/index.ts';
import {
  editionOf,
  hasSteps,
  ORDER_KINDS,
  unitNamed,
  type Campaign,
  type Order,
  type OrderType,
  type Step,
} from '../../rulesets/meta-campaign/index.ts';
import { isPace } from './grammar/index.ts';
import { keyOf } from './lexicon/lexemes.ts';

/** An order as a line of short notation, which reads back as the same order but for its RP. */
export function writeOrder(campaign: Campaign, order: Order): string {
  const { unit, type, facing, group, standing } = order;
  const endings = [
    facing && `facing ${facing}`,
    standing &&
      (type === 'join' ? 'stay with the group' : order.path?.length ? 'until I arrive' : 'until further orders'),
    group !== undefined && `as group "${group}"`,
  ];
  const body = type === 'join' ? writeJoin(campaign, order) : writeBody(campaign, order);
  const asked = order.steps?.filter(({ action }) => action === 'special').map(({ text }) => text ?? '');
  const request =
    (type === 'special' || !!asked?.length) &&
    `special ${(asked?.length ? asked.join('; ') : (order.text ?? '')).replace(/\s+/g, ' ')}`;
  return words(unit, body, ...endings, request).trim();
}

const words = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(' ');

function writeJoin(campaign: Campaign, { with: leader = '', others = [], treat }: Order): string {
  const name = unitNamed(campaign, leader) ? leader : `"${leader}"`;
  return words('with', name, (others.length > 0 || treat !== undefined) && words('and aid', others.join(', '), treat));
}

function writeBody(campaign: Campaign, order: Order): string {
  const { type, path = [], at, target, others = [], structure, mend, treat } = order;
  if (type === 'join') return '';
  if (hasSteps(campaign) && editionOf(campaign).orders.includes(type)) return writeSteps(campaign, order, type);
  const name = ORDER_KINDS[type].name.toLowerCase();
  const route = (points: readonly Point[]) => writePath(campaign, order.unit, points);
  if (type === 'deploy') return words(name, route([...(at ? [at] : []), ...path]));
  if (isPace(type) || type === 'take-off' || type === 'land')
    return words(name, route(path.length === 0 && at ? [at] : path));

  const move = path.length > 0 && `move ${route(path)}`;
  if (type === 'special') return words(move);
  const names = [...(target === undefined ? [] : [target]), ...others].join(', ');
  const place =
    at &&
    words(type !== 'bombard' && type !== 'defensive-fire' && type !== 'construct' && 'at', writePoint(campaign, at));
  return words(move, move && 'then', name, structure, names, mend, treat, place);
}

/** An order's moves and actions, with its path as the first if it lists none. */
export function stepsOf({ path = [], steps = [] }: Order): Step[] {
  return path.length > 0 && !steps.some(({ action }) => action === 'move')
    ? [{ action: 'move', path }, ...steps]
    : steps;
}

/** "MULE load ALPHA then advance D2 then unload ALPHA". The order type is the verb of each move, or else comes first. */
function writeSteps(campaign: Campaign, order: Order, type: OrderType): string {
  const { unit, target, attack } = order;
  const name = type === 'charge' ? 'charge' : type === 'maneuver' ? 'rush' : ORDER_KINDS[type].name.toLowerCase();
  const steps = stepsOf(order).filter(({ action }) => action !== 'special');
  const charges = type === 'charge' && target !== undefined;
  const written = steps.map((step) => {
    if (step.action !== 'move') return writeAction(campaign, step);
    return charges
      ? `${name} ${target}`
      : words(type === 'hold' ? 'move' : name, writePath(campaign, unit, step.path ?? []));
  });
  const moves = steps.some(({ action }) => action === 'move') && type !== 'hold';
  const implied =
    moves || (type === 'hold' && stepsOf(order).length > 0 && !steps.some(({ action }) => action === 'move'));
  const fire =
    attack === false ? 'hold fire' : target !== undefined && !charges ? `attack ${target}` : attack && 'attack';
  return [!implied && words(name, charges && target), ...written, fire].filter(Boolean).join(' then ');
}

// prettier-ignore
const ACTION_WORDS: Partial<Record<Step['action'], string>> = { entrench: 'construct trench', emplace: 'dig in' };

export function writeAction(campaign: Campaign, step: Step): string {
  const { action, at, target, others = [], structure, mend, treat, direction, item, text } = step;
  const names = [...(target === undefined ? [] : [target]), ...others].join(', ');
  const place = at && words(action !== 'bombard' && action !== 'deploy' && 'at', writePoint(campaign, at));
  const verb = ACTION_WORDS[action] ?? action.replace('-', ' ');
  if (action === 'special') return words(verb, text);
  return words(
    verb,
    item,
    action !== 'entrench' && structure,
    names && item !== undefined && 'on',
    names,
    mend,
    treat,
    direction,
    place,
  );
}

/** Without "to", a first waypoint in the unit's own tile would be taken for its start. */
export function writePath(campaign: Campaign, unit: string, points: readonly Point[]): string {
  const { grid } = campaign.board;
  const [first] = points;
  const here = lookUp(campaign.units, unit)?.at;
  const atHome = first && here && tileAt(grid, first) === tileAt(grid, here);
  return words(atHome && 'to', ...points.map((point) => writePoint(campaign, point)));
}

function writePoint({ board: { grid }, units, structures }: Campaign, point: Point): string {
  const tile = tileAt(grid, point);
  const label = labelOf(grid, tile);
  const side = [null, ...COMPASS].find((way) => samePoint(pointIn(grid, tile, way), point));
  if (side === undefined) {
    // On a map of numbered tiles, [3, 4] is the tile.
    const inches = point.map((value) =>
      grid.labels === 'numbers' && Number.isInteger(value) ? value.toFixed(1) : value,
    );
    return `[${inches.join(', ')}]`;
  }
  const namesakes = [label, keyOf(label), label.replace(/\d/, '-$&')];
  const figure = grid.labels === 'numbers' && /^(?:0,5|\d+,0|\d\.(?:0|5|[27]5)|\d-\d|[1-9]?\d\/[1-9]?\d)$/.test(label);
  const shared = figure || namesakes.some((name) => lookUp(units, name) ?? lookUp(structures, name));
  // After a label such as 03.16, a compass point by itself is a facing.
  const part = side && grid.labels === 'numbers' && !label.includes(',') && (side.length > 1 ? 'corner' : 'edge');
  return words(shared && 'tile', label, side, part);
}
