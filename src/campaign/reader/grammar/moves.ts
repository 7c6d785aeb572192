import type { Compass } from '../../../geometry/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { sameTile, sideOf, stepFrom, type Offset, type Spot } from '../lexicon/places.ts';
import { is } from '../lexicon/terms.ts';
import { nounEnd } from './asides.ts';
import { clauseEnd, isPadding, isPossessive, isPunctuation, isVerb, leadsToAction, namesAThing } from './clause.ts';
import type { Cursor, Production } from './cursor.ts';
import { isDamage } from './sums.ts';
import { isWork, legsOf, travels, type Leg, type ParsedStep } from './tree.ts';

// Places, paths and facings.

export interface Found<Thing> {
  found: Thing;
  end: number;
  facing?: Compass;
}

/** A tile or a point, with the part of it that is meant: "hex D4", "D4 NE", "the north edge of D4". */
export function placeAt(cursor: Cursor, from: number): Found<Spot> | null {
  const padded = (index: number) =>
    cursor.skip(index, (term) => (isPadding(term) && !is(term, 'to')) || term.mark === '#');
  const start = padded(from);
  const { way } = cursor.term(start);
  const partOf = way && is(cursor.term(start + 1), 'part') && is(cursor.term(start + 2), 'of');
  const middle = is(cursor.term(start), 'of') && start > from;
  const index = partOf ? padded(start + 3) : middle ? padded(start + 1) : start;
  const term = cursor.term(index);
  const spot =
    term.spot ?? (partOf && is(term, 'here') && cursor.here ? { text: term.text, at: cursor.here, whole: true } : null);
  if (!spot) return null;
  if (partOf) return { found: sideOf(cursor.grid, spot, way), end: index + 1 };

  const bracketed =
    cursor.term(index + 1).mark === '(' || (cursor.role === 'end' && cursor.term(index + 1).mark === ',');
  const after = index + 1 + Number(bracketed);
  const side = cursor.term(after).way;
  const next = cursor.term(after + 1);
  const goesOn =
    is(next, 'to', 'toward', 'of', 'via') || (next.value !== undefined && !is(cursor.term(after + 2), 'speed'));
  if (!side || !spot.whole || (goesOn && !next.mark)) return { found: spot, end: index + 1 };
  if (is(next, 'part')) return { found: sideOf(cursor.grid, spot, side), end: after + 2 };
  // The game's own forms, and its maps' own labels, put a facing after a tile (FC-33).
  const printed = cursor.grid.labels === 'numbers' && !/^\d+,\d+$/.test(spot.text);
  if (printed || cursor.speaker.official) return { found: spot, end: after + 1, facing: side };
  return { found: sideOf(cursor.grid, spot, side), end: after + 1 };
}

const SIDEWAYS: Record<string, Compass> = { up: 'N', down: 'S', left: 'W', right: 'E' };

