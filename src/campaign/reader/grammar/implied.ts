import { END, is, type Term } from '../lexicon/terms.ts';
import { clauseEnd, isPossessive, isVerb, namesAThing, restOfClause } from './clause.ts';
import type { Production } from './cursor.ts';
import { isWork } from './tree.ts';
import { party } from './works.ts';

// Work that is ordered without its own verb.

/** A kind of structure is an order to build it, by itself or after any verb of making: "Sandbags", "turn them into a trench". */
export const structure: Production = (cursor) => {
  const term = cursor.peek();
  const makes = cursor.is('light', 'facing') && /^(?:mak|turn|do)/i.test(term.text) && !is(cursor.peek(1), 'not');
  const listed = cursor.stepped && is(cursor.peek(-1), 'and') && cursor.step?.verb !== 'construct';
  if ((cursor.clause.gave && !listed) || cursor.role === 'movement' || (term.kind === undefined && !makes))
    return false;
  // "Wire slows them" is a remark.
  if (!makes && cursor.peek(1).unknown && cursor.peek(1).text.endsWith('s')) return false;
  const { structureKinds } = cursor.speaker.known.view.data;
  const buildable = ({ kind }: Term) =>
    kind !== undefined && (cursor.can('construct') || (makes && structureKinds[kind]?.madeFrom !== undefined));
  if (!cursor.terms.slice(cursor.at, makes ? clauseEnd(cursor, cursor.at) : cursor.at + 1).some(buildable))
    return false;
  cursor.open('construct', { text: term.text, things: makes ? [] : [term] });
  return cursor.take(makes ? 'verb' : 'detail');
};

/** "Get BRAVO's gun working again" is a repair, with no verb of ours in it. */
export const restoring: Production = (cursor) => {
  if (!cursor.can('repair')) return false;
  const at = cursor.skip(
    cursor.at,
    (term) => is(term, 'we', 'will') || term.value === 0.5 || /^(?:first|now)$/i.test(term.text),
  );
  if (!/^(?:get|mak)/i.test(cursor.term(at).text)) return false;
  const end = clauseEnd(cursor, at);
  const terms = cursor.terms.slice(at + 1, end);
  const things = terms.filter((term) => cursor.isFriend(term));
  if (
    things.length !== 1 ||
    !terms.some(({ text }) => /^(?:working|running|fixed|repaired|online|operational)$/i.test(text))
  )
    return false;
  cursor.open('repair', { text: cursor.term(at).text, things, mends: terms.flatMap(({ mend }) => mend ?? []) });
  return cursor.take('verb', end);
};

/** "BRAVO gets a Hit repaired", from the unit that can do it. */
export const served: Production = (cursor) => {
  const from = cursor.at + Number(cursor.is('and'));
  if (!cursor.isFriend(cursor.term(from)) || !/^gets?$/i.test(cursor.term(from + 1).text)) return false;
  const terms = cursor.terms.slice(from, clauseEnd(cursor, from));
  const [verb] = terms.at(-1)?.verbs ?? [];
  if (!is(terms.at(-1) ?? END, 'past') || !cursor.canServe(verb)) return false;
  const mends = terms.flatMap(({ mend }) => mend ?? []);
  cursor.open(verb, { text: cursor.text(from, from + terms.length), things: terms.slice(0, 1), mends });
  return cursor.take('verb', from + terms.length);
};

/** To build a pit for a gun is to dig it in (FC-23). */
export const emplacing: Production = (cursor) => {
  if (!cursor.stepped || !cursor.can('construct') || !(isVerb(cursor.peek()) || /^gun$/i.test(cursor.peek().text)))
    return false;
  const terms = restOfClause(cursor);
  const gun = terms.findIndex((term) => cursor.isFriend(term));
  if (gun < 0 || !terms.slice(0, gun).some(({ text }) => /^(?:pit|emplacement|revetment)s?$/i.test(text))) return false;
  cursor.open('dig-in', { text: cursor.peek().text, things: terms.slice(gun, gun + 1) });
  return cursor.take('verb', cursor.at + gun + 2);
};

/** An Order Type may name its target in brackets: "Melee Charge (R1)". */
export const quarry: Production = (cursor) => {
  const { step } = cursor;
  if (cursor.role !== 'order-type' || step?.verb !== 'charge' || !cursor.isFoe(cursor.peek())) return false;
  step.things.push(cursor.peek());
  return cursor.take('party');
};

