import { companyOf } from '../../campaign/season/index.ts';
import { openCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { handLinksBack } from '../seats/succession.ts';
import { deleteGameRow, gameBefore } from '../storage/games.ts';
import type { GameRow, Writer } from '../storage/tables.ts';
import { moveChannels } from './discord.ts';
import { sideMap } from './heirs.ts';

/** Deletes a game. If a season had gone on to it, the campaign before gets its links and channels back, and can go on to another. */
export function deleteGame(context: Context, game: string): Promise<void> {
  return context.database.change(game, async (writer, row) => {
    await handLinksBack(writer, game);
    await handChannelsBack(context, writer, row);
    await deleteGameRow(writer, game);
  });
}

async function handChannelsBack(context: Context, writer: Writer, row: GameRow): Promise<void> {
  const earlier = await gameBefore(writer, row.id);
  if (!earlier) return;
  const [from, to] = [await openCampaign(context, writer, row), await openCampaign(context, writer, earlier)];
  const companyIn = ({ state, opened }: typeof from) => companyOf(state, opened.game.scenario.season);
  const sides = sideMap(companyIn(from), companyIn(to), to.state);
  await moveChannels(writer, row.id, earlier.id, sides, context.now());
}
