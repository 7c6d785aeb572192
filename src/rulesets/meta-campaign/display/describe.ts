import { labelAt, type Point } from '../../../geometry/index.ts';
import { counted, listWords, lookUp } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { capitalised, signed } from '../../../kernel/phrases.ts';
import { carrierOf, isTransport } from '../cargo.ts';
import { namedIn } from '../actions/aid.ts';
import type { Attacked, Modifier } from '../events.ts';
import type { Order, Plan } from '../order.ts';
import type { Campaign } from '../state.ts';
import { unitNamed } from '../units.ts';
import { kindOfOrder } from '../orders/eligibility.ts';
import { ACTION_KINDS, type Step } from '../step.ts';
import type { TypedOrder } from '../orders/vetting.ts';

/** An order in a few words: "Assault to D4, facing NE". */
export function describeOrder(campaign: Campaign, order: Order): string {
  const label = (point: Point) => labelAt(campaign.board.grid, point);
  const stays = order.standing && howLong(order);
  if (order.type === 'join') return [`With ${order.with ?? 'its group'}`, stays].filter(Boolean).join(', ');

  if (order.steps) return describeSteps(campaign, { ...order, type: order.type }, stays);

  const labels = (order.path ?? []).map(label).filter((tile, index, all) => tile !== all[index - 1]);
  const via = labels.length > 1 ? ` by ${listWords(labels.slice(0, -1))}` : '';
  const destination = labels.length > 0 ? `${order.type === 'land' ? 'in' : 'to'} ${labels.at(-1) ?? ''}${via}` : '';
  const object = objectOf(campaign, order, order.at ? label(order.at) : '');
  const riding = ridingVerb(campaign, order.unit, order.type, namedIn(order)[0]);
  const name = riding ? capitalised(riding) : kindOfOrder(campaign, order.type).name;
  return [
    [name, object || destination].filter(Boolean).join(' '),
    object && destination && `moving ${destination}`,
    order.facing && `facing ${order.facing}`,
    order.with !== undefined && `with ${order.with}`,
    stays,
  ]
    .filter(Boolean)
    .join(', ');
}

