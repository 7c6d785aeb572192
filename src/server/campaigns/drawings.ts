import type { PictureReading, Tap } from '../../campaign/pictures/index.ts';
import { labelSpan, tileNamed, type Grid } from '../../geometry/index.ts';
import { lookUp, must, REFEREE } from '../../kernel/index.ts';
import type { PictureRequest } from '../../platform/pictures/index.ts';
import type { BodyOf, Posts } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { downloadPicture } from '../pictures.ts';
import type { Actor } from '../seats/actor.ts';
import { withUnits } from '../seats/owners.ts';
import { digest } from '../secrets.ts';
import { picturesToDraw } from './art.ts';
import { lastReplay } from './history.ts';
import { expectRound, lookingAs, readCampaign, type OpenCampaign } from './open.ts';
import { readRows } from './order-rows.ts';

// Orders that are drawn on a picture (MC-50). The reader is handed only what one side has been shown.

type Request = BodyOf<'POST /api/campaigns/:game/drawings'>;
type Drawing = Pick<PictureRequest, 'bytes' | 'own' | 'taps'> & { side: string };

export async function readUploaded(context: Context, actor: Actor, request: Request): Promise<PictureReading> {
  const campaign = await readCampaign(context, actor.game);
  expectRound(campaign.row, request.round);
  const side = drawingSide(actor, campaign, request.side);
  const taps = request.taps && tapsOn(campaign.state.board.grid, request.taps);
  const bytes = await uploadedBytes(context, actor, request.picture);
  return readDrawing(context, campaign, { side, bytes, taps, own: await ownUnits(context, campaign, actor) });
}

/** Reads those of an export's `wanted` pictures that were uploaded with it, and gives them by address. */
export async function readExported(
  context: Context,
  actor: Actor,
  campaign: OpenCampaign,
  { side: named, pictures = {} }: Pick<Posts, 'side' | 'pictures'>,
  wanted: readonly { address: string; own?: string[] }[],
): Promise<Record<string, { hash: string; reading: PictureReading }> | undefined> {
  const side = drawingSide(actor, campaign, named);
  const read = new Map<string, { hash: string; reading: PictureReading }>();
  for (const { address, own } of wanted) {
    const hash = lookUp(pictures, address);
    if (hash === undefined) continue;
    const bytes = await uploadedBytes(context, actor, hash);
    read.set(address, { hash, reading: await readDrawing(context, campaign, { side, bytes, own }) });
  }
  return read.size > 0 ? Object.fromEntries(read) : undefined;
}

/** Not even the GM's picture is read by the whole truth, which no player's was drawn on. */
function drawingSide(actor: Actor, { state }: OpenCampaign, named: string | undefined): string {
  const viewer = lookingAs(actor, state, named);
  if (viewer === REFEREE) return must(state.sides[0], 'a side').id;
  if (!state.sides.some(({ id }) => id === viewer)) throw new Declined('invalid', 'Only a side gives orders.');
  return viewer;
}

/** Refused alike if there is no such picture, and if it is another side's. */
async function uploadedBytes(context: Context, actor: Actor, hash: string): Promise<Uint8Array> {
  return (await downloadPicture(context, actor, hash)).contents as Uint8Array;
}

async function ownUnits(context: Context, { state }: OpenCampaign, actor: Actor): Promise<string[] | undefined> {
  if (actor.role !== 'player') return undefined;
  return (await withUnits(context.database.reader, state, actor)).units;
}

function tapsOn(grid: Grid, taps: NonNullable<Request['taps']>): [Tap, Tap] {
  const [first, second] = taps.map(({ pixel, tile: name }): Tap => {
    const tile = tileNamed(grid, name);
    if (tile === null) throw new Declined('invalid', `${name} is not a tile. They run from ${labelSpan(grid)}.`);
    return { pixel, tile };
  });
  return [must(first), must(second)];
}

/** A picture is read once for each position and set of orders, however often it is previewed. */
export async function readDrawing(context: Context, campaign: OpenCampaign, drawing: Drawing): Promise<PictureReading> {
  const { side, bytes, own, taps } = drawing;
  const rows = await readRows(context.database.reader, campaign, { side });
  const ordered = [...rows.values()].flatMap(({ order }) => order ?? []);
  const make = async () => {
    const maps = await mapsOf(context, campaign, side);
    return { reading: JSON.stringify(await context.pictureReader.read({ bytes, own, taps, ordered, ...maps })) };
  };
  const position = [campaign.row.id, campaign.row.revision, side, digest(JSON.stringify(ordered))];
  const key = JSON.stringify(['drawing', position, digest(bytes), own, taps]);
  const made = await context.made.forceFetch(key, { context: make });
  return JSON.parse(made.reading as string) as PictureReading;
}

/** What this round's and last round's maps were drawn from, for one side. */
async function mapsOf(context: Context, campaign: OpenCampaign, side: string) {
  const view = campaign.opened.view(side);
  const last = await lastReplay(context, campaign, side);
  return { view, last, pictures: await picturesToDraw(context, campaign.row.id, [view, last?.before ?? view]) };
}
