import { markdownText } from '../report/markdown.ts';
import type { RoundReport, SideTally } from '../report/model.ts';
import { MESSAGE_LENGTH } from './messages.ts';
import { NOTICE_ROOM } from './notice.ts';

const MORE = '-# The rest is in the dispatches and the full report.';

/** A side's round in one message, with some lines of `news`. Any line that would not fit is left to the report. */
export function headlineOf(report: RoundReport, news: readonly string[]): string {
  const { title, round, edition, summary, sides, battlegroups, seat } = report;
  const accounts = new Map(report.units.map((account) => [account.id, account]));
  const groups = battlegroups.filter(({ side }) => side === seat);
  const strengths = groups.map(({ name, units }) => {
    const lost = units.filter((id) => accounts.get(id)?.health.after === 0).length;
    return `${markdownText(name)} ${units.length - lost}${lost > 0 ? ` (−${lost})` : ''}`;
  });
  const lines = [
    `# ${markdownText(title)}: round ${round}`,
    `*${markdownText(edition)}*`,
    ...summary.map(markdownText),
    ...news,
    ...sides.filter(({ standing, destroyed }) => standing + destroyed > 0).map(tallyLine),
    ...(groups.length > 1 ? [`**Standing:** ${strengths.join(' · ')}.`] : []),
  ];
  let text = '';
  for (const line of lines)
    if (text.length + line.length + 1 + MORE.length <= MESSAGE_LENGTH - NOTICE_ROOM) text += `${line}\n`;
  return text + MORE;
}

function tallyLine({ name, complete, standing, damaged, destroyed }: SideTally): string {
  return `- **${markdownText(name)}**: ${standing} ${complete ? 'standing' : 'in sight'}. This round: ${damaged} damaged, ${destroyed} destroyed.`;
}
