import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { isPossessive, isPunctuation, isStop, isVerb } from '../grammar/clause.ts';
import { amend, keep, legsOf, matters, parseTerms, spotsOf, type Parse } from '../grammar/index.ts';
import { claim, quote, setAside, textOf } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { END, is, termsOf } from '../lexicon/terms.ts';
import { readingsOf, type Saying } from '../settle/statement.ts';
import type { Origin, Post, Statement } from '../types.ts';
import { authorOf } from './authors.ts';
import { followUp } from './follow-ups.ts';
import { crossesSides } from './form-orders.ts';
import type { Prose } from './forms.ts';
import { readLeadIn, type LeadIn } from './lead-ins.ts';
import { isNarration, type Line, type Sheet } from './lines.ts';
import { lexemesOf, subjectsOf, type Subject } from './subjects.ts';
import { misspelt, type Thread } from './thread.ts';

// Prose that names a unit. It is parsed first, and only then judged to be an order, a query or talk.

/** One subject's part of a line, and the circumstances in which it was said. */
interface Sentence extends Origin {
  subject: Subject;
  lead: LeadIn;
  /** It stands among other orders, where even a strange line is meant as one. */
  listed: boolean;
  /** Another subject comes before it on its line. */
  follows: boolean;
  /** It is said in passing, or only quoted. */
  passing?: 'likely' | 'doubtful' | 'quoted';
}

/** A saying that is to be filed, and what it comes to. */
type Filing = Saying & { statement: Statement };

export function fileProse({ line, terms, heading }: Prose, sheet: Sheet, thread: Thread, listed: boolean): void {
  const { post } = sheet;
  const origin = { post, line: line.number };
  const subjects = subjectsOf(thread.context, terms);
  const [first] = subjects;
  if (heading === 'example' || heading === 'talk') return setAside(line.lexemes, 'example');
  if (
    isNarration(line) &&
    !(first?.lead.every(isPunctuation) && first.rest.some(({ proper }) => proper) && !line.raw.startsWith('"'))
  )
    return setAside(line.lexemes, 'role-play');
  if (!first) return followUp(line, terms, origin, thread);

  const lead = readLeadIn(first.lead, first.rest);
  const filed = thread.statements.length;
  readOwnFirst(first, lead, { line, origin }, thread);
  const continues =
    is(first.lead[0] ?? END, 'and', 'but', 'while') &&
    !speaksFor(first, post, thread) &&
    thread.statements.at(-1)?.post !== post;
  const commented =
    line.quoted &&
    sheet.lines
      .slice(Math.max(0, line.index - 30), line.index + 30)
      .some(({ quoted, lexemes }) => !quoted && lexemes.length > 0);
  let { talk } = lead;
  if (lead.reasons && !speaksFor(first, post, thread)) talk = 'reason';

  subjects.forEach((subject, index) => {
    const { joint = END } = subject;
    const before = subjects[index - 1]?.rest ?? [];
    // Talk lasts to the end of its sentence, or to the "so" that draws its conclusion.
    const concludes =
      before.some(isStop) ||
      is(joint, 'so') ||
      before.slice(-2).some((term) => is(term, 'so')) ||
      (talk === 'reason' && index > 0);
    if (concludes && talk !== 'example') talk = undefined;
    if (talk)
      return setAside(
        lexemesOf([...subject.lead, joint, ...subject.names, ...subject.rest]).filter(
          ({ fate }) => fate.as === 'unread',
        ),
        talk,
      );

    const ordered = thread.statements.length > filed;
    const doubtful = is(joint, 'as') || (index === 0 && continues);
    const passing = commented
      ? 'quoted'
      : doubtful
        ? 'doubtful'
        : is(joint, 'while') || (index === 0 && ordered)
          ? 'likely'
          : undefined;
    claim(joint.lexemes, { as: 'order', slot: 'link' });
    const own = index === 0 ? lead : { corrects: false, wordy: lead.wordy || !ordered, unread: [] };
    const circumstances = { listed: listed || subjects.length > 1, follows: index > 0, passing } as const;
    fileSentence({ ...origin, subject, lead: { ...own, heading: lead.heading ?? heading }, ...circumstances }, thread);
  });
}

const speaksFor = ({ fits }: Subject, post: Post, { authors }: Thread) =>
  fits.some(({ units }) => units.some((unit) => authors.speaksFor(post, unit)));

