import type { Fate } from '../lexicon/fate.ts';
import { quote } from '../lexicon/lexemes.ts';
import { is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, headFrom, isVerb } from './clause.ts';
import { Cursor } from './cursor.ts';
import { isHedgeable } from './doubts.ts';
import { isReady } from './gear.ts';
import { matters, stays, travels, type Parse, type ParsedStep } from './tree.ts';

// What becomes of the words that a clause leaves unclaimed.

/** After the order, a new sentence may use a verb of motion and mean no move: "Dig in. Going to bed." */
function isIdleTalk(cursor: Cursor): boolean {
  const { parse, step, clause, role } = cursor;
  if (step?.verb !== 'move' || step !== parse.steps.at(-1) || role === 'tracker' || !clause.gave || !cursor.ordered)
    return false;
  const empty = step.legs.length + step.things.length + step.headings.length === 0 && step.far === undefined;
  return empty && !cursor.terms.slice(clause.start, cursor.at).some((term) => term.spot ?? term.way ?? term.proper);
}

/** Where Speed buys actions, a clause of a tracker that pays for something must give a step. */
function isUnaccounted(cursor: Cursor): boolean {
  const { clause, step, role, stepped } = cursor;
  if (!stepped || role !== 'tracker' || clause.gave || is(cursor.term(clause.start), 'not', 'so', 'because'))
    return false;
  const terms = cursor.terms.slice(clause.start, cursor.at);
  const bracketed = ['(', '['].includes(cursor.peek().mark) && cursor.peek(1).value === 0.5;
  const named = terms.some(
    (term) =>
      cursor.isFriend(term) ||
      term.kind !== undefined ||
      (!!term.unknown && term.text.length > 1) ||
      term.item !== undefined ||
      (isVerb(term) && term.verbs[0] !== 'routine' && !is(term, 'speed', 'facing', 'figure', 'filler')),
  );
  const free = step?.verb === 'routine' || (step?.verb === 'fire' && terms.some((term) => cursor.isFriend(term)));
  const idle = free && step.cost === 0.5;
  return named && (clause.cost === 0.5 || bracketed || idle);
}

/** A passenger who is said to be "out" or "off", and whom no step unloads. */
function isLeftAboard(cursor: Cursor, steps: readonly ParsedStep[], term: Term): boolean {
  const loaded = steps.some(({ verb, things }) => verb === 'load' && things.some(({ unit }) => unit === term.unit));
  if (!term.unit || !(loaded || term.unit.aboard === cursor.speaker.unit.id)) return false;
  const index = cursor.terms.indexOf(term);
  const said = cursor.terms.slice(index + 1, clauseEnd(cursor, index));
  const gone = said.some(({ text }) => /\b(?:out|off)$/i.test(text)) && !said.some((word) => is(word, 'not', 'later'));
  return gone && !steps.some(({ verb }) => verb === 'unload');
}

/** In a tracker, the name of an action that is this unit's to do, and that no step does. "So BRAVO can" and "ready to" are not its own. */
function isUndone(cursor: Cursor, { steps }: Parse, term: Term): boolean {
  const [verb] = term.verbs;
  if (cursor.role !== 'tracker') return false;
  if (isLeftAboard(cursor, steps, term)) return true;
  if (verb === undefined || steps.some((step) => step.verb === verb)) return false;
  const index = cursor.terms.indexOf(term);
  const [before, after] = [cursor.term(index - 1), cursor.term(index + 1)];
  if (is(before, 'can', 'modal', 'to', 'for', 'not', 'det') || is(cursor.term(index - 2), 'can', 'not')) return false;
  if (verb === 'unload')
    return !!term.proper && cursor.terms.some(({ unit }) => unit?.aboard === cursor.speaker.unit.id);
  return cursor.canServe(verb) && cursor.isFriend(after);
}

/**
 * Where an order may have any number of steps, an aside may hide one. So an item that is never used ("with smoke"), an action, or a place to go
 * when the order goes nowhere, is not passed over quietly.
 */
