import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { isPossessive, isPunctuation, isStop, isVerb } from '../grammar/clause.ts';
import { narrowed, type Fit } from '../lexicon/callsigns.ts';
import type { Context } from '../lexicon/context.ts';
import { claim, isMark, setAside, textOf, type Lexeme } from '../lexicon/lexemes.ts';
import { END, is, lexemesOf, termsOf, type Term } from '../lexicon/terms.ts';

// Whom some words are about.

/** One or more callsigns, and what is said of them. */
export interface Subject {
  fits: Fit[];
  /** The terms before it that belong to no other subject. */
  lead: Term[];
  names: Term[];
  rest: Term[];
  /** The word that joins it to the subject before. */
  joint?: Term;
}

const orderable = (context: Context, { unit, mention, text }: Term): readonly Unit[] =>
  unit && !mention ? narrowed(context.callsigns.names.named(unit.id), text) : [];

/** Every unit that some terms call by its callsign. */
export function unitsNamed({ callsigns }: Context, terms: readonly Term[]): Unit[] {
  const units: Unit[] = [];
  for (const { unit, mention } of terms) if (unit && !mention) units.push(...callsigns.names.named(unit.id));
  return units;
}

/** A list of callsigns: "ALPHA, BRAVO and DOC", "FOX-1/2". */
function listAt(context: Context, terms: readonly Term[], from: number): { fits: Fit[]; end: number } | null {
  if (!terms[from]?.unit) return null;
  const fits: Fit[] = [];
  const seen = new Set<Unit | undefined>();
  let end = from;
  for (let index = from; index < terms.length;) {
    const term = terms[index] ?? END;
    const stem = fits.at(-1)?.units[0]?.id.replace(/\d+$/, '');
    const units =
      term.value !== undefined &&
      stem !== undefined &&
      !is(terms[index + 1] ?? END, 'tiles', 'speed', 'figure') &&
      terms[index + 1]?.mark !== '/' &&
      !terms[index + 1]?.way
        ? context.callsigns.names.named(`${stem}${term.value}`)
        : orderable(context, term);
    const verbal =
      fits.length > 0 &&
      (isVerb(term) || !!term.spot) &&
      term.text !== term.unit?.id &&
      !isPunctuation(terms[index + 1] ?? END) &&
      !isVerb(terms[index + 1] ?? END);
    if (units.length === 0 || verbal || (fits[0] && fits[0].units[0]?.side !== units[0]?.side)) break;
    if (!seen.has(units[0])) fits.push({ typed: term.text, units, exact: true });
    seen.add(units[0]);
    end = ++index;
    while (index < end + 2 && (is(terms[index] ?? END, 'and') || [',', '/'].includes(terms[index]?.mark ?? '')))
      index++;
    if (index === end) break;
  }
  return fits.length > 0 ? { fits, end } : null;
}

/** Whether the terms at an index go on as an order would. A `strict` one has nothing between its callsign and its verb or place. */
function opensOrder(terms: readonly Term[], from: number, strict: boolean): boolean {
  let index = from;
  const skipped = (term: Term) =>
    [':', '-', '=', ')'].includes(term.mark) ||
    (!strict &&
      (term.mark === ',' ||
        isPossessive(term) ||
        (is(term, 'here', 'greeting', 'filler', 'crew', 'slot', 'back') &&
          !isVerb(term) &&
          !is(term, 'to') &&
          term.value === undefined)));
  while (index < from + 4 && skipped(terms[index] ?? END)) index++;
  const [term = END, next = END] = terms.slice(index, index + 2);
  const headed = is(term, 'to', 'toward') && (!!next.spot || isVerb(next) || is(next, 'tiles'));
  return (
    (isVerb(term) && !(term.mend && strict)) ||
    headed ||
    (!strict && term.value !== undefined && (!!next.way || (is(next, 'tiles') && !!terms[index + 2]?.way))) ||
    !!term.spot ||
    is(term, 'will', 'be', 'light') ||
    (is(term, 'change') && term.form !== 'base' && (next.proper === true || !!next.spot || is(next, 'to'))) ||
    (term.type !== undefined && !strict && (is(next, 'be', 'will') || next.form === 's')) ||
    (is(term, 'not') && next.verbs[0] === 'move' && next.form === 'ing' && !strict) ||
    (is(term, 'with') && (!strict || index > from || !!next.unit))
  );
}

