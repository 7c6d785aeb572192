import type { Campaign } from '../../../rulesets/meta-campaign/index.ts';
import { Context } from '../lexicon/context.ts';
import { wordsOf } from '../lexicon/lexemes.ts';
import type { Post, ReadOptions, Statement } from '../types.ts';
import { authorOf } from './authors.ts';
import { FieldNames } from './fields.ts';
import { fileForm } from './form-orders.ts';
import { blocksOf, type Block } from './forms.ts';
import { sheetOf, type TokenisedPost } from './lines.ts';
import { queryOverlooked } from './overlooked.ts';
import { splitChannel } from './paste.ts';
import { fileProse } from './sentences.ts';
import { Thread } from './thread.ts';

/** The most that Discord lets one message hold. Anything longer is a file, or a run of messages. */
const LONGEST_MESSAGE = 4000;

/** What each post says about each unit, in order, whether or not it is legal. */
export function readPosts(campaign: Campaign, input: string | readonly Post[], options: ReadOptions = {}): Statement[] {
  const context = new Context(campaign, options);
  const names = new FieldNames(options.fieldNames ?? {}, (label) => context.callsigns.names.named(label).length > 0);
  const thread = new Thread(context, options);
  for (const post of unrepeated(typeof input === 'string' ? splitChannel(input) : input)) {
    const sheet = sheetOf(post);
    const from = thread.statements.length;
    const blocks = blocksOf(sheet, context, names);
    blocks.forEach((block, index) => {
      if ('line' in block) fileProse(block, sheet, thread, isListed(blocks, index, post));
      else fileForm(block, sheet, thread);
    });
    if (thread.statements.length === from) queryAttachments(sheet, thread);
    if (thread.statements.length === from) queryOverlooked(sheet, blocks, thread);
    markWords(sheet, thread.statements.slice(from));
    thread.previous = post;
  }
  return withoutAnsweredQueries(thread.statements);
}

/** Reading a post twice changes nothing (MC-5). */
function unrepeated(posts: readonly Post[]): Post[] {
  const seen = new Set<string>();
  return posts.filter(({ id, author, sentAt, source, line, text }) => {
    const key = JSON.stringify([id ?? (sentAt === undefined ? [source, line] : sentAt), author, text]);
    return !seen.has(key) && seen.add(key);
  });
}

/** A line in a file, or next to another order, is meant as an order too. */
function isListed(blocks: readonly Block[], index: number, post: Post): boolean {
  const isOrder = (block: Block | undefined) =>
    !!block && 'terms' in block && !!block.terms[0]?.unit && block.terms.slice(1, 4).some(({ proper }) => proper);
  return authorOf(post) === undefined || isOrder(blocks[index - 1]) || isOrder(blocks[index + 1]);
}

/** A file that could not be read, or a picture with no words, may hold its author's order. */
function queryAttachments({ post, lines }: TokenisedPost, thread: Thread): void {
  const [file] = post.files ?? [];
  if (!post.files && !post.pictures) return;
  const units = thread.authors.unitsOf(post);
  const drawn = !!post.pictures?.length && units.length > 0 && lines.every(({ lexemes }) => lexemes.length === 0);
  if (file === undefined && !drawn) return;
  const reason =
    file === undefined ? 'The order may be in the picture.' : `The order may be in ${file}, which could not be read.`;
  const text = post.text.trim() || (file ?? post.pictures?.[0] ?? '');
  thread.query(
    { post, line: post.line },
    { unit: units.length === 1 ? (units[0]?.id ?? null) : null, text, reason, readings: [] },
  );
}

function markWords({ post, lexemes, lines }: TokenisedPost, statements: readonly Statement[]): void {
  const own = statements.filter((statement) => statement.post === post);
  if (own.length === 0) return;
  if (post.text.length <= LONGEST_MESSAGE) {
    const words = wordsOf(post.text, lexemes);
    for (const statement of own) statement.words = words;
    return;
  }
  const starts = new Set(own.map(({ line }) => line));
  const heads = lines.flatMap(({ number }, index) => (starts.has(number) ? [index] : []));
  const parts = heads.map((head, index) => {
    const [first, last] = [lines[index === 0 ? 0 : head]?.span, lines[(heads[index + 1] ?? lines.length) - 1]?.span];
    return [
      lines[head]?.number,
      wordsOf(post.text, lexemes.slice(first?.first, last?.last), first?.start, last?.end),
    ] as const;
  });
  const byLine = new Map(parts);
  for (const statement of own) statement.words = byLine.get(statement.line) ?? [];
}

/** A query has been answered once a later post of its author's gives that unit an order. */
function withoutAnsweredQueries(statements: readonly Statement[]): Statement[] {
  const queried = new Set(statements.map(({ query }) => query?.unit));
  const ordered = new Map<string, Post>();
  const kept = statements.toReversed().filter(({ unit, order, query, post }) => {
    const key = (id: string | null) => JSON.stringify([authorOf(post), id]);
    if (order && queried.has(unit)) ordered.set(key(unit), ordered.get(key(unit)) ?? post);
    return !query || query.unit === null || (ordered.get(key(query.unit)) ?? post) === post;
  });
  return kept.reverse();
}
