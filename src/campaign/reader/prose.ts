import { areEnemies, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { asideOf, type Aside } from './asides.ts';
import { actsOnTile, attemptIn, type Attempt } from './commands.ts';
import type { Entry } from './fields.ts';
import { authorOf, corrected, givesOrders, MOST_ENTRIES, valuesOf, type Form } from './forms.ts';
import { goesOnFromTalk, noteHearsay, noteOthers, noteSigned } from './hearsay.ts';
import { subjectAfterTalk } from './lead-in.ts';
import { lex } from './lexemes.ts';
import type { Row, Sheet } from './sheet.ts';
import { spotOf } from './spots.ts';
import { callsignsIn, sentencesIn, subjectOf, type Subject } from './subjects.ts';
import type { Tone } from './talk.ts';

const EXAMPLE = /\b(?:example|e\.g\b|sample|for instance|(?:like (?:this|so)|should look(?: like)?) ?(?::|\.?$))/i;
/** A player who says "here is mine, like the example" means it. */
const OWN = /\b(?:my|mine|copied|copying|following|using|based on|per the)\b|\?$/i;
const BY_PROXY = /^(?:(?:posting|ordering|filling in|covering) for|on behalf of) [^:,]{1,30}[:,] /i;
/** "*C3" is how a slip is put right in chat. */
const STARRED = /^\*[^* ][^*]*$|^[^*]+\*$/;
const OWNS_UP =
  /\b(?:sorry|w?h?oops|meant?|typo|make|chang|switch|instead|wait|wrong|my bad|scratch|should|correct|edit|fac[ei])/i;
const ANOTHER = /\b(?:second|2nd|other|next|also|and|for|cancel|edit|correction|update)\b/i;
const LONGEST_VALUE = 4000;

export const announcesExample = (text: string): boolean => EXAMPLE.test(text) && !OWN.test(text);

/** Words under no field that we know: a sentence, a heading, more of the field above, or talk. */
export function takeText(sheet: Sheet, entry: Entry, row: Row): void {
  const { context, form } = sheet;
  const { value, label } = entry;
  const labelled = value.slice(value.search(/[:=\t]/) + 1).trim();
  const isCallsign = (text: string) => context.callsigns.fit(text.slice(0, 100)).exact;
  if (label !== '' && !isCallsign(label) && mentionsOthers(sheet, label, labelled)) return;
  if (
    label !== '' &&
    (!form || givesOrders(form)) &&
    sheet.fieldFollows &&
    isCallsign(labelled) &&
    !isCallsign(label)
  ) {
    sheet.callsignLabel = label;
    sheet.open({ fits: callsignsIn(labelled, context), example: sheet.example || announcesExample(label) });
    return;
  }
  const taken = sentencesOf(sheet, value).filter((sentence) => takeSentence(sheet, sentence, row));
  if (taken.length > 0) return;
  if (announcesExample(value)) {
    sheet.close();
    sheet.example = value.endsWith(':') || value.length < 20 || !!sheet.next?.entries[0]?.field;
    return;
  }
  if (takeAfterTalk(sheet, value, row)) return;
  if (!row.hashed) noteSigned(sheet, value);
  const unit = (form ?? sheet.earlier)?.fits[0]?.units[0];
  const words = value.replace(/^@\S+ /, '');
  const aside = asideOf(words, context.knownTo(unit?.side), unit);
  // Each item of a list under a field is part of it, whatever its words.
  const listed =
    row.bulleted && label === '' && !row.afterGap && aside.kind === 'chat' && !!form?.entries.at(-1)?.listed;
  const kind = listed ? 'more' : aside.kind;
  if (form && extend(sheet, form, { ...entry, value: label === '' ? value : labelled }, kind, value)) return;
  sheet.close();
  sheet.thread.remark(words, { ...aside, kind: kindInChannel(sheet, aside, row) }, sheet.origin);
}

/** "@Sam go to C3 instead" may be advice, and "no, E4" may answer the question above it. */
function kindInChannel({ thread, origin }: Sheet, { kind, explicit }: Aside, { raw, text }: Row): Aside['kind'] {
  if (kind === 'order' && STARRED.test(raw)) return 'correction';
  if (kind !== 'correction' && kind !== 'addition') return kind;
  const advises = /^<?@/.test(raw) && !/\b(?:i|me|my|we|our|that|it)\b/i.test(text);
  const answers = !explicit && thread.followsQuestion(origin) && !OWNS_UP.test(text);
  return advises || answers ? 'doubtful' : kind;
}

/** In a template that has its callsign, "Passengers: VOLE" starts no other, unless the fields then come round again. */
function mentionsOthers(sheet: Sheet, label: string, value: string): boolean {
  const { form, rows, index, context } = sheet;
  if (!form?.fits.length || form.sentence !== undefined || label === sheet.callsignLabel || ANOTHER.test(label))
    return false;
  const subject = subjectOf(value, context);
  if (!subject?.fits.every(({ exact }) => exact) || sheet.toneOf(subject) !== 'heading') return false;
  const coming = rows.slice(index + 1, index + 8).map(({ entries }) => entries[0]?.field ?? null);
  const end = coming.findIndex((field) => field === null || field === 'callsign' || field === 'unit' || field === 'rp');
  const repeats = coming
    .slice(0, end < 0 ? undefined : end)
    .some((field) => field !== 'other' && valuesOf(form, field).length > 0);
  return !(repeats && givesOrders(form));
}

function takeAfterTalk(sheet: Sheet, text: string, row: Row): boolean {
  const inTemplate = !!sheet.form?.entries.length && !row.afterGap;
  const subject = row.hashed || inTemplate ? null : subjectAfterTalk(sheet, text);
  if (!subject || !isOrder(sheet, subject, sheet.toneOf(subject), row)) return false;
  addSentence(sheet, subject, 'informal');
  return true;
}

/** In "LANCE to D2 and ANVIL to D3, agreed?" the question is about both. */
function sentencesOf(sheet: Sheet, text: string): string[] {
  const sentences = sentencesIn(text, sheet.context);
  const last = sentences.length > 1 && !/[.;|] /.test(text) && subjectOf(sentences.at(-1) ?? '', sheet.context);
  return last && sheet.toneOf(last) === 'chat' && /\?/.test(last.rest) ? [text] : sentences;
}

/** Whether the text was an order or a heading, and so is dealt with. */
function takeSentence(sheet: Sheet, text: string, row: Row): boolean {
  const subject = subjectOf(text.replace(BY_PROXY, ''), sheet.context) ?? subjectOf(text, sheet.context);
  if (!subject || goesOn(sheet, subject)) return false;
  const { fits } = subject;
  const tone = sheet.toneOf(subject);
  // "@BISON move to D3 please" asks its player to.
  if (tone === 'informal' && text.startsWith('@')) return false;
  const cancels = tone === 'cancel' || (subject.cancels && tone === 'heading');
  if (cancels && fits.every(({ exact }) => exact)) sheet.open({ fits, withdrawn: true, informal: true });
  else if (isHeading(sheet, subject, tone)) {
    if (!takeAttempt(sheet, subject, row)) sheet.open({ fits });
  } else if (row.hashed || !isOrder(sheet, subject, tone, row))
    return !text.startsWith('@') && takeAttempt(sheet, subject, row);
  else if (goesOnFromTalk(sheet, text, subject)) noteHearsay(sheet, subject, 'doubtful');
  else addSentence(sheet, subject, tone);
  return true;
}

/** "C3 to D3" is a path and no unknown callsign, and "actually X2" changes a target. */
function goesOn(sheet: Sheet, { fits: [fit], rest, corrects }: Subject): boolean {
  const { context, form, earlier } = sheet;
  const [unit] = fit?.units ?? [];
  const side = (form ?? earlier)?.fits[0]?.units[0]?.side;
  if (!fit || side === undefined) return false;
  if (unit && fit.exact) {
    return corrects && !sheet.fieldFollows && rest.length < 2 && areEnemies(context.campaign, side, unit.side);
  }
  const [label] = lex(fit.typed, context.grid.labels);
  const inList = sheet.isFile && (!form || form.sentence !== undefined);
  return (
    !inList &&
    label?.kind === 'label' &&
    !!spotOf(context.grid, label).at &&
    /^[ ,]*(?:[->]|(?:to|then|not|via) )/i.test(rest)
  );
}

/** "BISON retreat" cannot be followed, but its author must be told so. */
function takeAttempt(sheet: Sheet, subject: Subject, row: Row): boolean {
  const attempt = attemptOf(sheet, subject, row);
  if (attempt) sheet.open({ fits: subject.fits, sentence: subject.rest, informal: true, attempt });
  return attempt !== null;
}

function attemptOf(sheet: Sheet, { fits, rest }: Subject, { hashed, afterGap }: Row): Attempt | null {
  const unit = fits[0]?.units[0];
  const inTemplate = sheet.fieldFollows || (!!sheet.form?.entries.length && !afterGap);
  if (!unit || hashed || !fits.every(({ exact }) => exact) || (inTemplate && !sheet.isList)) return null;
  if (!sheet.isFile && isSighting(sheet, unit, rest)) return null;
  const known = sheet.context.knownTo(unit.side);
  const attempt = attemptIn(rest, known);
  if (attempt !== 'strange' || sheet.isList) return attempt;
  return !sheet.thread.lastFor(unit.id) && !unit.standing && actsOnTile(rest, known) ? attempt : null;
}

/** "Sorry, ANVIL to D5" changes only the destination of its author's own order. */
function addSentence(sheet: Sheet, subject: Subject, tone: Tone): void {
  const { fits, rest, corrects } = subject;
  sheet.close();
  noteOthers(sheet, subject);
  const { thread, origin } = sheet;
  const changes = fits.length === 1 && (corrects || /\binstead\b/i.test(rest));
  const earlier = changes ? thread.lastFor(fits[0]?.units[0]?.id ?? '') : undefined;
  if (earlier && !earlier.withdrawn && authorOf(earlier) === authorOf(origin)) {
    thread.add({ ...corrected(earlier, rest, origin), fits });
  } else sheet.open({ fits, sentence: rest, informal: tone === 'informal' || tone === 'garbled' });
}

function isHeading({ form, fieldFollows }: Sheet, { fits, rest }: Subject, tone: Tone): boolean {
  if (fits.every(({ units }) => units.length === 0)) return false;
  if (
    tone === 'heading' &&
    fits.every(({ exact }) => exact) &&
    !/[,.!]|\b(?:is|are)\b/i.test(rest.replace(/\([^()]*\)/, ''))
  )
    return true;
  const brief = tone === 'heading' || (tone !== 'plain' && rest.length < 40 && !rest.includes('?'));
  return brief && (!form || givesOrders(form)) && fieldFollows;
}

function isOrder(sheet: Sheet, { fits, rest }: Subject, tone: Tone, row: Row): boolean {
  if (tone === 'chat' || tone === 'heading' || tone === 'cancel') return false;
  if (!fits.every(({ exact }) => exact)) {
    const inTemplate = sheet.form !== null && sheet.form.sentence === undefined;
    if (tone !== 'plain' || (inTemplate && row.entries[0]?.label !== '')) return false;
    const likeCallsign = fits.some(({ units, typed }) => units.length > 0 || /^[\p{Lu}\d -]{2,}$/u.test(typed));
    return likeCallsign || (sheet.isFile && !inTemplate && /^ \p{L}{3}/u.test(rest));
  }
  const unit = fits[0]?.units[0];
  if (sheet.isFile || !unit) return true;
  if (tone === 'garbled')
    return /^ (?:will \p{L}+|(?:is )?\p{L}+(?:s|ing))(?: (?:over|up|down|on|back|off))? to /iu.test(rest);
  return !isSighting(sheet, unit, rest);
}

/** "X1 is advancing on D4", from a player on the other side, is no order to X1. */
function isSighting({ earlier, thread, context: { campaign } }: Sheet, unit: Unit, rest: string): boolean {
  const sideOf = (form: Form | undefined) => form?.fits[0]?.units[0]?.side;
  const opposes = (side: string | undefined) => side !== undefined && areEnemies(campaign, side, unit.side);
  if (/^ (?:will|\p{L}+s)\b/iu.test(rest) && opposes(sideOf(earlier))) return true;
  const side = sideOf(earlier) ?? sideOf(thread.forms[0]) ?? campaign.sides[0]?.id;
  return /^ (?:is|are|at|in|\p{L}+ing)\b/iu.test(rest) && opposes(side);
}

/** Adds a line to the open form, if it belongs there. */
function extend(sheet: Sheet, form: Form, entry: Entry, kind: Aside['kind'], line: string): boolean {
  const last = form.entries.at(-1);
  const more = kind === 'more' || kind === 'addition';
  const continues =
    more ||
    (kind === 'order' && !/^(?:no|yes|none|\d+)$/i.test(entry.value)) ||
    (kind === 'correction' && sheet.fieldFollows);
  const hasRoom = form.entries.length < MOST_ENTRIES && kind !== 'cancel';
  const isType = sheet.context.types.named(line).length > 0;
  const unfinished = !givesOrders(form) && (continues || isType || form.fits.length === 0 || last !== undefined);

  if (continues && (last?.field === 'movement' || last?.field === 'action') && last.value.length < LONGEST_VALUE) {
    last.value += `, ${line}`;
  } else if (more && form.sentence !== undefined && form.sentence.length < LONGEST_VALUE) {
    form.sentence += `, ${line}`;
  } else if (hasRoom && (unfinished || (entry.label !== '' && kind !== 'correction'))) form.entries.push(entry);
  else return false;
  return true;
}
