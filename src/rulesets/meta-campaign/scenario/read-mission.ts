import { InputError, requireUniqueIds } from '../../../kernel/index.ts';
import { apply } from '../apply.ts';
import type { CampaignFile } from './file.ts';
import type { Campaign } from '../state.ts';
import { announceObjective, readObjective } from '../mission/objectives.ts';
import { readWave, sendWaves } from '../mission/waves.ts';
import { readArea, zonesNamed } from '../mission/zones.ts';

/** The parts of a mission that its units depend on. */
export function readMission(position: Campaign, file: CampaignFile): void {
  const { objectives = [], deployment = {}, units = [], waves = [] } = file;
  requireUniqueIds(objectives, ['objectives']);
  objectives.forEach((written, index) => {
    const objective = readObjective(position, written, ['objectives', index]);
    for (const event of announceObjective(position, objective)) apply(position, event);
  });
  const survey = { tiles: 0 };
  for (const [name, area] of Object.entries(deployment)) {
    const tiles = readArea(position, area, ['deployment', name], survey);
    for (const zone of zonesNamed(position, name, [...units, ...waves]))
      apply(position, { type: 'zone-set', zone: { ...zone, tiles } });
  }
}

/** Those of the opening round are on the map from the start. */
export function readWaves(position: Campaign, { waves = [] }: CampaignFile): void {
  const survey = { tiles: 0 };
  const stated = waves.flatMap(({ id }) => id ?? []);
  let number = 0;
  const newId = (): string => (stated.includes(`wave-${++number}`) ? newId() : `wave-${number}`);
  waves.forEach(({ id = newId(), ...file }, index) => {
    if (position.waves?.some((wave) => wave.id === id))
      throw new InputError(`"${id}" is used twice.`, ['waves', index, 'id']);
    apply(position, { type: 'wave-planned', wave: readWave(position, { ...file, id }, ['waves', index], survey) });
  });
  sendWaves(position, false, (event) => apply(position, event));
}
