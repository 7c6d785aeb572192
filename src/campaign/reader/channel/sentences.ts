import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { isPunctuation, isStop } from '../grammar/clause.ts';
import { amend, isStrike, isWork, keep, legsOf, matters, parseTerms, type ParsedStep } from '../grammar/index.ts';
import type { AsideRule } from '../lexicon/fate.ts';
import { claim, setAside, setRestAside, textOf } from '../lexicon/lexemes.ts';
import { END, is, lexemesOf, termsOf, type Term } from '../lexicon/terms.ts';
import type { Saying } from '../settle/statement.ts';
import type { Origin, Statement } from '../types.ts';
import { followUp } from './follow-ups.ts';
import type { Prose } from './forms.ts';
import { judge, sentenceText, type Sentence } from './judgement.ts';
import { readLeadIn, type LeadIn } from './lead-ins.ts';
import { isNarration, type Line, type TokenisedPost } from './lines.ts';
import { subjectsOf, type Subject } from './subjects.ts';
import { misspelt, type Thread } from './thread.ts';

// A line of prose, a subject at a time. Each part is parsed first, and only then judged.

export function fileProse(
  { line, terms, heading }: Prose,
  sheet: TokenisedPost,
  thread: Thread,
  listed: boolean,
): void {
  const { post } = sheet;
  const origin = { post, line: line.number };
  const subjects = subjectsOf(thread.context, unitsFirst(terms));
  const [first] = subjects;
  const supposes = is(terms[0] ?? END, 'joke') && /^if /i.test(terms[0]?.text ?? '');
  if (heading === 'example' || heading === 'talk' || supposes) return setAside(line.lexemes, 'example');
  const italicOrder = first?.lead.length === 0 && first.rest.some(({ proper }) => proper);
  if (isNarration(line) && !italicOrder) return setAside(line.lexemes, 'role-play');
  if (!first) return followUp(line, terms, origin, thread);

  const lead = readLeadIn(followsEmoji(first) ? [] : first.lead, first.rest);
  const closing = lead.talk === 'example' ? [] : takeOwnLast(subjects, lead, origin, thread);
  const filed = thread.statements.length;
  readOwnFirst(first, lead, line, origin, thread);
  const owns = thread.authors.speaksForAny(post, first.fits);
  const goesOn = is(first.lead[0] ?? END, 'and', 'but', 'while') && !owns && thread.statements.at(-1)?.post !== post;
  let talk: AsideRule | undefined = lead.reasons && !owns ? 'reason' : lead.talk;

  subjects.forEach((subject, index) => {
    const { joint = END } = subject;
    if (index > 0 && talk !== 'example' && (talk === 'reason' || concludes(subjects[index - 1], subject)))
      talk = undefined;
    if (talk) return setRestAside(lexemesOf([...subject.lead, joint, ...subject.names, ...subject.rest]), talk);

    const ordered = thread.statements.length > filed;
    const doubtful = is(joint, 'as') || (index === 0 && goesOn);
    const likely = is(joint, 'while') || (index === 0 && ordered);
    const passing = isCommentedOn(line, sheet) ? 'quoted' : doubtful ? 'doubtful' : likely ? 'likely' : undefined;
    const own: LeadIn = index === 0 ? lead : { corrects: false, wordy: lead.wordy || !ordered, unread: [] };
    claim(joint.lexemes, { as: 'order', slot: 'link' });
    own.heading = lead.heading ?? heading;
    fileSentence(
      {
        post,
        line: line.number,
        subject,
        lead: own,
        listed: listed || subjects.length > 1,
        follows: index > 0,
        passing,
      },
      thread,
    );
  });
  if (closing.length > 0) followUp(line, closing, origin, thread);
}

