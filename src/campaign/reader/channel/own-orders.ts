import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { keep, legsOf, spotsOf } from '../grammar/index.ts';
import { quote } from '../lexicon/lexemes.ts';
import { END, is } from '../lexicon/terms.ts';
import { readingsOf, type Saying } from '../settle/statement.ts';
import { unitsNamed } from './subjects.ts';
import type { Thread } from './thread.ts';
import { isClean, isCommand, isService, mayBeOrder, parseFor, type UnnamedWords } from './unnamed.ts';

/** From an author who has ordered nothing yet: an order for the unit that they are known to have. */
export function orderOwn(remark: UnnamedWords, thread: Thread): void {
  const { post, line, text, terms } = remark;
  const units = thread.authors.unitsOf(post).filter((unit) => thread.mayOrder(post, unit));
  const named = unitsNamed(thread.context, terms);
  const candidates =
    units.length > 0
      ? units.slice(0, 6)
      : named
          .filter(
            ({ side }) => side === thread.context.campaign.sides[0]?.id || side === thread.context.campaign.viewer,
          )
          .slice(0, terms.length < 25 ? 1 : 0);
  const read = (unit: Unit): Saying => ({
    post,
    line,
    speaker: thread.speaker(unit),
    parse: parseFor(remark, thread.speaker(unit)),
    cautions: [],
  });
  const [unit = thread.context.callsigns.any] = candidates;
  if (!unit) return;
  const saying = read(unit);
  const { parse } = saying;
  const claimed =
    named.includes(unit) &&
    !remark.answers &&
    !terms.some((term, index) => term.unit?.id === unit.id && is(terms[index - 1] ?? END, 'from', 'of', 'near')) &&
    parse.unread.length === 0 &&
    !parse.opening &&
    (legsOf(parse).length > 0 || parse.flags.has('same'));
  // With no callsign, and words that mean nothing here, only an order's own name or a tile shows that it is one.
  const telling =
    parse.unread.length === 0 || parse.steps.some((step) => step.proper || step.legs.length > 0 || isService(step));
  const isAway = parse.steps.every(
    ({ verb, text: typed }) => verb === 'stay' && /^(?:camp|park|hang|stick|stop)/i.test(typed),
  );
  // Amid remarks, a bare noun such as "sandbags" is one more of them.
  const isMention =
    parse.asides.includes('talk') &&
    !parse.steps.some(
      ({ proper, legs, text: typed, things }) =>
        proper || legs.length > 0 || (typed !== '' && typed !== things[0]?.text),
    );
  const sure =
    !isAway &&
    !isMention &&
    isClean(parse) &&
    telling &&
    !['others', 'question', 'later-round'].includes(parse.opening ?? '') &&
    (named.includes(unit) || !terms.some(({ form, verbs }) => form === 's' && verbs[0] === 'move')) &&
    (isCommand(parse) || claimed) &&
    !(remark.addressed && !terms.some((term) => is(term, 'we')));

  const signed = terms.at(-2)?.mark === '-' && terms.at(-1)?.unit?.id === unit.id;
  if (sure && units.length === 1 && !thread.intrudes(post, unit)) {
    const statement = thread.try(saying);
    if (statement.order ?? spotsOf(parse).length > 0) return thread.file([saying], { statements: [statement] });
  }
  if (sure && signed && !thread.hasOrder(unit)) {
    const problem = {
      unit: unit.id,
      rule: 'MC-49',
      reason: `${quote(text)} may be an order for ${unit.id}, or only signed by it.`,
      readings: readingsOf(thread.try(saying)),
    };
    return thread.file([saying], { statements: [{ unit: unit.id, line, post, problem, warnings: [] }] });
  }
  const pictured = parse.flags.has('picture') && !!post.pictures?.length;
  const placed = spotsOf(parse).length > 0;
  // "Can you put ALPHA down for C4?" is a question only in its manners.
  const requested =
    units.some((own) => named.includes(own)) &&
    terms.some(({ spot }) => spot) &&
    terms.some((term, index) => is(term, 'you') && /^put/i.test(terms[index + 1]?.text ?? ''));
  const doubtful =
    candidates.length > 0
      ? pictured ||
        requested ||
        (mayBeOrder(parse) &&
          (sure ||
            (!parse.opening &&
              (placed
                ? isCommand(parse) || terms.length < 8
                : parse.steps.some(
                    (step) => step.verb === 'dig-in' || (isService(step) && parse.unread.length === 0),
                  )))))
      : !parse.opening &&
        placed &&
        ((sure && parse.unread.length === 0) || parse.steps.some(({ proper, legs }) => proper && legs.length > 0));
  if (!doubtful || terms.some(({ text: words }) => /^not (?:an order|orders)$/i.test(words))) return;
  keep(parse);
  const readings = candidates.flatMap((each) =>
    readingsOf(thread.try(read(each))).slice(0, candidates.length > 1 ? 1 : undefined),
  );
  const only = candidates.length === 1 ? unit.id : null;
  const reason = pictured
    ? 'The order may be in the picture.'
    : only === null
      ? 'It does not say which unit it is for.'
      : 'It may be an order, but was not understood.';
  thread.query(remark, { unit: only, text, reason, readings });
}
