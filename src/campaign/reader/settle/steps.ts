import { copy, LIMITS, listWords } from '../../../kernel/index.ts';
import {
  ACTION_KINDS,
  areEnemies,
  mechanismsOf,
  MOST_STEPS,
  ORDER_KINDS,
  type ActionType,
  type Order,
  type OrderType,
  type Step as OrderStep,
} from '../../../rulesets/meta-campaign/index.ts';
import { isAimed, isStrike, newStep, stays, travels, type ParsedStep } from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { aimOf, DETAILS, objectsOf } from './details.ts';
import { distinct, fail, typed, warn, type RoughOrder } from './rough-order.ts';
import { approach, checkPath, isArrival, saysItStays } from './route.ts';
import { timeActions, type Timed } from './sequence.ts';
import { is } from '../lexicon/terms.ts';
import { checkStaying } from './staying.ts';

// An order that is an order type and a list of steps (FC-1, FC-2). What is legal, and what it costs, is the ruleset's to say.

const TYPES: Partial<Record<ParsedStep['verb'], OrderType>> = {
  advance: 'advance',
  hold: 'hold',
  maneuver: 'maneuver',
  skirmish: 'evasive',
  charge: 'charge',
  stealth: 'stealth',
  assault: 'assault',
  'defensive-fire': 'defensive-fire',
};

export function giveSteps(rough: RoughOrder, how: { still: boolean; pictured: boolean }): void {
  const { parse, order, unit } = rough;
  const named = typeOf(rough);
  const target = targetOf(rough, named);
  if (unit.aboard === undefined && !order.path && !how.still && named !== 'hold' && target === undefined)
    approach(rough);
  // A passenger's Ending Coords are where it is taken, unless it gets down and walks.
  // One that never gets down, and yet tells of a move, keeps it: the rules say whether its carrier goes there.
  const alights = parse.steps.findIndex(({ verb }) => verb === 'unload');
  const walks = parse.steps
    .slice(alights + 1)
    .some(({ verb, role, text }) =>
      alights >= 0
        ? travels(verb) && role !== 'end'
        : verb === 'move' && role === 'tracker' && text !== '' && !mentionsCarrier(rough),
    );
  if (unit.aboard !== undefined && !walks && !(named && named !== 'hold' && named !== 'advance'))
    order.path = undefined;
  const boards = parse.steps.findIndex(({ verb }) => verb === 'load');
  const rides = boards >= 0 && rough.profile.capacity === 0 && rideAlong(rough, boards);

  // From orbit, any move starts by coming down.
  if (unit.layer === 'orbit' && order.path && !parse.steps.some(({ verb }) => verb === 'deploy'))
    parse.steps.unshift(newStep('deploy', 'movement'));
  const actions = timeActions(rough, (step) =>
    step.verb === 'fire' && step.proper && isAimed(step) && rough.profile.orders.includes('bombard')
      ? { ...step, verb: 'bombard' }
      : step,
  );
  const path = order.path ?? [];
  const steps = interleave(rough, actions).slice(0, MOST_STEPS);
  const idle = named === 'advance' && path.length === 0 && actions.length > 0;
  const type = idle
    ? 'hold'
    : (named ?? (path.length > 0 || (target !== undefined && isBomber(rough)) ? 'advance' : 'hold'));
  Object.assign(order, {
    type,
    target,
    group: parse.group?.slice(0, 200),
    standing: parse.flags.has('standing') || undefined,
  });
  if (parse.flags.has('holds-fire')) order.attack = false;
  else if (type === 'stealth' && parse.steps.some(({ verb }) => verb === 'fire')) order.attack = true;
  if (type === 'defensive-fire')
    order.at = aimOf(parse.steps.filter(({ verb }) => isStrike(verb))).sites[0]?.at ?? undefined;

  if (path.length > 0) {
    checkPath(rough);
    if (saysItStays(rough))
      fail(rough, 'It both stays and moves.', [
        typed(rough, 'advance', { steps }),
        typed(rough, 'hold', { steps: steps.filter(({ action }) => action !== 'move') }),
      ]);
  } else if (target === undefined && unit.aboard === undefined && !rides) {
    checkStaying(rough, idle || (named === undefined && actions.length > 0) ? 'hold' : named, how);
    DETAILS.hold?.(
      rough,
      aimOf(parse.steps.filter(({ verb, things }) => (stays(verb) && things.length === 0) || verb === 'routine')),
    );
  }
  if (actions.length > 0) Object.assign(order, { path: undefined, steps });
  checkSums(rough, actions);
}

const mentionsCarrier = ({ parse, unit }: RoughOrder) =>
  parse.claims.some(([term]) => term.unit?.id === unit.aboard || is(term, 'aboard'));

/** Once a unit has boarded, the rest of the way is its carrier's. */
function rideAlong({ parse, order }: RoughOrder, boards: number): boolean {
  const role = parse.steps[boards]?.role;
  const walked = parse.steps.filter(
    (step, index) =>
      travels(step.verb) && step.role !== 'end' && step.role !== 'order-type' && (index < boards || step.role !== role),
  );
  if (walked.length === 0) order.path = undefined;
  return walked.length === 0;
}