/** Talk of another unit may go on to its author's own order: "BRAVO is going there. Bombard C4 instead." This cuts that off the last subject. */
function takeOwnLast(subjects: readonly Subject[], lead: LeadIn, { post }: Origin, { authors }: Thread): Term[] {
  const last = subjects.at(-1);
  if (!last || authors.unitsOf(post).length === 0) return [];
  const { rest } = last;
  if (subjects.some(({ fits }) => authors.speaksForAny(post, fits))) {
    // Talk of one's own unit ends with its sentence.
    const stop = lead.talk === 'others' && subjects.length === 1 ? rest.findIndex(isStop) : -1;
    return stop >= 0 && rest.slice(stop).some(({ spot }) => spot) ? rest.splice(stop + 1) : [];
  }
  const speaks = (term: Term) => /^(?:i|i'?ll|we|we'll)$/i.test(term.text.replace('’', "'"));
  const turn = rest.findIndex(
    (term, index) =>
      index > 0 && speaks(term) && (isPunctuation(rest[index - 1] ?? END) || is(rest[index - 1] ?? END, 'so')),
  );
  const after = rest.slice(turn > 0 ? turn : rest.findIndex(isStop) + 1 || rest.length);
  const own = is(after[0] ?? END, 'we', 'change') || after.some((term) => is(term, 'instead'));
  return own && after.some((term) => term.spot ?? term.proper) ? rest.splice(-after.length) : [];
}

/** An emoji ends a sentence as well as a full stop does. */
function followsEmoji({ lead, names }: Subject): boolean {
  const [before, name] = [lead.at(-1)?.lexemes.at(-1), names[0]?.lexemes[0]];
  return (
    before?.kind === 'word' && !!name && /\p{Extended_Pictographic}/u.test(name.source.slice(before.end, name.start))
  );
}

/** A list may be by order, and not by unit: "Rushing to F6: ALPHA, BRAVO". Its terms are read with the units first. */
function unitsFirst(terms: readonly Term[]): readonly Term[] {
  const colon = terms.findIndex(({ mark }) => mark === ':');
  if (colon < 1) return terms;
  const [order, units] = [terms.slice(0, colon), terms.slice(colon + 1)];
  const isList =
    units.some(({ unit }) => unit) && units.every((term) => term.unit ?? (is(term, 'and') || isPunctuation(term)));
  const [verb = END] = order;
  const goes = verb.proper === true && verb.form === 'ing' && !isWork(verb.verbs[0] ?? 'hold');
  return isList && goes ? [...units.filter((term) => !isStop(term)), ...order] : terms;
}

/** Talk lasts to the end of its sentence, or to the "so" that draws its conclusion. */
function concludes(before: Subject | undefined, { joint = END }: Subject): boolean {
  const said = before?.rest ?? [];
  return said.some(isStop) || [...said.slice(-2), joint].some((term) => is(term, 'so'));
}

/** A quoted line with plain ones near it is being talked about. A post that is all quoted is only set out so. */
function isCommentedOn({ quoted, index }: Line, { lines }: TokenisedPost): boolean {
  return (
    quoted && lines.slice(Math.max(0, index - 30), index + 30).some((line) => !line.quoted && line.lexemes.length > 0)
  );
}

/** What comes before the first callsign may be the author's own order: "Moving to C4, and BRAVO follows". */
function readOwnFirst(first: Subject, lead: LeadIn, whole: Line, origin: Origin, thread: Thread): void {
  if (lead.talk) {
    const stop = first.lead.findLastIndex(isPunctuation);
    if (stop > 0 && lead.talk !== 'example') followUp(whole, first.lead.slice(0, stop), origin, thread);
    return;
  }
  const hasOwn = thread.authors
    .unitsOf(origin.post)
    .some((unit) => !first.fits.some(({ units }) => units.includes(unit)));
  if (hasOwn && first.lead.some((term) => term.spot ?? term.proper)) followUp(whole, first.lead, origin, thread);
  else setAside(lexemesOf(first.lead.filter((term) => !lead.unread.includes(term) && term !== lead.verb)), 'greeting');
}

const isAction = ({ verb }: ParsedStep) => isWork(verb) || verb === 'bombard' || verb === 'set-up';

