import { quote } from '../lexicon/lexemes.ts';
import { stepFrom } from '../lexicon/places.ts';
import { is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, isPadding, isPossessive, isPunctuation, isVerb, namesAThing } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { offsetAt, placeAt } from './moves.ts';
import { isDamage } from './sums.ts';
import { isAimed, isStrike, isWork, newStep, stays, type ParsedStep } from './tree.ts';

// What an order that goes nowhere is for: its tile, its patient, its kind of structure.

/** The step that is still taking places and names, if any. */
function taker(cursor: Cursor): ParsedStep | null {
  const { step, clause, role } = cursor;
  // "Sorry BRAVO, you must wait" is a new sentence, and no more of the last.
  if (step && cursor.ordered && cursor.sentence >= cursor.parse.steps.length && isAimed(step)) return null;
  if (
    !step ||
    !(isWork(step.verb) || isStrike(step.verb) || stays(step.verb) || step.verb === 'set-up' || step.role === 'target')
  )
    return null;
  if (clause.gave || role === 'target') return step;
  if (step.verb === 'fire' && !step.proper) return null;
  if (stays(step.verb))
    return clause.link === 'pause' && step.sites.length === 0 && step.text !== '' && !/^no/i.test(step.text)
      ? step
      : null;
  return clause.link === 'pause' || (clause.link !== 'then' && !isAimed(step)) ? step : null;
}

export const site: Production = (cursor) => {
  const step = taker(cursor);
  if (!step) return false;
  const led =
    cursor.is('at', 'of', 'for', 'via', 'from') ||
    (cursor.is('to', 'toward') && (cursor.clause.gave || !isAimed(step)) && !stays(step.verb));
  const from = cursor.at + Number(led);
  if (
    cursor.is('here') &&
    isStrike(step.verb) &&
    step.sites.length === 0 &&
    cursor.here &&
    !/^there$/i.test(cursor.peek().text)
  ) {
    step.sites.push({ text: cursor.peek().text, at: cursor.here, whole: true });
    return cursor.take('place');
  }
  const place = placeAt(cursor, from);
  if (!place) return aimedOffset(cursor, step, from);
  const terms = cursor.terms.slice(from, place.end);
  const named = terms.some((term) => term.unit ?? term.structure) && !terms.some((term) => is(term, 'tiles'));
  if (
    named &&
    ((step.verb !== 'bombard' && step.verb !== 'defensive-fire' && step.verb !== 'construct') ||
      terms.some(({ unit }) => unit))
  )
    return false;
  if (step.verb === 'fire' && isDamage(cursor.term(from).text) && !led && !cursor.clause.gave) return false;
  // In a list of steps, a tile after an action's party is the next move.
  const complete = step.verb === 'use' || (isWork(step.verb) && step.things.length > 0 && step.verb !== 'construct');
  const onward = cursor.peek().mark === '>' || (!led && !cursor.clause.gave && cursor.peek(-1).mark !== '(');
  const counted =
    !cursor.clause.gave &&
    cursor.terms.slice(cursor.clause.start, cursor.at).some(({ value }) => value !== undefined && value >= 1);
  if (complete && (onward || (counted && cursor.is('to'))) && (cursor.stepped || cursor.role === 'tracker'))
    return false;
  // "Tow BRAVO to D4" loads it here, and goes there.
  if (cursor.stepped && step.verb === 'load' && complete && cursor.is('to')) return false;
  if (!led && is(cursor.term(place.end), 'to') && cursor.term(place.end + 1).spot) return false;
  if (cursor.is('from')) {
    // "From C4 to D5" is a change of target.
    if (isStrike(step.verb) && !is(cursor.term(place.end), 'to')) cursor.parse.stated ??= place.found;
    return cursor.aside('own-figures', place.end);
  }
  step.sites.push(place.found);
  if (place.facing) (step.verb === 'funnel' ? step.headings : cursor.parse.facings).push(place.facing);
  return cursor.take('place', place.end);
};

/** "Bombard 3 tiles east". */
function aimedOffset(cursor: Cursor, step: ParsedStep, from: number): boolean {
  const reading = offsetAt(
    cursor,
    cursor.skip(from, (term) => /^the$/i.test(term.text) || (step.verb === 'funnel' && is(term, 'to', 'toward'))),
  );
  if (!reading || stays(step.verb) || (!cursor.clause.gave && !isStrike(step.verb) && step.verb !== 'funnel'))
    return false;
  const { text = '', way, length, measure = 'tiles' } = reading.found;
  if (step.verb === 'funnel' && way) {
    step.headings.push(way);
    return cursor.take('detail', reading.end);
  }
  if (step.sites.length > 0 || step.things.some(({ unit }) => unit) || !way)
    return cursor.aside('scenery', reading.end);
  if (length === undefined || !cursor.here || cursor.parse.steps.some(({ legs }) => legs.length > 0)) {
    if (step.verb === 'fire') return cursor.aside('scenery', reading.end);
    cursor.parse.doubts.push(`${quote(cursor.text(cursor.at, reading.end))} is not one place.`);
  } else step.sites.push(stepFrom(cursor.grid, cursor.here, { text, way, length, measure }));
  return cursor.take('place', reading.end);
}

const NAMES_SOMEONE: ParsedStep['verb'][] = ['air-strike', 'repair', 'aid', 'resupply', 'load', 'unload', 'funnel'];

const looksLikeAName = ({ unknown, text }: Term) =>
  !!unknown && (/^\p{Lu}[\p{Lu}\d]|\d/u.test(text) || /^\p{Lu}/u.test(text));

