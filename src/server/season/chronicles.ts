import type { Chronicle } from '../../campaign/season/index.ts';
import type { Seat } from '../../kernel/index.ts';
import type { OpenCampaign } from '../campaigns/open.ts';
import type { Context } from '../context.ts';
import { Declined } from '../failure.ts';
import { findRound, listHeadings } from '../storage/rounds.ts';

/** Every round as a viewer knew it, oldest first, down to the open one with the GM's edits in it. Each is worked out once. */
export async function readChronicles(context: Context, { row }: OpenCampaign, viewer: Seat): Promise<Chronicle[]> {
  const { reader } = context.database;
  const listed = await listHeadings(reader, row.id, row.round + 1);
  const chronicles: Chronicle[] = [];
  for (const which of listed) {
    const make = async () => {
      const record = await findRound(reader, row.id, which);
      if (!record) throw new Declined('conflict', 'The round has just changed. Try again.');
      return context.workers.run('chronicle', { record, viewer });
    };
    const version = which.round === row.round ? row.revision : `${row.created_at} ${which.round} ${which.attempt}`;
    const made = await context.made.forceFetch(`chronicle ${row.id} ${version} ${viewer}`, { context: make });
    chronicles.push(JSON.parse(made.chronicle as string) as Chronicle);
  }
  return chronicles;
}
