import { must } from '../../kernel/index.ts';
import type { AccountLine, Narration, Note, RoundReport, UnitAccount } from './model.ts';
import { healthText } from './phrases.ts';
import { diceText, engagementTitle, MAP_TITLES, narrationLabel, noteLists, type ReportMaps } from './wording.ts';

/** A zero-width space. No backslash stops Discord's pings or bare links, but this does. */
const GAP = '\u200b';

/** One line of Markdown that shows as this text and does nothing else, on Discord or off it: no markup, link or ping. */
export function markdownText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '')
    .trim()
    .replace(/[\\`*_~|[\]<>#$]|&(?=#?\w+;)|^[-+=]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/@|<|:(?=\/\/)|(?<=[\p{L}\p{N}])\.(?=\p{L}{2})|(?<=www)\./giu, `$&${GAP}`);
}

/** The report with lists in place of tables, which Discord does not draw. */
export function reportMarkdown(report: RoundReport, maps?: ReportMaps): string {
  const { title, round, edition, summary, narration, engagements, dice } = report;
  const accounts = new Map(report.units.map((account) => [account.id, account]));
  const blocks = [
    `# ${markdownText(title)}: round ${round}`,
    `*${markdownText(edition)}*`,
    markdownText(summary.join(' ')),
    ...narration.map(narrationBlock),
    ...(maps ? MAP_TITLES.map(([map, caption]) => `![${caption}](${maps[map]})`) : []),
    ...section('The mission', report.mission.length > 0 ? [list(report.mission.map(noteItem))] : []),
    ...section(
      'The fighting',
      engagements.flatMap((engagement) => [
        `### ${markdownText(engagementTitle(engagement))}`,
        markdownText(engagement.summary),
        list(engagement.outcomes.map(markdownText)),
      ]),
    ),
    ...section(
      'Battlegroups',
      report.battlegroups.flatMap(({ name, summary, units }) => [
        `### ${markdownText(name)}`,
        markdownText(summary),
        list(units.map((id) => unitItem(must(accounts.get(id))))),
      ]),
    ),
    ...noteLists(report).flatMap(({ heading, notes }) => section(heading, [list(notes.map(noteItem))])),
    ...section('Dice', [diceText(report), list([`Hash: \`${dice.hash}\``, `Key: \`${dice.key}\``])]),
  ];
  return `${blocks.join('\n\n')}\n`;
}

const section = (heading: string, blocks: string[]) => (blocks.length > 0 ? [`## ${heading}`, ...blocks] : []);

const list = (items: string[]) => items.map((item) => `- ${item}`).join('\n');

export function quoted(text: string, indent = ''): string {
  const lines = text.split(/\r\n?|\n/).map(markdownText);
  return lines
    .filter(Boolean)
    .map((line) => `${indent}> ${line}`)
    .join('  \n');
}

function narrationBlock(narration: Narration): string {
  const label = narrationLabel(narration);
  return `${label && `> **${markdownText(label)}**  \n`}${quoted(narration.text)}`;
}

function unitItem(account: UnitAccount): string {
  const { id, type, place, lines, rp } = account;
  const facts = markdownText(`${type}, ${healthText(account)}, ${place}`);
  const item = [`**${markdownText(id)}** (${facts})`, ...lines.map(lineText)].join(' ');
  return rp === undefined ? item : `${item}\n${quoted(rp, '  ')}`;
}

function lineText({ kind, text, attacker, sum, rules }: AccountLine): string {
  if (sum !== undefined && attacker === undefined)
    return `${markdownText(text.replace(/\.$/, ''))} (*${markdownText(sum)}*).`;
  return markdownText(kind === 'failure' || kind === 'warning' ? citing(text, rules) : text);
}

function noteItem({ subject, text, rules }: Note): string {
  return `**${markdownText(subject)}**: ${markdownText(citing(text, rules))}`;
}

const citing = (text: string, rules: string[]) => (rules.length > 0 ? `${text} (${rules.join(', ')})` : text);
