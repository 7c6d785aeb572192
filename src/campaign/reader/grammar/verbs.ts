import { sameTile } from '../lexicon/places.ts';
import { is } from '../lexicon/terms.ts';
import type { Verb } from '../lexicon/verbs.ts';
import {
  clauseEnd,
  isPunctuation,
  isVerb,
  namesAThing,
  phraseEnd,
  placeFrom,
  restOfClause,
  verbFrom,
} from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { errand } from './errands.ts';
import { leaderAt } from './groups.ts';
import { senseOf } from './senses.ts';
import { isPace, isStrike, isWork, legsOf, stays, travels } from './tree.ts';
import { shooting } from './works.ts';

/** A word that is a verb elsewhere may be a noun here: "our primary action", "2 supply", "the enemy tank". */
function isNoun(cursor: Cursor): boolean {
  const [before, term] = [cursor.peek(-1), cursor.peek()];
  const filled = cursor.clause.gave && !!cursor.step && cursor.step.verb !== 'move';
  if (term.proper) return is(before, 'det') && filled && !is(cursor.peek(-2), 'as');
  if (is(term, 'we') && term.form === 's' && !cursor.term(cursor.at + 2).spot) return true;
  if (/^step$/i.test(term.text) && cursor.peek(1).value !== undefined && isPunctuation(cursor.peek(2))) return true;
  if (
    is(term, 'foe') &&
    (is(before, 'det', 'at') || /^(?:into|>)$/i.test(before.mark || before.text) || before.value !== undefined)
  )
    return true;
  if (is(term, 'bombs') && (is(before, 'from', 'of') || /^(?:more|no)$/i.test(before.text))) return true;
  if (
    term.lemma === 'shell' &&
    (is(before, 'det') || before.value !== undefined || /^(?:last|only|final)$/i.test(before.text)) &&
    isPunctuation(cursor.peek(1))
  )
    return true;
  if (/^remaining$/i.test(term.text))
    return !is(cursor.peek(1), 'at', 'here', 'none', 'with') && !cursor.peek(1).proper;
  if (term.type !== undefined && (term.type === cursor.speaker.unit.type || cursor.clause.gave)) return true;
  return (
    is(before, 'det') &&
    is(term, 'filler', 'scenery', 'figure', 'slot', 'bombs', 'supplies') &&
    !is(cursor.peek(1), 'to', 'at')
  );
}

export const verb: Production = (cursor) => {
  const term = cursor.peek();
  const [first] = term.verbs;
  if (!first || namesAThing(cursor, cursor.at) || isNoun(cursor)) return false;
  const brings = verbFrom(cursor, cursor.at + 1);
  const light =
    cursor.is('light') ||
    (is(cursor.peek(1), 'det') &&
      brings !== null &&
      cursor.term(brings).proper === true &&
      first !== 'routine' &&
      first !== 'cover' &&
      first !== 'errand' &&
      first !== 'join' &&
      first !== 'aid');
  if (light && brings !== null && !term.proper) return cursor.aside('manner');

  const meant = senseOf(cursor, first);
  if (meant === null) return cursor.aside('manner');
  // "The GM's call" is nobody's errand.
  if (meant === 'errand' && (isOwned(cursor) || cursor.role === 'end')) return cursor.aside('talk');
  if (meant === 'errand')
    return isChatter(cursor) ? cursor.aside('role-play', phraseEnd(cursor, cursor.at)) : errand(cursor);
  // "Evasive maneuvers", however it is spelled, is one order, and so is "Funnel R1, herding it south".
  const retold =
    meant === 'maneuver' ? cursor.peek(-1).verbs[0] === 'skirmish' : meant === 'funnel' && cursor.step?.verb === meant;
  if (retold) return cursor.take('verb');
  if (meant === 'fire') return shooting(cursor);
  if (meant === 'routine') return routine(cursor);
  openStep(cursor, meant);
  return true;
};

