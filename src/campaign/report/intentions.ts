import { centreOf, samePoint, tileAt, type Point } from '../../geometry/index.ts';
import { lookUp, type Mark, type PathStyle, type Scene, type SpotStyle } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import {
  ACTION_KINDS,
  mechanismsOf,
  metaCampaign,
  placeOf,
  tilesAround,
  type Campaign,
  type OrderNote,
  type OrderType,
  type Plan,
  type PlanStep,
} from '../../rulesets/meta-campaign/index.ts';
import { editionOf, knowsOrders, Round, type CampaignReplay } from './round.ts';

/** Orders that move at the normal pace and are not here are drawn as an Advance. */
const ROUTE_STYLES: Partial<Record<OrderType, PathStyle>> = {
  assault: 'assault',
  maneuver: 'maneuver',
  skirmish: 'skirmish',
  'air-strike': 'air-strike',
  evasive: 'evasive',
  charge: 'charge',
  stealth: 'stealth',
};

const WORK_LABELS: Partial<Record<OrderType, string>> = {
  repair: 'repair',
  'crew-repair': 'repair',
  aid: 'aid',
  resupply: 'supply',
  load: 'load',
  unload: 'unload',
  special: 'special',
};

/** The map of intentions, in the key of MC-50. On a side's view, other sides' plans and problems are left out. */
export function intentionsScene(view: Campaign, plans: readonly Plan[], problems: readonly OrderNote[]): Scene {
  return intentionsOn(view)(plans, problems);
}

/** The same for orders that keep changing on one view: the position and each plan are drawn once. */
export function intentionsOn(view: Campaign): (plans: readonly Plan[], problems: readonly OrderNote[]) => Scene {
  const scene = { ...metaCampaign.scene(view), subtitle: `Round ${view.round} orders · ${editionOf(view)}` };
  const ours = (id: string) => {
    const unit = lookUp(view.units, id);
    return unit !== undefined && knowsOrders(view, unit.side);
  };
  const drawn = new WeakMap<Plan, Mark[]>();
  const marksOf = (plan: Plan) => {
    let marks = drawn.get(plan);
    if (marks) return marks;
    marks = [...routeMarks(plan), ...(plan.steps ? stepMarks(view, plan, plan.steps) : deedMarks(view, plan))];
    drawn.set(plan, (marks = marks.map((mark) => ({ ...mark, unit: plan.unit }))));
    return marks;
  };
  return (plans, problems) => {
    const known = plans.filter(({ unit }) => ours(unit));
    const planned = new Set(known.map(({ unit }) => unit));
    const troubled = new Set(problems.flatMap(({ unit }) => (unit === null || planned.has(unit) ? [] : [unit])));
    const troubles = [...troubled]
      .filter(ours)
      .flatMap((unit) => spot('problem', whereIs(view, unit)).map((mark) => ({ ...mark, unit })));
    return { ...scene, marks: [...scene.marks, ...known.flatMap(marksOf), ...troubles] };
  };
}

/** The map of intentions of a round that has been resolved. */
export function orderedScene(replay: CampaignReplay): Scene {
  const round = new Round(replay);
  const ordered = round.all('ordered');
  const plans = ordered.filter(({ source }) => source === 'ordered' || source === 'carried').map(({ plan }) => plan);
  const problems = ordered.flatMap(({ unit, problem }) => (problem ? [{ unit, ...problem }] : []));
  return intentionsScene(round.opening, plans, problems);
}

/** In a stack, an arrow alone does not show whose it is. */
export function ringsRound(view: Campaign, units: readonly string[]): Mark[] {
  return units.flatMap((unit) => spot('selected', whereIs(view, unit)).map((ring) => ({ ...ring, unit })));
}

function whereIs(view: Campaign, id: string | undefined): Point | undefined {
  if (id === undefined) return undefined;
  const unit = lookUp(view.units, id);
  return unit ? (placeOf(view, unit) ?? undefined) : lookUp(view.structures, id)?.at;
}

function spot(style: SpotStyle, at: Point | undefined, label?: string): Mark[] {
  return at ? [{ kind: 'spot', style, at, ...(label !== undefined && { label }) }] : [];
}

function line(style: PathStyle, from: Point | undefined, to: Point | undefined): Mark[] {
  return from && to && !samePoint(from, to) ? [{ kind: 'path', style, points: [from, to] }] : [];
}

