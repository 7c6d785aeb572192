import type { Order, Unit } from '../../../rulesets/meta-campaign/index.ts';
import { isPossessive, isPunctuation, isVerb } from '../grammar/clause.ts';
import { isAimed, isWork, matters, spotsOf, type Parse } from '../grammar/index.ts';
import { quote, textOf } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { END, is, lexemesOf, type Term } from '../lexicon/terms.ts';
import { readingsOf, type Saying } from '../settle/statement.ts';
import type { Origin, Statement } from '../types.ts';
import { authorOf } from './authors.ts';
import type { LeadIn } from './lead-ins.ts';
import { type Subject } from './subjects.ts';
import type { Thread } from './thread.ts';

// Whether a sentence about a unit, once parsed, is an order, a query or talk. Only what is surely an order replaces one.

/** One subject's part of a line, and the circumstances in which it was said. */
export interface Sentence extends Origin {
  subject: Subject;
  lead: LeadIn;
  /** It stands among other orders, where even a strange line is meant as one. */
  listed: boolean;
  /** Another subject comes before it on its line. */
  follows: boolean;
  /** It is said in passing, or only quoted. */
  passing?: 'likely' | 'doubtful' | 'quoted';
}

export type Judgement =
  | { is: 'talk' }
  | { is: 'order'; statement: Statement; tentative?: boolean }
  /** A `stray` is a problem that changes no unit. */
  | { is: 'query' | 'stray'; reason: string; readings: Order[] };

const TALK: Judgement = { is: 'talk' };

/** All that the rules below go by. */
class Case {
  readonly unit: Unit;
  readonly parse: Parse;
  readonly statement: Statement;
  /** What follows the callsign, less its punctuation. */
  readonly words: Term[];
  /** The unit has an order already, and someone other than this author gave it. */
  readonly held: boolean;
  readonly intrudes: boolean;
  /** The author speaks for the unit, or it is a file, which speaks for all. */
  readonly owns: boolean;
  /** It names a tile; it uses an order's own name; an unread word stands in its own clause. */
  readonly placed: boolean;
  readonly proper: boolean;
  readonly partial: boolean;
  readonly saying: Saying;
  readonly sentence: Sentence;
  readonly thread: Thread;

  constructor(saying: Saying, sentence: Sentence, thread: Thread) {
    const { post, subject } = sentence;
    [this.saying, this.sentence, this.thread] = [saying, sentence, thread];
    this.unit = saying.speaker.unit;
    this.parse = saying.parse;
    this.statement = thread.try(saying);
    this.words = subject.rest.filter((term) => !isPunctuation(term));
    this.held = thread.hasOrder(this.unit);
    this.intrudes = thread.intrudes(post, this.unit);
    this.owns = authorOf(post) === undefined || thread.authors.speaksForAny(post, subject.fits);
    this.placed = spotsOf(this.parse).length > 0;
    this.proper = this.parse.steps.some((step) => step.proper || (step.verb === 'funnel' && isAimed(step)));
    this.partial = this.parse.unread.some(({ own }) => own);
  }

  /** Short notation, and nothing else: "ALPHA advance C4". */
  get isNotation(): boolean {
    const { words, parse, sentence } = this;
    const [first = END] = words;
    const isSpoken = (term: Term) =>
      is(term, 'greeting', 'you', 'we', 'be', 'will') && !isVerb(term) && !is(term, 'at', 'filler');
    const terse = (isVerb(first) && first.form === 'base') || is(first, 'to', 'with', 'special') || !!first.spot;
    return (
      terse &&
      !this.isVocative &&
      !words.some(isSpoken) &&
      !sentence.lead.wordy &&
      parse.asides.length + parse.unread.length === 0
    );
  }

  /** "ALPHA, move to C4". */
  get isVocative(): boolean {
    return this.sentence.subject.rest[0]?.mark === ',';
  }

  /** It gives an order that the unit does not have. */
  get differs(): boolean {
    return !!this.statement.order && !this.thread.repeats(this.saying, this.statement);
  }

  get text(): string {
    return sentenceText(this.sentence);
  }

  order(): Judgement {
    return { is: 'order', statement: this.statement };
  }

  query(reason: string, readings = readingsOf(this.statement)): Judgement {
    return { is: 'query', reason, readings };
  }

  /** The unit's problem, though the words may be nobody's order. */
  doubt(reason: string, readings: Order[]): Judgement {
    const { unit, line, post } = this.statement;
    const problem = { unit, rule: 'MC-49', reason, readings };
    return { is: 'order', tentative: true, statement: { unit, line, post, problem, warnings: [] } };
  }
}

export const sentenceText = ({ lead, subject }: Sentence): string =>
  textOf(lexemesOf([...(lead.verb ? [lead.verb] : []), ...subject.names, ...subject.rest]));

