import { blankScenario } from '../../../formats/scenario-file.ts';
import { lookUp, sameJson } from '../../../kernel/index.ts';
import { fieldsOf, idsIn, listOf, textOf, type ScenarioData } from './data.ts';
import { gameOf } from './games.ts';
import { mapValues } from './shape.ts';

/** The fields that name an entry of another list or table, and which. */
const REFERENCES: Record<string, string> = {
  side: 'sides',
  by: 'sides',
  first: 'sides',
  allies: 'sides',
  holder: 'sides',
  knownTo: 'sides',
  unit: 'units',
  units: 'units',
  aboard: 'units',
  passengers: 'units',
  type: 'types',
  brawl: 'units',
  kind: 'structureKinds',
  place: 'structureKinds',
  madeFrom: 'structureKinds',
  upgrades: 'upgrades',
  powers: 'powers',
  weapons: 'weapons',
};

export const referredToBy = (field: string): string | undefined => lookUp(REFERENCES, field);

/** When an edit gave a side or a unit another id, whatever named it takes the new one. */
export function followRename(before: ScenarioData, after: ScenarioData): ScenarioData {
  for (const list of ['sides', 'units']) {
    const [was, now] = [idsIn(before, [list]), idsIn(after, [list])];
    const index = was.length === now.length ? was.findIndex((id, at) => id !== now[at]) : -1;
    // An id that two entries share is a mistake, and there is no telling which of them was meant.
    const shared = (ids: string[]) => ids.filter((id) => id === ids[index]).length > 1;
    if (index < 0 || shared(was) || shared(now)) continue;
    const rename = (name: unknown) => (String(name).toLowerCase() === was[index]?.toLowerCase() ? now[index] : name);
    const zones = Object.entries(fieldsOf(after.deployment)).map(([name, area]) => [rename(name), area]);
    const rezoned = list === 'sides' && zones.length > 0 && { deployment: Object.fromEntries(zones) as unknown };
    return mapValues({ ...after, ...rezoned }, gameOf(after).shape, (value, { kind }, field) => {
      if (referredToBy(field) !== list || kind === 'choice') return value;
      return Array.isArray(value) ? value.map(rename) : rename(value);
    }) as ScenarioData;
  }
  return after;
}

/** When an import brings sides of its own, they take the place of a blank scenario's, unless those have been put to use. */
export function withoutSpareSides(before: ScenarioData, after: ScenarioData): ScenarioData {
  const sides = listOf(after.sides);
  const added = sides.length - listOf(before.sides).length;
  const named = new Set<string>();
  mapValues(after, gameOf(after).shape, (value, _, field) => {
    if (referredToBy(field) === 'sides') for (const id of [value].flat()) named.add(textOf(id).toLowerCase());
    return value;
  });
  const spare = blankScenario(after.ruleset, after.map)
    .sides.filter((blank) => !named.has(blank.id) && sides.some((side) => sameJson(side, blank)))
    .slice(0, Math.max(0, added));
  const isSpare = (side: unknown) => spare.some((blank) => sameJson(side, blank));
  // A side's place in the list gives it its colour and its shape, so each newcomer takes a spare one's.
  const newcomers = sides.splice(sides.length - added, spare.length);
  return { ...after, sides: sides.map((side) => (isSpare(side) ? newcomers.shift() : side)) };
}
