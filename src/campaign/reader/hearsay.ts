import type { Fit } from './callsigns.ts';
import { newForm, type Form } from './forms.ts';
import type { Sheet } from './sheet.ts';
import { subjectOf, type Subject } from './subjects.ts';

// Players tell each other what the other units are doing, in the same words that they would order their own with.

const TELLS = /^ (?:is|will|\p{L}+s)\b/iu;
const GOES_ON = /^(?:and|but|while|whilst) /i;
const JOINT = /(?:,|\b(?:and|but|then|as|while|whilst)) (?=\S)/gi;
const MOST_JOINTS = 8;

/** Whether a sentence such as "and AEGIS is going to D3" goes on from talk or from a field, and not from its author's last order. */
export function goesOnFromTalk(sheet: Sheet, text: string, { rest }: Subject): boolean {
  const ordering = sheet.form ? sheet.form.entries.length === 0 : sheet.thread.latest(sheet.origin)?.stale === false;
  return !sheet.isFile && !ordering && GOES_ON.test(text) && TELLS.test(rest);
}

/** The other units that an order speaks of. Only "while" sets their doings beside its own, as a second order would. */
export function noteOthers(sheet: Sheet, { fits, rest }: Subject): void {
  const own = fits[0]?.units[0];
  const isFriend = ({ exact, units: [unit] }: Fit) => exact && unit?.side === own?.side && unit !== own;
  for (const { index, 0: joint } of Array.from(rest.slice(0, 400).matchAll(JOINT)).slice(0, MOST_JOINTS)) {
    const other = subjectOf(rest.slice(index + joint.length), sheet.context);
    if (!other?.fits.every(isFriend) || !TELLS.test(other.rest)) continue;
    const tone = sheet.toneOf(other);
    const likely = tone === 'plain' && /^whil/i.test(joint) && !/^ is /i.test(other.rest);
    if (tone === 'plain' || tone === 'informal') noteHearsay(sheet, other, likely ? 'likely' : 'doubtful');
  }
}

/** "Advance to E3 - BISON" may be signed by its unit, or may say who is at E3. */
export function noteSigned(sheet: Sheet, text: string): void {
  const [, words, name = ''] = /^([^()]{1,200}?)(?: - | \()([^()]{1,40})\)?$/.exec(text) ?? [];
  if (words === undefined || sheet.form || sheet.earlier) return;
  const subject = { fits: [sheet.context.callsigns.fit(name)], rest: ` ${words}` };
  if (subject.fits[0]?.exact && sheet.toneOf(subject) === 'plain') noteHearsay(sheet, subject, 'doubtful');
}

/** It is kept apart from its author's own orders, so that no correction is taken to be about it. */
export function noteHearsay(
  { thread, origin }: Sheet,
  { fits, rest }: Pick<Subject, 'fits' | 'rest'>,
  hearsay: Form['hearsay'],
): void {
  thread.forms.push(newForm(origin, { fits, sentence: rest, informal: true, hearsay }));
}
