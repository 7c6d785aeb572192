import type { FastifyRequest } from 'fastify';
import { expectSound } from '../../platform/decoding.ts';
import { withFile } from '../../platform/files.ts';
import type { CAMPAIGN_ROUTES } from '../api/campaigns.ts';
import { playCommands } from '../campaigns/commands.ts';
import { setDeadline } from '../campaigns/deadlines.ts';
import { amendDraft, readDraft, resolveDraft } from '../campaigns/drafts.ts';
import { listRounds, roundFile, roundReplay, unitRecord } from '../campaigns/history.ts';
import { publish, rollBack } from '../campaigns/publishing.ts';
import { campaignPosition, campaignStatus, changeSettings } from '../campaigns/status.ts';
import { createCampaign, exportCampaign } from '../campaigns/transfer.ts';
import { Declined } from '../failure.ts';
import { done, type Handlers } from '../http/call.ts';
import type { Source, Upload } from '../source.ts';
import { listRevisions } from './revisions.ts';

export async function uploadedSource(request: FastifyRequest): Promise<Source> {
  const uploads = new Map<string, Upload>();
  for await (const part of request.isMultipart() ? request.files() : []) {
    const bytes = await part.toBuffer();
    // A form sends a file field that was left empty as a file with no name.
    if (part.filename || bytes.length > 0)
      uploads.set(part.fieldname, { name: part.filename || part.fieldname, bytes });
  }
  const file = uploads.get('file');
  if (!file) throw new Declined('invalid', 'Send a form with the scenario or saved game as its "file".');
  const picture = uploads.get('picture');
  if (picture) await withFile(picture.name, () => expectSound(picture.bytes));
  return { file, picture };
}

export const campaignHandlers: Handlers<keyof typeof CAMPAIGN_ROUTES> = {
  'POST /api/campaigns': async ({ context, body }) => ({
    id: await createCampaign(context, { bundled: body.scenario }),
  }),
  'POST /api/campaigns/import': async ({ context, request }) => ({
    id: await createCampaign(context, await uploadedSource(request)),
  }),
  'GET /api/campaigns/:game': ({ context, actor }) => campaignStatus(context, actor),
  'GET /api/campaigns/:game/view': ({ context, actor, query }) => campaignPosition(context, actor, query.as),
  'GET /api/campaigns/:game/revisions': ({ context, actor }) => listRevisions(context, actor.game),
  'PATCH /api/campaigns/:game/settings': ({ context, actor, body }) => changeSettings(context, actor, body),
  'PUT /api/campaigns/:game/deadline': ({ context, actor, body }) => done(setDeadline(context, actor, body)),
  'POST /api/campaigns/:game/commands': ({ context, actor, body }) => done(playCommands(context, actor, body)),
  'GET /api/campaigns/:game/draft': ({ context, actor }) => readDraft(context, actor.game),
  'PATCH /api/campaigns/:game/draft': ({ context, actor, body }) => amendDraft(context, actor, body),
  'POST /api/campaigns/:game/draft': ({ context, actor, body }) => resolveDraft(context, actor.game, body.round),
  'GET /api/campaigns/:game/draft/replay': ({ context, actor, query }) =>
    roundReplay(context, actor, 'draft', query.as),
  'GET /api/campaigns/:game/draft/files/:file': ({ context, actor, params, query }) =>
    roundFile(context, actor, 'draft', params.file, query.as),
  'POST /api/campaigns/:game/publish': async ({ context, actor, body }) => ({
    round: await publish(context, actor, body),
  }),
  'POST /api/campaigns/:game/rollback': ({ context, actor, body }) => done(rollBack(context, actor, body.round)),
  'GET /api/campaigns/:game/rounds': ({ context, actor }) => listRounds(context, actor.game),
  'GET /api/campaigns/:game/rounds/:round/replay': ({ context, actor, params, query }) =>
    roundReplay(context, actor, params.round, query.as),
  'GET /api/campaigns/:game/rounds/:round/files/:file': ({ context, actor, params, query }) =>
    roundFile(context, actor, params.round, params.file, query.as),
  'GET /api/campaigns/:game/units/:unit/record': ({ context, actor, params, query }) =>
    unitRecord(context, actor, params.unit, query.as),
  'GET /api/campaigns/:game/export': ({ context, actor }) => exportCampaign(context, actor.game),
};
