import { listWords, sameJson } from '../../../kernel/index.ts';
import type { Order, OrderNote, Unit } from '../../../rulesets/meta-campaign/index.ts';
import { keep, type Speaker } from '../grammar/index.ts';
import type { Fit } from '../lexicon/callsigns.ts';
import type { Context } from '../lexicon/context.ts';
import { keyOf, quote } from '../lexicon/lexemes.ts';
import { readingsOf, statementOf, type Saying } from '../settle/statement.ts';
import type { Origin, Post, Query, ReadOptions, Statement } from '../types.ts';
import { authorOf, Authors } from './authors.ts';
import type { Form } from './forms.ts';

/** A saying that was filed, and what it came to. */
export interface Said extends Saying {
  statement: Statement;
  /** The form that it was read from, which a later post may finish. */
  form?: Form;
  /** The sayings that were given in one breath with it, itself included. */
  fellows: Said[];
}

const MOST_READINGS = 6;

/** A channel as it is read: what has been said so far, and by whom. */
export class Thread {
  readonly statements: Statement[] = [];
  readonly context: Context;
  readonly authors: Authors;
  readonly #options: ReadOptions;
  readonly #byUnit = new Map<string, Said | null>();
  /** Each author's orders, oldest first. */
  readonly #byAuthor = new Map<unknown, Said[]>();
  readonly #queried = new Set<Post>();
  readonly #stale = new Set<unknown>();
  /** A form that named a unit and gave no order, or the other way about. */
  readonly unfinished = new Map<unknown, Form>();
  previous: Post | undefined;

  constructor(context: Context, options: ReadOptions) {
    this.context = context;
    this.authors = new Authors(context);
    this.#options = options;
    for (const { unit } of options.earlier ?? []) this.#byUnit.set(unit, null);
  }

  speaker(unit: Unit, official = false): Speaker {
    return { unit, known: this.context.knownTo(unit.side), official };
  }

  hasOrder({ id }: Unit): boolean {
    return this.#byUnit.has(id);
  }

  lastFor({ id }: Unit): Said | undefined {
    return this.#byUnit.get(id) ?? undefined;
  }

  /** Whether someone else gave the order that a unit has. Its own player never intrudes. */
  intrudes(post: Post, unit: Unit): boolean {
    const last = this.lastFor(unit);
    const [author, earlier] = [authorOf(post), last && !last.tentative ? authorOf(last.post) : undefined];
    return (
      author !== undefined && earlier !== undefined && author !== earlier && !this.authors.rostered(post).includes(unit)
    );
  }

  mayOrder(post: Post, { id }: Unit): boolean {
    return this.#options.mayOrder?.(post, id) !== false;
  }

  /** The author's latest order, or the one that their post replies to. */
  latest(post: Post): Said | undefined {
    const own = this.#byAuthor.get(authorOf(post) ?? post) ?? [];
    const answered = own.at(-1)?.post === post ? undefined : answeredBy(post, own);
    const said = answered ?? own.at(-1);
    const current = said && this.lastFor(said.speaker.unit);
    return current && authorOf(current.post) === authorOf(post) ? current : said;
  }

