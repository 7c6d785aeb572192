import { REFEREE, type Action, type Blank, type Prompt, type Seat } from '../../../kernel/index.ts';
import type { Campaign, Unit } from '../state.ts';
import { unitsOf } from '../units.ts';
import type { Offer, Part } from './offer.ts';
import { ordersOnOffer } from './prompt-orders.ts';
import { stepsOnOffer } from './prompt-steps.ts';
import { ACTION_KINDS } from '../step.ts';
import { isInPlay } from '../mission/away.ts';

/**
 * Every side orders at once, so nobody in particular is to act. Each action is the start of an order in short notation, and one
 * that is a step can, without its callsign, follow `then`. A form for one unit asks for the offers that these are made from.
 */
export function prompt(view: Campaign, seat: Seat): Prompt {
  if (view.result) return { toAct: null, title: 'The campaign is over.', actions: [] };
  const own = seat === REFEREE ? [] : unitsOf(view).filter((unit) => unit.side === seat && isInPlay(view, unit));
  const actions = own.flatMap((unit) => [
    ...ordersOnOffer(view, unit).map((offer) =>
      actionOf(unit, offer, offer.kind === 'charge' ? offer.kind : offer.label.toLowerCase(), 'to'),
    ),
    ...stepsOnOffer(view, unit).map(({ item, cost, primary, ...offer }) => {
      const verb = ACTION_KINDS[offer.kind].name.toLowerCase();
      const words = item === undefined ? verb : `${verb} ${item}${offer.parts.length > 0 ? ' at' : ''}`;
      return { ...actionOf(unit, offer, words, 'at'), step: { cost, primary } };
    }),
  ]);
  return { toAct: null, title: `Orders are open for round ${view.round}.`, actions };
}

/** `place` names the blank for a place. */
function actionOf(unit: Unit, { kind, label, rule, refusal, parts }: Offer, words: string, place: string): Action {
  const blanks = parts.filter(({ written }) => written).map((part) => blankOf(unit, part, place));
  const line = [unit.id, words, ...blanks.map(({ name }) => `{${name}}`)].join(' ');
  return { kind, unit: unit.id, label, rule, line, blanks, ...(refusal && { unavailable: refusal }) };
}

function blankOf({ at }: Unit, part: Part, place: string): Blank {
  if ('options' in part) return { kind: 'choice', name: part.field, label: part.label, options: part.options() };
  const budget = 'reach' in part ? (part.reach ?? 0) : 0;
  return { kind: 'path', name: place, label: 'Where', from: at ?? [0, 0], budget };
}
