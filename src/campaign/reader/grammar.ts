import { amend } from './amend.ts';
import { isIdle, travels, wordsOf, type Clause, type Cursor, type Speaker } from './clause.ts';
import { readClause, readDenial } from './clauses.ts';
import { withoutIdioms } from './idioms.ts';
import { emptyIntent, hasSubstance, type Intent, type Setting } from './intent.ts';
import { quote } from './markup.ts';
import { phrasesOf } from './phrases.ts';
import { addressesOthers } from './remarks.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';

type Source = Pick<Cursor, 'unit' | 'known' | 'text' | 'setting'>;

/** These bound the work that one field can cause. The longest legal path is well inside them. */
const MOST_CHARACTERS = 8000;
const MOST_TOKENS = 200;

const BEARINGS: Kind[] = ['direction', 'move', 'order', 'comma', 'then', 'and', 'period'];

const GROUP_NAME = /\bas (?:a )?group(?: name)?:? (?:"([^"]{1,200})"|(?:called |named )?(\w[\w '-]{0,60}))/i;
const QUOTED_PARTY = /\b(?:with|join) "([^"]{1,200})"/i;
const SPECIAL = /(?<!\b(?:nothing|no|not|anything|an?|the) )\bspecial(?: (?:order|action)\b)?(?:[ :,-]+|$)/i;

/** What a Movement, an Action or a sentence says. */
export function readWords(typed: string, setting: Setting, speaker: Speaker): Intent {
  const marked = SPECIAL.exec(typed);
  const words = typed.slice(0, marked?.index);
  const [naming = '', quoted, bare] = GROUP_NAME.exec(words) ?? [];
  const [joining = '', party] = QUOTED_PARTY.exec(words) ?? [];
  const unnamed = words.replace(naming, ' ').replace(joining, ' ');
  const { text, tokens } = phrasesOf(withoutIdioms(unnamed.slice(0, MOST_CHARACTERS), speaker), speaker.known);
  if (tokens.length > MOST_TOKENS || typed.length > MOST_CHARACTERS) {
    return { ...emptyIntent(), doubts: ['It is too long to read as an order.'] };
  }

  const intent = splitAt(tokens, (token) => isOneOf(token, 'correction', 'cancel'))
    .map((part) => readChoices(part, { ...speaker, text, setting }))
    .reduce(amend);
  if (tokens.findLast((token) => token.is === 'cancel' || bearsOrder(token))?.is === 'cancel') {
    intent.doubts.push(`${quote(text)} takes itself back.`);
  }
  if (naming) intent.group = (quoted ?? bare)?.trim();
  if (party !== undefined) intent.parties.push(party);
  if (setting === 'movement') demoteRequest(intent, text);
  if (marked) intent.types.push({ type: 'special', passing: false });
  if (marked) intent.request = typed.slice(marked.index + marked[0].length);
  else if (intent.flags.has('errand') || intent.flags.has('strange') || intent.targets.length > 0)
    intent.request = typed.replace(/^[\s:,|-]+(?:(?:is going to|will) )?/i, '').trimEnd();
  if (setting !== 'action' && tokens.every((token) => isOneOf(token, ...BEARINGS))) intent.flags.add('bearings');
  if (setting === 'movement') markIfLost(intent, tokens);
  return intent;
}

/** Only an Action can be a special order (MC-51). What a Movement asks for besides is passed over, with a warning. */
function demoteRequest({ flags, leftovers }: Intent, text: string): void {
  if (flags.delete('errand')) leftovers.push(text);
}

