import { expect, test } from 'vitest';
import { openGame } from '../../formats/game-file.ts';
import { describeActions } from './choices.ts';

test.each(['square', 'none'])('a blank that waits on a move says so, and lists no empty choice: grid %s', (grid) => {
  const scenario = {
    ruleset: 'halo-tactics',
    map: { columns: 20, rows: 4, grid },
    sides: [{ id: 'red' }, { id: 'blue' }],
    first: 'red',
    units: [
      { id: 'A', side: 'red', type: 'marine', at: 'A1' },
      { id: 'B', side: 'blue', type: 'marine', at: 'H1' },
    ],
  };
  const { ruleset, state } = openGame(scenario, { seed: 'test' });
  const listed = describeActions(ruleset.prompt(state, 'red').actions, ruleset.scene(state).board.grid);
  expect(listed).toMatch(/A attack TARGET +TARGET: B$/m);
  expect(listed).toMatch(/A move TO attack TARGET +TO: .*; TARGET depends on TO$/m);
  expect(listed).not.toMatch(/: *(;|$)/m);
});
