import { quote, textOf } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { lexemesOf, type Term } from '../lexicon/terms.ts';
import { amend } from './amend.ts';
import { avoidance, bearing, chat, plain, scenery, speech } from './asides.ts';
import { clauseEnd, isPunctuation, isStop, joinsClauses, leadsToAction, meansThen, placeFrom } from './clause.ts';
import { Cursor, newClause, type Link, type Production, type Speaker } from './cursor.ts';
import { condition, denial, hedge } from './doubts.ts';
import { special, unknownErrand } from './errands.ts';
import { item, setUp } from './gear.ts';
import { company, ending } from './groups.ts';
import { ellipsis, emplacing, passenger, quarry, restoring, served, stowing, structure, twice } from './implied.ts';
import { closeClause, recallSteps } from './leftovers.ts';
import { facing, goal, offset, path } from './moves.ts';
import { onArrival, purpose, reason } from './reasons.ts';
import { isLostArrow, remark } from './remarks.ts';
import { sums } from './sums.ts';
import { emptyParse, isAimed, isWork, legsOf, matters, travels, type Parse, type WordPosition } from './tree.ts';
import { defensive, keeping, nothing, verb } from './verbs.ts';
import { party, site } from './works.ts';

export { amend } from './amend.ts';
export type { Speaker } from './cursor.ts';
export * from './tree.ts';

/** Tried where a clause starts. */
const OPENINGS: Production[] = [passenger, served, quarry, restoring, onArrival, ellipsis, remark, unknownErrand];

/** Tried at every term, in this order. A term that none of them claims is unread. */
// prettier-ignore
const PHRASES: Production[] = [
  speech, special, ending, condition, hedge, denial, avoidance, facing, company, item, setUp, nothing, keeping, defensive,
  twice, restoring, stowing, emplacing, site, party, passenger, structure, path, offset, purpose, bearing, goal, sums, verb, reason, chat, scenery, plain,
];

/** In terms. The grammar looks ahead, so its time grows faster than a passage does. No order comes near this. */
const LONGEST_PASSAGE = 400;

const RETRACTS =
  /^(?:no wait|wait no|(?:scratch|scrap|strike|belay|forget|ignore|disregard|cancel) .*|nvm|never ?mind|.* second thoughts?)$/i;

/** What some terms tell a unit. */
export function parseTerms(terms: readonly Term[], role: WordPosition, speaker: Speaker): Parse {
  const cursor = new Cursor(terms.slice(0, LONGEST_PASSAGE), role, speaker);
  const parse = parseForks(cursor);
  recallSteps(cursor, parse);
  const rest = terms.slice(LONGEST_PASSAGE, LONGEST_PASSAGE + 30);
  if (rest.length > 0) parse.unread.push({ text: textOf(lexemesOf(rest)), own: true });
  return parse;
}

function parseForks(cursor: Cursor): Parse {
  const { role } = cursor;
  let whole = parseRun(cursor);
  while (!cursor.done) {
    // The run stopped at an "or" or a "no wait", and the next one replaces some of it, or might.
    const corrects = !cursor.is('or', 'and') && cursor.peek().mark !== '/';
    const from = cursor.at;
    cursor.parse = emptyParse();
    cursor.step = null;
    cursor.forked = true;
    cursor.sentence = 0;
    cursor.take('link');
    startClause(cursor, 'start');
    const next = parseRun(cursor);
    const other = amend(cursor.grid, whole, next);
    if (corrects && next.steps.some(matters)) whole = { ...other, flags: other.flags.add('corrects') };
    else if (next.steps.some(matters) && whole.steps.length > 0) {
      const doubt = `${quote(cursor.text(Math.max(0, from - 1), Math.min(cursor.at, from + 6)))} gives a choice, and an order must be one thing.`;
      whole = {
        ...whole,
        doubts: [...whole.doubts, doubt],
        alternatives: [...whole.alternatives, other].slice(0, 8),
        claims: other.claims,
      };
    } else if (RETRACTS.test(cursor.term(from).text) && next.facings.length === 0) {
      const doubt = `${quote(cursor.text(from, cursor.at))} takes the order back, and gives no other.`;
      whole = { ...whole, doubts: [...whole.doubts, doubt], claims: other.claims };
    } else {
      if (next.opening === 'others' && role === 'sentence' && !corrects) whole.opening = 'others';
      whole = {
        ...other,
        doubts: [...whole.doubts, ...next.doubts],
        alternatives: whole.alternatives,
        asides: [...whole.asides, ...next.asides],
        opening: whole.opening,
      };
    }
  }
  return whole;
}

