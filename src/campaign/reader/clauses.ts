import { distance } from '../../geometry/index.ts';
import { begin, isIdle, previous, takesObjects, travels, wordsOf, type Clause, type Cursor } from './clause.ts';
import { isShelling, type Flag, type Intent } from './intent.ts';
import { quote } from './markup.ts';
import { addLeg, takeDirection, takeName, takePlace, takeUnknown } from './nouns.ts';
import { splitsHexes, stepFrom } from './spots.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';
import { VERB_RULES } from './verbs.ts';

// prettier-ignore
const FLAGS: Partial<Record<Kind, Flag>> = {
  picture: 'picture', standing: 'standing', together: 'together', same: 'same', blank: 'blank',
  supplies: 'supplies',
};

/** Reads a clause into the intent. Each token changes it, is known to change nothing, or is left over. */
export function readClause(cursor: Cursor, clause: Clause): void {
  const { intent } = cursor;
  const last = cursor.clause.tokens.at(-1);
  const listing = isOneOf(last, 'place', 'unit', 'structure') && ['comma', 'and'].includes(clause.opener);
  // As in "Bombard: E5".
  const awaited = isOneOf(last, 'order', 'facing', 'join', 'with', 'fire', 'errand') && clause.opener === 'comma';
  const turnsToMove = clause.tokens[0]?.is === 'to' && cursor.setting !== 'action' && cursor.verb !== 'errand';
  if (turnsToMove || !(awaited || (listing && cursor.verb !== 'facing'))) cursor.verb = carriedVerb(intent, clause);
  if (!listing || cursor.lead !== 'via' || clause.opener !== 'and') cursor.lead = null;
  Object.assign(cursor, { clause, inherited: true, vague: undefined });

  const legs = intent.legs.length;
  for (cursor.index = 0; cursor.index < clause.tokens.length; cursor.index++) {
    const token = clause.tokens[cursor.index];
    if (token) take(cursor, token);
  }
  if (intent.legs.length > legs) intent.flags.delete('unplaced');
  else if (legs > 0 && leadsOn(cursor)) intent.flags.add('unplaced');
}

/** "Build a trench, at C6" goes on with the same order; "then C6" does not. */
function carriedVerb({ types }: Intent, { opener, tokens }: Clause): Cursor['verb'] {
  const type = types.at(-1)?.type ?? null;
  const ends = opener === 'then' || tokens[0]?.is === 'to' || travels(type) || type === 'hold' || type === 'dig-in';
  return ends ? null : type;
}

/** "Then to the river" is a further leg, to nowhere that we can find. */
function leadsOn({ verb, clause }: Cursor): boolean {
  const returns = clause.tokens.some(({ text }) => /^(?:back|return)$/i.test(text));
  const onward = clause.tokens.some((token) => isOneOf(token, 'to', 'move', 'scenery', 'kind', 'unit'));
  const goes = clause.opener === 'then' ? returns || onward : clause.opener === 'and' && returns;
  return goes && (verb === null || verb === 'move' || verb === 'strange');
}

function take(cursor: Cursor, token: Token): void {
  const { intent, verb } = cursor;
  const flag = FLAGS[token.is];
  if (flag) intent.flags.add(flag);
  if (!cursor.inherited && (verb === 'aside' || verb === 'errand')) {
    // "Scout ahead to D4", as a Movement, moves as well.
    if (verb === 'aside' || token.is !== 'to' || cursor.setting !== 'movement') return;
    begin(cursor, 'move');
  }
  VERB_RULES[token.is]?.(cursor, token);

  switch (token.is) {
    case 'to':
    case 'from':
    case 'via':
      Object.assign(cursor, { lead: token.is, vague: previous(cursor)?.is === 'vague' ? cursor.vague : undefined });
      return;
    case 'at':
      if (cursor.lead === null || startsAfresh(cursor)) cursor.lead = 'at';
      return;
    case 'vague':
      cursor.vague = token;
      return;
    case 'place':
      return takePlace(cursor, token);
    case 'step':
      return takeStep(cursor, token);
    case 'unit':
    case 'units':
    case 'structure':
    case 'kind':
      return takeName(cursor, token);
    case 'type':
      if (verb === 'air-strike' || verb === 'fire') intent.quarries.push(token.type);
      return;
    case 'direction':
      return takeDirection(cursor, token);
    case 'unknown':
      return takeUnknown(cursor, token);
    default:
      takeDetail(cursor, token);
  }
}

/** In "to the farm at D4" the "to" reaches D4. In "to E3 to menace the tank at F4" it does not reach F4. */
function startsAfresh({ lead, intent, clause, index }: Cursor): boolean {
  const placed = clause.tokens.slice(0, index).filter(({ is }) => is === 'place').length;
  return lead === 'to' && placed > 0 && intent.legs.some((leg) => leg.lead === 'to');
}