/** "Advance to D2", or with actions, "Advance: load ALPHA, move to D2, unload ALPHA". */
function describeSteps(campaign: Campaign, order: TypedOrder, stays: string | false | undefined): string {
  const { type, target, steps = [] } = order;
  const { name } = kindOfOrder(campaign, type);
  const listed = steps
    .filter(({ action }) => type !== 'charge' || action !== 'move')
    .map((step) => describeStep(campaign, step, order.unit));
  const onlyMoves = steps.length === 1 && steps[0]?.action === 'move';
  const head = type === 'charge' ? `${name} on ${target ?? 'the enemy'}` : name;
  return [
    listed.length === 0 ? head : onlyMoves ? listed.join('').replace('move', head) : `${head}: ${listed.join(', ')}`,
    type !== 'charge' && target !== undefined && `attacking ${target}`,
    order.attack !== undefined && (order.attack ? 'firing at will' : 'holding fire'),
    order.facing && `facing ${order.facing}`,
    order.with !== undefined && `with ${order.with}`,
    stays,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Either party may order a Load or an Unload, and to the one that rides they are these. */
const RIDING: Partial<Record<string, string>> = { load: 'board', unload: 'get off' };

/** What a unit calls a Load or an Unload in which it is the one that is carried. */
function ridingVerb(
  campaign: Campaign,
  id: string | undefined,
  action: string,
  other: string | undefined,
): string | undefined {
  const [unit, named] = RIDING[action] ? [unitNamed(campaign, id), unitNamed(campaign, other)] : [];
  if (!unit) return undefined;
  const rides = named ? carrierOf(campaign, unit, named) === named : !isTransport(campaign, unit);
  return rides ? RIDING[action] : undefined;
}

/** A unit's step in a few words: "move to D2 by C2", "funnel R1 N", "use Smoke Grenades in D2". */
export function describeStep(campaign: Campaign, step: Step, unit?: string): string {
  const { board, data } = campaign;
  const { action, path = [], at, structure, text } = step;
  if (action === 'move') {
    const labels = path
      .map((point) => labelAt(board.grid, point))
      .filter((tile, index, all) => tile !== all[index - 1]);
    return `move to ${labels.at(-1) ?? ''}${labels.length > 1 ? ` by ${listWords(labels.slice(0, -1))}` : ''}`;
  }
  if (action === 'special') return `"${text ?? ''}"`;
  const place = at && `${action === 'bombard' ? '' : action === 'deploy' ? 'to ' : 'in '}${labelAt(board.grid, at)}`;
  const built = action === 'construct' && (lookUp(data.structureKinds, structure ?? '')?.name ?? structure);
  const aside = step.mend ?? step.treat;
  const words = [step.item, built, listWords(namedIn(step)), step.direction, place, aside && `(${aside})`];
  const verb = ridingVerb(campaign, unit, action, step.target) ?? ACTION_KINDS[action].name.toLowerCase();
  return [verb, ...words].filter(Boolean).join(' ');
}

/** What a plan's Speed goes on, a step to a line with its rule, and then the total. None where orders have no steps. */
export function speedLines(campaign: Campaign, { unit, steps = [], speed }: Plan): string[] {
  if (!speed || steps.length === 0) return [];
  const lines = steps.map(({ action, given, cost, primary, implied }) => {
    const words = describeStep(campaign, given, unit);
    const price = primary ? 'its primary action' : `${cost} Speed`;
    const rule = action === 'move' ? 'FC-1' : ACTION_KINDS[action].rule;
    return `${words.charAt(0).toUpperCase()}${words.slice(1)}${implied ? `, on ${given.target ?? ''}'s order` : ''}: ${price} (${rule})`;
  });
  return [...lines, `Speed spent: ${speed.spent} of ${speed.has} (FC-2)`];
}

/** The same on one line: "0.5 + 1 = 1.5 of 3 Speed". Nothing for an order that spends none. */
export function speedSum({ steps = [], speed }: Plan): string | undefined {
  const costs = steps.map(({ cost }) => cost).filter((cost) => cost > 0);
  const parts = [
    speed &&
      costs.length > 0 &&
      `${costs.length > 1 ? `${costs.join(' + ')} = ` : ''}${speed.spent} of ${speed.has} Speed`,
    steps.some(({ primary }) => primary) && 'its primary action',
  ];
  return parts.filter(Boolean).join(', and ') || undefined;
}

function howLong(order: Order): string {
  if (order.with !== undefined) return 'staying with the group';
  return order.path?.length ? 'until it arrives' : 'until further orders';
}

/** What an order is done to. */
function objectOf({ data }: Campaign, order: Order, place: string): string {
  const names = listWords(namedIn(order));
  const where = place && `in ${place}`;
  const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');
  switch (order.type) {
    case 'bombard':
      return place;
    case 'defensive-fire':
      return place && `on ${place}`;
    case 'air-strike':
      return names && `on ${names}`;
    case 'deploy':
      return place && `to ${place}`;
    case 'construct':
      return words(lookUp(data.structureKinds, order.structure ?? '')?.name ?? order.structure, where);
    case 'repair':
    case 'crew-repair':
      return words(names || place, order.mend && `(${order.mend})`);
    case 'aid':
      return words(names, order.treat && `(${order.treat})`);
    case 'unload':
      return words(names, where);
    case 'resupply':
    case 'load':
      return names;
    case 'special':
      return order.text ? `order: "${order.text}"` : 'order';
    default:
      return '';
  }
}

const listed = (modifiers: readonly Modifier[]) =>
  modifiers.map(({ label, value }) => `${label} ${signed(value)}`).join(', ');

export function describeLoss(loss: number, health: Attacked['health']): string {
  return health === 'FS' ? `${loss} FS` : counted(loss, 'Hit');
}

function rolled({ working: { dice, faces, roll }, overruled, weapon }: Attacked): string {
  const shown = faces.length > 1 ? `${faces.join(' + ')} = ${sum(faces)}` : faces.join('');
  const thrown = dice.includes('d') ? `${dice} rolls ${shown}` : `Fixed damage of ${dice}`;
  return `${weapon === undefined ? '' : `${weapon}: `}${thrown}${overruled?.includes('roll') ? `, overruled to ${roll}` : ''}`;
}

/** The subtraction of MC-21, as far as the damage that it gives. */
function subtraction({ working, overruled }: Attacked): string {
  const { attack, assault, defence, armour, ap, damage } = working;
  const before = assault && !assault.afterDefence ? assault.half : attack;
  const left = Math.max(0, armour - ap);
  const terms = [defence > 0 && `Defence ${defence}`, left > 0 && `Armour ${left}`].filter(Boolean).map(String);
  const net = before - defence - left;
  const sum =
    net < 0
      ? `${before} does not get through ${listWords(terms)}, so 0`
      : terms.length > 0
        ? `${[before, ...terms].join(' − ')} = ${net}`
        : `${net}`;
  const halved = assault?.afterDefence && net > 0 ? `${sum}, halved by Assault to ${assault.half}` : sum;
  return `${halved} damage${overruled?.includes('damage') ? `, overruled to ${damage}` : ''}`;
}

const pierced = ({ armour, ap }: Attacked['working']) =>
  ap > armour ? `AP ${ap} pierces all of Armour ${armour}` : `Armour ${armour} − AP ${ap} leaves ${armour - ap}`;

/** An attack's arithmetic, a step to a line, each with its rule. */
export function workingLines(attack: Attacked): string[] {
  const { working, loss, health, broke } = attack;
  const { assault, push } = working;
  const cap = working.cappedAt !== undefined && `Capped at its FS of ${working.cappedAt} (MC-20)`;
  const each = (what: string, modifiers: readonly Modifier[]) =>
    modifiers.map(({ label, value, rule }) => `${label}: ${signed(value)} ${what} (${rule})`);
  return [
    `${rolled(attack)} (MC-20)`,
    !working.cappedLast && cap,
    ...each('attack', working.modifiers),
    working.cappedLast && cap,
    ...(working.factors ?? []).map(({ label, times, rule }) => `${label}: ×${times} attack (${rule})`),
    assault?.afterDefence === false &&
      `Assault splits ${working.attack} into ${assault.half} damage and ${push} push (MC-24)`,
    ...each('Defence', working.defences),
    ...working.armourNotes.map(
      ({ label, value, rule }) => `${label}: ${signed(value)}${label.endsWith('(AP)') ? '' : ' Armour'} (${rule})`,
    ),
    working.armour > 0 && working.ap > 0 && `${pierced(working)} (MC-21)`,
    `${subtraction(attack)}: ${loss > 0 ? describeLoss(loss / (attack.rushed ?? 1), health) : 'no harm'} (MC-21)`,
    attack.rushed && `Rush: ×${attack.rushed}, so ${describeLoss(loss, health)} (FC-4)`,
    attack.ignited && `A roll of ${working.roll} starts a fire (FC-31)`,
    broke?.natural && `A ${broke.face} on the die breaks its ${broke.subsystem} (FC-16)`,
    assault?.afterDefence && `The other half, ${push}, is push (MC-54)`,
    broke && !broke.natural && `A top face breaks a subsystem: d2 rolls ${broke.face}, ${broke.subsystem} (MC-40)`,
  ].filter((line) => typeof line === 'string');
}

/** The same on one line. */
export function workingSum(attack: Attacked): string {
  const { working, broke } = attack;
  const { assault, push } = working;
  const cap = working.cappedAt !== undefined && `capped at FS ${working.cappedAt}`;
  return [
    rolled(attack),
    !working.cappedLast && cap,
    listed(working.modifiers),
    working.cappedLast && cap,
    ...(working.factors ?? []).map(({ label, times }) => `${label} ×${times}`),
    assault?.afterDefence === false && `Assault halves ${working.attack} to ${assault.half}`,
    working.defences.length > 0 && `Defence: ${listed(working.defences)}`,
    working.armourNotes.length > 0 && `Armour: ${listed(working.armourNotes)}`,
    working.armour > 0 && working.ap > 0 && pierced(working),
    subtraction(attack),
    push > 0 && `push ${push}`,
    attack.rushed && `Rush ×${attack.rushed}`,
    attack.ignited && 'starting a fire',
    broke && `${broke.natural ? 'the die shows' : 'd2 rolls'} ${broke.face}, breaking its ${broke.subsystem}`,
  ]
    .filter(Boolean)
    .join('; ');
}
