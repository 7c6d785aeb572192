import { mayAmend, type Aside } from './asides.ts';
import type { Context } from './context.ts';
import { authorOf, corrected, extended, givesOrders, MOST_ENTRIES, reopened, valuesOf, type Form } from './forms.ts';
import { quote } from './markup.ts';
import { mentionsOrder } from './talk.ts';
import type { Origin, Post } from './types.ts';

/** An author's last order, which later messages may finish or change. */
interface Latest {
  form: Form;
  /** Its post ordered other units too, so "that" could be any of them. */
  among: boolean;
  /** The author has talked of other things since. */
  stale: boolean;
}

/** The forms of a channel, in order, with each author's later messages joined to their earlier ones. */
export class Thread {
  readonly forms: Form[] = [];
  readonly #context: Context;
  readonly #byAuthor = new Map<unknown, Latest>();
  readonly #byUnit = new Map<string, Form>();

  #previous: Post | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  latest(origin: Origin): Latest | undefined {
    return this.#byAuthor.get(authorOf(origin) ?? origin.post);
  }

  endPost(post: Post): void {
    this.#previous = post;
  }

  followsQuestion(origin: Origin): boolean {
    const post = this.#previous;
    return !!post && post.text.includes('?') && authorOf({ line: post.line, post }) !== authorOf(origin);
  }

  lastFor(unit: string): Form | undefined {
    return this.#byUnit.get(unit);
  }

  add(given: Form): void {
    const form = given.example ? given : this.#joined(given);
    if (!form) return;
    this.forms.push(form);
    if (form.example) return;
    const before = this.latest(form);
    const others =
      before?.form.post === form.post && (before.among || before.form.fits[0]?.units[0] !== form.fits[0]?.units[0]);
    this.#byAuthor.set(authorOf(form) ?? form.post, {
      form,
      among: others && before.form.fits.length > 0,
      stale: false,
    });
    for (const { units } of form.fits) if (units[0] && units.length === 1) this.#byUnit.set(units[0].id, form);
  }

  /** A line with no callsign, outside any form. */
  remark(text: string, { kind, explicit }: Aside, origin: Origin): void {
    const latest = this.latest(origin);
    if (!latest || latest.form.fits.length === 0) return;
    const { form, stale } = latest;
    const among = latest.among && form.post !== origin.post;
    const changes = kind === 'correction' || kind === 'cancel';
    const cautions = [`${quote(text)} may be meant to change this order. It was not taken so.`];
    const reopen = (rest: Partial<Form>) => this.add(reopened(form, origin, rest));

    if (['order', 'more', 'addition'].includes(kind) && explicit && !givesOrders(form)) reopen({ sentence: text });
    else if (changes && among) this.forms.push(reopened(form, origin, { fits: [], entries: [], sentence: text }));
    else if (kind === 'cancel' && (explicit || !stale)) reopen({ withdrawn: true });
    else if (kind === 'correction' && (explicit || !stale)) this.add(corrected(form, text, origin));
    else if (kind === 'addition' && !stale && !among && this.#stands(form)) this.add(extended(form, text, origin));
    else if ((kind === 'unclear' || kind === 'correction') && !form.withdrawn) reopen({ cautions });
    else {
      latest.stale = true;
      // The order stays as old as it was, so that talk never outranks a Tac-Com's settlement.
      const doubtful = this.#stands(form) && (kind === 'doubtful' || this.#mayAmend(form, text));
      if (doubtful) form.cautions = [...form.cautions.slice(0, 2), ...cautions];
    }
  }

  /** Whether it is an order that nobody has since withdrawn or replaced. */
  #stands(form: Form): boolean {
    return givesOrders(form) && !form.withdrawn && this.lastFor(form.fits[0]?.units[0]?.id ?? '') === form;
  }

  #mayAmend(form: Form, text: string): boolean {
    const ordered = [
      form.sentence ?? '',
      ...valuesOf(form, 'movement', 'action', 'target', 'facing'),
      ...form.corrections,
    ];
    const unit = form.fits[0]?.units[0];
    return !!unit && mayAmend(text, ordered.join(', '), { unit, known: this.#context.knownTo(unit.side) });
  }

  /** A form with no callsign finishes or changes its author's last; and a callsign alone names the form before it. */
  #joined(form: Form): Form | null {
    const latest = this.latest(form);
    if (!latest) return form;
    const earlier = latest.form;
    if (form.fits.length > 0) {
      const same =
        earlier.fits.length === 1 && form.fits.length === 1 && earlier.fits[0]?.units[0] === form.fits[0]?.units[0];
      if (same && !givesOrders(earlier) && form.post !== earlier.post)
        return { ...form, entries: merged(earlier, form) };
      if (earlier.fits.length > 0 || givesOrders(form)) return form;
      earlier.withdrawn = true;
      return { ...form, entries: merged(earlier, form) };
    }

    const known = this.#context.knownTo();
    const replaces = form.entries.filter(({ field, value }) => value !== '' && valuesOf(earlier, field).length > 0);
    const orders = replaces.filter(({ field }) => field === 'movement' || field === 'action');
    if (orders.length > 0 && !orders.some(({ value }) => mentionsOrder(value, known))) return null;
    if (!givesOrders(form) && form.rp.length === 0) return null;
    const describesAnother = replaces.some(
      ({ field, value }) => field === 'type' && !valuesOf(earlier, field).includes(value),
    );
    if (
      earlier.fits.length === 0 ||
      describesAnother ||
      (orders.length > 0 && latest.among && earlier.post !== form.post)
    )
      return form;
    if (earlier.withdrawn) return givesOrders(form) ? { ...form, fits: earlier.fits } : null;

    const moves = valuesOf(form, 'movement').length > 0 && earlier.post !== form.post;
    return reopened(earlier, form, {
      entries: merged(earlier, form),
      rp: [...earlier.rp, ...form.rp].slice(0, 1000),
      corrections: orders.length > 0 ? [] : earlier.corrections,
      sentence: moves ? undefined : earlier.sentence,
    });
  }
}

function merged(earlier: Form, later: Form): Form['entries'] {
  const kept = earlier.entries.filter(({ field }) => field === null || valuesOf(later, field).length === 0);
  return [...kept, ...later.entries].slice(-MOST_ENTRIES);
}