/** What comes before the first callsign may be the author's own order: "Moving to C4, and BRAVO follows". */
function readOwnFirst(
  first: Subject,
  lead: LeadIn,
  { line, origin }: { line: Line; origin: Origin },
  thread: Thread,
): void {
  if (lead.talk) {
    const stop = first.lead.findLastIndex(isPunctuation);
    if (stop > 0 && lead.talk !== 'example') followUp(line, first.lead.slice(0, stop), origin, thread);
    return;
  }
  const hasOwn = thread.authors
    .unitsOf(origin.post)
    .some((unit) => !first.fits.some(({ units }) => units.includes(unit)));
  if (hasOwn && first.lead.some((term) => term.spot ?? term.proper)) followUp(line, first.lead, origin, thread);
  else setAside(lexemesOf(first.lead.filter((term) => !lead.unread.includes(term) && term !== lead.verb)), 'greeting');
}

function fileSentence(sentence: Sentence, thread: Thread): void {
  const { subject, lead, post, line } = sentence;
  const lexemes = lexemesOf([
    ...(lead.verb ? [lead.verb] : []),
    ...subject.rest.filter(({ mark }) => !(lead.polite && mark === '?')),
  ]);
  const read = (unit: Unit, cautions: string[] = []): Saying => {
    const speaker = thread.speaker(unit);
    const parse = parseTerms(termsOf(lexemes, speaker.known), 'sentence', speaker);
    if (lead.unread.length > 0) parse.unread.push({ text: textOf(lexemesOf(lead.unread)), own: false });
    if (lead.group) parse.group ??= textOf(lexemesOf(lead.group));
    const paired =
      subject.fits.length > 1 &&
      legsOf(parse).length === subject.fits.length &&
      subject.rest.some(({ text }) => /^respective/i.test(text));
    if (paired) parse.doubts.push('It gives a tile for each unit: say which goes where.');
    return { post, line, speaker, parse, cautions };
  };
  const filed = thread.statements.length;
  const sayings = subject.fits.flatMap((typed) => {
    const fit = thread.authors.narrow(post, typed);
    const [unit] = fit.units;
    const asks = !unit || fit.units.length === 1 || read(unit).parse.steps.some(matters);
    if (!asks || thread.refuses(sentence, fit, read) || !unit) return [];
    return judge(read(unit, misspelt(fit)), sentence, thread) ?? [];
  });
  thread.file(sayings, { statements: sayings.map(({ statement }) => statement) });
  if (sayings.length > 0) claim(lexemesOf(subject.names), { as: 'order', slot: 'unit' });
  else if (thread.statements.length === filed) {
    setAside(lexemesOf([...subject.lead, ...subject.names, ...subject.rest]), 'talk');
    if (subject.fits.some(({ units }) => units[0] && thread.authors.speaksFor(post, units[0]))) thread.markStale(post);
  }
}

/** Short notation, and nothing else: "ALPHA advance C4". It is an order whoever sends it. */
function isNotation({ subject, lead }: Sentence, parse: Parse): boolean {
  const words = subject.rest.filter((term) => !isPunctuation(term));
  const [first = END] = words;
  const spoken =
    subject.rest[0]?.mark === ',' ||
    words.some((term) => is(term, 'greeting', 'you', 'we', 'be', 'will') && !isVerb(term) && !is(term, 'at', 'filler'));
  const terse = (isVerb(first) && first.form === 'base') || is(first, 'to', 'with', 'special') || !!first.spot;
  return terse && !spoken && !lead.wordy && parse.asides.length === 0 && parse.unread.length === 0;
}

