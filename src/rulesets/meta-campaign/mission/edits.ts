import { copy, InputError, matchWord, must, requireWord, type Refusal } from '../../../kernel/index.ts';
import type { CampaignEvent } from '../events.ts';
import type { Campaign } from '../state.ts';
import type { MissionCommand } from './commands.ts';
import { deploymentEvents } from './deployment.ts';
import { MOST_OBJECTIVES, type ObjectiveFile } from './file.ts';
import { changeMap } from './map.ts';
import { announceObjective, readObjective, removeObjective } from './objectives.ts';
import { planWave, readWave } from './waves.ts';
import { readArea, zoneName, zonesNamed } from './zones.ts';

/** The events of a change to the mission. A mistake throws. */
export function missionEvents(campaign: Campaign, command: MissionCommand): CampaignEvent[] | Refusal {
  switch (command.type) {
    case 'set-objective':
      return setObjective(campaign, command.objective);
    case 'remove-objective':
      return removeObjective(campaign, named('objective', command.objective, campaign.objectives));
    case 'add-wave':
      return planWave(campaign, readWave(campaign, command.wave, []));
    case 'cancel-wave':
      return [{ type: 'wave-cancelled', wave: copy(named('wave', command.wave, campaign.waves)) }];
    case 'set-zone': {
      const { area } = command;
      const { deployment = [], units, waves = [] } = campaign;
      const name = area ? command.zone : requireWord('zone', command.zone, deployment.map(zoneName), []);
      const tiles = area ? readArea(campaign, area, []) : [];
      const zones = zonesNamed(campaign, name, [...deployment, ...Object.values(units), ...waves]);
      return zones.map((zone) => ({ type: 'zone-set', zone: { ...zone, tiles: [...tiles] } }));
    }
    case 'set-briefing':
      return [{ type: 'briefing-changed', text: command.text, ...(command.was !== undefined && { was: command.was }) }];
    case 'change-map':
      return changeMap(campaign, command);
    case 'deploy-units':
    case 'reserve-units':
    case 'withdraw-units':
      return deploymentEvents(campaign, command);
  }
}

const idsOf = (things: readonly { id: string }[]) => things.map(({ id }) => id);

function named<Thing extends { id: string }>(what: string, typed: string, things: readonly Thing[] = []): Thing {
  const found = requireWord(what, typed, idsOf(things), []);
  return must(things.find(({ id }) => id === found));
}

function setObjective(campaign: Campaign, file: ObjectiveFile): CampaignEvent[] {
  const { objectives = [] } = campaign;
  const id = matchWord(file.id, idsOf(objectives)) ?? file.id;
  const before = objectives.find((objective) => objective.id === id);
  if (!before && objectives.length >= MOST_OBJECTIVES)
    throw new InputError(`A campaign has at most ${MOST_OBJECTIVES} objectives.`);
  const { holder = before?.holder, state = before?.state } = file;
  return announceObjective(campaign, readObjective(campaign, { ...file, id, holder, state }, []));
}
