import { expectRoom } from '../../formats/memory.ts';
import { lookUp } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { postOf } from '../reader/channel/paste.ts';
import type { Post, Statement } from '../reader/index.ts';
import { textAddresses, withTexts, type AttachedTexts } from './attached-texts.ts';
import { readDrawnPosts, type DrawnOptions, type DrawnReading } from './drawn.ts';
import { BYTES_FOR_A_CHARACTER, mergeFiles, readChannelFile, type ChannelFile } from './files.ts';
import { secondHandQueries, type SecondHand } from './second-hand.ts';
import { select, type ChannelOptions, type Selection } from './selection.ts';

export { isOwnWords } from '../reader/channel/own-words.ts';
export { textAddresses, withTexts, type AttachedTexts } from './attached-texts.ts';
export { picturesIn, readDrawnPosts } from './drawn.ts';
export { readChannelFile, type ChannelFile } from './files.ts';
export type { Period } from './round.ts';
export { secondHandQueries } from './second-hand.ts';
export { BLANK_CAUSE, type ChannelOptions, type Selection } from './selection.ts';
export { whenSent, type Pasting } from './sending.ts';

/** What was posted for a round, in the order that it is to be read. */
export interface RoundPosts {
  posts: Post[];
  secondHand?: SecondHand[];
}

/** The open round's posts in some files. Those with dates are one channel, and each channel gives an account of itself. */
export function postsInFiles(
  campaign: Campaign,
  files: readonly ChannelFile[],
  options: ChannelOptions = {},
): RoundPosts & { selections: (Selection & { sources: string[] })[] } {
  const entries = mergeFiles(files);
  const undated = new Set(entries.flatMap(({ file, dated }) => (dated ? [] : file)));
  const parts = files.filter((file) => !undated.has(file) && (file.exported || file.messages.length > 0));
  const channels = [parts, ...[...undated].map((file) => [file])]
    .filter((channel) => channel.length > 0)
    .map((channel) => ({
      sources: channel.flatMap(({ source }) => source ?? []),
      ...select(
        campaign,
        entries.filter(({ file }) => channel.includes(file)),
        options,
      ),
    }));
  const chosen = entries.flatMap((entry) =>
    channels
      .flatMap((channel) => channel.chosen.get(entry) ?? [])
      .map(({ message, as }) => ({ post: postOf(message, entry.file.source), as })),
  );
  return {
    posts: chosen.flatMap(({ post, as }) => (as === 'post' ? post : [])),
    secondHand: chosen.flatMap(({ post, as }) => (as === 'post' ? [] : { post, as })),
    selections: channels.flatMap(({ selection, sources }) => (selection ? { ...selection, sources } : [])),
  };
}

/** The open round's posts in one export or paste, and the addresses of its text attachments that are not among `texts`. */
export function roundPosts(
  campaign: Campaign,
  text: string,
  { texts = {}, ...options }: ChannelOptions & { texts?: AttachedTexts } = {},
): RoundPosts & { selection?: Selection; unreadTexts?: string[] } {
  const given = readChannelFile(text);
  const unread = textAddresses(given).filter((address) => lookUp(texts, address) === undefined);
  const {
    selections: [only],
    ...posts
  } = postsInFiles(campaign, [withTexts(given, texts)], options);
  const round = { ...posts, ...(unread.length > 0 && { unreadTexts: unread }) };
  return only ? { ...round, selection: { read: only.read, leftOut: only.leftOut, summary: only.summary } } : round;
}

/** What a round's posts say, and a query for each order that came second-hand. */
export function roundStatements(campaign: Campaign, round: RoundPosts, options: DrawnOptions = {}): Statement[] {
  return readRound(campaign, round, options).statements;
}

/** The same, and which pictures only illustrate the words before them. */
export function readRound(
  campaign: Campaign,
  { posts, secondHand = [] }: RoundPosts,
  options: DrawnOptions,
): DrawnReading {
  expectRoom(posts.reduce((length, { text }) => length + text.length, 0) * BYTES_FOR_A_CHARACTER.kept);
  const { statements, illustrations } = readDrawnPosts(campaign, posts, options);
  const given = statements.flatMap(({ order }) => order ?? []);
  return { statements: [...statements, ...secondHandQueries(campaign, secondHand, given, options)], illustrations };
}
