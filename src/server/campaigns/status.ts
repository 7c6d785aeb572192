import { entriesIn, kindIn, wordingThings, type Revisions } from '../../campaign/revisions.ts';
import { must, narrateReplay, REFEREE, replayFor, validate, type LogLine, type Seat } from '../../kernel/index.ts';
import { metaCampaign, type TemplateField } from '../../rulesets/meta-campaign/index.ts';
import { settingsSchema } from '../api/campaigns.ts';
import type { BodyOf, CampaignPosition, CampaignStatus, Settings } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { noteChanges } from '../journal.ts';
import { JsonText } from '../replies.ts';
import { merged } from '../revisions.ts';
import { everyViewer, oversees, viewerOf, type Actor } from '../seats/actor.ts';
import { withUnits } from '../seats/owners.ts';
import { announce } from '../storage/changes.ts';
import { latestChanges } from '../storage/feeds.ts';
import { campaignSettings, updateGame } from '../storage/games.ts';
import { addReady, readReady, removeReady } from '../storage/ready.ts';
import { firstRoundOf } from '../storage/rounds.ts';
import { nextOf } from '../storage/successions.ts';
import {
  changeCampaign,
  expectRound,
  isLocked,
  lookingAs,
  readCampaign,
  settingsOf,
  sideNamed,
  type OpenCampaign,
} from './open.ts';

export async function campaignStatus(context: Context, actor: Actor): Promise<CampaignStatus> {
  const { reader } = context.database;
  const viewer = viewerOf(actor);
  // The cursor is read first, so that a change can be told twice but never missed.
  const cursor = (await latestChanges(reader, actor.game)).get(viewer) ?? 0;
  const { row, opened, state } = await readCampaign(context, actor.game);
  const { attempt, hash } = opened.memo('dice', () => opened.game.diceKey());
  const ready = await readReady(reader, row.id, row.round);
  return {
    id: row.id,
    title: row.title,
    briefing: state.briefing ?? opened.game.scenario.briefing ?? null,
    round: row.round,
    attempt,
    firstRound: (await firstRoundOf(reader, row.id)) ?? row.round,
    result: state.result,
    deadline: row.deadline,
    locked: isLocked(row, context.now()),
    ready: ready
      .filter(({ side }) => viewer === REFEREE || side === viewer)
      .map(({ side, battlegroup }) => ({ side, battlegroup: battlegroup || null })),
    dice: { commitment: opened.game.commitment, hash, seed: state.result ? opened.stored.seed : null },
    // A known point is often where a hidden unit stood.
    settings: { ...settingsOf(row), ...(viewer !== REFEREE && { lineUp: undefined }) },
    seat: actor,
    units: (await withUnits(reader, state, actor)).units,
    next: state.result ? await nextOf(reader, row.id) : undefined,
    cursor,
  };
}

/** What a viewer has learned of the GM's commands in the open round. */
export function noticesFor(game: OpenCampaign['opened']['game'], viewer: Seat): LogLine[] {
  const replay = sinceOpening(game, viewer);
  // Hundreds of units come in waves or are placed by their own people, which the map shows well enough.
  const seen = replay?.seen.filter((event) => !(event.type === 'unit-placed' && event.cause && event.unit.at));
  return replay && seen ? narrateReplay(metaCampaign, { ...replay, seen }) : [];
}

function sinceOpening(game: OpenCampaign['opened']['game'], viewer: Seat) {
  const record = must(game.rounds.at(-1), 'a round');
  const first = record.entries.findIndex(({ command }) => command !== null);
  return first < 0 ? null : replayFor(metaCampaign, record, viewer, first);
}

export async function campaignPosition(
  context: Context,
  actor: Actor,
  as?: string,
): Promise<JsonText<CampaignPosition>> {
  const { opened, state } = await readCampaign(context, actor.game);
  const viewer = lookingAs(actor, state, as);
  return opened.memo(`position ${viewer}`, () =>
    JsonText.of({
      view: opened.view(viewer),
      notices: noticesFor(opened.game, viewer),
      stories: sinceOpening(opened.game, viewer)?.seen.filter((event) => event.type === 'narrated') ?? [],
    }),
  );
}

export function changeSettings(
  context: Context,
  actor: Actor,
  { revisions, ...changes }: BodyOf<'PATCH /api/campaigns/:game/settings'>,
): Promise<Settings> {
  const { game: id } = actor;
  return changeCampaign(context, id, async (writer, { row, state }) => {
    const held = settingsOf(row);
    const settings = { ...held, ...changes, ...(revisions && mergedWording(held, changes, revisions)) };
    await updateGame(writer, id, { settings: campaignSettings.write(settings) });
    await noteChanges(context, writer, actor, wordingThings(held), wordingThings(settings));
    await announce(writer, id, everyViewer(state), { type: 'status' });
    return settings;
  });
}

/** A list that was not sent is left alone. */
function mergedWording(held: Settings, sent: Partial<Settings>, seen: Revisions): Partial<Settings> {
  const isSent = (id: string) => (kindIn(id) === 'field' ? sent.fieldNames : sent.places) !== undefined;
  const things = merged(
    wordingThings(held),
    wordingThings({ fieldNames: {}, ...sent }),
    Object.fromEntries(Object.entries(seen).filter(([id]) => isSent(id))),
  );
  const wording = {
    fieldNames: Object.fromEntries(entriesIn<[string, TemplateField]>('field', things)),
    ...(sent.places && { places: entriesIn('place', things) }),
  };
  // Two lists that are each within the limit may not be once they are merged.
  return validate(settingsSchema, wording);
}

export function markReady(
  context: Context,
  actor: Actor,
  request: BodyOf<'PUT /api/campaigns/:game/ready'>,
): Promise<void> {
  return changeCampaign(context, actor.game, async (writer, { row, state }) => {
    expectRound(row, request.round);
    const side = sideNamed(state, request.side);
    if (!oversees(actor, { side, battlegroup: request.battlegroup })) {
      throw new Declined('forbidden', 'That battlegroup is not in your charge.');
    }
    const mark = { game: row.id, round: row.round, side, battlegroup: request.battlegroup ?? '' };
    await (request.ready ? addReady(writer, mark) : removeReady(writer, mark));
    await announce(writer, row.id, [REFEREE, side], { type: 'status' });
  });
}
