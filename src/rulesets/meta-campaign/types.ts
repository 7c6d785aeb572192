import type { Game } from '../../kernel/index.ts';
import type { CampaignCommand } from './commands.ts';
import type { CampaignEvent } from './events.ts';
import type { Campaign, CampaignScenario } from './state.ts';

export interface CampaignTypes {
  scenario: CampaignScenario;
  state: Campaign;
  view: Campaign;
  command: CampaignCommand;
  event: CampaignEvent;
  seen: CampaignEvent;
}

export type CampaignGame = Game<CampaignTypes>;
