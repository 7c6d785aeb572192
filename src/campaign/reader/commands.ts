import type { Knowledge } from './context.ts';
import { isTalk, tokensOf } from './talk.ts';
import { isOneOf, type Token } from './tokens.ts';

/**
 * Words after a callsign that fall short of an order, and yet are no chat. A `command` tells the unit to go or to attack;
 * an `activity` is any other verb that we know; and what is `strange` counts only in a list of orders.
 */
export type Attempt = 'command' | 'activity' | 'strange';

/** How a remark about a unit starts. */
const REMARK =
  /^(?:is|are|isn't|aren't|has|hasn't|have|got|gets|looks|seems|sounds|feels|for|the|an?|my|our|i|we|and|\p{L}{2,}[^e]ed)$/iu;
const INFLECTED = /^\p{L}+(?:[^s]s|ing)\b/iu;
const LONGEST = 10;

const isPlain = (token: Token) =>
  isOneOf(token, 'article', 'filler', 'scenery', 'kind', 'structure', 'type', 'foe', 'direction', 'sideways') ||
  isOneOf(token, 'to', 'at', 'from', 'via', 'of', 'vague', 'there', 'period');

/** After "behind the" or "whoever" any words may describe an order. Straight after the verb, as in "holds the record", they undo it. */
function isDescribed(tokens: readonly Token[]): boolean {
  const end = tokens.findIndex(
    (token, index) =>
      token.is === 'that' || (isOneOf(token, 'at', 'vague', 'via') && tokens[index + 1]?.is === 'article'),
  );
  return tokens.slice(0, end < 0 ? undefined : end).every((token) => isPlain(token) || token.is === 'place');
}

/** "ORGAN softens up F6" has the shape of an order, whatever its verb. "BISON sees Z1 at F4" is a report. */
export function actsOnTile(rest: string, known: Knowledge): boolean {
  const tokens = tokensOf(rest, known);
  const reports = tokens.slice(1).some((token) => isOneOf(token, 'unit', 'type', 'foe'));
  return (
    /^ (?:will \p{L}+|\p{L}+[^s ]s) /iu.test(rest) &&
    !reports &&
    tokens.at(tokens.at(-1)?.is === 'period' ? -2 : -1)?.is === 'place'
  );
}

export function attemptIn(rest: string, known: Knowledge): Attempt | null {
  const all = tokensOf(rest.replace(/^[ :-]*(?:will |(?:is )?on (?=overwatch|guard|watch|stand ?by))?/i, ''), known);
  const [first, ...others] = all;
  if (!first || !/^\p{L}/u.test(first.text) || REMARK.test(first.text) || all.length > LONGEST) return null;
  if (isTalk(all, 0) || all.some((token) => isOneOf(token, 'question', 'hedge'))) return null;
  if (first.is === 'direction' && others.every((token) => isOneOf(token, 'direction', 'then', 'comma')))
    return 'activity';
  if (isOneOf(first, 'order', 'stay', 'routine') && isDescribed(others)) return 'activity';
  if (!isOneOf(first, 'move', 'fire', 'take', 'cover', 'routine', 'lay') || !others.every(isPlain)) return 'strange';
  const decisive = isOneOf(first, 'move', 'take') || (first.is === 'fire' && /^at/i.test(first.text));
  return decisive && !INFLECTED.test(first.text) ? 'command' : 'activity';
}
