import type { Reader, Writer } from './tables.ts';

/** The id that this database was given when it was made. */
export async function readInstallation(reader: Reader): Promise<string> {
  const properties = reader.selectFrom('properties').select('value');
  return (await properties.where('name', '=', 'installation').executeTakeFirstOrThrow()).value;
}

export async function clearProperties(writer: Writer): Promise<void> {
  await writer.deleteFrom('properties').execute();
}
