import { bearing, distance, labelAt, within } from '../../../geometry/index.ts';
import { LIMITS, listWords } from '../../../kernel/index.ts';
import {
  areEnemies,
  hasSteps,
  ORDER_KINDS,
  placeOf,
  profileOf,
  type OrderType,
} from '../../../rulesets/meta-campaign/index.ts';
import {
  emptyParse,
  isPace,
  isStrike,
  isWork,
  legsOf,
  stays,
  travels,
  type Parse,
  type Speaker,
  type ParsedStep,
} from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { aimOf, DETAILS } from './details.ts';
import { distinct, fail, referents, typed, warn, type RoughOrder } from './rough-order.ts';
import { namedType, settleRequest } from './order-type.ts';
import { approach, checkPath, layPath, saysItStays } from './route.ts';
import { giveSteps } from './steps.ts';
import { checkStaying } from './staying.ts';

/** The one order that a parse comes to, or why there is none. */
export function workOutOrder(parse: Parse, speaker: Speaker, pictured = false): RoughOrder {
  const { unit, known, official } = speaker;
  const rough: RoughOrder = {
    unit,
    known,
    official,
    parse: Object.assign(emptyParse(), parse, { steps: [...parse.steps] }),
    grid: known.view.board.grid,
    profile: profileOf(known.view, unit),
    here: placeOf(known.view, unit),
    order: { unit: unit.id, type: 'hold' },
    faults: [],
    warnings: [],
    readings: [],
  };
  for (const doubt of parse.doubts) fail(rough, doubt);
  for (const { text, own } of parse.unread) if (own) fail(rough, `${quote(text)} was not understood.`);
  const doubts = rough.faults.length;

  const still = layPath(rough);
  if (hasSteps(known.view) && !joins(rough)) giveSteps(rough, { still, pictured });
  else {
    const type = settleRequest(rough, namedType(rough));
    if (joins(rough)) join(rough, type);
    else giveOrder(rough, type, { still, pictured });
  }
  face(rough);
  checkStated(rough);
  const left = parse.unread.filter(({ own }) => !own);
  if (left[0] && parse.steps.length === 0)
    rough.faults.unshift({ rule: 'MC-49', reason: `${quote(left[0].text)} was not understood.` });
  for (const { text } of left.slice(0, 5)) warn(rough, `${quote(text)} was not understood, and is passed over.`);

  if (doubts > 0 && rough.faults.length === doubts) rough.readings.unshift(rough.order);
  for (const other of parse.alternatives) {
    const { order, faults } = workOutOrder({ ...other, doubts: [], unread: [], alternatives: [] }, speaker, pictured);
    if (faults.length === 0) rough.readings.push(order);
  }
  return rough;
}

/** The unit or group that the words say to go with. */
export function leaderOf({ steps }: Parse): { name: string; isUnit: boolean } | undefined {
  if (!steps.some(({ verb }) => verb === 'join')) return undefined;
  const joining = aimOf(steps.filter(({ verb }) => verb === 'join'));
  const unit = joining.things[0]?.unit?.id;
  const name = unit ?? joining.strangers[0];
  return name === undefined ? undefined : { name, isUnit: unit !== undefined };
}

/** A unit with a destination of its own keeps its own order, whoever it says that it goes with. */
function joins(rough: RoughOrder): boolean {
  const { parse, order, unit } = rough;
  const leader = leaderOf(parse);
  const follows = parse.flags.has('together') || parse.steps.some(({ verb }) => verb === 'join');
  const named = leader && (leader.isUnit || !(saysItStays(rough) || parse.steps.some(({ verb }) => stays(verb))));
  const shells = parse.steps.some(({ verb, sites }) => isStrike(verb) && verb !== 'fire' && sites.length > 0);
  const rides = unit.aboard !== undefined && leader?.name === unit.aboard;
  const charges = hasSteps(rough.known.view) && parse.steps.some(({ verb }) => verb === 'charge');
  return !order.path && !rides && !shells && !charges && (named ?? (follows && unit.standing?.type === 'join'));
}

function join(rough: RoughOrder, type: OrderType | undefined): void {
  const { parse, order, unit } = rough;
  if (type === 'aid') detail(rough, type);
  Object.assign(order, {
    type: 'join',
    with: (leaderOf(parse)?.name ?? unit.standing?.with)?.slice(0, 200),
    text: undefined,
  });
  if (parse.flags.has('together') || parse.flags.has('standing')) order.standing = true;
  if (type && type !== 'aid' && !isPace(type) && type !== 'hold' && type !== 'dig-in')
    fail(
      rough,
      `A unit in a group shares its order, so it cannot also give ${ORDER_KINDS[type].name}.`,
      [order],
      'MC-15',
    );
}

