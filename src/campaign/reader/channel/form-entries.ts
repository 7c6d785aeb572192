import { areEnemies, placeOf, profileOf } from '../../../rulesets/meta-campaign/index.ts';
import {
  combine,
  emptyParse,
  isAimed,
  isPace,
  isStrike,
  isWork,
  legsOf,
  newStep,
  parseTerms,
  type Parse,
  type WordPosition,
  type Speaker,
  type ParsedStep,
} from '../grammar/index.ts';
import type { Context } from '../lexicon/context.ts';
import { claim, keyOf, quote, setAside, textOf, type Lexeme } from '../lexicon/lexemes.ts';
import { sameTile } from '../lexicon/places.ts';
import { END, is, lexemesOf, termsOf, type Term } from '../lexicon/terms.ts';
import type { FieldStretch, Field } from './fields.ts';
import { checkHoldings } from './form-checks.ts';
import type { Form } from './forms.ts';
import { joinLines } from './lines.ts';
import { readLoose } from './loose-lines.ts';
import { subjectsOf } from './subjects.ts';

// A form's fields, read for one of its units.

export interface FormReading {
  parse: Parse;
  cautions: string[];
  /** The form gives each of its units a part of its own. */
  shared: boolean;
}

const OFFICIAL: readonly Field[] = ['tracker', 'end', 'order-type'];

/** Whether it is one of the game's own two forms (FC-33). */
export const isOfficial = ({ entries }: Form): boolean =>
  entries.some(
    ({ field, label }) =>
      (OFFICIAL.includes(field) && /coord|tracker|^end(?:ing)?$/.test(label)) ||
      /^(?:cool|limited|incidental)/.test(label),
  );

/** The fields that hold an order, in the order in which their steps are done. */
const ROLES: [Field, WordPosition][] = [
  ['order-type', 'order-type'],
  ['movement', 'movement'],
  ['via', 'movement'],
  ['tracker', 'tracker'],
  ['action', 'action'],
  ['target', 'target'],
  ['facing', 'movement'],
  ['end', 'end'],
];

export function readForm(form: Form, speaker: Speaker, context: Context): FormReading {
  const reading: FormReading = { parse: emptyParse(), cautions: [], shared: false };
  const entries = settled(form, speaker);
  const official = isOfficial(form);
  for (const [field, role] of ROLES) {
    const given = entries.filter((entry) => entry.field === field && entry.value.length > 0);
    if (given.length === 0) continue;
    // On the official form "Order" is its Order Type.
    const roleOf = ({ label }: FieldStretch) =>
      official && field === 'action' && /^orders?$/.test(label) ? 'order-type' : role;
    const passages = field === 'movement' ? [movementOf(given, reading)] : given;
    for (const entry of passages) add(reading, readEntry(entry, roleOf(entry), { form, speaker, context, reading }));
  }
  readLocation(entries, reading, speaker, form);
  lendAim(entries, reading, speaker);
  for (const entry of entries) {
    if (entry.field === 'loose') readLoose(entry, reading, speaker);
    else if (entry.field === 'type') checkType(entry, reading, speaker, context);
    else if (entry.field === 'note') checkNote(entry, reading, speaker);
    else if (entry.field === 'group') readGroup(entry, reading, speaker);
    else if (['other', 'carrying', 'equipment'].includes(entry.field)) setAside(entry.value, 'own-figures');
  }
  const { parse, shared } = reading;
  if (form.fits.length === 1) reading.cautions.push(...checkHoldings(entries, parse, speaker));
  const bare = legsOf(parse).filter(({ lead }) => lead === null);
  if (form.fits.length > 1 && !shared && bare.length === form.fits.length && bare.every(({ further }) => !further))
    parse.doubts.push('It may be one path for all, or a tile for each unit: say which goes where.');
  return reading;
}

function add(reading: FormReading, parse: Parse): void {
  reading.parse = combine(reading.parse, parse);
}

/** "Next move" is this round's only where no other is given, and a Type that is an order's name is the order's type. */
function settled({ entries }: Form, { known }: Speaker): FieldStretch[] {
  const isLater = ({ label }: FieldStretch) => /^(?:next (?:move|action|order)|retreat|fall back)/.test(label);
  return entries.map((entry): FieldStretch => {
    const rivalled =
      isLater(entry) &&
      entries.some((other) => other.field === entry.field && other.value.length > 0 && !isLater(other));
    // Beside a tracker, a Plan only explains it.
    const explains =
      /^(?:plan|intent\w*)$/.test(entry.label) &&
      entries.some(({ field, value }) => field === 'tracker' && value.length > 0);
    if (rivalled || explains) return { ...entry, field: 'other' };
    const terms = entry.field === 'type' ? termsOf(entry.value, known) : [];
    return terms.length === 1 && terms[0]?.proper ? { ...entry, field: 'order-type' } : entry;
  });
}

