import { placeText, type ScenarioFile } from '../../formats/scenario-file.ts';
import { byReason, type LeftOut, type TabletopJoin } from '../../formats/tabletop/index.ts';
import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import { table, wrap } from '../output.ts';
import { quoted } from './roster-text.ts';

/** Everything on the table that did not become a unit. */
export function leftOutOf({ tokens, leftOut }: TabletopJoin<ScenarioFile>): LeftOut[] {
  const refused = tokens.flatMap(({ unit, problem }) =>
    problem === undefined ? [] : { name: unit.id, reason: problem },
  );
  return [...refused, ...leftOut].map(({ name, reason }) => ({ name, reason }));
}

export function leftOutText(heading: string, leftOut: readonly LeftOut[]): string {
  const lines = byReason(leftOut).map(({ reason, names }) => wrap(`${names.join(', ')}: ${reason}`, '  '));
  return lines.length > 0 ? [`${heading} (${leftOut.length})`, ...lines].join('\n') : '';
}

/** The units that the tokens became, each beside its description, which often holds its health. */
export function tabletopText(join: TabletopJoin<ScenarioFile>, { ruleset, units = [] }: ScenarioFile): string {
  const descriptions = new Map(join.tokens.map(({ unit, token }) => [unit.id, token.description.replace(/\s+/g, ' ')]));
  const rows = units.map(({ id, side, type, at = '-', health = 'full', facing }) => [
    id,
    side,
    type,
    facing ? `${placeText(at)} ${facing}` : placeText(at),
    String(health),
    descriptions.get(id)?.slice(0, 60) ?? '(no token)',
  ]);
  const flags = join.alignment.anchors.map(({ table: spot, map }) => quoted(`--align=${spot}=${map}`));
  return [
    table([['UNIT', 'SIDE', 'TYPE', 'AT', 'HEALTH', 'DESCRIPTION'], ...rows]),
    leftOutText('Left out', leftOutOf(join)),
    // A campaign keeps its known points.
    flags.length > 0 && ruleset !== metaCampaign.id
      ? `To line it up the same way in "sandtable export --tts", add ${flags.join(' ')}`
      : '',
  ]
    .filter(Boolean)
    .join('\n\n');
}