/** The saying to file for a sentence, if it is an order. Otherwise it is noted as a query, or is talk. */
function judge(saying: Saying, sentence: Sentence, thread: Thread): Filing | null {
  const { subject, lead, post } = sentence;
  const { unit } = saying.speaker;
  const words = subject.rest.filter((term) => !isPunctuation(term));
  const text = textOf(lexemesOf([...(lead.verb ? [lead.verb] : []), ...subject.names, ...subject.rest]));
  const last = thread.lastFor(unit);
  const held = thread.hasOrder(unit);
  const intrudes = thread.intrudes(post, unit);
  const owns = speaksFor(subject, post, thread) || authorOf(post) === undefined;
  const ask = (reason: string, readings = readingsOf(thread.try(saying))) => {
    keep(saying.parse);
    claim(lexemesOf(subject.names), { as: 'order', slot: 'unit' });
    if (thread.mayOrder(post, unit) || !held) thread.query(sentence, { unit: unit.id, text, reason, readings });
    return null;
  };

  let { parse } = saying;
  const cancels =
    words.some((term, index) => index < 3 && is(term, 'cancel')) ||
    subject.lead.slice(-3).some((term) => is(term, 'cancel') && !is(term, 'correction'));
  if (cancels && last && !intrudes && !parse.steps.some(matters)) {
    thread.withdraw(sentence, last);
    claim(lexemesOf([...subject.names, ...subject.rest]), { as: 'order', slot: 'verb' });
    return null;
  }
  const verbless = parse.steps.every(
    ({ verb, text: typed, proper }) => typed === '' || verb === 'fire' || (verb === 'move' && !proper),
  );
  if (
    last &&
    !intrudes &&
    (lead.corrects || parse.flags.has('corrects')) &&
    verbless &&
    (parse.steps.some(matters) || parse.facings.length > 0)
  ) {
    parse = amend(thread.context.grid, last.parse, parse);
    saying = { ...saying, parse, rp: last.rp };
  } else if (last && !intrudes && parse.steps.length === 0 && parse.facings.length > 0 && parse.unread.length === 0) {
    parse = amend(thread.context.grid, last.parse, parse);
    saying = { ...saying, parse, rp: last.rp };
  }
  const told = parse.steps.some((step) => step.text !== '' || !parse.opening || parse.opening === 'ruled-out');
  // "ALPHA - C4" says where it is, if it is there.
  const here = thread.context.campaign.units[unit.id]?.at;
  const listing = parse.steps.every(
    ({ text: typed, legs }) =>
      typed === '' &&
      legs.length === 1 &&
      legs.every(({ to, lead: led }) => led === null && 'at' in to && sameTile(thread.context.grid, to.at, here)),
  );
  if (listing && parse.steps.length > 0 && parse.facings.length === 0) return null;
  const gives = (parse.steps.length > 0 && told) || parse.facings.length > 0 || parse.flags.has('together');
  if (parse.flags.has('joke') || (parse.opening === 'others' && !owns)) return null;
  if (!gives) {
    if (parse.flags.has('picture') || (post.pictures?.length && words.length === 0))
      return ask('The order may be in the picture.', []);
    if (parse.flags.has('same') && !held && parse.unread.length === 0 && !parse.opening)
      return { ...saying, statement: thread.try(saying) };
    if (
      parse.opening ??
      (words.length === 0 || parse.asides.length > 0 || parse.stated || (!sentence.listed && parse.unread.length === 0))
    )
      return null;
    return strange(saying, sentence, text, thread, ask);
  }

  const side =
    thread.authors.sideOf(post) ??
    (authorOf(post) === undefined || owns ? unit.side : thread.context.campaign.sides[0]?.id);
  const notation = isNotation(sentence, parse);
  const foreign = side !== unit.side && unit.player === undefined && thread.context.campaign.viewer !== unit.side;
  if (
    (foreign || (side !== unit.side && thread.authors.sideOf(post) !== undefined)) &&
    !notation &&
    (thread.authors.sideOf(post) !== undefined || words[0]?.form !== 's')
  )
    return null;
  if (crossesSides(saying, thread)) return null;

  const statement = thread.try(saying);
  const filing = { ...saying, statement };
  const vague = !parse.steps.some(matters);
  const partial = parse.unread.some(({ own }) => own);
  const placed = spotsOf(parse).length > 0;
  const proper = parse.steps.some((step) => step.proper);
  if (lead.heading === 'doubtful') {
    keep(parse);
    thread.stray(
      sentence,
      `${quote(text)} may not be meant for this round, so no order is changed.`,
      readingsOf(statement),
    );
    return null;
  }
  if (
    vague &&
    (held || lead.wordy || parse.unread.length > 0 || parse.opening) &&
    !(statement.problem && !held && !lead.wordy) &&
    !(parse.facings.length > 0 && !intrudes)
  )
    return null;
  // A story may use any verb. With no tile in it, and words that we do not know, it orders nothing.
  if (!placed && (lead.wordy || parse.opening) && (partial || statement.problem) && !(owns && proper && !partial))
    return null;

  const request =
    !owns &&
    subject.lead.some((term) => is(term, 'greeting', 'chat') || term.mention) &&
    subject.rest[0]?.mark === ',' &&
    words[0]?.form === 'base';
  if (request) return null;
  if (sentence.follows && !owns && !notation && !statement.order && !proper) return null;
  if (lead.unsure)
    return owns && statement.order && !thread.repeats(saying, statement)
      ? ask('It may be an order, or only talk about one.')
      : null;
  if (sentence.passing) return inPassing(filing, sentence, text, thread);
  if (intrudes) {
    if (
      notation &&
      words.some((term) => term.proper ?? is(term, 'with', 'special')) &&
      statement.order &&
      !thread.repeats(saying, statement)
    ) {
      statement.warnings.unshift({
        unit: unit.id,
        rule: 'MC-49',
        reason: `This sentence replaces an order for ${unit.id} that someone else posted.`,
      });
      return filing;
    }
    const differs =
      statement.order &&
      !thread.repeats(saying, statement) &&
      !parse.opening &&
      parse.asides.length === 0 &&
      subject.rest[0]?.mark !== ',';
    return differs ? ask(`It may be talk, so ${unit.id} keeps the order that its player gave.`) : null;
  }
  const bystander =
    !owns &&
    !notation &&
    thread.statements.at(-1)?.post !== post &&
    unit.player !== undefined &&
    thread.authors.rostered(post).length > 0 &&
    !/\b(?:posting|behalf|proxy|asked me|for him|for her|for them)\b/i.test(post.text.slice(0, 2000));
  if (bystander || (!owns && parse.opening && parse.opening !== 'ruled-out'))
    return statement.order && !held && (placed || proper) ? ask(`It may be only talk about ${unit.id}.`) : null;
  if (!thread.mayOrder(post, unit) && !notation) return null;
  if (held && !placed && !proper && parse.asides.length > 0 && !lead.corrects) return null;
  // "The truck drives on, and its passenger stays aboard" gives one order.
  if (sentence.follows && unit.aboard !== undefined && statement.order?.type === 'hold' && !proper) return null;
  const guessed = partial && !(isVerb(words[0] ?? END) || proper);
  if (held && (guessed || (partial && !proper)))
    return ask(`It is no clear order, so ${unit.id} keeps the one that it has.`);
  if (guessed && is(words[0] ?? END, 'and', 'for', 'det')) return ask('It may be an order, but was not understood.');
  // Saying an order again, in talk, does not make it newer than a Tac-Com's settlement.
  if (held && !notation && parse.asides.length > 0 && thread.repeats(saying, statement)) return null;
  return filing;
}

