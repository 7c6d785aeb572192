import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { isStop } from '../grammar/clause.ts';
import { isPace, isWork } from '../grammar/index.ts';
import { sameTile } from '../lexicon/places.ts';
import { END, is, type Term } from '../lexicon/terms.ts';
import type { Block } from './forms.ts';
import { isNarration, type TokenisedPost } from './lines.ts';
import type { Thread } from './thread.ts';

const MOST_TERMS = 200;

/**
 * The last look at a post that gave nothing. It goes by its words alone, and not by a parse, so that it catches what the grammar took
 * for talk: a player's correction to a new tile, or a first word of what their unit will do.
 */
export function queryOverlooked({ post }: TokenisedPost, blocks: readonly Block[], thread: Thread): void {
  const [unit, other] = thread.authors.unitsOf(post).filter((own) => thread.mayOrder(post, own));
  if (!unit || other) return;
  const terms: Term[] = [];
  for (const block of blocks)
    if ('line' in block && !block.heading && !block.line.quoted && !isNarration(block.line)) {
      if (terms.length + block.terms.length >= MOST_TERMS) return;
      terms.push(...block.terms, END);
    }
  if (!terms.some((term) => term.spot ?? term.unit ?? (term.proper === true || isStill(term)))) return;
  if (terms.some((term) => is(term, 'joke'))) return;
  const stated = sentencesOf(terms).filter(
    (sentence) =>
      !sentence.some(
        (term) =>
          term.mark === '?' ||
          is(term, 'later', 'you') ||
          (is(term, 'past') && !terms.some(marksChange) && !deniesATile(sentence)),
      ),
  );
  const changes = (sentence: readonly Term[]) =>
    (terms.some(marksChange) ||
      /^(?:edit|amend|correction)/i.test(terms[0]?.text ?? '') ||
      sentence.some(intends) ||
      deniesATile(sentence)) &&
    sentence.some((term) => isNew(term, unit, thread));
  const orders = (sentence: readonly Term[]) => promises(sentence, unit) || namesAMove(sentence, unit);
  const overlooked = thread.hasOrder(unit)
    ? stated.some(changes) || retracts(terms, unit)
    : stated.some((sentence) => orders(sentence) || isTerse(sentence)) || sendsIt(terms, unit) || asksFor(terms, unit);
  const reason = thread.hasOrder(unit)
    ? `It may be meant to change ${unit.id}'s order, which stands.`
    : 'It may be an order, but was not understood.';
  if (overlooked) thread.query({ post, line: post.line }, { unit: unit.id, text: post.text, reason, readings: [] });
}

function sentencesOf(terms: readonly Term[]): Term[][] {
  const sentences: Term[][] = [[]];
  for (const term of terms) {
    sentences.at(-1)?.push(term);
    if (isStop(term)) sentences.push([]);
  }
  return sentences;
}

const marksChange = (term: Term) =>
  is(term, 'instead') || (is(term, 'correction') && !is(term, 'greeting') && term.text.includes(' '));
const deniesATile = (terms: readonly Term[]) => terms.some((term, index) => is(term, 'not') && terms[index + 1]?.spot);
const isStill = ({ verbs }: Term) => verbs[0] === 'stay' || verbs[0] === 'hold';
const intends = ({ text }: Term) => /^(?:i|we)['’]ll$/i.test(text);

/** A tile, an order type or a party that is not in the unit's order. */
function isNew({ spot, unit: named, proper, verbs: [verb] }: Term, unit: Unit, thread: Thread): boolean {
  const order = thread.lastFor(unit)?.statement.order;
  const parts = [order, ...(order?.steps ?? [])];
  if (named) {
    const parties = parts.flatMap((part) => [part?.target ?? [], part?.others ?? []].flat());
    return parties.length > 0 && named.id !== unit.id && !parties.includes(named.id);
  }
  if (verb === 'stay' || verb === 'hold') return parts.some((part) => part?.path);
  if (verb !== undefined && isPace(verb)) return !!proper && verb !== order?.type;
  const places = [unit.at, ...parts.flatMap((part) => [part?.at, ...(part?.path ?? [])])];
  return !!spot?.at && !places.some((at) => sameTile(thread.context.grid, at, spot.at));
}

/** "ALPHA will …", with an action or a tile in the same sentence. */
function promises(sentence: readonly Term[], unit: Unit): boolean {
  const from = sentence.findIndex(
    (term, index) => term.unit?.id === unit.id && is(sentence[index + 1] ?? END, 'will', 'not'),
  );
  const acts = ({ spot, proper, verbs: [verb] }: Term) => !!spot || !!proper || (verb !== undefined && isWork(verb));
  return from >= 0 && sentence.slice(from + 2).some(acts);
}

/** "That is an advance to C4", with nobody else for it to be about and nothing to hedge it. */
function namesAMove(sentence: readonly Term[], unit: Unit): boolean {
  const isOrder = ({ proper, verbs: [verb = 'hold'] }: Term, index: number) =>
    !!proper && isPace(verb) && is(sentence[index + 1] ?? END, 'to') && !!sentence[index + 2]?.spot;
  const isElse = (term: Term) =>
    (!!term.unit && term.unit.id !== unit.id) || is(term, 'modal', 'not', 'if', 'foe', 'or', 'near');
  return sentence.some(isOrder) && !sentence.some(isElse);
}

/** It starts "Move ALPHA", whatever follows. */
const sendsIt = ([verb = END, object = END]: readonly Term[], unit: Unit) =>
  verb.form === 'base' && verb.verbs[0] === 'move' && object.unit?.id === unit.id;

/** A post that opens by taking something back, and names its author's unit, is not only talk. */
function retracts(terms: readonly Term[], unit: Unit): boolean {
  const opens = terms
    .slice(0, 3)
    .some(({ text }) => /^(?:no wait|wait no|scratch|scrap|belay|cancel|correction|change of)\b/i.test(text));
  return opens && terms.some((term) => term.unit?.id === unit.id) && !terms.some(({ text }) => /stands?$/i.test(text));
}

/** A sentence that is nothing but an order's verb and what it is aimed at: "Charging R1". */
function isTerse(sentence: readonly Term[]): boolean {
  const [verb = END, ...rest] = sentence.filter(({ mark }) => !mark);
  const orders = !!verb.proper || verb.verbs[0] === 'charge';
  return orders && verb.form !== 's' && rest.length < 3 && rest.some((term) => term.spot ?? term.unit);
}

/** "Could the GM please fly ALPHA to C4?" */
const asksFor = (terms: readonly Term[], unit: Unit) =>
  sentencesOf(terms).some(
    (sentence) =>
      sentence.some(({ text }) => /^(?:please|pls|plz)$/i.test(text)) &&
      sentence.some((term, index) => term.unit?.id === unit.id && isHandled(sentence[index - 1] ?? END)) &&
      sentence.some(({ spot }) => spot),
  );

const isHandled = ({ text }: Term) => /^(?:get|put|move|send|fly|drive|take|have)$/i.test(text);
