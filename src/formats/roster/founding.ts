import { must, nameSchema } from '../../kernel/index.ts';
import type { CampaignFile } from '../../rulesets/meta-campaign/index.ts';
import { commonest } from '../names.ts';
import { matchColumns } from './columns.ts';
import { mergeRoster } from './merge.ts';
import type { Sheet } from './sheet.ts';
import type { RosterChoices, RosterMerge } from './types.ts';

export function callsignsIn({ headings, rows }: Sheet, choices: RosterChoices): string[] {
  const column = matchColumns(headings, choices.columns).columns.callsign ?? -1;
  return rows.flatMap(({ cells }) => cells[column] || []).filter((callsign) => nameSchema.safeParse(callsign).success);
}

/** Merges a roster into a scenario that was just imported, whose sides are only colours until the roster names them. */
export function foundOnRoster(imported: CampaignFile, sheet: Sheet, choices: RosterChoices): RosterMerge {
  // A table is newer than a roster, so where there are tokens, they say where the units are.
  const columns = imported.units?.length ? { at: null, facing: null, ...choices.columns } : choices.columns;
  const merge = mergeRoster(imported, sheet, { ...choices, columns, addSides: true });
  const colourOf = new Map(imported.units?.map(({ id, side }) => [id, side]));
  const listed = new Set(merge.rows.map(({ unit }) => unit.id));
  const heirs = new Map<string, string | undefined>();
  for (const { id: colour } of imported.sides) {
    const named = commonest(merge.rows.flatMap(({ unit }) => (colourOf.get(unit.id) === colour ? unit.side : [])));
    // Tokens that the roster omits go with the rest of their colour, if those all went one way.
    heirs.set(colour, named.length === 1 ? named[0] : undefined);
  }
  const units = must(merge.file.units).map((unit) =>
    listed.has(unit.id) ? unit : { ...unit, side: heirs.get(unit.side) ?? unit.side },
  );

  const inUse = new Set(units.map(({ side }) => side));
  const painted = merge.file.sides.map((side) => ({
    ...side,
    colour: side.colour ?? imported.sides.find(({ id }) => heirs.get(id) === side.id)?.colour,
  }));
  const spare = painted.filter(({ id }) => !inUse.has(id)).reverse();
  const sides = [...painted.filter(({ id }) => inUse.has(id)), ...spare.slice(0, Math.max(0, 2 - inUse.size))];
  return { ...merge, file: { ...merge.file, sides, units } };
}
