import { labelAt, type Point } from '../../../geometry/index.ts';
import { counted, listWords, lookUp } from '../../../kernel/index.ts';
import { sum } from '../../../kernel/lists.ts';
import { signed } from '../../../kernel/phrases.ts';
import { namedIn } from '../round/aid.ts';
import type { Attacked, Modifier } from '../events.ts';
import { ORDER_KINDS, type Order } from '../orders/order.ts';
import type { Campaign } from '../state.ts';

/** An order in a few words: "Assault to D4, facing NE". */
export function describeOrder(campaign: Campaign, order: Order): string {
  const label = (point: Point) => labelAt(campaign.board.grid, point);
  const stays = order.standing && howLong(order);
  if (order.type === 'join') return [`With ${order.with ?? 'its group'}`, stays].filter(Boolean).join(', ');

  const labels = (order.path ?? []).map(label).filter((tile, index, all) => tile !== all[index - 1]);
  const via = labels.length > 1 ? ` by ${listWords(labels.slice(0, -1))}` : '';
  const destination = labels.length > 0 ? `${order.type === 'land' ? 'in' : 'to'} ${labels.at(-1) ?? ''}${via}` : '';
  const object = objectOf(campaign, order, order.at ? label(order.at) : '');
  const { name } = ORDER_KINDS[order.type];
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

function rolled({ working: { dice, faces, roll }, overruled }: Attacked): string {
  const shown = faces.length > 1 ? `${faces.join(' + ')} = ${sum(faces)}` : faces.join('');
  return `${dice} rolls ${shown}${overruled?.includes('roll') ? `, overruled to ${roll}` : ''}`;
}

/** The subtraction of MC-21, as far as the damage that it gives. */
function subtraction({ working, overruled }: Attacked): string {
  const { attack, assault, defence, armour, ap, damage } = working;
  const before = assault && !assault.afterDefence ? assault.half : attack;
  const left = Math.max(0, armour - ap);
  const terms = [defence > 0 && `Defence ${defence}`, armour > 0 && `Armour ${left}`].filter(Boolean).map(String);
  const net = Math.max(0, before - defence - left);
  const sum = terms.length > 0 ? `${[before, ...terms].join(' − ')} = ${net}` : `${net}`;
  const halved = assault?.afterDefence ? `${sum}, halved by Assault to ${assault.half}` : sum;
  return `${halved} damage${overruled?.includes('damage') ? `, overruled to ${damage}` : ''}`;
}

const pierced = ({ armour, ap }: Attacked['working']) =>
  `Armour ${armour} − AP ${ap} leaves ${Math.max(0, armour - ap)}`;

/** An attack's arithmetic, a step to a line, each with its rule. */
export function workingLines(attack: Attacked): string[] {
  const { working, loss, health, broke } = attack;
  const { assault, push } = working;
  const each = (what: string, modifiers: readonly Modifier[]) =>
    modifiers.map(({ label, value, rule }) => `${label}: ${signed(value)} ${what} (${rule})`);
  return [
    `${rolled(attack)} (MC-20)`,
    working.cappedAt !== undefined && `Capped at its FS of ${working.cappedAt} (MC-20)`,
    ...each('attack', working.modifiers),
    assault?.afterDefence === false &&
      `Assault splits ${working.attack} into ${assault.half} damage and ${push} push (MC-24)`,
    ...each('Defence', working.defences),
    ...working.armourNotes.map(
      ({ label, value, rule }) => `${label}: ${signed(value)}${label.endsWith('(AP)') ? '' : ' Armour'} (${rule})`,
    ),
    working.armour > 0 && working.ap > 0 && `${pierced(working)} (MC-21)`,
    `${subtraction(attack)}: ${loss > 0 ? describeLoss(loss, health) : 'no harm'} (MC-21)`,
    assault?.afterDefence && `The other half, ${push}, is push (MC-54)`,
    broke && `A top face breaks a subsystem: d2 rolls ${broke.face}, ${broke.subsystem} (MC-40)`,
  ].filter((line) => typeof line === 'string');
}

/** The same on one line. */
export function workingSum(attack: Attacked): string {
  const { working, broke } = attack;
  const { assault, push } = working;
  return [
    rolled(attack),
    working.cappedAt !== undefined && `capped at FS ${working.cappedAt}`,
    listed(working.modifiers),
    assault?.afterDefence === false && `Assault halves ${working.attack} to ${assault.half}`,
    working.defences.length > 0 && `Defence: ${listed(working.defences)}`,
    working.armourNotes.length > 0 && `Armour: ${listed(working.armourNotes)}`,
    working.armour > 0 && working.ap > 0 && pierced(working),
    subtraction(attack),
    push > 0 && `push ${push}`,
    broke && `d2 rolls ${broke.face}, breaking its ${broke.subsystem}`,
  ]
    .filter(Boolean)
    .join('; ');
}
