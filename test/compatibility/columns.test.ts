import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readAmendments } from '../../src/server/storage/amendments.ts';
import { Database } from '../../src/server/storage/database.ts';
import { readBot } from '../../src/server/storage/discord-lease.ts';
import { letterIn } from '../../src/server/storage/discord-letters.ts';
import { readLinks } from '../../src/server/storage/discord-links.ts';
import { findPost } from '../../src/server/storage/discord-posts.ts';
import { findDraft, takeDraft } from '../../src/server/storage/drafts.ts';
import { campaignSettings, tableSettings } from '../../src/server/storage/games.ts';
import { readOrderRows } from '../../src/server/storage/orders.ts';
import { leaseNotification } from '../../src/server/storage/outbox.ts';
import { readTraces } from '../../src/server/storage/posts.ts';
import { readWholeGame } from '../../src/server/storage/records.ts';
import { readStances } from '../../src/server/storage/stances.ts';
import { entriesOf, roundRecord, saveOf } from '../../src/server/storage/stored-game.ts';
import { workspace } from '../support/cli.ts';

/** How each column of JSON that the first release had is read, given its row. */
const COLUMNS = {
  'games.settings': (_, { ruleset, settings }) =>
    (ruleset === 'meta-campaign' ? campaignSettings : tableSettings).read(settings),
  'origins.scenario': async (db, { game }) => saveOf(await readWholeGame(db, { id: game })).scenario,
  'rounds.snapshot': (_, row) => roundRecord(row).snapshot,
  'rounds.entries': (_, row) => roundRecord(row).entries,
  'withdrawals.entries': (_, { entries }) => entriesOf(entries),
  'drafts.stale': async (db, { game, round }) => (await findDraft(db, game, round)).stale,
  'drafts.next': async (db, { game }) => (await takeDraft(db, game)).next,
  'orders.data': async (db, { game, round, unit }) => (await readOrderRows(db, game, round, { units: [unit] }))[0],
  'posts.data': async (db, { game, round, unit }) => (await readTraces(db, game, round, [unit])).get(unit),
  'amendments.data': (db, { game, round }) => readAmendments(db, game, round),
  'stances.data': (db, { game }) => readStances(db, game),
  'outbox.data': async (db, { game, id, due_at: due }) => (await leaseNotification(db, { game, id }, due, due)).open(),
  'discord_links.data': (db, { game }) => readLinks(db, game),
  'discord_posts.data': (db, { game, id }) => findPost(db, game, id),
  'discord_letters.data': (_, row) => letterIn(row),
  'discord_lease.data': async (db) => {
    await db.updateTable('discord_lease').set({ until: '9999' }).execute();
    return readBot(db, '2030');
  },
};

test('every value that the first release stored as JSON is read back whole', async () => {
  const met = new Set();
  // That release wrote these. Never make them again.
  for (const name of ['database', 'rounds', 'discord']) {
    const file = gunzipSync(readFileSync(new URL(`../fixtures/format-1/${name}.db.gz`, import.meta.url)));
    const database = await Database.open(workspace({ file }).path('file'));
    onTestFinished(() => database.close());
    for (const [place, read] of Object.entries(COLUMNS)) {
      const [table, column] = place.split('.');
      for (const row of await database.reader.selectFrom(table).selectAll().execute()) {
        expect(await read(database.reader, row), place).toMatchObject(JSON.parse(row[column]));
        met.add(place);
      }
    }
  }
  expect([...met].sort()).toEqual(Object.keys(COLUMNS).sort());
});
