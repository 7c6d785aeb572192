import { quote } from '../lexicon/lexemes.ts';
import { is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, isPunctuation, isVerb, ownVerbFrom, phraseEnd, sentenceEnd } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isWork, legsOf, matters, travels } from './tree.ts';

// Words that take something from an order: conditions, hedges and denials.

/** An order cannot hedge (MC-49), but "fire if they come" hedges nothing. */
export const condition: Production = (cursor) => {
  const opens = cursor.is('if', 'when');
  if (!opens) return false;
  const end = conditionEnd(cursor);
  // In a list of steps, "once" says only when, unless it waits on the enemy.
  const timing =
    cursor.role === 'tracker' &&
    !cursor.terms
      .slice(cursor.at, end)
      .some((term) => cursor.isFoe(term) || (is(term, 'foe') && !is(term, 'they')) || /^clear$/i.test(term.text));
  const own =
    timing ||
    (cursor.is('when') && cursor.terms.slice(cursor.at, end).some((term) => is(term, 'aboard'))) ||
    is(cursor.peek(1), 'we') ||
    cursor.isFriend(cursor.peek(1)) ||
    cursor.peek(1).form === 'ing' ||
    cursor.peek(1).form === 'base' ||
    is(cursor.peek(1), 'past');
  const text = cursor.text(cursor.at, end);
  const { step, clause, parse } = cursor;
  // After the order, "will deploy once they have gone" is a plan for another round.
  const planned =
    !!step &&
    parse.steps.length > 1 &&
    cursor.terms.slice(clause.start, cursor.at).some((term) => is(term, 'will')) &&
    parse.steps.slice(0, -1).some(matters);
  if (planned && cursor.is('when')) {
    parse.steps.pop();
    cursor.step = null;
    return cursor.aside('later-round', end);
  }
  if (cursor.is('if') || !own) {
    const governed = clause.start === cursor.at && !isPunctuation(cursor.term(end)) ? undefined : step;
    const closes = end >= sentenceEnd(cursor, end - 1) || cursor.term(end).mark === ')';
    const timed =
      cursor.is('when') && !cursor.terms.slice(end, sentenceEnd(cursor, end)).some((term) => term.spot ?? term.way);
    if (clause.start === cursor.at && !closes) cursor.condition = timed ? null : text;
    else if (
      governed &&
      parse.steps.indexOf(governed) >= cursor.sentence &&
      (clause.gave || clause.start === cursor.at) &&
      isHedgeable(cursor, governed)
    )
      parse.doubts.push(`${quote(text)} is a condition, and an order cannot have one.`);
  }
  const leads = clause.start === cursor.at;
  cursor.aside('reason', end);
  // What it governs is a clause of its own, with or without a comma.
  if (leads) clause.start = end;
  return true;
};

/** A condition that leads its sentence, with no comma, ends where the order starts. */
function conditionEnd(cursor: Cursor): number {
  const end = phraseEnd(cursor, cursor.at);
  if (cursor.clause.start !== cursor.at) return clauseEnd(cursor, cursor.at);
  const startsOrder = (index: number) => {
    const term = cursor.term(index);
    const verb = term.verbs[0];
    const ordered = verb !== undefined && verb !== 'fire' && verb !== 'routine' && term.form === 'base' && !term.type;
    return (
      (is(term, 'we') && ownVerbFrom(cursor, index)) ||
      (ordered && !is(cursor.term(index - 1), 'they', 'foe', 'we', 'det', 'to', 'not'))
    );
  };
  return cursor.skip(cursor.at + 1, (_, index) => index < end && (index < cursor.at + 3 || !startsOrder(index)));
}

/** Work that is done only if it is needed is still ordered, and so is a skirmisher's backing off. */
export function isHedgeable({ parse, speaker }: Cursor, step: Cursor['parse']['steps'][number]): boolean {
  if (!matters(step) || step.verb === 'fire' || ['aid', 'repair', 'resupply', 'errand'].includes(step.verb))
    return false;
  const backsOff = step.verb === 'move' && step.legs.length === 0;
  // On the official form, the Order Type that allows it is in another field.
  const allowed =
    speaker.official === true && /^(?:back|fall|pull|retreat|withdraw)/i.test(step.text) && parse.steps.length > 1;
  return !(backsOff && (allowed || parse.steps.some(({ verb }) => verb === 'skirmish')));
}

