import { compareIds, InputError, unknownWord } from '../../kernel/index.ts';
import { itemsCalled, profileOf, type Campaign, type Unit } from '../../rulesets/meta-campaign/index.ts';
import { plain } from '../names.ts';
import { isBlank } from './cells.ts';

/** As much as a unit may have. */
const MOST_ITEMS = 50;
const LONGEST_NAME = 80;

/** A comma, slash or "and" inside brackets, as in "Shotguns (1/1)", parts nothing. */
const outsideBrackets = (mark: RegExp) => new RegExp(`(?:${mark.source})(?![^()]*\\))`, 'i');
const [COMMA, JOINER] = [outsideBrackets(/,/), outsideBrackets(/[/+&]| and /)];

/**
 * The items in a cell, one entry a copy, and what had to be cut to fit. `carried` is what the unit has now, so that a note with a
 * comma in it comes back whole.
 */
export function readEquipment(
  campaign: Campaign,
  cell: string,
  carried: readonly string[] = [],
): { equipment: string[]; warnings: string[] } {
  const isKnown = (name: string) => itemsCalled(campaign, name).length > 0;
  const parted = (text: string, mark: RegExp) =>
    text
      .split(mark)
      .map((part) => part.replace(/^\s*(?:[-*•]\s|and\s)/i, '').trim())
      .filter((part) => !isBlank(part));
  const copiesIn = (text: string): string[] => {
    const [, before, first] = /^(\d{1,2}) ?[x×]? (.+)$/i.exec(text) ?? [];
    const [, last, after] = /^(.+?) ?(?:\(| )[x×] ?(\d{1,2})\)?$/i.exec(text) ?? [];
    const [name, count] = last === undefined ? [first, before] : [last, after];
    // The number may be part of an unknown item's name.
    return name !== undefined && isKnown(name) ? Array<string>(Number(count)).fill(name) : [text];
  };
  const itemsIn = (text: string): string[] => {
    const joined = parted(text, JOINER).flatMap(copiesIn);
    // "Shovels and Sandbags" is one item, and so for all we know is "Salt and Pepper".
    return joined.length > 1 && !isKnown(text) && joined.some(isKnown) ? joined : copiesIn(text);
  };
  const names = parted(cell, /[;|]/).flatMap((text) =>
    carried.includes(text) ? [text] : parted(text, COMMA).flatMap(itemsIn),
  );
  const warnings = [
    names.length > MOST_ITEMS && `Only the first ${MOST_ITEMS} of its ${names.length} items are kept.`,
    names.some(({ length }) => length > LONGEST_NAME) && `An item's name is cut to ${LONGEST_NAME} characters.`,
  ];
  return {
    equipment: names.slice(0, MOST_ITEMS).map((name) => name.slice(0, LONGEST_NAME).trim()),
    warnings: warnings.filter((warning) => typeof warning === 'string'),
  };
}

/** The shots and uses that a unit has spent, such as `Main Gun: 2; Smoke Grenades: 1`. */
export function writeSpent(spent: Unit['spent'] = {}): string {
  const counts = Object.entries(spent).filter(([, count]) => count > 0);
  return counts
    .sort(([a], [b]) => compareIds(a, b))
    .map(([name, count]) => `${name}: ${count}`)
    .join('; ');
}

/** Reads that back, with each name as the unit's weapon or item has it. A lone 0 says that nothing is spent. */
export function readSpent(campaign: Campaign, unit: Unit, cell: string): NonNullable<Unit['spent']> {
  if (/^0(?:[.,]0+)?$/.test(cell)) return {};
  const { weapons, items } = profileOf(campaign, unit);
  const own = [...weapons.flatMap(({ name }) => name ?? []), ...items.map(({ item }) => item.name)];
  const counts = cell
    .split(/(?<=\d) ?[;,|] ?/)
    .filter(Boolean)
    .map((part) => {
      const [, typed, count] = /^(.{1,80}?) ?[:=] ?(\d{1,5})$/.exec(part) ?? [];
      if (typed === undefined) {
        throw new InputError(`Write the ammunition spent like "Smoke Grenades: 1", not "${part.slice(0, 60)}".`);
      }
      const called = itemsCalled(campaign, typed).map(({ name }) => name);
      // What a unit spent of an item stays on its record after the item has gone.
      const name =
        own.find((each) => plain(each) === plain(typed)) ??
        called.find((each) => own.includes(each)) ??
        called[0] ??
        Object.keys(unit.spent ?? {}).find((each) => each === typed);
      if (name === undefined) throw new InputError(unknownWord('weapon or item', typed, own));
      return [name, Number(count)] as const;
    });
  return Object.fromEntries(counts.filter(([, count]) => count > 0));
}
