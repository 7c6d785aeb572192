import type { Fit } from './callsigns.ts';
import type { Attempt } from './commands.ts';
import type { Entry } from './fields.ts';
import type { Origin } from './types.ts';

/** What a post wrote for one unit, or for one list of them, sorted into fields but not yet read. */
export interface Form extends Origin {
  /** Empty until a callsign field, a heading or a sentence names someone. */
  fits: Fit[];
  /** Those with no field are lines that we could not put a name to. */
  entries: Entry[];
  /** An order with no fields, less its callsigns. */
  sentence?: string;
  /** Later messages that change it. */
  corrections: string[];
  rp: string[];
  /** Things to tell its author that its fields alone do not show. */
  cautions: string[];
  withdrawn?: boolean;
  /** It follows the word "example". */
  example?: boolean;
  quoted?: boolean;
  /** It may be a request or a remark to the unit's player, so it does not replace that player's order. */
  informal?: boolean;
  /** It tells what a unit is doing, in passing, and may be another player's account of it. So it replaces no order. */
  hearsay?: 'likely' | 'doubtful';
  /** Its sentence falls short of an order. Only a `command` may then replace one. */
  attempt?: Attempt;
}

/** A bound on the fields and corrections that one form keeps, and so on the work that it can cause. */
export const MOST_ENTRIES = 24;

export function newForm({ line, post }: Origin, rest: Partial<Form> = {}): Form {
  return { line, post, fits: [], entries: [], corrections: [], rp: [], cautions: [], ...rest };
}

/** A form carried into a later message, which then counts as its origin. */
export function reopened(form: Form, { line, post }: Origin, rest: Partial<Form> = {}): Form {
  return { ...form, line, post, withdrawn: false, quoted: false, ...rest };
}

export function corrected(form: Form, correction: string, origin: Origin): Form {
  return reopened(form, origin, {
    corrections: [...form.corrections, correction].slice(-MOST_ENTRIES),
    attempt: undefined,
  });
}

/** A form with more words at its end, as though they had been there from the start. */
export function extended(form: Form, words: string, origin: Origin): Form {
  const last = form.corrections.at(-1);
  if (last !== undefined) {
    return reopened(form, origin, {
      corrections: [...form.corrections.slice(0, -1), `${last}, ${words}`.slice(-2000)],
    });
  }
  const entry: Entry = { field: 'action', label: '', value: words };
  return reopened(form, origin, { entries: [...form.entries, entry].slice(0, MOST_ENTRIES) });
}

export function valuesOf({ entries }: Form, ...fields: Entry['field'][]): string[] {
  return entries.filter(({ field, value }) => fields.includes(field) && value !== '').map(({ value }) => value);
}

export function givesOrders(form: Form): boolean {
  return form.sentence !== undefined || valuesOf(form, 'movement', 'action', 'target', 'via', 'facing').length > 0;
}

export const authorOf = ({ post }: Origin): string | undefined => post.authorId ?? post.author;
