import type { Command } from 'commander';
import { roundPosts, type Period } from '../campaign/channel/index.ts';
import {
  readOrders,
  reviewStatements,
  splitChannel,
  type Post,
  type Reading,
  type ReadNote,
} from '../campaign/reader/index.ts';
import { nameOf, readText, withFile } from '../platform/files.ts';
import type { CampaignGame } from '../rulesets/meta-campaign/index.ts';
import { exportedStatements, exportedWith } from '../server/campaigns/pending.ts';
import { progress, wrap } from './output.ts';

export function withPeriodOptions(command: Command): Command {
  return command
    .option(
      '--since <message>',
      "an export's first message to read: an id, a link or a time (default: the round's announcement)",
    )
    .option('--until <message>', 'the last message to read');
}

/** Reads the orders in some files, one after another. With none, an export's own, or a scenario's for its opening round. */
export async function readOrderFiles(
  game: CampaignGame,
  files: readonly string[],
  { since, until }: Period = {},
): Promise<Reading> {
  const { state, scenario } = game;
  const exported = exportedWith(game);
  if (files.length === 0 && exported?.round === state.round)
    return reviewStatements(state, exportedStatements(exported));
  const wording = exported?.settings ?? { fieldNames: scenario.fieldNames };
  const channels: Post[][] = [];
  for (const file of new Set(files)) {
    const source = nameOf(file);
    const text = await readText(file);
    const { posts, selection } = await withFile(source, () =>
      roundPosts(state, text, { ...wording, source, since, until }),
    );
    if (selection) progress(`${source}: ${selection.summary}`);
    channels.push(posts);
  }
  if (files.length === 0 && state.round === scenario.position.round) channels.push(splitChannel(scenario.orders ?? ''));
  return readOrders(state, channels.flat(), wording);
}

export function noteJson({ unit, line, rule, reason }: ReadNote) {
  return { unit, line, rule, reason };
}

/** Problems or warnings for people to read, each followed by whatever `more` adds. Empty if there are none. */
export function describeNotes(
  heading: string,
  notes: readonly ReadNote[],
  more?: (note: ReadNote) => string[],
): string {
  if (notes.length === 0) return '';
  const severalFiles = new Set(notes.flatMap(({ post }) => post?.source ?? [])).size > 1;
  const entries = notes.map((note) => {
    const { unit, line, post, rule, reason } = note;
    const origin = [severalFiles && post?.source, line !== null && `line ${line}`, post?.author]
      .filter(Boolean)
      .join(', ');
    const title = `  ${unit ?? 'No unit'}${origin && ` (${origin})`}`;
    return [title, wrap(`${reason} (${rule})`, '    '), ...(more?.(note) ?? []).map((text) => `      ${text}`)].join(
      '\n',
    );
  });
  return [`${heading} (${notes.length})`, ...entries].join('\n');
}
