import { listWords, REFEREE, sameJson, SPECTATOR } from '../../kernel/index.ts';
import type { Unit } from '../../rulesets/meta-campaign/index.ts';
import type { Filed, Filing, OrderRow } from '../api/index.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { viewerOf, type Actor } from '../seats/actor.ts';
import { picturesFor, showPicture } from '../storage/pictures.ts';
import { once } from '../storage/requests.ts';
import type { GameRow, Writer } from '../storage/tables.ts';
import { checkOrders } from './legality.ts';
import { changeCampaign, expectRound, isLocked, readCampaign, unitInCharge } from './open.ts';
import { readRows, writeRows, type Content } from './order-rows.ts';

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

/** Gives, amends or withdraws some units' orders: all of them, or none. */
export function fileOrders(
  context: Context,
  actor: Actor,
  request: { round: number; key?: string; orders: Filing[] },
): Promise<Filed> {
  return changeCampaign(context, actor.game, (writer, campaign) =>
    once(writer, campaign.row, actor.id, request, async () => {
      const { round, orders } = request;
      expectOrdersOpen(context, actor, campaign.row, round);
      const filings = orders.map((filing) => ({ filing, unit: unitInCharge(actor, campaign.state, filing.unit) }));
      expectWellFormed(orders);
      const held = await readRows(writer, campaign, { units: orders.map(({ unit }) => unit) });
      expectRevisions(orders, held);
      const warnings = await checkOrders(
        writer,
        campaign,
        orders.flatMap(({ order }) => order ?? []),
      );

      const rows: OrderRow[] = [];
      for (const { filing, unit } of filings) {
        await sharePictures(writer, actor, unit, filing.pictures);
        rows.push(nextRow(actor, unit, filing, held.get(unit.id), { round, at: context.now() }));
      }
      await writeRows(
        writer,
        actor.game,
        rows.filter((row) => row !== held.get(row.unit)),
      );
      return { rows, warnings };
    }),
  );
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
  const content: Content = {
    order: filing.order,
    problem: null,
    warnings: [],
    text: filing.text ?? (source === 'player' ? null : (old?.text ?? null)),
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
  for (const { unit, order } of filings) {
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

/** Shows a unit's side the pictures that its order cites, which must be ones that the sender can see. */
async function sharePictures(writer: Writer, actor: Actor, unit: Unit, hashes: string[] = []): Promise<void> {
  for (const hash of hashes) {
    const known = await picturesFor(writer, actor.game, viewerOf(actor))
      .select('hash')
      .where('hash', '=', hash)
      .executeTakeFirst();
    if (!known) throw new Declined('invalid', 'An order cites a picture that has not been uploaded.');
    await showPicture(writer, actor.game, hash, unit.side);
  }
}
