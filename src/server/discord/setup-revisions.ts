import { entriesIn, grouped, idOf, kindIn, type Revisions, type Things } from '../../campaign/revisions.ts';
import type { DiscordSetup, DiscordStatus } from '../api/index.ts';
import { merged } from '../revisions.ts';
import { channelsOf } from '../storage/discord-channels.ts';
import { readLinks, type Links } from '../storage/discord-links.ts';
import type { Reader } from '../storage/tables.ts';
import { readersId } from './links.ts';

type Report = Links['reports'][number] | DiscordSetup['reports'][number];

/** A webhook's URL is never sent back. */
export function masked(report: Report): DiscordStatus['setup']['reports'][number] {
  return 'channel' in report ? report : { ...report, webhook: null };
}

export function setupThings(setup: Omit<DiscordSetup, 'reports'> & { reports: Report[] }): Things {
  const channels = setup.channels.map(({ channel, side, battlegroup }) => ({ channel, side, battlegroup }));
  return new Map<string, unknown>([
    ...grouped('channel', channels, ({ channel }) => channel),
    ...grouped('reports', setup.reports, readersId),
    ...grouped('staff', setup.staff, ({ user }) => user),
    [idOf('reminder'), setup.remindHours],
  ]);
}

export async function readSetupThings(reader: Reader, game: string): Promise<Things> {
  return setupThings({ ...(await readLinks(reader, game)), channels: await channelsOf(reader, game) });
}

/** The set-up that is held, with the changes that were made to the one that was seen. */
export function mergedSetup(held: Things, setup: DiscordSetup, seen: Revisions): DiscordSetup {
  const sent = setupThings(setup);
  // A webhook that is sent as null is left alone, whatever has become of it.
  const left = setup.reports.flatMap((report) =>
    'webhook' in report && report.webhook === null && seen[idOf('reports', readersId(report))]
      ? idOf('reports', readersId(report))
      : [],
  );
  for (const id of left) sent.delete(id);
  const rest = Object.fromEntries(Object.entries(seen).filter(([id]) => !left.includes(id)));
  const things = merged(held, sent, rest, (thing, id) =>
    kindIn(id) === 'reports' ? (thing as Report[]).map(masked) : thing,
  );
  const isSent = (report: Report): report is DiscordSetup['reports'][number] =>
    (setup.reports as Report[]).includes(report);
  return {
    channels: entriesIn('channel', things),
    reports: entriesIn<Report>('reports', things).map((report) => (isSent(report) ? report : masked(report))),
    staff: entriesIn('staff', things),
    remindHours: things.get(idOf('reminder')) as number | null,
  };
}
