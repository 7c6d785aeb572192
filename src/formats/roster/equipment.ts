import { itemsCalled, type Campaign } from '../../rulesets/meta-campaign/index.ts';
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
