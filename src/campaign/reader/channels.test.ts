import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderNoteSchema, orderSchema } from '../../rulesets/meta-campaign/index.ts';
import { readOrders } from './index.ts';
import { FIELD, summary } from './testing/field.ts';

/** The channels are model-written and these readings model-labelled. No real player is quoted. */
const READINGS = {
  drill: {
    BISON: 'advance D3 E3 facing SE',
    'FOX-1': 'assault E5 as group "FOX-1, FOX-2"',
    'FOX-2': 'assault E5 as group "FOX-1, FOX-2"',
    ORGAN: 'bombard F6',
    STITCH: 'with FOX-1',
    RAVEN: 'move F4 then air strike Z1',
    TROWEL: 'construct wire D4 W',
    WATCH: '?',
    FERRET: 'skirmish F8',
  },
  rabble: {
    BISON: 'advance E3',
    'FOX-1': 'dig in',
    'FOX-2': 'assault E5',
    STITCH: 'with FOX-2 !',
    ORGAN: 'bombard F4',
    RAVEN: '?',
    TROWEL: 'construct sandbags',
    FERRET: 'skirmish E8 E7',
  },
  novelists: {
    'Iron Duke': 'crew repair weapon',
    'FOX-1': 'advance E5',
    FERRET: 'move D8 E8 F8 special Search the abandoned convoy for survivors.',
    WATCH: '?',
    STITCH: 'move D6 then aid FOX-2',
    BISON: 'advance E3 facing SE',
    ORGAN: 'defensive fire E5',
  },
  spreadsheet: {
    BISON: 'assault E3',
    'Iron Duke': 'hold facing S',
    'FOX-1': '?',
    'FOX-2': '?',
    STITCH: 'with WATCH',
    WATCH: 'advance D6',
    ORGAN: 'bombard F6',
    TROWEL: 'construct trench C4',
    CAMEL: 'move C5 then resupply TROWEL',
    KITE: 'deploy G2',
    RAVEN: 'air strike Z1',
    TAXI: 'hold',
  },
  abroad: {
    BISON: 'advance D3',
    'FOX-2': 'dig in',
    FERRET: 'skirmish D9 F8',
    ORGAN: 'bombard F6',
    TAXI: 'advance C6 D6',
    CAMEL: 'move B5 then resupply ORGAN',
    WATCH: 'advance C5',
  },
};

const textOf = (name) => readFileSync(new URL(`testing/channels/${name}.txt`, import.meta.url), 'utf8');
const CHANNELS = Object.keys(READINGS).map(textOf);

test.each(Object.entries(READINGS))('MC-48, MC-49: the whole channel "%s"', (name, expected) => {
  expect(summary(textOf(name))).toEqual(expected);
});

test('MC-5: a channel pasted twice gives the same reading', () => {
  for (const text of CHANNELS) expect(summary(text + text)).toEqual(summary(text));
});

test('damaged text never crashes the reader, and whatever it gives can go into a round', () => {
  const words = CHANNELS.join('').split(/(?<=[ \n])/);
  const piece = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
  );
  const damaged = fc
    .tuple(
      fc.constantFrom(...CHANNELS),
      fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 60, size: 'max' }),
    )
    .map(([text, cuts]) =>
      cuts.reduce(
        (rest, [at, length, put]) => rest.slice(0, at % rest.length) + put + rest.slice((at % rest.length) + length),
        text,
      ),
    );

  const survives = fc.property(damaged, (text) => {
    const { orders, problems, warnings, missing } = readOrders(FIELD, text);
    for (const { order } of orders) orderSchema.parse(order);
    for (const note of [...problems, ...warnings]) {
      orderNoteSchema.parse(note);
      for (const reading of note.readings ?? []) orderSchema.parse(reading);
    }
    expect([...orders.map(({ order }) => order.unit), ...missing].sort()).toEqual(Object.keys(FIELD.units).sort());
  });
  fc.assert(survives, { seed: 49, numRuns: 300 });
});
