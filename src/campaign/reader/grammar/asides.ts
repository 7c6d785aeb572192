import { quote } from '../lexicon/lexemes.ts';
import { is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, isPossessive, isPunctuation, isVerb, leadsToAction, ownVerbFrom, placeFrom } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isPace, isStrike, isWork, legsOf, stays, travels } from './tree.ts';

// Phrases within a clause that are no part of the order.

/** Quoted speech after an order is role-play. An order that is all in quotes is only quoted. */
export const speech: Production = (cursor) => {
  if (cursor.peek().mark !== '"' && cursor.peek().mark !== "'") return false;
  const close = cursor.skip(cursor.at + 1, ({ mark }) => mark !== '"');
  const spoken =
    cursor.peek().mark === '"' && close < cursor.terms.length && close > cursor.at + 2 && cursor.parse.steps.length > 0;
  return spoken ? cursor.aside('role-play', close + 1) : cursor.aside('markup');
};

export const avoidance: Production = (cursor) => {
  if (!cursor.is('avoid')) return false;
  const end = tailEnd(cursor);
  cursor.parse.avoided.push(...cursor.terms.slice(cursor.at, end).flatMap(({ spot }) => spot ?? []));
  return cursor.aside('ruled-out', end);
};

/** An aside that trails a move ends where the move goes on: "behind LURCHER to C9". */
export function tailEnd(cursor: Cursor): number {
  const end = clauseEnd(cursor, cursor.at);
  const goesOn = cursor.role === 'tracker' && cursor.clause.link === 'then' && !cursor.clause.gave;
  const wanted = goesOn || (legsOf(cursor.parse).length === 0 && (!cursor.step || travels(cursor.step.verb)));
  const site =
    !!cursor.step && (isWork(cursor.step.verb) || isStrike(cursor.step.verb)) && cursor.step.sites.length === 0;
  return cursor.skip(cursor.at + 1, (term, index) => {
    if (index >= end || is(term, 'standing', 'as-group') || (is(term, 'facing') && !is(term, 'filler'))) return false;
    // "With the other half we build sandbags", "with the other 0.5 fix BRAVO".
    if (cursor.is('with') && isWork(term.verbs[0] ?? 'hold') && cursor.term(index - 1).value !== undefined)
      return false;
    if (cursor.at === cursor.clause.start && /^(?:we|i)$/i.test(term.text) && ownVerbFrom(cursor, index)) return false;
    // In "for BRAVO to repair us", the verb is BRAVO's.
    const anothers = cursor.is('for') && index === cursor.at + 2 && cursor.isFriend(cursor.peek(1));
    if (is(term, 'to') && isVerb(cursor.term(index + 1)) && !cursor.term(index + 1).spot) return anothers;
    const leads = is(term, 'to', 'toward')
      ? (!!cursor.step && travels(cursor.step.verb)) || wanted
      : is(term, 'at') && (wanted || site);
    return !(leads && placeFrom(cursor, index + 1) !== null);
  });
}

/** "Behind the ridge", "next to BRAVO": a bearing, which is no destination. */
export const bearing: Production = (cursor) => {
  const ofPlace = cursor.peek().way !== undefined && is(cursor.peek(1), 'of');
  const aimed = cursor.is('toward') && cursor.step?.verb === 'funnel' && cursor.step.headings.length > 0;
  if (!cursor.is('near') && !ofPlace && !aimed) return false;
  if (cursor.is('filler') && (isPunctuation(cursor.peek(1)) || is(cursor.peek(1), 'to'))) return false;
  const { step } = cursor;
  const end = tailEnd(cursor);
  const terms = cursor.terms.slice(cursor.at, end);
  if (
    step &&
    isStrike(step.verb) &&
    step.things.length + step.sites.length === 0 &&
    /^against$/i.test(cursor.peek().text)
  )
    return cursor.take('link');
  if (
    step?.verb === 'construct' &&
    terms.some((term) => term.spot ?? term.way) &&
    !terms.some((term) => is(term, 'at'))
  )
    cursor.parse.doubts.push(`${quote(cursor.text(cursor.at, end))} is not one place.`);
  if (!step && cursor.role === 'movement') cursor.open('move');
  return cursor.aside('scenery', end);
};

/** A word that can be part of a thing's description: "the ruined chapel", "the enemy tank". */
function describes(term: Term): boolean {
  if (term.spot ?? term.mark) return term.mark === '-' && !!term.lexemes[0]?.glued;
  if (is(term, 'to', 'toward', 'at', 'via', 'from', 'near', 'and', 'then', 'facing', 'later', 'standing', 'instead'))
    return false;
  return (
    !!term.unknown ||
    is(term, 'scenery', 'filler', 'foe', 'tiles', 'part', 'passengers') ||
    term.type !== undefined ||
    isPossessive(term)
  );
}

