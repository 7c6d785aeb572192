import { mechanismsOf, metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { ScenarioFile } from '../scenario-file.ts';
import type { TabletopJoin } from './join.ts';

/** Where facing decides fights (FC-13), how the tokens' turns were read. A table on which nobody turned them would give every unit one rear. */
export function facingNotes({ file, tokens, alignment }: TabletopJoin<ScenarioFile>): string[] {
  if (file.ruleset !== metaCampaign.id || mechanismsOf(metaCampaign.readScenario(file).position).flankArc === 0)
    return [];
  const facings = tokens.flatMap(({ unit, problem }) => (problem === undefined ? (unit.facing ?? []) : []));
  const [first, other] = new Set(facings);
  if (first === undefined) return [];
  const read = `Facing decides fights. It is read from each token's turn, with a rotY of 0 as ${alignment.facingOf(0)}.`;
  const alike = `Every token faces ${first}, so every unit can be flanked from the same side: turn them, or change their facings.`;
  return other === undefined && facings.length > 1 ? [read, alike] : [read];
}
