import { between, boxAround, centreOf, roundPoint, samePoint, tileAt, type Point } from '../../geometry/index.ts';
import { copy, LIMITS, listWords, lookUp, type Refusal } from '../../kernel/index.ts';
import { ordersFor, placeOf, type Campaign, type Order } from '../../rulesets/meta-campaign/index.ts';
import { FORMS, orderKind } from './blanks.ts';
import { placesNamed } from './places.ts';

/** An order in the making, for one unit or many. */
export type Draft = Partial<Omit<Order, 'unit'>>;

/** How many units share a path: at one pace, each by itself, or each shifted so that they keep their places. */
export type Manner = 'group' | 'apart' | 'formation';

export interface OrderOption {
  type: Order['type'];
  refusal: Refusal | null;
}

/** The orders that any of these units might give. One that some of them cannot give is refused, with their names. */
export function optionsFor(view: Campaign, units: readonly string[]): OrderOption[] {
  const offers = units.map((unit) => ({ unit, offered: ordersFor(view, unit) }));
  const types = new Set(offers.flatMap(({ offered }) => offered.map(({ type }) => type)));
  const options = [...types].map((type): OrderOption => {
    const answers = offers.map(({ unit, offered }) => ({ unit, offer: offered.find((one) => one.type === type) }));
    const unable = answers.filter(({ offer }) => offer?.refusal !== null);
    const { name, rule } = orderKind(type);
    const reason = `${someOf(unable.map(({ unit }) => unit))} cannot take the ${name} order.`;
    return {
      type,
      refusal: unable.length === 0 ? null : (units.length === 1 && unable[0]?.offer?.refusal) || { rule, reason },
    };
  });
  return [...options, { type: 'join', refusal: null }];
}

/** A few callsigns, and a count of the rest. */
export function someOf(units: readonly string[], most = 4): string {
  return listWords(units.length > most + 1 ? [...units.slice(0, most), `${units.length - most} more`] : units);
}

/** The draft under another type, keeping what still makes sense. */
export function retype({ path, facing, standing, group, rp }: Draft, type: Order['type']): Draft {
  return { type, path, facing, standing, group, rp };
}

/** An Air Strike flies to its target by itself. */
export const takesPath = (type: Order['type']): boolean => orderKind(type).moves !== 'no' && type !== 'air-strike';

/** The order that a tap on the map means when none has been picked. */
function firstMove(options: readonly OrderOption[]): Order['type'] {
  const open = options.filter(({ type, refusal }) => !refusal && takesPath(type)).map(({ type }) => type);
  return (['advance', 'take-off', 'deploy'] as const).find((type) => open.includes(type)) ?? 'advance';
}

/** The draft with more waypoints. One that stayed put becomes a move. */
export function extended(draft: Draft, points: readonly Point[], options: readonly OrderOption[]): Draft {
  const { type, path: before = [] } = draft;
  const last = before.at(-1);
  const path = [...before, ...points.filter((point) => !last || !samePoint(last, point))].slice(0, LIMITS.waypoints);
  return { ...(type && takesPath(type) ? draft : retype(draft, firstMove(options))), path };
}

export type PlaceBlank = 'path' | 'at';
export type Unadded = Partial<Record<PlaceBlank, string>>;

/** The draft with the places that are typed into its blanks, and the first such text that is no place. */
export function withTyped(
  { board }: Campaign,
  draft: Draft,
  unadded: Unadded,
  options: readonly OrderOption[],
): { whole: Draft; misplaced?: string } {
  let whole = draft;
  for (const blank of ['path', 'at'] as const) {
    const text = unadded[blank]?.trim();
    if (!text) continue;
    const points = placesNamed(board, text);
    if (!points) return { whole, misplaced: text };
    whole = blank === 'path' ? extended(whole, points, options) : { ...whole, at: points.at(-1) };
  }
  return { whole };
}

/** Whether the draft lacks something without which it is not worth checking. */
export function stillNeeds(draft: Draft): string | null {
  if (!draft.type) return 'Pick an order, or tap the map to advance.';
  const { aim, blanks = {} } = FORMS[draft.type];
  if (orderKind(draft.type).moves === 'must' && !draft.path?.length)
    return 'Tap the map, or type a tile, to say where.';
  if (blanks.structure && !draft.structure) return 'Pick what to build.';
  if (blanks.text && !draft.text?.trim()) return 'Say what you want to do.';
  if (aim === 'with' && !draft.with) return 'Pick whom to go with.';
  if (aim === 'at' && !blanks.structure && !draft.at) return 'Tap the map, or type a tile, to say where.';
  return null;
}

export function ordersFrom(view: Campaign, units: readonly string[], draft: Draft, manner: Manner): Order[] {
  const { type } = draft;
  if (!type || stillNeeds(draft)) return [];
  const moving = takesPath(type) && !!draft.path?.length;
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
    return copy({
      ...draft,
      unit,
      type,
      path: moving ? draft.path?.map(kept) : undefined,
      group: together ? draft.group?.trim() || unnamed : undefined,
      standing: (moving || type === 'join') && draft.standing ? true : undefined,
      others: draft.others?.length ? draft.others : undefined,
      rp: draft.rp?.trim() || undefined,
    });
  });
}

export const groupNameFor = (units: readonly string[]): string => `Team ${units[0] ?? ''}`;

export function whereIs(view: Campaign, id: string): Point | null {
  const unit = lookUp(view.units, id);
  return unit ? placeOf(view, unit) : null;
}

/** The draft that an order was made from. */
export function draftOf(order: Order): Draft {
  const draft: Draft & { unit?: string } = { ...order };
  delete draft.unit;
  return draft;
}
