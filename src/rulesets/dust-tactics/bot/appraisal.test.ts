import { expect, test } from 'vitest';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { dustTactics } from '../index.ts';
import { bundled } from '../testing/bundled.ts';
import { battle } from '../testing/table.ts';

function best(state, random = new Stream('best')) {
  const worth = (command) => dustTactics.appraise(state, state.toAct, command);
  return dustTactics.candidates(state, state.toAct, random).reduce((a, b) => (worth(b) > worth(a) ? b : a));
}
const choice = ({ state }) => dustTactics.write(best(state), state);

test('the best-looking command is a sensible one', () => {
  expect(choice(battle({ B: 'allied-riflemen A1', R: 'axis-grenadiers E1' }))).toBe('B sustain R');
  expect(choice(battle({ B: 'assault-rangers A1', R: 'luther D1' }))).toMatch(/^B move C[12]$/);
  const hidden = { GUN: 'lothar A1', OBS: 'axis-observers G8', R: 'allied-riflemen G1' };
  const calling = battle(hidden, { map: { blocked: ['B1', 'B2'] } });
  calling.play(choice(calling));
  expect(choice(calling)).toBe('OBS strike R by GUN');

  const spent = battle({ B: 'lothar A1', R: 'allied-riflemen H1' });
  spent.play('B sustain R', 'R done', 'first blue');
  expect(choice(spent)).toBe('B reload');
});

test('playing the best-looking command beats random play nine times in ten', { timeout: 60_000 }, () => {
  const scenario = bundled('dust-quick-battle');
  let wins = 0;
  for (let game = 0; game < 40; game++) {
    const random = new Stream(`game ${game}`);
    const playout = Playout.start(dustTactics, scenario, diceFrom(random));
    const { state } = playout;
    const greedy = state.sides[game % 2].id;
    while (!state.result) {
      const side = state.toAct;
      playout.play(
        side,
        side === greedy ? best(state, random) : random.pick(dustTactics.candidates(state, side, random)),
      );
    }
    if (state.result.winner === greedy) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(36);
});
