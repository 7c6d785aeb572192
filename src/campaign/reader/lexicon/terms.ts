import type { Structure, Unit } from '../../../rulesets/meta-campaign/index.ts';
import { narrowed } from './callsigns.ts';
import type { Knowledge, Thing } from './context.ts';
import { continuesWord, isMark, textOf, type Lexeme } from './lexemes.ts';
import { labelAt, type Label, type Spot } from './places.ts';
import {
  meaningOf,
  NO_MEANING,
  pastOf,
  phraseAt,
  slipOf,
  type Meaning,
  type Phrase,
  type WordClass,
} from './vocabulary.ts';

/** A word, a phrase, a name or a mark, with everything that it could mean. The grammar chooses. */
export interface Term extends Meaning {
  lexemes: readonly Lexeme[];
  text: string;
  /** A mark's key, or an empty string. */
  mark: string;
  spot?: Spot;
  unit?: Unit;
  structure?: Structure;
  /** A kind of structure, or a type of unit. */
  kind?: string;
  type?: string;
  /** A piece of equipment, by a name that the rules know it by. */
  item?: string;
  /** It is an `@name`. `unit` is then that player's, if they have just one. */
  mention?: boolean;
  /** Nothing is known of it. */
  unknown?: boolean;
}

export const END: Term = termOf([], '', '\n', NO_MEANING);

export function is({ classes }: Meaning, ...names: WordClass[]): boolean {
  for (const name of classes) if (names.includes(name)) return true;
  return false;
}

const only = (name: WordClass) => meaningOf({ classes: [name] });
const MARK_MEANINGS = new Map([
  ['>', only('to')],
  ['@', only('at')],
  ['&', only('and')],
  ['+', only('and')],
  ['<-', only('from')],
]);
const [MANNER, PAST, WITH, GREETING] = [only('filler'), only('past'), only('with'), only('greeting')];
const SOMEONE = only('they');
const FRACTIONS = new Map(Object.entries({ '¼': 0.25, '½': 0.5, '¾': 0.75 }));

/** Whether the field that the words stand in is one for coordinates. */
type Expectation = 'surely' | 'likely' | undefined;

/** What some lexemes say, to one side. Where names and phrases overlap, the longest wins, and equals share the term. */
export function termsOf(lexemes: readonly Lexeme[], known: Knowledge, coordinates?: Expectation): Term[] {
  const terms: Term[] = [];
  for (let at = 0; at < lexemes.length;) {
    const term = mentionAt(lexemes, at, known) ?? termAt(lexemes, at, known, terms, coordinates);
    terms.push(term);
    at += term.lexemes.length;
  }
  return terms;
}

/** Spelled out, so that every term has one shape: with several, each look at a term costs many times as much. */
function termOf(lexemes: readonly Lexeme[], text: string, mark: string, meaning: Meaning): Term {
  const { classes, verbs, lemma, form, proper, way, value, mend, treat } = meaning;
  // prettier-ignore
  return {
    lexemes, text, mark, classes, verbs, lemma, form, proper, way, value, mend, treat,
    spot: undefined, unit: undefined, structure: undefined, kind: undefined, type: undefined, item: undefined,
    mention: undefined, unknown: undefined,
  };
}

function spanning(lexemes: readonly Lexeme[], at: number, length: number, meaning = NO_MEANING): Term {
  const first = lexemes[at];
  if (first && length === 1) return termOf([first], first.text, first.kind === 'mark' ? first.key : '', meaning);
  const own = lexemes.slice(at, at + length);
  return termOf(own, textOf(own), '', meaning);
}

const having = (term: Term, more: Partial<Term>): Term => Object.assign(term, more);

