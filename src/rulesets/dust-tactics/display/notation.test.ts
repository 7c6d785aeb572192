import { expect, test } from 'vitest';
import { dustTactics } from '../index.ts';
import { battle } from '../testing/table.ts';

const { state, refusal } = battle({
  GUN: 'steel-rain A1',
  'Big Joe': 'ranger-command A2',
  Big: 'assault-rangers A3',
  R1: 'luther H1',
  R2: 'axis-command H2',
});

test.each([
  ['gun MOVE  to b1 # closer', 'GUN move B1'],
  ['big joe: pass', 'Big Joe done'],
  ['GUN fires at r1 with Rocket X2,r2 with Heavy Machine Gun', 'GUN shoot R1 with rockets x2, R2 with heavy-mg'],
  ['GUN sustain R1 x3', 'GUN sustain R1 x3'],
  ['big shoot R2 with shotguns and flame', 'Big shoot R2 with shotgun, R2 with flamethrower'],
  ['Big shoot R1 with demolition charges', 'Big shoot R1 with demolition-charges'],
  ['big joe strike r1 by gun with rockets x4, r2', 'Big Joe strike R1 by GUN with rockets x4, R2'],
  ['Big Joe strike R1 by GUN, R2 with petard', 'Big Joe strike R1 by GUN, R2 with petard'],
  ['Big Joe skill artillery-strike R1', 'Big Joe strike R1 by GUN'],
  ['Big Joe skill REPAIR gun', 'Big Joe skill mechanic GUN'],
  ['gun reload PETARD', 'GUN reload petard'],
  ['FIRST Red', 'first red'],
  ['Pass All', 'pass all'],
])('"%s" reads as "%s"', (typed, written) => {
  const command = dustTactics.parse(typed, state);
  expect(dustTactics.write(command as never, state)).toBe(written);
  expect(dustTactics.parse(written, state)).toEqual(command);
});

test('DT-32: a line that cannot be read is refused', () => {
  const lines = [
    '',
    'GUM done',
    'GUN',
    'GUN shoot',
    'GUN shoot R3',
    'GUN done now',
    'Big Joe strike R1 by GIN',
    'first',
  ];
  expect(lines.map(refusal)).toEqual(Array(lines.length).fill('DT-32'));
  expect(refusal('GUN dance')).toBe('DT-3');
});