/** "Probably", "might": the clause is in doubt if it turns out to order anything. */
export const hedge: Production = (cursor) => {
  if (!cursor.is('modal') || (cursor.peek().verbs.includes('join') && cursor.isFriend(cursor.peek(1)))) return false;
  if (cursor.is('that') && cursor.step?.verb === 'join') return false;
  // A passenger goes wherever it is taken.
  const rides =
    cursor.speaker.unit.aboard !== undefined ||
    (cursor.profile.capacity === 0 && cursor.parse.steps.some(({ verb }) => verb === 'load'));
  if (rides && cursor.is('that')) return cursor.aside('talk', clauseEnd(cursor, cursor.at));
  // "It should go on C4, not C5" is sure of itself.
  const swaps = cursor.terms.some((term, index) => /^not$/i.test(term.text) && !!cursor.term(index + 1).spot);
  if (swaps && /^should$/i.test(cursor.peek().text)) return cursor.aside('manner');
  // Coordinates are only approximate (FC-33).
  if (/^ish$/i.test(cursor.peek().text) && cursor.role === 'end') return cursor.aside('manner');
  cursor.clause.hedge ??= cursor.peek();
  return cursor.take('link');
};

/** What is ruled out: "not D3", "no attack", "stop digging in". "Not moving" is an order to stay. */
export const denial: Production = (cursor) => {
  const { parse, step } = cursor;
  const isToo = /^too$/i.test(cursor.peek().text);
  if (!cursor.is('not', 'except', 'cease') && !isToo) return false;
  const next = cursor.term(cursor.skip(cursor.at + 1, (term) => is(term, 'det')));
  const ceases =
    cursor.is('cease') && isVerb(next) && (next.form === 'ing' || (next.proper === true && next.verbs[0] !== 'hold'));
  const tooMuch = isToo && !cursor.peek(1).spot && !isPunctuation(cursor.peek(1));
  if (!cursor.is('not', 'except') && !ceases && !tooMuch) return false;

  // "Rather than bombard we shall funnel".
  const resumes = ({ text }: Term, index: number) =>
    cursor.peek().text.includes(' ') && index > cursor.at + 1 && /^(?:we|i)$/i.test(text) && ownVerbFrom(cursor, index);
  const end = cursor.skip(
    cursor.at + 1,
    (term, index) =>
      index < clauseEnd(cursor, cursor.at) && !/^(?:just|only)$/i.test(term.text) && !resumes(term, index),
  );
  const terms = cursor.terms.slice(cursor.at + 1, end);
  if (terms.length === 0) {
    // As in "Assault: no".
    if (step && cursor.peek(-1).mark === ':' && step.legs.length === 0)
      parse.denied.push(...parse.steps.splice(-1).map(({ verb }) => verb));
    else if (cursor.role === 'movement' && parse.steps.length === 0 && !cursor.forked) cursor.open('stay');
    else parse.flags.add('blank');
    return cursor.aside('ruled-out');
  }
  const built =
    cursor.can('construct') &&
    terms.some(({ kind }) => kind !== undefined) &&
    /^(?:scra|forget)/i.test(cursor.peek().text);
  const verb = built ? 'construct' : terms.find(isVerb)?.verbs[0];
  const spots = terms.flatMap(({ spot }) => spot ?? []);
  parse.denied.push(...spots, ...(verb && spots.length === 0 ? [verb] : []));
  if (cursor.is('except') && step && (isWork(step.verb) || travels(step.verb)))
    parse.doubts.push(`${quote(cursor.text(cursor.at, end))} says only what is not meant.`);
  const still =
    (verb === 'move' || (verb === 'advance' && cursor.role === 'movement')) &&
    !terms.some(
      (term) => term.spot ?? term.way ?? term.unit ?? /^(?:jump|retreat|withdraw|return)$/.test(term.lemma ?? ''),
    );
  if (
    still &&
    !(tooMuch && terms.find(isVerb)?.form === 'ing') &&
    !cursor.ordered &&
    (cursor.role !== 'action' || parse.steps.length === 0) &&
    legsOf(parse).length === 0 &&
    (cursor.role !== 'sentence' || terms.length < 4) &&
    !parse.steps.some(({ verb: said }) => travels(said))
  ) {
    cursor.open('stay', { text: cursor.text(cursor.at, end) });
    return cursor.take(
      'verb',
      cursor.skip(cursor.at + 1, (term, index) => index < end && (!term.unknown || tooMuch)),
    );
  }
  parse.asides.push('ruled-out');
  if (cursor.clause.link === 'start' && !cursor.clause.gave) parse.opening ??= 'ruled-out';
  return cursor.aside('ruled-out', end);
};
