import { isPunctuation, isStop, isVerb } from '../grammar/clause.ts';
import type { AsideRule } from '../lexicon/fate.ts';
import { END, is, type Term } from '../lexicon/terms.ts';

// What comes before a callsign, or above a list of them.

/** What a heading makes of the lines under it. An `example` takes in a form as well, and a `doubtful` one is asked about. */
export type Heading = 'example' | 'talk' | 'doubtful' | undefined;

const EXAMPLE = /^(?:examples?|samples?|eg|format)$/i;
const NOT_ORDERS =
  /^(?:suggest\w*|ideas?|propos\w+|recommend\w*|imagine|hypothetical\w*|suppose|summary|recap|results?|positions|locations|waiting|missing|still missing|looks? like|status|sitrep|received|confirmed)$/i;
const OWN = /^(?:mine|this round|this turn|for this round|for this turn)$/i;

/** What the words that head some orders make of them, or null if they head nothing. */
export function headingKind(terms: readonly Term[]): Heading | null {
  const has = (pattern: RegExp) => terms.some(({ text }) => pattern.test(text));
  if (terms.some((term) => term.spot ?? (term.unit && term === terms.at(-2))) || terms.length > 40) return null;
  if (has(OWN) || terms.some((term) => is(term, 'same'))) return undefined;
  if (has(EXAMPLE) && !has(/^format$/i)) return 'example';
  if (has(NOT_ORDERS) && !has(/^(?:received|confirmed)$/i)) return 'talk';
  if (terms.some((term) => is(term, 'past') && /last|yesterday|previous/i.test(term.text))) return 'talk';
  return terms.some((term) => is(term, 'later') || /^(?:possible|tentative|draft|provisional|maybe)$/i.test(term.text))
    ? 'doubtful'
    : undefined;
}

export interface LeadIn {
  /** Why the sentence is no order, if it is none. */
  talk?: AsideRule;
  heading?: Heading;
  /** It says that what follows is a change. */
  corrects: boolean;
  /** It is more than a greeting or a heading. */
  wordy: boolean;
  /** What follows is given as a reason: "since BRAVO is going to C4". */
  reasons?: boolean;
  /** It may only report the order. */
  unsure?: boolean;
  /** It asks politely, so its question mark asks nothing. */
  polite?: boolean;
  /** A verb before the callsign that is part of the order: "move ALPHA to C4". */
  verb?: Term;
  /** Words that are not known at all. */
  unread: Term[];
  /** It names a group: "Group Left Hook (ALPHA, BRAVO)". */
  group?: Term[];
}

export function readLeadIn(lead: readonly Term[], rest: readonly Term[]): LeadIn {
  if (lead.length === 0) return { corrects: false, wordy: false, unread: [] };
  const sentence = lead.slice(lead.findLastIndex(isStop) + 1);
  const clause = sentence.slice(
    sentence.findLastIndex((term, index) => isPunctuation(term) || (index > 0 && is(term, 'but', 'so'))) + 1,
  );
  const words = lead.filter((term) => !term.mark);
  const last = lead.at(-1) ?? END;
  const verb = isVerb(last) && !is(last, 'change') ? last : undefined;
  const result: LeadIn = {
    corrects: lead.some((term) => is(term, 'correction', 'change', 'cancel')),
    wordy: words.some(
      (term) =>
        !is(term, 'greeting', 'slot', 'correction', 'change', 'for', 'det', 'filler', 'be') &&
        term.value === undefined &&
        !term.mention &&
        term !== verb,
    ),
    verb,
    unread:
      // A cry before the order is no part of it.
      last.mark !== '!' && words.length > 0 && words.every(({ unknown }) => unknown)
        ? words
        : clause.slice(clause.findLastIndex(({ unknown }) => !unknown) + 1),
  };
  const found = (more: Partial<LeadIn>) => Object.assign(result, more);
  if (/^group$/i.test(sentence[0]?.text ?? '') && last.mark === '(')
    return found({ wordy: false, unread: [], group: sentence.slice(1, -1) });

  // What comes before ", so" only gives the reason.
  const concluded = is(last, 'so') && isPunctuation(lead.at(-2) ?? END);
  const heading =
    words.length > 0 && !concluded
      ? headingKind(
          lead.filter(
            (term) =>
              (!term.spot && !term.unit && !is(term, 'later', 'past')) ||
              (sentence.includes(term) && !term.spot && !term.unit),
          ),
        )
      : undefined;
  if (heading === 'doubtful' && sentence.some(({ mark }) => mark === ':')) return found({ heading });
  if (heading) return found({ talk: heading === 'doubtful' ? 'later-round' : 'example' });

  // "Can you put ALPHA down as advancing?" asks for an order, and not about one.
  const polite =
    clause.slice(-2).some(({ text }) => /^(?:put|mov|chang|switch|send|hav|mark)/i.test(text)) &&
    clause.some((term) => is(term, 'you') || /^(?:please|pls)$/i.test(term.text));
  if (polite) return found({ wordy: false, polite });
  // An order in quotes, with a remark after it, may be only repeated.
  const closed = last.mark === '"' ? rest.findIndex(({ mark }) => mark === '"') : -1;
  if (closed >= 0 && words.length > 0 && rest.length > closed + 3) return found({ unsure: true });
  const stop = rest.find(isStop);
  const asked =
    stop?.mark === '?' &&
    (is(clause[0] ?? END, 'asking', 'so') ||
      (!rest.slice(0, rest.indexOf(stop)).some(isPunctuation) && clause.length > 0));
  const opener = clause.find((term) => !is(term, 'adding')) ?? END;
  if (asked || (is(opener, 'asking') && !is(opener, 'greeting'))) return found({ talk: 'question' });
  if (!concluded && sentence.some((term) => is(term, 'if', 'when'))) return found({ talk: 'others' });
  const reasoned = is(clause[0] ?? END, 'because', 'as');
  const reported =
    !reasoned &&
    clause.some(
      (term) =>
        (is(term, 'modal', 'opinion', 'you', 'can', 'that', 'not') &&
          !is(term, 'correction', 'greeting') &&
          !(term === last && /^your$/i.test(term.text) && clause.length === 1) &&
          !(term === last && /^have$/i.test(term.text) && (term === clause[0] || rest[0]?.form === 'base'))) ||
        (is(term, 'past') && !is(term, 'change', 'correction')),
    );
  const firm = !clause.some(
    (term) => is(term, 'modal', 'you', 'not', 'can') || /^(?:think|guess|bet|reckon)/i.test(term.text),
  );
  // Whatever leads up to it, a verb in the present with nothing to hedge it may be meant.
  if (reported && firm && rest[0]?.proper && rest[0].form !== 'ing' && !is(rest[0], 'past'))
    return found({ unsure: true });
  return reported ? found({ talk: 'others' }) : found({ reasons: is(last, 'because', 'as', 'while') });
}
