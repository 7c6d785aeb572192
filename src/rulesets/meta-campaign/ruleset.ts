import catalogue from '../../../content/meta-campaign/catalogue.json' with { type: 'json' };
import { REFEREE, refuse, unknownWord, type Game, type Refusal, type Rule, type Ruleset } from '../../kernel/index.ts';
import { apply } from './apply.ts';
import { commandSchema, type ResolveCommand } from './commands.ts';
import { planEdit, tryEdit } from './edits.ts';
import { bundledData, hasSteps, type EditionName } from './data/editions.ts';
import { campaignFileSchema } from './scenario/file.ts';
import { lookAround } from './knowledge/intel.ts';
import { narrate } from './display/narrate.ts';
import { narrateChange } from './display/changes.ts';
import { odds } from './combat/odds.ts';
import { prompt } from './prompt/prompt.ts';
import { throwAgain } from './round/recorded-dice.ts';
import { resolveRound } from './round/round.ts';
import { readScenario, setup } from './scenario/scenario.ts';
import { sceneOf } from './display/scene.ts';
import type { Campaign } from './state.ts';
import { summarise } from './display/summary.ts';
import type { CampaignGame, CampaignTypes } from './types.ts';
import { keepSecret } from './knowledge/discretion.ts';
import { project } from './knowledge/project.ts';
import { viewOf } from './knowledge/view.ts';

export const metaCampaign: Ruleset<CampaignTypes> = {
  id: 'meta-campaign',
  title: 'Meta Campaign',
  version: 1,
  rules: catalogue as Rule[],
  dicePerUnit: true,
  fileSchema: campaignFileSchema,
  commandSchema,
  readScenario,
  setup,

  check(view, seat, command) {
    if (seat !== REFEREE) return refuse('MC-63', 'Only the GM resolves a round or changes the position.');
    if (view.result) return refuse('MC-53', 'The campaign is over.');
    if (command.type === 'resolve') return checkAudiences(view, command);
    const events = planEdit(view, command);
    return Array.isArray(events) ? null : events;
  },

  spellOut(state, command) {
    if (command.type === 'change-rules') return { ...command, refit: command.refit ?? true };
    return keepSecret(state, command.type === 'resolve' ? { ...command, errata: 1 } : command);
  },
  execute(table, _seat, command): void {
    if (command.type === 'resolve') return resolveRound(table, command);
    tryEdit(table, command);
    for (const news of lookAround(table.state)) table.emit(news);
  },

  apply,
  throwAgain,
  view: viewOf,
  project,
  follow: apply,
  reveals: (event) => event.type === 'sighted' || event.type === 'narrated',
  prompt,
  units: summarise,
  scene: sceneOf,
  narrate,
  narrateChange,
  odds,
};

/** The rules that bear on an edition. Those of steps come first where it has them, since they win. */
export function rulesOf(edition: EditionName): Rule[] {
  const [stepped, plain] = ['FC-', 'MC-'].map((mark) => metaCampaign.rules.filter(({ id }) => id.startsWith(mark)));
  return [hasSteps({ data: bundledData(edition) }) ? stepped : [], plain].flatMap((rules = []) => rules);
}

/** A faulty order never stops a round, but words meant for a misspelled side would silently reach nobody. */
function checkAudiences(campaign: Campaign, { interludes = [] }: ResolveCommand): Refusal | null {
  const ids = campaign.sides.map(({ id }) => id);
  const stranger = interludes.flatMap(({ audience = [] }) => audience).find((side) => !ids.includes(side));
  if (stranger !== undefined) return refuse('MC-63', unknownWord('side', stranger, ids));
  const told = interludes.map(({ audience, battlegroups }) =>
    planEdit(campaign, { type: 'narrate', text: '', audience, battlegroups }),
  );
  return told.find((events): events is Refusal => !Array.isArray(events)) ?? null;
}

export function isCampaign(game: Game): game is CampaignGame {
  return game.ruleset.id === metaCampaign.id;
}
