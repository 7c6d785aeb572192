import { is } from '../lexicon/terms.ts';
import { clauseEnd, isPadding, isPossessive, isPunctuation, isVerb } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { legsOf, newStep, travels, type ParsedStep } from './tree.ts';

// Going with others (MC-14, MC-15), and orders that carry over.

/** A name in quotes, which may hold any word at all. */
function quotedAt(cursor: Cursor, index: number): { name: string; end: number } | null {
  if (cursor.term(index).mark !== '"') return null;
  const close = cursor.skip(index + 1, ({ mark }) => mark !== '"');
  const [open, shut] = [cursor.term(index).lexemes[0], cursor.term(close).lexemes[0]];
  return open && shut ? { name: open.source.slice(open.end, shut.start).trim(), end: close + 1 } : null;
}

/** Whom the words at an index name as a leader: a friend, a player, or a group. */
export function leaderAt(
  cursor: Cursor,
  from: number,
  anyName: boolean,
): { leader: Partial<ParsedStep>; end: number } | null {
  const quoted = quotedAt(cursor, from);
  if (quoted) return { leader: { strangers: [quoted.name] }, end: quoted.end };
  const index = cursor.skip(
    from,
    (term) => (isPadding(term) || term.mark === ':') && !term.mention && !is(term, 'to', 'at'),
  );
  const term = cursor.term(index);
  if (term.unit) {
    // "BLUE-1's assault" is BLUE-1.
    const owned = isPossessive(cursor.term(index + 1)) && !isPunctuation(cursor.term(index + 2)) ? 2 : 0;
    return { leader: { things: [term] }, end: index + 1 + owned };
  }
  const capital =
    /^[\p{Lu}@]/u.test(term.text) && (!!term.unknown || !!term.mention || /\p{Ll}/u.test(cursor.peek().text));
  if (term.spot ?? term.way ?? (!capital && !(anyName && term.unknown && index === from))) return null;
  const last = clauseEnd(cursor, index);
  if (cursor.terms.slice(index, last).some((word) => cursor.isFriend(word) || word.spot)) return null;
  const end = cursor.skip(
    index + 1,
    (word, at) =>
      at < last && (/^[\p{Lu}\d-]/u.test(word.text) || !!word.unknown) && !word.spot && !is(word, 'facing', 'to', 'at'),
  );
  return { leader: { strangers: [cursor.text(index, end)] }, end };
}

export const company: Production = (cursor) => {
  if (!cursor.is('with') || isVerb(cursor.peek())) return false;
  if (/^(?:agreed|arranged|cleared|checked|confirmed|coordinated|discussed|sorted)$/i.test(cursor.peek(-1).text))
    return false;
  const { step, parse, speaker } = cursor;
  const found = leaderAt(cursor, cursor.at + 1, false);
  const [thing] = found?.leader.things ?? [];
  // "With ALPHA's spare Speed".
  const isOwn = !!thing && cursor.isSelf(thing) && isPossessive(cursor.peek(2));
  if (!found || isOwn || (step && !travels(step.verb) && step.verb !== 'stay' && cursor.clause.gave)) return false;
  if (
    thing?.unit?.aboard === speaker.unit.id ||
    is(cursor.term(cursor.skip(found.end, (term) => /^still$/i.test(term.text))), 'aboard')
  )
    return false;
  if (!thing && (legsOf(parse).length > 0 || cursor.speaker.official)) return false;
  if (step?.verb === 'stay' && cursor.clause.gave) parse.steps.pop();
  const join = newStep('join', cursor.role, { text: cursor.peek().text, ...found.leader });
  parse.steps.push(join);
  if (!step || !travels(step.verb)) cursor.step = join;
  return cursor.take('group', found.end);
};

/** What may end any order: its group's name, and for how long it stands. */
export const ending: Production = (cursor) => {
  if (!cursor.is('as-group', 'standing', 'together', 'picture', 'same')) return false;
  const { parse } = cursor;
  const named = cursor.is('as-group') ? quotedAt(cursor, cursor.at + 1) : null;
  if (named) {
    parse.group = named.name;
    return cursor.take('group', named.end);
  }
  if (cursor.is('as-group')) return cursor.aside('manner');
  const flag = (['standing', 'together', 'picture'] as const).find((name) => cursor.is(name));
  if (flag === 'picture') {
    parse.flags.add(flag);
    return cursor.aside(
      'talk',
      cursor.skip(
        cursor.at + 1,
        (term, index) => index < clauseEnd(cursor, cursor.at) && !term.spot && !is(term, 'to'),
      ),
    );
  }
  if (flag) parse.flags.add(flag);
  else if (
    cursor.is('same') &&
    (!cursor.is('filler') || isPunctuation(cursor.peek(1)) || (cursor.at === 0 && cursor.role !== 'tracker'))
  )
    parse.flags.add('same');
  else return false;
  return cursor.take('detail');
};
