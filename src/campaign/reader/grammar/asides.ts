import { quote } from '../lexicon/lexemes.ts';
import { is, type Term } from '../lexicon/terms.ts';
import {
  clauseEnd,
  headFrom,
  isPossessive,
  isPunctuation,
  isVerb,
  namesAThing,
  ownVerbFrom,
  phraseEnd,
  placeFrom,
  sentenceEnd,
  verbFrom,
} from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isAimed, isPace, isStrike, isWork, legsOf, matters, stays, travels } from './tree.ts';

// Phrases within a clause that are no part of the order.

/** Quoted speech after an order is role-play. An order that is all in quotes is only quoted. */
export const speech: Production = (cursor) => {
  if (cursor.peek().mark !== '"' && cursor.peek().mark !== "'") return false;
  const close = cursor.skip(cursor.at + 1, ({ mark }) => mark !== '"');
  const spoken =
    cursor.peek().mark === '"' && close < cursor.terms.length && close > cursor.at + 2 && cursor.parse.steps.length > 0;
  return spoken ? cursor.aside('role-play', close + 1) : cursor.aside('markup');
};

/** An order cannot hedge (MC-49), but "fire if they come" hedges nothing. */
export const condition: Production = (cursor) => {
  const opens = cursor.is('if', 'when');
  if (!opens) return false;
  const end = conditionEnd(cursor);
  const own =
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
export function isHedgeable({ parse }: Cursor, step: Cursor['parse']['steps'][number]): boolean {
  if (!matters(step) || step.verb === 'fire' || ['aid', 'repair', 'resupply', 'errand'].includes(step.verb))
    return false;
  return !(step.verb === 'move' && step.legs.length === 0 && parse.steps.some(({ verb }) => verb === 'skirmish'));
}

/** "Probably", "might": the clause is in doubt if it turns out to order anything. */
export const hedge: Production = (cursor) => {
  if (!cursor.is('modal') || (cursor.peek().verbs.includes('join') && cursor.isFriend(cursor.peek(1)))) return false;
  if (cursor.is('that') && cursor.step?.verb === 'join') return false;
  cursor.clause.hedge ??= cursor.peek();
  return cursor.take('link');
};

/** What is ruled out: "not D3", "no attack", "stop digging in". "Not moving" is an order to stay. */
export const denial: Production = (cursor) => {
  const { parse, step } = cursor;
  const next = cursor.term(cursor.skip(cursor.at + 1, (term) => is(term, 'det')));
  const ceases =
    cursor.is('cease') && isVerb(next) && (next.form === 'ing' || (next.proper === true && next.verbs[0] !== 'hold'));
  const tooMuch = cursor.peek().text.toLowerCase() === 'too' && !cursor.peek(1).spot && !isPunctuation(cursor.peek(1));
  if (!cursor.is('not', 'except') && !ceases && !tooMuch) return false;

  const end = cursor.skip(
    cursor.at + 1,
    (term, index) => index < clauseEnd(cursor, cursor.at) && !/^(?:just|only)$/i.test(term.text),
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
  const verb = terms.find(isVerb)?.verbs[0];
  const spots = terms.flatMap(({ spot }) => spot ?? []);
  parse.denied.push(...spots, ...(verb && spots.length === 0 ? [verb] : []));
  if (cursor.is('except') && step && (isWork(step.verb) || travels(step.verb)))
    parse.doubts.push(`${quote(cursor.text(cursor.at, end))} says only what is not meant.`);
  const still =
    (verb === 'move' || (verb === 'advance' && cursor.role === 'movement')) &&
    !terms.some((term) => term.spot ?? term.way ?? term.unit);
  if (
    still &&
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

export const avoidance: Production = (cursor) => {
  if (!cursor.is('avoid')) return false;
  const end = tailEnd(cursor);
  cursor.parse.avoided.push(...cursor.terms.slice(cursor.at, end).flatMap(({ spot }) => spot ?? []));
  return cursor.aside('ruled-out', end);
};

/** An aside that trails a move ends where the move goes on: "behind LURCHER to C9". */
function tailEnd(cursor: Cursor): number {
  const end = clauseEnd(cursor, cursor.at);
  const wanted = legsOf(cursor.parse).length === 0 && (!cursor.step || travels(cursor.step.verb));
  const site =
    !!cursor.step && (isWork(cursor.step.verb) || isStrike(cursor.step.verb)) && cursor.step.sites.length === 0;
  return cursor.skip(cursor.at + 1, (term, index) => {
    if (index >= end || is(term, 'standing', 'as-group') || (is(term, 'facing') && !is(term, 'filler'))) return false;
    if (is(term, 'to') && isVerb(cursor.term(index + 1)) && !cursor.term(index + 1).spot) return false;
    const leads = is(term, 'to', 'toward')
      ? (!!cursor.step && travels(cursor.step.verb)) || wanted
      : is(term, 'at') && (wanted || site);
    return !(leads && placeFrom(cursor, index + 1) !== null);
  });
}

/** Why, when and with what: "so BRAVO can pass", "for repairs", "until it arrives", "with bayonets fixed". */
export const reason: Production = (cursor) => {
  const { parse, step } = cursor;
  if (cursor.is('before') && cursor.term(headFrom(cursor, cursor.at + 1)).verbs[0] === 'move') {
    parse.flags.add('work-first');
    const onward = cursor.terms.slice(cursor.at, clauseEnd(cursor, cursor.at)).some((term) => term.spot ?? term.way);
    if (onward) cursor.clause.link = 'then';
    return onward ? cursor.take('link') : cursor.aside('reason', clauseEnd(cursor, cursor.at));
  }
  if (cursor.is('after', 'before') && cursor.peek(1).form === 'ing' && cursor.peek(1).proper)
    return cursor.take('link');
  if (cursor.is('because', 'so', 'while', 'ready'))
    return cursor.aside(cursor.is('ready') ? 'later-round' : 'reason', reasonEnd(cursor));
  const named = cursor.term(
    cursor.skip(cursor.at + 1, (term) => is(term, 'det') && !/^(?:the|their|his|her)$/i.test(term.text)),
  );
  if (cursor.is('as', 'with', 'by') && named.proper) return cursor.take('link');
  if (cursor.is('as', 'until', 'after', 'before'))
    return cursor.aside('reason', cursor.is('as') ? reasonEnd(cursor) : clauseEnd(cursor, cursor.at));
  if (cursor.is('that') && !(cursor.is('det') && !isVerb(cursor.peek(1))))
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
    if (light || cursor.peek(1).value !== undefined) return cursor.aside('manner');
    return cursor.aside(cursor.is('for') ? 'reason' : 'manner', tailEnd(cursor));
  }
  return false;
};

/** A reason that leads its sentence ends where the unit's own verb starts. */
function reasonEnd(cursor: Cursor): number {
  const end = phraseEnd(cursor, cursor.at);
  if (cursor.parse.steps.length > 0) return end;
  return cursor.skip(cursor.at + 2, (term, index) => index < end && !(is(term, 'we') && ownVerbFrom(cursor, index)));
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
  return cursor.aside('reason', idle ? tailEnd(cursor) : end);
};

/** "Behind the ridge", "next to BRAVO": a bearing, which is no destination. */
export const bearing: Production = (cursor) => {
  const ofPlace = cursor.peek().way !== undefined && is(cursor.peek(1), 'of');
  if (!cursor.is('near') && !ofPlace) return false;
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
  if (term.proper) return cursor.aside('scenery');
  if (cursor.is('speed', 'slot', 'tiles', 'inches')) return cursor.aside('speed-sums');
  if (cursor.is('greeting', 'yes', 'correction', 'adding') || term.mention) return cursor.aside('greeting');
  if (cursor.is('scenery', 'foe', 'part') || term.type !== undefined) return cursor.aside('scenery');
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
