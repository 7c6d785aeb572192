import { listWords, REFEREE, sameJson, SPECTATOR } from '../../kernel/index.ts';
import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Filed, Filing, OrderRow, QueryRow } from '../api/index.ts';
import { filedSchema } from '../api/orders.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { viewerOf, type Actor } from '../seats/actor.ts';
import { withUnits } from '../seats/owners.ts';
import { showPicture } from '../storage/picture-viewers.ts';
import { canSeePicture } from '../storage/pictures.ts';
import { writeQueries } from '../storage/queries.ts';
import { Receipts, replyColumn } from '../storage/requests.ts';
import type { GameRow, Writer } from '../storage/tables.ts';
import { checkOrders } from './legality.ts';
import { expectRound, isLocked, openCampaign, readCampaign, unitInCharge, type OpenCampaign } from './open.ts';
import { readRows, writeRows, type Content } from './order-rows.ts';
import { queriesToSettle } from './queries.ts';

export async function listOrders(context: Context, actor: Actor): Promise<{ round: number; rows: OrderRow[] }> {
  const campaign = await readCampaign(context, actor.game);
  const { round } = campaign.row;
  const viewer = viewerOf(actor);
  if (viewer === SPECTATOR) return { round, rows: [] };
  const rows = await readRows(context.database.reader, campaign, viewer === REFEREE ? {} : { side: viewer });
  return { round, rows: [...rows.values()] };
}

export function expectOrdersOpen(context: Context, actor: Actor, row: GameRow, round: number): void {
  expectRound(row, round);
  if (actor.role !== 'gm' && isLocked(row, context.now())) {
    throw new Declined('locked', `The deadline for round ${round} has passed. Only the GM can change an order now.`);
  }
}

const filedReply = replyColumn(filedSchema);

interface FilingRequest {
  actor: Actor;
  request: { round: number; key?: string; orders: Filing[] };
}

/** Gives, amends or withdraws some units' orders: all of them, or none. */
export function fileOrders(context: Context, actor: Actor, request: FilingRequest['request']): Promise<Filed> {
  return context.database.changeTogether(actor.game, 'orders', { actor, request }, async (writer, row, dispatches) =>
    fileTogether(context, writer, await openCampaign(context, writer, row), dispatches),
  );
}

/** Takes each dispatch in turn, but reads and writes once for them all. */
async function fileTogether(
  context: Context,
  writer: Writer,
  campaign: OpenCampaign,
  dispatches: FilingRequest[],
): Promise<PromiseSettledResult<Filed>[]> {
  const { row } = campaign;
  const sent = dispatches.map((dispatch) => ({ ...dispatch, seat: dispatch.actor.id }));
  const receipts = await Receipts.read(writer, row.id, filedReply, sent);
  const units = dispatches.flatMap(({ request }) => request.orders.map(({ unit }) => unit));
  const stored = await readRows(writer, campaign, { units });
  const held = new Map(stored);
  const outcomes: PromiseSettledResult<Filed>[] = [];
  for (const dispatch of sent) {
    try {
      const value = await receipts.once(dispatch, () => file(context, writer, campaign, held, dispatch));
      outcomes.push({ status: 'fulfilled', value });
    } catch (reason) {
      // Anything else may have ended the transaction.
      if (!(reason instanceof Declined)) throw reason;
      outcomes.push({ status: 'rejected', reason });
    }
  }
  const changed = [...held.values()].filter((latest) => latest !== stored.get(latest.unit));
  await writeRows(writer, row.id, changed, receipts.inserts(writer, row));
  return outcomes;
}

