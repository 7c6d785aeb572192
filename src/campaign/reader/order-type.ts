import { listWords } from '../../kernel/index.ts';
import { ORDER_KINDS, profileOf, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import { distinct, fail, referents, typed, warn, type Draft } from './draft.ts';
import type { NamedType } from './intent.ts';
import { quote } from './markup.ts';

const PACES = new Set<OrderType>(['advance', 'assault', 'maneuver', 'skirmish']);
export const isPace = (type: OrderType): boolean => PACES.has(type);

/** The one order type that the words name, if they name any. */
export function namedType(draft: Draft): OrderType | undefined {
  const { intent, order } = draft;
  const types = distinct(intent.types.filter((named, index) => !givesWay(named, index, draft)).map(({ type }) => type));
  const [type = impliedType(draft)] = types;
  if (types.length > 1) {
    const names = types.map((each) => ORDER_KINDS[each].name);
    const readings = types.map((each) =>
      typed(draft, each, ORDER_KINDS[each].moves === 'no' ? {} : { path: order.path }),
    );
    fail(draft, `It gives ${listWords(names)}, and a unit has one order a round.`, readings);
  }
  return type === 'repair' && mendsItself(draft) ? 'crew-repair' : type;
}

function givesWay({ type, passing }: NamedType, index: number, draft: Draft): boolean {
  const { types, flags, leaders, parties } = draft.intent;
  const others = types.filter((other) => other.type !== type);
  const beside = (...kinds: OrderType[]) => others.some((other) => kinds.includes(other.type));
  const support = others.some((other) => !isPace(other.type) && other.type !== 'hold' && other.type !== 'dig-in');
  switch (type) {
    case 'hold':
      return (
        support ||
        beside('dig-in') ||
        (passing && (others.length > 0 || !!draft.order.path)) ||
        (flags.has('takes') && !!draft.order.path)
      );
    case 'advance':
      return support || (passing && types.slice(index + 1).some((other) => other.type !== type && isPace(other.type)));
    case 'repair':
      return beside('crew-repair');
    // As in "load HE and bombard".
    case 'load':
      return beside('bombard', 'defensive-fire') && !draft.intent.objects.length;
    case 'take-off':
      return beside('orbit');
    // A medic in a group gives Aid anyway.
    case 'aid':
      return (
        leaders.length + parties.length > 0 && others.some((other) => isPace(other.type) && other.type !== 'advance')
      );
    case 'land':
      return beside('resupply') && draft.unit.layer === 'landed';
    case 'resupply':
      if (!beside('land') || draft.unit.layer === 'landed') return false;
      warn(draft, 'Landing is this round’s order. Rearming is a Resupply order, once it is down.', 'MC-47');
      return true;
    default:
      return false;
  }
}

/** The order that words such as "fire on E5" must mean, coming from this unit. */
function impliedType(draft: Draft): OrderType | undefined {
  const { intent, unit, known, order } = draft;
  const { orders } = profileOf(known.view, unit);
  const aimed = intent.targets.length > 0;
  if ((aimed || intent.quarries.length > 0) && orders.includes('air-strike')) return 'air-strike';
  if (intent.flags.has('covers') && aimed) {
    const at = intent.targets.find((token) => token.is === 'place')?.spot.at ?? undefined;
    const readings = [typed(draft, 'bombard', { at }), typed(draft, 'defensive-fire', { at })];
    fail(draft, 'Fire support is either Bombard or Defensive Fire.', readings);
  }
  if (aimed && orders.includes('bombard') && intent.targets.some(({ is }) => is === 'place')) return 'bombard';
  if (intent.flags.has('supplies') && orders.includes('resupply')) {
    intent.objects.push(...intent.goals.splice(0));
    return 'resupply';
  }
  if (intent.kinds.length > 0 && orders.includes('construct')) return 'construct';
  if (intent.flags.has('takes') && order.path) {
    if (intent.types.some(({ type }) => type === 'hold')) return 'assault';
    const readings = [typed(draft, 'assault', { path: order.path }), typed(draft, 'advance', { path: order.path })];
    if (!intent.flags.has('errand')) fail(draft, 'Taking a place may be Assault or Advance: say which.', readings);
  }
  return unit.layer === 'orbit' && order.path ? 'deploy' : undefined;
}

function mendsItself({ intent, unit, known }: Draft): boolean {
  const mendsOthers = profileOf(known.view, unit).orders.includes('repair');
  return !mendsOthers && intent.objects.length === 0 && intent.strangers.length === 0;
}

/** "Attack the bridge" more often means those who hold it than the bridge itself. */
function doubtAttack(draft: Draft): void {
  const { targets, request = '' } = draft.intent;
  const places = targets.flatMap((token) => referents(draft, token)).flatMap(({ at }) => (at ? [at] : []));
  const moves = places
    .slice(0, 2)
    .flatMap((at) => [typed(draft, 'assault', { path: [at] }), typed(draft, 'advance', { path: [at] })]);
  fail(
    draft,
    'An attack on a structure may be Assault or Advance to its tile, or a request to destroy it: say which.',
    [...moves, typed(draft, 'special', { text: request.trim() })],
  );
}

/** Makes a special order of what the rules do not cover, or warns that it cannot go with the order given. */
export function settleRequest(draft: Draft, type: OrderType | undefined): OrderType | undefined {
  const { intent, order } = draft;
  const demolishes =
    type !== 'air-strike' && type !== 'bombard' && intent.targets.some(({ is }) => is === 'structure' || is === 'kind');
  const asks = intent.flags.has('errand') || demolishes;
  const plain = type === undefined || type === 'advance' || (type === 'hold' && !order.path);
  if (demolishes && type === undefined && !order.path && intent.flags.has('attacks')) doubtAttack(draft);
  if (type === 'special' || ((asks || intent.flags.has('strange')) && plain)) {
    order.text = intent.request ?? '';
    return 'special';
  }
  if (asks && type !== 'maneuver')
    warn(
      draft,
      `Only the ${ORDER_KINDS[type ?? 'advance'].name} in ${quote(intent.request ?? '')} is carried out.`,
      'MC-51',
    );
  else for (const words of intent.leftovers) warn(draft, `${quote(words)} was not understood, and is passed over.`);
  return type;
}
