import { cases } from './testing/cases.ts';
import { gameOf } from './testing/field.ts';

const labelled = (map, at) =>
  gameOf({
    map: { columns: 12, rows: 10, ...map },
    structures: [],
    units: [{ id: 'BISON', side: 'blue', type: 'main-battle-tank', at }],
  }).state;

cases(
  'MC-2: numbered tiles',
  `
  BISON | 3,3 -> 5,3 | | advance 5,3
  BISON | 0303 to 0503 | | advance 5,3
  BISON | (4, 3) then (4, 4) | | advance 4,3 4,4
  BISON | 1 north, 1 east | | advance 3,2 4,2
  BISON | 13,3 | | ?
  BISON | E3 | | ?
`,
  labelled({ labels: 'numbers' }, '3,3'),
);

cases(
  'MC-2: compass labels',
  `
  BISON | 4N/3E -> 4N/5E | | advance 4N/5E
  BISON | 5e 4n | | advance 4N/5E
  BISON | 2 tiles north | | advance 6N/3E
`,
  labelled({ labels: 'compass' }, '4N/3E'),
);

cases(
  'MC-2: hexes',
  `
  BISON | 2 hexes north | | advance C1
  BISON | 1 hex east | | ?
`,
  labelled({ grid: 'hex' }, 'C3'),
);
