import { listWords } from '../../../kernel/index.ts';
import { hasSteps, itemsCalled, profileOf, usesLeft } from '../../../rulesets/meta-campaign/index.ts';
import type { Parse, Speaker } from '../grammar/index.ts';
import { isMark, type Lexeme } from '../lexicon/lexemes.ts';
import { END, is, termsOf, type Term } from '../lexicon/terms.ts';
import type { FieldStretch } from './fields.ts';

// What a form says that its unit has, against what it has. A slip here changes no order, and is only a warning.

export function checkHoldings(entries: readonly FieldStretch[], parse: Parse, speaker: Speaker): string[] {
  if (!hasSteps(speaker.known.view)) return [];
  return entries.flatMap(({ field, label, value }) => {
    if (value.length === 0 || (field !== 'carrying' && field !== 'equipment') || /^c(?:ool|d)/.test(label)) return [];
    const items = itemsIn(value).map((lexemes) => termsOf(lexemes, speaker.known));
    return [
      ...(field === 'carrying' ? checkCargo(items.flat(), parse, speaker) : []),
      ...items.flatMap((terms) => checkItem(terms, parse, speaker)),
    ];
  });
}

/** A list's items. A comma within brackets parts none. */
function itemsIn(value: readonly Lexeme[]): Lexeme[][] {
  const items: Lexeme[][] = [[]];
  let depth = 0;
  for (const lexeme of value) {
    depth += Number(isMark(lexeme, '(', '[')) - Number(isMark(lexeme, ')', ']'));
    if (depth <= 0 && isMark(lexeme, ',', ';', '\n', '|', '+', '&')) items.push([]);
    else items.at(-1)?.push(lexeme);
  }
  return items;
}

function checkCargo(terms: readonly Term[], { steps }: Parse, { unit, known }: Speaker): string[] {
  const aboard = Object.values(known.view.units).filter((other) => other.aboard === unit.id && other.health > 0);
  const loading = steps.some(({ verb }) => verb === 'load');
  const listed = terms.flatMap((term, index) =>
    term.unit &&
    !is(terms[index + 1] ?? END, 'be', 'will', 'opinion') &&
    term.unit.side === unit.side &&
    term.unit.id !== unit.id &&
    term.unit.id !== unit.aboard
      ? [term.unit]
      : [],
  );
  const absent = loading ? [] : listed.filter((other) => other.aboard !== unit.id);
  if (absent.length > 0)
    return [
      `${unit.id} is not carrying ${listWords(
        absent.map(({ id }) => id),
        'or',
      )}.`,
    ];
  const empty =
    terms.length === 1 && terms.every((term) => is(term, 'none', 'not', 'that') || /^empty$/i.test(term.text));
  return empty && aboard.length > 0 ? [`${unit.id} is carrying ${listWords(aboard.map(({ id }) => id))}.`] : [];
}

/** "LAW 2/3" is two left of three, and on the older form "3/2" is too. It may be counted before this round's use, or after. */
function checkItem(terms: readonly Term[], { steps }: Parse, { unit, known }: Speaker): string[] {
  const counts = terms.flatMap(({ value }) => value ?? []);
  const words = terms.filter(
    (term) =>
      (!term.mark && term.value === undefined && !is(term, 'speed', 'det', 'filler')) || term.item !== undefined,
  );
  const agrees = (left: number, spent: number) =>
    counts.length === 0 || counts.length > 2 || (Math.min(...counts) <= left && Math.min(...counts) >= left - spent);
  const [first] = words;
  if (
    words.length === 1 &&
    first &&
    /suppl/i.test(first.text) &&
    is(first, 'figure', 'supplies') &&
    profileOf(known.view, unit).supply > 0
  ) {
    const spent = steps.filter(({ verb }) =>
      ['aid', 'repair', 'construct', 'resupply', 'bombard', 'funnel'].includes(verb),
    ).length;
    return agrees(unit.supply, 2 * spent) ? [] : [`${unit.id} has ${unit.supply} Supply, not ${Math.min(...counts)}.`];
  }
  if (first?.item === undefined || terms.slice(terms.indexOf(first) + 1).find(({ mark }) => mark !== '-')?.unknown)
    return [];
  const meant = itemsCalled(known.view, first.item);
  const carried = profileOf(known.view, unit).items.find(({ item }) => meant.includes(item));
  // A short name, such as "turret" or "rockets", may only describe what the unit's type has anyway.
  if (!carried)
    return meant[0] && (first.item === meant[0].name || counts.length > 0)
      ? [`${unit.id} has no ${meant[0].name}, by our record.`]
      : [];
  const left = usesLeft(unit, carried);
  const spent = steps.filter(
    ({ item }) => item !== undefined && itemsCalled(known.view, item).includes(carried.item),
  ).length;
  if (spent === 0 && terms.some(({ text }) => /^(?:using|popping|throwing|firing|activating)$/i.test(text)))
    return [`${unit.id} does not use its ${carried.item.name}: only the tracker gives steps.`];
  return left === Infinity || agrees(left, spent)
    ? []
    : [`${unit.id} has ${left} left of its ${carried.item.name}, not ${Math.min(...counts)}.`];
}
