import { counted } from '../../kernel/index.ts';
import { isDamaged, isDestroyed } from '../report/accounts.ts';
import { markdownText } from '../report/markdown.ts';
import type { UnitAccount } from '../report/model.ts';
import { someOf } from '../report/phrases.ts';
import type { Round } from '../report/round.ts';
import { MESSAGE_LENGTH, splitMessage } from './messages.ts';
import { NOTICE_ROOM } from './notice.ts';
import { clipped, unitLine } from './unit-line.ts';

/** A dispatch may take three messages, or one for every ten units if that is more. */
const messagesFor = (units: number) => Math.max(3, Math.floor(units / 10));

const LINE_ROOMS = [600, 400, 300, 240, 200, 180, 160, 140, 120, 100, 80, 0];
/** Stands in for a notice while the text is cut into messages. */
const KEPT_FREE = '.'.repeat(NOTICE_ROOM);
const CLIPPED = '-# A line that ends in … goes on in the full report.';

/** A battlegroup's round as Discord messages: what it came to, and a line for every unit. */
export function dispatchMessages(
  round: Round,
  name: string,
  units: readonly UnitAccount[],
  news: readonly string[],
): string[] {
  const title = `### ${markdownText(name)}: dispatch for round ${round.opening.round}`;
  const lines = units.map((account) => unitLine(round, account));
  let parts: string[] = [];
  for (const room of LINE_ROOMS) {
    const written = lines.map((line) => clipped(line, room));
    const cut = lines.some((line, index) => clipped(line, Infinity) !== written[index]);
    const text = [markdownText(gistOf(round, units)), ...news, ...written, ...(cut ? [CLIPPED] : [])].join('\n');
    const [first = '', ...rest] = splitMessage(KEPT_FREE + text, MESSAGE_LENGTH - `${title} (100 of 100)\n`.length);
    parts = [first.slice(KEPT_FREE.length), ...rest];
    if (parts.length <= messagesFor(units.length)) break;
  }
  // Each part has the title, by which it is known for ours when the channel is pasted back.
  return parts.map((part, index) => `${title}${parts.length > 1 ? ` (${index + 1} of ${parts.length})` : ''}\n${part}`);
}

function gistOf(round: Round, units: readonly UnitAccount[]): string {
  const ours = new Set(units.map(({ id }) => id));
  const lost = units.filter(isDestroyed).map(({ id }) => id);
  const damaged = units.filter(isDamaged).length;
  const hits = round.all('attacked').filter(({ unit, loss }) => unit !== null && ours.has(unit) && loss > 0);
  const kills = new Set(hits.map(({ target }) => target).filter((id) => round.losses.get(id)?.health === 0)).size;
  return [
    `${units.length - lost.length} of ${counted(units.length, 'unit')} standing${damaged > 0 ? `, ${damaged} damaged this round` : ''}.`,
    ...(lost.length > 0 ? [`Lost: ${someOf(lost, 5)}.`] : []),
    ...(kills > 0 ? [`Had a hand in destroying ${counted(kills, 'enemy', 'enemies')}.`] : []),
  ].join(' ');
}