/** A mark, or the fraction that it starts: ".5 speed". */
function markAt(lexemes: readonly Lexeme[], at: number, { key, text, glued }: Lexeme): Term {
  const next = lexemes[at + 1];
  if (key === '.' && next?.glued && !(glued && lexemes[at - 1]?.kind !== 'mark') && /^(?:5|[27]5)$/.test(next.key))
    return spanning(lexemes, at, 2, meaningOf({ value: Number(`0.${next.key}`) }));
  const value = FRACTIONS.get(text);
  if (value !== undefined) return having(spanning(lexemes, at, 1), { value, mark: '' });
  return spanning(lexemes, at, 1, MARK_MEANINGS.get(key));
}

function termAt(
  lexemes: readonly Lexeme[],
  at: number,
  known: Knowledge,
  before: readonly Term[],
  coordinates: Expectation,
): Term {
  const label = labelAt(known.view.board.grid, lexemes, at);
  const tile = label && isTile(label, lexemes, at, before, coordinates) ? label : null;
  const first = lexemes[at];
  if (first?.kind === 'mark' && !tile) return markAt(lexemes, at, first);
  if (first?.text === 'o' && lexemes[at + 1]?.text === '7' && !tile) return spanning(lexemes, at, 2, GREETING);

  // "East x2" counts tiles, and "E3" counts none.
  const times = first?.text === 'x' && before.at(-1)?.way !== undefined;
  const name = times ? null : known.things.at(lexemes, at);
  const found = splitVerbAt(lexemes, at, known) ?? unlessTravelling(phraseAt(lexemes, at), lexemes, at, known);
  // "Rain shells D4" is about the unit RAIN.
  const opens =
    at === 0 &&
    !!found &&
    !!name &&
    name.things.some((thing) => 'unit' in thing) &&
    phraseAt(lexemes, name.length)?.meaning.form === 's';
  const runsOn = !!found?.meaning.way && found.length === 1 && !first?.glued && continuesWord(lexemes, at + 1);
  const phrase = runsOn || (opens && found.length !== name.length) ? null : found;
  const length = Math.max(tile?.length ?? 0, name?.length ?? 0, phrase?.length ?? 0);
  if (length === 0) return first?.kind === 'number' ? numberAt(lexemes, at) : strangerAt(lexemes, at, known);
  if (first?.key === 'w' && isMark(lexemes[at + 1], '/')) return spanning(lexemes, at, 2, WITH);

  const term = spanning(lexemes, at, length, phrase?.length === length ? phrase.meaning : NO_MEANING);
  if (name?.length === length)
    addThings(term, name.things, at === 0 && phraseAt(lexemes, length)?.meaning.proper === true);
  // A tile that the map lacks is no rival to a callsign that is spelled like it.
  if (tile?.length === length && (tile.spot.at ?? !term.unit)) term.spot = tile.spot;
  return term;
}

/** "Heads up" and "heads down" are idioms, until a tile follows. */
function unlessTravelling(
  phrase: Phrase | null,
  lexemes: readonly Lexeme[],
  at: number,
  { view }: Knowledge,
): Phrase | null {
  if (!phrase || phrase.length < 2 || phrase.meaning.proper || lexemes[at + phrase.length]?.key !== 'to') return phrase;
  if (phrase.meaning.classes.includes('change')) return phrase;
  const verb = phraseAt(lexemes.slice(at, at + 1), 0);
  return verb?.meaning.verbs[0] === 'move' && labelAt(view.board.grid, lexemes, at + phrase.length + 1) ? verb : phrase;
}

const PRONOUNS = ['them', 'em', 'him', 'her'];

