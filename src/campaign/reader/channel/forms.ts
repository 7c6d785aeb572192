import { isPunctuation, isVerb } from '../grammar/clause.ts';
import type { Fit } from '../lexicon/callsigns.ts';
import type { Context } from '../lexicon/context.ts';
import { claim, isMark, setAside, textOf, type Lexeme } from '../lexicon/lexemes.ts';
import { END, is, lexemesOf, termsOf, type Term } from '../lexicon/terms.ts';
import { ENDS_TRACKER, isHint, type FieldStretch, type Field, type FieldNames } from './fields.ts';
import { headingKind, type Heading } from './lead-ins.ts';
import { isFigures, isNarration, isOurOwn, joinLines, type Line, type TokenisedPost } from './lines.ts';
import { callsignsIn, subjectsOf, unitsNamed } from './subjects.ts';

// A post as a run of blocks: forms, and lines of prose.

export interface Form {
  lines: Line[];
  fits: Fit[];
  /** It has a Callsign field, even if that is blank. */
  signed: boolean;
  entries: FieldStretch[];
  rp: string[];
  heading?: Heading;
}

export interface Prose {
  line: Line;
  terms: Term[];
  heading?: Heading;
}

export type Block = Form | Prose;

const ORDERING: readonly Field[] = ['movement', 'action', 'order-type', 'tracker', 'end'];
export const isOrdering = ({ field }: FieldStretch): boolean => ORDERING.includes(field);
/** A form may be given line by line for ever, and each unit reads all of it. */
const MOST_ENTRIES = 60;
const MOST_LEXEMES = 2000;

export function blocksOf(sheet: TokenisedPost, context: Context, names: FieldNames): Block[] {
  return new Sorter(sheet, context, names).blocks();
}

class Sorter {
  readonly #blocks: Block[] = [];
  readonly #sheet: TokenisedPost;
  readonly #context: Context;
  readonly #names: FieldNames;
  readonly #lines: Line[];
  #form: Form | null = null;
  #inStory = false;
  #heading: Heading | undefined;

  constructor(sheet: TokenisedPost, context: Context, names: FieldNames) {
    [this.#sheet, this.#context, this.#names] = [sheet, context, names];
    this.#lines = sheet.lines;
  }

  blocks(): Block[] {
    this.#lines.forEach((line, index) => {
      if (this.#inStory && !this.#endsStory(line, index)) this.#story(line, line.lexemes, line.raw);
      else if (line.lexemes.length > 0) this.#sort(line, index);
      else if (line.raw === '' && this.#heading !== 'example') this.#heading = undefined;
    });
    return this.#blocks;
  }

  #story(line: Line, lexemes: readonly Lexeme[], text: string): void {
    setAside(
      line.lexemes.filter((lexeme) => lexeme.start >= (lexemes[0]?.start ?? Infinity)),
      'role-play',
    );
    setAside(
      this.#sheet.lexemes
        .slice(line.span.first, line.span.last)
        .filter(({ fate }) => fate.as === 'unread' && lexemes === line.lexemes),
      'role-play',
    );
    if (!text.startsWith('```')) this.#form?.rp.push(text.replace(/\s*(?:\(edited\)|```)$/, ''));
    this.#form?.lines.push(line);
    this.#inStory = true;
  }

