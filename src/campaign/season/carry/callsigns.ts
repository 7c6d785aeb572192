import { copy, LIMITS, listWords, lookUp, must } from '../../../kernel/index.ts';
import type { Campaign, CampaignFile, Fallen, UnitFile } from '../../../rulesets/meta-campaign/index.ts';
import { ownerKey } from '../owners.ts';

interface Company {
  side: string;
  survivors: readonly UnitFile[];
  fallen: readonly Fallen[];
}

const keyOf = ({ id }: { id: string }) => id.toLowerCase();

/**
 * Adds the survivors to a scenario's units. One that the scenario lists already, on the company's side and for no other player, is the
 * same unit: a survivor takes its place, and one of the dead is struck off. Anything else with a survivor's callsign is renamed.
 */
export function enlist(file: CampaignFile, position: Campaign, company: Company, notes: string[]): CampaignFile {
  const survivors = new Map(company.survivors.map((unit) => [keyOf(unit), unit]));
  const graves = new Map(company.fallen.map((grave) => [keyOf(grave), grave]));
  // A ride is kept on the passenger alone, so that a transport can be struck off by itself.
  const listed = (file.units ?? []).map((unit) => {
    const { side, aboard } = must(lookUp(position.units, unit.id));
    return { ...unit, side, aboard, passengers: undefined };
  });
  const isSame = (unit: UnitFile, other?: { player?: string }) =>
    other !== undefined &&
    unit.side === company.side &&
    (unit.player === undefined || other.player === undefined || ownerKey(unit.player) === ownerKey(other.player));

  const posts = new Map(
    listed.filter((unit) => isSame(unit, survivors.get(keyOf(unit)))).map((unit) => [keyOf(unit), unit]),
  );
  const struck = listed.filter(
    (unit) => !posts.has(keyOf(unit)) && !survivors.has(keyOf(unit)) && isSame(unit, graves.get(keyOf(unit))),
  );
  const others = listed.filter((unit) => !posts.has(keyOf(unit)) && !struck.includes(unit));

  const things = [...others, ...(file.structures ?? []).flatMap(({ id }) => (id === undefined ? [] : { id }))];
  const taken = new Set([...survivors.keys(), ...graves.keys(), ...listed.map(keyOf), ...things.map(keyOf)]);
  const renamed = things
    .filter((thing) => survivors.has(keyOf(thing)))
    .map(({ id }) => [id, freeName(id, taken)] as const);
  const names = new Map<string, string | null>([
    ...renamed.map(([id, name]) => [id.toLowerCase(), name] as const),
    ...struck.map((unit) => [keyOf(unit), null] as const),
    ...[...posts.keys()].map((key) => [key, must(survivors.get(key)).id] as const),
  ]);
  const nameOf = (id: string) => (names.has(id.toLowerCase()) ? names.get(id.toLowerCase()) : id) ?? undefined;

  /** Whether a unit of the scenario is still what it was, so that a ride to or on it still fits. */
  const isUnchanged = (id: string) => {
    const post = posts.get(id.toLowerCase());
    return post ? must(position.units[post.id]).type === survivors.get(keyOf(post))?.type : nameOf(id) !== undefined;
  };
  const seated = (unit: UnitFile): Pick<UnitFile, 'at' | 'aboard'> => {
    const { id, at, aboard } = unit;
    if (aboard === undefined) return { at };
    if (isUnchanged(id) && isUnchanged(aboard)) return { aboard: nameOf(aboard) };
    return { at: listed.find((transport) => transport.id === aboard)?.at };
  };
  const units = [
    ...company.survivors.map((unit) => {
      const post = posts.get(keyOf(unit));
      if (!post) return unit;
      const { facing, away, battlegroup = unit.battlegroup } = post;
      return {
        player: post.player,
        ...unit,
        ...seated(post),
        facing,
        away,
        battlegroup,
        ...(isUnchanged(unit.id) && { layer: post.layer }),
      };
    }),
    ...others.map((unit) => ({
      ...unit,
      id: must(nameOf(unit.id)),
      aboard: undefined,
      ...seated(unit),
      brawl: unit.brawl?.flatMap((foe) => nameOf(foe) ?? []),
    })),
  ];

  if (posts.size > 0)
    notes.push(`The scenario lists ${posts.size} of the survivors already. They start where it puts them.`);
  if (struck.length > 0)
    notes.push(`The scenario lists some of the dead, who are left out: ${listWords(struck.map(({ id }) => id))}.`);
  for (const [id, name] of renamed)
    notes.push(`The scenario's own ${id} is renamed ${name}, since a survivor has that callsign.`);
  return copy({ ...mentionsChanged(file, nameOf, renamed), units });
}

function freeName(id: string, taken: Set<string>): string {
  for (let number = 2; ; number++) {
    const name = `${id.slice(0, LIMITS.idLength - 6).trimEnd()}-${number}`;
    if (taken.has(name.toLowerCase())) continue;
    taken.add(name.toLowerCase());
    return name;
  }
}

/** Wherever else a scenario names its units. `nameOf` gives nothing for one that is struck off. */
function mentionsChanged(
  file: CampaignFile,
  nameOf: (id: string) => string | undefined,
  renamed: readonly (readonly [id: string, name: string])[],
): CampaignFile {
  const { structures, effects, lastSeen, stealth } = file;
  const named = <Entry>(id: string, entry: (name: string) => Entry) => [nameOf(id) ?? []].flat().map(entry);
  const whole = (id: string) => new RegExp(`(?<![\\p{L}\\p{N}-])${id.replaceAll('.', '\\.')}(?![\\p{L}\\p{N}-])`, 'gu');
  return {
    ...file,
    structures: structures?.map((structure) => ({ ...structure, id: structure.id && nameOf(structure.id) })),
    effects: effects
      ?.map((effect) => ({ ...effect, units: effect.units?.flatMap((id) => nameOf(id) ?? []) }))
      .filter(({ units }) => units?.length !== 0),
    lastSeen: lastSeen?.flatMap((sighting) => named(sighting.unit, (unit) => ({ ...sighting, unit }))),
    stealth:
      stealth &&
      Object.fromEntries(Object.entries(stealth).flatMap(([id, how]) => named(id, (unit) => [unit, how] as const))),
    orders: file.orders && renamed.reduce((text, [id, name]) => text.replace(whole(id), name), file.orders),
  };
}
