import { Game, must } from '../../kernel/index.ts';
import {
  metaCampaign,
  type Campaign,
  type CampaignTypes,
  type ResolveCommand,
} from '../../rulesets/meta-campaign/index.ts';
import type { BodyOf, OrderRow } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { note } from '../journal.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import { newId } from '../secrets.ts';
import { writeAmendments } from '../storage/amendments.ts';
import { announce } from '../storage/changes.ts';
import { deleteDraft, takeDraft } from '../storage/drafts.ts';
import { updateGame } from '../storage/games.ts';
import { queue } from '../storage/outbox.ts';
import { storePlay } from '../storage/records.ts';
import { forgetRequests } from '../storage/requests.ts';
import { closeRound, deleteRoundsFrom, findRound, publishedAt, writeRound } from '../storage/rounds.ts';
import { entriesOf, saveOf, storedWithdrawal } from '../storage/stored-game.ts';
import type { Writer } from '../storage/tables.ts';
import { insertWithdrawal } from '../storage/withdrawals.ts';
import { orderHash } from './amendments.ts';
import { storeDeadline } from './deadlines.ts';
import { readProspect } from './drafts.ts';
import { picturesNamed, show, showingsIn } from './illustrations.ts';
import { changeCampaign, expectRound } from './open.ts';
import { writeRows } from './order-rows.ts';
import { followUnits } from './roster.ts';

/** Makes the draft that the GM saw the record, and returns the round that is then open. Nothing is resolved again. */
export function publish(
  context: Context,
  actor: Actor,
  request: BodyOf<'POST /api/campaigns/:game/publish'>,
): Promise<number> {
  const { game } = actor;
  return changeCampaign(context, game, async (writer, campaign) => {
    const { round, deadline = null } = request;
    expectRound(campaign.row, round);
    const { result } = (await readProspect(writer, campaign)).draft;
    if (!result) throw new Declined('out-of-date', 'There is no draft yet. Resolve the round first.');
    if (result.id !== request.draft)
      throw new Declined('out-of-date', 'This is not the latest draft. Look at that one first.');
    if (result.outOfDate) {
      throw new Declined(
        'out-of-date',
        'An order, an overrule or the position has changed since this draft. Resolve it again.',
      );
    }

    await note(context, writer, actor, `Published round ${round}.`);
    const now = context.now();
    const { entries, next } = await takeDraft(writer, game);
    const begun = campaign.opened.stored.rounds.find((held) => held.round === round && held.entries !== '[]');
    const { rules_version } = begun ?? next;
    const attempt = await closeRound(writer, game, { round, entries, rules_version, published_at: now });
    await writeRound(writer, game, next);
    await updateGame(writer, game, { revision: newId(), round: next.round });
    if (picturesNamed(entries).length > 0) {
      const events = entriesOf<CampaignTypes>(entries).flatMap((entry) => entry.events);
      await show(writer, game, showingsIn(campaign.state, events));
    }
    await forgetRequests(writer, game, round);
    await queue(writer, game, { type: 'published', round, attempt }, now);
    await storeDeadline(writer, game, next.round, deadline, now);
    await announce(writer, game, everyViewer(campaign.state), { type: 'round', round: next.round });
    return next.round;
  });
}

/** Withdraws the last published round and opens it again. Its orders and overrules were never deleted, so they are back. */
export function rollBack(context: Context, actor: Actor, round: number): Promise<void> {
  const { game: id } = actor;
  return changeCampaign(context, id, async (writer, { row, opened }) => {
    expectRound(row, row.round);
    if (round !== row.round - 1) throw new Declined('wrong-round', `Round ${round} is not the last one published.`);
    const found = await findRound(writer, id, { round });
    if (!found) throw new Declined('conflict', `Round ${round} is not on record, so it cannot be opened again.`);

    const { stored } = opened;
    const game = Game.resume(metaCampaign, saveOf<CampaignTypes>({ ...stored, rounds: [found, ...stored.rounds] }));
    game.rollBack();
    const withdrawal = must(game.save().withdrawn.at(-1), 'a withdrawal');
    const { attempt, entries } = withdrawal;
    const published = await publishedAt(writer, id, { round });
    await insertWithdrawal(writer, id, storedWithdrawal(withdrawal), published);
    await deleteRoundsFrom(writer, id, round);
    await deleteDraft(writer, id);
    await storePlay(writer, id, game);
    await followUnits(writer, id, game.state);
    await note(context, writer, actor, `Rolled back round ${round}.`);

    const command = entries[0]?.command;
    if (published === undefined && command?.type === 'resolve')
      await refile(writer, id, game.state, command, context.now());
    await storeDeadline(writer, id, round, null, context.now());
    await queue(writer, id, { type: 'rolled-back', round, attempt }, context.now());
    await announce(writer, id, everyViewer(game.state), { type: 'round', round });
  });
}

/** A round that was played elsewhere has no rows here, so they are made from its command. */
async function refile(
  writer: Writer,
  game: string,
  state: Campaign,
  command: ResolveCommand,
  at: string,
): Promise<void> {
  const { overrules = {}, interludes = [], problems = [], warnings = [] } = command;
  const orders = new Map(command.orders.map((order) => [order.unit, order]));
  const rows = Object.values(state.units).flatMap(({ id: unit, side }): OrderRow[] => {
    const order = orders.get(unit) ?? null;
    const problem = order ? null : (problems.find((note) => note.unit === unit) ?? null);
    if (!order && !problem) return [];
    const content = {
      order,
      problem,
      warnings: warnings.filter((note) => note.unit === unit),
      text: null,
      pictures: [],
    };
    return [{ unit, side, round: state.round, revision: 1, ...content, source: 'gm', by: 'The record', at }];
  });
  await writeRows(writer, game, rows);
  const judged = Object.fromEntries(Object.keys(overrules).map((unit) => [unit, orderHash(orders.get(unit))]));
  await writeAmendments(writer, game, state.round, { overrules, interludes, judged });
}