function takeStep(cursor: Cursor, { step, text }: Extract<Token, { is: 'step' }>): void {
  const { grid } = cursor.known.view.board;
  const here = cursor.unit.at;
  if (travels(cursor.verb) || (cursor.verb === 'strange' && cursor.setting === 'movement')) addLeg(cursor, step);
  else if (here && isShelling(cursor.verb) && !splitsHexes(grid, step))
    cursor.intent.sites.push(stepFrom(grid, here, step));
  else if (!isIdle(cursor.verb))
    cursor.intent.doubts.push(`It is not clear what ${quote(text)} is for. Name the tile.`);
}

const OWN_TILE =
  /^(?:here|(?:my|our)sel(?:f|ves)|(?:my|our|this)(?: own| current)? (?:tile|square|hex|position|location))$/i;

function takeDetail(cursor: Cursor, token: Token): void {
  const { intent, verb, clause, index } = cursor;
  const rest = clause.tokens.slice(index + 1);
  const placed = rest.some(({ is }) => is === 'place');
  if (token.is === 'mend' && !isIdle(verb)) intent.mends.push(token.mend);
  else if (takesObjects(verb) && /^(?:them|him|her|it)$/i.test(token.text))
    intent.objects.push(...intent.goals.filter(({ is }) => is === 'unit'));
  else if (token.is === 'treat' && verb === 'aid') intent.treat = token.treat;
  else if (token.is === 'treat' && (isIdle(verb) || verb === 'load')) intent.flags.add('errand');
  else if (
    verb === 'defensive-fire' &&
    cursor.unit.at &&
    !placed &&
    OWN_TILE.test(wordsOf(cursor.text, [token, ...rest]))
  ) {
    intent.sites.push({ text: token.text, at: cursor.unit.at, whole: true });
  } else if (token.is === 'that' && !cursor.inherited && !placed) begin(cursor, 'aside');
  else if (
    token.is === 'number' &&
    travels(verb) &&
    (placed ? fallsShort(cursor, token.value, rest) : !isRestated(cursor, rest))
  ) {
    intent.doubts.push(`It is not clear where ${quote(wordsOf(cursor.text, clause.tokens))} leads.`);
  }
}

/** "1 tile towards E3" does not get there, if E3 is further. A diagonal tile is half as long again, near enough. */
function fallsShort({ unit, known, intent }: Cursor, length: number, [measure, to, place]: Token[]): boolean {
  if (!isOneOf(measure, 'tiles', 'inches') || to?.is !== 'to' || place?.is !== 'place' || intent.legs.length > 0)
    return false;
  const reach = measure?.is === 'tiles' ? 1.5 * length * known.view.board.grid.size : length + 6;
  return !!unit.at && !!place.spot.at && distance(unit.at, place.spot.at) > reach;
}

/** "D3 (2 tiles)" gives the length of a move that is already clear. */
function isRestated({ intent, clause }: Cursor, [measure, ...rest]: Token[]): boolean {
  const remark =
    clause.opener === 'comma' && intent.legs.length > 0 && !rest.some(({ is }) => is === 'direction' || is === 'vague');
  return remark && (isOneOf(measure, 'tiles', 'inches', 'filler') || clause.word?.text === '(');
}

/** A clause that follows "not". */
export function readDenial(cursor: Cursor, { tokens, word }: Clause): void {
  const { denied, flags, doubts } = cursor.intent;
  const head = tokens.find((token) => !isOneOf(token, 'filler', 'article', 'to'));
  const placed = tokens.some(({ is }) => is === 'place' || is === 'step');
  for (const token of tokens) if (token.is === 'order' && !placed) denied.push(token.type);

  if (placed && tokens.some((token) => isOneOf(token, 'via', 'vague', 'unknown'))) {
    doubts.push('It says where not to go. Name the tiles to pass through instead.');
  } else if (cursor.verb === 'aid' && head?.is === 'unit' && cursor.intent.objects.length === 0) {
    doubts.push('It says whom not to treat. Name the patients instead.');
  } else if (
    head?.is === 'move' &&
    tokens.every((token) => isOneOf(token, 'move', 'filler', 'that', 'at', 'or', 'fire'))
  ) {
    flags.add('stays');
  } else if (!head && /^no$/i.test(word?.text ?? '')) flags.add(cursor.setting === 'action' ? 'blank' : 'stays');
  else if (
    !head &&
    /^can/i.test(word?.text ?? '') &&
    cursor.setting === 'movement' &&
    !placed &&
    cursor.intent.legs.length === 0
  )
    flags.add('stays');
  else if (head?.is === 'fire' && /^no$/i.test(word?.text ?? '')) flags.add('blank');
  else if (head?.is === 'fire' && !tokens.some((token) => isOneOf(token, 'unit', 'place'))) flags.add('errand');
  cursor.verb = null;
}