/** A distance, a direction or both: "2 tiles east", "east x2", "1N", "6 inches", "north". */
export function offsetAt(cursor: Cursor, from: number): Found<Partial<Offset>> | null {
  const first = cursor.term(from);
  if (!first.way && first.value === undefined && !/^(?:an?|up|down|left|right)$/i.test(first.text)) return null;
  const wayOf = (index: number, counted: boolean) => {
    const term = cursor.term(index);
    if (term.way) return term.unit && term.text === term.unit.id ? undefined : term.way;
    const sums =
      cursor.role === 'tracker' ||
      legsOf(cursor.parse).some(({ to }) => 'at' in to) ||
      (cursor.step && !travels(cursor.step.verb));
    return counted && !sums ? SIDEWAYS[term.text.toLowerCase()] : undefined;
  };
  const distanceAt = (index: number) => {
    const term = cursor.term(index);
    const measured = cursor.skip(index + 1, (word) => /^(?:more|full|whole)$/i.test(word.text));
    const unit = cursor.term(measured);
    const inches = is(unit, 'inches') || (unit.mark === '"' && !!unit.lexemes[0]?.glued);
    const length =
      term.value ?? (/^an?$/i.test(term.text) && is(unit, 'tiles') && !cursor.term(measured + 1).spot ? 1 : undefined);
    if (length === undefined || cursor.term(index - 1).mark === '/' || unit.mark === '/') return null;
    const named = inches || is(unit, 'tiles');
    return {
      length,
      measure: inches ? ('inches' as const) : ('tiles' as const),
      named,
      end: named ? measured + 1 : index + 1,
    };
  };
  const done = (found: Partial<Offset>, end: number) => ({ found: { text: cursor.text(from, end), ...found }, end });

  const distance = distanceAt(from);
  if (distance) {
    const { length, measure, named } = distance;
    const spent = cursor.role !== 'tracker' && /^(?:speed|spd)$/i.test(cursor.term(distance.end).text);
    const index = cursor.skip(distance.end + Number(spent), (term, at) => {
      const bracket = term.mark === '(' && distanceAt(at + 1)?.named;
      return (
        !wayOf(at, true) &&
        (/^(?:to|towards?|on|in|at|the|direction|due|straight|directly|further|diagonally)$/i.test(term.text) ||
          !!bracket)
      );
    });
    const way = wayOf(index, true);
    if (way && length > 0 && !is(cursor.term(index + 1), 'part')) return done({ way, length, measure }, index + 1);
    return named && length > 0 ? done({ length, measure }, distance.end) : null;
  }
  const counted = cursor.skip(from + 1, (term) => /^(?:x|by|for|×)$/i.test(term.text));
  const after = distanceAt(counted);
  const isCost =
    after &&
    !after.named &&
    (is(cursor.term(after.end), 'speed', 'figure') || (cursor.role === 'tracker' && after.length % 1 !== 0));
  const rival = after && !after.named && wayOf(after.end, false) && distanceAt(after.end + 1) === null;
  const way = wayOf(from, !!after);
  if (!way || is(cursor.term(from + 1), 'of', 'part', 'scenery')) return null;
  return after && !isCost && !rival && after.length > 0
    ? done({ way, length: after.length, measure: after.measure }, after.end)
    : done({ way }, from + 1);
}

/** The step that a leg belongs to: the open one if it travels, or else a new one with no verb. */
function traveller(cursor: Cursor): ParsedStep {
  const { step } = cursor;
  return step && travels(step.verb) ? step : cursor.open('move');
}

function leadOf(cursor: Cursor): Leg['lead'] {
  if (!cursor.is('for', 'until', 'by', 'and', 'to', 'toward', 'from', 'via', 'at')) return null;
  const { step, clause } = cursor;
  const heads = cursor.is('for') || (cursor.is('until') && !!step);
  if (
    heads &&
    (!step || travels(step.verb)) &&
    legsOf(cursor.parse).every(({ lead }) => lead === 'from' || cursor.is('until'))
  )
    return 'to';
  if (cursor.is('from') && /^pass/i.test(cursor.peek(-1).text)) return 'via';
  if (cursor.is('by') && step && travels(step.verb) && is(cursor.peek(2), 'and', 'to', 'until')) return 'via';
  if (cursor.is('and') && step?.legs.at(-1)?.lead === 'via' && clause.gave) return 'via';
  return (['to', 'toward', 'from', 'via', 'at'] as const).find((lead) => cursor.is(lead)) ?? null;
}

function addLeg(cursor: Cursor, to: Leg['to'], lead: Leg['lead']): void {
  const step = traveller(cursor);
  const { clause, parse } = cursor;
  const last = step.legs.at(-1);
  const listed = cursor.role === 'tracker' && clause.link === 'stop';
  const further =
    (clause.link === 'then' || listed) &&
    !(last && cursor.terms.slice(clause.start, cursor.at).some(({ spot }) => spot));
  const dashed = cursor.peek(-1).mark === '-' && !!cursor.peek(-2).spot;
  if (
    last &&
    legsOf(parse).length === 1 &&
    last.lead === null &&
    'at' in last.to &&
    (lead === 'to' || dashed) &&
    cursor.terms.slice(clause.start, cursor.at).some(({ spot }) => spot)
  )
    last.lead = 'onward';
  const continues = lead === null && last?.lead === 'via' && cursor.peek(-1).mark === ',' && is(cursor.peek(1), 'and');
  step.legs.push({ to, lead: continues ? 'via' : lead, further });
  step.unplaced = false;
}

