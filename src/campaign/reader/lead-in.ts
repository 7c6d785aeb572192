import { lex } from './lexemes.ts';
import type { Row, Sheet } from './sheet.ts';
import { subjectOf, type Subject } from './subjects.ts';
import { tokensOf } from './talk.ts';
import { isOneOf } from './tokens.ts';

// Orders whose line does not start with the callsign.

const LONGEST = 120;
const COURTESY = String.raw`hi|hello|hey|yo|morning|evening|all|everyone|guys|folks|team|yep|yup|yes|yeah|sure|ok|okay|right|fine|alright|thanks|copy|roger|that|wilco|command|hq|tac ?-?com|this|is`;
const HEADING = String.raw`my|here|are|new|updated|revised|final|late|orders?|for|round|turn|week|r?\d+`;
const GREETING = new RegExp(String.raw`^(?:(?:@\S+(?= )|${COURTESY}|${HEADING})[ ,.!:-]+)+$`, 'i');
const HAILING = /\b(?:hi|hello|hey|yo|thanks) $/i;
const SUPPOSING =
  /\b(?:idea|suggest|propos|plan|option|imagin|suppos|like|say|said|told|case|bet|guess|predict|expect|hop[ei]|dream|think)/i;
const VERB_FIRST = /^(?:(?:i|we)(?:'ll|'m|'re| will| am| are)? )?((?:mov|advanc|rush|send)(?:e|ing)? )$/i;
const NAMED_GROUP = /^(?:group|team|task force) "?([\w' -]{1,40}?)"? \(([^()]{1,400})\)[ :-]+(.+)$/i;
const ENDS_CLAUSE = /[,.!:-] $/;

/** A line, split before the first callsign that starts a clause, or else before its first. */
function splitAtCallsign({ context }: Sheet, text: string): { lead: string; subject: Subject } | null {
  const lexemes = lex(text.slice(0, LONGEST), context.grid.labels);
  const leads = lexemes
    .filter(({ start }, index) => text[start - 1] === ' ' && context.callsigns.names.at(lexemes, index))
    .map(({ start }) => text.slice(0, start));
  const lead = leads.find((each) => ENDS_CLAUSE.test(each)) ?? leads[0];
  const subject = lead === undefined ? null : subjectOf(text.slice(lead.length), context);
  return lead !== undefined && subject?.fits.every(({ exact }) => exact) ? { lead, subject } : null;
}

/** The order that follows a greeting, a mention or a heading: "Hi all, ANVIL moves to D3", "Round 3 orders: ANVIL hold". */
export function pastGreeting(sheet: Sheet, { text, entries, hashed, afterGap }: Row): string | null {
  const inTemplate = !!sheet.form?.entries.length && !afterGap;
  if (hashed || inTemplate || entries.some(({ field, label }) => field !== null && !/orders?$/i.test(label)))
    return null;
  const { lead = '', subject } = splitAtCallsign(sheet, text) ?? {};
  if (!subject || !GREETING.test(lead) || HAILING.test(lead) || subjectOf(lead, sheet.context)?.fits[0]?.exact)
    return null;
  const tone = sheet.toneOf(subject);
  const orders = tone === 'plain' || tone === 'wordy' || (tone === 'informal' && /this is $/i.test(lead));
  return orders ? text.slice(lead.length) : null;
}

/** "Group Left Hook (ANVIL, HAMMER): assault D4", as short notation would have it. */
export function asGroupOrder(sheet: Sheet, { text, hashed }: Row): string | null {
  const [, name, members, words] = NAMED_GROUP.exec(text) ?? [];
  const subject = name === undefined || hashed ? null : subjectOf(`${members ?? ''} ${words ?? ''}`, sheet.context);
  if (!subject?.fits.every(({ exact }) => exact) || sheet.toneOf(subject) !== 'plain') return null;
  return `${members ?? ''} ${words ?? ''} as group "${name ?? ''}"`;
}

/** Any words that are no hedge may come before an author's own unit. Before another, they must be a finished sentence. */
export function subjectAfterTalk(sheet: Sheet, text: string): Subject | null {
  const { lead = '', subject } = splitAtCallsign(sheet, text) ?? {};
  const unit = subject?.fits[0]?.units[0];
  if (!subject || !unit) return null;
  const tone = sheet.toneOf(subject);
  const [, verb] = VERB_FIRST.exec(lead) ?? [];
  if (verb !== undefined) {
    const rest = ` ${verb.replace(/^send\w*/i, 'move')}${subject.rest.trimStart()}`;
    return tone === 'plain' && subject.rest.startsWith(' to ') ? { ...subject, rest } : null;
  }

  const own = !sheet.isFile && sheet.earlier?.fits.some(({ units }) => units[0]?.id === unit.id);
  const fits = own ? tone === 'plain' || tone === 'wordy' : tone === 'plain' && /[.!] $/.test(lead);
  // In "keep close to ANVIL moving east", the callsign starts no clause.
  const startsClause = ENDS_CLAUSE.test(lead) || /^ (?:will|is) /i.test(subject.rest);
  const unsure = tokensOf(lead, sheet.context.knownTo(unit.side)).some((token) =>
    isOneOf(token, 'if', 'or', 'until', 'not', 'hedge', 'question', 'later', 'past'),
  );
  return fits && startsClause && !unsure && !SUPPOSING.test(lead) ? subject : null;
}
