import { openGame } from '../../../formats/game-file.ts';
import { readOrders, writeOrder } from '../index.ts';

const blue = (id, type, at, more = {}) => ({ id, side: 'blue', type, at, ...more });

export const SCENARIO = {
  ruleset: 'meta-campaign',
  title: 'Reading practice',
  map: { columns: 12, rows: 10, places: { 'Old Mill': 'E3' } },
  sides: [{ id: 'blue' }, { id: 'red' }],
  units: [
    blue('BISON', 'main-battle-tank', 'C3'),
    blue('Iron Duke', 'main-battle-tank', 'C2', { health: 2, broken: ['weapon'] }),
    blue('FOX-1', 'infantry', 'D5'),
    blue('FOX-2', 'infantry', 'D6', { health: 4 }),
    blue('WATCH', 'infantry', 'C6'),
    blue('STITCH', 'medic', 'D5'),
    blue('TROWEL', 'engineer', 'C4'),
    blue('ORGAN', 'artillery', 'B5'),
    blue('FERRET', 'light-vehicle', 'C8'),
    blue('CAMEL', 'logistics', 'B7'),
    blue('TAXI', 'ifv', 'C7'),
    blue('RAVEN', 'bomber', 'B4'),
    blue('KITE', 'fighter', undefined, { layer: 'orbit' }),
    { id: 'Z1', side: 'red', type: 'main-battle-tank', at: 'F4' },
    { id: 'K2', side: 'red', type: 'infantry', at: 'F6' },
    { id: 'GHOST', side: 'red', type: 'infantry', at: 'L10' },
  ],
  structures: [{ id: 'SPAN', kind: 'bridge', at: 'D3' }],
};

export const gameOf = (changes = {}) => openGame({ ...SCENARIO, ...changes }, { seed: 'reading' });
export const FIELD = gameOf().state;

/** Each unit's order in short notation, less its callsign; `!` marks a warning, and `?` stands for a problem. */
export function summary(input, campaign = FIELD, options = {}) {
  const { orders, problems, warnings } = readOrders(campaign, input, options);
  const found = {};
  for (const { order } of orders) {
    const warned = warnings.some(({ unit }) => unit === order.unit);
    found[order.unit] = writeOrder(campaign, order).slice(order.unit.length + 1) + (warned ? ' !' : '');
  }
  for (const { unit } of problems) found[unit ?? 'nobody'] = (unit ? '' : (found['nobody'] ?? '')) + '?';
  return found;
}

export const template = (callsign, movement, action) =>
  `Unit Callsign: ${callsign}\nMovement: ${movement}\nAction: ${action}`;

/** Messages under headers, as Discord copies them. Each is `[author, text]`. */
export const channel = (...posts) =>
  posts.map(([author, text], minute) => `${author} — Today at 9:${10 + minute} AM\n${text}`).join('\n');
