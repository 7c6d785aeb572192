import { MINUTE } from '../../formats/discord/index.ts';
import { lookUp } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { Campaign, OrderNote } from '../../rulesets/meta-campaign/index.ts';
import { withPictures, type PictureReading } from '../pictures/index.ts';
import { authorOf, Authors } from '../reader/channel/authors.ts';
import { readPosts, writeOrder, type Post, type ReadOptions, type Statement } from '../reader/index.ts';
import { Context } from '../reader/lexicon/context.ts';

// A channel whose posts have pictures that were read (MC-50).

export interface DrawnOptions extends ReadOptions {
  /** What was read from a post's pictures. */
  drawingsOf?: (post: Post) => readonly PictureReading[];
}

/** A picture by itself, straight after its author's written orders, is their illustration. */
export interface Illustration {
  /** The post with the words, and the units that they speak of. */
  of: Post;
  units: string[];
  /** Where the picture is at odds with them. The orders carry these warnings too. */
  differences: OrderNote[];
}

export interface DrawnReading {
  statements: Statement[];
  /** By the picture's own post. */
  illustrations: Map<Post, Illustration>;
}

const PICTURE_FOLLOWS = 5 * MINUTE;

/** The pictures that an export saved with some posts, each with the units that the roster gives its poster. */
export function picturesIn(campaign: Campaign, posts: readonly Post[]): { address: string; own?: string[] }[] {
  const pictured = posts.filter(({ saved }) => saved);
  const ownOf = rosterOf(campaign);
  return pictured.flatMap((post) => (post.saved ?? []).map((address) => ({ address, own: ownOf(post) })));
}

function rosterOf(campaign: Campaign): (post: Post) => string[] | undefined {
  let authors: Authors | undefined;
  return (post) => {
    authors ??= new Authors(new Context(campaign, {}));
    const own = authors.rostered(post).map(({ id }) => id);
    return own.length > 0 ? own : undefined;
  };
}

/** What some posts say in words and in pictures, in order. */
export function readDrawnPosts(campaign: Campaign, posts: readonly Post[], options: DrawnOptions): DrawnReading {
  const written = readPosts(campaign, posts, options);
  const { drawingsOf } = options;
  if (!drawingsOf || posts.every(({ pictures }) => !pictures?.length))
    return { statements: written, illustrations: new Map() };

  const ownOf = rosterOf(campaign);
  // Where nobody says who commands what, one player's picture still orders no other player's unit.
  const isFree = (post: Post, unit: string) =>
    lookUp(campaign.units, unit)?.player === undefined || (ownOf(post)?.includes(unit) ?? true);
  const merging = { drawingsOf, mayOrder: options.mayOrder ?? isFree };
  const first = merge(campaign, posts, written, merging);
  const worded = new Set(written.map(({ order }) => order));
  const drawn = groupBy(
    first.statements.filter(({ order }) => order && !worded.has(order)),
    ({ post }) => post,
  );
  // "Cancel that" and "no, C4" are about the last order, so the reader of words is told what a picture has ordered.
  const retold = posts.flatMap((post, index): Post[] => {
    const lines = drawn.get(post)?.flatMap(({ order }) => (order ? writeOrder(campaign, order) : []));
    if (!lines || index === posts.length - 1) return [post];
    const bare = { pictures: undefined, files: undefined, replyTo: undefined };
    return [post, { ...post, ...bare, text: lines.join('\n') }];
  });
  return retold.length > posts.length ? merge(campaign, posts, readPosts(campaign, retold, options), merging) : first;
}

export const isMarked = (drawing: PictureReading): boolean => drawing.outcome === 'placed' && drawing.marks.length > 0;

function merge(
  campaign: Campaign,
  posts: readonly Post[],
  written: readonly Statement[],
  options: Required<Pick<DrawnOptions, 'drawingsOf' | 'mayOrder'>>,
): DrawnReading {
  const said = groupBy(written, ({ post }) => post);
  const illustrations: DrawnReading['illustrations'] = new Map();
  const lastWords = new Map<string | undefined, Post>();
  for (const post of posts) {
    const [drawings, own] = [options.drawingsOf(post), said.get(post) ?? []];
    const before = lastWords.get(authorOf(post));
    const units = before && follows(post, before) ? (said.get(before)?.flatMap(({ unit }) => unit ?? []) ?? []) : [];
    if (post.text !== '' && drawings.some(isMarked)) lastWords.delete(authorOf(post));
    else if (post.text !== '') lastWords.set(authorOf(post), post);

    if (before && units.length > 0) {
      const { words, rest, differences } = illustrate(campaign, said.get(before) ?? [], post, options);
      said.set(before, words).set(post, rest);
      illustrations.set(post, { of: before, units, differences });
      continue;
    }
    // What comes with chat, and is no map, is a meme.
    const isChat = post.text !== '' && own.length === 0 && drawings.every(({ outcome }) => outcome !== 'placed');
    if (!isChat && drawings.length > 0) said.set(post, withPictures(campaign, post, own, drawings, options));
  }
  return { statements: posts.flatMap((post) => said.get(post) ?? []), illustrations };
}

function follows({ text, files, pictures = [], time }: Post, { time: earlier }: Post): boolean {
  const isBare = text === '' && !files && pictures.length > 0;
  return isBare && time !== undefined && earlier !== undefined && time - earlier <= PICTURE_FOLLOWS;
}

/** Written orders in the light of the picture after them, and the `rest` that it says, of units that they do not order. */
function illustrate(campaign: Campaign, written: Statement[], post: Post, options: Parameters<typeof merge>[3]) {
  const drawings = options.drawingsOf(post).filter(isMarked);
  const differences: OrderNote[] = [];
  const words = written.map((statement) => {
    const [compared = statement] = statement.order ? withPictures(campaign, post, [statement], drawings, options) : [];
    differences.push(...compared.warnings.slice(statement.warnings.length));
    return compared;
  });
  const ordered = new Set<string | null>(written.flatMap(({ order }) => order?.unit ?? []));
  // "Assault, see picture" is finished by the picture that follows it.
  const begun = written.flatMap((statement) =>
    statement.begun && drawings.length > 0 ? { ...statement, post, line: post.line, words: undefined } : [],
  );
  const rest = withPictures(campaign, post, begun, drawings, options).filter(
    ({ unit, problem }) => !ordered.has(unit) && !problem?.readings?.some((order) => ordered.has(order.unit)),
  );
  return { words, rest, differences };
}
