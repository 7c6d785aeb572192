import { describe, expect, test } from 'vitest';
import { narrateReplay, REFEREE, verify } from '../../../kernel/index.ts';
import { perform } from '../../../kernel/perform.ts';
import { metaCampaign } from '../index.ts';
import { campaign, PLAIN_TYPES as types } from '../testing/table.ts';

const stale = (round) => round.all('overruled').flatMap((event) => event.stale ?? []);
const log = ({ game }, seat = REFEREE) => narrateReplay(metaCampaign, game.replay(seat)).map(({ text }) => text);
const ends = (health) => ({ outcome: { health } });

describe('MC-75: a unit that the GM spares', () => {
  const duel = () =>
    campaign(
      [
        ['A', 'infantry', 'A1', { dugIn: true }],
        ['X', 'gun', 'B1'],
      ],
      { types },
    );
  const convoy = () =>
    campaign(
      [
        ['A', 'infantry'],
        ['V', 'ifv', 'A1', { health: 1, passengers: ['A'] }],
        ['X', 'gun', 'B1'],
      ],
      { types },
    );

  test('is never destroyed, for either side, and keeps its foxhole', () => {
    const war = duel();
    const round = war.round([], { X: 20 }, { overrules: { A: ends(2) } });
    expect(round.all('damaged', 'A')).toMatchObject([{ lost: 4, health: 2 }]);
    expect(war.unit('A')).toMatchObject({ health: 2, dugIn: true });
    for (const seat of [REFEREE, 'blue', 'red']) expect(log(war, seat).join(' ')).not.toContain('destroyed');
  });

  test('loses nothing if it is to end unhurt', () => {
    expect(
      duel()
        .round([], { X: 20 }, { overrules: { A: ends(6) } })
        .all('damaged', 'A'),
    ).toEqual([]);
  });

  test('keeps its last FS if it is only spared, which goes untold if nothing would have destroyed it', () => {
    const [war, overrules] = [duel(), { A: { spare: true } }];
    expect([stale(war.round([], { X: 20 }, { overrules })), war.health('A')]).toEqual([[], 1]);
    expect(war.round([], {}, { overrules: { ...overrules, X: { target: null } } }).all('overruled', 'A')).toEqual([]);
  });

  test('is not spared by an outcome that cannot be', () => {
    const war = duel();
    expect(stale(war.round([], { X: 20 }, { overrules: { A: ends(9) } }))).toEqual(['A has at most 6 FS.']);
    expect(war.health('A')).toBe(0);
  });

  test.each([
    ['both', { A: ends(3), V: ends(1) }, { health: 3, aboard: 'V' }],
    ['the transport alone', { V: ends(1) }, { health: 6, aboard: 'V' }],
    ['the passenger alone', { A: ends(3) }, { health: 3, at: [6, 6] }],
  ])('may be a transport or its passenger: %s', (_who, overrules, passenger) => {
    const war = convoy();
    expect(stale(war.round([], { X: 20 }, { overrules }))).toEqual([]);
    expect(war.unit('A')).toMatchObject(passenger);
    expect(log(war).join(' ')).not.toContain('is lost with');
  });

  test('may be brought back aboard a wreck that is too, whichever sorts first', () => {
    const war = convoy();
    war.round([], { X: 20 });
    expect(stale(war.round([], {}, { overrules: { A: ends(3), V: ends(1) } }))).toEqual([]);
    expect(war.unit('A')).toMatchObject({ health: 3, aboard: 'V' });
  });
});

describe.each(['wiki', 'v5'])('MC-76: an ambusher in the edition %s', (edition) => {
  const ambush = (edit, units = []) => {
    const war = campaign([['A', 'light-vehicle', 'B2'], ...units], { edition, rules: { fog: false } });
    const round = war.round([['A', 'advance', 'E2']], {}, { interludes: [{ stage: 'after-movement', edits: [edit] }] });
    return round.all('attacked').map(({ unit, from, to }) => [unit, from, to]);
  };
  const added = (at) => ({ type: 'add-unit', unit: { id: 'X', side: 'red', type: 'infantry', at } });

  test('has no part in what passed by before it came', () => {
    expect(ambush(added('A2'))).toEqual([]);
    expect(ambush({ type: 'move-unit', unit: 'X', to: 'A2' }, [['X', 'infantry', 'N10']])).toEqual([]);
  });

  test('trades fire with a unit where that ended', () => {
    expect(ambush(added('D2'))).toEqual([
      ['A', [54, 18], [42, 18]],
      ['X', [42, 18], [54, 18]],
    ]);
  });
});

test('MC-76: an ambusher did not see the move that was made before it came', () => {
  const war = campaign([['A', 'light-vehicle', 'B2']]);
  const edits = [{ type: 'add-unit', unit: { id: 'X', side: 'red', type: 'infantry', at: 'D2' } }];
  const round = war.round([['A', 'advance', 'E2']], {}, { interludes: [{ stage: 'after-movement', edits }] });
  expect(round.all('sighted').find(({ seat }) => seat === 'red')).toMatchObject({
    contacts: [{ unit: { id: 'A' } }],
    trails: [],
  });
});

const dogfight = () =>
  campaign([
    ['MERLIN', 'fighter', 'B2'],
    ['X1', 'fighter', 'B2'],
    ['X2', 'bomber', 'C2'],
  ]);

test('MC-63: an aircraft that spends its armament on the target that the GM chose is not flagged', () => {
  const round = dogfight().round([], {}, { overrules: { MERLIN: { target: 'X2' } } });
  expect([round.target('MERLIN'), stale(round)]).toEqual(['X2', []]);
});

test('MC-77: a roll that the dice cannot show is left out, and overruled damage stands', () => {
  const war = campaign(
    [
      ['A', 'infantry', 'A1'],
      ['X', 'crowd', 'B1'],
    ],
    { types },
  );
  const round = war.round([], { A: 2 }, { overrules: { A: { roll: 66, damage: 9 } } });
  expect(stale(round)).toEqual(["A's d6 shows 1 to 6, not 66. For any other result, overrule its damage."]);
  expect(round.attack('A').working).toMatchObject({ roll: 2, damage: 9 });
});

test('a round on record from before these rulings is played again as it was', () => {
  const war = campaign(
    [
      ['A', 'infantry'],
      ['V', 'ifv', 'A1', { health: 1, passengers: ['A'] }],
      ['X', 'gun', 'B1'],
    ],
    { types },
  );
  const command = { type: 'resolve', orders: [], overrules: { A: ends(3), V: ends(1), X: { roll: 66 } } };
  const { events } = perform(metaCampaign, war.game.view(), { roll: () => 1 }, REFEREE, command);
  expect(events.flatMap((event) => event.stale ?? [])).toEqual(['V is destroyed, so it carries nobody.']);

  war.gm(command);
  expect(war.game.rounds[0].entries.at(-1).command.errata).toBe(1);
  expect(verify(metaCampaign, war.game.save())).toMatchObject({ ok: true, olderRules: [] });
});
