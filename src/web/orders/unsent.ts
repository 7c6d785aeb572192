import { between, boxAround, centreOf, roundPoint, tileAt, type Point } from '../../geometry/index.ts';
import { copy, isRefusal, lookUp } from '../../kernel/index.ts';
import {
  hasSteps,
  itemsCalled,
  placeOf,
  profileOf,
  reviewFew,
  translate,
  unitNamed,
  withSteps,
  type Campaign,
  type Order,
} from '../../rulesets/meta-campaign/index.ts';
import { missingPart, offersTaken, optionsFor, takesPath, type OrderOption, type Values } from './options.ts';
import { placesNamed } from './places.ts';
import { isMove, lengthened, withWaypoints } from './steps.ts';

/** An order in the making, for one unit or many. Where orders have steps, its moves are among them and it has no `path`. */
export type UnsentOrder = Partial<Omit<Order, 'unit'>>;

/** How many units share a path: at one pace, each by itself, or each shifted so that they keep their places. */
export type Manner = 'group' | 'apart' | 'formation';

/** What an unsent order is being made for. `step` is the one that is open, if any. */
export interface Composing {
  view: Campaign;
  options: readonly OrderOption[];
  step: number | null;
}

/** The unsent order under another type, keeping what still makes sense. */
export function retype({ path, steps, facing, standing, group, rp }: UnsentOrder, option: OrderOption): UnsentOrder {
  const kept = steps?.filter((step) => takesPath(option) || !isMove(step));
  return { type: option.kind, path, steps: option.kind === 'join' ? undefined : kept, facing, standing, group, rp };
}

/** The order that a tap on the map means when none has been picked. */
function firstMove(options: readonly OrderOption[]): OrderOption | undefined {
  const moves = (['advance', 'take-off', 'deploy'] as const).flatMap((type) =>
    options.filter(({ kind }) => kind === type),
  );
  return moves.find(({ refusal }) => !refusal) ?? moves[0];
}

/** The unsent order with more waypoints. One that stayed put becomes a move. */
export function extended(
  { view, options, step }: Composing,
  unsent: UnsentOrder,
  points: readonly Point[],
): UnsentOrder {
  const move = takesPath(options.find(({ kind }) => kind === unsent.type)) ? undefined : firstMove(options);
  const moving = move ? retype(unsent, move) : unsent;
  if (!hasSteps(view)) return { ...moving, path: lengthened(unsent.path ?? [], points) };
  return { ...moving, steps: withWaypoints(moving.steps ?? [], move ? null : step, points) };
}

/** The unsent order with some parts of one of its steps filled in, or with no step named, some of its own. */
export function filled(unsent: UnsentOrder, step: number | null, values: Values): UnsentOrder {
  if (step === null) return { ...unsent, ...values };
  return { ...unsent, steps: unsent.steps?.map((each, index) => (index === step ? { ...each, ...values } : each)) };
}

export type PlaceBlank = 'path' | 'at';
export type Unadded = Partial<Record<PlaceBlank, string>>;

/** The unsent order with the places that are typed into its blanks, and the first such text that is no place. */
export function withTyped(
  setting: Composing,
  unsent: UnsentOrder,
  unadded: Unadded,
): { whole: UnsentOrder; misplaced?: string } {
  let whole = unsent;
  for (const blank of ['at', 'path'] as const) {
    const text = unadded[blank]?.trim();
    if (!text) continue;
    const points = placesNamed(setting.view.board, text);
    if (!points) return { whole, misplaced: text };
    whole = blank === 'path' ? extended(setting, whole, points) : filled(whole, setting.step, { at: points.at(-1) });
  }
  return { whole };
}

const WHERE = 'Tap the map, or type a tile, to say where.';

const ASKING: Partial<Record<keyof Values | 'path', string>> = {
  at: WHERE,
  structure: 'Pick what to build.',
  text: 'Say what you want to do.',
  with: 'Pick whom to go with.',
  direction: 'Pick which way.',
};

