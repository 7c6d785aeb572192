import { isPunctuation, isVerb } from '../grammar/clause.ts';
import { isWork, matters, parseTerms, type Parse, type Speaker, type ParsedStep } from '../grammar/index.ts';
import { is, lexemesOf, termsOf, type Term } from '../lexicon/terms.ts';
import type { Origin } from '../types.ts';

// Prose that names no unit, and how near it comes to an order.

export interface UnnamedWords extends Origin {
  terms: readonly Term[];
  text: string;
  /** How surely it says that it is a change. */
  marked: 'strongly' | 'weakly' | null;
  /** It is said to someone, or answers them. */
  addressed: boolean;
  answers: boolean;
}

export function parseFor({ terms }: UnnamedWords, speaker: Speaker): Parse {
  const own = termsOf(lexemesOf(terms), speaker.known);
  const clause = own.slice(
    0,
    own.findIndex((term, index) => isPunctuation(term) && own[index - 1]?.unit) + 1 || undefined,
  );
  // With no verb, a bare callsign is where it now goes, or what it now strikes.
  return parseTerms(
    own,
    clause.some((term) => isVerb(term) || is(term, 'none')) || !clause.some(({ unit }) => unit) || clause.length > 6
      ? 'sentence'
      : 'movement',
    speaker,
  );
}

export const isClean = (parse: Parse): boolean => !parse.unread.some(({ own }) => own) && !parse.flags.has('joke');
export const isCommand = (parse: Parse): boolean =>
  parse.steps.some(
    (step) =>
      matters(step) &&
      step.text !== '' &&
      step.verb !== 'errand' &&
      (step.proper ||
        step.legs.length > 0 ||
        step.verb === 'stay' ||
        step.things.length + step.strangers.length + step.mends.length > 0),
  );
/** Work that names whom or what it is for. */
export const isService = ({ verb, things, mends }: ParsedStep): boolean =>
  isWork(verb) && (things.some(({ unit }) => unit) || mends.length > 0);
/** Whether some words come near enough to an order that a person should see them. */
export const mayBeOrder = (parse: Parse): boolean =>
  !parse.flags.has('joke') &&
  parse.steps.some(
    (step) =>
      matters(step) &&
      ((step.proper && step.verb !== 'errand') ||
        step.verb === 'dig-in' ||
        isService(step) ||
        step.legs.length + step.sites.length + step.headings.length > 0),
  );
