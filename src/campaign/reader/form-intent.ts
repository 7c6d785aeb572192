import { labelAt, type Point } from '../../geometry/index.ts';
import { placeOf, profileOf } from '../../rulesets/meta-campaign/index.ts';
import { amend } from './amend.ts';
import type { Speaker } from './clause.ts';
import type { Context } from './context.ts';
import type { Remark } from './draft.ts';
import type { Entry } from './fields.ts';
import { valuesOf, type Form } from './forms.ts';
import { readWords } from './grammar.ts';
import { combine, emptyIntent, isShelling, type Intent } from './intent.ts';
import { keyOf } from './lexemes.ts';
import { quote } from './markup.ts';
import { phrasesOf } from './phrases.ts';
import { doubtShares, shareOf } from './shares.ts';
import { sameTile } from './spots.ts';
import { misplacedTiles, misplacedTypes, readStray } from './stray-fields.ts';

/** A form's fields, read for one unit. */
export interface FormReading {
  intent: Intent;
  /** Where the form says that the unit is. */
  stated: Point | null;
  warnings: Remark[];
}

export function readForm(given: Form, speaker: Speaker, context: Context): FormReading {
  const form = withFieldsSettled(shareOf(given, speaker.unit, context), speaker);
  const [location = ''] = valuesOf(form, 'location');
  const places = phrasesOf(location.slice(0, 200), speaker.known).tokens.filter((token) => token.is === 'place');
  const here = placeOf(speaker.known.view, speaker.unit);
  // A form for several units lists where each is.
  const own = form.fits.length > 1 ? places.find(({ spot }) => sameTile(context.grid, spot.at, here)) : undefined;
  const stated = (own ?? places[0])?.spot;
  const reasons = [...form.cautions];
  if (stated && here && !sameTile(context.grid, stated.at, here)) {
    reasons.push(
      `${speaker.unit.id} is in ${labelAt(context.grid, here)}, not ${stated.text}; any move is counted from there.`,
    );
  }
  const [type] = valuesOf(form, 'type');
  if (type !== undefined && isOtherType(type, speaker, context)) {
    reasons.push(
      `${speaker.unit.id}'s type is ${profileOf(speaker.known.view, speaker.unit).name}, not ${quote(type)}.`,
    );
  }

  const movement =
    textOf(form, ['movement', 'via', 'facing']) || (places.length > 1 && /->| to /.test(location) ? location : '');
  const action = textOf(form, ['action', 'target']);
  const parts = [
    form.sentence !== undefined && readWords(form.sentence, 'sentence', speaker),
    movement !== '' && readWords(movement, 'movement', speaker),
    ...form.entries.map((entry) => entry.field === null && readStray(entry, form, speaker, reasons)),
    action !== '' && readAction(action, speaker),
  ].filter((part) => part !== false);
  const said = parts.reduce(combine, emptyIntent());
  if (form.sentence === undefined && parts.length > 0 && keyOf(movement + action) === '') said.flags.add('blank');
  nameGroup(said, form, speaker);
  doubtShares(form, said);

  const intent = form.corrections.map((text) => readWords(text, 'sentence', speaker)).reduce(amend, said);
  reasons.push(...misplacedTypes(form, intent, speaker), ...misplacedTiles(form, intent, speaker));
  return { intent, stated: stated?.at ?? null, warnings: reasons.map((reason) => ({ rule: 'MC-49', reason })) };
}

/** "Next move" is this round's only where no other is given, and a gun's "Target location" is no place to go. */
function withFieldsSettled(form: Form, speaker: Speaker): Form {
  const isLater = ({ label }: Entry) => /^(?:next|retreat|fall back) /i.test(label);
  const shells = () => readAction(textOf(form, ['action']), speaker).types.some(({ type }) => isShelling(type));
  const entries = form.entries
    .filter(
      (entry) =>
        !isLater(entry) ||
        form.entries.every((other) => other.field !== entry.field || other.value === '' || isLater(other)),
    )
    .map((entry): Entry =>
      entry.field === 'movement' && /^target/i.test(entry.label) && shells() ? { ...entry, field: 'target' } : entry,
    );
  return { ...form, entries: withStepJoined(entries) };
}

/** "Direction: east" and "Distance: 2 tiles" are one Movement. */
function withStepJoined(entries: Entry[]): Entry[] {
  const [way, length] = [/^(?:direction|heading)$/i, /^distance$/i].map((name) =>
    entries.find(({ field, label }) => field === null && name.test(label)),
  );
  if (!way || !length) return entries;
  const step: Entry = { field: 'movement', label: '', value: `${length.value} ${way.value}` };
  return [...entries.filter((entry) => entry !== way && entry !== length), step];
}

/** The fields' values as one text, each with the word that its name implies. */
function textOf({ entries }: Form, fields: Entry['field'][]): string {
  const values = fields.flatMap((wanted) => entries.filter(({ field, value }) => field === wanted && value !== ''));
  const texts = values.flatMap(({ field, label, value }, index) => {
    // A second Movement may be a further leg, or may be meant to replace the first.
    if (field === 'movement' && values[index - 1]?.label === label && /^\S+$/.test(value)) return `or ${value}`;
    if (field === 'movement' || field === 'action')
      return /to$|^dest|^end|^new|^final/i.test(label) ? `to ${value}` : value;
    if (/^(?:none|n\/?a|-|any|same)?$/i.test(value)) return [];
    return `${field === 'target' ? 'target' : (field ?? '')} ${value}`;
  });
  return texts.join(', ');
}

/** "Order: Bombard, Target: E5" and "Action: Repair, Target: ANVIL" name what the order is for. */
function readAction(text: string, speaker: Speaker): Intent {
  const intent = readWords(text, 'action', speaker);
  const aimed = text.replace(/, target (?=[^,]*$)/, ' ');
  const helps = intent.types.some(({ type }) => !['advance', 'hold', 'dig-in', 'skirmish', 'maneuver'].includes(type));
  return helps && aimed !== text ? readWords(aimed, 'action', speaker) : intent;
}

/** A Group field names the group that its order starts, or with no order of its own, the one that it joins. */
function nameGroup(intent: Intent, form: Form, speaker: Speaker): void {
  const [name] = valuesOf(form, 'group');
  if (
    name === undefined ||
    /^(?:none|no|n\/?a|-|solo)?$/i.test(name) ||
    keyOf(name) === keyOf(speaker.unit.battlegroup ?? '')
  )
    return;
  const { leaders } = readWords(`with ${name}`, 'movement', speaker);
  if (leaders.length > 0 && intent.legs.length === 0 && !intent.flags.has('stays')) intent.leaders.push(...leaders);
  else if (intent.legs.length > 0) intent.group = name.slice(0, 200);
  else if (intent.sites.length + intent.objects.length === 0) intent.parties.unshift(name);
}

function isOtherType(typed: string, { unit, known }: Speaker, { types }: Context): boolean {
  const profile = profileOf(known.view, unit);
  const plain = typed.slice(0, 100).replace(/\(.*/, '');
  const named = [types.named(plain), types.near(plain)].find((found) => found.length > 0) ?? [];
  const general = [profile.role, ...(profile.role === 'artillery' ? [] : [profile.class])].some(
    (word) => word === keyOf(plain),
  );
  return named.length > 0 && !named.includes(unit.type) && !general;
}
