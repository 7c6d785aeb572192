import { MOST_STEPS } from '../../../rulesets/meta-campaign/index.ts';
import { isPunctuation, isVerb } from '../grammar/clause.ts';
import {
  amend,
  combine,
  isStrike,
  isWork,
  keep,
  legsOf,
  matters,
  spotsOf,
  stays,
  type Parse,
} from '../grammar/index.ts';
import { claim, quote, setRestAside, textOf, type Lexeme } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { END, is, lexemesOf, type Term } from '../lexicon/terms.ts';
import { readingsOf, type Saying } from '../settle/statement.ts';
import type { Origin } from '../types.ts';
import type { Line } from './lines.ts';
import { orderOwn } from './own-orders.ts';
import type { Said, Thread } from './thread.ts';
import { isClean, isCommand, mayBeOrder, parseFor, type UnnamedWords } from './unnamed.ts';

// Prose that names no unit. It may be its author's order, a change to their last, or talk.

/** Words that say that a change follows, but that start other remarks too. */
const WEAK = /^(?:actually|sorry|sry|oops?|w?h?oops|my bad|no|wait|nvm|never ?mind|update|updated)$/i;

export function followUp(line: Line, terms: readonly Term[], origin: Origin, thread: Thread): void {
  const { post } = origin;
  const lexemes = lexemesOf(terms);
  // With nothing that an order is made of, there is no need to parse it.
  if (
    !terms.some(
      (term) => term.spot ?? term.unit ?? term.way ?? (isVerb(term) || is(term, 'cancel', 'picture', 'none', 'here')),
    )
  )
    return passOver(lexemes, origin, thread);
  const markers = terms.filter(
    (term, index) =>
      (is(term, 'correction', 'change', 'instead', 'cancel') && !is(term, 'chat')) ||
      (is(term, 'not') && /^(?:scratch|scrap)/i.test(term.text)) ||
      (/^(?:no|wait)$/i.test(term.text) && terms[index + 1]?.mark === ',') ||
      (/^rather$/i.test(term.text) && !!terms[index - 2]?.spot && isPunctuation(terms[index + 1] ?? END)) ||
      (is(term, 'same') && is(terms[index + 1] ?? END, 'but', 'except')) ||
      (/^then$/i.test(term.text) &&
        !!terms[index - 1]?.spot &&
        isPunctuation(terms[index + 1] ?? END) &&
        is(terms[0] ?? END, 'greeting')),
  );
  const starred = /^\*[^*]+$|^[^*]+\*$/.test(line.raw);
  const remark: UnnamedWords = {
    post,
    line: origin.line,
    terms,
    text: textOf(lexemes),
    marked: starred || markers.some(({ text }) => !WEAK.test(text)) ? 'strongly' : markers.length > 0 ? 'weakly' : null,
    addressed: terms[0]?.mention === true && !markers.some((term) => is(term, 'correction')),
    answers: thread.followsQuestion(post),
  };
  const filed = thread.statements.length;
  const last = thread.latest(post);
  if (last) changeLast(remark, last, thread);
  else orderOwn(remark, thread);
  if (thread.statements.length === filed) passOver(lexemes, origin, thread);
}

function passOver(lexemes: readonly Lexeme[], { post }: Origin, thread: Thread): void {
  setRestAside(lexemes, 'talk');
  if ((thread.latest(post)?.post ?? post) !== post) thread.markStale(post);
}

/** A move that is added to a form's steps goes on from its Ending Coords. */
function reopened(parse: Parse, patch: Parse): Parse {
  const steps = parse.steps.filter(({ role }) => role !== 'end');
  return legsOf(patch).length > 0 && legsOf({ steps }).length > 0 ? { ...parse, steps } : parse;
}

