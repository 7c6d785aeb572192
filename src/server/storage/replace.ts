import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sql } from 'kysely';
import { InputError } from '../../kernel/index.ts';
import { copyTables, restore, tablesInOrder, using, type Copied } from './backup.ts';
import { clearLease } from './discord-lease.ts';
import { engineFor, sqliteEngine } from './engines.ts';
import { deleteLinksOf, insertLink, readLinksOf } from './links.ts';
import { ensureSeat, HOST_SEAT } from './seats.ts';
import { insertSession, readSessionsOf } from './sessions.ts';
import type { Writer } from './tables.ts';

/** Does some work with a copy of a backup that is known to be sound, and has today's tables. The folder is scratch. */
export async function withStaged<T>(file: string, folder: string, work: (staged: string) => Promise<T>): Promise<T> {
  const clear = () => rm(folder, { recursive: true, force: true });
  const staged = join(folder, basename(file));
  await clear();
  try {
    await restore(file, staged);
    await using(sqliteEngine(staged), (engine) => engine.migrate());
    return await work(staged);
  } finally {
    await clear();
  }
}

/** Another server would go on writing, and go on trusting what it remembers. This one must have closed its own connections. */
export async function expectUnshared(address: string): Promise<void> {
  if (!(await using(engineFor(address), (engine) => engine.isShared()))) return;
  throw new InputError(
    'Another server or program has this database open, so nothing was restored. Stop it, and try again.',
  );
}

/** Puts a staged backup's rows in the place of a database's, in one transaction. */
export function replaceWith(staged: string, address: string): Promise<Copied> {
  return using(sqliteEngine(staged), (backup) =>
    using(engineFor(address), async (target) => {
      await target.start(() => undefined);
      const tables = await tablesInOrder(backup.reader);
      return target.reader.transaction().execute((writer) =>
        keepingTheHost(writer, async () => {
          for (const table of tables.toReversed()) await sql`delete from ${sql.id(table)}`.execute(writer);
          const copied = await copyTables(writer, tables, (table) => backup.rows(backup.reader, table));
          // Whichever server held the gateway then is gone.
          await clearLease(writer);
          return copied;
        }),
      );
    }),
  );
}

/** Whoever is the host stays the host, and a host's link that has been revoked does not come back. */
async function keepingTheHost<T>(writer: Writer, work: () => Promise<T>): Promise<T> {
  const links = await readLinksOf(writer, HOST_SEAT.id);
  const sessions = await readSessionsOf(writer, HOST_SEAT.id);
  const result = await work();
  await deleteLinksOf(writer, HOST_SEAT.id);
  for (const link of links) {
    await ensureSeat(writer, { ...HOST_SEAT, created_at: link.created_at });
    await insertLink(writer, { ...link, opens: null });
  }
  for (const { hash, browser, link } of sessions) await insertSession(writer, hash, browser, [link]);
  return result;
}
