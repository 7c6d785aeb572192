import { dirname } from 'node:path';
import { isMarked } from '../campaign/channel/drawn.ts';
import type { PictureReading } from '../campaign/pictures/index.ts';
import { Authors, authorOf } from '../campaign/reader/channel/authors.ts';
import { readPosts, type Post } from '../campaign/reader/index.ts';
import { Context } from '../campaign/reader/lexicon/context.ts';
import { FileError } from '../formats/document.ts';
import { InputError, LIMITS, must, type Seat } from '../kernel/index.ts';
import { memoised } from '../kernel/memo.ts';
import { readBytes } from '../platform/files.ts';
import { PictureReader } from '../platform/pictures/index.ts';
import { sideOf, unitNamed, type CampaignGame } from '../rulesets/meta-campaign/index.ts';
import { savedFile } from './attached-files.ts';

interface Sources {
  /** The files that are pictures themselves, by name. Each stands as one post. */
  given: ReadonlyMap<string, Uint8Array>;
  /** Whose map a picture is of, where its poster's side is not known. By default, the first side's. */
  seat?: Seat | undefined;
}

/** What is drawn on the pictures of some posts, each read by the maps of its poster's side. */
export async function readDrawings(
  game: CampaignGame,
  posts: readonly Post[],
  { given, seat = '' }: Sources,
): Promise<Map<Post, PictureReading[]>> {
  const drawings = new Map<Post, PictureReading[]>();
  const pictured = posts.filter(({ source = '', saved }) => given.has(source) || saved);
  if (pictured.length === 0) return drawings;
  const { state, pictures } = game;
  const authors = new Authors(new Context(state, {}));
  const written = readPosts(state, posts).flatMap(({ post, order }) =>
    order && unitNamed(state, order.unit) ? { post, order, unit: must(state.units[order.unit]) } : [],
  );
  for (const { post, unit } of written) authors.note(post, unit);
  const places = new Map(posts.map((post, place) => [post, place]));
  const orderedBefore = (later: Post, side: string) => {
    const earlier = written.filter(
      ({ post, unit }) => unit.side === side && (places.get(post) ?? 0) < must(places.get(later)),
    );
    return [...new Map(earlier.map(({ order }) => [order.unit, order])).values()];
  };
  const known = memoised((side: string) => knownTo(game, side));
  const reader = new PictureReader();
  try {
    for (const post of pictured) {
      const own = authors.unitsOf(post).map(({ id }) => id);
      const side = authors.sideOf(post) ?? must(sideOf(state, seat) ?? state.sides[0]).id;
      const { view, last } = known(side);
      const whole = given.get(post.source ?? '');
      const readings: PictureReading[] = [];
      for (const bytes of whole ? [whole] : await savedWith(post)) {
        readings.push(
          typeof bytes === 'string'
            ? { outcome: 'refused', reason: bytes }
            : await reader.read({ bytes, view, last, pictures, own, ordered: orderedBefore(post, side) }),
        );
      }
      if (whole && readings[0]?.outcome === 'refused') throw new FileError(post.source ?? '', null, readings[0].reason);
      // People with no unit post pictures too.
      const isOnlooker = authorOf(post) !== undefined && own.length === 0;
      if (!isOnlooker || readings.some(isMarked)) drawings.set(post, readings);
    }
  } finally {
    await reader.close();
  }
  return drawings;
}

function knownTo(game: CampaignGame, side: string) {
  const round = game.rounds.at(-2)?.round;
  return { view: game.view(side), last: round === undefined ? undefined : game.replay(side, { round, entries: 0 }) };
}

/** The pictures that an export saved with a post, or for each why it could not be had. */
async function savedWith({ source = '', saved = [] }: Post): Promise<(Uint8Array | string)[]> {
  const pictures = [];
  for (const address of saved) {
    const path = await savedFile(dirname(source), address);
    const whyNot = (error: unknown) =>
      `The picture could not be read: ${error instanceof InputError ? error.message : address}`;
    pictures.push(
      path === undefined
        ? `The order may be in the picture ${address}, which is not beside the export.`
        : await readBytes(path, LIMITS.pictureBytes).catch(whyNot),
    );
  }
  return pictures;
}
