import { centreOf, tileCount, type Point, type Tile } from '../../geometry/index.ts';
import type { Action, Blank, Mark, Scene } from '../../kernel/index.ts';
import { bestChance } from './chances.ts';
import type { OpenTable } from './context.ts';
import { openOptions, placeIn, planOf, type Footing, type PlannedAction, type Values } from './plans.ts';
import { tokensOf } from './selection.ts';

// What the map shows of a unit's choices.

/** A larger map would take too long to test tile by tile. */
export const MOST_TILES = 10_000;

export function tilesSeenBy({ ruleset, view, grid }: Footing, unit: string): Tile[] | undefined {
  if (tileCount(grid) > MOST_TILES) return undefined;
  const tiles = Array.from({ length: tileCount(grid) }, (_, tile) => tile);
  return tiles.filter((tile) => ruleset.sees(view, unit, centreOf(grid, tile)));
}

function reachOf(blank: Blank): Mark[] {
  if (blank.kind !== 'path') return [];
  return [
    blank.tiles
      ? { kind: 'tiles', style: 'reach', tiles: blank.tiles }
      : { kind: 'ring', style: 'reach', at: blank.from, radius: blank.budget },
  ];
}

/** Each thing that a blank could pick, with the chance of harming it. */
function targetsOf(table: OpenTable, footing: Footing, action: Action, values: Values, blank: Blank): Mark[] {
  return openOptions(blank).flatMap((option): Mark[] => {
    const [token] = tokensOf(table, option.token ?? null);
    const at = option.at ?? token?.at;
    if (!at) return [];
    if (!option.token) return [{ kind: 'spot', style: 'target', at }];
    const attacks = planOf(footing, action, { ...values, [blank.name]: option.value }, [])?.attacks ?? [];
    const hostile = attacks.filter(({ own }) => !own);
    const label = hostile.length > 0 ? bestChance(hostile) : undefined;
    return [{ kind: 'spot', style: label ? 'target' : 'support', at, unit: token?.id, label }];
  });
}

/** Before anything is chosen: where the unit can go, and what it can hit from where it stands. */
export function prospectMarks(table: OpenTable, footing: Footing, actions: readonly Action[]): Mark[] {
  const open = actions.filter(({ unavailable }) => !unavailable);
  const moves = open.flatMap(({ blanks: [blank, second] }) => (blank && !second ? reachOf(blank) : []));
  const targets = open.flatMap((action) => {
    const [blank] = action.blanks;
    const atUnits = blank && openOptions(blank).some(({ token }) => token);
    return atUnits ? targetsOf(table, footing, action, {}, blank).filter(({ label }) => label) : [];
  });
  return [...moves, ...targets.filter((mark, index) => targets.findIndex(({ unit }) => unit === mark.unit) === index)];
}

/** A plan's move and fire. */
export function planMarks(
  table: OpenTable,
  { grid }: Footing,
  { action, blanks, values, attacks, footprint }: PlannedAction,
): Mark[] {
  const marks = [...footprint];
  let from: Point | undefined = tokensOf(table, action.unit ?? null)[0]?.at;
  for (const blank of blanks) {
    const value = values[blank.name];
    const option = openOptions(blank).find((known) => known.value === value);
    const to =
      blank.kind === 'path'
        ? value && placeIn(grid, value)
        : (option?.at ?? tokensOf(table, option?.token ?? null)[0]?.at);
    if (!to || !from) continue;
    if (blank.kind === 'path') {
      marks.push(
        { kind: 'path', style: 'advance', points: [blank.from, to] },
        { kind: 'spot', style: 'selected', at: to },
      );
      from = to;
    } else marks.push({ kind: 'path', style: 'sight', points: [from, to], target: option?.token });
  }
  for (const target of new Set(attacks.map((attack) => attack.target))) {
    const at = tokensOf(table, target)[0]?.at;
    const label = bestChance(attacks.filter((attack) => attack.target === target));
    if (at) marks.push({ kind: 'spot', style: 'target', at, unit: target, label });
  }
  return marks;
}

/** Whether a plan is a move from whose end there is someone to attack. */
export function aimsOn({ blanks: [first, second] }: PlannedAction): boolean {
  return first?.kind === 'path' && second !== undefined && openOptions(second).some(({ token }) => token);
}

/** What the next tap could add to a plan, or to another reading of the same taps. */
export function nextMarks(
  table: OpenTable,
  footing: Footing,
  plan: PlannedAction,
  ways: readonly PlannedAction[],
): Mark[] {
  const onward = plan.next || plan.attacks.length > 0 ? plan : ways.find(aimsOn);
  const blank = plan.next ?? (onward === plan ? undefined : onward?.blanks[1]);
  const reach = plan.blanks.flatMap(reachOf);
  return [...reach, ...(onward && blank ? targetsOf(table, footing, onward.action, onward.values, blank) : [])];
}

/** A scene with guides on it. A target's chance is written as its badge, where a crowd of marks cannot hide it. */
export function withGuides(scene: Scene, guides: readonly Mark[]): Scene {
  const chances = new Map(guides.flatMap(({ unit, label }) => (label === undefined ? [] : [[unit, label]])));
  const tokens = scene.tokens.map((token) => {
    const chance = chances.get(token.id);
    return chance === undefined ? token : { ...token, badges: [chance, ...(token.badges ?? [])] };
  });
  return { ...scene, tokens, marks: [...scene.marks, ...guides.map((mark) => ({ ...mark, label: undefined }))] };
}