/** A verb whose particle comes after its object: "kicks BRAVO out", "top them up". */
function splitVerbAt(lexemes: readonly Lexeme[], at: number, { things }: Knowledge): Phrase | null {
  const verb = lexemes[at];
  if (verb?.kind !== 'word' || verb.key.length < 3) return null;
  const named = PRONOUNS.includes(lexemes[at + 1]?.key ?? '') ? 1 : things.at(lexemes, at + 1)?.length;
  if (named === undefined) return null;
  // "Takes BRAVO's squad aboard".
  const owned = lexemes[at + 1 + named]?.key === "'s" ? named + 2 : named;
  // "Tops BRAVO back up".
  const object = lexemes[at + 1 + owned]?.key === 'back' ? owned + 1 : owned;
  // To "put BRAVO down as" or "for" something is to make a note of it.
  if (verb.key === 'put' && /^(?:as|for)$/.test(lexemes[at + 2 + object]?.key ?? '')) return null;
  const particle = lexemes[at + 1 + object];
  // "Get ALPHA in the air".
  const aloft = verb.key.startsWith('get')
    ? phraseAt([verb, ...lexemes.slice(at + 1 + object, at + 5 + object)], 0)
    : null;
  if (aloft?.meaning.verbs[0] === 'take-off' && aloft.length > 1) return { meaning: aloft.meaning, length: 1 };
  const particles =
    particle?.key === 'on' || particle?.key === 'in'
      ? lexemes.slice(lexemes.indexOf(particle, at), lexemes.indexOf(particle, at) + 2)
      : particle
        ? [particle]
        : [];
  const phrase =
    particle && /^(?:up|out|off|on|in|aboard|ashore|down)$/.test(particle.key)
      ? phraseAt([verb, ...particles], 0)
      : null;
  return phrase?.length === 1 + particles.length &&
    ['load', 'unload', 'resupply', 'repair', 'aid', 'land'].includes(phrase.meaning.verbs[0] ?? '')
    ? { meaning: phrase.meaning, length: 1 }
    : null;
}

function unitsAmong(things: readonly Thing[]): Unit[] {
  const units: Unit[] = [];
  for (const thing of things) if ('unit' in thing) units.push(thing.unit);
  return units;
}

function addThings(term: Term, things: readonly Thing[], ordered: boolean): void {
  const unit = narrowed(unitsAmong(things), term.text)[0];
  // The unit A is not every "a".
  if (
    unit &&
    (ordered || term.text === unit.id || !is(term, 'det', 'we', 'to', 'at', 'and', 'will', 'be', 'not', 'then'))
  )
    term.unit = unit;
  for (const thing of things) {
    if ('landmark' in thing) term.spot ??= { text: term.text, at: thing.landmark, whole: false };
    else if ('structure' in thing) term.structure ??= thing.structure;
    else if ('kind' in thing) term.kind ??= thing.kind;
    else if ('type' in thing) term.type ??= thing.type;
    else if ('item' in thing) term.item ??= thing.item;
  }
}

const WANT_A_TILE = ['advance', 'assault', 'maneuver', 'skirmish', 'move', 'bombard', 'defensive-fire', 'deploy'];

/** A distance is worked out to a tenth, and given beside its move: "to 08.10 (4.6)", "about 3.6", "total 4.6". */
function isReckoned(text: string, before: readonly Term[]): boolean {
  const [earlier = END, previous = END] = [before.at(-2), before.at(-1)];
  if (!/^\d\.\d$/.test(text) && !(/^\d\.\d\d$/.test(text) && earlier.mark === ')' && previous.mark === '='))
    return false;
  if (['(', '['].includes(previous.mark)) return !!(earlier.spot ?? earlier.way) || earlier.verbs.length > 0;
  if (previous.mark === '=')
    return !!(earlier.spot ?? earlier.way) || earlier.mark === ')' || earlier.value !== undefined;
  return previous.mark === '~' || /^(?:about|approx|roughly|total|costs?|distance)$/i.test(previous.text);
}

/** A post that writes its tiles in full, as 03.16, does not write one as 3.6 as well, unless it goes "to" it. */
function isUnlikeItsTiles({ doubtful, spot }: Label, first: Lexeme | undefined, previous: Term): boolean {
  const led = is(previous, 'to', 'toward', 'via', 'from', 'tiles') && !previous.mark;
  if (!first || led || !/^(?:\d\.\d\d?|\(\d,5\))$/.test(spot.text)) return false;
  if (!doubtful && spot.at && (/\.\d\d/.test(spot.text) || is(previous, 'at'))) return false;
  const around = first.source.slice(Math.max(0, first.start - 1000), first.end + 1000);
  return /(?<![\d.])(?:0\d[.:,-]?\d\d|\d\d[.:]\d\d)(?!\d)/.test(around);
}

