import { markdownText } from '../../campaign/report/index.ts';
import { sideName } from '../../kernel/phrases.ts';
import { isLocked, type OpenCampaign } from '../campaigns/open.ts';
import type { Readers } from '../storage/discord-links.ts';
import type { GameRow } from '../storage/tables.ts';
import { timeText } from '../time.ts';
import { bold } from './text.ts';

/** Where the round stands. Its first words are those that an export of the channel is cut at. */
export function roundText(row: GameRow, now: string): string {
  if (row.ended) return 'The campaign has ended.';
  if (isLocked(row, now)) return `Orders for round ${row.round} are closed.`;
  return `**Round ${row.round} is open.**${row.deadline === null ? '' : ` Orders are due ${timeText(row.deadline)}.`}`;
}

export function ordersGreeting(
  { row, state }: OpenCampaign,
  { side, battlegroup }: { side: string; battlegroup: string | null },
  now: string,
): string {
  return [
    `This channel now takes the orders of ${bold(battlegroup ?? sideName(state, side))} in ${markdownText(row.title)}.`,
    'Post as you always have, and I will answer with what I understood. Edit your post to change it.',
    '`/status` shows your unit, and `/link` claims a callsign or opens the map.',
    roundText(row, now),
  ].join('\n');
}

export function reportsGreeting({ row, state }: OpenCampaign, { side, battlegroup }: Readers): string {
  const subject = battlegroup === undefined ? '' : `${bold(battlegroup)} in `;
  return `Reports on ${subject}${markdownText(row.title)} will be posted here, as ${bold(sideName(state, side))} saw it.`;
}
