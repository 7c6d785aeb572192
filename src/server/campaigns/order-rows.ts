import { compareIds, lookUp, REFEREE } from '../../kernel/index.ts';
import { isInPlay, type Campaign } from '../../rulesets/meta-campaign/index.ts';
import type { OrderRow } from '../api/index.ts';
import type { Insert } from '../storage/chaining.ts';
import { announceAll, type Announcement } from '../storage/changes.ts';
import { readOrderRows, orderInserts, type Among } from '../storage/orders.ts';
import type { Reader, Writer } from '../storage/tables.ts';
import type { OpenCampaign } from './open.ts';

/** What a row says, apart from whose it is and how it came. */
export type Content = Pick<OrderRow, 'order' | 'problem' | 'warnings' | 'text' | 'words' | 'pictures'>;

/** The open round's rows, by unit: all of them, or those of a side, a group or some units. */
export async function readRows(
  reader: Reader,
  { row, state }: OpenCampaign,
  only: Among = {},
): Promise<Map<string, OrderRow>> {
  const rows = await readOrderRows(reader, row.id, row.round, only);
  const live = rows.filter((held) => stillApplies(state, held)).sort((a, b) => compareIds(a.unit, b.unit));
  return new Map(live.map((held) => [held.unit, held]));
}

/** A row lapses when the GM removes or destroys its unit, or hands it to another side, and while the unit is away. */
export function stillApplies(state: Campaign, { unit, side }: OrderRow): boolean {
  const found = lookUp(state.units, unit);
  return found?.side === side && isInPlay(state, found);
}

/** Stores rows of one round, along with any other inserts, and tells each side of its own. */
export function writeRows(
  writer: Writer,
  game: string,
  rows: readonly OrderRow[],
  others: readonly Insert[] = [],
): Promise<void> {
  const announcements = [...new Map(rows.map((row) => [row.side, row.round]))].map(([side, round]): Announcement => ({
    viewers: [REFEREE, side],
    change: { type: 'orders', round, rows: rows.filter((row) => row.side === side) },
  }));
  return announceAll(writer, game, announcements, [...orderInserts(writer, game, rows), ...others]);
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