const isBomber = ({ profile }: RoughOrder) => profile.weapons.some(({ tags }) => tags.includes('fly-over'));

function typeOf(rough: RoughOrder): OrderType | undefined {
  const { parse } = rough;
  const told = parse.steps.filter((step) => TYPES[step.verb] && !(step.verb === 'hold' && isArrival(rough, step)));
  const own = told.filter(
    ({ proper, role, verb }) =>
      proper || role === 'order-type' || (verb !== 'maneuver' && verb !== 'assault' && verb !== 'skirmish'),
  );
  const strong = own.length > 0 ? own : told;
  // "Advance" within a tracker is only a word for moving.
  const specific = strong.filter(({ verb, role }) => verb !== 'advance' || role === 'order-type' || role === 'action');
  const types = distinct((specific.length > 0 ? specific : strong).flatMap(({ verb }) => TYPES[verb] ?? []));
  if (types.length > 1) {
    const readings = types.map((type) => typed(rough, type, type === 'hold' ? {} : { path: rough.order.path }));
    fail(
      rough,
      `It gives ${listWords(types.map((type) => ORDER_KINDS[type].name))}, and a unit has one order type a round.`,
      readings,
    );
  }
  return types[0];
}

/** The enemy that the whole order names: a charge's, a bomber's, or a target for the rules to allow or not (FC-12). */
function targetOf(rough: RoughOrder, type: OrderType | undefined): string | undefined {
  const { parse, known, unit, profile } = rough;
  const aims = parse.steps.filter(
    ({ verb }) =>
      verb === 'air-strike' ||
      verb === 'charge' ||
      (verb === 'fire' && !profile.orders.includes('bombard')) ||
      (type === 'charge' && travels(verb)),
  );
  const aim = aimOf(aims);
  const foes = aim.things.filter((thing) =>
    thing.unit
      ? areEnemies(known.view, unit.side, thing.unit.side)
      : isBomber(rough) && (thing.structure ?? thing.kind),
  );
  const [id, ...others] = objectsOf(rough, { ...aim, things: foes });
  if (others.length > 0 && (type === 'charge' || isBomber(rough)))
    fail(rough, `It could be for ${listWords([id ?? '', ...others], 'or')}, and the order takes one.`);
  if (id === undefined && isBomber(rough) && aims.some(({ verb }) => verb === 'air-strike')) {
    DETAILS['air-strike']?.(rough, aim);
    return rough.order.target;
  }
  return id ?? (type === 'charge' ? aim.strangers[0] : undefined);
}

function interleave(rough: RoughOrder, actions: readonly Timed[]): OrderStep[] {
  const path = [...(rough.order.path ?? [])];
  const steps: OrderStep[] = [];
  let walked = 0;
  const walk = (to: number) => {
    if (to > walked) steps.push({ action: 'move', path: path.slice(walked, to) });
    walked = Math.max(walked, to);
  };
  for (const { step, after } of actions) {
    walk(after);
    // From orbit, the first place named is where it comes down.
    if (step.verb === 'deploy') steps.push(copy({ action: 'deploy', at: path[walked++] }));
    else for (const each of repeatsOf(rough, step)) steps.push(...actionOf(rough, each, path.slice(0, walked)));
  }
  walk(path.length);
  return steps;
}

/** "Sandbags x2" is two steps. So are sandbags and wire, and a repair of a Hit and of a weapon. */
function repeatsOf({ known: { view } }: RoughOrder, step: ParsedStep): ParsedStep[] {
  const kinds = step.verb === 'construct' ? step.things.filter(({ kind }) => kind !== undefined) : [];
  const converts = kinds.some(({ kind = '' }) => view.data.structureKinds[kind]?.madeFrom);
  if (!converts && new Set(kinds.map(({ kind }) => kind)).size > 1)
    return kinds.map((thing) => ({ ...step, things: [thing] }));
  const mends = [...new Set(step.mends)];
  if (step.verb === 'repair' && mends.length > 1 && !mends.includes('subsystem'))
    return mends.map((mend) => ({ ...step, mends: [mend] }));
  return Array.from({ length: step.times ?? 1 }, () => step);
}

function actionOf(rough: RoughOrder, step: ParsedStep, path: Order['path']): OrderStep[] {
  const { verb } = step;
  const at = step.sites[0]?.at ?? undefined;
  const units = objectsOf(rough, { ...step, things: step.things.filter(({ unit }) => unit) });
  switch (verb) {
    case 'errand':
      if (!step.proper)
        warn(rough, `${quote(step.text)} is no action that is known here, so it is left for the GM.`, 'MC-51');
      return [{ action: 'special', text: step.text.slice(0, LIMITS.textLength) }];
    case 'use':
      return [copy({ action: 'use', item: step.item?.slice(0, 80), at, target: units[0] })];
    case 'funnel':
      return [
        copy({
          action: 'funnel',
          target: units[0] ?? step.strangers[0] ?? foeAt(rough, step),
          direction: step.headings[0],
        }),
      ];
    case 'dig-in':
      return [copy({ action: 'dig-in', target: units[0] })];
    case 'supply-drop':
      return [copy({ action: verb, target: units[0] })];
    case 'set-up':
    case 'pack-up':
    case 'fight-fire':
    case 'land':
    case 'take-off':
    case 'orbit':
      return [{ action: verb }];
    default:
      return detailed(rough, step, path);
  }
}

