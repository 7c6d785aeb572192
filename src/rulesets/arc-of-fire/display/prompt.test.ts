import { expect, test } from 'vitest';
import { arcOfFire } from '../index.ts';
import { duel } from '../testing/table.ts';

const promptOf = ({ game }, seat) => arcOfFire.prompt(game.view(seat), seat);
const action = (prompt, line) => prompt.actions.find((one) => one.line === line);

test('what is greyed out says why', () => {
  const prompt = promptOf(duel({ a: { mode: 'defence' }, rolls: { A: [10] } }).play('A.1 fire B.1'), 'red');
  expect(prompt.title).toBe('red: A acts on the ace of spades.');
  const lines = ['A.2 move {to}', 'A.1 fire {target} with smg', 'A mode advance', 'A hold', 'A done'];
  expect(lines.map((line) => action(prompt, line).unavailable?.rule)).toEqual([
    'AF-12',
    'AF-11',
    'AF-14',
    'AF-19',
    undefined,
  ]);
  expect(action(prompt, 'A.2 fire {target} with smg').blanks[0].options.map(({ token }) => token)).toEqual([
    'B.2',
    'B.3',
    'B.4',
  ]);
});

test('the side that is waiting is offered its held card and its standing orders', () => {
  const { toAct, actions } = promptOf(duel().play('A hold', 'B.1 move 10,19'), 'red');
  expect(toAct).toBe('blue');
  const open = actions.filter(({ unavailable }) => !unavailable).map(({ label }) => label);
  expect(open).toEqual(['Interrupt with the ace of spades (training test: 6+ on a d10)', 'Standing order', 'Resign']);
});

test('an ask offers firing first, with its odds', () => {
  const table = duel({ b: { mode: 'defence', overwatch: 'ask' } }).play('A.1 move 10,11');
  expect(promptOf(table, 'blue').actions[0].line).toBe('B react fire');
  expect(arcOfFire.preview(table.game.view('blue'), { type: 'react', unit: 'B', fire: true })).toHaveLength(4);
});
