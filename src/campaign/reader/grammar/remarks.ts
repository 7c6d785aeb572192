import type { AsideRule } from '../lexicon/fate.ts';
import { is, type Term } from '../lexicon/terms.ts';
import {
  clauseEnd,
  coreEnd,
  headFrom,
  isPadding,
  isPossessive,
  isPunctuation,
  isVerb,
  namesAThing,
  phraseEnd,
  placeFrom,
  verbFrom,
  sentenceEnd,
} from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isAimed, isStrike, isWork, matters } from './tree.ts';

// Whole clauses that are no part of the order: questions, other rounds, other units, opinions.

/** A clause, as far as telling what kind it is. */
interface Shape {
  cursor: Cursor;
  head: number;
  /** Its terms, up to where it turns to reasons. */
  core: Term[];
  end: number;
  /** The passage has given an order before it. */
  follows: boolean;
}

/** In "does dig in stack with cover" an order's name is the subject of a question, and a second verb follows it. */
function asksOfTheRules(cursor: Cursor, end: number): boolean {
  const terms = cursor.terms.slice(cursor.at, end);
  const at = terms.findIndex(isVerb);
  if (at < 1) return false;
  const [auxiliary, name, next] = [terms[at - 1], terms[at], terms[at + 1]];
  if (name?.form === 'ing' && at === 1 && /^do(?:es)?$/i.test(auxiliary?.text ?? '')) return true;
  if (!auxiliary || name?.form !== 'base' || !next || terms.some(({ spot }) => spot)) return false;
  if (terms.slice(0, at).some((term) => is(term, 'we') || term.unit)) return false;
  if (/^(?:do|does|did|is|are)(?:n.?t)?$/i.test(auxiliary.text))
    return next.unknown === true || isVerb(next) || is(next, 'opinion');
  return is(auxiliary, 'will') && isVerb(next) && terms.slice(at + 2).some(({ text }) => /^(?:me|us|my)$/i.test(text));
}

function isQuestion({ cursor, end, follows }: Shape): boolean {
  if (cursor.role === 'sentence' && asksOfTheRules(cursor, end)) return true;
  const first = cursor.skip(cursor.at, (term) => is(term, 'greeting', 'so', 'but') && !is(term, 'asking'));
  const [opener, next] = [cursor.term(first), cursor.term(first + 1)];
  const pleads =
    /^(?:can|could|may)$/i.test(opener.text) && cursor.terms.some(({ text }) => /^(?:please|pls|plz)$/i.test(text));
  if (pleads && is(next, 'we')) return false;
  // "Do I get pinged" needs no question mark.
  const inverted =
    is(opener, 'asking') &&
    !is(opener, 'greeting', 'det') &&
    ((is(next, 'we', 'you', 'they', 'asking') && !/^(?:it|is)$/i.test(next.text)) ||
      /^(?:anyone|anybody|someone)$/i.test(next.text));
  if (
    (inverted && !is(opener, 'when', 'that', 'will')) ||
    (inverted && /^do/i.test(opener.text) && !/^it$/i.test(next.text))
  )
    return cursor.role === 'sentence' || follows;
  const stop = sentenceEnd(cursor, end);
  if (
    cursor.term(stop).mark === '?' &&
    !isLostArrow(cursor, stop) &&
    is(opener, 'asking') &&
    !is(opener, 'greeting', 'det', 'will')
  )
    return true;
  const tagged = cursor.term(stop - 2).mark === ',' && /^(?:yes|no|right|correct)$/i.test(cursor.term(stop - 1).text);
  if (
    cursor.term(stop).mark === '?' &&
    tagged &&
    !cursor.terms.slice(cursor.at, stop).some(({ spot }) => spot) &&
    cursor.role === 'sentence'
  )
    return true;
  if (cursor.term(stop).mark === '?' && /^do(?:es)?$/i.test(opener.text)) return true;
  if (cursor.term(end).mark !== '?' || isLostArrow(cursor, end)) return false;
  const asks = cursor.is('asking', 'you', 'chat');
  const named = cursor.terms.slice(cursor.at, end).some((term) => term.spot ?? term.proper);
  return asks || (follows ? !named : cursor.role === 'sentence');
}

/** Windows-1252 has no arrow, and saves one as a question mark. */
export function isLostArrow(cursor: Cursor, index: number): boolean {
  const term = cursor.term(index);
  return term.mark === '?' && !term.lexemes[0]?.glued && !!cursor.term(index + 1).spot;
}

