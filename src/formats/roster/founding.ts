import { copy, nameSchema } from '../../kernel/index.ts';
import { someOf } from '../../kernel/phrases.ts';
import type { CampaignFile, UnitFile } from '../../rulesets/meta-campaign/index.ts';
import { commonest } from '../names.ts';
import { isMereColour, ledBy, painted, withoutSpareSides } from '../sides.ts';
import { claimsOn } from '../tabletop/tokens.ts';
import { matchColumns } from './columns.ts';
import type { RosterEntry, Notes } from './entries.ts';
import type { Sheet } from './sheet.ts';
import type { MergedRow, RosterChoices } from './types.ts';

// A roster that comes after a table. The campaign must end up as if it had come first, and the tokens had been joined to it.

export function callsignsIn({ headings, rows }: Sheet, choices: RosterChoices): string[] {
  const column = matchColumns(headings, choices.columns).columns.callsign ?? -1;
  return rows.flatMap(({ cells }) => cells[column] || []).filter((callsign) => nameSchema.safeParse(callsign).success);
}

/** The callsign that each of some units' names stands for, where only one does. */
function callsignsFor(names: readonly string[], callsigns: readonly string[]): Map<string, string> {
  const claims = [
    ...claimsOn(
      names.map((name) => ({ name })),
      callsigns,
    ),
  ];
  const contested = new Set<string>();
  const seen = new Set<string>();
  for (const [, callsign] of claims) (seen.has(callsign) ? contested : seen).add(callsign);
  return new Map(
    claims.flatMap(([{ name }, callsign]) => (contested.has(callsign) ? [] : [[name, callsign] as const])),
  );
}

export interface Adoption {
  /** With each adopted unit under its callsign. */
  file: CampaignFile;
  /** Without what their tokens know better: a table is newer than a roster. */
  entries: RosterEntry[];
  /** The units as their tokens made them, by callsign. */
  adopted: Map<string, UnitFile>;
}

/** Gives the units that are known only by their tokens, such as "ALPHA Infantry", to the rows that name them. */
export function adoptTokens(
  file: CampaignFile,
  entries: readonly RosterEntry[],
  choices: RosterChoices,
  { warnings }: Notes,
): Adoption {
  const { units = [] } = file;
  const rows = new Map(entries.map((entry) => [entry.callsign, entry]));
  const callsigns = [...rows.keys()].filter((callsign) => nameSchema.safeParse(callsign).success);
  const claims = callsignsFor(
    units.map(({ id }) => id),
    callsigns,
  );
  const unlisted = new Set(file.tabletop?.unlisted);
  // Whatever else the scenario says of a unit, it says under the old name.
  const elsewhere = JSON.stringify([
    { ...file, map: null, sides: null, units: null, tabletop: null },
    units.flatMap(
      ({ aboard, passengers, brawl, standing, stance }) => aboard ?? passengers ?? brawl ?? standing ?? stance ?? [],
    ),
  ]).toLowerCase();
  const adopted = new Map<string, UnitFile>();
  const renamed = units.map((unit) => {
    const entry = rows.get(claims.get(unit.id) ?? '');
    if (!entry) return unit;
    const { row, callsign } = entry;
    const alike = callsign.toLowerCase() === unit.id.toLowerCase();
    if (unlisted.has(unit.id) && (alike || !elsewhere.includes(JSON.stringify(unit.id.toLowerCase())))) {
      adopted.set(callsign, unit);
      return { ...unit, id: callsign };
    }
    const reason = `"${unit.id}" is already here, and is taken for another unit. If it is this one, remove one of the two.`;
    if (!alike) warnings.push({ row, unit: callsign, reason });
    return unit;
  });
  if (adopted.size === 0) return { file, entries: [...entries], adopted };

  // Players are one side, however their tokens are tinted.
  const played = entries.filter(({ cells }) => cells.player !== undefined && cells.side === undefined);
  const [company] = commonest(played.flatMap(({ callsign }) => adopted.get(callsign)?.side ?? []));
  const placed = entries.map((entry) => {
    const { callsign, cells } = entry;
    if (!adopted.has(callsign)) return entry;
    const side = cells.side ?? choices.side ?? (cells.player === undefined ? undefined : company);
    return { ...entry, cells: copy({ ...cells, side, at: undefined, facing: undefined }) };
  });
  return { file: { ...file, units: renamed }, entries: placed, adopted };
}

/** After the rows are merged, tokens that the roster omits go with the rest of their colour, and the colours give way to its sides. */
export function settleTokens(
  before: CampaignFile,
  merged: CampaignFile,
  rows: readonly MergedRow[],
  { adopted }: Adoption,
  { warnings }: Notes,
): CampaignFile {
  const colours = new Set(before.sides.filter(isMereColour).map(({ id }) => id));
  const worn = rows.flatMap(({ unit: { id, side } }) => {
    const colour = adopted.get(id)?.side ?? '';
    return colours.has(colour) ? { side, colour } : [];
  });
  const heirOf = (colour: string) => {
    const [only, rival] = new Set(worn.flatMap((token) => (token.colour === colour ? token.side : [])));
    return rival === undefined ? (only ?? colour) : colour;
  };
  const heirs = new Map([...colours].map((colour) => [colour, heirOf(colour)]));
  const listed = new Set(rows.map(({ unit }) => unit.id));
  const tokens = new Set([...(before.tabletop?.unlisted ?? []), ...adopted.keys()]);
  const strays = new Set(merged.units?.filter(({ id }) => tokens.has(id) && !listed.has(id)));
  for (const [colour, heir] of heirs) {
    const ids = [...strays].flatMap(({ id, side }) => (side === colour ? id : []));
    if (ids.length === 0 || !worn.some((token) => token.colour === colour && token.side !== colour)) continue;
    const fate =
      heir === colour
        ? `The other ${colour} tokens are of several sides, so give each of these its own.`
        : `Like the other ${colour} tokens, each joins ${heir}.`;
    warnings.push({ row: null, unit: null, reason: `Not in the roster: ${someOf(ids)}. ${fate}` });
  }
  const units = merged.units?.map((unit) =>
    strays.has(unit) ? { ...unit, side: heirs.get(unit.side) ?? unit.side } : unit,
  );
  const unlisted = [...strays].map(({ id }) => id);
  const tabletop = copy({ ...merged.tabletop, unlisted: unlisted.length > 0 ? unlisted : undefined });
  const settled = withoutSpareSides(before, { ...merged, sides: painted(merged.sides, worn), units, tabletop }, [
    ...colours,
  ]);
  // Sides that the GM has named stay in the GM's order.
  return colours.size < before.sides.length
    ? settled
    : ledBy(
        settled,
        rows.map(({ unit }) => unit.side),
      );
}