/** "1.5" is a tile after "to", and a cost before "speed". In "2 N 1 E", and in "a 2", the letter is no column. */
function isTile(
  label: Label,
  lexemes: readonly Lexeme[],
  at: number,
  before: readonly Term[],
  coordinates: Expectation,
): boolean {
  const { doubtful, length, spot } = label;
  const previous = before.at(-1) ?? END;
  const [first, second] = [lexemes[at], lexemes[at + 1]];
  if (first?.kind === 'word' && second?.kind === 'number' && !second.glued)
    return (
      (is(previous, 'to') || !/^[aisnw]$/.test(first.text)) &&
      !(previous.value !== undefined && /^[nsew]$/.test(first.key))
    );
  // "o7" is a salute, unless the words before it call for a tile.
  if (first?.text === 'o' && second?.text === '7' && !is(previous, 'to', 'toward', 'at', 'via', 'from', 'tiles'))
    return previous.verbs.some((verb) => WANT_A_TILE.includes(verb));
  if (first?.kind === 'word')
    return !(first.glued && previous.value !== undefined) && (first.text !== 'x' || length > 3);
  if (coordinates !== 'surely' && (isReckoned(spot.text, before) || isUnlikeItsTiles(label, first, previous)))
    return false;
  if (/^\d\.\d\d?$/.test(spot.text) && /^(?:speed|spd)$/.test(lexemes[at + length]?.key ?? '') && !is(previous, 'to'))
    return false;
  // "4.7/5" is Speed spent.
  const outOf = isMark(lexemes[at + length], '/') && /^\d\d?$/.test(lexemes[at + length + 1]?.key ?? '');
  if (/^\d\.\d\d?$/.test(spot.text) && outOf && !isMark(lexemes[at + length + 2], '.', ':')) return false;
  if (!doubtful) return true;
  if (!spot.at && coordinates !== 'surely') return false;
  const next = phraseAt(lexemes, at + length)?.meaning ?? NO_MEANING;
  if (first?.key === '0' && !previous.spot && !is(previous, 'tiles') && previous.mark !== '>') return false;
  if (is(next, 'speed', 'figure', 'tiles')) return false;
  // Speed counts down in halves: "(3 -> 2.5)", "(2.5 -> 0.5)".
  const half = /^\d[.,]5$/.test(spot.text) && coordinates !== 'surely';
  if (half && (previous.mark === '(' || (previous.mark === '>' && before.at(-2)?.value !== undefined))) return false;
  // "Supplies go to 3/4".
  if (isMark(second, '/') && before.slice(-3).some((term) => is(term, 'figure'))) return false;
  if (coordinates === 'surely' || (coordinates === 'likely' && !isMark(second, '/'))) return true;
  const ordered = previous.proper === true && previous.verbs[0] !== 'hold' && !next.way;
  const led = is(previous, 'to', 'toward', 'from', 'via', 'tiles') || (is(previous, 'at') && !next.verbs[0]);
  const listed =
    !!previous.spot || (previous.mark === ',' && !!before.at(-2)?.spot && !is(next, 'to') && !next.verbs[0]);
  return led || ordered || (listed && !isMark(second, '/')) || isMark(lexemes[at + length], '>');
}

function numberAt(lexemes: readonly Lexeme[], at: number): Term {
  const [whole, point, fraction] = lexemes.slice(at, at + 3);
  const decimal =
    (isMark(point, '.') || (isMark(point, ',') && fraction?.key === '5')) &&
    point?.glued &&
    fraction?.kind === 'number' &&
    fraction.glued;
  const ordinal = /^(?:st|nd|rd|th)$/.test(point?.glued ? point.key : '');
  const value = Number(decimal ? `${whole?.key ?? ''}.${fraction.key}` : whole?.key);
  const part = point?.glued && point.kind === 'mark' ? FRACTIONS.get(point.text) : undefined;
  if (part !== undefined) return spanning(lexemes, at, 2, meaningOf({ value: value + part }));
  if (ordinal) return spanning(lexemes, at, 2, MANNER);
  return spanning(lexemes, at, decimal ? 3 : 1, meaningOf({ value }));
}