export const party: Production = (cursor) => {
  const step = taker(cursor);
  if (!step) return false;
  if (step.verb === 'funnel' && isAimed(step) && cursor.isFriend(cursor.peek())) return false;
  const led = cursor.is('at', 'of', 'for', 'to', 'from', 'with', 'and');
  const emplaces = cursor.stepped && step.verb === 'dig-in' && cursor.can('construct') && cursor.clause.gave && !led;
  if (
    (stays(step.verb) && !cursor.isFoe(cursor.peek()) && !emplaces) ||
    (cursor.is('with') && step.verb !== 'resupply' && step.verb !== 'construct' && step.verb !== 'load')
  )
    return false;
  const from = cursor.at + Number(led);
  const determined = is(cursor.term(from), 'det');
  const names = (term: Term) => term.unit ?? term.structure ?? term.kind ?? term.type ?? term.mend ?? term.treat;
  const index = cursor.skip(from, (term, at) => {
    if (names(term) ?? term.spot ?? (term.mark || undefined)) return false;
    return (
      (isPadding(term) && !is(term, 'at', 'to')) ||
      is(term, 'foe') ||
      isPossessive(term) ||
      (term.value !== undefined && step.verb === 'construct') ||
      (!!term.unknown && determined && at < from + 3)
    );
  });
  const term = cursor.term(index);
  const verbal = isVerb(term) && !namesAThing(cursor, index) && !cursor.clause.gave && !term.mend;

  // In "repair BRAVO + sandbags" the sandbags are built.
  if (cursor.stepped && term.kind !== undefined && step.verb === 'repair' && isAimed(step)) return false;
  if (
    cursor.stepped &&
    term.kind !== undefined &&
    step.verb === 'construct' &&
    !cursor.clause.gave &&
    step.sites.length > 0 &&
    step.things.length > 0
  )
    return false;
  if (term.mend && (step.verb === 'repair' || step.verb === 'crew-repair')) step.mends.push(term.mend);
  else if (term.treat && step.verb === 'aid') step.treat = term.treat;
  else if (term.mention && !term.unit) return false;
  else if (cursor.isSelf(term)) return false;
  else if ((term.unit ?? term.structure ?? term.kind ?? term.type) && !verbal) {
    // A trench "for VOLE" is not built on VOLE, and fire "for" a friend needs its tile.
    const benefits = step.verb === 'construct' && term.kind === undefined;
    if (benefits) return cursor.aside('reason', index + 1);
    step.things.push(term);
  } else if (
    index === from &&
    looksLikeAName(term) &&
    !isAimed(step) &&
    cursor.clause.gave &&
    NAMES_SOMEONE.includes(step.verb) &&
    !cursor.terms.slice(index, clauseEnd(cursor, index)).some((word) => word.unit ?? word.structure)
  ) {
    const end = cursor.skip(
      index + 1,
      (next) =>
        (next.mark === '-' && !!next.lexemes[0]?.glued) || (next.value !== undefined && !!next.lexemes[0]?.glued),
    );
    step.strangers.push(cursor.text(index, end));
    return cursor.take('party', end);
  } else return false;
  return cursor.take(term.unit ? 'party' : 'detail', index + 1);
};

/** What a unit fires at anyway, with the target if it names one. A gun's or a bomber's fire is its order. */
export function shooting(cursor: Cursor, end = clauseEnd(cursor, cursor.at)): true {
  const step = cursor.open('fire', { text: cursor.peek().text, request: cursor.text(cursor.at, end) });
  if (cursor.can('bombard') || cursor.can('air-strike')) {
    const stop = cursor.skip(
      cursor.at + 1,
      (term, index) => (index < end && !is(term, 'that', 'if', 'when')) || (is(term, 'det') && index < end),
    );
    const aimed = cursor.terms
      .slice(cursor.at + 1, stop)
      .some((term) => term.spot ?? term.structure ?? term.kind ?? term.type ?? cursor.isFoe(term));
    // "Bomb the bugs" is an order that lacks its target, and not a flourish.
    const unaimed =
      /^(?:bomb|strafe|strike)$/.test(cursor.peek().lemma ?? '') && cursor.can('air-strike') && !cursor.stepped;
    if (unaimed && !aimed && cursor.parse.steps.length === 1) step.verb = 'air-strike';
    if (aimed || step.verb === 'air-strike' || (isPunctuation(cursor.peek(1)) && cursor.peek(1).mark !== '.')) {
      step.proper = true;
      return cursor.take('verb');
    }
  }
  const stop = cursor.skip(
    cursor.at + 1,
    (term, index) =>
      index < end &&
      !(
        is(term, 'that', 'if', 'when', 'for', 'to', 'while', 'so', 'from', 'near', 'not', 'until') && !is(term, 'det')
      ) &&
      !(term.form === 'ing' && index > cursor.at + 1),
  );
  const faces = cursor.skip(
    cursor.at + 1,
    (term, index) => index < end && !(is(term, 'facing') && !is(term, 'filler') && cursor.term(index + 1).way),
  );
  for (const term of cursor.terms.slice(cursor.at + 1, stop)) {
    if (cursor.isFoe(term) || (term.structure ?? term.kind)) step.things.push(term);
    else if (term.spot && !isDamage(term.text)) step.sites.push(term.spot);
    else if (is(term, 'scenery') && !is(term, 'filler') && /^att?ack/i.test(step.text)) step.unplaced = true;
  }
  const from = is(cursor.term(stop), 'from') && cursor.role === 'sentence' ? placeAt(cursor, stop + 1) : null;
  if (from) cursor.parse.steps.push(newStep('routine', cursor.role, { text: step.text, sites: [from.found] }));
  return cursor.aside('shooting', faces);
}
