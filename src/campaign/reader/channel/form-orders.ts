import type { Unit } from '../../../rulesets/meta-campaign/index.ts';
import { amend, combine, matters } from '../grammar/index.ts';
import { setRestAside, textOf } from '../lexicon/lexemes.ts';
import { is, termsOf } from '../lexicon/terms.ts';
import type { Saying } from '../settle/statement.ts';
import type { Origin, Post } from '../types.ts';
import { authorOf } from './authors.ts';
import { isOfficial, readForm } from './form-entries.ts';
import { isOrdering, type Form } from './forms.ts';
import type { TokenisedPost } from './lines.ts';
import { subjectsOf } from './subjects.ts';
import { misspelt, type Thread } from './thread.ts';

const NO_RP = /^(?:n\/?a|none|nil|no|nope|[-.]*)$/i;

function storyOf({ rp }: Form): string | undefined {
  const story = rp.join('\n').trim();
  return NO_RP.test(story) ? undefined : story;
}

const givesOrders = ({ entries }: Form) =>
  entries.some((entry) => (isOrdering(entry) || entry.field === 'group') && entry.value.length > 0);
const lexemesIn = ({ lines }: Form) => lines.flatMap(({ lexemes }) => lexemes);
const passOver = (form: Form, rule: 'example' | 'talk') => setRestAside(lexemesIn(form), rule);

/** Files what a form orders. One with no callsign finishes or changes its author's last. */
export function fileForm(given: Form, { post, lines }: TokenisedPost, thread: Thread): void {
  const origin = { post, line: given.lines[0]?.number ?? post.line };
  if (given.heading === 'example') return passExample(given, origin, thread);
  const form =
    given.fits.length > 0
      ? finished(given, post, thread)
      : given.signed && !givesOrders(given)
        ? given
        : signed(given, origin, thread);
  if (!form) return;
  if (form.fits.length === 0) return passOver(form, 'example');

  const index = given.lines[0]?.index ?? 0;
  const shown = given.lines[0]?.quoted === true || /^@\S+$/.test(lines[index - 1]?.raw ?? '');
  const asked = () => lines.slice(index, index + 60).some(({ quoted, raw }) => !quoted && raw.includes('?'));
  const read = (unit: Unit, slips: string[] = []): Saying & { shared: boolean } => {
    const speaker = thread.speaker(unit, isOfficial(form));
    const { parse, shared, cautions } = readForm(form, speaker, thread.context);
    return { post, line: origin.line, speaker, parse, shared, cautions: [...slips, ...cautions], rp: storyOf(form) };
  };
  const filed = thread.statements.length;
  const orders = form.fits.flatMap((typed) => {
    const fit = thread.authors.narrow(post, typed);
    const [unit] = fit.units;
    if (!givesOrders(form) && fit.units.length !== 1 && !post.pictures?.length) return [];
    if (thread.refuses(origin, fit, read) || !unit) return [];
    if (shown && (thread.intrudes(post, unit) || ((thread.hasOrder(unit) || given.fits.length === 0) && asked())))
      return [];
    const saying = read(unit, misspelt(fit));
    if (!isOrder(saying, form, thread)) return [];
    const statement = thread.try(saying);
    return thread.mayCross(saying, statement.warnings) ? [{ saying, statement }] : [];
  });
  const sayings = orders.map(({ saying }) => saying);
  // What a post says above its form only leads up to it.
  thread.dropQueries(
    post,
    sayings.map(({ speaker }) => speaker.unit.id),
  );
  thread.file(sayings, {
    form,
    apart: sayings.some(({ shared }) => shared),
    statements: orders.map(({ statement }) => statement),
  });
  if (thread.statements.length === filed) passOver(form, 'example');
  if (!givesOrders(form)) thread.unfinished.set(authorOf(post) ?? post, form);
}

/** A callsign with only a story or a picture under it is no reason to drop the unit's order. */
function isOrder({ parse, post, speaker, line }: Saying, form: Form, thread: Thread): boolean {
  if (givesOrders(form) || parse.steps.length > 0) return true;
  const template = form.entries.some(({ name }) => name.length > 0);
  const pictured = !!post.pictures?.length;
  if (template && (!thread.hasOrder(speaker.unit) || (pictured && form.rp.length === 0))) return true;
  const unread = parse.unread[0]?.text;
  if (pictured && !template)
    thread.query(
      { post, line },
      { unit: speaker.unit.id, text: post.text, reason: 'The order may be in the picture.', readings: [] },
    );
  else if (unread !== undefined)
    thread.query(
      { post, line },
      { unit: speaker.unit.id, text: unread, reason: 'It may be an order, but was not understood.', readings: [] },
    );
  return false;
}

