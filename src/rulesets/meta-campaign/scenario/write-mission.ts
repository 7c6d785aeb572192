import { copy, writePlace, writeTiles } from '../../../kernel/index.ts';
import type { CampaignFile } from './file.ts';
import type { Campaign } from '../state.ts';
import type { ObjectiveFile, WaveFile } from '../mission/file.ts';
import type { Stance } from '../mission/stance.ts';
import type { Objective, Wave } from '../mission/state.ts';
import { zoneName } from '../mission/zones.ts';

/** A mission as a scenario would state it, leaving out whatever is the default. */

export function stanceFile({ board }: Campaign, { type, places }: Stance): NonNullable<WaveFile['stance']> {
  return places.length === 0 ? type : { type, places: places.map((at) => writePlace(board.grid, at)) };
}

export function objectiveFile({ board }: Campaign, objective: Objective): ObjectiveFile {
  const { at, radius, holder, state } = objective;
  return copy({
    ...objective,
    at: writePlace(board.grid, at),
    radius: radius === 0 ? undefined : radius,
    holder: holder ?? undefined,
    state: state === 'open' ? undefined : state,
  });
}

export function waveFile(campaign: Campaign, { tiles, stance, ...wave }: Wave): WaveFile {
  return copy({
    ...wave,
    area: writeTiles(campaign.board.grid, tiles),
    stance: stance && stanceFile(campaign, stance),
  });
}

export function missionFile(campaign: Campaign): Pick<CampaignFile, 'deployment' | 'objectives' | 'waves'> {
  const { board, deployment, objectives, waves } = campaign;
  return {
    deployment:
      deployment && Object.fromEntries(deployment.map((zone) => [zoneName(zone), writeTiles(board.grid, zone.tiles)])),
    objectives: objectives?.map((objective) => objectiveFile(campaign, objective)),
    waves: waves?.map((wave) => waveFile(campaign, wave)),
  };
}