/** The one enemy seen in the tile that a step names. */
function foeAt({ known: { view }, unit, grid }: RoughOrder, { sites }: ParsedStep): string | undefined {
  const there = Object.values(view.units).filter(
    ({ side, at, health }) => health > 0 && areEnemies(view, unit.side, side) && sameTile(grid, at, sites[0]?.at),
  );
  return there.length === 1 ? there[0]?.id : undefined;
}

/** An action that the other edition has as an order takes its details in the same way. */
function detailed(rough: RoughOrder, step: ParsedStep, path: Order['path']): OrderStep[] {
  const own = step.verb === 'repair' && !rough.profile.orders.includes('repair') && step.things.length === 0;
  const type = (own ? 'crew-repair' : step.verb) as OrderType;
  // In "sandbags into a trench", it is the trench that is made.
  const things =
    type === 'construct' &&
    step.things.some(({ kind }) => kind !== undefined && rough.known.view.data.structureKinds[kind]?.madeFrom)
      ? step.things.filter(({ kind }) => kind !== undefined && rough.known.view.data.structureKinds[kind]?.madeFrom)
      : step.things;
  const met =
    things.length === 0 && type !== 'construct' && type !== 'unload' && type !== 'bombard'
      ? rough.parse.steps
          .filter(({ verb }) => verb === 'move' || verb === 'join')
          .flatMap((move) => move.things.filter(({ unit }) => unit))
      : [];
  const part: RoughOrder = { ...rough, order: { unit: rough.unit.id, type, path }, readings: [] };
  DETAILS[type]?.(part, { ...step, things: [...things, ...met.slice(0, 1)] });
  const { at, target, others = [], structure, mend, treat } = part.order;
  const action = (
    type === 'aid'
      ? 'heal'
      : type === 'resupply' && target === undefined && rough.unit.layer && !rough.profile.vtol && rough.profile.damage
        ? 'rearm'
        : type
  ) as ActionType;
  if (action === 'unload') checkAboard(rough, [target ?? [], others].flat());
  if (action === 'heal')
    return [copy({ action, target: others[0], others: others.length > 1 ? others.slice(1) : undefined, treat })];
  return [copy({ action, at, target, others: others.length > 0 ? others : undefined, structure, mend })];
}

/** A transport that names someone who is in another has mistaken its passenger. */
function checkAboard(rough: RoughOrder, ids: readonly string[]): void {
  const { known, unit, profile, parse } = rough;
  if (profile.capacity === 0 || parse.steps.some(({ verb }) => verb === 'load')) return;
  for (const id of ids) {
    const carrier = known.view.units[id]?.aboard ?? unit.id;
    if (carrier !== unit.id) fail(rough, `${id} is aboard ${carrier}, not ${unit.id}.`, [], 'FC-26');
  }
}

/** A player's arithmetic never changes an order, but a slip in it may mean that they expect something else. */
function checkSums(rough: RoughOrder, actions: readonly Timed[]): void {
  const { parse, profile, unit, order, known } = rough;
  const boosted = actions.some(({ step }) => step.verb === 'use') || known.view.effects.length > 0;
  const budgets = [
    profile.speed,
    ...(order.type === 'maneuver' ? [2 * profile.speed] : []),
    ...(order.type === 'charge' ? [mechanismsOf(known.view).chargeReach] : []),
  ];
  if (parse.budget !== undefined && !budgets.includes(parse.budget) && !boosted)
    warn(rough, `It counts on ${parse.budget} Speed, and ${unit.id} has ${profile.speed}.`, 'FC-1');
  const { actionCost } = mechanismsOf(known.view);
  for (const { step } of actions) {
    const action = step.verb === 'aid' ? 'heal' : step.verb;
    const kind = action in ACTION_KINDS && action !== 'use' ? ACTION_KINDS[action as ActionType] : undefined;
    const varies =
      step.things.length > 1 ||
      ((action === 'load' || action === 'unload') &&
        (profile.class === 'aircraft' || profile.role === 'artillery' || unit.aboard !== undefined)) ||
      (action === 'construct' && !profile.orders.includes('construct')) ||
      (action === 'repair' && !profile.orders.includes('repair'));
    const cost = kind?.price === 'standard' ? actionCost : kind?.price === 'primary' ? 0 : undefined;
    if (kind && cost !== undefined && step.cost !== undefined && step.cost !== cost && step.cost <= 1 && !varies)
      warn(
        rough,
        `${kind.name} costs ${cost === 0 ? 'no Speed, being a primary action' : `${cost} Speed`}, and not ${step.cost}.`,
        'FC-1',
      );
  }
}