function isLater({ cursor, core, follows }: Shape): boolean {
  // After the order, all of "will land and rearm next round" is for next round.
  const planned = follows && cursor.clause.link === 'stop' && core.slice(0, 2).some((term) => is(term, 'will'));
  // The "them" of "unload them next round" starts no new remark.
  const object = /^(?:them|em|him)$/i.test(cursor.term(cursor.at + core.length).text) ? 2 : 0;
  const terms = cursor.terms.slice(
    cursor.at,
    planned ? phraseEnd(cursor, cursor.at) : cursor.at + core.length + object,
  );
  const promised = core.some((term) => is(term, 'will')) && follows;
  const later = terms.findIndex(
    (term) => is(term, 'later') || (promised && /^another (?:turn|round)$/i.test(term.text)),
  );
  const reasoned = terms
    .slice(core.length, later)
    .some((term) => is(term, 'so', 'because', 'for', 'to', 'ready', 'that'));
  return (later >= 0 && !reasoned) || (core.length > 1 && core.at(-1)?.text.toLowerCase() === 'next');
}

function isEarlier({ cursor, core, follows }: Shape): boolean {
  return core.some((term, index) => {
    if (term.lemma !== 'dug' && !is(term, 'past')) return false;
    const before = core[index - 1];
    // "We dug in" has happened, where "we're dug in" still holds.
    if (term.lemma === 'dug' && cursor.role === 'sentence') return /^(?:we|i)$/i.test(before?.text ?? '');
    if (!is(term, 'past')) return false;
    if (!term.unknown && !isVerb(term)) return true;
    if (term.proper && /^gets?$/i.test(before?.text ?? '')) return false;
    // "The ruined chapel" has no verb, and on a form "moved to D3" is this round's move.
    const leads = core.slice(0, index).every((word) => is(word, 'filler') && !is(word, 'to'));
    if (
      before &&
      !leads &&
      (is(before, 'det', 'at', 'to', 'via', 'be') || (isVerb(before) && !before.type) || isPadding(before))
    )
      return false;
    return cursor.role === 'sentence' || follows || (index > 0 && !isVerb(term));
  });
}

/** "Is" and "has" make a remark, unless they only bring on the order: "is moving", "the path is C4". */
function isOpinion({ cursor, core }: Shape): boolean {
  // After "advances" or "will advance", an opinion can only be a further remark.
  const finite = core.findIndex(
    (term, offset) =>
      isVerb(term) &&
      !term.type &&
      !is(term, 'opinion') &&
      (term.form === 's' || core.slice(0, offset).some((word) => is(word, 'will', 'we'))),
  );
  return core.some((term, offset) => {
    const index = cursor.at + offset;
    if (finite >= 0 && offset > finite) return false;
    if (is(term, 'opinion')) return term.lemma !== 'give' || (core.slice(0, offset).some(isVerb) && offset > 0);
    if (!is(term, 'be') && !/^(?:i['’]?m|we['’]re)$/i.test(term.text)) return false;
    const before = cursor.term(index - 1);
    if (isPossessive(term) && before.unknown && cursor.term(index + 1).form === 'ing')
      return cursor.parse.steps.some(matters);
    if (isPossessive(term) && !is(before, 'we', 'that') && !(before.spot && !before.unit)) return false;
    const after = cursor.skip(
      index + 1,
      (word) => (is(word, 'filler', 'det', 'be', 'will') && !isVerb(word) && !is(word, 'to')) || is(word, 'det'),
    );
    const next = cursor.term(after);
    if (cursor.terms.slice(index + 1, after).some((word) => is(word, 'will')) && (isVerb(next) || next.unknown))
      return false;
    const onward = cursor.term(after + 1);
    // "They are getting carsick".
    if (/^getting$/i.test(next.text) && onward.unknown && isPunctuation(cursor.term(after + 2))) return true;
    if (next.unknown && (onward.form === 'ing' || (is(before, 'slot') && onward.spot))) return false;
    const acts =
      (isVerb(next) &&
        (next.form === 'ing' || next.proper === true || next.verbs[0] === 'routine' || is(before, 'slot'))) ||
      is(next, 'light', 'facing', 'none', 'not');
    const heads =
      (is(next, 'to') &&
        (placeFrom(cursor, after + 1) ?? verbFrom(cursor, after + 1)) !== null &&
        next.text.toLowerCase() !== 'too') ||
      is(next, 'with', 'enroute');
    return (
      !acts &&
      !heads &&
      !(is(before, 'slot') && (next.spot ?? next.unit)) &&
      !(next.unknown && next.text.endsWith('ing'))
    );
  });
}

