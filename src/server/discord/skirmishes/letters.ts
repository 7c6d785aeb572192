import { markdownText } from '../../../campaign/report/index.ts';
import { must } from '../../../kernel/index.ts';
import type { Context } from '../../context.ts';
import { Declined } from '../../failure.ts';
import { newId } from '../../secrets.ts';
import { writeLetter } from '../../storage/discord-letters.ts';
import { dueNotices, findNoticeRow, writeNoticeRow, type NoticeRow } from '../../storage/table-notices.ts';
import type { GameRow, Writer } from '../../storage/tables.ts';
import { findTurn } from '../../storage/turns.ts';
import { noticeKey, whereNoticesGo } from '../../tables/notices.ts';
import { changeTable, type OpenTable } from '../../tables/open.ts';
import { timeText } from '../../time.ts';
import { reportsAddress } from '../links.ts';
import { bold } from '../text.ts';

export function writeToSide(writer: Writer, game: GameRow, row: NoticeRow, key: string, words: string, now: string) {
  const ping = row.account === null ? [] : [row.account];
  // The address signs nobody in, since a webhook's channel may have other readers.
  const content = `${ping.map((user) => `<@${user}> `).join('')}${words}\n<${row.origin}/tables/${game.id}?seat=${row.seat}>`;
  const address = reportsAddress({ side: row.side });
  return writeLetter(writer, game, { key: `${key} ${newId()}`, address, now }, { content, ping });
}

/** It is made from the table's row and settings, which a spectator has too, and never from the position. */
async function wordsFor(writer: Writer, { row, settings }: Pick<OpenTable, 'row' | 'settings'>, id: string) {
  const side = must(settings.sides.find((other) => other.id === id));
  const [title, name] = [bold(row.title), markdownText(side.name)];
  if (settings.forfeit === id) return `${name} ran out of time in ${title}, and the game was claimed.`;
  if (row.ended) return `${title} is over. See how it ended for ${name}.`;
  if (side.bot) return `${name} ran out of time in ${title}, so a bot plays on. You can take your side back.`;
  const turn = await findTurn(writer, row.id);
  const [by] = [turn?.due_at, turn?.claim_at].flatMap((time) => time ?? []).sort();
  return `It is your turn in ${title}, as ${name}.${by === undefined ? '' : ` Play by ${timeText(by)}.`}`;
}

/** Turns each notice that has fallen due into a letter. */
export async function postNotices(context: Context): Promise<void> {
  for (const { game, side } of await dueNotices(context.database.reader, context.now())) {
    await changeTable(context, game, async (writer, table) => {
      const now = context.now();
      const row = await findNoticeRow(writer, game, side);
      if (!row?.due_at || row.due_at > now) return;
      await writeNoticeRow(writer, { ...row, due_at: null });
      if (await whereNoticesGo(writer, game, side))
        await writeToSide(writer, table.row, row, noticeKey(row), await wordsFor(writer, table, side), now);
    }).catch((error: unknown) => {
      if (!(error instanceof Declined && error.failure.error === 'not-found')) context.warn(error);
    });
  }
}
