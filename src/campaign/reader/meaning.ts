import { bearing, type Point } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { areEnemies, ORDER_KINDS, placeOf, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';
import { distinct, fail, referents, typed, warn, type Draft } from './draft.ts';
import { isShelling, type Intent } from './intent.ts';
import { isPace, namedType, settleRequest } from './order-type.ts';
import { approach, checkArrival, layPath } from './moving.ts';
import { checkStaying } from './staying.ts';
import { sameTile } from './spots.ts';
import { DETAILS } from './support.ts';

/** Orders that a unit may first go to someone to carry out. */
const WORKS = new Set<OrderType>(['aid', 'repair', 'resupply', 'load', 'construct']);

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

/** A unit with a destination of its own keeps its own order, whoever it says that it goes with. */
function joins({ intent, order, unit }: Draft): boolean {
  const rejoins = (intent.flags.has('together') || intent.flags.has('follows')) && unit.standing?.type === 'join';
  const named =
    intent.leaders.length > 0 ||
    (intent.parties.length > 0 &&
      !intent.flags.has('stays') &&
      intent.types.every(({ type }) => ORDER_KINDS[type].moves !== 'no'));
  const rides = unit.aboard !== undefined && intent.leaders.includes(unit.aboard);
  const shells = intent.sites.length > 0 && intent.types.some(({ type }) => isShelling(type));
  return !order.path && !rides && !shells && (named || rejoins);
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
  const walks = draft.unit.aboard === undefined;
  if (walks && !order.path && (named === undefined || isPace(named) || named === 'land' || named === 'special'))
    approach(draft);
  else if (walks && !order.path && named && WORKS.has(named) && flags.has('moves')) approach(draft);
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