/** A Movement that says something, but neither where to go nor to stay. */
function markIfLost({ flags, types, legs, facings }: Intent, tokens: readonly Token[]): void {
  const goes = tokens.some((token) => isOneOf(token, 'to', 'move', 'direction', 'vague', 'via', 'place'));
  const empty = tokens.every((token) => isOneOf(token, 'comma', 'period', 'blank', 'same', 'facing'));
  if (empty || flags.has('stays') || flags.has('same') || legs.some(({ lead }) => lead !== 'from' && lead !== 'onward'))
    return;
  if (types.some(({ type }) => type === 'orbit' || type === 'take-off' || type === 'land')) return;
  if (types.length > 0 || facings.length > 0 ? flags.has('moves') : true) flags.add('lost');
  // "Not going to D3" sends it nowhere.
  const denies =
    tokens[0]?.is === 'not' && !tokens.some((token) => isOneOf(token, 'comma', 'period', 'but', 'and', 'then'));
  if (goes && !denies && flags.has('lost')) flags.add('moves');
}

function splitAt(tokens: readonly Token[], divides: (token: Token, index: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => (divides(token, index) ? parts.push([]) : parts.at(-1)?.push(token)));
  return parts;
}

const bearsOrder = (token: Token) => isOneOf(token, 'order', 'place', 'step', 'move', 'stay', 'join', 'errand');

/** Whether any of these could be the unit's order. "If they advance" and "anything that moves" say what others do. */
export function givesOrder(tokens: readonly Token[]): boolean {
  return tokens.some(
    (token, index) => bearsOrder(token) && (token.is === 'place' || !isOneOf(tokens[index - 1], 'foe', 'that')),
  );
}

/** An "or" makes a second meaning, unless it only widens a denial or what to shoot at. */
function readChoices(tokens: readonly Token[], source: Source): Intent {
  const offersChoice = (token: Token, index: number) => {
    if (token.is !== 'or') return false;
    const before = tokens.slice(0, index);
    const verb = before.findLast((each) =>
      isOneOf(each, 'order', 'move', 'join', 'facing', 'fire', 'routine', 'cover', 'errand'),
    );
    const opener = before.findLast((each) => isOneOf(each, 'not', 'comma', 'period', 'but', 'then'));
    const next = tokens.slice(index + 1).find((each) => !isOneOf(each, 'filler', 'article', 'at', 'hedge', 'comma'));
    const idle = isOneOf(verb, 'fire', 'routine', 'cover', 'errand');
    if (opener?.is === 'not' || !next || (idle && isOneOf(next, 'place', 'unit', 'errand'))) return false;
    return !idle || givesOrder(tokens.slice(index + 1));
  };
  const [first = emptyIntent(), ...others] = splitAt(tokens, offersChoice).map((part) => readClauses(part, source));
  if (others.length === 0) return first;
  const alternatives = others.slice(0, 4).map((other) => amend(first, other));
  return { ...first, alternatives, doubts: [`${quote(source.text)} offers a choice, and an order must make it.`] };
}

function clausesOf(tokens: readonly Token[]): Clause[] {
  const clauses: Clause[] = [{ opener: 'period', tokens: [] }];
  for (const token of tokens) {
    const last = clauses.at(-1);
    const divides = isOneOf(token, 'period', 'comma', 'and', 'then', 'but');
    const repeats = divides && last?.tokens.length === 0;
    if (!divides && !isOneOf(token, 'not', 'if', 'until', 'because')) last?.tokens.push(token);
    else if (repeats && ['comma', 'and', 'but'].includes(last.opener)) last.opener = token.is;
    else if (!repeats || last.opener !== 'then') clauses.push({ opener: token.is, word: token, tokens: [] });
  }
  return clauses;
}