/** The steps that an order of this type takes its details from. */
function stepsFor({ parse: { steps }, order }: RoughOrder, type: OrderType): ParsedStep[] {
  if (type === 'hold' || type === 'dig-in')
    return steps.filter(({ verb }) => stays(verb) || (verb === 'routine' && !order.path));
  if (isStrike(type as ParsedStep['verb']))
    return steps.filter(({ verb, proper }) => isStrike(verb) && (verb !== 'fire' || proper));
  const own = steps.filter(
    ({ verb, role }) => verb === type || role === 'target' || (type === 'crew-repair' && verb === 'repair'),
  );
  if (type === 'construct' || type === 'unload' || own.some(({ things }) => things.length > 0)) return own;
  // In "go to BRAVO and heal them", whom it goes to is whom it is for.
  const met = steps
    .filter(({ verb }) => verb === 'move')
    .map((step) => ({ ...step, sites: [], things: step.things.filter(({ unit }) => unit) }));
  return [...own, ...met];
}

function detail(rough: RoughOrder, type: OrderType): void {
  const aim = aimOf(stepsFor(rough, type));
  if (type === 'skirmish' && !rough.order.path) DETAILS.hold?.(rough, aimOf(stepsFor(rough, 'hold')));
  if (type === 'air-strike' && aim.things.length + aim.strangers.length === 0)
    aim.things = rough.parse.steps.filter(({ verb }) => travels(verb)).flatMap(({ things }) => things);
  DETAILS[type]?.(rough, aim);
}

function giveOrder(rough: RoughOrder, named: OrderType | undefined, how: { still: boolean; pictured: boolean }): void {
  const { parse, order, unit } = rough;
  const goes = named === undefined || (ORDER_KINDS[named].moves !== 'no' && named !== 'air-strike');
  if (unit.aboard === undefined && !order.path && !how.still && goes) approach(rough);
  const type = named ?? (order.path ? (unit.layer === 'orbit' ? 'deploy' : 'advance') : 'hold');
  const { name, moves, rule } = ORDER_KINDS[type];
  order.type = type;
  if (parse.flags.has('standing')) order.standing = true;
  if (parse.group !== undefined) order.group = parse.group.slice(0, 200);
  if (order.text !== undefined) order.text = order.text.slice(0, LIMITS.textLength);

  // Hold with work is the work, done where the unit stands.
  const holds = type !== 'deploy' && parse.steps.some(({ verb, role }) => verb === 'hold' && role === 'order-type');
  if (order.path && unit.aboard === undefined && (moves === 'no' || saysItStays(rough) || holds)) {
    const { path } = order;
    if (moves !== 'no') detail(rough, type);
    const moving = moves === 'no' ? typed(rough, 'advance', { path }) : { ...order };
    order.path = undefined;
    if (moves === 'no') detail(rough, type);
    const reason = moves === 'no' ? `It moves, but ${name} keeps a unit where it is.` : 'It both stays and moves.';
    fail(rough, reason, [moving, moves === 'must' ? typed(rough, 'hold') : order], moves === 'no' ? rule : 'MC-49');
    return;
  }
  if (
    unit.aboard !== undefined &&
    order.path &&
    (type === 'hold' || type === 'unload') &&
    parse.steps.some(({ role }) => role === 'end')
  )
    order.path = undefined;
  if (parse.denied.includes(type as ParsedStep['verb']) && (named ?? !order.path))
    fail(rough, `It both gives ${name} and forbids it.`);
  if (order.path) checkPath(rough);
  else
    checkStaying(rough, named, {
      pictured: how.pictured,
      still: how.still || (unit.aboard !== undefined && named !== undefined),
    });
  detail(rough, type);
  checkSequence(rough);
  if (!isStrike(type as ParsedStep['verb']) && type !== 'special') ignoreTargets(rough);
}