/** Several Movement fields are the legs of one move, unless they have one name and so may replace each other. */
function movementOf(entries: readonly FieldStretch[], { parse }: FormReading): FieldStretch {
  if (entries[0] && entries.length === 1) return entries[0];
  const names = entries.map(({ name }) => keyOf(textOf(name)));
  if (new Set(names).size < names.length)
    parse.doubts.push('It has two Movement fields, and the second may follow the first or replace it.');
  const value = entries.reduce<Lexeme[]>((all, entry) => joinLines(all, entry.value), []);
  return { field: 'movement', label: entries[0]?.label ?? '', name: [], value };
}

function readEntry(
  entry: FieldStretch,
  role: WordPosition,
  { form, speaker, context, reading }: { form: Form; speaker: Speaker; context: Context; reading: FormReading },
): Parse {
  // "Facing" and "Via" are the first word of what they hold.
  const named =
    entry.field === 'facing' || entry.field === 'via' ? entry.name.filter(({ kind }) => kind === 'word').slice(-1) : [];
  let lexemes = [...named, ...entry.value];
  if (form.fits.length > 1) {
    const subjects = subjectsOf(context, termsOf(lexemes, context.everything));
    const parts = subjects.filter(({ fits }) =>
      fits.every((fit) => form.fits.some(({ units }) => units[0] === fit.units[0])),
    );
    if (parts.length > 0 && parts.length === subjects.length) {
      const own = parts.filter(({ fits }) => fits.some(({ units }) => units[0] === speaker.unit));
      reading.shared = true;
      claim(lexemesOf(parts.flatMap(({ names, joint }) => [...names, ...(joint ? [joint] : [])])), {
        as: 'order',
        slot: 'unit',
      });
      lexemes = lexemesOf([...(parts[0]?.lead ?? []), ...own.flatMap(({ rest }) => rest)]);
    }
  }
  const terms = termsOf(lexemes, speaker.known, role === 'end' ? 'surely' : role === 'movement' ? 'likely' : undefined);
  const parse = parseTerms(role === 'end' ? withoutGloss(terms) : terms, role, speaker);
  // An Incidental Action that asks for nothing we know is a flourish.
  if (
    entry.label.startsWith('incidental') &&
    parse.steps.every((step) => isFlourish(step, terms) || (parse.unread.length > 0 && isIdleWork(step))) &&
    parse.facings.length === 0
  ) {
    setAside(entry.value, 'role-play');
    return emptyParse();
  }
  if (entry.label.startsWith('incidental'))
    for (const step of parse.steps) if (step.verb === 'errand') step.proper = false;
  if (terms.every(({ mark }) => mark)) parse.flags.add('blank');
  if (role === 'target')
    parse.steps = parse.steps.filter((step) => step.role !== 'target' || isAimed(step) || step.mends.length > 0);
  // A Movement that says something, and nothing that we can use, is no order to stay.
  const idle = parse.steps.length + parse.facings.length + parse.flags.size === 0;
  if (
    entry.field === 'movement' &&
    idle &&
    parse.opening &&
    parse.opening !== 'ruled-out' &&
    !speaker.unit.broken.includes('mobility')
  )
    parse.steps.push(newStep('move', role));
  // A passenger, or a follower, ends "wherever they take us".
  const rides = speaker.unit.aboard !== undefined && !parse.flags.has('same');
  if (
    role === 'end' &&
    legsOf(parse).length === 0 &&
    (rides || (/^where|^with\b/i.test(textOf(entry.value)) && !is(terms[0] ?? END, 'here')))
  ) {
    setAside(entry.value, 'talk');
    return emptyParse();
  }
  if (role === 'end' && parse.flags.delete('same')) parse.steps.push(newStep('stay', role));
  return parse;
}

/** Only an action of the rules, a place, or an errand about something on the map, makes an Incidental Action more. */
function isFlourish({ verb, guessed, legs, headings }: ParsedStep, terms: readonly Term[]): boolean {
  const isMapped = (term: Term) => term.spot ?? term.structure ?? term.kind ?? term.item ?? is(term, 'scenery', 'foe');
  if (verb === 'errand') return guessed === true || terms[0]?.unknown === true || !terms.some(isMapped);
  return verb === 'routine' || (verb === 'move' && legs.length + headings.length === 0);
}

/** "Triage notes" treats nobody. */
const isIdleWork = (step: ParsedStep) => (step.verb === 'aid' || step.verb === 'repair') && !isAimed(step);

/** Coordinates are only approximate (FC-33), so a bracket or an "or wherever" after them that names no other place changes nothing. */
function withoutGloss(terms: readonly Term[]): readonly Term[] {
  const open = terms.findIndex(
    (term, index) =>
      (term.mark === '(' || (is(term, 'or', 'then', 'and') && is(terms[index + 1] ?? term, 'that'))) &&
      terms.slice(0, index).some(({ spot }) => spot),
  );
  if (open < 0 || terms.slice(open).some((term) => term.spot ?? term.way ?? term.proper)) return terms;
  setAside(lexemesOf(terms.slice(open)), 'talk');
  return terms.slice(0, open);
}