function routeMarks({ type, route, beyond, steps, order: { facing } }: Plan): Mark[] {
  const style = steps && type === 'maneuver' ? 'rush' : (ROUTE_STYLES[type] ?? 'advance');
  const marks: Mark[] = [];
  if (route.length > 1) marks.push({ kind: 'path', style, points: route, ...(facing && { facing }) });
  if (beyond.length > 1) marks.push({ kind: 'path', style: 'beyond', points: beyond });
  return marks;
}

/** What a unit does besides moving. */
function deedMarks(view: Campaign, { type, route, order }: Plan): Mark[] {
  const end = route.at(-1);
  const target = whereIs(view, order.target) ?? order.at;
  switch (type) {
    case 'hold':
    case 'dig-in':
    case 'land':
      return spot(type, end);
    case 'take-off':
      return spot('take-off', route[0]);
    case 'orbit':
      return spot('take-off', end, 'orbit');
    case 'deploy':
      return spot('land', order.at ?? route[0], `${order.unit} deploys`);
    case 'bombard':
    case 'defensive-fire':
      return order.at ? fireMarks(view, type, end, order.at) : [];
    case 'air-strike':
      return spot('target', target);
    case 'construct':
      return spot('construct', order.at ?? end, lookUp(view.data.structureKinds, order.structure ?? '')?.name);
    default: {
      const label = WORK_LABELS[type];
      if (label === undefined) return route.length === 1 ? spot('hold', end) : [];
      return [...line('support', end, target), ...spot('support', end, label)];
    }
  }
}

/** Each action where it is done. Those with no sign of their own share one ring to a place, which names them. */
function stepMarks(view: Campaign, { route, order }: Plan, steps: readonly PlanStep[]): Mark[] {
  // A ride is drawn once, for the party that ordered it. Ammunition and the like have no place to be drawn at.
  const isPlaceless = ({ action, cost, primary, given }: PlanStep) =>
    action === 'use' && cost === 0 && !primary && !given.at;
  const actions = steps.filter((step) => step.action !== 'move' && !step.implied && !isPlaceless(step));
  const signs = actions.map((step) => signOf(view, step));
  const named = actions.filter((_, index) => signs[index] === null);
  const rings = [...groupBy(named, ({ from }) => from?.join()).values()].flatMap((here) =>
    spot('support', here[0]?.from ?? undefined, [...new Set(here.map(nameOfStep))].join(', ')),
  );
  return [
    ...signs.flatMap((marks) => marks ?? []),
    ...named.flatMap(({ from, given }) => line('support', from ?? undefined, given.at ?? whereIs(view, given.target))),
    ...rings,
    ...spot('target', whereIs(view, order.target)),
    ...(route.length === 1 && actions.length === 0
      ? spot('hold', route[0], order.facing && `face ${order.facing}`)
      : []),
  ];
}

function nameOfStep({ action, given }: PlanStep): string {
  return action === 'move' ? '' : (given.item ?? ACTION_KINDS[action].name.toLowerCase());
}

function signOf(view: Campaign, { action, from, given }: PlanStep): Mark[] | null {
  const here = from ?? undefined;
  switch (action) {
    case 'dig-in':
    case 'land':
    case 'take-off':
      return spot(action, here);
    case 'orbit':
      return spot('take-off', here, 'orbit');
    case 'deploy':
      return spot('land', here, 'deploys');
    case 'bombard':
      return given.at ? fireMarks(view, action, here, given.at) : [];
    case 'funnel':
      return line(action, here, whereIs(view, given.target)).map((mark) => ({ ...mark, label: given.direction }));
    case 'construct':
      return spot(action, given.at ?? here, lookUp(view.data.structureKinds, given.structure ?? '')?.name);
    default:
      return null;
  }
}

function fireMarks(view: Campaign, type: 'bombard' | 'defensive-fire', gun: Point | undefined, at: Point): Mark[] {
  const { grid } = view.board;
  const tile = tileAt(grid, at);
  return [
    {
      kind: 'tiles',
      style: type === 'bombard' ? 'bombarded' : 'covered',
      tiles: tilesAround(grid, at, mechanismsOf(view).bombardRadius),
    },
    ...line(type, gun, centreOf(grid, tile)),
  ];
}