/** A rule that has nothing to say of a case leaves it to the next. */
type Criterion = (given: Case) => Judgement | false;

const joke: Criterion = ({ parse, owns }) => (parse.flags.has('joke') || (parse.opening === 'others' && !owns)) && TALK;

/** "ALPHA - C4" only says where it is, if it is there. */
const listing: Criterion = ({ parse: { steps, facings }, unit, thread }) => {
  const isHome = steps.every(
    ({ text, legs: [leg, more] }) =>
      text === '' && !more && leg?.lead === null && 'at' in leg.to && sameTile(thread.context.grid, leg.to.at, unit.at),
  );
  return steps.length > 0 && facings.length === 0 && isHome && TALK;
};

const nothingGiven: Criterion = (given) => {
  const { parse, words, sentence, held } = given;
  // After a remark, a bare tile is only more of the remark.
  const told = parse.steps.some((step) => step.text !== '' || !parse.opening || parse.opening === 'ruled-out');
  if (told || parse.facings.length > 0 || parse.flags.has('together')) return false;
  if (parse.flags.has('picture') || (sentence.post.pictures?.length && words.length === 0))
    return given.query('The order may be in the picture.', []);
  if (parse.flags.has('same') && !held && parse.unread.length === 0 && !parse.opening) return given.order();
  const accounted =
    !!parse.opening || parse.asides.length > 0 || !!parse.stated || (!sentence.listed && parse.unread.length === 0);
  return accounted || words.length === 0 ? TALK : strange(given);
};

/** A callsign, and words that give nothing. Among orders they were surely meant as one, and with a tile they may have been. */
function strange(given: Case): Judgement {
  const { unit, words, held, owns, sentence } = given;
  if (sentence.passing) return TALK;
  if (!sentence.listed || sentence.lead.wordy) {
    const judged = words.some(
      (term) => (is(term, 'opinion', 'be') && !isPossessive(term)) || (is(term, 'past') && !term.unknown),
    );
    // With no order from its own player yet, a patient or a kind of structure is as telling as a tile.
    const named = words.some(
      (term) => term.spot ?? term.proper ?? (!held && owns && (term.unit ?? term.kind ?? term.mend)),
    );
    return named && !judged ? given.query('It may be an order, but was not understood.', []) : TALK;
  }
  const text = textOf(lexemesOf(sentence.subject.rest))
    .replace(/^[ :-]+/, '')
    .slice(0, 2000);
  const readings: Order[] = [
    { unit: unit.id, type: 'hold' },
    { unit: unit.id, type: 'special', text },
  ];
  if (!held) return given.doubt(`${quote(text)} is not an order that is known here.`, readings);
  return {
    is: 'stray',
    reason: `${quote(given.text)} is no clear order, so ${unit.id} keeps the one that it has.`,
    readings,
  };
}

/** What a player says that the enemy will do is a guess. A stranger to both sides may be the GM, who says what it does. */
const guess: Criterion = (given) => {
  const { unit, words, owns, sentence, thread } = given;
  if (given.isNotation) return false;
  const side = thread.authors.sideOf(sentence.post);
  if (side !== undefined) return side !== unit.side && TALK;
  const { sides, viewer } = thread.context.campaign;
  const played = owns || unit.player !== undefined || unit.side === sides[0]?.id || unit.side === viewer;
  return !played && words[0]?.form !== 's' && TALK;
};

const otherRound: Criterion = (given) =>
  given.sentence.lead.heading === 'doubtful' && {
    is: 'stray',
    reason: `${quote(given.text)} may not be meant for this round, so no order is changed.`,
    readings: readingsOf(given.statement),
  };

/** "Fire at will" is a Hold for a unit with no order, and adds nothing to one that has. */
const routine: Criterion = ({ parse, statement, held, intrudes, sentence: { lead } }) => {
  if (parse.steps.some(matters) || (parse.facings.length > 0 && !intrudes)) return false;
  return (held || lead.wordy || (!statement.problem && (parse.unread.length > 0 || !!parse.opening))) && TALK;
};

/** A story may use any verb. With no tile in it, and no sense to be made of it, it orders nothing. */
const story: Criterion = (given) => {
  const { parse, statement, placed, partial, proper, owns, sentence } = given;
  if (placed || !(sentence.lead.wordy || parse.opening) || !(partial || statement.problem)) return false;
  const serves = parse.steps.some(({ verb, things }) => isWork(verb) && things.some(({ unit }) => unit));
  if (!owns || !(proper || serves)) return TALK;
  const idiom = !!parse.opening || !parse.steps.some(isAimed);
  return partial && (idiom ? TALK : given.query('It may be an order, but was not understood.'));
};

/** "Hey ALPHA, move to C4" asks its player to. */
const request: Criterion = (given) => {
  const hailed = given.sentence.subject.lead.some((term) => is(term, 'greeting', 'chat') || term.mention);
  return !given.owns && hailed && given.isVocative && given.words[0]?.form === 'base' && TALK;
};

