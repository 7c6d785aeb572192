import { labelAt } from '../geometry/index.ts';
import { areaSpan, objectiveStanding, waveStrength, zoneName, type Campaign } from '../rulesets/meta-campaign/index.ts';
import { table } from './output.ts';

/** A table each for the objectives, the zones and the waves to come, as far as a view has any. */
export function missionTables(view: Campaign): string[] {
  const { board, objectives = [], deployment = [], waves = [] } = view;
  const { grid } = board;
  const titled = (heading: string[], rows: string[][]) => (rows.length > 0 ? [table([heading, ...rows])] : []);
  return [
    ...titled(
      ['OBJECTIVE', 'NAME', 'AT', ''],
      objectives.map((one) => [one.id, one.name, labelAt(grid, one.at), objectiveStanding(view, one)]),
    ),
    ...titled(
      ['ZONE', 'SIDE', 'AREA'],
      deployment.map((zone) => [zoneName(zone), zone.side, areaSpan(grid, zone.tiles)]),
    ),
    ...titled(
      ['WAVE', 'ROUND', 'SIDE', 'UNITS', 'AREA', ''],
      waves.map((wave) => [
        wave.id,
        String(wave.round),
        wave.side,
        waveStrength(view, wave),
        areaSpan(grid, wave.tiles),
        [wave.stance?.type, wave.ambush && 'ambush'].filter(Boolean).join(', '),
      ]),
    ),
  ];
}
