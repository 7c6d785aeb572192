import { payoutThings } from '../../campaign/revisions.ts';
import { companyOf, HOUSE_PAYOUT, payoutCsv, playedSides, standingsOf } from '../../campaign/season/index.ts';
import { copy, REFEREE, sameJson, SPECTATOR } from '../../kernel/index.ts';
import type { PayoutRules } from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, Season } from '../api/index.ts';
import { changeCampaign, readCampaign, settingsOf, type OpenCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { note } from '../journal.ts';
import { slug, type Download } from '../replies.ts';
import { expectRevisions } from '../revisions.ts';
import { everyViewer, viewerOf, type Actor } from '../seats/actor.ts';
import { claimsOf, readOwners } from '../seats/owners.ts';
import { announce } from '../storage/changes.ts';
import { campaignSettings, updateGame } from '../storage/games.ts';
import { readChronicles } from './chronicles.ts';

export function payoutOf({ row, opened }: OpenCampaign, set = settingsOf(row).payout): PayoutRules {
  return { ...HOUSE_PAYOUT, ...opened.game.scenario.payout, ...set };
}

export async function readSeason(context: Context, actor: Actor): Promise<Season> {
  const campaign = await readCampaign(context, actor.game);
  const { opened, state } = campaign;
  const viewer = viewerOf(actor);
  const payout = payoutOf(campaign);
  if (viewer === SPECTATOR) return { sides: [], past: null, payout };

  const owners = await readOwners(context.database.reader, actor.game, state);
  const known = owners.filter(({ seat }) => viewer === REFEREE || seat.side === viewer);
  const claims = claimsOf(viewer === REFEREE ? known : known.map((owner) => ({ ...owner, account: null })));
  const { season } = opened.game.scenario;
  const past = viewer === REFEREE || viewer === companyOf(state, season) ? season : undefined;
  // Until the end, a kill that a side did not see would tell it that the enemy is gone.
  const chronicles = await readChronicles(context, campaign, state.result ? REFEREE : viewer);
  const view = { ...opened.view(viewer), ...(state.result && { objectives: state.objectives }) };
  const sources = { view, chronicles, claims, past };
  const sides = [];
  for (const side of viewer === REFEREE ? playedSides(sources) : [viewer])
    sides.push(standingsOf({ ...sources, witnessed: await readChronicles(context, campaign, side) }, side));
  return { sides, past: past ?? null, payout };
}

export async function payoutSheet(context: Context, actor: Actor): Promise<Download> {
  const { sides, payout } = await readSeason(context, actor);
  const { title } = await context.database.gameRow(actor.game);
  const name = `${slug(title)}-payout.csv`;
  return { type: 'text/csv; charset=utf-8', name, attachment: true, contents: payoutCsv(sides, payout) };
}

export function setPayout(
  context: Context,
  actor: Actor,
  { rules, revisions }: BodyOf<'PUT /api/campaigns/:game/payout'>,
): Promise<void> {
  return changeCampaign(context, actor.game, async (writer, campaign) => {
    const { row, state } = campaign;
    const [held, wanted] = [payoutOf(campaign), payoutOf(campaign, copy(rules))];
    if (sameJson(held, wanted)) return;
    expectRevisions(payoutThings(held), payoutThings(wanted), revisions);
    await updateGame(writer, row.id, { settings: campaignSettings.write({ ...settingsOf(row), payout: rules }) });
    const changes = (Object.keys(wanted) as (keyof PayoutRules)[])
      .filter((rule) => held[rule] !== wanted[rule])
      .map((rule) => `${rule} ${held[rule]} → ${wanted[rule]}`);
    await note(context, writer, actor, `Changed the payout: ${changes.join(', ')}.`, payoutThings(wanted).keys());
    await announce(writer, row.id, everyViewer(state), { type: 'status' });
  });
}
