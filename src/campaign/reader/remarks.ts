import { placeOf } from '../../rulesets/meta-campaign/index.ts';
import { previous, remaining, travels, type Cursor } from './clause.ts';
import type { Leg } from './intent.ts';
import { sameTile } from './spots.ts';
import { isOneOf, type Token } from './tokens.ts';

// Players say more than their order: why they go there, what is near it, what others are doing. These tell the two apart.

const AIMING = /^(?:(?:in )?(?:range|sight)|los|shots?|view|angle|(?:out)?flank(?:ing)?|guns?|turret|aim(?:ed|ing)?)$/i;
const BESIDE = /^(?:near|nearby|next to|beside|behind|adjacent|close to|in front|opposite|away from|clear of|\w+ of$)/i;
/** Verbs for what a unit does where it stands. */
export const GUARDING = /^(?:defend|guard|wait)/i;
const PASSING = /^(?:on the way|en route)$/i;
const JUDGING = /^(?:is|isn't|looks?|seems?|has)$/i;

/** The words since the clause's last place or step. */
function leadUp({ clause, index }: Cursor): Token[] {
  const before = clause.tokens.slice(0, index);
  return before.slice(before.findLastIndex((token) => isOneOf(token, 'place', 'step')) + 1);
}

/** The leg that already takes the unit somewhere, if one does. */
function destination({ intent, known: { view }, unit }: Cursor): Leg | undefined {
  const leg = intent.legs.findLast(({ lead }) => lead !== 'from' && lead !== 'via');
  return leg && 'at' in leg.to && sameTile(view.board.grid, leg.to.at, placeOf(view, unit)) ? undefined : leg;
}

/**
 * Deals with a place that follows the destination and is no further leg, as in "D3 to flank E4" and "D3 (BISON takes D4)", and
 * says whether it was one. Where the words could be either, the order is in doubt.
 */
export function passOverRemark(cursor: Cursor, place: Token): boolean {
  const { clause, verb, lead, vague, unit, intent } = cursor;
  const leg = destination(cursor);
  const words = leadUp(cursor);
  const goesOn = clause.opener === 'then' && words.length === cursor.index;
  // In "D4 to draw fire from E4", E4 is not where the unit starts.
  if (leg && lead === 'from' && words.some((token) => isOneOf(token, 'fire', 'unit', 'foe', 'cover'))) return true;
  if (!leg || goesOn || lead === 'via' || !(travels(verb) || verb === 'strange')) return false;

  const directed = previous(cursor)?.is === 'to' || words[0]?.is === 'to';
  const aiming = words.findIndex(({ text }) => AIMING.test(text));
  const [subject] = words;
  const isRemark =
    (aiming >= 0 && !(previous(cursor)?.is === 'to' && /flank|gun/i.test(words[aiming]?.text ?? ''))) ||
    (!!vague && !directed && BESIDE.test(vague.text) && !/^short/i.test(vague.text)) ||
    (subject?.is === 'unit' &&
      subject.unit.id !== unit.id &&
      clause.opener !== 'and' &&
      subject === clause.tokens[0]) ||
    (subject?.is === 'that' && !directed) ||
    (cursor.index === 0 && JUDGING.test(remaining(cursor)[0]?.text ?? ''));
  if (isRemark) {
    if (leg.lead === 'onward' && words.length !== cursor.index && aiming < 0) return false;
    if (leg.lead === 'onward') leg.lead = null;
    if (verb === 'strange') intent.leftovers.pop();
    cursor.vague = undefined;
    return true;
  }
  // In "D3 on the way to F3", either may be where this round's move ends.
  const passing = previous(cursor)?.is === 'to' && PASSING.test(words.at(-2)?.text ?? '');
  const loose = words.some((token) => token.is === 'unknown' || JUDGING.test(token.text) || PASSING.test(token.text));
  const apart = words.length === cursor.index && clause.opener !== 'and';
  if ((passing || (loose && apart)) && leg.lead !== 'onward' && 'at' in leg.to && place.is === 'place') {
    const same = sameTile(cursor.known.view.board.grid, leg.to.at, place.spot.at);
    if (!same) intent.doubts.push(`It names two destinations, ${leg.to.text} and ${place.text}.`);
  }
  return false;
}

/** In "D3, blocking the road to C3" it is the road that goes to C3. */
export function describesGround(cursor: Cursor): boolean {
  return destination(cursor) !== undefined && isOneOf(cursor.clause.tokens[cursor.index - 2], 'scenery', 'filler');
}

/** "Someone should cover D4" and "see you at E4" are said to the channel. */
export function addressesOthers(tokens: readonly Token[]): boolean {
  return tokens.slice(0, 2).some(({ text }) => /^(?:(?:some|any)(?:one|body)|you|who)$/i.test(text));
}