export function recallSteps(cursor: Cursor, parse: Parse): void {
  if (!cursor.stepped || !parse.steps.some(matters)) return;
  const uses = parse.steps.some(({ verb }) => verb === 'use');
  const goes = cursor.role !== 'sentence' || parse.steps.some(({ verb }) => travels(verb) || stays(verb));
  const claim = parse.claims.find(([term, fate]) => {
    if (fate.as === 'aside' && ['reason', 'manner', 'others'].includes(fate.rule) && isUndone(cursor, parse, term))
      return true;
    if (fate.as !== 'aside' || (term.item === undefined && !term.spot)) return false;
    const before = cursor.term(cursor.terms.indexOf(term) - 1);
    if (term.spot) return !goes && is(before, 'to') && ['reason', 'manner', 'talk', 'scenery'].includes(fate.rule);
    return !uses && fate.rule === 'manner' && isReady(cursor, term) && !is(before, 'det');
  });
  if (!claim) return;
  parse.claims = parse.claims.filter((each) => each !== claim);
  parse.unread.push({ text: claim[0].text, own: false });
}

/** Settles what the clause left over: its hedges, and its unread words. */
export function closeClause(cursor: Cursor): void {
  const { clause, parse, step, role } = cursor;
  const text = () => cursor.text(clause.start, cursor.at);
  if (isIdleTalk(cursor)) {
    parse.steps.pop();
    cursor.step = null;
    clause.gave = false;
    const ours = cursor.terms.slice(clause.start, cursor.at);
    parse.claims = [
      ...parse.claims.filter(([term]) => !ours.includes(term)),
      ...ours.map((term): [Term, Fate] => [term, { as: 'aside', rule: 'talk' }]),
    ];
    clause.unread = [];
    return;
  }
  if (clause.earlier && clause.earlier < parse.steps.length) {
    const [told] = parse.steps.splice(clause.earlier - 1, 1);
    if (told) parse.steps.push(Object.assign(told, { later: true }));
    clause.earlier = undefined;
  }
  const ordered = clause.gave && !!step && isHedgeable(cursor, step);
  if (clause.hedge && (ordered || role === 'movement' || (parse.steps.length === 0 && role !== 'tracker')))
    parse.doubts.push(`${quote(text())} is not sure of itself, and an order must be.`);
  if (cursor.condition !== null && ordered) {
    parse.doubts.push(`${quote(cursor.condition)} is a condition, and an order cannot have one.`);
    cursor.condition = null;
  }
  if (isUnaccounted(cursor)) {
    parse.unread.push({ text: text(), own: false });
    const ours = cursor.terms.slice(clause.start, cursor.at);
    parse.claims = parse.claims.filter(([term]) => !ours.includes(term));
    clause.unread = [];
  }
  if (clause.unread.length === 0) return;

  const head = cursor.term(headFrom(cursor, clause.start));
  const names = cursor.terms.slice(clause.start, cursor.at).some((term) => term.spot ?? term.proper);
  // A form is redundant, so its tracker may talk. Elsewhere a clause that may start with a verb may ask for something.
  const terms = cursor.terms.slice(clause.start, cursor.at);
  const acts =
    !clause.gave &&
    (clause.cost !== undefined ||
      terms.some((term) => cursor.isFriend(term) || (term.kind !== undefined && cursor.can('construct')))) &&
    !!head.unknown;
  // "Flap flap" is only a noise.
  const echoes = terms.length > 1 && terms.every(({ text: word }) => word.toLowerCase() === head.text.toLowerCase());
  // A name by itself only hails someone.
  const hails =
    terms.length === 1 && clause.link === 'stop' && cursor.peek().mark === ',' && /^\p{Lu}\p{Ll}+$/u.test(head.text);
  const talks =
    echoes ||
    hails ||
    (role === 'tracker' && !acts) ||
    (role !== 'tracker' &&
      !clause.gave &&
      !names &&
      !head.unknown &&
      !isVerb(head) &&
      !head.unit &&
      parse.steps.length > 0);
  if (talks) {
    for (const index of clause.unread) parse.claims.push([cursor.term(index), { as: 'aside', rule: 'talk' }]);
  } else {
    const words = clause.gave ? clause.unread.map((index) => cursor.term(index).text).join(' ') : text();
    parse.unread.push({ text: words, own: clause.gave });
  }
  clause.unread = [];
}
