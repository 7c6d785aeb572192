import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import {
  picturesIn,
  readRound,
  roundPosts,
  type AttachedTexts,
  type ChannelOptions,
  type Pasting,
} from '../../campaign/channel/index.ts';
import { Mailbag, storyOf, type DispatchPicture } from '../../campaign/dispatch/index.ts';
import type { PictureReading } from '../../campaign/pictures/index.ts';
import type { Post } from '../../campaign/reader/index.ts';
import { withStaffOrders, type Stances } from '../../campaign/staff/index.ts';
import {
  copy,
  followInWords,
  Game,
  lookUp,
  must,
  REFEREE,
  replayFor,
  type LogLine,
  type Picture,
  type Refusal,
  type Seat,
} from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import type { Drawables } from '../../platform/decoding.ts';
import { dispatchPicture } from '../../platform/dispatch-pictures.ts';
import { REPORT_FILES, reportFile, wholeReportPage } from '../../platform/report-files.ts';
import {
  metaCampaign,
  type Campaign,
  type CampaignEvent,
  type CampaignTypes,
  type ResolveCommand,
} from '../../rulesets/meta-campaign/index.ts';
import type { Draft, RoundReplay, Settings } from '../api/index.ts';
import { MOST_ROW_PICTURES } from '../api/orders.ts';
import type { Made } from '../context.ts';
import { draftColumns, type DraftColumns } from '../storage/drafts.ts';
import type { StoredPicture } from '../storage/pictures.ts';
import { roundRecord, saveOf, type StoredGame } from '../storage/stored-game.ts';
import type { StoredRound } from '../storage/tables.ts';
import type { Desk } from './queries.ts';
import { gatherSayings, type Sayings } from './sayings.ts';

// The work that grows with a campaign. It runs in workers, and takes and gives text, which is quick to pass.

interface Pasted {
  view: string;
  posts: string | Post[];
  pasting: Pasting;
  texts?: AttachedTexts;
  /** The export's pictures that have been read, by its address for each. */
  drawings?: Record<string, { hash: string; reading: PictureReading }>;
}

/** `pictures` are all that the export saved with the round's posts. */
export function readSayings({
  view,
  posts: given,
  pasting,
  texts,
  drawings = {},
  ...settings
}: Pasted & Settings & ChannelOptions): Sayings & {
  channel?: Desk;
  unreadTexts?: string[];
  pictures: ReturnType<typeof picturesIn>;
} {
  const campaign = JSON.parse(view) as Campaign;
  const { selection, unreadTexts, ...round }: ReturnType<typeof roundPosts> =
    typeof given === 'string' ? roundPosts(campaign, given, { ...settings, texts }) : { posts: given };
  const readIn = ({ saved = [] }: Post) => saved.flatMap((address) => lookUp(drawings, address) ?? []);
  const drawingsOf = (post: Post) => readIn(post).map(({ reading }) => reading);
  const gather = (known: Campaign, when?: Pasting) => {
    const { statements, illustrations } = readRound(known, round, {
      ...settings,
      ...(Object.keys(drawings).length > 0 && { drawingsOf }),
    });
    const following = groupBy([...illustrations.keys()], (post) => illustrations.get(post)?.of);
    const picturesOf = (post: Post) => [post, ...(following.get(post) ?? [])].flatMap(readIn).map(({ hash }) => hash);
    return gatherSayings(statements, when, (post) => [...new Set(picturesOf(post))].slice(0, MOST_ROW_PICTURES));
  };
  const said = {
    ...gather(campaign, pasting),
    messages: selection,
    unreadTexts,
    pictures: picturesIn(campaign, round.posts),
  };
  const channel = campaign.viewer === REFEREE ? channelOf(campaign, said) : undefined;
  if (!channel || said.doubts.length === 0) return { ...said, channel };
  // The side will see these queries, so they are what its own Tac-Com would have got.
  return { ...said, doubts: gather(metaCampaign.view(campaign, channel.side)).doubts, channel };
}

/** Whose channel the GM has pasted, if its players all order one side's units. */
function channelOf({ units }: Campaign, { sayings }: Sayings): (Desk & { side: string }) | undefined {
  const ordered = sayings.flatMap(({ unit }) => lookUp(units, unit) ?? []);
  const [first] = ordered;
  if (!first || sayings.some(({ author }) => author === undefined)) return undefined;
  if (ordered.some(({ side }) => side !== first.side)) return undefined;
  const shared = ordered.every(({ battlegroup }) => battlegroup === first.battlegroup);
  return { side: first.side, battlegroup: (shared && first.battlegroup) || null };
}

