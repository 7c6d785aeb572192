import { readFileSync } from 'node:fs';
import { pointNamed } from '../../../geometry/index.ts';
import { readOrders } from '../index.ts';
import { channel, gameOf, template } from './field.ts';

/*
 * Posts with their right readings, one a line of keyed/NAME.txt. They are model-written and model-labelled.
 *
 *   KEY <= callsign | movement | action     a template
 *   KEY <: text                             any text; ⏎ breaks a line, and BARE as the first makes it a file
 *
 * A key is `UNIT reading; UNIT reading`, or `-` for nothing at all. A reading is `!` for a problem, or an order's type and tile
 * with any of >target ^facing =structure =mend and * for standing; +w wants a warning and ~w allows one; `|` offers another
 * reading. A line that starts with ~ is one that the reader falls short of, safely.
 */

const unitsOf = (side, list, details = {}) =>
  list.split(/,\s*/).map((unit) => {
    const [id, type, at] = unit.split(' ');
    return { id, side, type, at, ...details[id] };
  });

const COMPANY = {
  map: { columns: 12, rows: 10 },
  structures: [],
  units: [
    ...unitsOf(
      'blue',
      `SABRE main-battle-tank B2, AEGIS main-battle-tank B3, MALLET main-battle-tank B4, TEMPEST artillery B5, GONG artillery A5,
      BLUE-1 infantry C4, BLUE-2 infantry C5, VOLE infantry C6, MARTEN infantry B8, STOAT infantry B9, EGRET infantry A8,
      FINCH infantry A9, PATCH medic C4, WRENCH engineer B6, LURCHER light-vehicle C8, PONY logistics A7, BUZZARD bomber A2`,
      { 'BLUE-2': { health: 4 } },
    ),
    ...unitsOf('red', 'X1 main-battle-tank E4, X2 infantry E5, X3 infantry K9'),
  ],
};

const COLUMN = {
  map: { columns: 12, rows: 10, terrain: { water: ['G1:G10'] }, places: { 'Old Mill': 'D3', 'Stone Bridge': 'G6' } },
  structures: [
    { id: 'stone-bridge', kind: 'bridge', at: 'G6' },
    { id: 'strip', kind: 'airfield', at: 'A9', side: 'blue' },
  ],
  units: [
    ...unitsOf(
      'blue',
      `ALPHA infantry B2, BRAVO infantry B3, A infantry C2, T main-battle-tank C5, TUSK main-battle-tank D6, GUN1 artillery B5,
      GUN2 artillery A5, DOC medic B2, ENG engineer C6, HAWK bomber A2, VIPER fighter, STORK air-transport B9, CHUTE infantry,
      APC ifv B7, RIDER infantry, FOOT infantry B8, BUS ifv B8, TRUCK logistics A7, JEEP light-vehicle C8, KITE bomber A9,
      OWL fighter A9`,
      {
        BRAVO: { health: 4 },
        T: { health: 2 },
        TUSK: { health: 2, broken: ['mobility'] },
        VIPER: { layer: 'orbit' },
        STORK: { passengers: ['CHUTE'] },
        APC: { passengers: ['RIDER'] },
        FOOT: { health: 3 },
        KITE: { layer: 'landed', armed: false },
        OWL: { layer: 'landed' },
      },
    ),
    ...unitsOf('red', 'R1 main-battle-tank E4, R2 infantry E5'),
  ],
};

function labelled(labels) {
  const { grid } = gameOf(COLUMN).state.board;
  const placed = (things) => things.map((thing) => ({ ...thing, at: thing.at && pointNamed(grid, thing.at) }));
  return { map: { columns: 12, rows: 10, labels }, units: placed(COLUMN.units), structures: placed(COLUMN.structures) };
}

const POSITIONS = {
  company: COMPANY,
  column: COLUMN,
  numbers: labelled('numbers'),
  compass: labelled('compass'),
  hexes: { ...COLUMN, map: { ...COLUMN.map, grid: 'hex' } },
};

export const KEYED = Object.entries(POSITIONS).map(([name, position]) => ({
  name,
  campaign: gameOf(position).state,
  lines: readFileSync(new URL(`keyed/${name}.txt`, import.meta.url), 'utf8')
    .trimEnd()
    .split(/\r?\n/),
}));

function textOf(mark, body) {
  const text = mark === '<=' ? template(...body.split(' | ')) : body.replaceAll(' ⏎ ', '\n');
  if (text.startsWith('BARE\n')) return text.slice(5);
  return /^.* — /.test(text) ? text : channel(['someone', text]);
}

function fits(reading, { type, tile, order }) {
  const { target = order.others?.[0], facing, structure, mend, standing } = order;
  const facts = [type, tile, `>${target}`, `^${facing}`, `=${structure}`, `=${mend}`, standing && '*', '+w', '~w'];
  const mayMove = / [^>^=*+~]/.test(reading);
  return reading.split(' ').every((word) => facts.includes(word)) && (mayMove || !order.path?.length);
}

/** `right`; `short` for a needless problem, warning or special order, or a missed one; or `wrong` for another order. */
export function verdictOn(campaign, line) {
  const [, key, mark, body] = /^(?:~ )?(.*?) (<[=:]) (.*)$/.exec(line);
  const wanted = new Map(
    key === '-' ? [] : key.split('; ').map((part) => [part.split(' ')[0], part.replace(/^\S+ /, '').split(' | ')]),
  );
  const { orders, problems, warnings } = readOrders(campaign, textOf(mark, body));
  const troubled = problems.map(({ unit }) => unit ?? '?');
  const verdicts = [...wanted.keys(), ...troubled, ...orders.map(({ plan }) => plan.unit)].map((unit) => {
    const readings = wanted.get(unit) ?? ['-'];
    const plan = orders.find(({ order }) => order.unit === unit)?.plan;
    if (!plan) return readings.includes(troubled.includes(unit) ? '!' : '-') ? 'right' : 'short';
    const reading = readings.find((one) => fits(one, plan));
    if (!reading) return plan.type === 'special' ? 'short' : 'wrong';
    // Warnings about distance and pace are the rules' business.
    const warned = warnings.some((note) => note.unit === unit && !/MC-1[235]/.test(note.rule));
    return reading.includes('~w') || reading.includes('+w') === warned ? 'right' : 'short';
  });
  return ['wrong', 'short'].find((verdict) => verdicts.includes(verdict)) ?? 'right';
}