/** An Order Type such as Bombard or Heal may leave it to the tracker to say where or whom, in any words at all. */
function lendAim(entries: readonly FieldStretch[], { parse }: FormReading, { unit, known }: Speaker): void {
  const { view } = known;
  const { grid } = view.board;
  const step = parse.steps.find(({ verb, role }) => role === 'order-type' && (isStrike(verb) || isWork(verb)));
  if (!step || parse.steps.some((other) => isAimed(other) && (other.verb === step.verb || isStrike(other.verb))))
    return;
  const terms = entries.flatMap(({ field, value }) => (field === 'tracker' ? termsOf(value, known) : []));
  const shells = step.verb === 'bombard' || step.verb === 'defensive-fire';
  const fits = (term: Term) => {
    if (shells)
      return !!term.spot && !sameTile(grid, term.spot.at, placeOf(view, unit)) && !parse.denied.includes(term.spot);
    if (step.verb === 'construct') return term.kind !== undefined;
    return (
      !!term.unit &&
      term.unit.id !== unit.id &&
      areEnemies(view, unit.side, term.unit.side) === (step.verb === 'air-strike')
    );
  };
  const [aim, rival] = terms.filter(fits);
  if (
    !aim ||
    (rival && step.verb !== 'aid') ||
    (parse.denied.length > 0 && parse.denied.some((each) => typeof each !== 'string'))
  )
    return;
  const walks = parse.steps.some(({ legs, text }) => text !== '' && legs.length > 0);
  if (shells && walks) return;
  if (shells && aim.spot) {
    step.sites.push(aim.spot);
    parse.steps = parse.steps.filter(({ role, verb }) => role !== 'tracker' || verb !== 'move');
  } else step.things.push(...terms.filter(fits));
  for (const term of terms.filter(fits)) parse.claims.push([term, { as: 'order', slot: 'party' }]);
}

function readLocation(entries: readonly FieldStretch[], reading: FormReading, speaker: Speaker, form: Form): void {
  const { known, unit } = speaker;
  const { grid } = known.view.board;
  const entry = entries.find(({ field, value }) => field === 'location' && value.length > 0);
  if (!entry) return;
  const terms = termsOf(entry.value, known, 'surely');
  const spots = terms.flatMap(({ spot }) => spot ?? []);
  // A form for several units lists where each is.
  const own = form.fits.length > 1 ? spots.find(({ at }) => sameTile(grid, at, placeOf(known.view, unit))) : undefined;
  for (const { field, value } of entries) if (field === 'location') setAside(value, 'own-figures');
  if (spots.length > 1 && terms.some((term) => is(term, 'to')) && legsOf(reading.parse).length === 0) {
    add(reading, { ...parseTerms(terms, 'movement', speaker), opening: undefined });
  }
  reading.parse.stated = own ?? spots[0] ?? reading.parse.stated;
  for (const other of reading.parse.alternatives) other.stated = reading.parse.stated;
}

function checkType(
  { value }: FieldStretch,
  { cautions }: FormReading,
  { unit, known }: Speaker,
  { types }: Context,
): void {
  setAside(value, 'own-figures');
  const profile = profileOf(known.view, unit);
  const typed = textOf(value);
  const plain = typed.slice(0, 100).replace(/[(,].*/, '');
  const exact = types.named(plain);
  const named = exact.length === 0 && plain.length > 6 ? types.near(plain) : exact;
  const general = [profile.role, ...(profile.role === 'artillery' ? [] : [profile.class])].some(
    (word) => word === keyOf(plain),
  );
  if (named.length > 0 && !named.includes(unit.type) && !general)
    cautions.push(`${unit.id}'s type is ${profile.name}, not ${quote(typed)}.`);
}

/** Notes are never followed, but one that names another pace is probably meant to be. */
function checkNote({ name, value }: FieldStretch, reading: FormReading, speaker: Speaker): void {
  setAside(value, 'talk');
  const note = parseTerms(termsOf(value, speaker.known), 'sentence', speaker);
  const pace = note.steps.find(({ verb, proper }) => proper && isPace(verb) && verb !== 'advance');
  const followed = reading.parse.steps.some(({ verb }) => verb === pace?.verb);
  if (
    pace &&
    !followed &&
    note.steps.length === 1 &&
    note.unread.length + note.doubts.length + note.asides.length === 0
  )
    reading.cautions.push(`${quote(textOf([...name, ...value]))} is not followed: an order's type goes under Action.`);
}

/** A Group field names the group that its order starts, or with no order of its own, the one that it joins. */
function readGroup({ value }: FieldStretch, { parse }: FormReading, { unit, known }: Speaker): void {
  const name = textOf(value);
  if (/^(?:none|no|n\/?a|-|solo)?$/i.test(name) || keyOf(name) === keyOf(unit.battlegroup ?? ''))
    return setAside(value, 'own-figures');
  claim(value, { as: 'order', slot: 'group' });
  const leaders = termsOf(value, known).filter((term) => term.unit && term.unit.id !== unit.id);
  const moves = legsOf(parse).length > 0;
  if (moves && leaders.length === 0) parse.group = name;
  else if (
    !parse.steps.some((step) => step.verb === 'stay' || (isAimed(step) && step.verb !== 'aid' && step.verb !== 'fire'))
  )
    parse.steps.push(newStep('join', 'movement', leaders.length > 0 ? { things: leaders } : { strangers: [name] }));
}
