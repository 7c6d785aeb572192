import {
  between,
  distance,
  labelOf,
  pointNamed,
  roundPoint,
  tileAt,
  type Grid,
  type Point,
} from '../../geometry/index.ts';
import {
  fillLine,
  isRefusal,
  type Action,
  type Blank,
  type GameTypes,
  type Mark,
  type Odds,
  type Option,
  type Refusal,
  type Skirmish,
  type Token,
} from '../../kernel/index.ts';
import { sideOf } from './news.ts';

/** What plans are made on: one side's view. */
export interface Footing {
  ruleset: Skirmish;
  view: GameTypes['view'];
  side: string;
  grid: Grid;
}

export interface Tap {
  point: Point;
  token: Token | null;
}

export type Values = Readonly<Record<string, string>>;

export interface Attack {
  target: string;
  odds: Odds;
  /** It falls on the player's own side. */
  own: boolean;
}

/** An action, filled in as far as the player has said. */
export interface PlannedAction {
  action: Action;
  /** Those that are filled, and then the one that is wanted next. */
  blanks: Blank[];
  values: Values;
  next: Blank | null;
  /** The command, once it is whole and legal. */
  line: string | null;
  refusal: Refusal | null;
  /** Those on the enemy first. */
  attacks: Attack[];
  /** What the rules say that it will cost its own side. */
  caution: string | null;
  /** The ground that it would strike. */
  footprint: Mark[];
  /** The move stops short of where the player tapped. */
  shortened: boolean;
}

/** A tap picks a door or a spot within this share of a tile. */
const NEAR = 0.4;
/** How many places are tried on the way back from one that is out of reach. */
const STEPS = 16;

export const openOptions = (blank: Blank): Option[] =>
  blank.kind === 'choice' ? blank.options.filter(({ unavailable }) => !unavailable) : [];

export const isOnMap = (blank: Blank): boolean =>
  blank.kind === 'path' || blank.options.some(({ token, at }) => token ?? at);

/** The place that a path's blank is filled with. */
export function placeIn(grid: Grid, value: string): Point | null {
  const [x = NaN, y = NaN] = value.split(',').map(Number);
  const named = pointNamed(grid, value);
  // On numbered squares 3,4 is a square, and on an open table it is inches.
  return Number.isFinite(x + y) && (!named || grid.shape === 'none') ? [x, y] : named;
}

export const writePoint = (point: Point): string => point.map((inches) => Math.round(inches * 10) / 10).join(',');

function judge({ ruleset, view, side }: Footing, line: string): GameTypes['command'] | Refusal {
  const command = ruleset.parse(line, view);
  return isRefusal(command) ? command : (ruleset.check(view, side, command) ?? command);
}

function optionAt(grid: Grid, options: readonly Option[], { point, token }: Tap): Option | undefined {
  const named = token && options.find((option) => option.token === token.id || option.value === token.unit);
  const away = ({ at }: Option) => (at ? distance(at, token?.at ?? point) : Infinity);
  const places = options.filter((option) => !option.token && away(option) <= NEAR * grid.size);
  return named ?? places.sort((a, b) => away(a) - away(b))[0];
}

/** On an open table, the furthest legal place on the way to a point. */
export function furthest(
  footing: Footing,
  action: Action,
  values: Values,
  blank: Blank,
  to: Point,
): string | undefined {
  if (blank.kind !== 'path') return undefined;
  const isLegal = (value: string) => {
    const filled = { ...values, [blank.name]: value };
    if (action.blanks.at(-1)?.name === blank.name) return !isRefusal(judge(footing, fillLine(action, filled)));
    const after = footing.ruleset.narrow?.(footing.view, action, filled).at(-1);
    return after !== undefined && openOptions(after).length > 0;
  };
  const share = Math.min(1, blank.budget / distance(blank.from, to));
  const tries = action.blanks.at(-1)?.name === blank.name ? STEPS : 1;
  for (let step = 0; step < tries; step++) {
    const value = writePoint(roundPoint(between(blank.from, to, share * (1 - step / STEPS) ** 1.25)));
    if (isLegal(value)) return value;
  }
  return undefined;
}

function valueAt(footing: Footing, action: Action, values: Values, blank: Blank, tap: Tap): string | undefined {
  const { grid } = footing;
  if (blank.kind === 'choice') return optionAt(grid, openOptions(blank), tap)?.value;
  if (tap.token) return undefined;
  if (!blank.tiles) return furthest(footing, action, values, blank, tap.point);
  const tile = tileAt(grid, tap.point);
  return blank.tiles.includes(tile) ? labelOf(grid, tile) : undefined;
}

/** What needs no asking: the only choice, or the first of those that are not made on the map, such as a weapon. */
function obvious(blank: Blank): string | undefined {
  const options = openOptions(blank);
  return options.length === 1 || !isOnMap(blank) ? options[0]?.value : undefined;
}

