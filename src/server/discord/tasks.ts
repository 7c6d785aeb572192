import { readDrawnPosts, secondHandQueries } from '../../campaign/channel/index.ts';
import { cropAround } from '../../campaign/dispatch/index.ts';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import { reviewStatements, type Post, type Query, type Statement } from '../../campaign/reader/index.ts';
import { intentionsScene, ringsRound } from '../../campaign/report/intentions.ts';
import type { Point } from '../../geometry/index.ts';
import { lookUp } from '../../kernel/index.ts';
import type { Drawables } from '../../platform/decoding.ts';
import { scenePng } from '../../platform/png.ts';
import {
  placeOf,
  reviewOrders,
  type Campaign,
  type Order,
  type OrderNote,
} from '../../rulesets/meta-campaign/index.ts';
import type { Settings } from '../api/index.ts';
import { gatherSayings, type Doubt, type Sayings } from '../campaigns/sayings.ts';
import type { Sketch } from '../storage/discord-letters.ts';
import { differenceText, strayText, unreadText, verdictOn, type Verdict } from './answers.ts';

/** A post, and the units that it may order. */
export interface Utterance extends Post {
  id: string;
  authorId: string;
  sentAt: string;
  charge: string[];
  /** What was read from its pictures. */
  drawings?: PictureReading[];
  /** It is here only because another replies to it. It may be from an earlier round, so nothing that it says is filed. */
  background?: true;
}

/** What one post comes to, among those round it. */
export interface Hearing {
  /** The last word on each unit that any of the posts speak of, and the post that had it. */
  sayings: (Sayings['sayings'][number] & Pick<Utterance, 'sentAt' | 'authorId'>)[];
  /** What this post says of each unit. */
  verdicts: Verdict[];
  /** What it says that changes no unit, and its words that were not read. */
  strays: string[];
  /** The units of the written orders that it is only a picture of. */
  illustrated: string[];
  /** What may be an order, and waits for a person. */
  queries: Query[];
  /** Those, and its problems that are tied to no unit, for the Tac-Com's list. */
  doubts: Doubt[];
}

export interface Overheard {
  view: string;
  settings: Settings;
  posts: Utterance[];
  id: string;
  /** It came through another bot or a webhook, and is the only post. */
  relayed?: true;
  /** The side's pending orders, which a join may follow. */
  pending: Order[];
}

function hearPost({ view: text, settings, posts, id, relayed, pending }: Overheard): Hearing {
  const view = JSON.parse(text) as Campaign;
  const mayOrder = (post: Post, unit: string) => (post as Utterance).charge.includes(unit);
  const drawingsOf = (post: Post) => (post as Utterance).drawings ?? [];
  const drawn = readDrawnPosts(view, relayed ? [] : posts, { ...settings, mayOrder, drawingsOf });
  const illustration = [...drawn.illustrations].find(([post]) => post.id === id)?.[1];
  const heard = relayed
    ? secondHandQueries(
        view,
        posts.map((post) => ({ post, as: 'relayed' })),
        pending,
        settings,
      )
    : drawn.statements;
  const statements = heard.filter(({ post }) => !(post as Utterance).background);
  const lastPosts = new Map(statements.map(({ unit, post }) => [unit, post as Utterance]));
  const sayings = gatherSayings(statements).sayings.flatMap((saying) => {
    const post = lastPosts.get(saying.unit);
    return post ? { ...saying, sentAt: post.sentAt, authorId: post.authorId } : [];
  });

  // Rows do not keep a statement's company, so the answer must not count on it.
  const own = statements
    .filter(({ post }) => post.id === id)
    .map((said): Statement => ({ ...said, company: undefined }));
  const together = own.some(({ order }) => order?.type === 'join' || order?.group !== undefined);
  const reading = own.length > 0 ? reviewStatements(view, own, together ? pending : []) : null;
  const latest = new Map(own.flatMap((said) => (said.unit === null ? [] : [[said.unit, said] as const])));
  const verdicts = reading ? [...latest].map(([unit, said]) => verdictOn(view, reading, unit, said)) : [];
  const strays = own.flatMap(({ unit, problem, query }) =>
    unit === null && problem && !query ? strayText(view, problem) : [],
  );
  const told = [...verdicts.map((verdict) => verdict.text), ...strays];
  return {
    sayings,
    verdicts,
    strays: [
      ...strays,
      ...(illustration?.differences ?? []).map((note) => differenceText(view, note)),
      ...unreadText([...latest.values()], told),
    ],
    illustrated: illustration?.units ?? [],
    queries: own.flatMap(({ query }) => query ?? []),
    doubts: gatherSayings(own).doubts,
  };
}

const MARGIN_TILES = 1.5;
/** Discord shows a picture about this shape without shrinking it. */
const LEAST_TILES = [7, 5] as const;

async function drawSketch(input: { view: string; sketch: Sketch; pictures: Drawables }): Promise<Uint8Array | null> {
  const view = JSON.parse(input.view) as Campaign;
  const { plans, problems } = input.sketch;
  const whereIs = (id: string | null | undefined): Point[] => {
    const unit = lookUp(view.units, id ?? '');
    const place = unit ? placeOf(view, unit) : lookUp(view.structures, id ?? '')?.at;
    return place ? [place] : [];
  };
  const points = [
    ...[...plans, ...problems].flatMap(({ unit }) => whereIs(unit)),
    ...plans.flatMap(({ route, beyond, order }) => [
      ...route,
      ...beyond,
      ...(order.at ? [order.at] : []),
      ...whereIs(order.target),
    ]),
  ];
  if (points.length === 0) return null;
  const options = {
    pictures: input.pictures,
    crop: cropAround(view.board.grid, points, MARGIN_TILES, LEAST_TILES),
    width: 900,
    key: false,
  };
  const scene = intentionsScene(view, plans, problems);
  const rings = ringsRound(
    view,
    plans.map(({ unit }) => unit),
  );
  return scenePng({ ...scene, marks: [...scene.marks, ...rings] }, options);
}

/** A side's units that owe an order and have none accepted, and the problems among them. */
function muster(input: { view: string; orders: Order[]; problems: OrderNote[] }): {
  missing: string[];
  problems: OrderNote[];
} {
  const view = JSON.parse(input.view) as Campaign;
  const review = reviewOrders(view, input.orders, input);
  const problems = [...input.problems, ...review.problems];
  const isOwed = (id: string) => view.units[id]?.aboard === undefined || problems.some(({ unit }) => unit === id);
  return { missing: review.missing.filter(isOwed), problems };
}

export const discordTasks = { hearPost, drawSketch, muster };
