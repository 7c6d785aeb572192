import { sameTile } from '../lexicon/places.ts';
import { END, is, type Term } from '../lexicon/terms.ts';
import { tailEnd } from './asides.ts';
import {
  clauseEnd,
  headFrom,
  isPunctuation,
  isVerb,
  namesAThing,
  ownVerbFrom,
  phraseEnd,
  placeFrom,
  verbFrom,
} from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isReady } from './gear.ts';
import { isAimed, isPace, isStrike, isWork, travels } from './tree.ts';

// Why an order is given, which is no part of it.

/** Why, when and with what: "so BRAVO can pass", "for repairs", "until it arrives", "with bayonets fixed". */
export const reason: Production = (cursor) => {
  if (!cursor.is('before', 'after', 'because', 'so', 'while', 'ready', 'as', 'with', 'by', 'until', 'that', 'for'))
    return onArrival(cursor);
  const { parse, step } = cursor;
  const departs = ({ verbs, lemma }: Term) => verbs[0] === 'move' || lemma === 'leave';
  if (cursor.is('before') && departs(cursor.term(headFrom(cursor, cursor.at + 1)))) {
    parse.flags.add('work-first');
    const onward = cursor.terms
      .slice(cursor.at, clauseEnd(cursor, cursor.at))
      .some(({ spot, way }) => (spot ? !sameTile(cursor.grid, spot.at, cursor.here) : way));
    if (onward) cursor.clause.link = 'then';
    // In "before we set off BRAVO gets out", the step follows with no comma.
    const end = cursor.skip(
      cursor.at + 2,
      (term, index) =>
        index < clauseEnd(cursor, cursor.at) &&
        !cursor.isFriend(term) &&
        !/^(?:we|i)\b/i.test(term.text) &&
        !(isVerb(term) && isVerb(cursor.term(index - 1))),
    );
    const told =
      end < clauseEnd(cursor, cursor.at) && isVerb(cursor.term(end - 1)) && !isPunctuation(cursor.term(end + 1));
    if (told) return cursor.aside('reason', end);
    return onward ? cursor.take('link') : cursor.aside('reason', clauseEnd(cursor, cursor.at));
  }
  if (cursor.is('after', 'before') && tellsAStep(cursor)) {
    if (cursor.is('after') && cursor.clause.gave) cursor.clause.earlier = parse.steps.length;
    return cursor.take('link');
  }
  if (cursor.is('because', 'so', 'while', 'ready'))
    return cursor.aside(cursor.is('ready') ? 'later-round' : 'reason', reasonEnd(cursor));
  const named = cursor.term(
    cursor.skip(cursor.at + 1, (term) => is(term, 'det') && !/^(?:the|their|his|her)$/i.test(term.text)),
  );
  const noted = cursor.is('as') && named.form === 'ing' && /down$/i.test(cursor.peek(-1).text);
  if (noted || (cursor.is('as', 'with', 'by') && named.proper)) return cursor.take('link');
  if (cursor.is('as', 'until', 'after', 'before'))
    return cursor.aside(
      'reason',
      cursor.is('as') ? reasonEnd(cursor) : Math.min(reasonEnd(cursor), clauseEnd(cursor, cursor.at)),
    );
  if (onArrival(cursor)) return true;
  if (cursor.is('that') && !(cursor.is('det') && (!isVerb(cursor.peek(1)) || isVerb(cursor.peek(-1)))))
    return cursor.aside(
      'reason',
      cursor.skip(cursor.at + 1, (term, index) => index < clauseEnd(cursor, cursor.at) && !is(term, 'except')),
    );
  if (cursor.is('for', 'with', 'by')) {
    const light =
      cursor.is('for') &&
      (!step || (step.verb === 'move' && step.legs.length === 0)) &&
      verbFrom(cursor, cursor.at + 1) !== null &&
      is(cursor.peek(1), 'det');
    // "For give supply to BRAVO" is "to give", in a second language.
    const [sense] = cursor.peek(1).verbs;
    const serves = sense !== undefined && (isWork(sense) || sense === 'give') && cursor.peek(1).form !== 's';
    const rest = cursor.terms.slice(cursor.at + 2, clauseEnd(cursor, cursor.at));
    const object = rest.findIndex((term) => cursor.isFriend(term));
    if (
      cursor.is('for') &&
      serves &&
      object >= 0 &&
      !rest.slice(0, object).some((term) => is(term, 'from', 'by', 'with') || (is(term, 'at') && sense !== 'load'))
    )
      return cursor.take('link');
    const climbs = cursor.is('for') && sense === 'orbit';
    const pays = cursor.is('for') && !cursor.clause.gave && cursor.clause.cost !== undefined && isVerb(cursor.peek(1));
    if (light || climbs || pays || cursor.peek(1).value !== undefined) return cursor.aside('manner');
    return cursor.aside(cursor.is('for') ? 'reason' : 'manner', tailEnd(cursor));
  }
  return false;
};

