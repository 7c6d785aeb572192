import { randomInt } from 'node:crypto';
import { sideName } from '../../../kernel/phrases.ts';
import type { BodyOf, NoticeStatus } from '../../api/index.ts';
import type { Context } from '../../context.ts';
import { Declined } from '../../failure.ts';
import type { Actor } from '../../seats/actor.ts';
import { digest } from '../../secrets.ts';
import { readBot } from '../../storage/discord-lease.ts';
import { dropLettersTo, refusedLetters, unsentLetters } from '../../storage/discord-letters.ts';
import type { Destination } from '../../storage/discord-links.ts';
import { deleteNoticeRow, noticeRowWithCode, writeNoticeRow, type NoticeRow } from '../../storage/table-notices.ts';
import type { Writer } from '../../storage/tables.ts';
import { directNotices, whereNoticesGo } from '../../tables/notices.ts';
import { changeTable, ownSide, type OpenTable } from '../../tables/open.ts';
import { secondsAfter } from '../../time.ts';
import { readWebhook } from '../addresses.ts';
import { reportsAddress } from '../links.ts';
import { bold } from '../text.ts';
import { writeToSide } from './letters.ts';

const CODE_SECONDS = 15 * 60;
/** None can be taken for another. */
const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 10;

export async function noticeStatus(context: Context, actor: Actor): Promise<NoticeStatus> {
  const { reader } = context.database;
  const side = ownSide(actor);
  const address = reportsAddress({ side });
  const to = await whereNoticesGo(reader, actor.game, side);
  const bot = await readBot(reader, context.now());
  const waiting = (await unsentLetters(reader, actor.game)).filter((letter) => letter.address === address);
  const refused = (await refusedLetters(reader, actor.game)).findLast((letter) => letter.address === address);
  return {
    by: to ? ('webhook' in to ? 'webhook' : 'bot') : null,
    bot: bot.state === 'connected' ? (bot.name ?? null) : null,
    waiting: waiting.length,
    trouble: waiting.find(({ trouble }) => trouble !== null)?.trouble ?? (refused ? `${refused.trouble ?? ''}.` : null),
  };
}

async function direct(writer: Writer, game: string, side: string, to: Destination | null): Promise<void> {
  await directNotices(writer, game, side, to);
  await dropLettersTo(writer, game, reportsAddress({ side }));
}

type Subscriber = Pick<NoticeRow, 'game' | 'side' | 'seat' | 'origin' | 'account'>;

/** The greeting shows at once whether the way is open. */
async function subscribe(writer: Writer, table: OpenTable, who: Subscriber, to: Destination, now: string) {
  const row = { ...who, code: null, code_until: null, due_at: null };
  await writeNoticeRow(writer, row);
  await direct(writer, row.game, row.side, to);
  const words = `You will hear here when ${bold(table.row.title)} waits for ${bold(sideName(table.settings, row.side))}.`;
  await writeToSide(writer, table.row, row, 'greeting', words, now);
}

export function noticeByWebhook(
  context: Context,
  actor: Actor,
  origin: string,
  { webhook: url, user }: BodyOf<'PUT /api/tables/:game/notices'>,
): Promise<void> {
  const who = { game: actor.game, side: ownSide(actor), seat: actor.id, origin, account: user ?? null };
  const webhook = readWebhook(url);
  if (!webhook) throw new Declined('invalid', 'A webhook is a URL of the form https://discord.com/api/webhooks/…');
  return changeTable(context, actor.game, (writer, table) => subscribe(writer, table, who, { webhook }, context.now()));
}

/** The bot writes only to someone who has given it a code, so a seat cannot aim it at a stranger or at a campaign's channel. */
export async function makeNoticeCode(context: Context, actor: Actor, origin: string) {
  const row = { game: actor.game, side: ownSide(actor), seat: actor.id, origin };
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join('');
  const until = secondsAfter(context.now(), CODE_SECONDS);
  await context.database.change(actor.game, (writer) =>
    writeNoticeRow(writer, { ...row, code: digest(code), code_until: until }),
  );
  return { code, until };
}

/** Spends a code, and gives the table's title. `openChannel` is called only for a good one. */
export async function noticeByBot(context: Context, code: string, openChannel: () => Promise<string>): Promise<string> {
  const find = async (reader = context.database.reader) => {
    const row = await noticeRowWithCode(reader, digest(code.trim().toUpperCase()), context.now());
    if (row) return row;
    throw new Declined(
      'not-found',
      'That code is wrong, used or too old. Get another from Turn notices, in the game menu.',
    );
  };
  const { game } = await find();
  const channel = await openChannel();
  return changeTable(context, game, async (writer, table) => {
    await subscribe(writer, table, { ...(await find(writer)), account: null }, { channel }, context.now());
    return table.row.title;
  });
}

export function stopNotices(context: Context, actor: Actor): Promise<void> {
  const side = ownSide(actor);
  return context.database.change(actor.game, async (writer) => {
    await deleteNoticeRow(writer, actor.game, side);
    await direct(writer, actor.game, side, null);
  });
}
