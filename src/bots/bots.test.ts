import { describe, expect, test } from 'vitest';
import { driver } from '../../test/contract/drivers/arc-of-fire.ts';
import { sameJson, Stream } from '../kernel/index.ts';
import { loadGame } from '../platform/load.ts';
import { greedyBot } from './greedy.ts';
import { BOTS } from './registry.ts';
import { searchBot } from './search.ts';

describe.each(['greedy', 'search'])('%s', (name) => {
  const decide = (ruleset, view, side, turn) => BOTS[name](ruleset, view, side, new Stream(`turn ${turn}`), 60);

  test.each(['dust-quick-battle', 'arc-first-contact', 'halo-boarding-drill'])(
    'plays %s legally, repeats itself and leaves its view alone',
    async (scenario) => {
      const game = await loadGame(scenario, { seed: 'bots' });
      for (let turn = 0; turn < 40 && !game.state.result; turn++) {
        const side = game.ruleset.toAct(game.state);
        const view = game.view(side);
        const command = decide(game.ruleset, view, side, turn);
        expect(sameJson(view, game.view(side))).toBe(true);
        expect(decide(game.ruleset, view, side, turn)).toEqual(command);
        expect(game.play(side, command)).toMatchObject({ ok: true });
      }
    },
  );

  test('decides the same in two games that differ only in a secret', async () => {
    const game = await loadGame('arc-ambush', { seed: 'bots' });
    const { ruleset } = game;
    let twins = 0;
    for (let turn = 0; turn < 20; turn++) {
      const side = ruleset.toAct(game.state);
      const command = decide(ruleset, ruleset.view(game.state, side), side, turn);
      const twin = driver.twin(game.state, side, new Stream(`twin ${turn}`));
      expect(decide(ruleset, ruleset.view(twin ?? game.state, side), side, turn)).toEqual(command);
      if (twin) twins++;
      game.play(side, command);
    }
    expect(twins).toBeGreaterThan(5);
  });
});

/** The bait gains 2 at once and loses a die's worth on the next command. Waiting gains nothing. */
function trap(types = ['wait', 'bait']) {
  const ruleset = {
    executed: 0,
    candidates: ({ taken }) => (taken ? ['spring'] : types).map((type) => ({ type })),
    appraise: (_view, _side, { type }) => ({ bait: 2, blunder: -100 })[type] ?? 0,
    imagine: (view) => ({ ...view }),
    view: (state) => state,
    toAct: () => 'mouse',
    score: ({ cheese }) => cheese / 10,
    execute({ state, dice }, _side, { type }) {
      ruleset.executed++;
      if (type === 'bait') Object.assign(state, { taken: true, cheese: 2 });
      else Object.assign(state, { result: {}, cheese: state.taken ? 2 - dice.roll(6, 'trap') : 0 });
    },
  };
  return [ruleset, { round: 1, result: null, taken: false, cheese: 0 }, 'mouse', new Stream('trap')];
}

test('search sees the trap that greedy walks into', () => {
  expect(greedyBot(...trap())).toEqual({ type: 'bait' });
  expect(searchBot(...trap())).toEqual({ type: 'wait' });
});

test.each([1, 7, 100])('search keeps within a budget of %i', (budget) => {
  const decision = trap();
  searchBot(...decision, budget);
  expect(decision[0].executed).toBeGreaterThan(0);
  expect(decision[0].executed).toBeLessThanOrEqual(budget);
});

test('search spends nothing on a decision with one sensible answer', () => {
  const decision = trap(['blunder', 'wait']);
  expect([searchBot(...decision), decision[0].executed]).toEqual([{ type: 'wait' }, 0]);
});
