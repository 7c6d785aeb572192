import { bearing, labelAt, type Point } from '../../geometry/index.ts';
import { LIMITS, listWords } from '../../kernel/index.ts';
import { areEnemies, ORDER_KINDS, placeOf, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';
import { distinct, fail, referents, typed, warn, type Draft } from './draft.ts';
import { hasSubstance, type Intent } from './intent.ts';
import { isPace, namedType, settleRequest } from './order-type.ts';
import { pathOf } from './path.ts';
import { sameTile, stepFrom } from './spots.ts';
import { DETAILS } from './support.ts';

/** What the rest of a post adds to its words. */
export interface Circumstances {
  /** Where it says that the unit is. */
  stated: Point | null;
  pictured: boolean;
}

/** The one order that an intent comes to, or why there is none. */
export function draftOrder(intent: Intent, speaker: Speaker, circumstances: Circumstances): Draft {
  const { unit, known } = speaker;
  const here = placeOf(known.view, unit);
  const draft: Draft = {
    unit,
    known,
    intent,
    here,
    order: { unit: unit.id, type: 'hold' },
    faults: [],
    warnings: [],
    readings: [],
  };
  for (const slip of intent.slips) warn(draft, slip);
  for (const doubt of intent.doubts) fail(draft, doubt);

  layPath(draft, circumstances.stated);
  const type = settleRequest(draft, namedType(draft));
  if (joins(draft)) join(draft, type);
  else giveOrder(draft, type, circumstances.pictured);
  face(draft);

  if (intent.doubts.length > 0 && draft.faults.length === intent.doubts.length) draft.readings.unshift(draft.order);
  for (const other of intent.alternatives) {
    const { order, faults } = draftOrder({ ...other, doubts: [], alternatives: [] }, speaker, circumstances);
    if (faults.length === 0) draft.readings.push(order);
  }
  return draft;
}

function layPath(draft: Draft, stated: Point | null): void {
  const { intent, here, order, known } = draft;
  const { grid } = known.view.board;
  const start = { grid, here, stated };
  const { points, staleStart, fault } = pathOf(intent.legs, start);
  if (fault) draft.faults.push(fault);
  if (staleStart !== undefined && here && !(stated && !sameTile(grid, stated, here))) {
    warn(draft, `${order.unit} is in ${labelAt(grid, here)}, not ${staleStart}; the move starts from there.`);
  }
  if (intent.flags.has('unplaced')) fail(draft, 'Its last leg names no tile.');
  if (points.length > LIMITS.waypoints) fail(draft, `A path has at most ${LIMITS.waypoints} waypoints.`);

  // "B3 -> B3" is how some say that they stay.
  const still = intent.legs.every(({ to }) => 'at' in to && to.whole && sameTile(grid, to.at, here));
  const arrives = intent.legs.some(({ lead }) => lead !== 'from' && lead !== 'onward');
  if (!arrives && points.length > 0) fail(draft, 'Its last leg names no tile.');
  if (still && arrives && intent.types.every(({ type }) => ORDER_KINDS[type].moves === 'no')) intent.flags.add('stays');
  else if (points.length > 0) order.path = points;

  const echo = pathOf(intent.echo, start);
  const [end, echoed] = [points.at(-1) ?? here, echo.points.at(-1)];
  if (echo.fault) draft.faults.push(echo.fault);
  else if (end && echoed && !sameTile(grid, end, echoed)) {
    const type = intent.types.findLast((each) => isPace(each.type))?.type ?? 'advance';
    const readings = [points, echo.points].map((path) => typed(draft, type, { path }));
    fail(
      draft,
      `Its Movement ends in ${labelAt(grid, end)}, but its Action goes to ${labelAt(grid, echoed)}.`,
      readings,
    );
  } else if (echo.points.length > points.length) order.path = echo.points;
}

/** A unit with a destination of its own keeps its own order, whoever it says that it goes with. */
function joins({ intent, order, unit }: Draft): boolean {
  const rejoins = (intent.flags.has('together') || intent.flags.has('follows')) && unit.standing?.type === 'join';
  const named =
    intent.leaders.length > 0 ||
    (intent.parties.length > 0 &&
      !intent.flags.has('stays') &&
      intent.types.every(({ type }) => ORDER_KINDS[type].moves !== 'no'));
  return !order.path && (named || rejoins);
}

function join(draft: Draft, type: OrderType | undefined): void {
  const { intent, order, unit } = draft;
  const [leader = intent.parties[0] ?? unit.standing?.with] = intent.leaders;
  if (type === 'aid') DETAILS.aid?.(draft);
  Object.assign(order, { type: 'join', with: leader?.slice(0, 200), text: undefined });
  if (intent.flags.has('together') || intent.flags.has('standing')) order.standing = true;
  if (type && type !== 'aid' && !isPace(type) && type !== 'hold' && type !== 'dig-in') {
    fail(
      draft,
      `A unit in a group shares its order, so it cannot also give ${ORDER_KINDS[type].name}.`,
      [order],
      'MC-15',
    );
  }
}

function giveOrder(draft: Draft, named: OrderType | undefined, pictured: boolean): void {
  const { intent, order } = draft;
  const { flags } = intent;
  if (!order.path && (named === undefined || isPace(named) || named === 'land' || named === 'special')) approach(draft);
  const type = named ?? (order.path ? 'advance' : 'hold');
  const { name, moves } = ORDER_KINDS[type];
  order.type = type;
  if (flags.has('standing')) order.standing = true;
  if (intent.group !== undefined) order.group = intent.group;

  if (order.path && (moves === 'no' || flags.has('stays'))) {
    const moving = typed(draft, moves === 'no' ? 'advance' : type, { path: order.path });
    const reason = moves === 'no' ? `It moves, but ${name} keeps a unit where it is.` : 'It both stays and moves.';
    order.path = undefined;
    DETAILS[type]?.(draft);
    fail(
      draft,
      reason,
      [moving, moves === 'no' ? order : typed(draft, 'hold')],
      moves === 'no' ? ORDER_KINDS[type].rule : 'MC-49',
    );
    return;
  }
  if (intent.denied.includes(type) && (named ?? !order.path)) fail(draft, `It both gives ${name} and forbids it.`);
  if (!order.path) checkStaying(draft, named, pictured);
  else if (isPace(type)) checkArrival(draft);
  DETAILS[type]?.(draft);
  if (type !== 'air-strike' && type !== 'bombard' && type !== 'defensive-fire' && type !== 'special')
    ignoreTargets(draft);
}

/** With no tile to go to, a unit or structure that it was sent towards gives one. */
function approach(draft: Draft): void {
  const { intent, order, known } = draft;
  const found = intent.goals.flatMap((goal) => referents(draft, goal));
  const places = found.flatMap(({ at }) => (at ? [at] : []));
  const [place] = places;
  if (!place || intent.flags.has('stays')) return;
  if (places.every((other) => sameTile(known.view.board.grid, other, place))) order.path = [place];
  else {
    const readings = places.slice(0, 6).map((at) => typed(draft, intent.types[0]?.type ?? 'advance', { path: [at] }));
    fail(
      draft,
      `It could lead to ${listWords(
        found.slice(0, 6).map(({ id }) => id),
        'or',
      )}.`,
      readings,
    );
  }
}

/** Staying put must be what the words say, and not only what is left when they are not understood. */
function checkStaying(draft: Draft, named: OrderType | undefined, pictured: boolean): void {
  const { intent, order, unit, here, known } = draft;
  const { flags } = intent;
  const mustMove = named !== undefined && ORDER_KINDS[named].moves === 'must';
  const lost = !flags.has('stays') && (flags.has('lost') || (named === undefined && flags.has('moves')));
  const silent = named === undefined && !flags.has('stays');

  if (
    (flags.has('picture') && !flags.has('stays') && (lost || silent || mustMove)) ||
    (pictured && (mustMove || lost || (silent && flags.size === 0)))
  ) {
    fail(draft, 'The order is in a picture, which a person must enter.', [], 'MC-50');
  } else if (flags.has('same') && silent) {
    if (unit.standing) Object.assign(order, unit.standing, { unit: unit.id });
    else if (unit.dugIn) order.type = 'dig-in';
    else fail(draft, 'It asks for the same again, and there is no standing order to repeat.', [order]);
  } else if (mustMove || (lost && (named === undefined || ORDER_KINDS[named].moves !== 'no' || flags.has('moves')))) {
    const step = (way: Intent['headings'][number]) =>
      here && stepFrom(known.view.board.grid, here, { text: '', way, length: 1, measure: 'tiles' }).at;
    const guesses = [
      ...intent.headings.map(step),
      ...intent.targets.flatMap((token) =>
        token.is === 'place' ? [token.spot.at] : referents(draft, token).map(({ at }) => at),
      ),
    ];
    const readings = guesses.flatMap((at) => (at ? [typed(draft, named ?? 'advance', { path: [at] })] : []));
    fail(draft, 'It names no tile to move to.', [...readings, typed(draft, 'hold')]);
  } else if (silent && (flags.has('follows') || flags.has('together'))) {
    fail(draft, 'It does not say which unit or group to go with.', [], 'MC-15');
  } else if (
    silent &&
    flags.has('attacks') &&
    intent.targets.some((token) => token.is === 'place' && token.spot.at && !token.namesake)
  ) {
    const path = intent.targets.flatMap((token) => (token.is === 'place' && token.spot.at ? [token.spot.at] : []));
    fail(draft, 'An attack on a tile may be Assault, Advance or fire from here: say which.', [
      typed(draft, 'assault', { path }),
      typed(draft, 'advance', { path }),
      order,
    ]);
  } else if (
    silent &&
    (flags.has('elsewhen') ||
      intent.denied.length > 0 ||
      (!hasSubstance(intent) &&
        !['blank', 'fires', 'attacks', 'routine'].some((flag) => flags.has(flag as never)) &&
        intent.facings.length === 0))
  ) {
    fail(draft, 'It gives no order for this round.', [order]);
  }
}

/** "Advance to D4 and hold at D5" has two ends. */
function checkArrival(draft: Draft): void {
  const { intent, order, known } = draft;
  const { grid } = known.view.board;
  const other = intent.sites.find(({ at }) => !sameTile(grid, at, order.path?.at(-1)));
  if (other) fail(draft, `It ends its move in one tile and holds another, ${other.text}.`, [order]);
  if (order.type === 'maneuver' && intent.flags.has('fires') && !known.view.data.rules.maneuverAttacks) {
    warn(draft, 'A unit on Maneuver does not attack.', 'MC-11');
  }
}

function ignoreTargets(draft: Draft): void {
  const { intent, unit, known, order } = draft;
  const hostile = intent.goals.filter(
    (goal) => goal.is === 'unit' && areEnemies(known.view, unit.side, goal.unit.side),
  );
  const chosen = [...intent.targets, ...hostile].filter(
    (token) => token.is !== 'place' || !sameTile(known.view.board.grid, token.spot.at, order.path?.at(-1)),
  );
  if (chosen.length === 0) return;
  const names = distinct(chosen.map(({ text }) => text)).slice(0, 6);
  warn(
    draft,
    `Only an Air Strike names its target, so ${unit.id} may not fire at ${listWords(names, 'or')}: it picks its own.`,
    'MC-34',
  );
}

function face(draft: Draft): void {
  const { intent, order, here } = draft;
  const end = order.path?.at(-1) ?? (order.type === 'deploy' ? order.at : here);
  const ways = intent.facings.flatMap((facing) => {
    if (typeof facing === 'string') return [facing];
    const at = facing.is === 'place' ? facing.spot.at : referents(draft, facing)[0]?.at;
    return (end && at && bearing(end, at)) ?? [];
  });
  const spelt = distinct(intent.facings.filter((facing) => typeof facing === 'string'));
  if (spelt.length > 1)
    fail(
      draft,
      `It faces both ${listWords(spelt)}.`,
      spelt.map((facing) => ({ ...order, facing })),
    );
  else if (ways.length > 0) order.facing = spelt[0] ?? ways[0];
}