/** A callsign that is also an everyday word counts, within a sentence, only if it is written as a name. */
const readsAsName = (term: Term) =>
  (term.classes.length === 0 && !isVerb(term) && !term.type) || /^\P{Ll}/u.test(term.text);

/** A verb that takes the unit for its object, and orders it all the same: "move ALPHA to C4". */
const isHandling = (term: Term) =>
  is(term, 'change') ||
  (/^(?:stop|halt|mov|send|tak|push|put|advanc|rush|pull|driv|fly|shift|bring|hav|get)/i.test(term.text) &&
    !term.unit &&
    (isVerb(term) || /^put/i.test(term.text)));

function isFirstSubject(terms: readonly Term[], index: number, end: number): boolean {
  const [before = END, term = END] = [terms[index - 1], terms[index]];
  const opening =
    index < 40 &&
    terms
      .slice(0, index)
      .every((word) => is(word, 'greeting') || isPunctuation(word) || word.mention === true || word.mark === '"');
  if (opening)
    return (
      (!(isVerb(term) && !readsAsName(term) && !opensOrder(terms, end, true)) &&
        !(term.spot && isPunctuation(terms[end] ?? END))) ||
      (index === 0 && !term.spot)
    );
  if (!readsAsName(term) && !isStop(before)) return false;
  if (is(before, 'for')) return is(terms[index - 2] ?? END, 'slot', 'chat', 'correction', 'change') || index === 1;
  // In "forget the FERRY, TINKER stays", the first is only an object.
  if (/^the$/i.test(before.text) && index > 1 && terms[index + 1]?.mark === ',') return false;
  if (isPossessive(terms[end] ?? END) && is(before, 'light')) return false;
  // "After BRAVO is out" only says when.
  if (is(before, 'after', 'when') && is(terms[end] ?? END, 'be', 'opinion')) return false;
  // In its carrier's "to C4, but BRAVO stays inside", a passenger is only spoken of.
  if (is(before, 'but') && term.unit?.aboard !== undefined && terms[end]?.verbs[0] === 'stay') return false;
  if (isHandling(before)) {
    const lead = terms.slice(Math.max(0, index - 40), index - 1);
    return (
      opensOrder(terms, end, false) &&
      !lead.slice(lead.findLastIndex((word) => is(word, 'so')) + 1).some((word) => word.spot)
    );
  }
  if (isVerb(before) || is(before, 'with', 'near', 'at', 'to', 'toward', 'of', 'via', 'from')) return is(before, 'we');
  // In "heal ALPHA and BRAVO at C4", BRAVO is a patient.
  if (terms[index - 2]?.unit && (is(before, 'and') || before.mark === ','))
    return before.mark === ',' && is(terms[end] ?? END, 'will');
  return (
    opensOrder(terms, end, false) ||
    isStop(before) ||
    /^(?:is|it's)$/i.test(before.text) ||
    (before.mark === '(' && index > 1 && /^group$/i.test(terms[0]?.text ?? ''))
  );
}

function isNextSubject(terms: readonly Term[], index: number, end: number): boolean {
  const [before = END, term = END] = [terms[index - 1], terms[index]];
  if (!readsAsName(term) && !(terms[end]?.proper && isPunctuation(before)) && !is(terms[end] ?? END, 'will'))
    return false;
  if (term.spot && !isVerb(terms[end] ?? END)) return false;
  const listed = !!terms[index - 2]?.unit && (before.mark === ',' || is(before, 'and'));
  if (listed && !isVerb(terms[end] ?? END)) return false;
  const joined =
    (isPunctuation(before) && before.mark !== ':' && before.mark !== '(') ||
    is(before, 'and', 'while', 'as', 'then', 'so', 'but') ||
    (before.mark === ':' && (is(terms[index - 2] ?? END, 'so') || (!!terms[end]?.proper && terms[end].form === 's')));
  if (!joined)
    return (!!before.spot || before.verbs[0] === 'hold' || before.verbs[0] === 'dig-in') && terms[end]?.proper === true;
  if (before.mark === ',' && terms[end]?.mark === '-') return false;
  if (isStop(before) && terms[end]?.mark === ':' && opensOrder(terms, end, false)) return true;
  const ahead = terms.slice(end, end + 40);
  const stop = ahead.findIndex((word) => isPunctuation(word) || is(word, 'and'));
  const judged = ahead.slice(0, stop < 0 ? undefined : stop).some((word) => is(word, 'opinion'));
  const adverb =
    isStop(before) && is(terms[end] ?? END, 'filler') && !isVerb(terms[end] ?? END) && terms[end + 1]?.form === 's';
  return opensOrder(terms, end + Number(adverb), true) && !judged;
}

/** A line's subjects, in order. None if it names no unit as one. */
export function subjectsOf(context: Context, terms: readonly Term[]): Subject[] {
  const subjects: Subject[] = [];
  let depth = 0;
  let notation = false;
  for (let index = 0; index < terms.length;) {
    const term = terms[index] ?? END;
    const last = subjects.at(-1);
    const previous = index > 0 ? terms[index - 1] : undefined;
    const list =
      notation || (last && depth > 0)
        ? null
        : (listAt(context, terms, index) ??
          ((last ? previous?.mark === ';' : startsOver(previous)) ? strangerAt(context, terms, index) : null));
    const own = list?.fits.every((fit) => last?.fits.some(({ units }) => units[0] === fit.units[0]));
    if (list && !own && (!list.fits[0]?.exact || (last ? isNextSubject : isFirstSubject)(terms, index, list.end))) {
      const before = last?.rest.at(-1);
      const joint = before && is(before, 'and', 'while', 'as', 'then', 'so', 'but') ? last?.rest.pop() : undefined;
      subjects.push({
        fits: list.fits,
        lead: last ? [] : terms.slice(0, index),
        names: terms.slice(index, list.end),
        rest: [],
        joint,
      });
      index = list.end;
      depth = 0;
      continue;
    }
    depth = Math.max(
      0,
      depth +
        Number(term.mark === '(' || (term.mark === '"' && depth === 0 && !term.lexemes[0]?.glued)) -
        Number(term.mark === ')' || (term.mark === '"' && !!term.lexemes[0]?.glued)),
    );
    notation ||= !!last && is(term, 'special');
    // A list that is no subject has no subject in it.
    const next = list && list.fits.length > 8 ? list.end : index + 1;
    for (; index < next; index++) last?.rest.push(terms[index] ?? END);
  }
  return subjects;
}

const startsOver = (before: Term | undefined) =>
  !before || [':', '.', '!'].includes(before.mark) || is(before, 'so') || /^(?:unit|callsign)$/i.test(before.text);

/** A sentence that starts with a word that is no callsign, and goes on as an order: a slip, or a unit that is not there. */
function strangerAt(context: Context, line: readonly Term[], from: number): { fits: Fit[]; end: number } | null {
  const first = line[from] ?? END;
  if (
    !first.unknown &&
    !(first.unit && !first.mention) &&
    !(
      first.type === undefined &&
      first.classes.length > 0 &&
      first.text.length > 3 &&
      !is(first, 'we') &&
      context.callsigns.fit(first.text).units.length > 1
    )
  )
    return null;
  const terms = line.slice(from, from + 40);
  const end = terms.findIndex(
    (term, index) =>
      index > 0 &&
      !(
        index < 3 &&
        ((term.value !== undefined && !terms[index + 1]?.way && !is(terms[index + 1] ?? END, 'tiles')) ||
          (term.mark === '-' && !!term.lexemes[0]?.glued))
      ),
  );
  if (end < 0 || !opensOrder(terms, end, true)) return null;
  const fit = context.callsigns.fit(textOf(lexemesOf(terms.slice(0, end))));
  const rest = terms.slice(end).filter((term) => !isPunctuation(term));
  const [verb = END] = rest;
  const placed = rest.some(({ spot }) => spot);
  if (fit.units.length > 0)
    return placed || rest.some(({ proper }) => proper) || (verb.form === 's' && rest.some(({ unit }) => unit))
      ? { fits: [fit], end: from + end }
      : null;
  const commanded =
    verb.proper === true &&
    verb.form !== 'ing' &&
    (placed || rest.length < 3) &&
    !rest
      .slice(0, placed ? rest.findIndex(({ spot }) => spot) + 2 : undefined)
      .some((term) => is(term, 'opinion', 'be', 'modal', 'you'));
  return commanded && /^\P{Ll}/u.test(first.text) && !is(first, 'past') ? { fits: [fit], end: from + end } : null;
}

const PLACEHOLDER = /^[<[({].*[>\])}]$|\b(?:your|here|example|call ?sign|name|unit)\b|^x+$/i;

/** The units that a Callsign field names. What else it holds, such as a rank or a type, is passed over. */
export function callsignsIn(context: Context, value: readonly Lexeme[]): Fit[] {
  const bracket = value.findIndex((lexeme, index) => index > 0 && isMark(lexeme, '('));
  const items: Lexeme[][] = [[]];
  for (const lexeme of bracket < 0 ? value : value.slice(0, bracket)) {
    if (isMark(lexeme, ',', '/', '&', '+', '|', '\n') || lexeme.key === 'and') items.push([]);
    else items.at(-1)?.push(lexeme);
  }
  const typed = textOf(value);
  const whole = context.callsigns.names.named(typed);
  const fits = whole.length > 0 ? [{ typed, units: narrowed(whole, typed), exact: true }] : [];
  for (const item of whole.length > 0 ? [] : items.filter(({ length }) => length > 0)) {
    const fit = fitOf(context, item, fits.at(-1));
    const isName =
      fit.units.length > 0 ||
      (fits.length === 0
        ? !PLACEHOLDER.test(fit.typed)
        : /^\p{Lu}{3}[\p{Lu}\d-]*$/u.test(fit.typed) && context.types.named(fit.typed).length === 0);
    if (isName)
      claim(
        termsOf(item, context.everything)
          .filter((term) => !fit.exact || term.unit)
          .flatMap(({ lexemes }) => lexemes),
        { as: 'order', slot: 'unit' },
      );
    if (isName && !fits.some(({ units }) => units[0] && units[0] === fit.units[0])) fits.push(fit);
  }
  const bracketed =
    fits.every(({ units }) => units.length === 0) && bracket > 0
      ? callsignsIn(context, value.slice(bracket + 1)).filter(({ exact }) => exact)
      : [];
  if (whole.length > 0) claim(value, { as: 'order', slot: 'unit' });
  setAside(value, 'own-figures');
  const found = bracketed.length > 0 ? bracketed : fits;
  return found.some(({ units }) => units.length > 0)
    ? found.filter(({ units }, index) => units.length > 0 || index > 0)
    : found;
}

function fitOf(context: Context, item: readonly Lexeme[], before: Fit | undefined): Fit {
  const typed = textOf(item).replace(/^["'[<]|["'\]>.!]$/g, '');
  const stem = /^\d+$/.test(typed) ? (before?.units[0]?.id.replace(/\d+$/, '') ?? '') : '';
  const fit = context.callsigns.fit(stem + typed);
  if (fit.exact) return fit;
  const terms = termsOf(item, context.everything);
  const named = terms.filter(
    (term, index) =>
      orderable(context, term).length > 0 &&
      terms[index + 1]?.value === undefined &&
      !(terms[index + 1]?.mark === '-' && terms[index + 1]?.lexemes[0]?.glued),
  );
  const [only] = named;
  return only && named.length === 1 ? { typed: only.text, units: orderable(context, only), exact: true } : fit;
}
