import type { Command } from 'commander';
import {
  postsInFiles,
  readChannelFile,
  roundStatements,
  type ChannelFile,
  type Period,
} from '../campaign/channel/index.ts';
import { withSuspectsNamed } from '../campaign/pictures/index.ts';
import {
  readOrders,
  reviewStatements,
  type Post,
  type Reading,
  type ReadNote,
  type ReadQuery,
} from '../campaign/reader/index.ts';
import { isPictureName } from '../formats/discord/index.ts';
import { isPicture } from '../formats/picture.ts';
import { decodeText } from '../formats/text.ts';
import { nameOf, readBytes, withFile } from '../platform/files.ts';
import type { CampaignGame } from '../rulesets/meta-campaign/index.ts';
import { exportedStatements, exportedWith } from '../server/campaigns/pending.ts';
import { withAttachedText } from './attached-text.ts';
import { readDrawings } from './drawn-orders.ts';
import { seatNamed } from './game-options.ts';
import { progress, wrap } from './output.ts';

export function withPeriodOptions(command: Command): Command {
  return command
    .option(
      '--since <message>',
      "an export's first message to read: an id, a link or a time (default: the round's announcement)",
    )
    .option('--until <message>', 'the last message to read');
}

/** Reads the orders in some files, by time. With none, an export's own, or a scenario's for its opening round. */
export async function readOrderFiles(
  game: CampaignGame,
  files: readonly string[],
  { since, until, seat }: Period & { seat?: string } = {},
): Promise<Reading> {
  const { state, scenario } = game;
  const exported = exportedWith(game);
  if (files.length === 0 && exported?.round === state.round)
    return reviewStatements(state, exportedStatements(exported));
  const wording = exported?.settings ?? { fieldNames: scenario.fieldNames };
  if (files.length === 0)
    return readOrders(state, state.round === scenario.position.round ? (scenario.orders ?? '') : '', wording);
  const channels: ChannelFile[] = [];
  const given = new Map<string, Uint8Array>();
  for (const file of new Set(files)) {
    const source = nameOf(file);
    const bytes = await readBytes(file);
    if (isPicture(bytes) || isPictureName(file)) {
      given.set(source, bytes);
      channels.push({ source, exported: false, messages: [{ text: '', line: 1, pictures: [source] }] });
    } else
      channels.push(await withFile(source, () => withAttachedText(readChannelFile(decodeText(bytes), source), file)));
  }
  const { selections, ...round } = await withFile(files.map(nameOf).join(', '), () =>
    postsInFiles(state, channels, { ...wording, since, until }),
  );
  for (const { sources, summary } of selections) progress(`${sources.join(', ')}: ${summary}`);
  const drawings = await readDrawings(game, round.posts, { given, seat: seatNamed(game, seat) });
  const drawingsOf = drawings.size > 0 ? (post: Post) => drawings.get(post) ?? [] : undefined;
  const statements = roundStatements(state, round, { ...wording, drawingsOf });
  return reviewStatements(state, withSuspectsNamed(state, statements));
}

export function noteJson({ unit, line, rule, reason }: ReadNote) {
  return { unit, line, rule, reason };
}

export function queryJson({ unit, line, post, text, reason, words }: ReadQuery) {
  return { unit, line, author: post.author ?? null, text, reason, source: post.source ?? null, words };
}

export const QUERIES = 'Queries: these may be orders, and change nothing';

/** A query in the shape of a note, to be listed like one. */
export function queryNote({ text, reason, ...rest }: ReadQuery): ReadNote {
  const words = text.replace(/\s+/g, ' ');
  return { ...rest, rule: 'MC-49', reason: `"${words.length > 200 ? `${words.slice(0, 197)}...` : words}": ${reason}` };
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
