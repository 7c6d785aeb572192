import { carry, chronicleOf, type Claims } from '../../campaign/season/index.ts';
import { Game, lookUp, REFEREE, type Seat } from '../../kernel/index.ts';
import { randomSeed } from '../../platform/load.ts';
import { metaCampaign, type CampaignTypes } from '../../rulesets/meta-campaign/index.ts';
import type { Settings } from '../api/index.ts';
import { prepare } from '../campaigns/campaign-file.ts';
import type { Made } from '../context.ts';
import { openSource, picturesOf, type Source } from '../source.ts';
import type { StoredPicture } from '../storage/pictures.ts';
import { roundRecord, saveOf, type StoredGame } from '../storage/stored-game.ts';
import type { StoredRound } from '../storage/tables.ts';

function chronicle({ record, viewer }: { record: StoredRound; viewer: Seat }): Made {
  return { chronicle: JSON.stringify(chronicleOf(roundRecord<CampaignTypes>(record), viewer)) };
}

export interface Leaving {
  stored: StoredGame;
  /** The pictures that its counters wear, which no scenario can state. */
  art: StoredPicture[];
  claims: Claims;
  settings: Settings;
  source: Source;
  now: string;
}

/** The next campaign, ready to be stored. */
async function carryOn(input: Leaving) {
  const saved = Game.resume(metaCampaign, saveOf<CampaignTypes>(input.stored));
  const { file, pictures } = await openSource(input.source);
  const { file: next, ...carried } = file.read((data) =>
    carry(saved, data, { ...input.settings, claims: input.claims }),
  );
  const game = Game.start(metaCampaign, metaCampaign.readScenario(next), { seed: randomSeed(), pictures });
  const { sides, units, title, data } = game.state;
  const art = Object.entries(saved.state.art ?? {}).filter(([type]) => lookUp(data.types, type));
  for (const [unitType, picture] of art) game.play(REFEREE, { type: 'set-art', unitType, picture });
  const worn = input.art.filter(({ hash }) => !lookUp(pictures, hash) && art.some(([, picture]) => picture === hash));
  const prepared = prepare(game, [...picturesOf(game), ...worn], input.now);
  return { ...carried, title, opening: { sides, units }, prepared };
}

export const seasonTasks = { chronicle, carry: carryOn };