/** A word that no list has. Its shape may still say what it is. */
function strangerAt(lexemes: readonly Lexeme[], at: number, known: Knowledge): Term {
  let length = 1;
  while (continuesWord(lexemes, at + length)) length++;
  const key = lexemes[at]?.key ?? '';
  const owner =
    length === 1 && /(?:s|['’]ll)$/.test(lexemes[at]?.text ?? '')
      ? known.things.named(key.replace(/(?:s|ll)$/, '')).filter((thing) => 'unit' in thing)
      : [];
  if (owner[0]) return having(spanning(lexemes, at, 1), { unit: owner[0].unit });
  if (length > 1) return having(spanning(lexemes, at, length), { unknown: true });
  // A player's name stands for their unit in "Sam's tank", and after a comma only hails them.
  const [played, other] = known.players.named(key);
  if (played && !other && lexemes[at + 1]?.key === "'s")
    return having(spanning(lexemes, at, 1), { unit: played, mention: true });
  if (played && /^(?:is|has|will|wants|asked|says|said)$/.test(lexemes[at + 1]?.key ?? ''))
    return spanning(lexemes, at, 1, SOMEONE);
  if (played && isMark(lexemes[at - 1], ',')) return spanning(lexemes, at, 1, GREETING);
  const adverb =
    key.endsWith('ly') &&
    /^\p{L}{2,}(?:ful|ous|ive|ing|ed|ent|ant|ate|al|less|[^aeiou]i|ow|ick|ift|iet|ave|old|ad|afe|ude|irm|oft|ard)ly$/u.test(
      key,
    );
  const meaning = slipOf(key) ?? (adverb ? MANNER : null);
  if (meaning) return spanning(lexemes, at, 1, meaning);
  const verb = key.endsWith('ed') ? pastOf(key) : null;
  if (verb) return spanning(lexemes, at, 1, verb);
  // A verb in the past tense, unless it describes a noun: the grammar can tell which.
  return having(spanning(lexemes, at, 1, /^\p{L}{2,}[^e]ed$/u.test(key) ? PAST : NO_MEANING), { unknown: true });
}

function mentionAt(lexemes: readonly Lexeme[], at: number, { players, things, view }: Knowledge): Term | null {
  const first = lexemes[at];
  if (first?.key !== '@' && first?.key !== '<@>') return null;
  const name = lexemes[at + 1];
  const of = (length: number, units: readonly Unit[]) =>
    having(spanning(lexemes, at, length), { mark: '', mention: true, unit: units.length === 1 ? units[0] : undefined });
  if (first.key === '<@>') return of(1, players.named(first.text));
  if (!isMark(first, '@') || !name?.glued || name.kind === 'mark' || labelAt(view.board.grid, lexemes, at + 1))
    return null;
  const player = players.at(lexemes, at + 1);
  if (player) return of(1 + player.length, player.things);
  const called = things.at(lexemes, at + 1);
  const units = unitsAmong(called?.things ?? []);
  if (called && units.length > 0) return of(1 + called.length, units);
  let length = 2;
  const inName = (index: number) =>
    lexemes[index]?.glued === true && lexemes[index].kind !== 'mark' && lexemes[index].key !== "'s";
  while (inName(at + length) || (isMark(lexemes[at + length], '_', '.', '-') && inName(at + length + 1))) length++;
  return of(length, []);
}

export function lexemesOf(terms: readonly Term[]): Lexeme[] {
  const all: Lexeme[] = [];
  for (const { lexemes } of terms) for (const lexeme of lexemes) all.push(lexeme);
  return all;
}
