import { finderOf } from '../../../formats/names.ts';
import { copy, listWords, lookUp, must } from '../../../kernel/index.ts';
import {
  bundledData,
  editionNamed,
  editionOf,
  itemsCalled,
  profileOf,
  type Campaign,
  type RuleData,
  type Unit,
  type UnitFile,
} from '../../../rulesets/meta-campaign/index.ts';

type UnitData = Required<Pick<RuleData, 'types' | 'upgrades' | 'equipment' | 'structureKinds'>>;

/**
 * Survivors as the next scenario is to state them: whole, supplied, on foot and with no place yet. A type, upgrade or item that the
 * scenario has keeps the scenario's numbers. One that it lacks is brought along in `tables`.
 */
export function refit(old: Campaign, next: Campaign, living: readonly Unit[], side: string, notes: string[]) {
  const tables: UnitData = { types: {}, upgrades: {}, equipment: {}, structureKinds: {} };
  const inert = new Set<string>();
  const findType = finderOf(next.data.types);

  const typeFor = (id: string): string => {
    const type = must(lookUp(old.data.types, id));
    const isBundled = lookUp(bundledData(editionNamed(old)).types, id) !== undefined;
    // The editions have their own ids for some types, but a GM's own type is only ever itself.
    const known = lookUp(next.data.types, id) ? id : isBundled ? findType(type.name ?? id) : undefined;
    if (known === undefined) tables.types[id] = { ...type, published: undefined };
    return known ?? id;
  };

  const pack = (name: string): void => {
    const [item] = itemsCalled(old, name);
    if (!item || itemsCalled(next, name).length > 0) return;
    // An edition that has no equipment has no way to use it either.
    if (!next.data.equipment) return void inert.add(item.name);
    const items = Object.entries(old.data.equipment ?? {});
    const [id, entry] = must(items.find(([key, { name: own = key }]) => own === item.name));
    tables.equipment[id] = entry;
    const { place } = item;
    if (place !== undefined && !lookUp(next.data.structureKinds, place))
      tables.structureKinds[place] = must(lookUp(old.data.structureKinds, place));
  };

  const units = living.map((unit): UnitFile => {
    const { id, battlegroup, player, upgrades, equipment } = unit;
    for (const name of upgrades.filter((upgrade) => !lookUp(next.data.upgrades, upgrade)))
      tables.upgrades[name] = must(lookUp(old.data.upgrades, name));
    equipment?.forEach(pack);
    const type = typeFor(unit.type);
    const staysUp =
      profileOf(old, unit).tags.includes('orbital') && (next.data.types[type]?.class ?? 'aircraft') === 'aircraft';
    const layer = staysUp ? ('orbit' as const) : undefined;
    return copy({
      id,
      side,
      type,
      battlegroup,
      player,
      layer,
      upgrades: upgrades.length > 0 ? upgrades : undefined,
      equipment,
    });
  });

  const { title } = editionOf(next);
  if (title !== editionOf(old).title)
    notes.push(`The edition changes to ${title}, and the survivors take its numbers.`);
  for (const table of ['types', 'upgrades', 'equipment'] as const) {
    const ids = Object.keys(tables[table]);
    if (ids.length > 0)
      notes.push(
        `The scenario lacked these ${table === 'equipment' ? 'items' : table}, which come along as they were: ${listWords(ids)}.`,
      );
  }
  if (inert.size > 0)
    notes.push(`This edition has no equipment, so these are kept as notes: ${listWords([...inert])}.`);
  return { units, tables };
}
