import { END, is } from '../lexicon/terms.ts';
import { clauseEnd, headFrom, isPunctuation, isVerb, phraseEnd, placeFrom, sentenceEnd } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isWork, matters } from './tree.ts';

// What only the GM can rule on (MC-51).

/** Takes the rest of the clause as a request. In an Action, the GM is shown the whole field. */
export function errand(cursor: Cursor, sure = true): true {
  const own = cursor.skip(cursor.at + 1, (term, index) => {
    const {
      proper,
      verbs: [sense],
    } = cursor.term(index + 1);
    const works = sense !== undefined && isWork(sense) && cursor.isFriend(cursor.term(index + 2));
    const goesOn = is(term, 'and') && (proper === true || sense === 'move' || works);
    return index < phraseEnd(cursor, cursor.at) && !goesOn;
  });
  const whole = (cursor.role === 'action' || cursor.role === 'order-type') && !cursor.stepped;
  const text = whole
    ? cursor.text(0, cursor.terms.length)
    : cursor.text(cursor.at, cursor.role === 'tracker' || cursor.stepped ? own : sentenceEnd(cursor, own));
  cursor.open('errand', { text, proper: sure });
  return cursor.take('request', own);
}

/** In short notation, `special` takes the rest of the line, whatever is in it. */
export const special: Production = (cursor) => {
  if (!cursor.is('special')) return false;
  const end = cursor.role === 'action' ? cursor.terms.length : cursor.skip(cursor.at, ({ mark }) => mark !== '\n');
  const from = cursor.skip(cursor.at + 1, (term) => isPunctuation(term) || is(term, 'slot'));
  const [first, last] = [cursor.term(from).lexemes[0], cursor.term(end - 1).lexemes.at(-1)];
  const text = first && last && from < end ? first.source.slice(first.start, last.end) : '';
  cursor.open('errand', { text, proper: true, named: true });
  return cursor.take('request', end);
};

/**
 * An Action that starts with a verb that we do not know asks for something outside the rules. After an order that we do know, it may as
 * well be a flourish, so there it is left unread.
 */
export const unknownErrand: Production = (cursor) => {
  if (cursor.role !== 'action' && cursor.role !== 'tracker') return false;
  const head = headFrom(cursor, cursor.at);
  const term = cursor.term(head);
  const end = clauseEnd(cursor, head);
  const rest = cursor.terms.slice(head + 1, end);
  const labelled = cursor.terms
    .slice(Math.max(0, cursor.at - 2), end + 3)
    .some(({ text }) => /^(?:primary|standard|incidental)/i.test(text));
  const vacant = !cursor.parse.steps.some(matters) && !cursor.parse.flags.has('blank');
  const isAction = cursor.role === 'action' ? vacant : labelled;
  const light = head > cursor.at && is(cursor.term(head - 1), 'det') && is(cursor.peek(), 'light');
  if (!isAction || !(term.unknown ?? (light && is(term, 'scenery')))) return false;
  if (rest.length === 0 && cursor.clause.link === 'pause' && cursor.parse.steps.some(matters)) return false;
  if (!light && is(cursor.term(head - 1), 'det') && head > cursor.at) return false;
  const [next] = rest;
  if (
    next &&
    ((isVerb(next) && !next.type && !is(next, 'scenery')) ||
      is(next, 'facing') ||
      (!light && placeFrom(cursor, head + 1 + Number(is(next, 'to', 'at'))) !== null))
  )
    return false;
  if (rest.some((word) => word.kind !== undefined && cursor.can('construct'))) return false;
  if (cursor.stepped && rest.some(({ verbs }) => verbs[0] === 'supply-drop')) return cursor.aside('manner', head + 1);
  if (
    next &&
    is(
      cursor.term(cursor.skip(head + 1, (word) => is(word, 'det', 'at', 'filler') && !is(word, 'foe', 'that'))),
      'foe',
      'that',
    )
  ) {
    cursor.open('fire');
    return cursor.aside('shooting', end);
  }
  // "Carve up R1".
  if (cursor.stepped && cursor.role === 'action' && rest.length < 3 && cursor.isFoe(rest.at(-1) ?? END)) {
    cursor.open('fire', { things: rest.slice(-1) });
    return cursor.aside('shooting', end);
  }
  errand(cursor, rest.length > 0);
  if (cursor.step) cursor.step.guessed = true;
  return true;
};
