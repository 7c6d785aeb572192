import type { Context } from './context.ts';
import type { Entry } from './fields.ts';
import { givesOrders, MOST_ENTRIES, valuesOf } from './forms.ts';
import { asGroupOrder, pastGreeting } from './lead-in.ts';
import { keyOf } from './lexemes.ts';
import { announcesExample, takeText } from './prose.ts';
import { addRp, endsRp } from './role-play.ts';
import { Sheet, type Row } from './sheet.ts';
import { callsignsIn, subjectOf } from './subjects.ts';
import { mentionsOrder } from './talk.ts';
import type { Thread } from './thread.ts';
import type { Post } from './types.ts';

/** Sorts a post's lines into forms, and adds them to the thread. */
export function sortPost(post: Post, context: Context, thread: Thread): void {
  const sheet = new Sheet(post, context, thread);
  for (const [index, row] of sheet.rows.entries()) {
    sheet.index = index;
    sheet.inRp &&= !endsRp(sheet, row);
    if (sheet.inRp) addRp(sheet, row);
    else if (!isComment(sheet, row) && !isDiscussion(sheet, row)) {
      const value = pastGreeting(sheet, row) ?? asGroupOrder(sheet, row);
      if (value !== null) row.entries = [{ field: null, label: '', value }];
      for (const entry of row.entries) (entry.field ? takeField : takeText)(sheet, entry, row);
    }
  }
  sheet.close();
  thread.endPost(post);
}

/** A line that starts with `#` is a heading only if fields follow it. */
function isComment(sheet: Sheet, { hashed, entries }: Row): boolean {
  if (!hashed) return false;
  const followed = sheet.fieldFollows && !(sheet.isFile && sheet.next?.hashed);
  return entries[0]?.field ? sheet.isFile && !followed : !followed;
}

const DISCUSSION =
  /^(?:(?:my|some|current|round \d+) )?(?:suggest(?:ed|ions?)|propos(?:ed|als?)|ideas|recap|results|(?:last|previous) (?:round|turn|week)|positions$)|^round \d+ summary|\bnot orders\b/i;

/** What stands under "Suggested moves:" or "Last round:" is no order, as far as a blank line or another heading. */
function isDiscussion(sheet: Sheet, { text, entries, afterGap }: Row): boolean {
  const [, heading, rest] = /^([^:]{1,80}):(.*)/.exec(text) ?? [];
  const headed = heading !== undefined && !subjectOf(heading, sheet.context)?.fits.some(({ exact }) => exact);
  const isField = entries.some(({ field }) => field !== null && field !== 'other');
  if (headed && DISCUSSION.test(heading) && !(sheet.form && isField)) {
    sheet.discussing = rest?.trim() === '' && !sheet.form;
    return true;
  }
  if (headed || afterGap) sheet.discussing = false;
  return sheet.discussing;
}

function takeField(sheet: Sheet, given: Entry, row: Row): void {
  const value = given.value === '' && given === row.entries.at(-1) ? takeNextLine(sheet, given) : given.value;
  const entry = { ...given, value, listed: value !== given.value && !row.bulleted && sheet.next?.bulleted };
  if (entry.field === 'unit') entry.field = fieldOfUnit(sheet, entry);
  if (entry.field === 'callsign') takeCallsign(sheet, entry, given.field === 'callsign');
  else if (entry.bare && !isAwaited(sheet, entry)) takeText(sheet, { field: null, label: '', value: row.text }, row);
  else addEntry(sheet, entry, row);
}

/** A field that comes round again starts another form. */
function addEntry(sheet: Sheet, entry: Entry, { afterGap }: Row): void {
  const entries = sheet.form?.entries ?? [];
  const again = entries.findLastIndex(({ label }) => keyOf(label) === keyOf(entry.label));
  const repeats = entries.length >= MOST_ENTRIES || (again >= 0 && (again < entries.length - 1 || afterGap));
  const form = sheet.form && !repeats ? sheet.form : sheet.open();
  if (entry.field !== 'rp') form.entries.push(entry);
  else {
    if (entry.value !== '') form.rp.push(entry.value);
    sheet.inRp = entry.value !== '' || form.fits.length > 0 || givesOrders(form);
  }
}

/** With no separator, "Movement ..." is a field only where a form still lacks one. */
function isAwaited({ form, earlier }: Sheet, { field }: Entry): boolean {
  if (form) return valuesOf(form, field).length === 0;
  return !!earlier && !givesOrders(earlier) && (field === 'movement' || field === 'action');
}

/** The value of a field whose name stands alone on its line. */
function takeNextLine(sheet: Sheet, { field }: Entry): string {
  const { next, context } = sheet;
  const [first, ...rest] = next?.entries ?? [];
  if (!next || first?.field !== null || field === 'rp') return '';
  if (first.value.endsWith(':') || announcesExample(first.value)) return '';
  const unrelated = () => sheet.isNotation(next) || (next.afterGap && !mentionsOrder(first.value, context.knownTo()));
  if (field !== 'callsign' && field !== 'unit' && unrelated()) return '';
  next.entries = rest;
  return first.value;
}

/** "Unit" or "Name" may hold a callsign, a type or a player. */
function fieldOfUnit({ form, named, context, fieldFollows }: Sheet, { label, value }: Entry): Entry['field'] {
  const wanted = !form || !named || givesOrders(form);
  const fits = callsignsIn(value, context);
  if (wanted && fits.some(({ exact }) => exact)) return 'callsign';
  if (context.types.named(value).length > 0) return 'type';
  const likely = fits.some(({ units }) => units.length > 0) || /^unit/i.test(label) || fieldFollows;
  return wanted && likely ? 'callsign' : 'other';
}

function takeCallsign(sheet: Sheet, { value, bare }: Entry, certain: boolean): void {
  const { context, form: open, earlier } = sheet;
  // As in "Callsign: ANVIL advance to D4".
  const subject = subjectOf(value, context);
  const plain = subject?.fits.every(({ exact }) => exact) && /^[ :-]+\p{L}{3}/u.test(subject.rest);
  const sentence = subject && plain && sheet.toneOf(subject) === 'plain' ? subject : undefined;
  const fits = sentence?.fits ?? (keyOf(value) === '' ? [] : callsignsIn(value, context));
  if (bare && !fits.some(({ units }) => units.length > 0) && !sheet.fieldFollows) return;

  // Fields above a callsign are its own, unless this post's templates start with their callsigns.
  const leads = earlier?.post === sheet.post && earlier.entries[0]?.field === 'callsign';
  const owned = open && givesOrders(open) && (leads || open.fits.some(({ units }) => units.length > 0));
  const form = !open || sheet.named || owned ? sheet.open() : open;
  Object.assign(form, { fits, line: sheet.origin.line, sentence: sentence?.rest });
  form.example ||= /\(example\)/i.test(value);
  form.entries.push({ field: 'callsign', label: '', value });
  sheet.named = certain || fits.some(({ exact }) => exact);
}
