import { copy, LIMITS, listWords, sameJson } from '../../kernel/index.ts';
import type { Campaign, Order, OrderNote, Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Fit } from './callsigns.ts';
import { splitChannel } from './channel/paste.ts';
import { Context } from './context.ts';
import { fail, typed, type Draft, type Remark } from './draft.ts';
import { readForm } from './form-intent.ts';
import { authorOf, givesOrders, valuesOf, type Form } from './forms.ts';
import { hasSubstance } from './intent.ts';
import { quote } from './markup.ts';
import { draftOrder } from './meaning.ts';
import { isPace } from './order-type.ts';
import { sortPost } from './post.ts';
import { isSharedOut } from './shares.ts';
import { mentionsOrder } from './talk.ts';
import { Thread } from './thread.ts';
import type { Post, ReadOptions, Statement } from './types.ts';

const PLACEHOLDER = /^[<[({].*[>\])}]$|\b(?:your|here|example|call ?sign|name|unit)\b|^x+$/i;
const NO_RP = /^(?:n\/?a|none|nil|no|[-.]*)$/i;
const MOST_READINGS = 6;

/** What each post says about each unit, in order, whether or not it is legal. */
export function readPosts(campaign: Campaign, input: string | readonly Post[], options: ReadOptions = {}): Statement[] {
  const context = new Context(campaign, options);
  const thread = new Thread(context);
  for (const post of unrepeated(typeof input === 'string' ? splitChannel(input) : input)) {
    sortPost(post, context, thread);
  }
  const stating = new Stating(context, options);
  return thread.forms.flatMap((form) => stating.of(form));
}

/** Reading a post twice changes nothing (MC-5). */
function unrepeated(posts: readonly Post[]): Post[] {
  const seen = new Set<string>();
  return posts.filter(({ id, author, sentAt, source, line, text }) => {
    const key = JSON.stringify([id ?? (sentAt === undefined ? [source, line] : sentAt), author, text]);
    return !seen.has(key) && seen.add(key);
  });
}

class Stating {
  readonly #context: Context;
  readonly #options: ReadOptions;
  /** Who last gave each unit an order. */
  readonly #authors = new Map<string, string | undefined>();

  constructor(context: Context, options: ReadOptions) {
    this.#context = context;
    this.#options = options;
    for (const { unit } of options.earlier ?? []) this.#authors.set(unit, undefined);
  }

