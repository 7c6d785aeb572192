import type { Knowledge } from './context.ts';
import { givesOrder } from './grammar.ts';
import { phrasesOf } from './phrases.ts';
import { addressesOthers, GUARDING } from './remarks.ts';
import { isOneOf, type Kind, type Token } from './tokens.ts';

/** `plain` has no stray word; `informal` may be a request to the unit's player; `garbled` starts with no verb that we know. */
export type Tone = 'plain' | 'wordy' | 'informal' | 'garbled' | 'heading' | 'cancel' | 'chat';

const OPENERS: Kind[] = [
  'order',
  'move',
  'stay',
  'join',
  'with',
  'to',
  'from',
  'via',
  'place',
  'step',
  'special',
  'facing',
  'not',
  'lay',
  'together',
  'standing',
];
const WEAK_OPENERS: Kind[] = ['fire', 'errand', 'cover', 'take', 'same'];
export const OPINION = /^(?:is|are|isn't|looks?|seems?|sounds?|feels?|means?|works?|has|have)$/i;

export const tokensOf = (text: string, known: Knowledge): Token[] => phrasesOf(text.slice(0, 2000), known).tokens;

/** What follows a callsign. */
export function toneOf(rest: string, known: Knowledge): Tone {
  const all = tokensOf(rest, known);
  const special = all.findIndex(({ is }) => is === 'special');
  const tokens = special < 0 ? all : all.slice(0, special + 1);
  const start = tokens.findIndex((token, index) => !isPreamble(token, tokens[index - 1]));
  const first = tokens[start];
  if (!first) return 'heading';
  if (first.is === 'cancel' && !givesOrder(tokens.slice(start))) return 'cancel';

  const upTo = (...kinds: Kind[]) => {
    const end = tokens.findIndex((token, index) => index > start && isOneOf(token, ...kinds));
    return tokens.slice(0, end < 0 ? undefined : end);
  };
  const clause = upTo('comma', 'period', 'and', 'then', 'but', 'because', 'if', 'until');
  const sentence = upTo('period');
  const asks = sentence.some(({ is }) => is === 'question') && !addressesOthers(sentence.slice(clause.length + 1));
  if (isTalk(clause, start) || asks) return 'chat';

  if (first.is === 'place' && tokens[start - 1]?.is === 'filler') return 'chat';
  const placed = tokens.some((token) => isOneOf(token, 'place', 'step'));
  const wordy = tokens.some(({ is }) => is === 'unknown');
  if (first.is === 'same' && !wordy && tokens.some(({ is }) => is === 'order')) return 'plain';
  // As in "hunkers down and digs in" and "patrols over D3".
  const ordersNext = sentence.some((token, index) => token.is === 'order' && sentence[index - 1]?.is === 'and');
  const posted = placed && (GUARDING.test(first.text) || /^patrol/i.test(first.text));
  if (first.is === 'routine' && !wordy && (ordersNext || posted)) return 'informal';
  // "Stuck" and "nothing" only describe a unit, unless an order follows.
  if (first.is === 'none' && !wordy && (/^(?:no |none|stationary)/i.test(first.text) || givesOrder(tokens)))
    return 'plain';
  if (isOneOf(first, ...WEAK_OPENERS))
    return first.is === 'errand' || placed || clause.some(({ is }) => is === 'unit') ? 'informal' : 'chat';
  if (first.is === 'unknown' && !/ed$|^got$/i.test(first.text) && (placed || tokens.length < 3)) return 'garbled';
  if (!isOneOf(first, ...OPENERS, 'cancel') || !says(tokens, clause)) return 'chat';
  if (/^ ?,|\b(?:please|pls|plz)\b/i.test(rest)) return 'informal';
  return wordy ? 'wordy' : 'plain';
}

/** "ANVIL (tank, at B3) will now ..." */
function isPreamble(token: Token, before: Token | undefined): boolean {
  const located = token.is === 'place' && (before?.is === 'at' || before?.is === 'type');
  return (
    located || isOneOf(token, 'filler', 'comma', 'period', 'article', 'type', 'at', 'correction', 'instead', 'self')
  );
}

const isObject = (token: Token | undefined) =>
  isOneOf(token, 'article', 'foe') || /^(?:us$|me$|[A-Z]{3})/.test(token?.text ?? '');

export function isTalk(clause: readonly Token[], start: number): boolean {
  const [before, after] = [clause.slice(0, start), clause.slice(start + 1)];
  const reported =
    before.some(({ text }) => /^(?:has|have|does)$/i.test(text)) ||
    (before.some(({ text }) => /^is$/i.test(text)) && /^(?:dug|entrenched)/i.test(clause[start]?.text ?? ''));
  const idle = after.findIndex((token) => isOneOf(token, 'that', 'fire', 'routine', 'cover', 'errand'));
  const judged = after.slice(0, idle < 0 ? undefined : idle).some(({ text }) => OPINION.test(text));
  const elsewhen = clause.some(
    (token) => token.is === 'past' || (token.is === 'later' && !/^(?:prepar|ready)/i.test(token.text)),
  );
  // In "advancing to D3 leaves our flank open", the move is what is talked about.
  const weighed =
    /ing\b/i.test(clause[start]?.text ?? '') &&
    after.some(
      (token, index) =>
        after[index - 1]?.is === 'place' && /^\p{Ll}{3,}s$/u.test(token.text) && isObject(after[index + 1]),
    );
  return reported || weighed || judged || elsewhen || clause.some(({ is }) => is === 'chat');
}

/** "Hold my beer" and "rolls on through the night" start with a verb, and are no order. */
function says(tokens: readonly Token[], clause: readonly Token[]): boolean {
  if (tokens.some((token) => isOneOf(token, 'place', 'step', 'special'))) return true;
  if (clause.some((token) => isOneOf(token, 'join', 'with')))
    return clause.some((token) => isOneOf(token, 'unit', 'unknown', 'ditto')) || clause.length < 5;
  if (
    clause.some((token) => token.is === 'order' && token.type === 'construct') &&
    clause.some(({ is }) => is === 'kind')
  )
    return true;
  const named = clause.some((token) => isOneOf(token, 'unit', 'kind', 'structure'));
  const strange = clause.some((token) => token.is === 'unknown' && !/^[\p{Lu}\d]+$/u.test(token.text));
  return (
    !strange &&
    tokens.some(
      (token) =>
        isOneOf(token, 'order', 'stay', 'facing', 'together') ||
        (named && isOneOf(token, 'move', 'to', 'lay')) ||
        token.is === 'not',
    )
  );
}

export function mentionsOrder(text: string, known: Knowledge): boolean {
  const tokens = tokensOf(text, known);
  return (
    !tokens.some(({ is }) => is === 'question') &&
    (givesOrder(tokens) || tokens.some((token) => isOneOf(token, 'none', 'with', 'fire')))
  );
}