/** In "dig in stacks with cover" an order that takes no object is the subject of a remark on the rules. */
function isAboutTheRules({ cursor, core, end }: Shape): boolean {
  const at = core.findIndex(isVerb);
  if (at < 0) return false;
  const [name, next] = [core[at], core[at + 1]];
  if (cursor.role !== 'sentence' || name?.form !== 'base' || !next || core.some(({ spot }) => spot)) return false;
  const finite =
    (isVerb(next) && next.form === 's' && !next.type && !next.mend) ||
    (!!next.unknown && /\p{Ll}[^s]s$/u.test(next.text));
  return name.verbs[0] === 'dig-in' && finite && end > cursor.at + at + 2;
}

/** "Might", "should" and "can" give no order in a sentence. On a form they hedge one. */
function isMusing({ cursor, core, follows }: Shape): boolean {
  const modal = core.findIndex((term) => is(term, 'modal', 'can') && !term.verbs.includes('join'));
  const named = core.findIndex((term) => term.spot ?? isVerb(term));
  if (
    modal < 0 ||
    (is(cursor.term(cursor.at + modal + 1), 'we') &&
      cursor.terms.some(({ text }) => /^(?:please|pls|plz)$/i.test(text)))
  )
    return false;
  // "Or maybe D5" and "might take D5 instead" offer a second order, which puts the first in doubt.
  const offers = (cursor.forked && cursor.clause.link === 'start') || core.some((term) => is(term, 'instead'));
  if (
    offers &&
    (follows || cursor.forked) &&
    core.some(
      (term) => term.spot ?? term.kind ?? (term.proper === true || ['stay', 'move'].includes(term.verbs[0] ?? '')),
    )
  )
    return false;
  const evaluates = is(cursor.term(cursor.at + modal + 1), 'be') && is(cursor.term(cursor.at + modal), 'modal');
  // "It should come within reach" is said of the enemy.
  const expects =
    cursor.clause.link === 'stop' && /^(?:it|they)$/i.test(cursor.peek().text) && !core.some(({ spot }) => spot);
  if (follows && expects) return true;
  if (cursor.role === 'sentence' && !follows) return named < 0 || modal <= named || evaluates;
  return follows && named >= 0
    ? modal < named && (is(cursor.term(cursor.at + modal), 'can') || cursor.role === 'sentence')
    : follows;
}

function isAboutOthers({ cursor, head, core }: Shape): boolean {
  const term = cursor.term(head);
  const next = cursor.term(head + 1);
  if (core.some((word) => is(word, 'you'))) return true;
  if (
    term.lemma === 'send' &&
    !cursor.isSelf(next) &&
    !is(next, 'we') &&
    is(next, 'det', 'they') &&
    !/^her$/i.test(next.text)
  )
    return true;
  const awaited =
    cursor.role === 'target' ||
    (!!cursor.step &&
      (isWork(cursor.step.verb) || isStrike(cursor.step.verb)) &&
      (cursor.clause.link !== 'stop' || (cursor.peek(-1).mark === '|' && !isAimed(cursor.step))));
  const acts =
    (isVerb(next) && !next.mend && !next.spot) ||
    is(next, 'will', 'modal', 'can', 'not') ||
    (is(next, 'be') && !isPossessive(next));
  if (term.unit && !cursor.isSelf(term) && (!isVerb(term) || namesAThing(cursor, head))) {
    if (
      cursor.role !== 'sentence' &&
      cursor.profile.capacity > 0 &&
      ['load', 'unload'].includes(next.verbs[0] ?? '') &&
      next.form === 's'
    )
      return false;
    if (
      term.unit.aboard === cursor.speaker.unit.id &&
      (/^(?:out|off)$/i.test(next.text) ||
        (is(next, 'we', 'passengers') &&
          (cursor.term(head + 2).lemma === 'jump' || cursor.term(head + 2).verbs[0] === 'unload')))
    )
      return false;
    if (term.spot ?? term.mention) return acts;
    return acts || (!awaited && (!isPunctuation(next) || cursor.parse.steps.length > 0));
  }
  if (term.spot) return false;
  // A person whom the roster does not know by that name: "Ingrid wants to stay in the back".
  const person = !!term.unknown && /^\p{Lu}\p{Ll}/u.test(term.text) && cursor.clause.link !== 'start';
  if (person && cursor.role === 'sentence' && /^(?:wants|says|asks|needs|has|is)\b/.test(next.text)) return true;
  const stranger =
    is(term, 'they', 'foe', 'that') || (term.type !== undefined && term.type !== cursor.speaker.unit.type);
  return stranger && term.verbs[0] !== 'join' && (!isVerb(term) || term.type !== undefined) && (acts || !awaited);
}

