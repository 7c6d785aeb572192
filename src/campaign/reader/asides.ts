import { areEnemies, profileOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';
import type { Knowledge } from './context.ts';
import { OPINION, tokensOf } from './talk.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';

/**
 * What a line with no callsign does to its author's order. An `addition` is `more` that can stand as a post of its own, and
 * what is `doubtful` would change the order if it were surely about it.
 */
export interface Aside {
  kind: 'cancel' | 'correction' | 'unclear' | 'doubtful' | 'addition' | 'more' | 'order' | 'chat';
  /** It can only be about an order, even after other talk. */
  explicit: boolean;
}

export function asideOf(text: string, known: Knowledge, unit?: Unit): Aside {
  const tokens = tokensOf(text, known);
  const has = (...kinds: Kind[]) => tokens.some((token) => isOneOf(token, ...kinds));
  const first = tokens.find((token) => !isOneOf(token, 'filler', 'comma', 'period', 'article'));
  const explicit =
    /\b(?:orders?|move(?:ment)?|action|destination|correction|change|switch)\b/i.test(text) || has('order', 'move');
  const unknown = tokens.filter(({ is }) => is === 'unknown').length;
  const marked =
    isOneOf(first, 'correction', 'cancel') ||
    has('instead') ||
    tokens.some((token) => token.is === 'correction' && /^(?:change|make|switch)/i.test(token.text)) ||
    swapsTiles(tokens);
  const strikes = !!unit && profileOf(known.view, unit).orders.includes('air-strike');
  const hostile = (token: Token) =>
    strikes && token.is === 'unit' && areEnemies(known.view, unit.side, token.unit.side);
  const substantial =
    has('order', 'place', 'step', 'stay') ||
    (marked && tokens.some((token, index) => hostile(token) && (unknown === 0 || tokens[index - 1] === first))) ||
    (has('facing') && has('direction')) ||
    (has('join', 'with') && (has('unit') || unknown === 1));
  // What follows "to E8 instead," is its reason.
  const reason = tokens.findIndex((token, index) => token.is === 'comma' && tokens[index - 1]?.is === 'instead');
  const weighed = reason < 0 ? tokens : tokens.slice(0, reason);
  const talk =
    has('question', 'chat', 'past', 'later') ||
    weighed.some((token, index) => OPINION.test(token.text) && isOneOf(weighed[index - 1], 'place', 'unit', 'foe'));

  let kind: Aside['kind'] = 'chat';
  if (!substantial) {
    const opening = tokens.find((token) => !isOneOf(token, 'filler', 'comma', 'period', 'correction', 'and'));
    if (opening?.is === 'cancel' && unknown <= 2 && !has('question')) kind = 'cancel';
    else if (!talk && unknown === 0 && has('standing', 'together', 'fire', 'errand')) kind = 'more';
  } else if (marked && !talk) kind = has('hedge') || unknown > 3 ? 'unclear' : 'correction';
  else if (isOneOf(first, 'then', 'and', 'or', 'if', 'to', 'via', 'facing', 'until') && !talk) {
    const sure =
      unknown === 0 && !has('hedge', 'foe', 'if', 'or') && (has('order', 'move', 'facing') || first?.is !== 'and');
    kind = sure && first?.is !== 'to' ? 'addition' : 'more';
  } else if (!talk && !has('hedge', 'foe', 'that') && unknown === 0) kind = 'order';
  return { kind, explicit };
}

/** "D3 not E3, sorry" and "not E3, D3". */
function swapsTiles(tokens: readonly Token[]): boolean {
  const kinds = tokens.filter((token) => !isOneOf(token, 'period', 'correction')).map(({ is }) => is);
  return /^(?:place (?:comma )?not place|not place comma place)(?: comma)?$/.test(kinds.join(' '));
}

/** Whether a line that changes nothing may yet have been meant to: it speaks of its author's own move, and not as `ordered` does. */
export function mayAmend(text: string, ordered: string, { unit, known }: Speaker): boolean {
  if (text.includes('"')) return false;
  const tokens = tokensOf(text, known).filter((token) => token.is !== 'unit' || token.unit.id !== unit.id);
  const said = new Set(tokensOf(ordered, known).map(factOf));
  const corrects = tokens.some(
    (token) => token.is === 'instead' || (token.is === 'correction' && !APOLOGY.test(token.text)),
  );
  return clausesIn(tokens).some((clause) => {
    const has = (...kinds: Kind[]) => clause.some((token) => isOneOf(token, ...kinds));
    if (clause.every((token) => factOf(token) === '' || said.has(factOf(token))) || has('later')) return false;
    const personal = clause.some((token) => /^(?:i|me|my|we|us)\b/i.test(token.text));
    if (corrects && personal) return true;
    const first = clause.find((token) => !isOneOf(token, 'filler', 'article', 'and', 'or', 'then', 'correction'));
    const judged = clause.some((token) => OPINION.test(token.text) && token.start > (first?.start ?? 0));
    if (judged || has('question', 'chat', 'past', 'hedge', 'foe', 'if') || first?.is === 'unit') return false;
    const unknown = clause.filter(({ is }) => is === 'unknown').length;
    if (
      unknown > (corrects ? 2 : Number(has('place'))) ||
      clause.some((token) => token.is === 'number' || /^the$/i.test(token.text))
    )
      return false;
    const bare = clause.every((token) => isOneOf(token, 'place', 'step', 'filler', 'to', 'or', 'and', 'correction'));
    return corrects || bare || isOneOf(first, 'order', 'move', 'facing') || (personal && has('order', 'move'));
  });
}

const APOLOGY = /^(?:sorry|actually|update)$/i;

function factOf(token: Token): string {
  if (token.is === 'order') return token.type;
  if (token.is === 'direction') return token.way;
  return token.is === 'place' || token.is === 'step' ? token.text.toUpperCase() : '';
}

function clausesIn(tokens: readonly Token[]): Token[][] {
  const clauses: Token[][] = [[]];
  for (const token of tokens) {
    if (isOneOf(token, 'comma', 'period', 'but', 'because')) clauses.push([]);
    else clauses.at(-1)?.push(token);
  }
  return clauses;
}
