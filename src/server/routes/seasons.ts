import { metaCampaign } from '../../rulesets/meta-campaign/index.ts';
import type { SEASON_ROUTES } from '../api/seasons.ts';
import { done, type Handlers } from '../http/call.ts';
import { readJournal } from '../journal.ts';
import { startNext } from '../season/next.ts';
import { payoutSheet, readSeason, setPayout } from '../season/standings.ts';
import { uploadedSource } from './campaigns.ts';
import { listScenarios } from './seats.ts';

export const seasonHandlers: Handlers<keyof typeof SEASON_ROUTES> = {
  'GET /api/campaigns/:game/season': ({ context, actor }) => readSeason(context, actor),
  'GET /api/campaigns/:game/payout': ({ context, actor }) => payoutSheet(context, actor),
  'PUT /api/campaigns/:game/payout': ({ context, actor, body }) => done(setPayout(context, actor, body)),
  'GET /api/campaigns/:game/next': async () =>
    (await listScenarios()).flatMap(({ ruleset, ...scenario }) => (ruleset === metaCampaign.id ? scenario : [])),
  'POST /api/campaigns/:game/next': async ({ context, actor, query: { scenario, preview }, request }) => {
    const source = scenario === undefined ? await uploadedSource(request) : { bundled: scenario };
    return startNext(context, actor, source, preview === 'true');
  },
  'GET /api/campaigns/:game/journal': ({ context, actor, query }) => readJournal(context, actor.game, query.before),
};