/** Where a noun phrase ends that starts at an index. One with an unknown word in it must start with "the", "a" or the like. */
export function nounEnd(cursor: Cursor, from: number, afterPreposition = false): number {
  const determined = is(cursor.term(from), 'det');
  const start = cursor.skip(from, (term) => is(term, 'det'));
  const end = cursor.skip(start, (term, index) => {
    if (index >= start + 5 || (term.unknown && !determined)) return false;
    if (term.way && is(cursor.term(index + 1), 'scenery')) return true;
    if (term.way && is(cursor.term(index + 1), 'part') && is(cursor.term(index + 2), 'to', 'toward')) return true;
    if (determined && index === start && isVerb(term))
      return (
        !term.spot && (afterPreposition || (!term.proper && is(term, 'scenery', 'filler')) || term.type !== undefined)
      );
    return describes(term) && (!isVerb(term) || is(term, 'scenery') || term.type !== undefined);
  });
  return end === start ? from : end;
}

/** "Along the southern road", "in the ruins", "the hill": ground that is named, and is no tile. */
export const scenery: Production = (cursor) => {
  if (cursor.peek().mark === '>' && leadsToAction(cursor)) return false;
  const led = cursor.is('at', 'via', 'of', 'from', 'to', 'toward');
  const from = cursor.at + Number(led);
  const compass = cursor.skip(from, (term) => is(term, 'det'));
  if (led && cursor.term(compass).way && !is(cursor.term(compass + 1), 'part'))
    return cursor.aside('scenery', compass + 1);
  // "In skirmish mode", "on a rush".
  const paced = cursor.term(compass);
  if (
    cursor.is('at', 'via') &&
    paced.proper &&
    isPace(paced.verbs[0] ?? '') &&
    !/^(?:the|their)$/i.test(cursor.peek(1).text)
  )
    return cursor.take('link', compass);
  const end = nounEnd(cursor, from, led);
  // "Holding my breath" is no order to hold.
  const idiom =
    !led &&
    cursor.role === 'sentence' &&
    !!cursor.step &&
    stays(cursor.step.verb) &&
    cursor.terms.slice(from, end).some(({ unknown }) => unknown);
  if (end > from && !idiom) return cursor.aside('scenery', end);
  const thing = cursor.term(compass);
  // In "passing over R1 at D4", with the move already given, the tile is R1's.
  const placed =
    is(cursor.term(compass + 1), 'at') && legsOf(cursor.parse).length > 0 ? placeFrom(cursor, compass + 2) : null;
  if (led && (thing.unit ?? thing.kind ?? thing.structure)) return cursor.aside('scenery', (placed ?? compass) + 1);
  return false;
};

/** "Sorry", "lol", "wish me luck". */
export const chat: Production = (cursor) => {
  if (cursor.is('joke')) cursor.parse.flags.add('joke');
  if (cursor.is('chat', 'you') && !cursor.peek().proper) {
    cursor.parse.asides.push('greeting');
    return cursor.aside('greeting', clauseEnd(cursor, cursor.at));
  }
  const subject =
    cursor.is('we', 'they', 'det') &&
    is(cursor.peek(1), 'be', 'modal', 'past', 'opinion', 'can') &&
    !cursor.peek(1).unknown;
  if (cursor.clause.gave && (subject || (cursor.is('they') && !cursor.is('foe')) || cursor.is('opinion')))
    return cursor.aside('talk', clauseEnd(cursor, cursor.at));
  return (cursor.is('joke') || (!!cursor.peek().mention && !cursor.step)) && cursor.aside('greeting');
};

/** Words that change nothing by themselves. */
export const plain: Production = (cursor) => {
  const term = cursor.peek();
  if (cursor.isSelf(term)) return cursor.take('unit');
  if (term.type === cursor.speaker.unit.type || cursor.is('figure', 'aboard', 'supplies', 'bombs') || term.mend)
    return cursor.aside('own-figures');
  if (/^[a-h]$/.test(term.text) && cursor.peek(1).mark === ')') return cursor.aside('markup');
  if (/^(?:form|post)$/i.test(term.text) && cursor.isSelf(cursor.peek(-1))) return cursor.aside('talk');
  if (term.proper) return cursor.aside('scenery');
  if (cursor.is('speed', 'slot', 'tiles', 'inches')) return cursor.aside('speed-sums');
  if (cursor.is('greeting', 'yes', 'correction', 'adding') || term.mention) return cursor.aside('greeting');
  if (cursor.is('scenery', 'foe', 'part') || term.type !== undefined) return cursor.aside('scenery');
  if (term.unknown && isPossessive(cursor.peek(-1)) && isPunctuation(cursor.peek(1))) return cursor.aside('scenery');
  if (cursor.is('instead')) cursor.parse.flags.add('corrects');
  const grammatical = cursor.is(
    'det',
    'we',
    'crew',
    'will',
    'be',
    'can',
    'light',
    'and',
    'at',
    'of',
    'via',
    'to',
    'toward',
    'from',
    'they',
    'change',
    'or',
  );
  return (
    (grammatical ||
      cursor.is('filler', 'here', 'back', 'instead', 'defensive', 'passengers', 'sideways') ||
      term.mark !== '') &&
    cursor.aside('manner')
  );
};