/** In a transport's own order, "BRAVO gets in" is its Load, and "BRAVO gets out" its Unload. */
export const passenger: Production = (cursor) => {
  if (cursor.profile.capacity === 0 || (cursor.role !== 'tracker' && !cursor.isFriend(cursor.peek()))) return false;
  const index = cursor.skip(
    cursor.at + 1,
    (term, at) =>
      (is(term, 'be', 'will') && !isPossessive(term)) ||
      // "BRAVO's squad piles in".
      (isPossessive(term) && is(cursor.term(at + 1), 'we', 'passengers')) ||
      ((isPossessive(cursor.term(at - 1)) || at === cursor.at + 1) &&
        /^(?:squad|boys|lads|guys|men|team|troops|platoon)$/i.test(term.text)) ||
      (/^gets?$/i.test(term.text) && cursor.term(at + 1).proper === true),
  );
  const [rider, verb] = [cursor.peek(), cursor.term(index)];
  const [sense] = verb.verbs;
  const { known, unit } = cursor.speaker;
  const gone = /^(?:out|off)$/i.test(verb.text) || sense === 'unload';
  const theirs =
    (is(rider, 'passengers') || /^they$/i.test(rider.text)) && !cursor.clause.gave && cursor.role === 'tracker' && gone;
  const loaded = cursor.parse.steps.findLast((step) => step.verb === 'load');
  if (theirs && (loaded ?? Object.values(known.view.units).some(({ aboard }) => aboard === unit.id))) {
    cursor.open('unload', { text: verb.text, things: [...(loaded?.things ?? [])] });
    return cursor.take('verb', index + 1);
  }
  if (
    (cursor.role === 'sentence' && (index === cursor.at + 1 || rider.unit?.aboard !== unit.id)) ||
    !cursor.isFriend(rider) ||
    (verb.form !== 's' && index === cursor.at + 1 && cursor.role !== 'tracker')
  )
    return false;
  const aboard = rider.unit?.aboard === unit.id || !!loaded?.things.some((thing) => thing.unit === rider.unit);
  const next = cursor.text(index, index + 3);
  const leaves =
    /^(?:out|off)\b(?! of\b)/i.test(next) || (sense === 'move' && /^\w+ (?:back )?(?:out|off|down)\b/i.test(next));
  const told = cursor.text(index, clauseEnd(cursor, index));
  const out = leaves || /\b(?:out|off|down)$/i.test(told);
  const alights = sense === 'unload' || (aboard && (verb.lemma === 'jump' || out));
  const boards =
    sense === 'load' ||
    (!aboard && /^(?:on|in|aboard)$/i.test(verb.text) && cursor.term(index + 2).value === 0.5) ||
    (!aboard && (sense === 'move' || !!verb.unknown) && /^\w+ (?:on|in|aboard|on board)$/i.test(told));
  if (!alights && !boards) return false;
  cursor.open(alights ? 'unload' : 'load', { text: verb.text, things: [rider] });
  return cursor.take('verb', index + 1);
};

const STOWED =
  /^(?:in(?:to)? (?:the|my|our) (?:back|car|truck|jeep|vehicle|bus|hold|bay)|on ?(?:the )?board|aboard)\b/i;

/** Whatever the verb, a friend who is put "in the back" is loaded. */
export const stowing: Production = (cursor) => {
  if (cursor.profile.capacity === 0 || !cursor.isFriend(cursor.peek(1))) return false;
  const [verb, rider] = [cursor.peek(), cursor.peek(1)];
  const puts =
    !!verb.unknown ||
    /^(?:put|get|take|throw|toss|stick|shove|bring|help|pack|stow|pull)$/.test(verb.lemma ?? verb.text.toLowerCase());
  const stowed = STOWED.test(cursor.text(cursor.at + 2, cursor.at + 5)) && rider.unit?.aboard === undefined;
  if (!puts || !stowed) return false;
  cursor.open('load', { text: verb.text, things: [rider] });
  return cursor.take('verb', cursor.at + 2);
};

/** In "repair ALPHA, and then BRAVO" the verb goes without saying the second time. */
export const ellipsis: Production = (cursor) => {
  const last = cursor.parse.steps.at(-1);
  if (cursor.clause.link !== 'then' || !last || !isWork(last.verb) || last.verb === 'use') return false;
  const end = clauseEnd(cursor, cursor.at);
  const terms = cursor.terms.slice(
    cursor.at,
    cursor.skip(cursor.at, (term, index) => index < end && !is(term, 'that')),
  );
  const verbal = terms.some(
    (term, index) =>
      (isVerb(term) && !term.mend && !namesAThing(cursor, cursor.at + index)) ||
      is(term, 'be', 'will') ||
      (is(term, 'to') && last.verb !== 'resupply'),
  );
  if (verbal || !terms.some((term) => (last.verb === 'construct' ? term.kind : cursor.isFriend(term)))) return false;
  cursor.open(last.verb, { text: last.text, proper: last.proper });
  cursor.clause.gave = true;
  return party(cursor) || cursor.aside('manner');
};

/** "Sandbags x2" is two steps, where an order may have several. */
export const twice: Production = (cursor) => {
  const { step } = cursor;
  if (!cursor.stepped || !cursor.clause.gave || (step?.verb !== 'construct' && step?.verb !== 'repair')) return false;
  const times = /^twice$/i.test(cursor.peek().text)
    ? 2
    : /^[x×]$/i.test(cursor.peek().text)
      ? cursor.peek(1).value
      : undefined;
  if (times === undefined || times > 8) return false;
  step.times = times;
  return cursor.take('detail', cursor.at + (/^twice$/i.test(cursor.peek().text) ? 1 : 2));
};
