import { describe, expect, test } from 'vitest';
import { readCsv } from '../../formats/csv.ts';
import { REFEREE } from '../../kernel/index.ts';
import { campaign, resolved, unit } from '../report/testing/round.ts';
import { chronicleOf, endOf, HOUSE_PAYOUT, payOf, payoutCsv, standingsOf, standingsOfGame } from './index.ts';

const types = {
  gun: { class: 'infantry', fs: 9, speed: 1, range: 1, damage: 'd8' },
  prey: { class: 'infantry', fs: 3, speed: 1 },
  sniper: { class: 'infantry', fs: 9, speed: 1, range: 9, sight: 9, damage: 'd8' },
  bus: { class: 'vehicle', hits: 1, speed: 1, capacity: 1 },
};
const gm = (game, command) => expect(game.play(REFEREE, command)).toMatchObject({ ok: true });
const end = (game) => gm(game, { type: 'end-campaign', winner: 'armco', reason: 'Won.' });

/** Kim's A kills R and Lee's C is shot from out of sight, both in round 1. Lee sends nothing. */
function played(more = {}, sniper = 'S') {
  const game = campaign(
    [
      unit('A armco gun B2', { player: 'Kim', battlegroup: 'North' }),
      unit('B armco gun A1', { player: ' kim' }),
      unit('C armco prey A12', { player: 'Lee' }),
      unit('NPC armco gun A3'),
      unit('R raiders prey C2'),
      unit(`${sniper} raiders sniper J12`),
    ],
    { types, objectives: [{ id: 'farm', at: 'B2' }], ...more },
  );
  resolved(game, 'A hold');
  resolved(game, 'B hold');
  return game;
}

describe.each(['wiki', 'v5'])('in the %s edition', (edition) => {
  test("an owner's units are one record, and a unit with no player is set apart", () => {
    const [standings, ...others] = standingsOfGame(played({ edition }));
    expect(others).toEqual([]);
    expect(standings).toMatchObject({ side: 'armco', rounds: 2, won: false, objectives: 1, unplayed: [{ id: 'NPC' }] });
    expect(standings.players).toMatchObject([
      { player: 'Kim', units: [{ id: 'A' }, { id: 'B' }], due: 2, attended: 2, damage: 3, kills: 1 },
      { player: 'Lee', units: [{ id: 'C', fate: 'destroyed' }], due: 1, attended: 0, kills: 0 },
    ]);
  });

  test('the roll names no killer that the side did not see', () => {
    const [one, twin] = ['S', 'OTHER'].map((sniper) => standingsOfGame(played({ edition }, sniper)));
    expect(one).toEqual(twin);
    expect(one[0].fallen.map(endOf)).toEqual(['Fell at A12 in round 1.']);
  });
});

test('a wreck that the GM clears away stays on the roll, and a unit that is brought back leaves it and its killer', () => {
  const game = played();
  gm(game, { type: 'remove-unit', unit: 'C' });
  gm(game, { type: 'edit-unit', unit: 'R', changes: { health: 1 } });
  const [{ fallen, players }] = standingsOfGame(game);
  expect([fallen.map(({ id }) => id), players.map(({ kills }) => kills)]).toEqual([['C'], [0, 0]]);
});

test('where the roster names nobody, a unit that has not been claimed goes by its callsign', () => {
  const game = campaign([unit('A armco infantry A1'), unit('B armco infantry A1')]);
  const [{ players, unplayed }] = standingsOfGame(game, { B: { player: 'Kim', name: 'Kim' } });
  expect([players.map(({ player }) => player), unplayed]).toEqual([['A', 'Kim'], []]);
});

test('a round that is rolled back leaves nothing on the record', () => {
  const game = played();
  game.rollBack();
  game.rollBack();
  expect(standingsOfGame(game)[0]).toMatchObject({
    rounds: 0,
    fallen: [],
    players: [{ due: 0, kills: 0 }, { due: 0 }],
  });
});

test("a side's own record does not tell it of passengers that it never saw", () => {
  const [empty, laden] = [[], [unit('R raiders prey', { aboard: 'BUS' })]].map((riders) => {
    const game = campaign([unit('A armco gun B2'), unit('BUS raiders bus C2'), ...riders], { types });
    resolved(game, '');
    const chronicles = game.rounds.map((record) => chronicleOf(record, 'armco'));
    return standingsOf({ view: game.view('armco'), chronicles }, 'armco');
  });
  expect(laden).toEqual(empty);
  expect(empty.players).toMatchObject([{ player: 'A', kills: 1 }]);
});

describe('MC-74: the payout', () => {
  const game = played();
  end(game);
  const [side] = standingsOfGame(game);
  const [kim, lee] = side.players;
  const pay = (player, rules = {}) => payOf(player, side, { ...HOUSE_PAYOUT, ...rules });

  test('the house values pay for a mission, and nothing to one who never came', () => {
    expect(pay(kim)).toEqual({
      total: 7,
      working: 'mission 1 + round 2 x 0.25 + kill 0.5 + survivor 2 x 1 + objective 1 + victory 2',
    });
    expect(pay(lee)).toEqual({ total: 0, working: 'attended 0 of 1, which is under 1%' });
  });

  test('a total is rounded down, cut to the limit and never a debt', () => {
    const only = { mission: 0, round: 0, kill: 0, survivor: 0, objective: 0, victory: 0 };
    expect(pay(kim, { ...only, damage: 0.7, kill: 0.9 }).total).toBe(3);
    expect(pay(kim, { damage: 0.3 }).total).toBe(7);
    expect(pay(kim, { most: 5 })).toMatchObject({ total: 5, working: expect.stringMatching(/= 7, cut to the limit$/) });
    expect(pay(lee, { leastAttendance: 0, loss: -9 }).total).toBe(0);
  });

  test('the sheet has a row to a player, and no cell that a spreadsheet would run or round', () => {
    const names = ['=cmd|x', '+1', '-2, "two"', '301234567890123457', 'Zoë'];
    const odd = campaign(
      names.map((player, index) => unit(`U${index} armco infantry A1`, { player, battlegroup: '@all' })),
    );
    const csv = payoutCsv(standingsOfGame(odd), { ...HOUSE_PAYOUT, currency: '=A1' });
    const [headings, ...rows] = readCsv(csv.slice(1).replaceAll('\r', ''), ',', 99).map(({ cells }) => cells);
    expect([csv[0], headings.slice(0, 3)]).toEqual(['\uFEFF', ['player', 'payout', 'currency']]);
    expect(rows.map(([player]) => player)).toEqual([`'-2, "two"`, "'+1", "'=cmd|x", names[3], 'Zoë']);
    expect(rows.flat().filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    expect(rows[3]).toContain(`<@${names[3]}>`);
  });
});
