import { is, type Term } from '../lexicon/terms.ts';
import { isPunctuation } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { legsOf } from './tree.ts';

/** A player's arithmetic and figures: "0.5 speed", "2/2", "Supply 4 -> 3", "+3 def". None of it is a move. */
export const sums: Production = (cursor) => {
  const { parse, role } = cursor;
  const figure =
    cursor.is('figure', 'speed') && cursor.peek(1).value !== undefined && (cursor.is('figure') || !cursor.peek().form);
  const die =
    cursor.step?.verb === 'fire' && /^d$/i.test(cursor.peek().lexemes[0]?.text ?? '') && isDamage(cursor.peek().text);
  if (die) return cursor.aside('own-figures');
  if (cursor.peek().value === undefined && !figure) return false;

  const first = cursor.peek(Number(figure));
  const numbers = cursor.skip(cursor.at + Number(figure), (term, index) => {
    const between = cursor.term(index - 1).value !== undefined && cursor.term(index + 1).value !== undefined;
    return term.value !== undefined || (between && (['/', '>'].includes(term.mark) || is(term, 'of', 'to')));
  });
  const none = first.value === 0 && legsOf(parse).length === 0;
  const end = cursor.skip(numbers, (term, index) => {
    if (none && !figure && (term.verbs[0] === 'move' || is(term, 'at', 'for'))) return true;
    if (term.spot ?? term.way ?? term.proper) return false;
    // Where steps are done in turn, "1 move" is one of them.
    if (cursor.stepped && role === 'tracker' && !none && term.verbs[0] === 'move') return false;
    return (
      (is(term, 'speed', 'figure', 'tiles') && (index === numbers || !term.form)) ||
      (is(term, 'of') && is(cursor.term(index + 1), 'speed', 'det'))
    );
  });

  const counted = cursor.terms.slice(cursor.at, end);
  if (none && cursor.step?.verb === 'move' && cursor.step.headings.length === 0) parse.steps.pop();
  if (none && role === 'movement' && !counted.some((term) => is(term, 'figure'))) {
    cursor.open('stay');
    return cursor.take('verb', end);
  }
  const { step } = cursor;
  if (role === 'tracker') reckon(cursor, counted);
  if (role === 'movement' && step?.headings.length === 1 && counted.length === 1 && cursor.clause.link === 'stop') {
    step.far = first.value;
    return cursor.take('place');
  }
  // A Movement of "2" says how far, and not where.
  if (
    role === 'movement' &&
    parse.steps.length === 0 &&
    isPunctuation(cursor.term(end)) &&
    !counted.some((term) => is(term, 'figure'))
  )
    cursor.open('move');
  return cursor.aside(counted.some((term) => is(term, 'figure')) ? 'own-figures' : 'speed-sums', end);
};

export const isDamage = (text: string): boolean => /^\d?d(?:2|4|6|8|10|12|20)$/.test(text);

/** Keeps what a tracker says of Speed, to be checked against the truth. A figure that may count something else is left alone. */
function reckon(cursor: Cursor, counted: readonly Term[]): void {
  const { parse, step, clause } = cursor;
  const [amount, ...others] = counted.flatMap(({ value }) => value ?? []);
  const after = cursor.peek(counted.length);
  const named = counted.some(({ text }) => /^(?:speed|spd)$/i.test(text));
  const around = [cursor.peek(-1), ...counted, after]
    .map(({ text }) => text)
    .join(' ')
    .trim();
  if (amount === undefined || counted.some((term) => is(term, 'figure', 'tiles')) || after.item !== undefined) return;
  if (others.length === 1 && counted.some(({ mark }) => mark === '/')) {
    if (named) parse.budget ??= others[0];
  } else if (
    others.length === 0 &&
    !/left|remain|total|unused|spare|unspent|budget|have|=|doubl|\bof\b|\/|^speed/i.test(around) &&
    (named || amount % 1 !== 0 || after.verbs[0] === 'move')
  ) {
    // In "> [0.5] pack up" the arrow has already left the last step.
    const trailing =
      step &&
      cursor.peek(-2).mark !== '>' &&
      (clause.gave || (clause.link === 'pause' && (isPunctuation(after) || ['(', '['].includes(cursor.peek(-1).mark))));
    if (trailing) step.cost ??= amount;
    else clause.cost = amount;
  }
}