/** Reads clauses until the passage ends or forks. */
function parseRun(cursor: Cursor): Parse {
  if (cursor.role === 'target') cursor.open('fire', { proper: true });
  while (!cursor.done && !forks(cursor)) {
    if (boundary(cursor)) continue;
    if (cursor.at === cursor.clause.start && OPENINGS.some((opening) => opening(cursor))) continue;
    if (!PHRASES.some((phrase) => phrase(cursor))) cursor.leaveUnread();
  }
  closeClause(cursor);
  return cursor.parse;
}

/** "Or", "no wait", and the stroke or "and" between two bare tiles. */
function forks(cursor: Cursor): boolean {
  const { parse, step } = cursor;
  const term = cursor.peek();
  if (parse.steps.length === 0) {
    // "Maybe D4, or dig in" is still musing.
    if (cursor.is('or') && parse.opening === 'talk') cursor.clause.hedge ??= term;
    return false;
  }
  // An "or" within a later remark offers no other order.
  const remarks = cursor.sentence === parse.steps.length && cursor.at > cursor.clause.start && !cursor.clause.gave;
  if (cursor.is('or'))
    return (
      !remarks || cursor.terms.slice(cursor.at, clauseEnd(cursor, cursor.at)).some((word) => word.spot ?? word.proper)
    );
  // "It should be softer by then" corrects nothing.
  if (/^should be$/i.test(term.text) && cursor.peek(1).unknown) return false;
  if (cursor.is('correction') || (/^no$/i.test(term.text) && cursor.peek(1).mark === ','))
    return (
      RETRACTS.test(term.text) ||
      (!cursor.is('chat') &&
        !(cursor.is('greeting') && cursor.peek(1).unit) &&
        !isPunctuation(cursor.peek(cursor.peek(1).mark ? 2 : 1)))
    );
  if (term.mark !== '/' && !cursor.is('and')) return false;
  const last = legsOf(parse).at(-1);
  const between =
    !!last && last.lead !== 'via' && 'at' in last.to && !!cursor.peek(-1).spot && !!step && travels(step.verb);
  const isStart = between && 'at' in last.to && sameTile(cursor.grid, last.to.at, cursor.here);
  // A tracker lists its tiles in any style, and so does a list that starts from home.
  const listed = cursor.role === 'tracker' || legsOf(parse).length > 1;
  return between && !isStart && !listed && placeFrom(cursor, cursor.at + 1) !== null;
}

function boundary(cursor: Cursor): boolean {
  const { clause, parse, at } = cursor;
  const term = cursor.peek();
  if (isLostArrow(cursor, at) || (term.mark === '-' && cursor.peek(-1).spot && cursor.peek(1).spot))
    return cursor.aside('markup');
  const punctuation = isPunctuation(term) || (term.mark === '>' && leadsToAction(cursor) && clause.gave);
  if (!punctuation && !joinsClauses(cursor, at)) return false;
  if (term.mark === '?' && clause.gave)
    parse.doubts.push(`${quote(cursor.text(clause.start, at + 1))} is a question, and an order cannot be one.`);

  const empty = clause.start === at;
  closeClause(cursor);
  const link: Link = isStop(term) ? 'stop' : meansThen(cursor, at) ? 'then' : punctuation ? 'pause' : 'and';
  if (punctuation) cursor.aside('markup');
  else cursor.take('link');
  if (link === 'stop' && !empty) {
    cursor.condition = null;
    if (cursor.step && isWork(cursor.step.verb) && isAimed(cursor.step)) cursor.step = null;
    cursor.sentence = parse.steps.length;
    cursor.ordered ||=
      term.mark !== '\n' &&
      parse.steps.some((step) => step.proper || step.legs.length > 0 || (isWork(step.verb) && isAimed(step)));
  }
  // Of several joints in a row, as in ", and then", the strongest counts.
  const ranks: Link[] = ['pause', 'and', 'stop', 'then', 'start'];
  startClause(cursor, empty && ranks.indexOf(clause.link) > ranks.indexOf(link) ? clause.link : link);
  return true;
}

function startClause(cursor: Cursor, link: Link): void {
  // In "0.5 - load BRAVO" the cost has a clause of its own.
  const cost = link === 'pause' && cursor.peek(-1).mark !== ',' ? cursor.clause.cost : undefined;
  cursor.clause = newClause(cursor.at, link, cost);
}
