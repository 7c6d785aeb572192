import { extent, type Grid } from '../../geometry/index.ts';
import { counted, LIMITS, type MapFile } from '../../kernel/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { commonest } from '../names.ts';
import { blankScenario, gridOf, readTypedPlace, type ScenarioFile } from '../scenario-file.ts';
import { colourSide } from '../sides.ts';
import { lineUp } from './alignment.ts';
import { facingNotes } from './facing.ts';
import { joinTabletop, type TabletopChoices, type TabletopJoin } from './join.ts';
import type { Tabletop } from './save.ts';
import { tokensOf, type TabletopToken } from './tokens.ts';

type Options = Pick<TabletopChoices, 'anchors' | 'callsigns'> &
  Partial<Pick<MapFile, 'columns' | 'rows'>> &
  Pick<ScenarioFile, 'title' | 'edition'>;

/** A new scenario with a unit for each token and a side for each colour, on a map that holds them all. */
export function scenarioOfTabletop(
  table: Tabletop,
  ruleset: string,
  options: Options,
): { file: ScenarioFile; notes: string[]; table: TabletopJoin<ScenarioFile> } {
  const { tokens } = tokensOf(table, options.callsigns ?? []);
  const widest = gridOf({ ruleset, map: { columns: LIMITS.mapSide, rows: LIMITS.mapSide } });
  const fitted = mapFor(widest, tokens, options);
  const map = { columns: options.columns ?? fitted.columns, rows: options.rows ?? fitted.rows };
  const colours = commonest(tokens.map(({ colour }) => colour));
  // A skirmish has two sides, and a campaign that starts with fewer still needs an enemy.
  const count = ruleset === metaCampaign.id ? Math.max(2, colours.length) : 2;
  const sides = [...new Set([...colours, 'blue', 'red'])].slice(0, count).map(colourSide);

  const joined = joinTabletop(
    { ...blankScenario(ruleset, map, table.title || options.title, options.edition), sides },
    table,
    { ...options, addSides: true },
  );
  const untyped = joined.tokens.filter((token) => token.untyped && token.problem === undefined);
  const notes = [joined.alignment.description];
  if (untyped[0])
    notes.push(`Nothing names a type on ${counted(untyped.length, 'token')}, so each is ${untyped[0].unit.type}.`);
  notes.push(...facingNotes(joined));
  notes.push("A save's pictures are addresses, which are never fetched, so the map has none.");
  return { file: joined.file, notes, table: joined };
}

/** Leaves a tile to spare, or on an open table a foot. Counts are even, so that the table's centre is a corner of tiles. */
function mapFor(
  widest: Grid,
  tokens: readonly TabletopToken[],
  { anchors = [] }: Options,
): Pick<MapFile, 'columns' | 'rows'> {
  const { toMap } = lineUp(widest, tokens, anchors);
  const tilesAlong = (axis: 0 | 1) => {
    const start = anchors.length > 0 ? 0 : extent(widest)[axis] / 2;
    const reach = tokens.reduce((most, { at }) => Math.max(most, Math.abs(toMap(at)[axis] - start)), 0);
    const anchored = anchors.map(({ map }) => readTypedPlace(widest, map)[axis]);
    const tiles = Math.ceil(Math.max(reach, ...anchored) / widest.size) + (widest.shape === 'none' ? 12 : 1);
    return Math.min(LIMITS.mapSide, anchors.length > 0 ? tiles : tiles * 2);
  };
  return { columns: tilesAlong(0), rows: tilesAlong(1) };
}