function passExample(form: Form, origin: Origin, thread: Thread): void {
  const unit = form.fits.find(({ exact }) => exact)?.units[0];
  for (const lexeme of lexemesIn(form)) if (lexeme.kind !== 'mark') lexeme.fate = { as: 'aside', rule: 'example' };
  if (!unit || !givesOrders(form)) return;
  const reason = `An order for ${unit.id} was given as an example, and is passed over.`;
  thread.statements.push({ unit: null, ...origin, warnings: [{ unit: null, rule: 'MC-49', reason }] });
}

function merged(earlier: Form, later: Form): Form {
  const given = (field: string) => later.entries.some((entry) => entry.field === field && entry.value.length > 0);
  // A new Movement or tracker is a new move, so the old end of it no longer holds.
  const kept = earlier.entries.filter(
    ({ field }) =>
      field === 'loose' ||
      !(given(field) || (field === 'tracker' && given('end')) || (field === 'end' && given('movement'))),
  );
  return {
    ...later,
    fits: later.fits.length > 0 ? later.fits : earlier.fits,
    entries: [...kept, ...later.entries].slice(-60),
    rp: [...earlier.rp, ...later.rp].slice(0, 1000),
  };
}

/** A callsign by itself names the form that its author sent just before without one. */
function finished(form: Form, post: Post, thread: Thread): Form {
  const earlier = thread.unfinished.get(authorOf(post) ?? post);
  const completes =
    earlier && (earlier.fits.length === 0 ? !givesOrders(form) : earlier.fits[0]?.units[0] === form.fits[0]?.units[0]);
  return completes ? merged(earlier, form) : form;
}

/** Finds the units of a form that names none, or deals with it and gives null. */
function signed(form: Form, origin: Origin, thread: Thread): Form | null {
  const { post } = origin;
  const { everything, types } = thread.context;
  const orders = form.entries.some(
    (entry) =>
      (isOrdering(entry) || entry.field === 'target' || entry.field === 'facing') &&
      termsOf(entry.value, everything).some(
        (term) => term.spot ?? term.proper ?? term.way ?? (is(term, 'none') || undefined),
      ) &&
      !textOf(entry.value).endsWith('?'),
  );
  const [subject] = form.entries
    .filter(isOrdering)
    .flatMap(({ value }) => subjectsOf(thread.context, termsOf(value, everything)));
  if (subject?.lead.length === 0 && subject.fits[0]?.exact && subject.rest.some((term) => term.proper ?? term.spot))
    return { ...form, fits: subject.fits };
  const begun = thread.unfinished.get(authorOf(post) ?? post);
  if (begun?.fits.length) return orders || givesOrders(form) ? merged(begun, form) : form;

  const last = thread.latest(post);
  const typed = form.entries.find(({ field }) => field === 'type');
  const [type] = typed ? types.named(textOf(typed.value)) : [];
  const among =
    last &&
    last.post !== post &&
    thread.standing(post).some((said) => said.post === last.post && said.fellows !== last.fellows);
  if (last && !form.signed && (type === undefined || type === last.speaker.unit.type) && !(among && orders)) {
    const adds =
      givesOrders(form) &&
      last.form?.entries.every(
        (entry) => !isOrdering(entry) || !form.entries.some(({ field }) => field === entry.field),
      );
    if (!orders && !adds && form.rp.length === 0) return form;
    if (last.form) return merged(last.form, orders || adds ? form : { ...form, entries: [] });
    const sayings = last.fellows.map((said): Saying => {
      const { parse, cautions } = readForm(form, said.speaker, thread.context);
      const joined = said.post === post ? combine(said.parse, parse) : amend(thread.context.grid, said.parse, parse);
      return {
        ...said,
        ...(parse.steps.some(matters) && origin),
        parse: joined,
        cautions,
        rp: storyOf(form) ?? said.rp,
      };
    });
    thread.file(sayings);
    return null;
  }
  if (!orders) return form;
  const [own, other] = thread.authors.rostered(post);
  if (own && !other && (type === undefined || type === own.type))
    return { ...form, fits: [{ typed: own.id, units: [own], exact: true }] };
  if (form.entries.some(({ field, value, hinted }) => field === 'callsign' && (value.length > 0 || hinted)))
    return form;
  thread.stray(origin, 'This order does not say which unit it is for.');
  thread.unfinished.set(authorOf(post) ?? post, form);
  return null;
}
