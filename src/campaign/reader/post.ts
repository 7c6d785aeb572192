import { areEnemies } from '../../rulesets/meta-campaign/index.ts';
import type { Context } from './context.ts';
import type { Entry } from './fields.ts';
import { authorOf, givesOrders, newForm, reopened, valuesOf, type Form } from './forms.ts';
import { keyOf } from './lexemes.ts';
import { linesOf, quote, type Line } from './markup.ts';
import { callsignsIn, sentencesIn, subjectOf, type Subject } from './subjects.ts';
import { asideOf, mentionsOrder, toneOf, type Tone } from './talk.ts';
import type { Thread } from './thread.ts';
import type { Origin, Post } from './types.ts';

type Row = Line & { entries: Entry[]; afterGap: boolean };

const EXAMPLE = /\b(?:example|e\.g\b|sample|for instance|like (?:this|so) ?:)/i;
const COMMENT = / (?:#(?! ?\d)|\/\/ ).*/;
const MOST_ENTRIES = 40;

/** Sorts one post's lines into forms. */
export class PostReader {
  readonly #post: Post;
  readonly #context: Context;
  readonly #thread: Thread;
  readonly #rows: Row[] = [];
  #index = 0;
  #form: Form | null = null;
  /** The form has a callsign field of its own, and not only a heading. */
  #named = false;
  #inRp = false;
  #example = false;

  constructor(post: Post, context: Context, thread: Thread) {
    [this.#post, this.#context, this.#thread] = [post, context, thread];
    let afterGap = false;
    for (const line of linesOf(post.text, post.line)) {
      const text = line.text.replace(COMMENT, '');
      if (line.raw !== '') this.#rows.push({ ...line, entries: context.fields.split(text), afterGap });
      afterGap = line.raw === '';
    }
  }

  read(): void {
    for (let row = this.#rows[0]; row; row = this.#rows[++this.#index]) {
      if (this.#inRp && !this.#endsRp(row)) this.#addRp(row);
      else if (!this.#isComment(row)) {
        this.#inRp = false;
        for (const entry of row.entries) {
          if (entry.field) this.#takeField(entry, row);
          else this.#takeText(entry, row);
        }
      }
    }
    this.#close();
  }

  /** Text with no author is a file, where every line is meant. */
  get #isFile(): boolean {
    return this.#post.author === undefined && this.#post.authorId === undefined;
  }

  #origin(row: Row): Origin {
    return { line: row.number, post: this.#post };
  }

  #open(row: Row, rest: Partial<Form> = {}): Form {
    this.#close();
    this.#form = newForm(this.#origin(row), { quoted: row.quoted, example: this.#example, ...rest });
    this.#example = false;
    return this.#form;
  }

  #close(): void {
    if (this.#form) this.#thread.add(this.#form);
    [this.#form, this.#named] = [null, false];
  }

  #isComment({ hashed, entries }: Row): boolean {
    const next = this.#rows[this.#index + 1];
    return (
      hashed &&
      (entries[0]?.field ? this.#isFile && !(next?.entries[0]?.field && !next.hashed) : !this.#fieldFollows(entries))
    );
  }

  /** Whether a field comes next that a heading could stand over. */
  #fieldFollows(entries: readonly Entry[]): boolean {
    const next = entries[1] ?? this.#rows[this.#index + 1]?.entries[0];
    return !!next && next.field !== 'callsign' && (next.field !== null || next.label !== '');
  }

  #isCallsign(text: string): boolean {
    return callsignsIn(text, this.#context).some(({ exact }) => exact);
  }

  #endsRp(row: Row): boolean {
    const [first] = row.entries;
    if (!first) return false;
    if (first.field === 'callsign' && !first.bare) return true;
    if (first.field === 'callsign' || first.field === 'unit') return this.#context.callsigns.fit(first.value).exact;
    if (first.field) return row.entries.some(({ field }) => field === 'callsign') || this.#startsAnother(row);
    if (this.#context.callsigns.fit(first.value).exact && this.#fieldFollows(row.entries)) return true;
    return this.#isFile && row.afterGap && this.#isNotation(row);
  }

  /** A second template that puts other fields before its callsign. */
  #startsAnother({ entries: [first] }: Row): boolean {
    const opening = this.#form?.entries[0];
    const coming = this.#rows.slice(this.#index + 1, this.#index + 6);
    return opening?.field === first?.field && coming.some(({ entries }) => entries[0]?.field === 'callsign');
  }

  #isNotation({ text, hashed }: Row): boolean {
    const subject = hashed || text.startsWith('"') ? null : subjectOf(text.replace(COMMENT, ''), this.#context);
    return !!subject && subject.fits.every(({ exact }) => exact) && this.#toneOf(subject) === 'plain';
  }

  #addRp(row: Row): void {
    const form = this.#form;
    if (!form || (this.#isFile && row.hashed)) return;
    const [first] = row.entries;
    const isOrderField = (first?.field === 'movement' || first?.field === 'action') && !first.bare;
    const missed = isOrderField
      ? valuesOf(form, first.field).length === 0 && mentionsOrder(first.value, this.#context.knownTo())
      : this.#isFile && this.#isNotation(row);
    if (missed && form.cautions.length < 3)
      form.cautions.push(`${quote(row.text)} comes after RP, so it is role-play and not an order.`);
    form.rp.push(row.raw.replace(/^> ?/, ''));
  }

  #takeField(given: Entry, row: Row): void {
    const entry = given.value === '' && given === row.entries.at(-1) ? this.#withNextLine(given) : { ...given };
    if (entry.field === 'unit') entry.field = this.#unitField(entry);
    if (entry.field === 'callsign') return this.#takeCallsign(entry, row, given.field === 'callsign');
    if (entry.bare && (!this.#form || valuesOf(this.#form, entry.field).length > 0) && !this.#awaited(entry, row)) {
      return this.#takeText({ field: null, label: '', value: row.text }, row);
    }

    const entries = this.#form?.entries ?? [];
    const again = entries.findLastIndex(({ label }) => keyOf(label) === keyOf(entry.label));
    const repeats = again >= 0 && (again < entries.length - 1 || row.afterGap || entries.length >= MOST_ENTRIES);
    const form = this.#form && !repeats ? this.#form : this.#open(row);
    if (entry.field !== 'rp') form.entries.push(entry);
    else {
      if (entry.value !== '') form.rp.push(entry.value);
      this.#inRp = entry.value !== '' || form.fits.length > 0 || givesOrders(form);
    }
  }

  /** The second half of a template that was split over two posts. */
  #awaited({ field }: Entry, row: Row): boolean {
    const earlier = this.#form ? undefined : this.#thread.latest(this.#origin(row))?.form;
    return !!earlier && !givesOrders(earlier) && (field === 'movement' || field === 'action');
  }

  #withNextLine(entry: Entry): Entry {
    const next = this.#rows[this.#index + 1];
    const [first, ...rest] = next?.entries ?? [];
    if (!next || first?.field !== null || entry.field === 'rp' || EXAMPLE.test(first.value)) return { ...entry };
    const isOrder = entry.field !== 'callsign' && entry.field !== 'unit' && this.#isNotation(next);
    if (
      isOrder ||
      (next.afterGap && entry.field !== 'callsign' && !mentionsOrder(first.value, this.#context.knownTo()))
    )
      return { ...entry };
    next.entries = rest;
    return { ...entry, value: first.value };
  }

  /** "Unit" or "Name" may hold a callsign, a type or a player. */
  #unitField({ label, value }: Entry): Entry['field'] {
    const open = this.#form && this.#named && !givesOrders(this.#form);
    if (!open && this.#isCallsign(value)) return 'callsign';
    if (this.#context.types.named(value).length > 0) return 'type';
    const near = callsignsIn(value, this.#context).some(({ units }) => units.length > 0);
    return !open && (near || /^unit/i.test(label) || this.#fieldFollows([])) ? 'callsign' : 'other';
  }

  #takeCallsign({ value, bare }: Entry, row: Row, certain: boolean): void {
    const subject = subjectOf(value, this.#context);
    const ordered =
      subject?.fits.every(({ exact }) => exact) &&
      subject.rest.trim().length > 3 &&
      this.#toneOf(subject) === 'plain' &&
      /^[ :-]+\p{L}{3}/u.test(subject.rest);
    const fits = ordered && subject ? subject.fits : keyOf(value) === '' ? [] : callsignsIn(value, this.#context);
    if (bare && value !== '' && !fits.some(({ units }) => units.length > 0) && !this.#fieldFollows(row.entries)) return;

    const open = this.#form;
    const earlier = this.#thread.latest(this.#origin(row))?.form;
    const corrects =
      open?.fits.length === 0 && earlier?.post === this.#post && earlier.entries[0]?.field === 'callsign';
    const taken = !open || this.#named || (givesOrders(open) && (open.fits.length > 0 || corrects));
    const form = taken ? this.#open(row) : open;
    Object.assign(form, { fits, line: row.number, ...(ordered && { sentence: subject?.rest }) });
    form.entries.push({ field: 'callsign', label: '', value });
    this.#named = certain || fits.some(({ exact }) => exact);
  }

  #toneOf({ fits, rest }: Subject): Tone {
    return toneOf(rest, this.#context.knownTo(fits.find(({ units }) => units.length > 0)?.units[0]?.side));
  }

  #takeText(entry: Entry, row: Row): void {
    const { value, label } = entry;
    const labelled = value.slice(value.search(/[:=\t]/) + 1).trim();
    const inForm = !!this.#form && this.#form.sentence === undefined && !givesOrders(this.#form);
    if (
      label !== '' &&
      !inForm &&
      this.#context.callsigns.fit(labelled).exact &&
      this.#fieldFollows(row.entries) &&
      !this.#isCallsign(label)
    ) {
      this.#open(row, { fits: callsignsIn(labelled, this.#context), example: this.#example || EXAMPLE.test(label) });
      return;
    }
    if (sentencesIn(value, this.#context).filter((sentence) => this.#takeSentence(sentence, row)).length > 0) return;
    if (EXAMPLE.test(value) && !value.endsWith('?')) {
      this.#close();
      this.#example =
        value.endsWith(':') || this.#rows[this.#index + 1]?.entries[0]?.field !== null || value.length < 20;
      return;
    }
    this.#takeAside(entry, labelled, row);
  }

  /** Whether the text was an order or a heading, and so is dealt with. */
  #takeSentence(text: string, row: Row): boolean {
    const subject = subjectOf(text, this.#context);
    if (!subject) return false;
    const { fits, rest } = subject;
    const tone = this.#toneOf(subject);
    const exact = fits.every((fit) => fit.exact);
    const known = fits.some(({ units }) => units.length > 0);
    const earlier = exact && fits.length === 1 ? this.#thread.lastFor(fits[0]?.units[0]?.id ?? '') : undefined;
    const own = earlier && authorOf(earlier) === authorOf(this.#origin(row)) && !earlier.withdrawn;

    if (exact && (tone === 'cancel' || (subject.cancels && tone === 'heading')))
      this.#open(row, { fits, withdrawn: true, informal: true });
    else if (known && this.#isHeading(subject, tone, row)) this.#open(row, { fits });
    else if (row.hashed || !this.#isOrder(subject, tone, row)) return false;
    else if (own && (subject.corrects || /\binstead\b/i.test(rest))) {
      this.#close();
      this.#thread.add(
        reopened(earlier, this.#origin(row), {
          fits,
          corrections: [...earlier.corrections, rest].slice(-MOST_ENTRIES),
        }),
      );
    } else this.#open(row, { fits, sentence: rest, informal: tone === 'informal' || tone === 'garbled' });
    return true;
  }

  #isHeading({ fits, rest }: Subject, tone: Tone, row: Row): boolean {
    if (tone === 'heading' && fits.every(({ exact }) => exact) && !/[,.!]|\b(?:is|are)\b/i.test(rest)) return true;
    const brief = tone === 'heading' || (tone !== 'plain' && rest.length < 40 && !rest.includes('?'));
    return brief && !(this.#form && !givesOrders(this.#form)) && this.#fieldFollows(row.entries);
  }

  #isOrder({ fits, rest }: Subject, tone: Tone, row: Row): boolean {
    if (tone === 'chat' || tone === 'heading' || tone === 'cancel') return false;
    const unit = fits[0]?.units[0];
    if (!fits.every(({ exact }) => exact)) {
      const named = fits.some(({ units, typed }) => units.length > 0 || /^[\p{Lu}\d -]{2,}$/u.test(typed));
      const labelled = this.#form !== null && this.#form.sentence === undefined && row.entries[0]?.label !== '';
      return (
        tone === 'plain' &&
        !labelled &&
        (named || (this.#isFile && /^ \p{L}{3}/u.test(rest) && !givesTemplate(this.#form)))
      );
    }
    if (this.#isFile || !unit) return true;
    if (tone === 'garbled') return /^ (?:will )?\p{L}+ to /iu.test(rest);
    // "X1 is advancing on D4", from the other side, is a sighting.
    const side =
      (this.#thread.latest(this.#origin(row))?.form ?? this.#thread.forms[0])?.fits[0]?.units[0]?.side ??
      this.#context.campaign.sides[0]?.id;
    const reports = /^ (?:is|are|will|at|in|\p{L}+(?:ing|s))\b/iu.test(rest);
    return !(reports && side !== undefined && areEnemies(this.#context.campaign, side, unit.side));
  }

  #takeAside(entry: Entry, labelled: string, row: Row): void {
    const form = this.#form;
    const last = form?.entries.at(-1);
    const aside = asideOf(entry.value, this.#context.knownTo(form?.fits[0]?.units[0]?.side));
    const continues =
      aside.kind === 'more' ||
      aside.kind === 'order' ||
      (aside.kind === 'correction' && this.#fieldFollows(row.entries));
    const open = last?.field === 'movement' || last?.field === 'action';

    if (form && entry.label !== '' && aside.kind !== 'correction' && aside.kind !== 'cancel' && !(open && continues)) {
      if (form.entries.length < MOST_ENTRIES) form.entries.push({ ...entry, value: labelled });
    } else if (form && continues && open && last.value.length < 4000) last.value += `, ${entry.value}`;
    else if (form?.sentence !== undefined && aside.kind === 'more' && form.sentence.length < 4000)
      form.sentence += `, ${entry.value}`;
    else if (form && !givesOrders(form) && form.entries.length < MOST_ENTRIES && aside.kind !== 'cancel') {
      if (continues || form.fits.length === 0 || form.entries.length > 0) form.entries.push({ ...entry, label: '' });
      else this.#close();
    } else {
      this.#close();
      this.#thread.remark(entry.value, aside, this.#origin(row));
    }
  }
}

const givesTemplate = (form: Form | null) => form !== null && form.sentence === undefined;