function changeLast(remark: UnnamedWords, latest: Said, thread: Thread): void {
  const { post, line, terms, text, marked } = remark;
  const { grid } = thread.context;
  const probe = parseFor(remark, latest.speaker);
  // "C7, not D6" is about whichever of the author's orders has D6 in it.
  const old = [...probe.denied.filter((each) => typeof each !== 'string'), ...spotsOf(probe).slice(0, -1)];
  const holds = (said: Said) =>
    old.some(({ at }) =>
      spotsOf(said.parse)
        .slice(-1)
        .some((spot) => sameTile(grid, spot.at, at)),
    );
  const standing = thread.standing(post);
  const matched = old.length > 0 ? standing.findLast(holds) : undefined;
  const last = matched ?? latest;
  const stands = standing.includes(last);
  const rivals = matched
    ? []
    : standing.filter((said) => said.post === last.post && said.post !== post && said.fellows !== last.fellows);
  const fresh = !thread.isStale(post);

  // "Wait no. Cancel that."
  const opened = terms.slice(
    is(terms[0] ?? END, 'correction') && !is(terms[0] ?? END, 'cancel') && terms[1]?.mark ? 2 : 0,
  );
  const firstClause = opened.slice(0, Math.max(0, opened.findIndex(isPunctuation)) || undefined);
  const cancel = firstClause.find((term) => is(term, 'cancel'));
  const cancels =
    cancel &&
    !probe.steps.some(matters) &&
    (fresh || !is(cancel, 'correction')) &&
    !remark.addressed &&
    (terms.length < 4 || !WEAK.test(cancel.text));
  const drops = last.parse.steps.some(({ verb }) => isWork(verb) && probe.denied.includes(verb));
  const changes = probe.steps.some(matters) || probe.facings.length > 0 || (drops && marked === 'strongly');
  const plain = isClean(probe) && probe.doubts.length === 0 && !remark.addressed;
  const corrects =
    changes &&
    isClean(probe) &&
    !remark.addressed &&
    (marked === 'strongly' ||
      !!matched ||
      (marked === 'weakly' && probe.unread.length === 0 && fresh && (!remark.answers || isCommand(probe))));
  const joined =
    is(terms.find((term) => !is(term, 'greeting') || is(term, 'adding')) ?? END, 'adding') ||
    terms.some(({ text: word }) => /\badd$/i.test(word)) ||
    !probe.steps.some(matters);
  // A line that gives what the line above it lacks goes on with it.
  const completes =
    last.post === post &&
    mayBeOrder(probe) &&
    (legsOf(last.parse).length === 0 || legsOf(probe).length === 0) &&
    (!!last.statement.problem ||
      last.statement.order?.type === 'advance' ||
      (legsOf(probe).length > 0 && !last.parse.steps.some(({ verb }) => stays(verb) || isStrike(verb))));
  const adds =
    changes &&
    last.parse.steps.length < MOST_STEPS &&
    plain &&
    (joined || completes) &&
    fresh &&
    stands &&
    !remark.answers &&
    probe.unread.length === 0;
  const restates =
    plain &&
    isCommand(probe) &&
    probe.asides.every((rule) => rule === 'greeting' || rule === 'ruled-out') &&
    stands &&
    probe.unread.length === 0 &&
    !probe.opening &&
    (!remark.answers || terms.some((term) => is(term, 'we'))) &&
    !is(terms[0] ?? END, 'then', 'as');

  if ((cancels ?? false) || corrects || adds || restates) {
    if (rivals.length > 0)
      return thread.stray(remark, `${quote(text)} does not say which unit it is for, so no order is changed.`);
    if (cancels) {
      for (const said of last.fellows) thread.withdraw(remark, said);
      return claim(lexemesOf(terms), { as: 'order', slot: 'verb' });
    }
    const sayings = last.fellows.map((said): Saying => {
      const patch = parseFor(remark, said.speaker);
      const parse =
        adds && !corrects && patch.steps.length > 0
          ? combine(reopened(said.parse, patch), patch)
          : amend(grid, said.parse, patch);
      return { ...said, post, line, parse, cautions: [] };
    });
    if (!corrects && !adds && sayings.every((saying) => thread.repeats(saying))) return;
    return thread.file(sayings);
  }

  const hedged =
    (marked !== null || terms.slice(0, 1).some((term) => is(term, 'or'))) &&
    terms.some(({ spot }) => spot) &&
    terms.length < 12 &&
    !terms.some((term) => is(term, 'be', 'opinion'));
  const asked =
    probe.opening === 'question' &&
    terms.some((term) => is(term, 'we') || /^my$/i.test(term.text)) &&
    terms.some(({ spot }) => spot);
  if (!stands || !(mayBeOrder(probe) || hedged || asked || (probe.flags.has('picture') && post.pictures?.length)))
    return;
  const saying: Saying = { ...last, post, line, parse: amend(grid, last.parse, { ...probe, unread: [], doubts: [] }) };
  const statement = thread.try(saying);
  if (probe.steps.some(matters) && thread.repeats(saying, statement)) return;
  // The order stays as old as it was, so that talk never outranks a Tac-Com's settlement.
  const { id } = last.speaker.unit;
  const readings = probe.steps.some(matters) ? readingsOf(statement) : [];
  if (last.statement.warnings.length < 5)
    last.statement.warnings.push({
      unit: id,
      rule: 'MC-49',
      reason: `${quote(text)} may be meant to change this order. It was not taken so.`,
    });
  keep(probe);
  thread.query(remark, { unit: id, text, reason: `It may be meant to change ${id}'s order, which stands.`, readings });
}
