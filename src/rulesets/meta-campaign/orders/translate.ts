import { tileAt } from '../../../geometry/index.ts';
import { copy, lookUp } from '../../../kernel/index.ts';
import { amended } from '../../../kernel/json.ts';
import { profileOf, setsUp } from '../profile.ts';
import { editionOf } from '../data/editions.ts';
import type { Campaign, Unit } from '../state.ts';
import { whyNotAct } from './abilities.ts';
import { ORDER_KINDS, type Order, type OrderType } from '../order.ts';
import { ACTION_TYPES, detailsOf, type Step } from '../step.ts';
import { object, type Objection, type TypedOrder } from './vetting.ts';

export type SteppedOrder = TypedOrder & { steps: Step[] };

export const isMove = ({ action }: Pick<Step, 'action'>): boolean => action === 'move';

/** An order with other steps, as an Advance or a Hold if its type has nothing more to say. */
export function withSteps(order: TypedOrder, steps: readonly Step[]): SteppedOrder {
  const path = steps.flatMap((step) => (isMove(step) ? (step.path ?? []) : []));
  const plain = order.type === 'hold' || order.type === 'advance';
  const type = plain ? (path.length > 0 ? 'advance' : 'hold') : order.type;
  const text = steps.flatMap((step) => step.text ?? []).join(' ');
  return copy(
    amended(order, { type, path: path.length > 0 ? path : undefined, text: text || undefined, steps: [...steps] }),
  );
}

/** Any order as a type and steps: one of a single action, and those of the other edition too (FC-9). Hold stays Hold. */
export function translate(view: Campaign, unit: Unit, given: TypedOrder): SteppedOrder | Objection {
  const { path = [], steps: listed = [], text } = given;
  const move: Step[] = path.length > 0 && !listed.some(isMove) ? [{ action: 'move', path }] : [];
  const steps = [...move, ...listed];
  const bare: TypedOrder = amended(given, NO_DETAILS);
  const as = (type: OrderType, all: readonly Step[], target?: string): SteppedOrder =>
    copy(amended(bare, { type, target, steps: all.flatMap((step) => spellOut(view, unit, step)) }));

  const action = given.type === 'aid' ? 'heal' : ACTION_TYPES.find((type) => type === given.type);
  if (action) {
    const own: Step[] = listed.every(isMove)
      ? [{ action, ...detailsOf(given), ...(action === 'special' && { text }) }]
      : [];
    const first = action === 'take-off' || (action === 'deploy' && unit.layer) || (action === 'unload' && unit.aboard);
    const all = first ? [...own, ...steps] : [...steps, ...own];
    return as(all.some(isMove) || action === 'land' ? 'advance' : 'hold', all);
  }
  if (given.type === 'skirmish') return as('evasive', steps, given.target);
  if (given.type === 'air-strike') return as('advance', steps, given.target);
  if (editionOf(view).orders.includes(given.type)) {
    const asked: Step[] = text && !steps.some((step) => step.text) ? [{ action: 'special', text }] : [];
    const goes = given.at && !steps.some(isMove) && unit.layer !== 'orbit';
    const there: Step[] = goes && given.at ? [{ action: 'move', path: [given.at] }] : [];
    return as(given.type, [...there, ...steps, ...asked], given.target);
  }

  const shell: Step[] = [
    ...(unit.deployed ? [] : [{ action: 'set-up' as const }]),
    { action: 'bombard', at: given.at },
  ];
  const canShell = given.at && !whyNotAct(view, { ...unit, deployed: true }, 'bombard');
  const nearest: Order = withSteps({ ...bare, type: 'advance' }, canShell ? shell : steps);
  const reason = `${ORDER_KINDS[given.type].name} is not an order in this edition, ${editionOf(view).title}.`;
  return object('FC-9', reason, [nearest]);
}

const NO_DETAILS = {
  at: undefined,
  target: undefined,
  others: undefined,
  structure: undefined,
  mend: undefined,
  treat: undefined,
};

/** A step as the actions that it means: the nearest word for some, and one for each passenger. */
function spellOut(view: Campaign, unit: Unit, step: Step): Step[] {
  const { action, at, target, others = [], structure = '' } = step;
  const profile = profileOf(view, unit);
  switch (action) {
    case 'move':
      return step.path?.length ? [{ action, path: step.path }] : at ? [{ action, path: [at] }] : [];
    case 'load':
    case 'unload': {
      const names = [...new Set([target, ...others])].filter((name) => name !== undefined && name !== unit.id);
      return (names.length > 0 ? names : [undefined]).map((name) => ({ action, target: name, at }));
    }
    case 'construct':
      return [
        lookUp(view.data.structureKinds, structure.toLowerCase())?.madeFrom ? { ...step, action: 'entrench' } : step,
      ];
    case 'resupply':
      return [!unit.armed && !profile.vtol ? { action: 'rearm' } : step];
    case 'deploy':
      return !unit.layer && setsUp(profile) ? spellOut(view, unit, { action: 'set-up', at }) : [step];
    case 'dig-in':
    case 'set-up':
    case 'land': {
      if (action === 'dig-in' && target !== undefined && target !== unit.id) return [{ action: 'emplace', target }];
      const { grid } = view.board;
      const elsewhere = at && (!unit.at || tileAt(grid, at) !== tileAt(grid, unit.at));
      return elsewhere ? [{ action: 'move', path: [at] }, { action }] : [{ action }];
    }
    default:
      return [step];
  }
}

/** Whether an order, or a step of it, waits for the GM's ruling (MC-51). Once accepted, its `text` says what is asked. */
export function asksTheGm(order: Order | null | undefined): boolean {
  return order?.type === 'special' || (order?.steps?.some(({ action }) => action === 'special') ?? false);
}
