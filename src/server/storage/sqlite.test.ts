import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { builtInSqlite } from './built-in-sqlite.ts';
import { isDiskFull } from './disk-full.ts';
import { openSqlite } from './sqlite.ts';

// These hold for whichever driver this Node has. `npm run test:install` runs them under each.

async function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const open = async () => {
    const file = await openSqlite(join(folder, 'Höhe 203.db'));
    onTestFinished(() => void file.close());
    const query = (text, ...values) => {
      const statement = file.prepare(text);
      return statement.reader ? statement.all(values) : statement.run(values);
    };
    return { file, query };
  };
  const opened = await open();
  opened.query('create table things (name text unique, count integer, bytes blob)');
  return { ...opened, open };
}

function thrown(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("Node's own SQLite is used from 22.16 and from 24", () => {
  const [major, minor] = process.versions.node.split('.').map(Number);
  expect(builtInSqlite() !== undefined).toBe(major >= 24 || (major === 22 && minor >= 16));
});

test('values come back as they went in, in plain rows', async () => {
  const { file, query } = await scratch();
  const row = { name: 'Höhe 🏔', count: 2 ** 40, bytes: Buffer.from([9, 0, 255, 9]).subarray(1, 3) };
  expect(query('insert into things values (?, ?, ?)', ...Object.values(row)).changes).toBe(1);
  expect(query('select * from things')).toStrictEqual([row]);
  expect([...file.prepare('select * from things').iterate([])]).toStrictEqual([row]);
  expect(query('update things set name = ? returning name', null)).toStrictEqual([{ name: null }]);
});

test('it says whether a transaction is open, waits for a lock, and may be closed twice', async () => {
  const { file, query } = await scratch();
  expect(file.inTransaction).toBe(false);
  query('begin');
  expect(file.inTransaction).toBe(true);
  expect(query('pragma busy_timeout')).toEqual([{ timeout: 5000 }]);
  file.close();
  file.close();
  expect(file.inTransaction).toBe(false);
});

test("failures have SQLite's names", async () => {
  const { query, open } = await scratch();
  expect(thrown(() => query("insert into things (name) values ('a'), ('a')")).code).toMatch(/^SQLITE_CONSTRAINT/);
  query('pragma max_page_count = 10');
  expect(isDiskFull(thrown(() => query('insert into things (bytes) values (zeroblob(1e6))')))).toBe(true);
  const other = await open();
  other.query('pragma busy_timeout = 0');
  query('begin immediate');
  expect(thrown(() => other.query('delete from things')).code).toBe('SQLITE_BUSY');
});
