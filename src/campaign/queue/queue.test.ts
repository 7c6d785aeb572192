import { describe, expect, test } from 'vitest';
import { missionOrders, missionScenario } from '../../../test/support/mission.ts';
import { openGame } from '../../formats/game-file.ts';
import { REFEREE } from '../../kernel/index.ts';
import { campaign, resolved, unit } from '../report/testing/round.ts';
import { attendanceOf, rollCallOf } from '../season/index.ts';
import { queueOf } from './index.ts';

const types = {
  gun: { class: 'vehicle', hits: 9, speed: 1, range: 1, damage: 'd6' },
  crowd: { class: 'infantry', fs: 50, speed: 1 },
};
const queue = (units, orders, gm = {}, more = {}) =>
  queueOf(resolved(campaign(units, { types, ...more }), orders, gm).replay());
const told = (matters) => matters.map(({ concern, subject, text }) => `${concern} ${subject}: ${text}`);

describe.each(['wiki', 'v5'])('in the %s edition', (edition) => {
  const ambushed = (gm = {}) =>
    queue(
      [
        unit('ABLE armco infantry B2', { health: 1, player: 'Kit', battlegroup: 'North' }),
        unit('MUTE armco infantry B8', { health: 1 }),
        unit('R1 raiders gun C2'),
        unit('R2 raiders gun C8'),
        unit('R3 raiders infantry L2', { health: 1 }),
        unit('ZED armco gun K2'),
      ],
      'ABLE hold\nZED hold',
      gm,
      { edition },
    );

  test("players' deaths come first, those who sent nothing before the rest, and the enemy's not at all", () => {
    const matters = ambushed();
    expect(told(matters)).toEqual(['silent-death MUTE: Destroyed in B8 by R2.', 'death ABLE: Destroyed in B2 by R1.']);
    expect(matters[1].about).toBe('Infantry · Kit · North');
  });

  test('a unit that is spared keeps its place, as answered', () => {
    expect(ambushed({ overrules: { MUTE: { outcome: { health: 1 } } } })).toMatchObject([
      { unit: 'MUTE', answer: 'You spared it, with 1 FS.' },
      { unit: 'ABLE', answer: undefined },
    ]);
  });

  test('a key lasts over another resolve, and changes with its matter', () => {
    const [mute, able] = ambushed().map(({ key }) => key);
    const again = ambushed({ overrules: { R1: { target: null }, R3: { target: 'ABLE' } } }).map(({ key }) => key);
    expect(again).toHaveLength(2);
    expect([again[0] === mute, again[1] === able]).toEqual([true, false]);
  });

  test('a unit that stopped short or could not act is listed once', () => {
    const units = [
      'FAR armco infantry A1',
      'WRONG armco infantry A3',
      'FINE armco infantry A5',
      'ON armco infantry A7',
    ];
    const orders = 'FAR advance F1\nWRONG bombard C3\nFINE advance B5\nON advance F7 until I arrive';
    expect(
      told(
        queue(
          units.map((line) => unit(line)),
          orders,
          {},
          { edition },
        ),
      ),
    ).toEqual([
      expect.stringMatching(/^problem WRONG: .*Bombard/),
      'short FAR: Ran out of Speed in B1, on its way to F1.',
    ]);
  });
});

test('a passenger is lost with its transport, and did not fail to send an order', () => {
  const units = [
    unit('BUS armco ifv B2', { health: 1, passengers: ['RIDER'] }),
    unit('RIDER armco infantry'),
    unit('R raiders gun C2'),
  ];
  expect(told(queue(units, 'BUS hold', { rolls: { R: [5] } }))).toEqual([
    'death BUS: Destroyed in B2 by R.',
    'death RIDER: Destroyed in B2 with BUS, which carried it.',
  ]);
});

test('MC-51: a special order waits until it has a ruling', () => {
  const asked = (gm) => queue([unit('ABLE armco infantry B2')], 'Callsign: ABLE\nAction: search the wreck', gm);
  expect(asked({})).toMatchObject([{ concern: 'special', text: '“search the wreck”', answer: undefined }]);
  expect(asked({ overrules: { ABLE: { ruling: 'A map.' } } })).toMatchObject([{ answer: 'You ruled: A map.' }]);
});

