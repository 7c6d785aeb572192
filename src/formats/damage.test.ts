import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../kernel/index.ts';
import { readChannelExport } from './discord/index.ts';
import { openGame } from './game-file.ts';
import { importScenario } from './import.ts';
import { mergeRoster, readSheets, writeRoster } from './roster/index.ts';
import { joinTabletop, readTabletop, writeTabletop } from './tabletop/index.ts';
import { bytesOf, CAMPAIGN, CHANNEL, exportsOf, PNG, SAVE, UVTT, workbook } from './testing/files.ts';
import { decodeText } from './text.ts';

const JUNK = ['"', ',', '\n', '{', '[', '\\', '-', '9e99', '__proto__', 'constructor', '=', 'é', '\0', '💥', ''];

/** A file with some stretches cut out, and something else put in their place. */
const spliced = (bytes) =>
  fc
    .array(
      fc.tuple(
        fc.nat(bytes.length),
        fc.nat(12),
        fc.oneof(fc.constantFrom(...JUNK).map(bytesOf), fc.uint8Array({ maxLength: 4 })),
      ),
      { minLength: 1, maxLength: 3 },
    )
    .map((cuts) =>
      cuts.reduce(
        (file, [at, length, junk]) => Buffer.concat([file.subarray(0, at), junk, file.subarray(at + length)]),
        bytes,
      ),
    );

/** JSON that is still JSON, with one value anywhere in it replaced. */
function mistyped(data) {
  let values = 0;
  JSON.stringify(data, (_, value) => (values++, value));
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(...JUNK, 1e300, -1, 0, 'x'.repeat(300)));
  return fc.tuple(fc.nat(values), anything).map(([target, junk]) => {
    let seen = 0;
    return bytesOf(JSON.stringify(data, (_, value) => (seen++ === target ? junk : value)));
  });
}

const damaged = (data) => fc.oneof(spliced(bytesOf(data)), mistyped(data));

const GAME = openGame(CAMPAIGN, { seed: 's' });
const opens = (file) => expect(() => openGame(file, { seed: 's' })).not.toThrow();
const roster = async (bytes) => opens(mergeRoster(CAMPAIGN, (await readSheets(bytes))[0], { addSides: true }).file);
const scenario = (bytes) => opens(importScenario(bytes).file);
const channel = (bytes) => readChannelExport(decodeText(bytes));
const EXPORTS = exportsOf(CHANNEL);
const BOOK = workbook({
  Units: [
    ['callsign', 'type', 'health'],
    ['DOC', 'medic', { number: '2' }],
  ],
});
const TAB = 'xl/worksheets/sheet1.xml';
const PARTS = unzipSync(BOOK);

test.each([
  ['a CSV roster', spliced(bytesOf(writeRoster(CAMPAIGN))), roster],
  [
    'a JSON roster',
    damaged([{ callsign: 'DOC', unit_type: 'MEDIC', player_id: 1, side: 'armco', upgrades: ['optics'] }]),
    roster,
  ],
  ['a workbook', spliced(BOOK), roster],
  ["a workbook's tab", spliced(PARTS[TAB]).map((tab) => zipSync({ ...PARTS, [TAB]: tab })), roster],
  ['a save to import', damaged(SAVE), scenario],
  ['a save to join', damaged(SAVE), (bytes) => opens(joinTabletop(CAMPAIGN, readTabletop(bytes)).file)],
  ['a save to write into', damaged(SAVE), (bytes) => readTabletop(writeTabletop(bytes, GAME).bytes)],
  ['a Universal VTT map', damaged(UVTT), scenario],
  ['a picture', spliced(Buffer.from(PNG, 'base64')), scenario],
  ['a JSON export', damaged(JSON.parse(EXPORTS.json)), channel],
  ["the bot's archive", damaged(JSON.parse(EXPORTS.archive)), channel],
  ['a CSV export', spliced(bytesOf(EXPORTS.csv)), channel],
  ['a text export', spliced(bytesOf(EXPORTS.text)), channel],
])('damage to %s is read or refused, and never crashes', async (_, files, read) => {
  const survives = fc.asyncProperty(files, async (bytes) => {
    try {
      await read(bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  await fc.assert(survives, { seed: 5, numRuns: 150 });
});

test.each([roster, scenario, channel])('JSON nested without end is refused', async (read) => {
  for (const close of ['', `1${'}'.repeat(50_000)}`]) {
    await expect(async () => read(bytesOf('{"a":'.repeat(50_000) + close))).rejects.toThrow(InputError);
  }
});
