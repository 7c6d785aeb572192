import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';
import { blue, duel, red, start } from '../testing/table.ts';

const greedy = (view, side, random) =>
  arcOfFire
    .candidates(view, side, random)
    .map((command) => ({ command, worth: arcOfFire.appraise(view, side, command) }))
    .reduce((best, next) => (next.worth > best.worth ? next : best)).command;
const anything = (view, side, random) => random.pick(arcOfFire.candidates(view, side, random));

const choice = ({ game }) => greedy(game.view('red'), 'red', new Stream('choice'));

test('the best-looking command is to fire at an enemy in range, or to make for an objective', () => {
  expect(choice(duel())).toEqual({ type: 'volley', unit: 'A', target: 'B' });
  const table = start([red('A', [10, 10]), blue('B', [40, 40])], { objectives: [{ id: 'well', at: [30, 10] }] });
  expect(choice(table).type).toBe('spot');
  expect(choice(table.play('A spot'))).toEqual({ type: 'march', unit: 'A', path: [[16, 10]] });
});

test('the score rises with harm done to the enemy, and is the opposite for each side', () => {
  const scores = [1, 7, 10].map((die) => {
    const { state } = duel({ rolls: { A: [die, 1] } }).play('A.1 fire B.1').game;
    expect(arcOfFire.score(state, 'blue')).toBeCloseTo(-arcOfFire.score(state, 'red'));
    return arcOfFire.score(state, 'red');
  });
  expect(scores[0]).toBeLessThan(scores[1]);
  expect(scores[1]).toBeLessThan(scores[2]);
});

test.each(['arc-crossroads', 'arc-ambush'])(
  'following the appraisal beats random play nine times in ten: %s',
  (name) => {
    const scenario = arcOfFire.readScenario(parse(readFileSync(`content/scenarios/${name}.yaml`, 'utf8')));
    const random = new Stream(name);
    let wins = 0;
    for (let game = 0; game < 60; game++) {
      const playout = Playout.start(arcOfFire, scenario, diceFrom(random));
      const { state } = playout;
      const keen = state.sides[game % 2].id;
      for (let side; (side = arcOfFire.toAct(state));) {
        playout.play(side, (side === keen ? greedy : anything)(arcOfFire.view(state, side), side, random));
      }
      if (state.result.winner === keen) wins++;
    }
    expect(wins).toBeGreaterThanOrEqual(54);
  },
);