function sayingOf({ subject, lead, post, line }: Sentence, unit: Unit, thread: Thread): Saying {
  const speaker = thread.speaker(unit);
  const terms = [
    ...(lead.verb ? [lead.verb] : []),
    ...subject.rest.filter(({ mark }) => !(lead.polite && mark === '?')),
  ];
  const parse = parseTerms(termsOf(lexemesOf(terms), speaker.known), 'sentence', speaker);
  if (lead.unread.length > 0) parse.unread.push({ text: textOf(lexemesOf(lead.unread)), own: false });
  if (lead.group) parse.group ??= textOf(lexemesOf(lead.group));

  // "Sorry, ALPHA to D4" and "ALPHA facing north" change a part of its order, and leave the rest.
  const last = thread.intrudes(post, unit) ? undefined : thread.lastFor(unit);
  const saying: Saying = { post, line, speaker, parse, cautions: [] };
  if (!last) return saying;
  const reaimed = ({ verb }: ParsedStep) =>
    (isStrike(verb) || isWork(verb)) && legsOf(parse).length === 0 && last.parse.steps.some((old) => old.verb === verb);
  const verbless = parse.steps.every(
    (step) => step.text === '' || ['fire', 'move'].includes(step.verb) || reaimed(step),
  );
  const swaps = parse.denied.some((each) => typeof each !== 'string');
  const corrects =
    (lead.corrects || parse.flags.has('corrects') || swaps || subject.rest.some((term) => is(term, 'correction'))) &&
    verbless &&
    (parse.steps.some(matters) || parse.facings.length > 0);
  const turns = parse.steps.length + parse.unread.length === 0 && parse.facings.length > 0;
  const remaining = last.parse.steps.filter((step) => matters(step) && !parse.denied.includes(step.verb));
  const drops =
    !parse.steps.some(matters) &&
    remaining.some(isAction) &&
    last.parse.steps.some((step) => isAction(step) && !remaining.includes(step));
  return corrects || turns || drops
    ? { ...saying, parse: amend(thread.context.grid, last.parse, parse), rp: last.rp }
    : saying;
}

/** "ALPHA: cancel my order". */
function withdraws(sentence: Sentence, { parse, speaker: { unit } }: Saying, thread: Thread): boolean {
  const { subject, post } = sentence;
  const last = thread.lastFor(unit);
  const cancels =
    subject.rest.slice(0, 4).some((term) => is(term, 'cancel')) ||
    subject.lead.slice(-3).some((term) => is(term, 'cancel') && !is(term, 'correction'));
  if (!cancels || !last || thread.intrudes(post, unit) || parse.steps.some(matters)) return false;
  thread.withdraw(sentence, last);
  claim(lexemesOf(subject.rest), { as: 'order', slot: 'verb' });
  return true;
}

function fileSentence(sentence: Sentence, thread: Thread): void {
  const { subject, post } = sentence;
  const read = (unit: Unit) => sayingOf(sentence, unit, thread);
  const filed = thread.statements.length;
  const sayings: Saying[] = [];
  const statements: Statement[] = [];
  for (const fit of subject.fits.map((typed) => thread.authors.narrow(post, typed))) {
    const [unit, rival] = fit.units;
    if ((rival && !read(rival).parse.steps.some(matters)) || thread.refuses(sentence, fit, read) || !unit) continue;
    const saying = read(unit);
    saying.cautions = misspelt(fit);
    if (withdraws(sentence, saying, thread)) continue;

    const judgement = judge(saying, sentence, thread);
    if (judgement.is !== 'talk') keep(saying.parse);
    if (judgement.is === 'stray') thread.stray(sentence, judgement.reason, judgement.readings);
    else if (judgement.is === 'query' && (thread.mayOrder(post, unit) || !thread.hasOrder(unit))) {
      const { reason, readings } = judgement;
      thread.query(sentence, { unit: unit.id, text: sentenceText(sentence), reason, readings });
    } else if (judgement.is === 'order' && thread.mayCross(saying, judgement.statement.warnings)) {
      saying.tentative = judgement.tentative;
      sayings.push(saying);
      statements.push(judgement.statement);
    }
  }
  thread.file(sayings, { statements });
  if (thread.statements.length > filed) return claim(lexemesOf(subject.names), { as: 'order', slot: 'unit' });
  setAside(lexemesOf([...subject.lead, ...subject.names, ...subject.rest]), 'talk');
  if (thread.authors.speaksForAny(post, subject.fits)) thread.markStale(post);
}