/** A callsign, and words that give nothing. Among orders, or with a tile, they were surely meant as one. */
function strange(
  saying: Saying,
  { subject, listed, lead }: Sentence,
  text: string,
  thread: Thread,
  ask: (reason: string, readings?: never[]) => null,
): Filing | null {
  const { unit } = saying.speaker;
  const judged = subject.rest.some(
    (term) => (is(term, 'opinion', 'be') && !isPossessive(term)) || (is(term, 'past') && !term.unknown),
  );
  // With no order from its own player yet, a patient or a kind of structure is as telling as a tile.
  const awaited = !thread.hasOrder(unit) && thread.authors.speaksFor(saying.post, unit);
  const named =
    !judged &&
    subject.rest.some((term) => term.spot ?? term.proper ?? (awaited && (term.unit ?? term.kind ?? term.mend)));
  if (!listed || lead.wordy) return named ? ask('It may be an order, but was not understood.', []) : null;
  const typed = textOf(lexemesOf(subject.rest)).replace(/^[ :-]+/, '');
  const readings = [
    { unit: unit.id, type: 'hold' as const },
    { unit: unit.id, type: 'special' as const, text: typed },
  ];
  if (thread.hasOrder(unit)) {
    thread.stray(saying, `${quote(text)} is no clear order, so ${unit.id} keeps the one that it has.`, readings);
    return null;
  }
  const problem = {
    unit: unit.id,
    rule: 'MC-49',
    reason: `${quote(typed)} is not an order that is known here.`,
    readings,
  };
  return {
    ...saying,
    tentative: true,
    statement: { unit: unit.id, line: saying.line, post: saying.post, problem, warnings: [] },
  };
}

/** What is said of a unit in passing counts only if it has no order. Where it is doubtful, it is only offered. */
function inPassing(filing: Filing, { passing }: Sentence, text: string, thread: Thread): Filing | null {
  const { speaker, statement, line, post } = filing;
  const { unit } = speaker;
  if (thread.hasOrder(unit) || unit.standing || !statement.order) return null;
  if (passing !== 'doubtful') return filing;
  const problem = {
    unit: unit.id,
    rule: 'MC-49',
    reason: `${quote(text)} may be an order, or only talk about one.`,
    readings: [statement.order],
  };
  return { ...filing, tentative: true, statement: { unit: unit.id, line, post, problem, warnings: [] } };
}
