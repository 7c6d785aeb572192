import { profileOf, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import { ahead, begin, isIdle, previous, remaining, travels, wordsOf, type Cursor } from './clause.ts';
import { isShelling } from './intent.ts';
import { takeUnknown } from './nouns.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';

/** What each kind of verb does to the reading. */
export const VERB_RULES: Partial<Record<Kind, (cursor: Cursor, token: Token) => void>> = {
  order(cursor, token) {
    if (token.is !== 'order' || describesOthers(cursor)) return;
    if (isMentioned(cursor, token.type)) {
      begin(cursor, 'aside', 'routine');
      return;
    }
    // "Stay in orbit" and "orbit to H5" only say where the unit is.
    if (token.type === 'orbit' && cursor.unit.layer === 'orbit') {
      cursor.intent.flags.add('routine');
      return;
    }
    if (/^dug/i.test(token.text) && cursor.setting === 'movement' && !can(cursor, 'dig-in')) {
      begin(cursor, 'hold', 'stays');
      return;
    }
    const type = typeMeant(cursor, token.type, token.text);
    if (type === 'move' || type === 'errand') begin(cursor, type, type === 'move' ? 'moves' : type);
    else name(cursor, type);
  },
  move(cursor, { text }) {
    if (describesOthers(cursor)) return;
    if (cursor.unit.aboard !== undefined && /^get\w* out/i.test(text)) {
      name(cursor, 'unload');
      return;
    }
    if (cursor.inherited || !travels(cursor.verb)) begin(cursor, 'move');
    cursor.intent.flags.add('moves');
  },
  stay(cursor, { text }) {
    if (describesOthers(cursor)) return;
    if ((remaining(cursor)[0]?.is === 'to' && /^circl/i.test(text)) || fliesOver(cursor, text))
      begin(cursor, 'move', 'moves');
    else if (ahead(cursor, 'vague', 'unit', 'unknown', 'routine') && cursor.setting !== 'movement')
      begin(cursor, 'routine', 'routine');
    else if (ahead(cursor, 'vague', 'unit')) begin(cursor, 'routine');
    else if (cursor.setting === 'action' || cursor.intent.legs.length > 0) name(cursor, 'hold');
    else begin(cursor, 'hold', 'stays');
  },
  none(cursor) {
    const { setting, intent, inherited } = cursor;
    if (inherited && intent.legs.length === 0) intent.flags.add(setting === 'action' ? 'blank' : 'stays');
  },
  take(cursor, token) {
    if (ahead(cursor, 'place')) begin(cursor, 'move', 'takes');
    else if (ahead(cursor, 'unknown') && !ahead(cursor, 'scenery')) takeUnknown(cursor, token);
    else begin(cursor, 'routine', 'takes');
  },
  join(cursor) {
    begin(cursor, 'join');
    takeGroupName(cursor);
  },
  with(cursor) {
    if (!travels(cursor.verb)) return;
    begin(cursor, cursor.verb === 'join' ? 'join' : 'with');
    takeGroupName(cursor);
  },
  filler(cursor, { text }) {
    if (/^launch$/i.test(text) && cursor.unit.layer === 'landed' && !ahead(cursor, 'order', 'unknown'))
      name(cursor, 'take-off');
  },
  facing: (cursor) => begin(cursor, 'facing'),
  lay(cursor) {
    if (ahead(cursor, 'kind') && can(cursor, 'construct')) name(cursor, 'construct');
    else if (!ahead(cursor, 'unknown', 'kind', 'errand', 'article')) settleIn(cursor);
    else if (!ahead(cursor, 'routine', 'cover', 'fire', 'order')) begin(cursor, 'errand', 'errand');
  },
  fire(cursor, { text }) {
    if (!isFiring(cursor)) begin(cursor, 'fire', /^(?:at|fight|hit|strik)/i.test(text) ? 'attacks' : 'fires');
  },
  cover(cursor, { text }) {
    if (isFiring(cursor) && cursor.intent.sites.length + cursor.intent.objects.length === 0) return;
    if (isFiring(cursor)) begin(cursor, 'aside');
    else if (!can(cursor, 'defensive-fire') || !ahead(cursor, 'place', 'unit')) begin(cursor, 'routine', 'routine');
    else if (/^(?:cover|protect)/i.test(text)) name(cursor, 'defensive-fire');
    else begin(cursor, 'fire', 'covers');
  },
  routine(cursor, { text }) {
    if (/^(?:help|assist)/i.test(text) && can(cursor, 'aid') && ahead(cursor, 'unit', 'treat')) name(cursor, 'aid');
    else if (fliesOver(cursor, text)) begin(cursor, 'move', 'moves');
    else begin(cursor, 'routine', 'routine');
  },
  errand(cursor, { text }) {
    const isNoun = isOneOf(previous(cursor), 'article', 'foe') && travels(cursor.verb) && !cursor.inherited;
    // "Scan for targets" is what any unit does.
    const scouts = /^(?:scout|recon)/i.test(text) && !isNoun;
    if (scouts && cursor.setting !== 'action' && ahead(cursor, 'to')) begin(cursor, 'move', 'moves');
    else if (ahead(cursor, 'foe') ? scouts || /^(?:scan|look|check)/i.test(text) : scouts && isBare(cursor))
      begin(cursor, 'routine', 'routine');
    else if (!isNoun) begin(cursor, 'errand', 'errand');
  },
};

/** A bare "set up" is what a unit does wherever it stops. */
function settleIn(cursor: Cursor): void {
  const [word] = cursor.clause.tokens.slice(cursor.index);
  if (ahead(cursor, 'routine', 'cover', 'fire', 'order')) return;
  if (/^fortif/i.test(word?.text ?? '') && can(cursor, 'dig-in') && !can(cursor, 'construct')) name(cursor, 'dig-in');
  else if (!/^set/i.test(word?.text ?? '')) begin(cursor, 'errand', 'errand');
  else if (ahead(cursor, 'place')) begin(cursor, 'move');
  else begin(cursor, 'routine', cursor.setting === 'movement' && cursor.intent.legs.length === 0 ? 'stays' : 'routine');
}

/** An aircraft that is to "patrol D3" or "circle over D3" must fly there. */
function fliesOver(cursor: Cursor, verb: string): boolean {
  const { unit, intent, setting } = cursor;
  const airborne = unit.layer === 'airborne' && setting !== 'action' && intent.legs.length === 0;
  return airborne && /^(?:patrol|circl|loiter|cap$)/i.test(verb) && ahead(cursor, 'place');
}

const isFiring = ({ verb }: Cursor) => verb === 'air-strike' || isShelling(verb);
const isBare = (cursor: Cursor) => remaining(cursor).every((token) => isOneOf(token, 'filler', 'article'));
const can = ({ known, unit }: Cursor, type: OrderType) => profileOf(known.view, unit).orders.includes(type);

/** In "cover the advance" and "while RED-1 assaults", the order is not this unit's. */
function describesOthers(cursor: Cursor): boolean {
  const before = cursor.clause.tokens.slice(0, cursor.index);
  if (!cursor.inherited) {
    if (cursor.verb === 'strange') return before.some((token) => isOneOf(token, 'article', 'foe', 'unit'));
    const owned = isOneOf(before.at(-1), 'article', 'unit', 'type', 'foe', 'unknown');
    return isIdle(cursor.verb) && (owned || before.some((token) => isOneOf(token, 'foe', 'unit', 'that')));
  }
  const subject = before.find(
    (token) => token.is === 'foe' || (token.is === 'unit' && token.unit.id !== cursor.unit.id),
  );
  if (!subject || cursor.verb === 'join' || cursor.verb === 'with') return false;
  cursor.intent.goals = cursor.intent.goals.filter((goal) => goal !== subject);
  begin(cursor, 'aside');
  return true;
}

/** "Hold against any assault" and "back to A3 for repairs" speak of an order, and do not give it. */
function isMentioned(cursor: Cursor, type: OrderType): boolean {
  const { verb, inherited, unit, clause, index } = cursor;
  if (type === verb || can(cursor, type)) return false;
  // Only aircraft run out of ammunition.
  if (/^reload/i.test(clause.tokens[index]?.text ?? '')) return unit.layer === undefined;
  const before = clause.tokens.slice(0, index);
  if (type === 'aid' || type === 'repair') {
    const helped = type === 'aid' || unit.broken.length === 0 || ahead(cursor, 'unit');
    return helped && before.some(({ text }) => /^(?:for|receiv\w+|need\w*|await\w*|get\w*)$/i.test(text));
  }
  const owned = isOneOf(before.at(-1), 'article', 'foe', 'unit');
  return owned && !inherited && !travels(verb) && verb !== 'strange' && verb !== 'facing';
}

/** "Pick up the black box" and "repair the generator" are for things that the rules do not have. */
function isForSomethingElse(cursor: Cursor, next: Token | undefined): boolean {
  const known = ahead(cursor, 'unit', 'units', 'type', 'kind', 'structure', 'mend', 'supplies');
  const plain = next?.is === 'unknown' && /^\p{Ll}+$/u.test(next.text) && remaining(cursor)[0]?.is === 'article';
  return plain && !known && cursor.known.things.near(next.text).length === 0;
}

/** Some order words mean another thing for a unit that could never give that order, or with a structure after them. */
function typeMeant(cursor: Cursor, type: OrderType, typed: string): OrderType | 'move' | 'errand' {
  const next = remaining(cursor).find((token) => !isOneOf(token, 'article', 'filler', 'number'));
  const flies = cursor.unit.layer !== undefined;
  if ((type === 'dig-in' || (type === 'deploy' && !flies)) && next?.is === 'kind' && !/in$/i.test(typed)) {
    return type === 'deploy' || can(cursor, 'construct') ? 'construct' : type;
  }
  if (type === 'dig-in' && next?.is === 'unknown' && /^dig(?:s|ging)?$/i.test(typed)) return 'errand';
  if (/^(?:get|hop|climb|jump|pil)\w* in/i.test(typed) && !isOneOf(next, 'unit', 'type')) return 'move';
  if (/^drop\w*$/i.test(typed) && !/off$/i.test(typed) && next?.is !== 'supplies') {
    const carries = profileOf(cursor.known.view, cursor.unit).capacity > 0 && !isOneOf(next, 'unknown', 'to', 'errand');
    if (!carries) return ahead(cursor, 'place') && !isOneOf(next, 'unknown', 'errand') ? 'move' : 'errand';
  }
  if ((type === 'load' || type === 'repair') && isForSomethingElse(cursor, next)) return 'errand';
  if (type === 'unload' && next?.is === 'supplies' && can(cursor, 'resupply')) return 'resupply';
  if (type === 'deploy' && next?.is === 'unit' && next.unit.aboard === cursor.unit.id) return 'unload';
  if (type === 'deploy' && !flies) return next?.is === 'unknown' ? 'errand' : 'move';
  return type;
}

function name(cursor: Cursor, type: OrderType): void {
  const { intent, setting, clause } = cursor;
  const arrived = intent.legs.length > 0 || clause.opener === 'then' || clause.tokens.some(({ is }) => is === 'there');
  const afterMove = intent.types.some((other) => travels(other.type)) && clause.opener === 'and';
  const asVerb = setting !== 'action' || ahead(cursor, 'place', 'step');
  intent.types.push({ type, passing: type === 'hold' ? arrived || afterMove : type === 'advance' && asVerb });
  begin(cursor, type);
}

/** What follows "join" or "with" is a group's name, unless it is a unit or says no more than "the assault". */
function takeGroupName(cursor: Cursor): void {
  const rest = remaining(cursor);
  const end = rest.findIndex((token) =>
    isOneOf(token, 'to', 'at', 'via', 'facing', 'standing', 'together', 'place', 'step'),
  );
  const words = rest.slice(0, end < 0 ? undefined : end);
  if (words.some((token) => isOneOf(token, 'unit', 'units', 'with'))) return;
  const named = words.slice(words[0]?.is === 'article' ? 1 : 0);
  const text = wordsOf(cursor.text, named);
  if (named.every((token) => isOneOf(token, 'filler', 'order', 'article', 'of', 'move')) && !/^\p{Lu}.* /u.test(text)) {
    if (cursor.verb === 'join' && end < 0) cursor.intent.flags.add('follows');
    return;
  }
  cursor.intent.parties.push(text);
  cursor.index += words.length;
}