function readClauses(tokens: readonly Token[], source: Source): Intent {
  const intent = emptyIntent();
  const start: Clause = { opener: 'period', tokens: [] };
  const cursor: Cursor = { ...source, intent, clause: start, index: 0, verb: null, inherited: true, lead: null };
  const clauses = clausesOf(tokens);

  clauses.forEach((clause, index) => {
    const { opener, word } = clause;
    const has = (...kinds: Kind[]) => clause.tokens.some((token) => isOneOf(token, ...kinds));
    const words = () =>
      quote(wordsOf(source.text, word && /\w/.test(word.text) ? [word, ...clause.tokens] : clause.tokens));
    if (opener === 'because') return;
    const isAside = ['comma', 'period'].includes(opener) && hasSubstance(intent) && addressesOthers(clause.tokens);
    if (isAside && !clauses.slice(0, index).some((earlier) => earlier.opener === 'if')) return;
    if (opener === 'if' || opener === 'until') {
      const settled = opener === 'if' ? isHarmless(clauses, index, cursor) : readUntil(clause, cursor);
      if (!settled) intent.doubts.push(`It depends on a condition, ${words()}, and an order cannot.`);
    } else if (has('past', 'later')) readElsewhen(clause, cursor);
    else if (opener === 'not') readDenial(cursor, clause);
    else {
      readClause(cursor, clause);
      const bare = clause.tokens.every((token) => isOneOf(token, 'hedge', 'question', 'filler'));
      if (has('hedge', 'question') && (bare || givesOrder(clause.tokens)))
        intent.doubts.push(`${words()} leaves it undecided.`);
    }
  });
  return intent;
}

/** "Dig in next round" is not this round's order. In "to D4 ready to assault", what comes first is. */
function readElsewhen(clause: Clause, cursor: Cursor): void {
  const at = clause.tokens.findIndex((token) => isOneOf(token, 'past', 'later'));
  const purpose = clause.tokens.findIndex(
    (token, index) => token.is === 'to' && isOneOf(clause.tokens[index + 1], 'order', 'routine', 'fire'),
  );
  const looksAhead = /^(?:prepar|ready)/i.test(clause.tokens[at]?.text ?? '');
  const kept = clause.tokens.slice(0, looksAhead ? at : Math.max(0, purpose));
  if (kept.length > 0 && clause.opener !== 'not') readClause(cursor, { ...clause, tokens: kept });
  if (looksAhead) cursor.intent.flags.add('routine');
  else if (givesOrder(clause.tokens)) cursor.intent.flags.add('elsewhen');
}

/** "Until I reach D4" is a standing order, and a unit may hold until anything. A move until something else is a condition. */
function readUntil({ tokens }: Clause, { intent, verb }: Cursor): boolean {
  const place = tokens.find((token) => token.is === 'place');
  const arrives = tokens.every((token) => isOneOf(token, 'filler', 'move', 'at', 'to', 'there', 'place', 'article'));
  if (!travels(verb)) return true;
  if (!arrives) return false;
  if (tokens[0] !== place) intent.flags.add('standing');
  if (place) intent.legs.push({ to: place.spot, lead: 'to', further: true });
  return true;
}

/** A condition on shooting changes nothing, since a unit shoots when it can. */
function isHarmless(clauses: readonly Clause[], index: number, { verb, intent }: Cursor): boolean {
  const end = clauses.findIndex(({ opener }, other) => other > index && opener === 'period');
  const [condition = [], ...after] = clauses.slice(index, end < 0 ? undefined : end).map(({ tokens }) => tokens);
  const opensClause = clauses[index - 1]?.tokens.length === 0;
  // As in "None. Room for one more if anyone wants a lift."
  const own = clauses[index - 1];
  const offers = index > 1 && own?.opener === 'period' && !opensClause && addressesOthers(condition);
  if (offers && !givesOrder([...own.tokens, ...condition, ...after.flat()])) return true;
  // Backing off when threatened is what Skirmish is.
  const unplaced = !clauses[index - 1]?.tokens.some((token) => isOneOf(token, 'place', 'step', 'order'));
  if (verb === 'move' && unplaced && intent.types.some(({ type }) => type === 'skirmish'))
    return !givesOrder(condition);
  if (!opensClause)
    return (
      (isIdle(verb) || verb === 'aid') &&
      !givesOrder(condition.filter(({ is }, at) => is !== 'place' && condition[at - 1]?.is !== 'article'))
    );
  const rest = [...condition, ...after.flat()];
  const shoots = [condition, ...after].some((part) =>
    part.some((token, at) => isOneOf(token, 'fire', 'routine') && part[at - 1]?.is !== 'foe'),
  );
  if (shoots) intent.flags.add('routine');
  return shoots && !givesOrder(rest);
}
