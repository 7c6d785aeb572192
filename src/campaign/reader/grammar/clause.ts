import { is, type Term } from '../lexicon/terms.ts';
import type { Cursor } from './cursor.ts';

// Where clauses begin and end, and what each is about. Nothing here claims a term.

const STOPS = new Set(['.', '!', '?', ';', '\n', '|', '\t']);
/** Marks that are part of a phrase. */
const WORDLIKE = new Set(['>', '<-', '@', '&', '+', '"', "'", '<@>']);

export const isStop = ({ mark }: Term): boolean => mark !== '' && STOPS.has(mark);
export const isPunctuation = ({ mark }: Term): boolean => mark !== '' && !WORDLIKE.has(mark);
export const isVerb = (term: Term): boolean => term.verbs.length > 0;
export const isPossessive = (term: Term): boolean => term.lexemes[0]?.key === "'s";

/** Words that can stand between a verb or a preposition and what it governs. */
export const isPadding = (term: Term): boolean =>
  is(term, 'det', 'filler', 'tiles', 'back') && !term.spot && !term.way && !term.proper && !term.unit;

/** The index of the place that starts at an index, after any "the hex". */
export function placeFrom(cursor: Cursor, from: number): number | null {
  const index = cursor.skip(from, (term) => (isPadding(term) || term.mark === '#') && !is(term, 'to'));
  return cursor.term(index).spot ? index : null;
}

/** The index of the verb that a "to" or a light verb brings on, as in "try to dig in" and "launch an assault". */
export function verbFrom(cursor: Cursor, from: number): number | null {
  const isLeadIn = (term: Term) =>
    (is(term, 'det', 'to', 'filler', 'will', 'light') && !isVerb(term)) || is(term, 'det');
  const index = cursor.skip(from, (term) => isLeadIn(term) && !term.unit && !term.mark);
  return isVerb(cursor.term(index)) && !namesAThing(cursor, index) ? index : null;
}

/** A word that is both a verb and a name, such as the callsign SCOUT, is the name if it is written like one. */
export function namesAThing(cursor: Cursor, index: number): boolean {
  const term = cursor.term(index);
  if (term.spot ?? term.structure) return true;
  if (!term.unit || term.proper) return false;
  const next = cursor.term(index + 1);
  const leads =
    index === 0 ||
    isPunctuation(cursor.term(index - 1)) ||
    is(cursor.term(index - 1), 'and', 'then', 'but', 'so', 'will', 'we', 'be');
  if (!leads) return true;
  if (isPossessive(next) || is(next, 'be', 'will') || (isVerb(next) && next.form === 's')) return true;
  return term.text === term.unit.id && cursor.terms.some(({ text }) => /\p{Ll}/u.test(text));
}

/** Whether a term can be the unit itself, as a clause's subject. */
function isOwnSubject(cursor: Cursor, term: Term): boolean {
  return is(term, 'we', 'crew') || cursor.isSelf(term) || term.type === cursor.speaker.unit.type;
}

let questions = 0;

/** Most productions ask the same things of the same place, and the answers depend on the terms alone. */
function remembered<Answer>(work: (cursor: Cursor, index: number) => Answer): typeof work {
  const question = questions++;
  return (cursor, index) => (((cursor.answers[question] ??= []) as Answer[])[index] ??= work(cursor, index));
}

/** The first term of a clause that says something, past any "we will now". */
export const headFrom = remembered((cursor, from): number => {
  return cursor.skip(from, (term, index) => {
    if (term.mark || term.spot) return false;
    if (cursor.isSelf(term) && (!isVerb(term) || namesAThing(cursor, index))) return true;
    if (is(term, 'light', 'to') && verbFrom(cursor, index + 1) !== null) return true;
    if (isVerb(term) || term.unit || is(term, 'that', 'chat', 'not', 'at', 'to', 'via', 'near', 'none'))
      return is(term, 'det') && !term.unit && term.text.toLowerCase() !== 'that';
    return (
      isOwnSubject(cursor, term) ||
      is(term, 'det', 'will', 'be', 'filler', 'greeting', 'light', 'slot', 'speed') ||
      term.value !== undefined
    );
  });
});

/** Whether a clause that starts at an index has a verb of the unit's own for its head. */
export function ownVerbFrom(cursor: Cursor, from: number): boolean {
  const head = headFrom(cursor, from);
  const term = cursor.term(head);
  const noun = is(cursor.term(head - 1), 'det') && head === from + 1;
  return (isVerb(term) && !noun && !namesAThing(cursor, head)) || (is(term, 'facing') && !is(term, 'filler'));
}

