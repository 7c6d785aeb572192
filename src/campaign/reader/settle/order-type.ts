import { listWords } from '../../../kernel/index.ts';
import { ORDER_KINDS, type OrderType } from '../../../rulesets/meta-campaign/index.ts';
import { isAimed, isPace, isWork, type ParsedStep } from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { distinct, fail, referents, typed, warn, type RoughOrder } from './rough-order.ts';
import { isArrival } from './route.ts';

function typeOf({ verb }: ParsedStep): OrderType | undefined {
  if (verb === 'charge') return 'assault';
  return verb in ORDER_KINDS && verb !== 'stealth' ? (verb as OrderType) : undefined;
}

/** The one order type that the steps come to, if they name any. In this edition a unit has one order a round. */
export function namedType(rough: RoughOrder): OrderType | undefined {
  const { parse, order } = rough;
  const foreign = parse.steps.find(
    ({ verb, role, text }) =>
      (verb === 'stealth' && role === 'order-type') || (verb === 'charge' && /melee/i.test(text)),
  );
  if (foreign) {
    const readings = (['advance', 'assault'] as const).map((type) => typed(rough, type, { path: order.path }));
    fail(rough, `${quote(foreign.text)} is no order in this campaign's rules.`, readings);
  }
  const types = distinct(parse.steps.filter((step) => !givesWay(step, rough)).map(typeOf)).filter(
    (type) => type !== undefined,
  );
  const [type = impliedType(rough)] = types;
  if (types.length > 1) {
    const readings = types.map((each) =>
      typed(rough, each, ORDER_KINDS[each].moves === 'no' ? {} : { path: order.path }),
    );
    fail(
      rough,
      `It gives ${listWords(types.map((each) => ORDER_KINDS[each].name))}, and a unit has one order a round.`,
      readings,
    );
  }
  if (type === 'bombard' && parse.flags.has('defensive')) return 'defensive-fire';
  return type === 'repair' && mendsItself(rough) ? 'crew-repair' : type;
}

/** Whether a step is only the way of doing another, as the Advance is in "advance and repair". */
function givesWay(step: ParsedStep, rough: RoughOrder): boolean {
  const { parse, order, unit } = rough;
  const type = typeOf(step);
  const others = parse.steps.filter((other) => typeOf(other) !== undefined && typeOf(other) !== type);
  const beside = (...kinds: OrderType[]) => others.some((other) => kinds.includes(typeOf(other) ?? 'special'));
  const support = others.some(({ verb }) => !isPace(verb) && !['hold', 'dig-in', 'charge'].includes(verb));
  if (type && isPace(type) && !step.proper && others.some((other) => isPace(other.verb) && other.proper)) return true;
  switch (type) {
    case 'hold':
      return support || beside('dig-in') || isArrival(rough, step) || (!order.path && beside('skirmish'));
    case 'advance': {
      const moving =
        step.role === 'movement' || step.role === 'tracker' || step.role === 'sentence' || step.legs.length > 0;
      return (
        support ||
        (moving && others.some((other) => isPace(other.verb) && other.proper)) ||
        (!order.path && step.role === 'order-type' && beside('dig-in'))
      );
    }
    case 'bombard':
      return beside('defensive-fire') && (!step.proper || !isAimed(step) || parse.flags.has('defensive'));
    case 'repair':
      return beside('crew-repair');
    case 'take-off':
      return beside('orbit');
    // A medic in a group gives Aid anyway.
    case 'aid':
      return parse.steps.some(({ verb }) => verb === 'join') && beside('assault', 'maneuver', 'skirmish');
    case 'land':
      return beside('resupply') && unit.layer === 'landed';
    case 'resupply':
      if (!beside('land') || unit.layer === 'landed') return false;
      warn(rough, 'Landing is this round’s order. Rearming is a Resupply order, once it is down.', 'MC-47');
      return true;
    default:
      return false;
  }
}

/** The order that words such as "fire on E5" must mean, coming from this unit. */
function impliedType(rough: RoughOrder): OrderType | undefined {
  const { parse, unit, order, profile } = rough;
  const aimed = parse.steps.filter((step) => step.verb === 'fire' && step.proper && isAimed(step));
  if (aimed.length > 0 && profile.orders.includes('air-strike')) return 'air-strike';
  const cover = parse.steps.find(({ verb }) => verb === 'cover');
  if (cover) {
    const at = cover.sites[0]?.at ?? undefined;
    fail(rough, 'Fire support is either Bombard or Defensive Fire.', [
      typed(rough, 'bombard', { at }),
      typed(rough, 'defensive-fire', { at }),
    ]);
  }
  if (aimed.length > 0 && profile.orders.includes('bombard')) return 'bombard';
  if (parse.steps.some(({ verb }) => verb === 'take') && order.path) {
    if (parse.steps.some(({ verb }) => verb === 'hold')) return 'assault';
    const readings = (['assault', 'advance'] as const).map((type) => typed(rough, type, { path: order.path }));
    fail(rough, 'Taking a place may be Assault or Advance: say which.', readings);
  }
  return unit.layer === 'orbit' && order.path ? 'deploy' : undefined;
}

function mendsItself({ parse, profile }: RoughOrder): boolean {
  const named = parse.steps.some(
    (step) =>
      isWork(step.verb) && (step.strangers.length > 0 || step.things.some((thing) => thing.unit ?? thing.structure)),
  );
  return !profile.orders.includes('repair') && !named;
}

/** Makes a special order of what the rules do not cover, or warns that it cannot go with the order given. */
export function settleRequest(rough: RoughOrder, type: OrderType | undefined): OrderType | undefined {
  const { parse, order } = rough;
  const errands = parse.steps.filter(({ verb }) => verb === 'errand');
  const shot =
    type === 'air-strike' || type === 'bombard'
      ? undefined
      : parse.steps.find(
          ({ verb, things }) => verb === 'fire' && things.some((thing) => thing.structure ?? thing.kind),
        );
  if (shot && type === undefined && !order.path) doubtAttack(rough, shot);
  const [errand] = errands;
  if (!errand) return type;

  const text = distinct(errands.map((each) => each.text)).join('; ');
  const plain = type === undefined || type === 'advance' || (type === 'hold' && !order.path);
  if (errand.named ?? (plain && !(errand.role === 'movement' && order.path))) {
    order.text = text;
    if (!errand.proper)
      warn(rough, `${quote(text)} is no order that is known here, so it is left for the GM.`, 'MC-51');
    return 'special';
  }
  warn(rough, `Only the ${ORDER_KINDS[type ?? 'advance'].name} is carried out, and not ${quote(text)}.`, 'MC-51');
  return type;
}

/** "Attack the bridge" more often means those who hold it than the bridge itself. */
function doubtAttack(rough: RoughOrder, { things, request }: ParsedStep): void {
  const places = things.flatMap((thing) => referents(rough, thing)).flatMap(({ at }) => (at ? [at] : []));
  const moves = places
    .slice(0, 2)
    .flatMap((at) => [typed(rough, 'assault', { path: [at] }), typed(rough, 'advance', { path: [at] })]);
  const reason =
    'An attack on a structure may be Assault or Advance to its tile, or a request to destroy it: say which.';
  fail(rough, reason, [...moves, typed(rough, 'special', { text: request })]);
}