/** Fills an action's blanks from given values, then from taps in turn. Null if a tap does not fit. */
export function planOf(footing: Footing, action: Action, given: Values, taps: readonly Tap[]): PlannedAction | null {
  const { ruleset, view, grid } = footing;
  const values: Record<string, string> = {};
  const plan: PlannedAction = {
    action,
    blanks: [],
    values,
    next: null,
    line: null,
    refusal: null,
    attacks: [],
    caution: null,
    footprint: [],
    shortened: false,
  };
  const left = [...taps];
  for (const [index, offered] of action.blanks.entries()) {
    const blank = (index > 0 ? ruleset.narrow?.(view, action, values)[index] : null) ?? offered;
    plan.blanks.push(blank);
    const tap = given[blank.name] === undefined && isOnMap(blank) ? left.shift() : undefined;
    const value = tap ? valueAt(footing, action, values, blank, tap) : (given[blank.name] ?? obvious(blank));
    if (value === undefined) return tap || left.length > 0 ? null : { ...plan, next: blank };
    values[blank.name] = value;
    if (tap && blank.kind === 'path')
      plan.shortened ||= distance(placeIn(grid, value) ?? tap.point, tap.point) > 0.75 * grid.size;
  }
  if (left.length > 0) return null;
  const line = fillLine(action, values);
  const command = judge(footing, line);
  if (isRefusal(command)) return { ...plan, refusal: command };
  return {
    ...plan,
    line,
    attacks: attacksOf(footing, command),
    caution: ruleset.caution?.(view, command) ?? null,
    footprint: ruleset.footprint?.(view, command) ?? [],
  };
}

function attacksOf({ ruleset, view, side }: Footing, command: GameTypes['command']): Attack[] {
  const previews = ruleset.preview(view, command);
  const units = previews.length > 0 ? ruleset.units(view) : [];
  return previews
    .map((attack) => ({ ...attack, own: sideOf(units, attack.target) === side }))
    .sort((a, b) => Number(a.own) - Number(b.own));
}

/** Whether a tap is on what a plan already points at: the last thing that it picked on the map, or its last enemy. */
export function pointsAt(
  { grid }: Footing,
  { blanks, values }: PlannedAction,
  tap: Tap,
  isEnemy: (token: string) => boolean,
): boolean {
  const picked = (blank: Blank) => openOptions(blank).find(({ value }) => value === values[blank.name]);
  const atEnemy = (blank: Blank) => isEnemy(picked(blank)?.token ?? '');
  return [blanks.findLast(isOnMap), blanks.findLast(atEnemy)].some((blank) => {
    const value = blank && values[blank.name];
    if (!blank || value === undefined) return false;
    if (blank.kind === 'choice') return optionAt(grid, openOptions(blank), tap)?.value === value;
    const place = placeIn(grid, value);
    if (!place || tap.token) return false;
    return blank.tiles
      ? tileAt(grid, place) === tileAt(grid, tap.point)
      : distance(place, tap.point) <= NEAR * grid.size;
  });
}

/** Whatever some taps could mean, the likeliest first. */
export function readings(footing: Footing, actions: readonly Action[], taps: readonly Tap[]): PlannedAction[] {
  const plans = actions.flatMap((action) => (action.unavailable ? [] : (planOf(footing, action, {}, taps) ?? [])));
  // A tap that lands on a door is meant for it, and not for the square beside it.
  const atDoor = ({ blanks, attacks }: PlannedAction) =>
    blanks.length === taps.length && blanks.at(-1)?.kind === 'choice' && attacks.length === 0;
  const rank = (plan: PlannedAction) =>
    (plan.line === null ? 4 : 0) + (plan.shortened ? 2 : 0) + (atDoor(plan) ? 0 : 1);
  // Fire that is split between a target and itself is only another name for not splitting it.
  const repeats = ({ values }: PlannedAction) => new Set(Object.values(values)).size < Object.keys(values).length;
  return plans.filter((plan) => !plan.refusal && !repeats(plan)).sort((a, b) => rank(a) - rank(b));
}

/** Why a tap means nothing. */
export function whyNot(footing: Footing, actions: readonly Action[], tap: Tap): Refusal | null {
  for (const action of actions) {
    const [blank, second] = action.blanks;
    if (blank?.kind === 'choice' && tap.token) {
      const refusal = optionAt(footing.grid, blank.options, tap)?.unavailable;
      if (refusal) return refusal;
    } else if (blank?.kind === 'path' && !second && !tap.token) {
      const value = blank.tiles ? labelOf(footing.grid, tileAt(footing.grid, tap.point)) : writePoint(tap.point);
      const verdict = judge(footing, fillLine(action, { [blank.name]: value }));
      if (isRefusal(verdict)) return verdict;
    }
  }
  return null;
}
