import { expect, test } from 'vitest';
import { Game, hashOf, readSave } from './index.ts';
import { race, startRace, throughJson } from './testing/race.ts';

test('a refusal changes nothing', () => {
  const { game, play } = startRace();
  const before = throughJson(game);
  expect(play('hare', 'cheat')).toEqual({ ok: false, refusal: { rule: 'R-1', reason: 'No cheating.' } });
  expect(throughJson(game)).toEqual(before);
});

test('after a throw, the state is rebuilt as it was', () => {
  const { game, play } = startRace();
  play('hare', 'step');
  expect(() => play('hare', 'trip')).toThrow('Tripped.');
  expect(game.state.at.hare).toBe(1);
});

test("undo ends at a die, and at another seat's command", () => {
  const { game, play } = startRace();
  play('hare', 'roll');
  const rolled = game.state.at.hare;
  play('hare', 'step');
  expect([game.undo('tortoise'), game.undo('hare'), game.undo('hare')]).toEqual([false, true, false]);
  expect(game.state.at.hare).toBe(rolled);
});

test('commands that roll nothing do not move the dice, so stepping and undoing cannot fish for a better roll', () => {
  const [direct, dawdling] = [startRace(), startRace()];
  dawdling.play('tortoise', 'step');
  expect(dawdling.play('hare', 'roll')).toEqual(direct.play('hare', 'roll'));
});

test('opening a save reads only its last round', () => {
  const { game, play } = startRace();
  for (const type of ['roll', 'rest', 'roll']) play('hare', type);
  const save = throughJson(game);
  const resumed = Game.resume(race, { ...save, rounds: save.rounds.slice(-1) });
  expect(resumed.play('hare', { type: 'roll' })).toEqual(play('hare', 'roll'));
  expect(resumed.state).toEqual(game.state);
});

test('a fork and a save are left alone by later play', () => {
  const { game, play } = startRace();
  const [fork, save] = [game.fork(), game.save()];
  play('hare', 'step');
  expect([fork.state.at.hare, save.rounds[0].entries]).toEqual([0, []]);
});

test('a rollback reopens the round under a new key, and keeps what was withdrawn', () => {
  const { game, play } = startRace();
  play('hare', 'step');
  const first = game.diceKey();
  play('hare', 'rest');
  play('hare', 'step');
  expect([game.rollBack(), game.rollBack()]).toEqual([true, false]);

  expect(game.state).toMatchObject({ round: 1, at: { hare: 1 } });
  expect(game.diceKey()).toMatchObject({ attempt: 2, hash: hashOf(game.diceKey().key) });
  expect(game.diceKey().key).not.toBe(first.key);
  expect(game.save().withdrawn[0].entries.map(({ command }) => command.type)).toEqual(['rest', 'step']);
});

test('a save from a newer format, or newer rules, says so', () => {
  const save = throughJson(startRace().game);
  expect(() => readSave({ ...save, sandtable: 2 })).toThrow(/saved by a newer Sandtable/);
  expect(() => Game.resume(race, { ...save, rounds: [{ ...save.rounds[0], rulesVersion: 2 }] })).toThrow(
    /newer Race rules/,
  );
});
