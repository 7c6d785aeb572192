import { expect, test } from 'vitest';
import { EnteredDice, Game, hashOf, verify } from './index.ts';
import { laterRules } from './testing/later-rules.ts';
import { race, startRace, throughJson } from './testing/race.ts';

function played() {
  const { game, play } = startRace();
  for (const type of ['roll', 'rest', 'step', 'roll']) play('hare', type);
  return throughJson(game);
}

test('an honest game verifies', () => {
  expect(verify(race, played())).toMatchObject({ ok: true, commands: 4, entered: 0, faults: [] });
});

test.each([
  ['another seed', (save) => (save.seed = 'other'), /not the one that the game committed to/],
  [
    'another seed and commitment',
    (save) => Object.assign(save, { seed: 'other', commitment: hashOf('other') }),
    /other dice/,
  ],
  ['a better die', (save) => save.rounds[1].entries[1].events[0].by++, /Command 2 gives other dice/],
  ['a doctored snapshot', (save) => save.rounds[1].snapshot.at.hare++, /not where the round before ended/],
  ['a doctored start', (save) => save.rounds[0].snapshot.at.tortoise++, /not the scenario's/],
  ['an illegal command', (save) => (save.rounds[1].entries[0].command.type = 'cheat'), /not legal: No cheating/],
  ['a quiet second attempt', (save) => (save.rounds[1].attempt = 2), /rollbacks on record/],
  ['a damaged record', (save) => delete save.rounds[1].snapshot.at, /position|damaged/],
])('%s is caught', (_what, tamper, fault) => {
  const save = played();
  tamper(save);
  const { ok, faults } = verify(race, save);
  expect([ok, faults[0].reason]).toEqual([false, expect.stringMatching(fault)]);
});

test('entered dice verify, and are counted as what no seed vouches for', () => {
  const { game, play } = startRace();
  const entered = new EnteredDice({ rolls: { hare: [4, 2] } });
  for (const seat of ['hare', 'tortoise', 'hare', 'hare']) play(seat, 'roll', entered);
  expect(game.state.at.hare).toBe(8);
  expect(verify(race, throughJson(game))).toMatchObject({ ok: true, entered: 3 });
});

test.each([
  ['begun before an upgrade still verifies once it is played on', ['rest', 'step'], [1, 2]],
  ['begun after an upgrade is checked in full', ['step', 'rest'], [1]],
])('a round %s', (_what, commands, olderRules) => {
  const { game, play } = startRace();
  for (const type of commands) play('hare', type);
  const check = (_view, _seat, { type }) => (type === 'step' ? { rule: 'R-2', reason: 'No stepping.' } : null);
  const stricter = { ...race, version: 2, check };
  const upgraded = Game.resume(stricter, throughJson(game));
  upgraded.play('hare', { type: 'roll' });
  expect(verify(stricter, throughJson(upgraded))).toMatchObject({ ok: true, olderRules });
});

test('rounds played under older rules are followed by their events, and named', () => {
  const stricter = { ...race, version: 2, check: () => ({ rule: 'R-2', reason: 'No running.' }) };
  expect(verify(stricter, played())).toMatchObject({
    ok: true,
    commands: 0,
    olderRules: [1, 2],
    notReplayed: [
      { round: 1, commands: [1, 2], dice: 1 },
      { round: 2, commands: [1, 2], dice: 1 },
    ],
  });
});

test("a command of older rules is checked in full where today's give the same", () => {
  const check = (_view, _seat, { type }) => (type === 'step' ? { rule: 'R-2', reason: 'No stepping.' } : null);
  expect(verify({ ...race, version: 2, check }, played())).toMatchObject({
    ok: true,
    commands: 3,
    notReplayed: [{ round: 2, commands: [1], dice: 0 }],
  });
});

test.each([
  ['a better die', (save) => save.rounds[1].entries[1].events[0].by++, /Command 2 has other dice/],
  ['a throw passed over', (save) => (save.rounds[1].entries[0].chance = true), /Command 1 has other dice/],
  ['a claim of newer rules', (save) => (save.rounds[1].rulesVersion = 3), /version 3 .* up to 2/],
  ['rules that go backwards', (save) => (save.rounds[0].rulesVersion = 2), /older rules than the round before/],
])('under older rules, %s is caught', (_what, tamper, fault) => {
  const save = played();
  tamper(save);
  const { ok, faults } = verify({ ...race, version: 2 }, save);
  expect([ok, faults[0].reason]).toEqual([false, expect.stringMatching(fault)]);
});

test('a ruleset that cannot throw its dice again has them named as unchecked', () => {
  const { notReplayed } = verify({ ...laterRules(race), throwAgain: undefined }, played());
  expect(notReplayed.map(({ dice }) => dice)).toEqual([null, null]);
});