/** "With BRAVO at C4 my flank is safe" joins nobody. */
function isCircumstance({ cursor, end }: Shape): boolean {
  const finite = (term: Term) => is(term, 'modal', 'can', 'opinion') || (is(term, 'be') && !isPossessive(term));
  return cursor.role === 'sentence' && cursor.is('with') && cursor.terms.slice(cursor.at + 2, end).some(finite);
}

/** In "repairs can wait" the order's name is a noun. */
function isPutOff({ cursor, head, follows }: Shape): boolean {
  const at = isPossessive(cursor.term(head + 1)) ? head + 2 : head;
  const [name, next] = [cursor.term(at), cursor.term(at + 1)];
  return follows && !!name.proper && is(next, 'can', 'modal', 'will') && isVerb(cursor.term(at + 2));
}

const KINDS: [AsideRule, (shape: Shape) => boolean][] = [
  ['question', isQuestion],
  ['later-round', isLater],
  ['earlier-round', isEarlier],
  ['others', isAboutOthers],
  ['talk', isOpinion],
  ['talk', isMusing],
  ['talk', isAboutTheRules],
  ['reason', isCircumstance],
  ['later-round', isPutOff],
  ['greeting', ({ cursor, head }) => is(cursor.term(head), 'chat') && !cursor.term(head).unit],
];

const UNCHANGED =
  /\b(?:(?:stays?|remains?|are|is) (?:(?:the )?same|as (?:they were|it was|before|posted))|unchanged|still stands?)$/i;

/** After a correction, "the pickup and drop-off stay as they were" gives nothing anew. */
function leavesTheRest(cursor: Cursor): boolean {
  if (cursor.clause.link !== 'stop' || cursor.role !== 'sentence' || !cursor.parse.steps.some(matters)) return false;
  const end = sentenceEnd(cursor, cursor.at);
  return !cursor.terms.slice(cursor.at, end).some(({ spot }) => spot) && UNCHANGED.test(cursor.text(cursor.at, end));
}

function swapsTiles(cursor: Cursor, index: number): boolean {
  const not = index + 1 + Number(cursor.term(index + 1).mark === ',' || is(cursor.term(index + 1), 'and'));
  return !!cursor.term(index).spot && /^not$/i.test(cursor.term(not).text) && !!cursor.term(not + 1).spot;
}

/** Sets aside the clause that starts at the cursor, if it is of one of these kinds. */
export const remark: Production = (cursor) => {
  if (leavesTheRest(cursor)) return cursor.aside('talk', sentenceEnd(cursor, cursor.at));
  const head = headFrom(cursor, cursor.at);
  if (
    is(cursor.term(head), 'if', 'when', 'because', 'while', 'until', 'not', 'ready') &&
    !is(cursor.term(head), 'chat')
  ) {
    if (cursor.term(clauseEnd(cursor, head)).mark !== '?') return false;
  }
  const end = isPunctuation(cursor.term(head)) ? head : clauseEnd(cursor, head);
  const core = cursor.terms.slice(cursor.at, Math.min(end, coreEnd(cursor, head)));
  const shape = { cursor, head, core, end, follows: cursor.parse.steps.some(matters) };
  const [rule] = KINDS.find(([, fits]) => fits(shape)) ?? [];
  if (!rule || end <= cursor.at) return false;

  // However it is led up to, "D4, not D5" puts one tile in the place of another.
  const swap = cursor.skip(cursor.at, (_, index) => index < end && !swapsTiles(cursor, index));
  if (swap < end && swap > cursor.at && rule === 'talk') return cursor.aside(rule, swap);

  const { parse } = cursor;
  if (cursor.clause.link === 'start') parse.opening ??= rule;
  parse.asides.push(rule);
  if (rule === 'question')
    return cursor.aside(
      rule,
      cursor.term(sentenceEnd(cursor, end)).mark === '?' ? sentenceEnd(cursor, end) : phraseEnd(cursor, head),
    );
  if (rule === 'greeting') return cursor.aside(rule, end);
  // "Next round: push on" is all about next round.
  const heading = core.length === 1 && (rule === 'later-round' || rule === 'earlier-round');
  if (heading) return cursor.aside(rule, sentenceEnd(cursor, end));
  const whole = phraseEnd(cursor, head);
  const resumes =
    rule !== 'later-round' && rule !== 'others'
      ? end
      : cursor.skip(
          end,
          (term, index) =>
            index < whole &&
            !(is(term, 'so', 'while') && index === end) &&
            !(is(term, 'and', 'so') && is(cursor.term(index + 1), 'we')),
        );
  return cursor.aside(rule, Math.max(end, Math.min(whole, resumes)));
};