export const path: Production = (cursor) => {
  const lead = leadOf(cursor);
  const place = placeAt(cursor, cursor.at + Number(lead !== null));
  if (!place) return false;
  const { parse, step, role } = cursor;
  const term = cursor.term(cursor.skip(cursor.at, ({ spot }) => !spot));
  if (step?.verb === 'fire' && isDamage(term.text)) return false;

  const { found: spot, end } = place;
  // "R1 (D4)" and "BRAVO in D4" say where another unit is, unless this one is on its way to it.
  const owner = lead === 'at' ? cursor.peek(-1) : cursor.peek(-1).mark === '(' ? cursor.peek(-2) : undefined;
  if (role === 'tracker' && owner?.unit && !cursor.isSelf(owner) && !(step && travels(step.verb)))
    return cursor.aside('scenery', end);
  const bracket = cursor.terms.slice(0, cursor.at).findLast(({ mark }) => mark === '(' || mark === ')');
  const served = step && isWork(step.verb) && step.things.some(({ unit }) => sameTile(cursor.grid, unit?.at, spot.at));
  if (served && bracket?.mark === '(' && lead !== 'to') return cursor.aside('scenery', end);
  if (lead === 'from' && /^leav/i.test(cursor.peek().text) && legsOf(parse).length > 0)
    return cursor.aside('reason', clauseEnd(cursor, cursor.at));
  const before = parse.steps.length === 0 && role === 'sentence';
  if (before && (lead === 'at' || /^currently/i.test(cursor.peek().text))) {
    parse.stated ??= spot;
    return cursor.aside('own-figures', end);
  }
  if (term.unit && spot.at && !cursor.terms.slice(cursor.at, end).some((word) => is(word, 'tiles')))
    parse.doubts.push(`${spot.text} is both a tile and a unit. For the tile, write "tile ${spot.text}".`);
  addLeg(cursor, spot, lead);
  if (place.facing && lead !== 'from') parse.facings.push(place.facing);
  // The facing that it starts with, or passes a tile with, is not the one that it ends with.
  if (place.facing && is(cursor.term(end), 'to')) parse.facings.pop();
  return cursor.take('place', end);
};

const TURNED = /^(?:(?:main )?guns?|turret|barrel|nose|hull|glacis|armou?r)$/i;

export const offset: Production = (cursor) => {
  const led =
    cursor.is('to', 'toward') && !cursor.peek().mark
      ? cursor.skip(cursor.at + 1, (term) => is(term, 'det'))
      : cursor.at;
  const reading = offsetAt(cursor, led);
  if (!reading || (cursor.step && !travels(cursor.step.verb) && cursor.clause.gave)) return false;
  const { text = '', way, length, measure = 'tiles' } = reading.found;
  // "Present the gun northward" moves nothing.
  const turned = cursor.terms.slice(cursor.clause.start, cursor.at).some(({ text: word }) => TURNED.test(word));
  if (way && length === undefined && turned && !cursor.clause.gave) {
    cursor.parse.facings.push(way);
    return cursor.take('facing', reading.end);
  }
  if (way === undefined || length === undefined) {
    // After "D3", "(2 tiles)" only retells it.
    const step = traveller(cursor);
    if (way) step.headings.push(way);
    else if (measure === 'tiles' && length !== undefined) step.far = length;
    if (step.legs.length > 0 && cursor.clause.link === 'then') step.unplaced = true;
    return cursor.take('place', reading.end);
  }

  const whole = { text, way, length, measure };
  const origin = is(cursor.term(reading.end), 'of', 'from') ? placeAt(cursor, reading.end + 1) : null;
  if (origin?.found.at) addLeg(cursor, stepFrom(cursor.grid, origin.found.at, whole), 'to');
  else addLeg(cursor, whole, null);
  return cursor.take('place', origin?.found.at ? origin.end : reading.end);
};