/** Work is done after the move (MC-4), so what is meant to come first must still be in reach by then. */
function checkSequence(rough: RoughOrder): void {
  const { parse, order, known, here, grid } = rough;
  const index = parse.steps.findIndex(({ verb }) => verb === order.type && isWork(verb));
  const work = parse.steps[index];
  const end = order.path?.at(-1);
  if (!work || !end || !here) return;
  const goesOn = parse.steps
    .slice(index + 1)
    .some(
      (step) =>
        travels(step.verb) &&
        step.role === work.role &&
        (step.later || work.role === 'sentence') &&
        (step.legs.length > 0 || step.role === 'tracker'),
    );
  if (!goesOn && !parse.flags.has('work-first')) return;

  const before = parse.flags.has('work-first')
    ? []
    : parse.steps.slice(0, index).filter(({ role, verb }) => role === work.role && travels(verb));
  const stop = before.flatMap(({ legs }) => legs).at(-1)?.to;
  const then = stop && 'at' in stop ? stop.at : before.length > 0 ? null : here;
  const party = [order.target, ...(order.others ?? [])].flatMap((id) => known.view.units[id ?? '']?.at ?? []);
  const placed = order.type === 'construct' || order.type === 'unload';
  if (placed && then && !sameTile(grid, then, end)) order.at ??= then;
  const at = placed ? order.at : party.length > 0 ? ([party[0], party[1]] as [number, number]) : then;
  if (!at || within(distance(at, end), known.view.data.rules.reach)) return;
  const name = ORDER_KINDS[order.type as OrderType].name;
  const readings = [
    { ...order, path: then && !sameTile(grid, then, here) ? [then] : undefined },
    typed(rough, 'advance', { path: order.path }),
  ];
  fail(
    rough,
    `${name} comes after the move, and from ${labelAt(grid, end)} it would be out of reach.`,
    readings,
    'MC-4',
  );
}

function ignoreTargets(rough: RoughOrder): void {
  const { parse, unit, known, order, grid } = rough;
  const supports = isWork(order.type as ParsedStep['verb']);
  const aim = aimOf(
    parse.steps.filter(
      ({ verb, role }) =>
        (verb === 'fire' && !(supports && role === 'target')) ||
        isPace(verb) ||
        verb === 'charge' ||
        (verb === 'move' && role === 'sentence' && legsOf(parse).length === 0),
    ),
  );
  const loose = aimOf(parse.steps.filter(({ verb }) => stays(verb)));
  const foes = [...aim.things, ...loose.things].filter((thing) =>
    thing.unit ? areEnemies(known.view, unit.side, thing.unit.side) : (thing.structure ?? thing.kind) && !order.path,
  );
  const places = aim.sites.filter(({ at }) => !sameTile(grid, at, order.path?.at(-1)));
  const names = distinct([...foes, ...(foes.length > 0 ? [] : places)].map(({ text }) => text)).slice(0, 6);
  if (names.length > 0)
    warn(
      rough,
      `Only an Air Strike names its target, so ${unit.id} may not fire at ${listWords(names, 'or')}: it picks its own.`,
      'MC-34',
    );
  else if (
    order.type === 'maneuver' &&
    !known.view.data.rules.maneuverAttacks &&
    parse.steps.some(({ verb }) => verb === 'fire')
  )
    warn(rough, 'A unit on Maneuver does not attack.', 'MC-11');
}

function face(rough: RoughOrder): void {
  const { parse, order, here } = rough;
  const end = order.path?.at(-1) ?? (order.type === 'deploy' ? order.at : here);
  const ways = parse.facings.flatMap((facing) => {
    if (typeof facing === 'string') return [facing];
    const at = facing.spot && !facing.unit ? facing.spot.at : referents(rough, facing)[0]?.at;
    return (end && at && bearing(end, at)) ?? [];
  });
  const spelt = distinct(parse.facings.filter((facing) => typeof facing === 'string'));
  // A tracker may face one way and then another. The last is how the unit ends.
  if (spelt.length > 1 && !rough.official) {
    fail(
      rough,
      `It faces both ${listWords(spelt)}.`,
      spelt.map((facing) => ({ ...order, facing })),
    );
  } else if (ways.length > 0) order.facing = spelt.at(-1) ?? ways[0];
  for (const reading of rough.readings) reading.facing ??= order.facing && spelt.at(-1);
}

function checkStated(rough: RoughOrder): void {
  const { parse, here, grid, unit } = rough;
  if (parse.stated && here && !sameTile(grid, parse.stated.at, here))
    rough.warnings.unshift({
      rule: 'MC-49',
      reason: `${unit.id} is in ${labelAt(grid, here)}, not ${parse.stated.text}; any move is counted from there.`,
    });
}