/** Whether the word at an index joins two clauses of equal rank. */
export const joinsClauses = remembered((cursor, index): boolean => {
  const term = cursor.term(index);
  if (!is(term, 'then', 'but', 'after', 'so', 'while', 'by', 'and') && term.mark !== '>' && term.text !== 'n')
    return false;
  const next = cursor.term(index + 1);
  if (is(term, 'then')) return term.text.toLowerCase() !== 'than' || is(cursor.term(index - 1), 'and');
  if (is(term, 'but')) return true;
  if (term.mark === '>') return cursor.role === 'tracker' && !next.spot && !next.unit && ownVerbFrom(cursor, index + 1);
  if (is(term, 'after')) return meansThen(cursor, index);
  if (is(term, 'so'))
    return !!(next.spot ?? next.way) || is(next, 'change', 'correction') || ownVerbFrom(cursor, index + 1);
  if (is(term, 'while', 'by'))
    return next.form === 'ing' || (is(next, 'we') && !/^s?he$/i.test(next.text) && ownVerbFrom(cursor, index + 1));
  // "Use smoke n back up".
  if (term.text === 'n')
    return isVerb(next) && !isPunctuation(cursor.term(index - 1)) && cursor.term(index - 1).value === undefined;
  if (!is(term, 'and')) return false;
  if (isPunctuation(cursor.term(index - 1)) && !next.unit && !next.spot) return true;
  if (next.unit && !cursor.isSelf(next) && (!isVerb(next) || namesAThing(cursor, index + 1))) {
    return isVerb(cursor.term(index + 2)) && !next.spot ? true : is(cursor.term(index + 2), 'will', 'be');
  }
  const head = cursor.term(headFrom(cursor, index + 1));
  const afterNoun = !is(next, 'we', 'will') && is(next, 'det');
  return (
    meansThen(cursor, index + 1) ||
    is(next, 'opinion', 'be', 'modal', 'past', 'light', 'when', 'if') ||
    (cursor.role === 'tracker' && is(next, 'with')) ||
    ownVerbFrom(cursor, index + 1) ||
    (!afterNoun && (!!head.unknown || is(head, 'not', 'chat'))) ||
    is(next, 'we')
  );
});

/** "And after to D4", as those write who have English for a second language. */
export function meansThen(cursor: Cursor, index: number): boolean {
  const term = cursor.term(index);
  if (!is(term, 'after') || is(term, 'then')) return is(term, 'then');
  const next = cursor.term(index + 1);
  const joined = is(cursor.term(index - 1), 'and') || cursor.term(index - 1).mark === ',';
  const follows =
    !!next.spot ||
    is(next, 'to') ||
    next.mark === ',' ||
    next.form === 'base' ||
    is(next, 'light') ||
    /^put$/i.test(next.text);
  return follows || (joined && (is(next, 'we', 'be', 'will') || !!next.unit || next.form === 's'));
}

/** Where the clause that holds an index ends. */
export const clauseEnd = remembered((cursor, from): number => {
  return cursor.skip(from, (term, index) => {
    if (isPunctuation(term)) return isInner(cursor, index);
    return index === from || !(joinsClauses(cursor, index) || (is(term, 'or') && ownVerbFrom(cursor, index + 1)));
  });
});

/** A hyphen within a word, or the stroke of "2/3", parts no clauses. */
function isInner(cursor: Cursor, index: number): boolean {
  const [term, next] = [cursor.term(index), cursor.term(index + 1)];
  return (
    ['-', '/', '_', '.'].includes(term.mark) &&
    !!term.lexemes[0]?.glued &&
    !!next.lexemes[0]?.glued &&
    !next.mark &&
    term.mark !== '.'
  );
}

/** Where the run of clauses that holds an index ends: at punctuation, or at a "then". */
export function phraseEnd(cursor: Cursor, from: number): number {
  return cursor.skip(from, (term, index) =>
    isPunctuation(term)
      ? isInner(cursor, index)
      : index === from || !(is(term, 'then', 'but') || (term.mark === '>' && joinsClauses(cursor, index))),
  );
}

export function sentenceEnd(cursor: Cursor, from: number): number {
  return cursor.skip(from, (term) => !isStop(term));
}

/** Where a clause stops saying what is done, and goes on to why, when, or with what. */
export function coreEnd(cursor: Cursor, head: number): number {
  const end = clauseEnd(cursor, head);
  return cursor.skip(head + 1, (term, index) => {
    if (index >= end) return false;
    const next = cursor.term(index + 1);
    if (
      is(term, 'to') &&
      (isVerb(next) || is(next, 'light') || next.unknown) &&
      !next.spot &&
      !isVerb(cursor.term(index - 1))
    )
      return false;
    if (
      is(term, 'we', 'they', 'det', 'you') &&
      is(next, 'be', 'modal', 'past', 'opinion', 'can') &&
      !isPossessive(next) &&
      !next.unknown &&
      cursor.terms.slice(head, index).some((word) => word.spot ?? isVerb(word))
    )
      return false;
    return !is(
      term,
      'because',
      'so',
      'while',
      'as',
      'until',
      'if',
      'when',
      'after',
      'before',
      'that',
      'for',
      'with',
      'near',
      'ready',
      'not',
      'or',
      'chat',
      'avoid',
      'they',
    );
  });
}

/** The terms of the clause that lie after the cursor. */
export const restOfClause = (cursor: Cursor): Term[] => cursor.terms.slice(cursor.at + 1, clauseEnd(cursor, cursor.at));

/** An arrow may lead to an action as well as to a tile: the unit's own, or a passenger's. */
export function leadsToAction(cursor: Cursor): boolean {
  const next = cursor.peek(1);
  const built = next.kind !== undefined && cursor.stepped && cursor.can('construct') && cursor.step?.verb === 'repair';
  return built || (isVerb(next) && !next.spot) || (cursor.isFriend(next) && cursor.peek(2).form === 's');
}
