import { z } from 'zod';
import { positionThings } from '../../campaign/revisions.ts';
import { narrateReplay, REFEREE, sameJson } from '../../kernel/index.ts';
import type { BodyOf } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { changedBetween, note } from '../journal.ts';
import { expectRevisions } from '../revisions.ts';
import { everyViewer, type Actor } from '../seats/actor.ts';
import { withUnits } from '../seats/owners.ts';
import { announce } from '../storage/changes.ts';
import { storePlay } from '../storage/records.ts';
import { once, replyColumn } from '../storage/requests.ts';
import type { Writer } from '../storage/tables.ts';
import { expectArt } from './art.ts';
import { expectPictures, show, showingsIn } from './illustrations.ts';
import { changeCampaign, expectRound, isLocked, unitInCharge, type OpenCampaign } from './open.ts';
import { followUnits } from './roster.ts';
import { noticesFor } from './status.ts';
import { postStories } from './stories.ts';

const playedReply = replyColumn(z.null());

/** A unit's own people place it, hold it back or withdraw it, for as long as they could give it an order. */
export function deploy(
  context: Context,
  actor: Actor,
  { command, ...request }: BodyOf<'POST /api/campaigns/:game/deployment'>,
): Promise<void> {
  return playCommands(context, actor, { ...request, commands: [command] }, async (writer, { row, state }) => {
    const owner = await withUnits(writer, state, actor);
    for (const unit of command.units) unitInCharge(owner, state, unit);
    if (actor.role !== 'gm' && command.anywhere)
      throw new Declined('forbidden', 'Only the GM can set the rules of deployment aside.');
    if (actor.role !== 'gm' && isLocked(row, context.now()))
      throw new Declined('locked', 'The deadline has passed, so only the GM can do that now.');
  });
}

/** Plays the GM's commands between rounds: all of them, or none. `permit` throws if they are not this seat's to give. */
export async function playCommands(
  context: Context,
  actor: Actor,
  request: BodyOf<'POST /api/campaigns/:game/commands'>,
  permit?: (writer: Writer, campaign: OpenCampaign) => Promise<void>,
): Promise<void> {
  await changeCampaign(context, actor.game, (writer, { row, opened, state }) =>
    once(writer, row, playedReply, { seat: actor.id, request }, async () => {
      expectRound(row, request.round);
      await permit?.(writer, { row, opened, state });
      const game = opened.game.fork();
      for (const command of request.commands) {
        if (command.type === 'resolve')
          throw new Declined('invalid', 'A round is resolved as a draft, and then published.');
        if (command.type === 'set-art' && command.picture !== null) await expectArt(writer, row.id, command.picture);
        await expectPictures(writer, row.id, command);
        const first = command.type === 'set-briefing' && game.state.briefing === undefined;
        const { briefing: was = '' } = game.scenario;
        const played = game.play(REFEREE, first ? { ...command, was } : command);
        if (!played.ok) throw new Declined('refused', played.refusal.reason, { rule: played.refusal.rule });
        await show(writer, row.id, showingsIn(state, played.events));
        await postStories(writer, row.id, game.state, played.events, context.now());
      }
      const [before, after] = [positionThings(state), positionThings(game.state)];
      expectRevisions(before, after, request.revisions);
      await storePlay(writer, row.id, game);
      await followUnits(writer, row.id, game.state);
      const lines = narrateReplay(game.ruleset, game.replay(REFEREE, opened.game.bookmark()));
      await note(
        context,
        writer,
        actor,
        lines.map(({ text }) => text),
        changedBetween(before, after),
      );

      // Even to be told that something changed would give away a move in the dark.
      const told = everyViewer(state).filter(
        (viewer) =>
          viewer === REFEREE ||
          !sameJson(opened.view(viewer), game.ruleset.view(game.state, viewer)) ||
          noticesFor(game, viewer).length > noticesFor(opened.game, viewer).length,
      );
      await announce(writer, row.id, told, { type: 'position' });
      if (game.state.result) await announce(writer, row.id, everyViewer(state), { type: 'status' });
      return null;
    }),
  );
}