test.each([
  [[6], []],
  [[6, 5], []],
  [[6, 6], ['The dice thrown at it showed 6 and 6, for 12 FS: as high as that 1 time in 36.']],
  [[1, 1, 2], ['The dice thrown at it showed 1, 1 and 2, for 4 FS: as low as that 1 time in 54.']],
])('dice are freakish by the chance of their total: %j', (faces, expected) => {
  const guns = faces.map((_, index) => unit(`R${index} raiders gun C2`));
  const rolls = Object.fromEntries(faces.map((face, index) => [`R${index}`, [face]]));
  expect(queue([unit('MOB armco crowd B2'), ...guns], 'MOB hold', { rolls }).map(({ text }) => text)).toEqual(expected);
});

test("silence is counted from the season's record, for a player and not for each unit", () => {
  const game = campaign(
    ['A1 armco infantry A1', 'A2 armco infantry A3', 'B armco infantry A5', 'C armco infantry A7'].map((line) =>
      unit(line),
    ),
  );
  const owners = { Ann: ['A1', 'A2'], Bo: ['B'], Cy: ['C'] };
  resolved(game, '');
  resolved(game, 'B hold');
  const calls = game.rounds.map(rollCallOf);
  const regulars = Object.entries(owners).map(([name, ids]) => ({
    name,
    units: ids.map((id) => ({ id })),
    ...attendanceOf(calls, ids),
  }));
  expect(told(queueOf(resolved(game, 'C hold').replay(), { regulars }))).toEqual([
    'silence Ann: Has sent nothing for 3 rounds, for A1 and A2.',
  ]);
});

test('stale overrules are one matter to a unit', () => {
  const { replay } = resolved(campaign([unit('ABLE armco infantry B2')]), 'ABLE hold');
  const stale = ['It makes no attack.', 'It makes no attack.'].map((reason) => ({ unit: 'ABLE', reason }));
  expect(told(queueOf(replay(), { stale, leftOut: ['An edit was left out.'] }))).toEqual([
    'stale ABLE: It makes no attack.',
    'stale An event: An edit was left out.',
  ]);
});

test.each(['wiki', 'v5'])(
  'with 330 units against 150 in the %s edition, it has each death and little else',
  (edition) => {
    const game = openGame(missionScenario(edition), { seed: 'queue', pictures: {} });
    while (game.state.round <= 2) game.play(REFEREE, { type: 'resolve', orders: missionOrders(game.state) });
    const replay = game.replay(REFEREE, { round: 2, entries: 0 });
    const matters = queueOf(replay);
    const fallen = Object.values(replay.after.units).filter(({ side, health }) => side === 'company' && health === 0);
    const dead = fallen.filter(({ id }) => replay.before.units[id].health > 0);
    const deaths = matters.filter(({ concern }) => concern.endsWith('death'));
    expect(dead.length).toBeGreaterThan(0);
    expect(deaths.map(({ unit }) => unit).sort()).toEqual(dead.map(({ id }) => id).sort());
    expect(matters.length - deaths.length).toBeLessThan(40);
    expect(new Set(matters.map(({ key }) => key)).size).toBe(matters.length);
  },
);

test('a silent player whose unit is destroyed or spared is listed once, with how long the silence is', () => {
  const regulars = [{ name: 'Max', silentFor: 2, units: [{ id: 'MUTE' }] }];
  for (const overrules of [{}, { MUTE: { outcome: { health: 1 } } }]) {
    const game = campaign([unit('MUTE armco infantry B2', { health: 1 }), unit('R raiders gun C2')], { types });
    expect(queueOf(resolved(game, '', { overrules }).replay(), { regulars })).toMatchObject([
      { concern: 'silent-death', about: 'Infantry · Max · silent for 3 rounds' },
    ]);
  }
});
