import { distance } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { areEnemies, placeOf, profileOf, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { ahead, begin, isIdle, previous, remaining, takesObjects, travels, wordsOf, type Cursor } from './clause.ts';
import { hasSubstance, isShelling, type Leg } from './intent.ts';
import { quote } from './markup.ts';
import { describesGround, GUARDING, passOverRemark } from './remarks.ts';
import { sameTile } from './spots.ts';
import { isOneOf, type Token } from './tokens.ts';

type Place = Extract<Token, { is: 'place' }>;

export function takePlace(cursor: Cursor, token: Place): void {
  const { intent, verb, lead, setting } = cursor;
  if (token.namesake && meansUnit(cursor, token, token.namesake)) {
    takeName(cursor, { ...token, is: 'unit', unit: token.namesake });
  } else if (
    verb === 'facing' &&
    (lead !== 'at' || isOneOf(cursor.clause.tokens[cursor.index - 2], 'foe', 'type', 'unit'))
  )
    intent.facings.push(token);
  else if (passOverRemark(cursor, token)) return;
  else if (staysWhereItIs(cursor, token)) return;
  else if (namesShelling(cursor)) intent.sites.push(token.spot);
  else if (lead === 'from' || (lead === 'via' && !isIdle(verb) && (verb !== 'construct' || intent.sites.length > 0)))
    addLeg(cursor, token.spot);
  else if (verb === 'fire') intent.targets.push(token);
  else if (verb === 'strange' && setting === 'action') return;
  else if (verb === 'strange' && lead !== 'to') intent.doubts.push(`It is not clear what ${token.text} is for.`);
  else if (verb === 'routine' && setting === 'movement' && lead === 'to' && !describesGround(cursor))
    addLeg(cursor, token.spot);
  else if (guards(cursor)) intent.sites.push(token.spot);
  else if (isIdle(verb)) return;
  else if (travels(verb) || verb === 'strange' || verb === 'facing') addLeg(cursor, token.spot);
  else {
    if (cursor.vague && !takesObjects(verb)) doubtVague(cursor, token.text);
    intent.sites.push(token.spot);
  }
}

/** In "stay at B6 and build a trench in C6", B6 is not what the order is for. */
function staysWhereItIs({ verb, setting, intent, known: { view }, unit }: Cursor, { spot }: Place): boolean {
  const first = setting !== 'action' && intent.legs.length === 0;
  return verb === 'hold' && first && sameTile(view.board.grid, spot.at, placeOf(view, unit));
}

/** "VOLE defends C6", with no word of a move, is to hold that tile. */
function guards({ verb, setting, intent, clause, index }: Cursor): boolean {
  const [word, other] = clause.tokens.slice(0, index).filter((token) => !isOneOf(token, 'filler', 'comma', 'at'));
  return (
    verb === 'routine' && setting === 'sentence' && !hasSubstance(intent) && !other && GUARDING.test(word?.text ?? '')
  );
}

/** "E5 bombard", with the tile first. */
function namesShelling(cursor: Cursor): boolean {
  const [next] = remaining(cursor);
  const shells = next?.is === 'order' && isShelling(next.type);
  return (
    shells &&
    cursor.verb === null &&
    cursor.lead === null &&
    remaining(cursor).length === 1 &&
    cursor.setting === 'action'
  );
}

/** A label that is also a callsign is the unit where an order wants a unit, and the tile where it wants a tile. */
function meansUnit(cursor: Cursor, { spot, text }: Place, namesake: Unit): boolean {
  const { verb, lead, known, unit } = cursor;
  if (lead === 'at' && verb !== 'air-strike' && verb !== 'fire' && previous(cursor)?.text.toLowerCase() !== 'on')
    return false;
  const located = !travels(verb) && remaining(cursor).some(({ is }) => is === 'at') && ahead(cursor, 'place');
  if (located || takesObjects(verb) || isIdle(verb) || ((verb === 'join' || verb === 'with') && lead === null))
    return true;
  const [here, there] = [placeOf(known.view, unit), placeOf(known.view, namesake)];
  const { speed, supportRange } = profileOf(known.view, unit);
  const reach = (travels(verb) ? 2 * speed : supportRange) * known.view.board.grid.size;
  if (here && there && spot.at && distance(here, spot.at) > Math.max(reach, distance(here, there))) {
    cursor.intent.doubts.push(
      `${text} is both a unit and a distant tile. Name the unit's tile, or write "tile ${text}".`,
    );
  }
  return false;
}

export function addLeg(cursor: Cursor, to: Leg['to']): void {
  const { intent, clause, lead, known } = cursor;
  const before = clause.tokens.slice(0, cursor.index);
  const last = intent.legs.findLast((leg) => leg.lead !== 'from' && leg.lead !== 'onward');
  const isFirst = !before.some((token) => isOneOf(token, 'place', 'step'));
  const further = (clause.opener === 'then' && isFirst) || (clause.opener === 'and' && !cursor.inherited && !!last);
  const repeats = !!last && 'at' in last.to && 'at' in to && sameTile(known.view.board.grid, last.to.at, to.at);

  if (cursor.vague && 'at' in to) doubtVague(cursor, to.text);
  else if (last && 'at' in to && !repeats && !further && lead !== 'via' && lead !== 'from') {
    if (before.some(({ is }) => is === 'foe')) return;
    const unclear = lead === 'at' ? cursor.inherited || !isFirst : previous(cursor)?.is === 'unknown';
    if (unclear || (clause.opener === 'and' && isFirst && lead === null && 'at' in last.to && last.lead !== 'via')) {
      intent.doubts.push(`It names two destinations, ${last.to.text} and ${to.text}.`);
    }
  }
  if (cursor.verb === 'strange') {
    const words = intent.leftovers.pop() ?? '';
    if (cursor.setting === 'sentence') intent.doubts.push(`${quote(words)} is not an order that is known here.`);
    intent.flags.delete('strange');
    begin(cursor, 'move');
  }
  const [next, after] = remaining(cursor).filter(({ is }) => is !== 'direction');
  const purpose = isOneOf(
    after,
    'order',
    'routine',
    'cover',
    'fire',
    'errand',
    'facing',
    'join',
    'take',
    'lay',
    'unknown',
    'filler',
    'move',
  );
  const onward = lead === null && intent.legs.length === 0 && 'at' in to && next?.is === 'to' && !purpose;
  const held = lead === 'at' && (intent.goals.length > 0 || before.some((token) => isOneOf(token, 'foe', 'type')));
  const foe = held && cursor.verb !== 'move' ? clause.tokens[cursor.index] : undefined;
  intent.legs.push({ to, lead: onward ? 'onward' : lead, further, foe });
  Object.assign(cursor, { vague: undefined, lead: lead === 'via' ? lead : null });
}

function doubtVague({ intent, vague }: Cursor, place: string): void {
  intent.doubts.push(`${quote(`${vague?.text ?? ''} ${place}`)} is not one place. Name a tile, or a side of one.`);
}

/** A unit, a structure or a kind of structure. */
export function takeName(cursor: Cursor, token: Token): void {
  const { intent, verb, lead, unit, known } = cursor;
  if (token.is === 'units') {
    const ids = token.units.map(({ id }) => id);
    if (!isIdle(verb)) intent.doubts.push(`${token.text} could be ${listWords(ids, 'or')}.`);
  } else if (token.is === 'unit' && isOnlyAJoin(cursor)) intent.leaders.push(token.unit.id);
  else if (token.is === 'unit' && token.unit.id === unit.id) return;
  else if (verb === 'facing') intent.facings.push(token);
  else if (verb === 'fire' || isHeldAgainst(cursor, token)) intent.targets.push(token);
  else if (
    verb === 'construct' ||
    (verb === null && token.is === 'kind' && lead === null && cursor.setting === 'action')
  ) {
    if (token.is === 'kind' && !(intent.kinds.length > 0 && (lead ?? cursor.vague))) intent.kinds.push(token.kind);
  } else if (isShelling(verb)) intent.targets.push(token);
  else if (takesObjects(verb)) {
    if (!cursor.vague && (token.is !== 'kind' || lead === null || verb === 'air-strike')) intent.objects.push(token);
  } else if (
    token.is === 'unit' &&
    (verb === 'join' || verb === 'with') &&
    !areEnemies(known.view, unit.side, token.unit.side)
  ) {
    intent.leaders.push(token.unit.id);
  } else if (travels(verb) && !cursor.vague && lead !== 'via' && lead !== 'from') intent.goals.push(token);
}

/** "DOC with OGRE" is a join whoever OGRE is, and the rules for groups say what is wrong with it. */
function isOnlyAJoin({ verb, setting, clause, intent }: Cursor): boolean {
  const alone = clause.tokens.length === 2 && !hasSubstance(intent) && intent.flags.size === 0;
  return verb === 'with' && setting === 'sentence' && alone;
}

/** In "hold OGRE", an enemy straight after an order to stay can only be a target. */
function isHeldAgainst(cursor: Cursor, token: Token): boolean {
  const { verb, known, unit } = cursor;
  const stays = (verb === 'hold' || verb === 'dig-in') && previous(cursor)?.is === 'order';
  return stays && token.is === 'unit' && areEnemies(known.view, unit.side, token.unit.side);
}

export function takeUnknown(cursor: Cursor, token: Token): void {
  const { intent, verb, clause, known } = cursor;
  intent.flags.add('wordy');
  const looksLikeName = /[\p{Lu}\d]/u.test(token.text);
  if (takesObjects(verb) && (looksLikeName || verb !== 'aid')) {
    const next = remaining(cursor)[0];
    const typed = next?.is === 'number' ? `${token.text} ${next.text}` : token.text;
    const [near, ...others] = known.things.near(typed).filter((thing) => thing.is === 'unit');
    if (near && others.length === 0) {
      intent.slips.push(`${quote(typed)} was read as ${near.unit.id}.`);
      takeName(cursor, { ...token, ...near });
      return;
    }
    if (looksLikeName) intent.strangers.push(typed);
  }
  // The "to" of "try to hotwire the truck" leads nowhere.
  const infinitive = cursor.setting === 'action' && previous(cursor)?.text.toLowerCase() === 'to' && verb === null;
  if (!cursor.inherited || (cursor.lead !== null && (!infinitive || ahead(cursor, 'place')))) return;
  if (
    clause.tokens
      .slice(0, cursor.index)
      .some((each) => isOneOf(each, 'foe', 'place', 'step', 'unit', 'that', 'picture'))
  )
    return;
  const opens = cursor.setting === 'action' && intent.types.length === 0 && intent.flags.size === 1;
  if (opens || (cursor.setting !== 'movement' && ['and', 'then'].includes(clause.opener))) intent.flags.add('strange');
  // A remark after a comma is colour, unless it holds something that an order is made of.
  const weighty = clause.tokens.some((each) => isOneOf(each, 'order', 'place', 'step', 'direction', 'errand', 'kind'));
  if (weighty || intent.flags.has('strange')) intent.leftovers.push(wordsOf(cursor.text, clause.tokens));
  begin(cursor, 'strange');
}

/** A compass word that is no part of a place or a step. */
export function takeDirection(cursor: Cursor, { way }: Extract<Token, { is: 'direction' }>): void {
  const { intent, verb, lead } = cursor;
  if (verb === 'facing') intent.facings.push(way);
  else if (verb === 'construct' && !ahead(cursor, 'place') && intent.sites.length === 0) {
    intent.doubts.push(`It is not clear where ${way} puts the structure. Name a tile, or a side of one.`);
  } else if (travels(verb) && lead !== 'from' && lead !== 'via' && !isOneOf(remaining(cursor)[0], 'scenery', 'kind')) {
    if (intent.legs.some((leg) => leg.lead !== 'from' && leg.lead !== 'onward') && !ahead(cursor, 'place')) {
      intent.doubts.push(`It is not clear whether ${way} is a further move or a facing.`);
    }
    intent.headings.push(way);
  }
}