/** Puts a dispatch's rows into `held`. Nothing undoes one that is refused, so every refusal comes before any change. */
async function file(
  context: Context,
  writer: Writer,
  campaign: OpenCampaign,
  held: Map<string, OrderRow>,
  { actor, request: { round, orders } }: FilingRequest,
): Promise<Filed> {
  expectOrdersOpen(context, actor, campaign.row, round);
  const owner = await withUnits(
    writer,
    campaign.state,
    actor,
    orders.map(({ unit }) => unit),
  );
  const filings = orders.map((filing) => ({ filing, unit: unitInCharge(owner, campaign.state, filing.unit) }));
  expectWellFormed(orders);
  expectRevisions(orders, held);
  const ids = orders.flatMap(({ query }) => query ?? []);
  const settled = await queriesToSettle(writer, campaign, actor, ids);
  const posts = new Map(settled.map(({ row }) => [row.id, row]));
  for (const { filing, unit } of filings) {
    if ((posts.get(filing.query ?? '')?.side ?? unit.side) !== unit.side)
      throw new Declined('invalid', `That query was posted for another side than ${unit.id}'s.`);
  }
  const given = orders.flatMap(({ order }) => order ?? []);
  const warnings = await checkOrders(writer, campaign, given);
  for (const hash of new Set(orders.flatMap(({ pictures = [] }) => pictures))) await expectPicture(writer, actor, hash);

  await writeQueries(writer, actor.game, round, settled);
  for (const { filing, unit } of filings) {
    for (const hash of filing.pictures ?? posts.get(filing.query ?? '')?.pictures ?? [])
      await showPicture(writer, actor.game, hash, unit.side);
  }
  const when = { round, at: context.now() };
  const rows = filings.map(({ filing, unit }) =>
    nextRow(actor, unit, withPost(filing, posts.get(filing.query ?? '')), held.get(unit.id), when),
  );
  for (const row of rows) held.set(row.unit, row);
  return { rows, warnings };
}

/** A filing that settles a query keeps that query's post beside the order. */
function withPost(filing: Filing, query: QueryRow | undefined): Filing {
  if (!query) return filing;
  const pictures = filing.pictures ?? (query.pictures.length > 0 ? query.pictures : undefined);
  return { ...filing, text: query.text, words: query.words, pictures };
}

/** The row that a filing leaves, which is the old one itself if it says nothing new. */
function nextRow(
  actor: Actor,
  unit: Unit,
  filing: Filing,
  old: OrderRow | undefined,
  when: { round: number; at: string },
): OrderRow {
  const source = actor.role === 'gm' || actor.role === 'taccom' ? actor.role : 'player';
  const kept = filing.text === undefined && source !== 'player' ? old : filing;
  const content: Content = {
    order: filing.order,
    problem: null,
    warnings: [],
    text: kept?.text ?? null,
    words: kept?.words,
    pictures: filing.pictures ?? old?.pictures ?? [],
  };
  if (old && sameJson(old, { ...old, ...content })) return old;
  return {
    unit: unit.id,
    side: unit.side,
    revision: (old?.revision ?? 0) + 1,
    ...content,
    source,
    by: actor.name,
    ...when,
  };
}

function expectWellFormed(filings: Filing[]): void {
  const units = new Set<string>();
  for (const { unit, order, text, words } of filings) {
    if (words && words.map((word) => word.text).join('') !== text)
      throw new Declined('invalid', `The words for ${unit}, joined, are not its text.`);
    if (units.has(unit)) throw new Declined('invalid', `${unit} is given two orders.`);
    if (order && order.unit !== unit) throw new Declined('invalid', `The order for ${unit} names ${order.unit}.`);
    units.add(unit);
  }
}

function expectRevisions(filings: Filing[], held: Map<string, OrderRow>): void {
  const late = filings.filter(
    ({ unit, revision }) => revision !== undefined && revision !== (held.get(unit)?.revision ?? 0),
  );
  if (late.length === 0) return;
  const message = `Someone else has just changed the order for ${listWords(late.slice(0, 10).map(({ unit }) => unit))}.`;
  throw new Declined('conflict', `${message} Look at it, then send yours again.`, {
    rows: late.flatMap(({ unit }) => held.get(unit) ?? []),
  });
}

/** An order shows its pictures to the unit's side, so they must be ones that the sender can see. */
async function expectPicture(writer: Writer, actor: Actor, hash: string): Promise<void> {
  if (!(await canSeePicture(writer, actor.game, viewerOf(actor), hash)))
    throw new Declined('invalid', 'An order cites a picture that has not been uploaded.');
}