/** "To D4, where we will reload BRAVO" tells the next step. */
export const onArrival: Production = (cursor) => {
  if (!/^where$/i.test(cursor.peek().text) || !/^(?:we|i)\b/i.test(cursor.peek(1).text) || !cursor.step?.legs.length)
    return false;
  const [next] = cursor.term(headFrom(cursor, cursor.at + 1)).verbs;
  return (
    next !== undefined &&
    (isWork(next) || ['land', 'bombard', 'set-up', 'give', 'lay'].includes(next)) &&
    cursor.take('link')
  );
};

/** "After driving to D4", "after picking up BRAVO", "before popping smoke". */
function tellsAStep(cursor: Cursor): boolean {
  const [verb = END, ...rest] = cursor.terms.slice(cursor.at + 1, clauseEnd(cursor, cursor.at));
  const [sense] = verb.verbs;
  if (verb.form !== 'ing' && !verb.text.endsWith('ing')) return false;
  if (verb.proper) return true;
  if (sense === 'move') return rest.some(({ spot }) => spot);
  if (sense !== undefined && isWork(sense) && rest.some((term) => cursor.isFriend(term))) return true;
  return rest.slice(0, 2).some((term) => isReady(cursor, term));
}

/** A reason that leads its sentence ends where the unit's own verb starts. */
function reasonEnd(cursor: Cursor): number {
  const end = phraseEnd(cursor, cursor.at);
  if (cursor.parse.steps.length > 0) return end;
  return cursor.skip(
    cursor.at + 2,
    (term, index) =>
      index < end && !(is(term, 'we') && (ownVerbFrom(cursor, index) || is(cursor.term(index + 1), 'change'))),
  );
}

/** "To flank E4" says why. "To build a trench", from an Engineer on its way there, is the rest of its order. */
export const purpose: Production = (cursor) => {
  const next = cursor.peek(1);
  if (!cursor.is('to') || cursor.peek().mark || placeFrom(cursor, cursor.at + 1) !== null) return false;
  const verbal =
    (isVerb(next) && !namesAThing(cursor, cursor.at + 1) && !(next.type ?? next.kind)) ||
    is(next, 'light', 'facing', 'be', 'opinion', 'not');
  const { step, clause } = cursor;
  const end = phraseEnd(cursor, cursor.at);
  const rest = cursor.terms.slice(cursor.at, end);
  const arrived = !!step && (step.legs.length > 0 || !travels(step.verb));
  if (!verbal)
    return (
      !!next.unknown &&
      arrived &&
      !(isWork(step.verb) && !isAimed(step)) &&
      !rest.some(({ verbs: [sense] }) => sense !== undefined && (isWork(sense) || sense === 'give')) &&
      ((isAimed(step) && !travels(step.verb)) || !rest.some(({ spot }) => spot)) &&
      cursor.aside('reason', end)
    );
  if (rest.some((term) => is(term, 'later'))) return cursor.aside('later-round', end);
  // "To get our Hit back" says what is to be mended.
  if (step?.verb === 'crew-repair' && step.mends.length === 0)
    step.mends.push(...rest.flatMap(({ mend }) => (mend === 'hits' ? mend : [])));

  const verb = cursor.term(verbFrom(cursor, cursor.at + 1) ?? cursor.at + 1).verbs[0] ?? 'routine';
  const afterSum =
    cursor.peek(-1).value !== undefined || (is(cursor.peek(-1), 'speed', 'slot', 'figure') && !cursor.peek(-1).form);
  if (
    !clause.gave &&
    clause.unread.length === 0 &&
    (afterSum || clause.link === 'start' || is(cursor.peek(-1), 'light', 'be', 'will'))
  )
    return cursor.aside('manner');
  if (afterSum && !(isVerb(cursor.peek(-1)) && step?.legs.length)) return cursor.aside('manner');
  const going = !!step && travels(step.verb);
  const idle =
    step?.verb === 'move' &&
    step.legs.length + step.things.length + step.headings.length === 0 &&
    step.far === undefined;
  const task =
    isWork(verb) ||
    ['land', 'orbit', 'dig-in', 'give', 'lay', 'errand', 'bombard'].includes(verb) ||
    (verb === 'assault' && !rest.some(({ spot }) => spot));
  const stayingTo = !!step && ['stay', 'hold'].includes(step.verb) && (task || verb === 'defensive-fire');
  const aside =
    /^(?:help|assist|let)$/.test(next.lemma ?? '') ||
    (verb === 'give' &&
      !rest.some((term) => is(term, 'supplies', 'passengers') || term.proper || cursor.isFriend(term)));
  // "Going to search it" goes nowhere.
  if (idle && cursor.peek(-1).lemma === 'go') {
    cursor.parse.steps.pop();
    cursor.step = null;
    return cursor.take('link');
  }
  if (((going && task) || stayingTo) && !aside) return cursor.take('link');
  if (idle && (isPace(verb) || verb === 'hold' || verb === 'stay' || verb === 'move' || isStrike(verb)))
    return cursor.take('link');
  // In "to join BRAVO and treat them", the second verb is the unit's own work.
  const works = (index: number) => is(cursor.term(index), 'and') && cursor.canServe(cursor.term(index + 1).verbs[0]);
  return cursor.aside(
    'reason',
    idle ? tailEnd(cursor) : cursor.skip(cursor.at + 1, (_, index) => index < end && !works(index)),
  );
};
