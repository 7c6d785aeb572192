import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

const POSTGRES = process.env.SANDTABLE_TEST_POSTGRES;

export const ENGINES = POSTGRES ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

async function administer(statement) {
  const client = new pg.Client(POSTGRES);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database of an engine, and the way to be rid of it. */
export async function emptyDatabase(engine) {
  if (engine === 'SQLite') {
    const folder = mkdtempSync(join(tmpdir(), 'sandtable-'));
    return { address: join(folder, 'test.db'), drop: () => rmSync(folder, { recursive: true, force: true }) };
  }
  const name = `sandtable_test_${randomBytes(6).toString('hex')}`;
  await administer(`create database ${name}`);
  const address = new URL(POSTGRES);
  address.pathname = name;
  return { address: address.href, drop: () => administer(`drop database ${name} with (force)`) };
}
