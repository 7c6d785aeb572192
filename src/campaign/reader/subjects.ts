import type { Fit } from './callsigns.ts';
import { narrowed } from './callsigns.ts';
import type { Context } from './context.ts';
import { lex, type Lexeme } from './lexemes.ts';
import { VOCABULARY, type Sense } from './vocabulary.ts';

/** The callsigns that a sentence starts with, and what it says of them. */
export interface Subject {
  fits: Fit[];
  rest: string;
  /** It began with "sorry" or the like, so it may change only a part of the unit's order. */
  corrects: boolean;
  cancels: boolean;
}

const LEAD_INS = new Set<Sense['is']>(['filler', 'article', 'correction', 'cancel', 'but', 'and']);
const LIST_MARKS = new Set([',', '&', '+', '/', '@', 'and']);
const MOST_LEAD_INS = 8;

export function subjectOf(text: string, context: Context): Subject | null {
  const lexemes = lex(text, context.grid.labels);
  const leadIns: Sense['is'][] = [];
  let index = 0;
  while (index < MOST_LEAD_INS && !context.callsigns.names.at(lexemes, index)) {
    const word = VOCABULARY.at(lexemes, index);
    const [sense] = word?.things ?? [];
    const changes = /^(?:change|switch)$/.test(lexemes[index]?.key ?? '');
    if (changes || (sense && LEAD_INS.has(sense.is))) leadIns.push(changes || !sense ? 'correction' : sense.is);
    else if (
      lexemes[index]?.kind !== 'mark' ||
      (index === 0 && text.startsWith('"') && /"[ ,]*\w+ (?:said|\w+ed)/.test(text))
    )
      break;
    index += word?.length ?? 1;
  }

  const fits: Fit[] = [];
  let end = 0;
  for (let next = index; fits.length < 200;) {
    const found =
      siblingAt(lexemes, next, fits.at(-1), context) ??
      callsignAt(lexemes, next, text, context, fits.length === 0 || next > index);
    if (!found || (fits.length > 0 && next + found.length >= lexemes.length && lexemes[next]?.kind === 'label')) break;
    fits.push(found.fit);
    index = next + found.length;
    end = lexemes[index - 1]?.end ?? 0;
    for (next = index; next < index + 3 && LIST_MARKS.has(lexemes[next]?.text.toLowerCase() ?? '');) next++;
  }
  if (fits.length === 0) return null;
  const rest = text.slice(end).replace(/^(?:'s\b|["\]])/i, '');
  return { fits, rest, corrects: leadIns.includes('correction'), cancels: leadIns.includes('cancel') };
}

/** The 2 of "FOX-1/2 advance" is FOX-2. In "FOX-1 / 2 east" it is a distance. */
function siblingAt(lexemes: readonly Lexeme[], index: number, last: Fit | undefined, { callsigns }: Context) {
  const [mark, number] = [lexemes[index - 1], lexemes[index]];
  if (!last || number?.kind !== 'number' || !/^(?:[/&+]|and)$/i.test(mark?.text ?? '')) return null;
  const verb = VOCABULARY.at(lexemes, index + 1)?.things[0]?.is ?? '';
  const fit = callsigns.fit(last.typed.replace(/\d{1,9}$/, number.text));
  const fits = fit.exact && fit.typed !== last.typed && ['order', 'move', 'stay', 'join'].includes(verb);
  return fits ? { fit, length: 1 } : null;
}

function callsignAt(
  lexemes: readonly Lexeme[],
  index: number,
  text: string,
  { callsigns, types }: Context,
  mayGuess: boolean,
) {
  const typed = (length: number) => text.slice(lexemes[index]?.start, lexemes[index + length - 1]?.end);
  const exact = callsigns.names.at(lexemes, index);
  // After the first callsign, a word such as "hold" is the order, even if some unit is called that.
  const word = VOCABULARY.at(lexemes, index);
  if (exact && (mayGuess || !word || exact.length > word.length)) {
    return {
      fit: { typed: typed(exact.length), units: narrowed(exact.things, typed(exact.length)), exact: true },
      length: exact.length,
    };
  }
  const [first, second, third] = lexemes.slice(index, index + 3);
  if (!mayGuess || word || !first || (first.kind !== 'word' && (first.kind !== 'label' || index > 0))) return null;
  if (types.at(lexemes, index)) return null;
  const length = second?.text === '-' && third?.kind === 'number' ? 3 : second?.kind === 'number' ? 2 : 1;
  const fit = callsigns.fit(typed(length));
  return fit.units.length > 0 || index === 0 || /^[\p{Lu}\d -]+$/u.test(fit.typed) ? { fit, length } : null;
}

/** The units that a callsign field names: "ANVIL", "Anvil (MBT)", "RED-1 and 2", `Sgt. "Anvil" Jones`. */
export function callsignsIn(value: string, context: Context): Fit[] {
  const { callsigns, types } = context;
  const whole = callsigns.fit(value.slice(0, 100));
  if (whole.exact) return [whole];

  const outside = value.slice(0, 4000).replace(/[([][^()[\]]*[)\]]/g, ' ');
  const parts = (outside.trim() === '' ? value.slice(0, 100) : outside)
    .split(/[,&+/;]| and | - /i)
    .map((part) => part.trim());
  let stem = '';
  const fits = parts.flatMap((part) => {
    const fit = callsigns.fit(/^\d+$/.test(part) ? stem + part : part);
    stem = fit.typed.replace(/\d{1,9}$/, '');
    if (fit.exact) return [fit];
    if (part === '' || types.named(part).length > 0) return [];
    const within = mentionsIn(part, context);
    return within.length > 0 ? within : [fit];
  });
  const bracketed = fits.some(({ units }) => units.length > 0) ? [] : mentionsIn(value.slice(0, 200), context);
  if (bracketed.length === 1) return bracketed;
  // Beside a callsign that fits, words that do not look like one are a rank or a nickname.
  const known = fits.filter(({ units, typed }) => units.length > 0 || /^[\p{Lu}\d-]+$/u.test(typed));
  return known.some(({ units }) => units.length > 0) ? known : [{ ...whole, typed: value }];
}

function mentionsIn(text: string, { callsigns, grid }: Context): Fit[] {
  const lexemes = lex(text, grid.labels);
  const fits: Fit[] = [];
  let strays = 0;
  for (let index = 0; index < lexemes.length; index++) {
    const found = callsigns.names.at(lexemes, index);
    const after = lexemes.slice(index + (found?.length ?? 0)).find(({ text: mark }) => mark !== '-');
    if (found && after?.kind !== 'number') fits.push({ typed: text, units: found.things, exact: true });
    else if (lexemes[index]?.kind !== 'mark') strays++;
    index += (found?.length ?? 1) - 1;
  }
  const ids = fits.flatMap(({ units }) => units);
  return fits.length > 1 && strays > 0 ? [{ typed: text, units: ids, exact: false }] : fits;
}

/** "ANVIL advance D3, HAMMER hold" is two sentences. */
export function sentencesIn(text: string, { callsigns, grid }: Context): string[] {
  const lexemes = lex(text, grid.labels);
  const starts = [0];
  const senseAt = (index: number) => VOCABULARY.at(lexemes, index)?.things[0]?.is;
  const isVerb = (index: number) => {
    const skipped = /^(?:will|to|:)$/i.test(lexemes[index]?.text ?? '') ? 1 : 0;
    const sense = senseAt(index + skipped);
    return sense
      ? ['order', 'move', 'stay', 'join', 'with'].includes(sense)
      : skipped > 0 && lexemes[index + 1]?.kind === 'label';
  };
  const isLabel = (index: number) => lexemes[index]?.kind === 'label' && !callsigns.names.at(lexemes, index);
  // As in "ANVIL D3, HAMMER D4".
  const isBareMove = (index: number) => {
    const at = lexemes[index]?.text === '->' ? index + 1 : index;
    return isLabel(at) && /^[;.,|/]?$/.test(lexemes[at + 1]?.text ?? '');
  };
  let begun = false;
  // In "if it goes badly, ANVIL falls back", the second half is no order by itself.
  let conditional = false;
  let listStart: number | undefined;
  for (const [index, { text: word, key, start }] of lexemes.entries()) {
    if (key === 'special') break;
    const before = lexemes[index - 1]?.text.toLowerCase() ?? '';
    const divided = /^(?:[;.,|/]|and)$/.test(before);
    const runsOn = isLabel(index - 1) && !isLabel(index);
    if (/[;.|!]/.test(before) || index === 0) conditional = senseAt(index) === 'if';
    const name = begun && !conditional && (divided || runsOn) ? callsigns.names.at(lexemes, index) : null;
    const stopped = /[;.|]/.test(before);
    if (name && stopped) listStart = start;
    const next = index + (name?.length ?? 0);
    const shoots = stopped && senseAt(next) === 'fire';
    const listed = isLabel(index - 2) && !isLabel(index) && isBareMove(next);
    if (name && (divided ? isVerb(next) || shoots || listed : senseAt(next) === 'order')) {
      starts.push(listStart ?? start);
      [begun, listStart] = [false, undefined];
    } else if (isVerb(index) || word === '->' || (index > 0 && isLabel(index))) [begun, listStart] = [true, undefined];
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}