/** Whether the unsent order lacks something without which it is not worth checking. */
export function stillNeeds(view: Campaign, units: readonly string[], unsent: UnsentOrder): string | null {
  const { type, path = [], steps = [], target } = unsent;
  if (!type) return 'Pick an order, or tap the map to advance.';
  const option = optionsFor(view, units).find(({ kind }) => kind === type);
  // Actions alone make an Advance a Hold, and a bomber flies to its target by itself.
  const goes = path.length > 0 || steps.some(isMove) || (type === 'advance' && (steps.length > 0 || !!target));
  if (!goes && option?.parts.some(({ field, needed }) => field === 'path' && needed)) return WHERE;
  const taken = offersTaken(view, units, steps);
  const missing = [missingPart(option, unsent), ...steps.map((step, at) => missingPart(taken[at], step))];
  const index = missing.findIndex(Boolean);
  const part = missing[index];
  return part
    ? `${index > 0 ? `Step ${index}: ` : ''}${ASKING[part.field] ?? 'Pick a unit, in the list or on the map.'}`
    : null;
}

/** As much of an unsent order as can be drawn while some step is unfinished. */
export function finishedPart(view: Campaign, units: readonly string[], unsent: UnsentOrder): UnsentOrder {
  const taken = offersTaken(view, units, unsent.steps ?? []);
  return { ...unsent, steps: unsent.steps?.filter((step, index) => !missingPart(taken[index], step)) };
}

export function ordersFrom(view: Campaign, units: readonly string[], unsent: UnsentOrder, manner: Manner): Order[] {
  const { type, steps = [] } = unsent;
  if (!type || stillNeeds(view, units, unsent)) return [];
  const option = optionsFor(view, units).find(({ kind }) => kind === type);
  const moving = takesPath(option) && (!!unsent.path?.length || steps.some(isMove));
  const places = units.map((id) => whereIs(view, id));
  const onMap = places.filter((place) => place !== null);
  const [left, top, right, bottom] = boxAround(onMap.length > 0 ? onMap : [[0, 0]]);
  // A formation moves by whole tiles, so that nobody ends on a line between two.
  const { grid } = view.board;
  const middle = centreOf(grid, tileAt(grid, between([left, top], [right, bottom], 0.5)));
  const together = moving && (units.length === 1 || manner === 'group');
  const unnamed = units.length > 1 ? groupNameFor(units) : undefined;

  return units.map((unit, index) => {
    const place = places[index];
    const kept = ([x, y]: Point): Point =>
      place && manner === 'formation' ? roundPoint([x + place[0] - middle[0], y + place[1] - middle[1]]) : [x, y];
    const order = copy({
      ...unsent,
      unit,
      type,
      path: moving ? unsent.path?.map(kept) : undefined,
      group: together ? unsent.group?.trim() || unnamed : undefined,
      standing: (moving || type === 'join') && unsent.standing ? true : undefined,
      others: unsent.others?.length ? unsent.others : undefined,
      rp: unsent.rp?.trim() || undefined,
    });
    if (type === 'join' || !hasSteps(view)) return order;
    return withSteps(
      { ...order, type },
      steps.map((step) => ({ ...step, path: step.path?.map(kept) })),
    );
  });
}

export const groupNameFor = (units: readonly string[]): string => `Team ${units[0] ?? ''}`;

export function whereIs(view: Campaign, id: string): Point | null {
  const unit = lookUp(view.units, id);
  return unit ? placeOf(view, unit) : null;
}

/** An order as it was before it was sent. Where orders have steps, they are spelled out as the review reads them. */
export function unsentOf(view: Campaign, order: Order): UnsentOrder {
  const { type } = order;
  const unit = unitNamed(view, order.unit);
  let unsent: UnsentOrder & { unit?: string } = { ...order };
  if (unit && type !== 'join' && hasSteps(view)) {
    const spelled = translate(view, unit, { ...order, type });
    if (isRefusal(spelled)) return { facing: order.facing, rp: order.rp };
    const { steps = spelled.steps, target = spelled.target } = reviewFew(view, [order]).plans[0]?.order ?? {};
    const { items } = profileOf(view, unit);
    const proper = (name: string) =>
      itemsCalled(view, name).find((known) => items.some(({ item }) => item === known))?.name ?? name;
    const kept = steps
      // A charge's one move follows from its target.
      .filter((step) => type !== 'charge' || !target || !isMove(step))
      .map((step) => (step.item === undefined ? step : { ...step, item: proper(step.item) }));
    unsent = { ...spelled, path: undefined, text: undefined, target, steps: kept };
  }
  delete unsent.unit;
  return unsent;
}
