import { compareIds, lookUp, REFEREE } from '../../kernel/index.ts';
import { isInPlay, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import { digest } from '../secrets.ts';
import { announce } from '../storage/changes.ts';
import { batches, type Reader, type Writer } from '../storage/tables.ts';
import type { OpenCampaign } from './open.ts';

/** What a row says, apart from whose it is and how it came. */
export type Content = Pick<OrderRow, 'order' | 'problem' | 'warnings' | 'text' | 'words' | 'pictures'>;

const groupHash = (name: string) => digest(name.toLowerCase()).slice(0, 16);

/** The open round's rows, by unit: all of them, or those of a side, a group or some units. */
export async function readRows(
  reader: Reader,
  { row, state }: OpenCampaign,
  only: { side?: string; group?: string; units?: readonly string[] } = {},
): Promise<Map<string, OrderRow>> {
  let query = reader.selectFrom('orders').select('data').where('game', '=', row.id).where('round', '=', row.round);
  if (only.side !== undefined) query = query.where('side', '=', only.side);
  if (only.group !== undefined) query = query.where('group_hash', '=', groupHash(only.group));
  const queries = only.units ? [...batches(only.units)].map((some) => query.where('unit', 'in', some)) : [query];
  const found = await Promise.all(queries.map((some) => some.execute()));
  const rows = found.flat().map(({ data }) => JSON.parse(data) as OrderRow);
  const live = rows.filter((held) => stillApplies(state, held)).sort((a, b) => compareIds(a.unit, b.unit));
  return new Map(live.map((held) => [held.unit, held]));
}

/** A row lapses when the GM removes or destroys its unit, or hands it to another side, and while the unit is away. */
export function stillApplies(state: Campaign, { unit, side }: OrderRow): boolean {
  const found = lookUp(state.units, unit);
  return found?.side === side && isInPlay(state, found);
}

/** Stores rows of one round, and tells each side of its own. */
export async function writeRows(writer: Writer, game: string, rows: readonly OrderRow[]): Promise<void> {
  for (const some of batches(rows)) {
    await writer
      .insertInto('orders')
      .values(
        some.map((row) => ({
          game,
          round: row.round,
          unit: row.unit,
          side: row.side,
          group_hash: row.order?.group === undefined ? null : groupHash(row.order.group),
          data: JSON.stringify(row),
        })),
      )
      .onConflict((conflict) =>
        conflict.columns(['game', 'round', 'unit']).doUpdateSet((column) => ({
          side: column.ref('excluded.side'),
          group_hash: column.ref('excluded.group_hash'),
          data: column.ref('excluded.data'),
        })),
      )
      .execute();
  }
  for (const [side, { round }] of new Map(rows.map((row) => [row.side, row]))) {
    await announce(writer, game, [REFEREE, side], {
      type: 'orders',
      round,
      rows: rows.filter((row) => row.side === side),
    });
  }
}

/** The GM takes back whatever some units were ordered. */
export async function withdrawOrders(
  writer: Writer,
  campaign: OpenCampaign,
  units: readonly string[],
  stamp: Pick<OrderRow, 'by' | 'at'>,
): Promise<void> {
  const blank: Content = { order: null, problem: null, warnings: [], text: null, words: undefined, pictures: [] };
  const rows = [...(await readRows(writer, campaign, { units })).values()].filter(
    ({ order, problem }) => order ?? problem,
  );
  await writeRows(
    writer,
    campaign.row.id,
    rows.map((row) => ({ ...row, ...blank, ...stamp, source: 'gm', revision: row.revision + 1 })),
  );
}
