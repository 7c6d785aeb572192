import { orderRowSchema, type OrderRow } from '../api/orders.ts';
import { digest } from '../secrets.ts';
import type { Insert } from './chaining.ts';
import { jsonColumn } from './codec.ts';
import { batches, type Reader, type Writer } from './tables.ts';

const orderRow = jsonColumn('orders.data', orderRowSchema);

const groupHash = (name: string) => digest(name.toLowerCase()).slice(0, 16);

/** The rows of a side, a group or some units. */
export interface Among {
  side?: string;
  group?: string;
  units?: readonly string[];
}

export async function readOrderRows(reader: Reader, game: string, round: number, only: Among): Promise<OrderRow[]> {
  let query = reader.selectFrom('orders').select('data').where('game', '=', game).where('round', '=', round);
  if (only.side !== undefined) query = query.where('side', '=', only.side);
  if (only.group !== undefined) query = query.where('group_hash', '=', groupHash(only.group));
  const queries = only.units ? [...batches(only.units)].map((some) => query.where('unit', 'in', some)) : [query];
  const found = await Promise.all(queries.map((some) => some.execute()));
  return found.flat().map(({ data }) => orderRow.read(data));
}

export function orderInserts(writer: Writer, game: string, rows: readonly OrderRow[]): Insert[] {
  return [...batches(rows)].map((some) =>
    writer
      .insertInto('orders')
      .values(
        some.map((row) => ({
          game,
          round: row.round,
          unit: row.unit,
          side: row.side,
          group_hash: row.order?.group === undefined ? null : groupHash(row.order.group),
          data: orderRow.write(row),
        })),
      )
      .onConflict((conflict) =>
        conflict.columns(['game', 'round', 'unit']).doUpdateSet((column) => ({
          side: column.ref('excluded.side'),
          group_hash: column.ref('excluded.group_hash'),
          data: column.ref('excluded.data'),
        })),
      ),
  );
}