/** A move to something that is no tile: "to BRAVO", "to the bridge", "to the farmhouse", "and back". */
export const goal: Production = (cursor) => {
  const { step, clause, role } = cursor;
  if (step && !travels(step.verb) && clause.gave) return false;
  if (cursor.is('enroute')) {
    const end = clauseEnd(cursor, cursor.at);
    if (cursor.terms.slice(cursor.at, end).some(({ spot }) => spot))
      cursor.parse.doubts.push(
        `${quote(cursor.text(cursor.at, end))} may be where the move ends, or only where it heads.`,
      );
    return cursor.aside('later-round', end);
  }
  if (cursor.is('back') && is(cursor.peek(-1), 'and', 'then') && isPunctuation(cursor.peek(1)) && step)
    step.unplaced = true;

  const returns = role === 'tracker' && cursor.is('back') && !clause.gave && /^again$/i.test(cursor.peek(1).text);
  if (returns && step && travels(step.verb)) step.unplaced = true;

  if (cursor.peek().mark === '>' && leadsToAction(cursor)) return false;
  const led =
    cursor.is('to', 'toward') ||
    (cursor.is('at') && (step?.verb === 'land' || (!!step && clause.gave && cursor.isFoe(cursor.peek(1)))));
  const direct = !!step && travels(step.verb) && step.verb !== 'join' && clause.gave;
  if (!led && !direct && !((role === 'movement' || cursor.forked) && !step)) return false;
  const from = cursor.at + Number(led);
  const index = cursor.skip(
    from,
    (term) =>
      (isPadding(term) || is(term, 'foe') || (!!term.unknown && is(cursor.term(from), 'det'))) &&
      !is(term, 'to') &&
      !term.kind,
  );
  const thing = cursor.term(index);
  const nominal = led || !isVerb(thing) || (thing.text === thing.unit?.id && namesAThing(cursor, index));
  const named = (thing.unit && !cursor.isSelf(thing) && nominal) ?? thing.structure ?? thing.kind;
  const enemy = direct && !led && step.verb !== 'move' && (thing.type ?? is(cursor.term(index - 1), 'foe'));
  const end = named
    ? cursor.skip(
        index + 1,
        (term) =>
          isPossessive(term) ||
          (is(term, 'filler', 'tiles') && isPossessive(cursor.term(index + 1)) && !is(term, 'to', 'at')),
      )
    : nounEnd(cursor, from, led);
  if (!named && !(end > from && (led || enemy))) return false;
  if (!led && !step && thing.kind !== undefined && cursor.can('construct')) return false;

  const at = is(cursor.term(end), 'at') ? placeAt(cursor, end + 1) : null;
  // "+1 FS to BRAVO" goes nowhere.
  const counted = is(cursor.peek(-1), 'figure') && cursor.peek(-2).value !== undefined;
  if (counted && led && !step && cursor.isFriend(thing)) return cursor.aside('own-figures', at?.end ?? end);

  const mover = traveller(cursor);
  const placed = legsOf(cursor.parse).some(({ lead }) => lead !== 'from' && lead !== 'onward' && lead !== 'via');
  if (at && !led && (enemy || cursor.isFoe(thing))) {
    // In "assault the tank at E4" the tile is the tank's. It is where to go only if nothing else says.
    mover.sites.push(at.found);
    if (named) mover.things.push(thing);
    return cursor.take('party', at.end);
  }
  const [only] = mover.legs;
  const leaves =
    mover.legs.length === 1 && only?.lead === null && 'at' in only.to && sameTile(cursor.grid, only.to.at, cursor.here);
  if (leaves && led) only.lead = 'onward';
  if (named && (led || thing.unit)) mover.things.push(thing);
  else if (led && (!placed || leaves || clause.link === 'then')) mover.unplaced = true;
  return named ? cursor.take('party', end) : cursor.aside('scenery', end);
};

/** "Facing east", "face the tank at E4", "turn to face NE". */
export const facing: Production = (cursor) => {
  const looks =
    /^(?:look|point|aim)(?:s|ing)?\b/i.test(cursor.peek().text) &&
    !!cursor.term(cursor.skip(cursor.at + 1, (term) => is(term, 'to', 'toward', 'det'))).way;
  if (!cursor.is('facing') && !looks) return false;
  const index = cursor.skip(cursor.at + 1, (term) => {
    const between =
      is(term, 'det', 'to', 'toward', 'at', 'foe', 'facing', 'be') ||
      isPadding(term) ||
      term.type !== undefined ||
      [':', '='].includes(term.mark);
    return between && !term.way && !term.spot && !term.unit && !is(term, 'for');
  });
  const term = cursor.term(index);
  const travelling =
    term.way &&
    (is(cursor.term(index + 1), 'to', 'via') || cursor.term(index + 1).value !== undefined) &&
    /^turn/i.test(cursor.peek().text);
  if (travelling) return cursor.aside('manner');
  if (!(term.way ?? term.spot ?? term.unit ?? term.structure)) {
    if (cursor.is('filler') || term.kind !== undefined || (term.unknown && index === cursor.at + 1)) return false;
    if (cursor.parse.steps.length === 0) cursor.open('routine');
    return cursor.aside('scenery', clauseEnd(cursor, cursor.at));
  }
  cursor.parse.facings.push(term.way ?? term);
  return cursor.take('facing', index + 1);
};