const isOwned = (cursor: Cursor) =>
  cursor.peek().form === 'base' &&
  /(?:['’]s|^your|^gms?)$/i.test(cursor.peek(-1).text) &&
  !/^let/i.test(cursor.peek(-1).text);

/** To talk to one's own side takes no action: "Radio BRAVO that we are here", "Talk to me". Asking it for something may. */
function isChatter(cursor: Cursor): boolean {
  const hearer = cursor.peek(is(cursor.peek(1), 'to', 'with') ? 2 : 1);
  const rest = restOfClause(cursor);
  const asks = !rest.some((term) => is(term, 'that')) && rest.some((term) => is(term, 'for') || term.proper);
  const social = /^(?:talk|speak|radio|chat|hail)$/.test(cursor.peek().lemma ?? '');
  return social && !asks && (cursor.isFriend(hearer) || /^(?:me|us)$/i.test(hearer.text));
}

/** Watching, waiting and covering change nothing, but "defends D3" had better be where the unit is. */
function routine(cursor: Cursor): true {
  const { lemma } = cursor.peek();
  const step = cursor.open('routine', { text: cursor.peek().text });
  const last = clauseEnd(cursor, cursor.at);
  const end = cursor.skip(
    cursor.at + 1,
    (term, index) => index < last && !(is(term, 'facing') && !is(term, 'filler') && cursor.term(index + 1).way),
  );
  const from =
    cursor.role === 'sentence' ? cursor.skip(cursor.at, (term, index) => index < end && !is(term, 'from')) : end;
  const stands = /^(?:defend|guard|wait|stand|set|hunker|take|rest|get)$/.test(lemma ?? '');
  const index = stands
    ? placeFrom(cursor, cursor.at + 1 + Number(is(cursor.peek(1), 'at', 'to')))
    : from < end
      ? placeFrom(cursor, from + 1)
      : null;
  const spot = index === null ? undefined : cursor.term(index).spot;
  if (spot) step.sites.push(spot);
  return cursor.aside('shooting', end);
}

function openStep(cursor: Cursor, meant: Verb): void {
  const { parse, step: before, role } = cursor;
  const term = cursor.peek();
  const idle =
    before?.verb === 'move' &&
    cursor.clause.gave &&
    before.legs.length + before.things.length + before.headings.length === 0 &&
    before.far === undefined;
  // In "heading up to orbit" and "going to dig in", the first verb only brings on the second.
  if (idle && parse.steps.at(-1) === before && !(isWork(meant) && is(cursor.peek(-1), 'to'))) parse.steps.pop();
  const bare =
    before?.text === '' && before.verb === 'move' && before.legs.length === 1 && before.legs[0]?.lead === null
      ? before.legs[0].to
      : null;
  const rest = cursor.terms.slice(cursor.at + 1);
  const again = rest.some((word) => word.spot ?? word.way);
  const isHome = !!bare && 'at' in bare && sameTile(cursor.grid, bare.at, cursor.here);
  const aimed = bare && 'at' in bare && isStrike(meant) && !again && role !== 'movement' && !isHome;
  const placed =
    bare &&
    'at' in bare &&
    role === 'sentence' &&
    parse.steps.length === 1 &&
    !aimed &&
    (stays(meant) || (isHome && isStrike(meant)) || (again && (travels(meant) || isStrike(meant))));
  if (aimed || placed) parse.steps = parse.steps.filter((other) => other !== before);
  if (placed) parse.stated ??= bare;

  // "Now sitting in C3, we move on" only says where the move starts.
  const sitting =
    parse.steps.length === 1 &&
    before?.verb === 'stay' &&
    /^(?:sit|stand|park)\w*(?:ing|ed)$/i.test(before.text) &&
    before.sites.length === 1;
  if (sitting && travels(meant)) [parse.stated, parse.steps] = [before.sites[0], []];
  const own =
    meant === 'repair' &&
    cursor.terms.slice(0, cursor.at).some((word) => /^crews?$/i.test(word.text)) &&
    !cursor.can('repair');
  const step = cursor.open(own ? 'crew-repair' : meant, {
    text: term.text,
    proper: !!term.proper && term.verbs[0] === meant,
  });
  if (aimed) step.sites.push(bare);
  if (/^(?:just|only|simply)$/i.test(cursor.peek(-1).text)) parse.flags.add('alone');
  const pronoun = /^(?:it|them|em|him|her|their)$/i.test(cursor.peek(is(cursor.peek(1), 'at', 'to') ? 2 : 1).text);
  if (meant === 'unload' && pronoun)
    step.things.push(...(parse.steps.findLast(({ verb }) => verb === 'load')?.things ?? []));
  else if (pronoun && ['aid', 'repair', 'resupply', 'load'].includes(meant))
    step.things.push(
      ...cursor.terms
        .slice(0, cursor.at)
        .filter((word) => cursor.isFriend(word))
        .slice(-1),
    );
  if (/\b(?:both|two|2) (?:standard )?actions\b/i.test(cursor.text(cursor.clause.start, cursor.at))) step.times = 2;
  // "Drive to C4, but let BRAVO out first".
  const comesFirst =
    is(cursor.term(cursor.clause.start - 1), 'but') &&
    cursor.terms.slice(cursor.clause.start, clauseEnd(cursor, cursor.at)).some(({ text }) => /^first$/i.test(text));
  const { mend } = cursor.peek(-1);
  if (mend && (meant === 'repair' || meant === 'crew-repair')) step.mends.push(mend);
  if (meant === 'join') {
    const found = leaderAt(cursor, cursor.at + 1, true);
    Object.assign(step, found?.leader);
    cursor.take('group', found?.end);
  } else cursor.take('verb');
  if (isWork(meant) && comesFirst) parse.flags.add('work-first');
  if (isWork(meant) || isPace(meant)) step.later ||= parse.flags.has('work-first');
}

/** "None" in a Movement is an order to stay. Anywhere else it only fills the field. */
export const nothing: Production = (cursor) => {
  if (!cursor.is('none', 'blank') && !(cursor.terms.length === 1 && /^x$/i.test(cursor.peek().text))) return false;
  if (isVerb(cursor.peek()) && cursor.role !== 'movement') return false;
  const { role, parse } = cursor;
  const aboutMoving =
    cursor.is('none') && !/^(?:none|nil|n[ou](?:th|ff)ing?|nowt|nope|nah|nada|zero)$/i.test(cursor.peek().text);
  const stay =
    role === 'movement' ? !cursor.is('blank') && parse.steps.length === 0 : aboutMoving && legsOf(parse).length === 0;
  if (stay) cursor.open('stay', { text: cursor.peek().text });
  else parse.flags.add('blank');
  return stay ? cursor.take('verb') : cursor.aside('ruled-out');
};

/** "Keep it where it is". */
export const keeping: Production = (cursor) => {
  if (!cursor.is('here') || cursor.parse.steps.length > 0) return false;
  const kept = cursor.terms.slice(cursor.clause.start, cursor.at).some(({ text }) => /^(?:keep|leav)/i.test(text));
  if (!kept) return false;
  cursor.open('stay', { text: cursor.peek().text });
  return cursor.take('verb');
};

/** For a gun, "defensive" turns its fire into Defensive Fire. */
export const defensive: Production = (cursor) => {
  if (!cursor.is('defensive') || !cursor.can('defensive-fire')) return false;
  cursor.parse.flags.add('defensive');
  return cursor.take('detail');
};
