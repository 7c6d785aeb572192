import { lookUp } from '../../../kernel/index.ts';
import { fieldsOf, idsIn, type ScenarioData } from './data.ts';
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
  joins: 'units',
  destroyed: 'units',
  survived: 'units',
  winner: 'sides',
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
    // One that has only changed places with another is not renamed.
    if (index < 0 || shared(was) || shared(now) || now.includes(was[index] ?? '')) continue;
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