  /** RP runs to the next callsign. In a file, which has no end to a post, a gap and short notation end it too. */
  #endsStory(line: Line, index: number): boolean {
    const [first] = this.#names.split(line.lexemes, false);
    if (first?.field === 'callsign' || (first?.field === 'unit' && this.#namesUnit(first.value))) return true;
    if (line.lexemes.length === 0) return false;
    const terms = termsOf(line.lexemes, this.#context.everything);
    if (this.#headedBy(terms, index)?.some(({ exact }) => exact) && this.#fieldsFollow(index)) return true;
    if (this.#sheet.post.author !== undefined || this.#lines[index - 1]?.raw !== '') return false;
    const [subject] = subjectsOf(this.#context, terms);
    return (
      line.hashed ||
      (subject?.lead.length === 0 && subject.rest.some((term) => term.proper ?? term.spot ?? is(term, 'with')))
    );
  }

  #sort(line: Line, index: number): void {
    this.#inStory = false;
    if (isOurOwn(line)) return setAside(line.lexemes, 'our-own');
    if (this.#form?.entries.some(isOrdering) && this.#form.entries.at(-1)?.field !== 'tracker' && isFigures(line)) {
      this.#form.entries.push({ field: 'other', label: '', name: [], value: line.lexemes });
      return;
    }
    const lexemes = this.#uncommented(line, index);
    if (lexemes.length === 0) return;
    const entries = this.#names.split(
      lexemes,
      this.#form?.entries.some(({ bare, field }) => bare && field === 'callsign') ?? false,
    );
    const [first] = entries;
    if (!first) return;
    const last = this.#form?.entries.at(-1);
    const tracked =
      last?.field === 'tracker' &&
      (!ENDS_TRACKER.includes(first.field) || first.value.some(({ key }) => key === 'speed')) &&
      (first.field !== 'note' || first.label === 'speed') &&
      !/^(?:plan|why|reason|intent\w*)$/.test(first.label) &&
      first.field !== 'unit';
    if (
      last &&
      tracked &&
      (line.bulleted || this.#lines[index - 1]?.raw !== '' || last.value.length === 0 || this.#fieldsFollow(index)) &&
      (first.field !== 'loose' || first.label !== '' || this.#continues(line, index, last))
    )
      return this.#extend(line, last, lexemes);

    const fielded = entries.some(
      ({ field, bare }) =>
        field !== 'loose' && (!bare || this.#form !== null || field === 'callsign' || this.#fieldsFollow(index)),
    );
    // "Orders: ALPHA advance C4" is a heading and a sentence.
    if (fielded && !this.#isHeading(entries, index)) return this.#fields(line, index, entries);
    if (last && first.label === '' && this.#continues(line, index, last)) return this.#extend(line, last, lexemes);

    const terms = termsOf(lexemes, this.#context.everything);
    if (first.label !== '' && this.#startsForm(first, index))
      return this.#fields(line, index, [{ ...first, field: 'callsign' }]);
    const fits =
      this.#form && first.label !== '' && !this.#startsWithUnit(first.name) ? null : this.#headedBy(terms, index);
    if (fits) return this.#head(line, terms, fits);
    const form = this.#form;
    const [subject] = form && first.label === '' && !isNarration(line) ? subjectsOf(this.#context, terms) : [];
    const another = subject && !(subject.fits[0]?.units[0] === form?.fits[0]?.units[0] && subject.lead.length === 0);
    if (form && !another && form.entries.length < MOST_ENTRIES) {
      form.lines.push(line);
      if (isNarration(line)) setAside(lexemes, 'role-play');
      else form.entries.push(first);
      return;
    }
    this.#form = null;
    const heading = isMark(lexemes.at(-1), ':') ? headingKind(terms) : null;
    if (heading === null) this.#blocks.push({ line, terms, heading: this.#heading });
    else {
      this.#heading = heading;
      setAside(lexemes, heading ? 'example' : 'greeting');
    }
  }

  #isHeading(entries: readonly FieldStretch[], index: number): boolean {
    const named = entries.filter(({ field, value }) => field !== 'loose' || this.#startsWithUnit(value));
    const [only] = named;
    if (this.#form || !only || named.length > 1 || ['callsign', 'unit', 'rp'].includes(only.field)) return false;
    const buried = (entries[0]?.field === 'loose' && entries[0].value.length > 2) || only.value.length > 24;
    return (only.value.length === 0 || buried || this.#startsWithUnit(only.value)) && !this.#fieldsFollow(index);
  }

  /** In a file, `#` starts a comment, unless what follows is a form or its heading. */
  #uncommented({ lexemes, hashed }: Line, index: number): Lexeme[] {
    if (this.#sheet.post.author !== undefined) return lexemes;
    const heads =
      hashed && this.#headedBy(termsOf(lexemes, this.#context.everything), index) && this.#fieldsFollow(index);
    const hash =
      hashed && !heads
        ? 0
        : lexemes.findIndex((lexeme, at) => isMark(lexeme, '#') && !lexeme.glued && lexemes[at + 1]?.kind !== 'number');
    if (hash < 0) return lexemes;
    setAside(lexemes.slice(hash), 'comment');
    return lexemes.slice(0, hash);
  }

  #continues(line: Line, index: number, last: FieldStretch): boolean {
    if (last.field === 'loose' || (isNarration(line) && last.value.length > 0)) return false;
    if (last.value.length === 0)
      return (
        last.field === 'callsign' ||
        last.field === 'unit' ||
        !this.#startsWithUnit(line.lexemes) ||
        (last.field === 'tracker' && (line.bulleted || this.#coordsFollow(index))) ||
        last.field === 'carrying' ||
        last.field === 'target'
      );
    if (
      this.#startsWithUnit(line.lexemes) &&
      last.field !== 'carrying' &&
      (this.#form?.fits.length ?? 0) < 2 &&
      !(
        last.field === 'tracker' &&
        (this.#fieldsFollow(index) || this.#coordsFollow(index) || this.#isListedStep(line, index))
      )
    )
      return false;
    if (last.field === 'tracker') return true;
    return (
      line.bulleted &&
      last.name.length > 0 &&
      last.field !== 'callsign' &&
      last.field !== 'end' &&
      last.field !== 'location'
    );
  }

  /** The form's Starting or Ending Coords are still to come, so its tracker has not ended. */
  #coordsFollow(index: number): boolean {
    const fields = this.#lines.slice(index + 1, index + 12).map(({ lexemes }) => this.#names.split(lexemes, false)[0]);
    const next = fields.find((entry) => entry && ['callsign', 'unit', 'type', 'location', 'end'].includes(entry.field));
    return !!next?.label.includes('coord');
  }

  /** One of a tracker's numbered steps, with more of them after it. */
  #isListedStep(line: Line, index: number): boolean {
    return line.bulleted && !!this.#lines[index - 1]?.bulleted && !!this.#lines[index + 1]?.bulleted;
  }

  #extend(line: Line, entry: FieldStretch, lexemes: readonly Lexeme[]): void {
    const form = this.#form;
    if (!form) return;
    if (entry.value.length < MOST_LEXEMES) entry.value = joinLines(entry.value, lexemes);
    form.lines.push(line);
    if (entry.field === 'callsign') form.fits = callsignsIn(this.#context, entry.value);
  }

  #fields(line: Line, index: number, entries: FieldStretch[]): void {
    for (const entry of entries) {
      setAside(entry.name, 'field-name');
      if (isHint(entry.value)) Object.assign(entry, { value: [], hinted: true });
      if (entry.field === 'loose' && entry.label === '') {
        const terms = termsOf(entry.value, this.#context.everything);
        const [subject] = subjectsOf(this.#context, terms);
        if (subject) {
          this.#head(line, terms, subject.fits);
          continue;
        }
      }
      if (entry.field === 'unit') entry.field = this.#unitField(entry, index);
      const signs = entry.field === 'callsign';
      let form = this.#form;
      // A form that gives its callsign last starts again with a field that it has.
      const repeats =
        form?.signed === true &&
        form.entries[0]?.field !== 'callsign' &&
        form.entries[0]?.field === entry.field &&
        isOrdering(entry) &&
        this.#lines[index - 1]?.raw === '';
      if (!form || (signs && form.signed) || repeats || form.entries.length >= MOST_ENTRIES) form = this.#open();
      if (form.lines.at(-1) !== line) form.lines.push(line);
      if (signs) Object.assign(form, { signed: true, fits: callsignsIn(this.#context, entry.value) });
      if (entry.field !== 'rp') form.entries.push(entry);
      else {
        const after = entry.name.at(-1);
        const typed = after && entry.value.length > 0 ? after.source.slice(after.end, line.span.end) : '';
        this.#story(line, entry.value, typed.replace(/^[*_]+(?=\s)/, '').trim());
      }
    }
  }

  #open(): Form {
    const form: Form = { lines: [], fits: [], signed: false, entries: [], rp: [], heading: this.#heading };
    this.#blocks.push(form);
    return (this.#form = form);
  }

  /** "Unit" and "Name" hold a callsign, a type, or the player's own name. */
  #unitField({ value }: FieldStretch, index: number): Field {
    if (this.#namesUnit(value))
      return this.#form?.signed && this.#form.entries.length < 3 && !this.#form.entries.some(isOrdering)
        ? 'other'
        : 'callsign';
    if (this.#context.types.named(textOf(value)).length > 0) return 'type';
    const signedLater = this.#lines
      .slice(index + 1, index + 3)
      .some(({ lexemes }) => this.#names.split(lexemes, false)[0]?.field === 'callsign');
    return this.#form?.signed === true || signedLater ? 'other' : 'callsign';
  }

  /** A name that we do not know, with a callsign after it, starts a form unless the open one goes on below it. */
  #startsForm({ label, value }: FieldStretch, index: number): boolean {
    if (this.#context.callsigns.names.named(textOf(value)).length === 0) return false;
    const following = this.#lines
      .slice(index + 1, index + 6)
      .map(({ lexemes }) => this.#names.split(lexemes, false)[0]);
    const next = following.find((entry) => entry && (isOrdering(entry) || entry.field === 'callsign'));
    if (!this.#form) return following.some((entry) => entry && entry.label !== '') && next?.field !== 'callsign';
    const fields = following.flatMap((entry) => (entry && isOrdering(entry) ? [entry.field] : []));
    const { entries } = this.#form;
    return (
      !!next &&
      next.field !== 'callsign' &&
      entries.some((entry) => fields.includes(entry.field) || entry.label === label)
    );
  }

  #fieldsFollow(index: number): boolean {
    const next = this.#lines.slice(index + 1, index + 4).find(({ lexemes }) => lexemes.length > 0);
    const [entry] = next ? this.#names.split(next.lexemes, false) : [];
    return (
      !!entry &&
      entry.field !== 'loose' &&
      entry.field !== 'callsign' &&
      !(entry.field === 'unit' && this.#namesUnit(entry.value))
    );
  }

  #labelsFollow(index: number): boolean {
    return !this.#form && (this.#fieldsFollow(index) || this.#fieldsFollow(index + 1));
  }

  /** The units of a line that only says who they are, above the rest of their order: "ANVIL 06.10 NE Main Battle Tank". */
  #headedBy(terms: readonly Term[], index: number): Fit[] | null {
    if (index === this.#lines.length - 1) return null;
    const fields =
      this.#fieldsFollow(index) ||
      (this.#labelsFollow(index) && !this.#startsWithUnit(this.#lines[index + 1]?.lexemes ?? []));
    const [subject, other] = subjectsOf(this.#context, terms);
    if (!subject?.fits[0]?.exact) {
      // "Flight plan, MAGPIE".
      const [only, second] = unitsNamed(this.#context, terms);
      const titles =
        only && !second && terms.length < 9 && !terms.some(({ proper, spot, mark }) => proper ?? spot ?? mark === '?');
      if (titles && this.#labelsFollow(index) && !this.#signedBelow(index))
        return [{ typed: only.id, units: [only], exact: true }];
      if (terms.slice(0, 3).some(({ mark }) => mark === ':')) return null;
      const end = terms.findIndex((term) => term.spot ?? term.type ?? (isPunctuation(term) && !term.lexemes[0]?.glued));
      const described =
        end > 0 &&
        end < 5 &&
        terms.some((term) => term.spot ?? term.type) &&
        !terms.some(({ proper }) => proper) &&
        terms.length < 14;
      const fit =
        fields && !this.#form && (described || terms.length < 4)
          ? this.#context.callsigns.fit(textOf(lexemesOf(described ? terms.slice(0, end) : terms)).replace(/,$/, ''))
          : null;
      return fit && (fit.units.length > 0 || (described && terms[0]?.unknown)) && !this.#signedBelow(index)
        ? [fit]
        : null;
    }
    const orders = subject.rest.some(
      (term) =>
        (isVerb(term) && !term.type && !is(term, 'figure', 'filler', 'slot')) ||
        (is(term, 'to', 'with', 'be', 'will') && term.mark !== '>') ||
        term.mark === '>',
    );
    if (other || orders || subject.lead.length > 4) return null;
    if (fields) return this.#signedBelow(index) ? null : subject.fits;
    const next = this.#lines.slice(index + 1, index + 3).find(({ lexemes }) => lexemes.length > 0);
    const placed = subject.rest.some(({ spot }) => spot) && !subject.rest.some(({ type }) => type);
    return next &&
      !placed &&
      !subject.rest.some(({ mark }) => mark === '?') &&
      !this.#startsWithUnit(next.lexemes) &&
      this.#names.split(next.lexemes, false)[0]?.field !== 'callsign'
      ? subject.fits
      : null;
  }

  #signedBelow(index: number): boolean {
    const below = this.#lines.slice(index + 1, index + 4).map(({ lexemes }) => this.#names.split(lexemes, false)[0]);
    const signed = below.findIndex((entry) => entry?.field === 'callsign');
    return signed >= 0 && !below.slice(0, signed).some((entry) => entry && isOrdering(entry));
  }

  #head(line: Line, terms: readonly Term[], fits: Fit[]): void {
    const form = Object.assign(this.#open(), { fits, signed: true });
    const [subject] = subjectsOf(this.#context, terms);
    const names = subject?.names ?? [terms.find(({ unit }) => unit === fits[0]?.units[0]) ?? terms[0] ?? END];
    const rest = terms.slice(terms.indexOf(names.at(-1) ?? END) + 1);
    form.lines.push(line);
    setAside(lexemesOf(terms), 'own-figures');
    claim(lexemesOf(names), { as: 'order', slot: 'unit' });
    const entry = (field: Field, value: readonly Term[]): FieldStretch => ({
      field,
      label: '',
      name: [],
      value: lexemesOf(value),
    });
    form.entries.push(entry('callsign', names));
    if (rest.some((term) => term.proper ?? is(term, 'to'))) form.entries.push(entry('loose', rest));
    else {
      const type = rest.filter((term) => term.type !== undefined);
      if (type.length === 1) form.entries.push(entry('type', type));
      if (rest.some((term) => term.spot ?? term.value)) form.entries.push(entry('location', rest));
    }
  }

  #namesUnit(value: readonly Lexeme[]): boolean {
    return value.some((_, index) => index < 4 && this.#context.callsigns.names.at(value, index));
  }

  #startsWithUnit(lexemes: readonly Lexeme[]): boolean {
    const terms = termsOf(lexemes.slice(0, 30), this.#context.everything);
    return (
      subjectsOf(this.#context, terms)[0]?.lead.length === 0 &&
      !(isVerb(terms[0] ?? END) && /^\P{Ll}?\p{Ll}/u.test(terms[0]?.text ?? '') && !terms[1]?.proper)
    );
  }
}
