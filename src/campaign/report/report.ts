import { REFEREE } from '../../kernel/index.ts';
import { metaCampaign, type OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { accountsOf } from './accounts.ts';
import { engagementsOf } from './engagements.ts';
import { groundOf } from './ground.ts';
import { missionNotesOf, objectivesOf } from './mission.ts';
import type { Narration, ReportDice, RoundReport } from './model.ts';
import { casualtiesOf, failuresOf, overrulesOf, specialsOf, staleOf } from './notes.ts';
import { editionOf, Round, type CampaignReplay } from './round.ts';
import { battlegroupsOf, summaryOf, talliesOf } from './tallies.ts';

export interface ReportOptions {
  dice: ReportDice;
  /** Whether any die was thrown at a real table. */
  entered?: boolean;
  /** Problems with posts that were tied to no unit. They could be any side's, so only the GM's copy has them. */
  strays?: readonly OrderNote[];
}

/** The report of one round. It is made from one seat's replay alone, so it cannot tell that seat a secret. */
export function roundReport(
  replay: CampaignReplay,
  { dice, entered = false, strays = [] }: ReportOptions,
): RoundReport {
  const round = new Round(replay);
  const { title, viewer } = round.after;
  const units = accountsOf(round);
  const engagements = engagementsOf(round);
  const specials = specialsOf(round);
  const failures = failuresOf(units, viewer === REFEREE ? strays : []);
  const ground = groundOf(round);
  const mission = [...objectivesOf(round), ...missionNotesOf(round)];
  const cited = new Set(
    [...units.flatMap(({ lines }) => lines), ...failures, ...ground, ...mission].flatMap(({ rules }) => rules),
  );
  return {
    title,
    round: round.opening.round,
    seat: viewer,
    edition: editionOf(round.after),
    summary: summaryOf(round, units, engagements),
    sides: talliesOf(round, units),
    narration: narrationOf(round),
    mission,
    engagements,
    battlegroups: battlegroupsOf(round, units),
    units,
    casualties: casualtiesOf(round, units),
    failures,
    specials,
    overrules: overrulesOf(round, specials),
    stale: staleOf(round),
    ground,
    rules: metaCampaign.rules.filter(({ id }) => cited.has(id)),
    dice: { hash: dice.hash, key: dice.key, attempt: dice.attempt, entered },
  };
}

function narrationOf(round: Round): Narration[] {
  return round.all('narrated').map(({ text, stage, audience, battlegroups, channel, picture }) => ({
    text,
    ...(battlegroups && { sentTo: battlegroups }),
    ...(channel !== undefined && { posted: true as const }),
    ...(picture !== undefined && { picture }),
    ...(stage && { stage }),
    ...(audience && round.after.viewer === REFEREE && { toldTo: audience.map((side) => round.sideName(side)) }),
  }));
}