/** Gives the columns of a draft. */
export function resolveRound(input: { stored: StoredGame; command: string; stances: Stances }): Refusal | DraftColumns {
  const game = Game.resume(metaCampaign, saveOf<CampaignTypes>(input.stored));
  const command = withStaffOrders(game.state, JSON.parse(input.command) as ResolveCommand, input.stances);
  const played = game.play(REFEREE, command);
  if (!played.ok) return played.refusal;
  const stale: Draft['stale'] = played.events.flatMap((event) =>
    event.type === 'overruled' && event.stale !== undefined ? { unit: event.unit, reason: event.stale } : [],
  );
  const [resolved, next] = game.rounds;
  return draftColumns(must(resolved, 'a round'), must(next, 'the next round'), stale);
}

/** A resolved round, and who it is told to. */
export interface Telling {
  record: StoredRound;
  viewer: Seat;
  dice: RoundReplay['dice'];
  /** Those of its maps, and of its stories, if the file that is wanted shows them. */
  pictures?: Drawables;
  stories?: Drawables;
  /** The one file to make, since drawing is costly. */
  wanted?: DispatchPicture | undefined;
}

function told({ record: stored, viewer, dice }: Telling): RoundReplay {
  const record = roundRecord<CampaignTypes>(stored);
  const entered = record.entries.some((entry) => entry.entered !== undefined);
  return { round: record.round, dice, entered, ...replayFor(metaCampaign, record, viewer) };
}

export function replay(telling: Telling): Made {
  return { replay: new TextEncoder().encode(JSON.stringify(told(telling))) };
}

export function embedded(pictures: StoredPicture[]): Record<string, Picture> {
  return Object.fromEntries(
    pictures.map(({ hash, type, bytes }) => [hash, { type, base64: Buffer.from(bytes).toString('base64') }]),
  );
}

export async function report(telling: Telling): Promise<Made> {
  const round = told(telling);
  const options = { dice: round.dice, entered: round.entered, pictures: telling.pictures, stories: telling.stories };
  const file = must(
    REPORT_FILES.find((name) => name === telling.wanted?.file),
    "a report's file",
  );
  return { file: await (file === 'report.html' ? wholeReportPage(round, options) : reportFile(round, file, options)) };
}

/** A side's maps are asked for one by one, and all come from the same replay. */
const mailbags = new LRUCache<Seat, { record: StoredRound; key: string; mailbag: Mailbag }>({
  max: 2,
  ttl: 60_000,
  ttlAutopurge: true,
});

function mailbagOf(telling: Telling): Mailbag {
  const { viewer, record, dice } = telling;
  const known = mailbags.get(viewer);
  if (known?.key === dice.key && isDeepStrictEqual(known.record, record)) return known.mailbag;
  const round = told(telling);
  const mailbag = new Mailbag(round, round);
  mailbags.set(viewer, { record, key: dice.key, mailbag });
  return mailbag;
}

export function dispatches(telling: Telling): Made {
  return { dispatches: JSON.stringify(mailbagOf(telling).dispatches()) };
}

/** The stories that the GM addressed to a Discord channel. Only the GM's own replay has them. */
export function channelStories(telling: Telling): Made {
  const { round, seen } = told(telling);
  // One with no stage was told while orders were open, and posted then.
  const stories = seen.flatMap((event) =>
    event.type === 'narrated' && event.channel !== undefined && event.stage
      ? { channel: event.channel, ...storyOf(event, round) }
      : [],
  );
  return { stories: JSON.stringify(stories) };
}

export async function dispatchDrawing(telling: Telling): Promise<Made> {
  const file = await dispatchPicture(mailbagOf(telling), must(telling.wanted, 'a picture'), telling.pictures);
  return file ? { file } : {};
}

const PARTIES = ['unit', 'target', 'patient', 'transport', 'infantry', 'from'];

function unitsIn(event: CampaignEvent): string[] {
  if (event.type === 'unit-placed') return [event.unit.id];
  const fields: Record<string, unknown> = { ...event };
  return PARTIES.map((field) => fields[field]).filter((party) => typeof party === 'string');
}

/** Each unit's lines of the round, as JSON: what it did, and what was done to it. */
export function accounts(telling: Telling): Made {
  const { before, seen } = told(telling);
  const view = copy(before);
  const lines = new Map<string, LogLine[]>();
  for (const event of seen) {
    const line = followInWords(metaCampaign, view, event);
    if (!line) continue;
    for (const unit of new Set(unitsIn(event))) lines.set(unit, [...(lines.get(unit) ?? []), line]);
  }
  return Object.fromEntries([...lines].map(([unit, own]) => [unit, JSON.stringify(own)]));
}