/** A second unit in an order's sentence may only be spoken of, as may a passenger that stays aboard. */
const spokenOf: Criterion = (given) => {
  const { sentence, statement, unit, owns, proper } = given;
  if (!sentence.follows || proper) return false;
  return (
    (statement.order ? unit.aboard !== undefined && statement.order.type === 'hold' : !owns && !given.isNotation) &&
    TALK
  );
};

const reported: Criterion = (given) =>
  !!given.sentence.lead.unsure &&
  (given.owns && given.differs ? given.query('It may be an order, or only talk about one.') : TALK);

/** What is said of a unit in passing counts only if it has no order. Where it is doubtful, it is only offered. */
const inPassing: Criterion = (given) => {
  const { sentence, statement, unit, held } = given;
  if (!sentence.passing) return false;
  const isPlayer = given.thread.authors.rostered(sentence.post).length > 0;
  const anothers =
    (sentence.passing === 'quoted' || (isPlayer && !given.placed)) && unit.player !== undefined && !given.owns;
  if (held || anothers || unit.standing || !statement.order) return TALK;
  return sentence.passing === 'doubtful'
    ? given.doubt(`${quote(given.text)} may be an order, or only talk about one.`, [statement.order])
    : given.order();
};

/** Someone else's order gives way to short notation, such as a Tac-Com posts, or to the same said to be a change, and to no other sentence. */
const intrusion: Criterion = (given) => {
  const { unit, words, parse, statement, sentence, thread } = given;
  if (!given.intrudes) return false;
  if (!given.differs) return TALK;
  const staff = thread.authors.rostered(sentence.post).length === 0 && !parse.opening && !given.isVocative;
  const updates = staff && sentence.lead.corrects && words[0]?.proper === true && parse.unread.length === 0;
  if ((given.isNotation || updates) && words.some((term) => term.proper ?? is(term, 'with', 'special'))) {
    statement.warnings.unshift({
      unit: unit.id,
      rule: 'MC-49',
      reason: `This sentence replaces an order for ${unit.id} that someone else posted.`,
    });
    return given.order();
  }
  const plain = !parse.opening && parse.asides.length === 0 && !given.isVocative;
  return plain || (staff && given.proper && given.placed)
    ? given.query(`It may be talk, so ${unit.id} keeps the order that its player gave.`)
    : TALK;
};

const ON_BEHALF = /\b(?:posting|behalf|proxy|asked me|for him|for her|for them)\b/i;

/** One player's sentence about another's unit is news of it, unless they say that they post for it. */
const bystander: Criterion = (given) => {
  const { unit, parse, statement, held, owns, placed, proper, sentence, thread } = given;
  const { post } = sentence;
  if (owns) return false;
  const plays = unit.player !== undefined && thread.authors.rostered(post).length > 0;
  const lists = sentence.listed && sentence.subject.lead.at(-1)?.mark === ':' && !sentence.lead.unsure;
  const posts =
    given.isNotation || lists || thread.statements.at(-1)?.post === post || ON_BEHALF.test(post.text.slice(0, 2000));
  if ((!plays || posts) && (!parse.opening || parse.opening === 'ruled-out')) return false;
  return statement.order && !held && (placed || proper) ? given.query(`It may be only talk about ${unit.id}.`) : TALK;
};

/** Only an outright command is worth telling its author that the unit is not theirs. */
const notTheirs: Criterion = (given) =>
  !given.thread.mayOrder(given.sentence.post, given.unit) && !given.isNotation && TALK;

const unclear: Criterion = (given) => {
  const {
    unit,
    words: [first = END],
    held,
    partial,
    proper,
  } = given;
  if (!partial || proper) return false;
  if (held) return given.query(`It is no clear order, so ${unit.id} keeps the one that it has.`);
  return is(first, 'and', 'for', 'det') && given.query('It may be an order, but was not understood.');
};

/** Saying an order again, amid talk, does not make it newer than a Tac-Com's settlement. */
const amidTalk: Criterion = (given) => {
  const { parse, statement, held, placed, proper, sentence } = given;
  if (!held || parse.asides.length === 0) return false;
  return ((!placed && !proper && !sentence.lead.corrects) || (!!statement.order && !given.differs)) && TALK;
};

// prettier-ignore
const RULES = [
  listing, joke, nothingGiven, guess, otherRound, routine, story, request, spokenOf, reported, inPassing, intrusion, bystander, notTheirs,
  amidTalk, unclear,
];

export function judge(saying: Saying, sentence: Sentence, thread: Thread): Judgement {
  const given = new Case(saying, sentence, thread);
  for (const rule of RULES) {
    const judgement = rule(given);
    if (judgement) return judgement;
  }
  return given.order();
}