  of(form: Form): Statement[] {
    if (form.example) return this.#example(form);
    const fits = form.fits.length > 0 ? form.fits : this.#byAuthorName(form);
    if (fits.length === 0) {
      const texts = [form.sentence ?? '', ...valuesOf(form, 'movement', 'action')];
      const orders =
        form.sentence !== undefined ||
        texts.some((text) => !PLACEHOLDER.test(text) && mentionsOrder(text, this.#context.knownTo()));
      return orders && !form.withdrawn ? [stray(form, 'This order does not say which unit it is for.')] : [];
    }
    const statements = fits.flatMap((fit) => this.#ofFit(form, fit));
    const moving = statements.flatMap(({ order }) => (order?.path && order.group === undefined ? [order] : []));
    const group = moving
      .map(({ unit }) => unit)
      .join(', ')
      .slice(0, 200);
    if (moving.length > 1 && !isSharedOut(form, this.#context)) for (const order of moving) order.group = group;
    return statements;
  }

  #example(form: Form): Statement[] {
    const unit = form.fits.find(({ exact }) => exact)?.units[0];
    if (!unit || !givesOrders(form)) return [];
    const reason = `An order for ${unit.id} was given as an example, and is passed over.`;
    return [{ unit: null, line: form.line, post: form.post, warnings: [{ unit: null, rule: 'MC-49', reason }] }];
  }

  /** Many players take their callsign as their name in the channel. */
  #byAuthorName(form: Form): Fit[] {
    const fit = this.#context.callsigns.fit(form.post.author ?? '');
    const unsigned = !form.entries.some(({ field }) => field === 'callsign') && form.sentence === undefined;
    return fit.exact && unsigned && givesOrders(form) && !form.withdrawn ? [{ ...fit, exact: false }] : [];
  }

  #ofFit(form: Form, fit: Fit): Statement[] {
    const [unit, ...others] = fit.units;
    const ordering =
      givesOrders(form) || form.entries.some(({ field }) => field === null) || !!form.post.pictures?.length;
    if (!unit) {
      return ordering && !PLACEHOLDER.test(fit.typed)
        ? [stray(form, `There is no unit ${quote(fit.typed)} to give an order to.`)]
        : [];
    }
    if (others.length > 0) return ordering ? [this.#ambiguous(form, fit)] : [];

    const author = authorOf(form);
    const earlier = this.#authors.get(unit.id);
    const intrudes = earlier !== undefined && author !== undefined && earlier !== author;
    if (intrudes && (form.quoted === true || form.informal === true)) return [];
    const statement = form.withdrawn ? withdrawal(form, unit) : this.#state(form, unit);
    if (!statement) return [];
    if (this.#options.mayOrder?.(form.post, unit.id) === false) {
      return form.informal
        ? []
        : [stray(form, `${form.post.author ?? 'This author'} does not command ${unit.id}.`, 'MC-5')];
    }
    if (form.hearsay) return this.#hearsay(form, unit, statement);
    if (form.attempt && form.attempt !== 'command' && this.#authors.has(unit.id)) return besideOrder(form, statement);

    const warn = (reason: string) => statement.warnings.unshift({ unit: unit.id, rule: 'MC-49', reason });
    if (intrudes && form.sentence !== undefined)
      warn(`This sentence replaces an order for ${unit.id} that someone else posted.`);
    if (!fit.exact) warn(`The callsign ${quote(fit.typed)} was read as ${unit.id}.`);
    // Words that came to no order do not make their author the unit's player.
    if (!form.attempt || !statement.problem || this.#authors.has(unit.id)) this.#authors.set(unit.id, author);
    return [statement];
  }

  /** What is said of a unit in passing counts only if it has no order. Where it is doubtful, it is only offered. */
  #hearsay(form: Form, unit: Unit, statement: Statement): Statement[] {
    const { order, line, post } = statement;
    if (!order) return [];
    if (this.#authors.has(unit.id) || unit.standing) {
      return this.#authors.get(unit.id) === authorOf(form) ? besideOrder(form, statement) : [];
    }
    if (form.hearsay === 'likely') return [statement];
    const reason = `${quote(unit.id + (form.sentence ?? ''))} may be an order, or only talk about one.`;
    return [
      { unit: unit.id, line, post, problem: { unit: unit.id, rule: 'MC-49', reason, readings: [order] }, warnings: [] },
    ];
  }

  #ambiguous(form: Form, { typed, units }: Fit): Statement {
    const shown = units.slice(0, MOST_READINGS).filter(({ id }) => this.#options.mayOrder?.(form.post, id) !== false);
    const names = units.slice(0, MOST_READINGS).map(({ id }) => id);
    const more = units.length > names.length ? ['another'] : [];
    const statement = stray(
      form,
      `${quote(typed)} could be ${listWords([...names, ...more], 'or')}, so no order is changed.`,
    );
    const readings = shown.flatMap((unit) => this.#state(form, unit)?.order ?? []);
    return { ...statement, problem: statement.problem && { ...statement.problem, readings } };
  }

  #state(form: Form, unit: Unit): Statement | null {
    const known = this.#context.knownTo(unit.side);
    const speaker = { unit, known };
    const { intent, stated, warnings } = readForm(form, speaker, this.#context);
    const pictured = !!form.post.pictures?.length;
    if (!givesOrders(form) && !hasSubstance(intent) && intent.parties.length === 0) {
      // A callsign with only a story or a picture under it is no reason to drop the unit's order.
      const template = form.entries.some(({ field }) => field !== null);
      if (this.#authors.has(unit.id) && !(pictured && template && form.rp.length === 0)) return null;
      if (!template && !pictured) return null;
    }
    const draft = draftOrder(intent, speaker, { stated, pictured });
    this.#correctLeader(draft);
    if (form.attempt) doubtAttempt(draft, form);
    const rp = form.rp.join('\n').trim().slice(0, LIMITS.textLength);
    return statementOf(form, draft, warnings, NO_RP.test(rp) ? {} : { rp });
  }

  /** A name that is no unit's is a group's, unless it is one slip from a friend's callsign. */
  #correctLeader({ order, intent, unit, warnings }: Draft): void {
    if (order.with === undefined || intent.leaders.length > 0) return;
    const [near, ...others] = this.#context.callsigns.names.near(order.with).filter(({ side }) => side === unit.side);
    if (!near || others.length > 0 || near.id === order.with) return;
    warnings.push({ rule: 'MC-49', reason: `${quote(order.with)} was read as ${near.id}.` });
    order.with = near.id;
  }
}

function stray({ line, post }: Form, reason: string, rule = 'MC-49'): Statement {
  return { unit: null, line, post, problem: { unit: null, rule, reason }, warnings: [] };
}

/** Hold, or a request to the GM, is never only what is left of a line that was not understood. */
function doubtAttempt(draft: Draft, { attempt, sentence = '' }: Form): void {
  const { intent, order, faults } = draft;
  const stays = ['routine', 'fires', 'stays'] as const;
  const understood = attempt !== 'strange' && stays.some((flag) => intent.flags.has(flag));
  const special = typed(draft, 'special', { text: sentence.replace(/^[ :-]+/, '').slice(0, LIMITS.textLength) });
  const isLeft = order.type === 'special' || (order.type === 'hold' && intent.types.length === 0 && !understood);
  if (!isLeft || (faults.length > 0 && attempt !== 'strange')) return;
  const reason = attempt === 'strange' ? 'is not an order that is known here' : 'names no order and no tile';
  faults.length = 0;
  fail(draft, `${quote(sentence)} ${reason}.`, [typed(draft, 'hold'), special]);
}

/** What may be only talk leaves the unit's order standing. "Fire at will" adds nothing to it, and needs no answer. */
function besideOrder(form: Form, { unit, order, problem }: Statement): Statement[] {
  if (order?.type === 'hold') return [];
  const reason = `${quote(form.sentence ?? '')} is no clear order, so ${unit ?? 'the unit'} keeps the one that it has.`;
  const readings = order ? [order] : (problem?.readings ?? []);
  return [{ ...stray(form, reason), problem: { unit: null, rule: 'MC-49', reason, readings } }];
}

function withdrawal({ line, post }: Form, { id }: Unit): Statement {
  return { unit: id, line, post, warnings: [{ unit: id, rule: 'MC-5', reason: `${id}'s order was withdrawn.` }] };
}

function statementOf({ line, post }: Form, draft: Draft, earlier: Remark[], story: Pick<Order, 'rp'>): Statement {
  const { unit, intent, order, faults } = draft;
  const note = (remark: Remark): OrderNote => ({ unit: unit.id, ...remark });
  const finished = (each: Order): Order => copy({ ...each, ...story });
  const [fault] = faults;
  if (fault) {
    const readings = draft.readings
      .slice(0, 20)
      .filter((reading, index, all) => all.findIndex((other) => sameJson(other, reading)) === index);
    const problem = { ...note(fault), readings: readings.slice(0, MOST_READINGS).map(finished) };
    return { unit: unit.id, line, post, problem, warnings: earlier.map(note) };
  }
  const [beside] = order.type === 'join' ? [] : intent.leaders;
  const type = intent.types.findLast((named) => named.type !== 'aid' && !named.passing)?.type;
  const company = { ...(beside !== undefined && { beside }), ...(type && { type }) };
  const warnings = [...earlier, ...draft.warnings].map(note);
  const accompanies = order.type === 'join' || (beside !== undefined && (isPace(order.type) || order.type === 'aid'));
  return { unit: unit.id, line, post, order: finished(order), warnings, ...(accompanies && { company }) };
}