  /** The author's orders that still stand, among their last few. */
  standing(post: Post): Said[] {
    const own = (this.#byAuthor.get(authorOf(post) ?? post) ?? []).slice(-50);
    return own.filter((said) => this.lastFor(said.speaker.unit) === said);
  }

  /** The author has talked of other things since their last order. */
  isStale(post: Post): boolean {
    return this.#stale.has(authorOf(post) ?? post) && !post.replyTo;
  }

  markStale(post: Post): void {
    this.#stale.add(authorOf(post) ?? post);
  }

  followsQuestion(post: Post): boolean {
    const { previous } = this;
    return !!previous && previous.text.slice(-2000).includes('?') && authorOf(previous) !== authorOf(post);
  }

  try(saying: Saying): Statement {
    return statementOf(saying, this.context.callsigns);
  }

  /** Whether a saying gives the order that its unit already has. */
  repeats(saying: Saying, statement = this.try(saying)): boolean {
    const bare = (order: Order | undefined) =>
      order && { type: order.type, end: order.path?.at(-1), at: order.at, target: order.target, steps: order.steps };
    const held = this.lastFor(saying.speaker.unit)?.statement.order;
    return !!statement.order && sameJson(bare(statement.order), bare(held));
  }

  /** A player's order for the other side's unit is a guess or a joke, until a person says otherwise. A GM may order both. */
  mayCross(saying: Saying, warnings: OrderNote[]): boolean {
    const {
      post,
      speaker: { unit },
    } = saying;
    const author = post.author ?? 'Its author';
    if ((this.authors.sideOf(post) ?? unit.side) === unit.side) return true;
    if (this.authors.rostered(post).length === 0) {
      warnings.push({ unit: unit.id, rule: 'MC-49', reason: `${author} also gave orders for another side.` });
      return true;
    }
    keep(saying.parse);
    this.query(saying, {
      unit: unit.id,
      text: post.text,
      reason: `${author} plays on another side than ${unit.id}.`,
      readings: [],
    });
    return false;
  }

  /** Files what some units were told in one breath. Those that move, move as a group. */
  file(
    sayings: readonly Saying[],
    { form, apart = false, statements }: { form?: Form; apart?: boolean; statements?: Statement[] } = {},
  ): void {
    const fellows: Said[] = [];
    sayings.forEach((saying, index) => {
      const { post, line, speaker, parse, rp, cautions, tentative } = saying;
      keep(parse);
      if (!this.mayOrder(post, speaker.unit))
        return this.stray(saying, `${post.author ?? 'This author'} does not command ${speaker.unit.id}.`, [], 'MC-5');
      const statement = statements?.[index] ?? this.try(saying);
      const said: Said = { post, line, speaker, parse, rp, cautions, tentative, statement, form, fellows };
      const key = authorOf(post) ?? post;
      fellows.push(said);
      this.statements.push(statement);
      this.#byUnit.set(speaker.unit.id, said);
      if (!this.#byAuthor.get(key)?.push(said)) this.#byAuthor.set(key, [said]);
      this.#stale.delete(key);
      this.unfinished.delete(key);
      if (!tentative) this.authors.note(post, speaker.unit);
    });
    if (fellows.length < 2 || apart) return;
    const moving = fellows.flatMap(({ statement: { order } }) =>
      order?.path && order.group === undefined ? [order] : [],
    );
    if (moving.length > 1) for (const order of moving) order.group = groupName(moving);
  }

  withdraw(origin: Origin, { speaker: { unit }, ...said }: Said): void {
    const { line, post } = origin;
    const statement = {
      unit: unit.id,
      line,
      post,
      warnings: [{ unit: unit.id, rule: 'MC-5', reason: `${unit.id}'s order was withdrawn.` }],
    };
    this.file(
      [{ ...said, line, post, speaker: this.speaker(unit), parse: { ...said.parse, steps: [], facings: [] } }],
      { statements: [statement] },
    );
  }

  /** A problem that changes no unit. */
  stray({ line, post }: Origin, reason: string, readings: Order[] = [], rule = 'MC-49'): void {
    this.statements.push({
      unit: null,
      line,
      post,
      problem: { unit: null, rule, reason, ...(readings.length > 0 && { readings }) },
      warnings: [],
    });
  }

  query({ line, post }: Origin, query: Query): void {
    this.#queried.add(post);
    this.statements.push({
      unit: null,
      line,
      post,
      warnings: [],
      query: { ...query, text: query.text.slice(0, 2000), readings: query.readings.slice(0, MOST_READINGS) },
    });
  }

  dropQueries(post: Post, units: readonly string[]): void {
    if (!this.#queried.has(post)) return;
    const from = this.statements.findLastIndex((statement) => statement.post !== post) + 1;
    const kept = this.statements.splice(from).filter(({ query }) => !units.includes(query?.unit ?? ''));
    for (const statement of kept) this.statements.push(statement);
    this.#queried.delete(post);
  }

  /** Says why a callsign orders nobody, if it does not fit one unit. */
  refuses(origin: Origin, { typed, units }: Fit, read: (unit: Unit) => Saying): boolean {
    if (units.length === 1) return false;
    const shown = units.slice(0, MOST_READINGS);
    const names = [...shown.map(({ id }) => id), ...(units.length > shown.length ? ['another'] : [])];
    const readings = shown
      .filter((unit) => this.mayOrder(origin.post, unit))
      .flatMap((unit) => readingsOf(this.try(read(unit))).slice(0, 1));
    const reason =
      units.length === 0
        ? `There is no unit ${quote(typed)} to give an order to.`
        : `${quote(typed)} could be ${listWords(names, 'or')}, so no order is changed.`;
    this.stray(origin, reason, readings);
    return true;
  }
}

function answeredBy({ replyTo }: Post, earlier: readonly Said[]): Said | undefined {
  if (!replyTo) return undefined;
  const shown = keyOf(replyTo.text ?? '').slice(0, 40);
  return earlier.findLast(({ post }) =>
    replyTo.id === undefined ? shown.length > 3 && keyOf(post.text).includes(shown) : post.id === replyTo.id,
  );
}

/** A group is named for its units, or for as many as a name can hold. */
function groupName(orders: readonly Order[]): string {
  const whole = orders.map(({ unit }) => unit).join(', ');
  return whole.length <= 200 ? whole : `${orders[0]?.unit ?? ''} and ${orders.length - 1} others`;
}

export const misspelt = ({ typed, exact, units }: Fit): string[] =>
  exact ? [] : [`The callsign ${quote(typed)} was read as ${units[0]?.id ?? ''}.`];
