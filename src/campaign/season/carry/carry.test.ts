import { describe, expect, test } from 'vitest';
import { openGame } from '../../../formats/game-file.ts';
import { distance, labelAt } from '../../../geometry/index.ts';
import { REFEREE } from '../../../kernel/index.ts';
import { bundledData, profileOf } from '../../../rulesets/meta-campaign/index.ts';
import { campaign, resolved, unit } from '../../report/testing/round.ts';
import { carry, standingsOfGame } from '../index.ts';

const scenario = (units = [], more = {}) => ({
  ruleset: 'meta-campaign',
  title: 'Next',
  map: { columns: 10, rows: 8 },
  sides: [{ id: 'armco' }, { id: 'raiders' }],
  units,
  ...more,
});

function carried(saved, data) {
  const carrying = carry(saved, data);
  const game = openGame(carrying.file, { seed: 'next' });
  const { units, board } = game.state;
  return { ...carrying, game, units, tileOf: (id) => labelAt(board.grid, units[id].at) };
}

describe.each(['wiki', 'v5'])('in the %s edition', (edition) => {
  test('every survivor goes on whole and on foot, wherever it was, and neither the dead nor the enemy do', () => {
    const saved = campaign(
      [
        unit('HURT armco infantry B2', { health: 1, ill: true, dugIn: true, battlegroup: 'North', player: 'Kim' }),
        unit('TAXI armco ifv B3', { health: 1, broken: ['weapon'] }),
        unit('RIDER armco infantry', { aboard: 'TAXI', battlegroup: 'North' }),
        unit('SAFE armco infantry', { away: 'withdrawn', health: 2 }),
        unit('LATE armco engineer', { away: 'reserve', supply: 0 }),
        unit('HAWK armco fighter', { layer: 'orbit', armed: false }),
        unit('LOST armco infantry B4', { health: 0 }),
        unit('FOE raiders infantry L12'),
      ],
      { edition },
    );
    const deployment = { north: ['A1:B1'], armco: ['J7:J8'] };
    const { game, units, tileOf, fallen, notes } = carried(saved, scenario([], { edition, deployment }));
    expect([Object.keys(units), fallen, notes]).toEqual([
      ['HURT', 'TAXI', 'RIDER', 'SAFE', 'LATE', 'HAWK'],
      ['LOST'],
      [],
    ]);
    for (const survivor of Object.values(units)) {
      const { full, startingSupply } = profileOf(game.state, survivor);
      const whole = { health: full, supply: startingSupply, broken: [], ill: false, dugIn: false, armed: true };
      expect(survivor).toMatchObject(whole);
      expect(tileOf(survivor.id)).toMatch(survivor.battlegroup ? /^[AB]1$/ : /^J[78]$/);
    }
    expect(units.HURT).toMatchObject({ player: 'Kim', battlegroup: 'North' });
  });

  test('every bundled type can go on into the other edition and play a round', () => {
    const types = Object.keys(bundledData(edition).types);
    const upgrades = Object.keys(bundledData(edition).upgrades);
    const kit = edition === 'v5' ? { equipment: ['Flack Vests'] } : { upgrades };
    const saved = campaign(
      types.map((type, index) => unit(`U${index} armco ${type} B2`, kit)),
      { edition },
    );
    const other = edition === 'v5' ? 'wiki' : 'v5';
    const { game, units, notes } = carried(
      saved,
      scenario([unit('FOE raiders infantry C2')], { edition: other, deployment: { armco: ['B2'] } }),
    );
    expect(types.map((_, index) => units[`U${index}`].type)).toEqual(types);
    expect(units.U0).toMatchObject(kit);
    expect(notes.join(' ')).toMatch(
      edition === 'v5' ? /edition changes.*vtol.*as notes: Flack Vests/ : /edition changes.*optics/,
    );
    expect(resolved(game, '').replay().after.round).toBe(2);
  });
});

test("a GM's own types and items come along with their uses back, unless the scenario has its own", () => {
  const types = { walker: { class: 'vehicle', hits: 5, speed: 1 }, hopper: { class: 'vehicle', hits: 5, speed: 1 } };
  const equipment = { plate: { name: 'Boiler Plate', stat: { hits: 1 } } };
  const kit = { equipment: ['Boiler Plate', 'Smoke Grenades', 'Lucky Spoon'], spent: { 'Smoke Grenades': 1 } };
  const saved = campaign([unit('W armco walker B2', kit), unit('H armco hopper B2')], {
    edition: 'v5',
    types,
    equipment,
  });
  const next = scenario([], { edition: 'v5', types: { hopper: { class: 'vehicle', hits: 2 } } });
  const { units } = carried(saved, next);
  expect([units.W.health, units.H.health, units.W.spent]).toEqual([6, 2, undefined]);
  expect(units.W.equipment).toEqual(saved.state.units.W.equipment);
});

describe('a callsign that the scenario has too', () => {
  const saved = campaign([
    unit('ALPHA armco infantry B2', { player: 'Kim' }),
    unit('TAXI armco ifv B3', { health: 0, player: 'Lee' }),
  ]);

  test("is the same unit on the company's side, so that a survivor takes its place and one of the dead is struck off", () => {
    const listed = [unit('alpha armco infantry'), unit('TAXI armco ifv E5', { passengers: ['alpha'] })];
    const effects = [{ label: 'Mud', stat: 'speed', change: -1, units: ['TAXI'] }];
    const { units, tileOf, notes } = carried(saved, scenario(listed, { effects }));
    expect([Object.keys(units), tileOf('ALPHA')]).toEqual([['ALPHA'], 'E5']);
    expect(notes.at(-1)).toMatch(/left out: TAXI/);
  });

  test("is a new unit if it is another player's", () => {
    const listed = [unit('ALPHA armco medic E5', { player: 'Sam' }), unit('TAXI armco ifv E5', { player: 'Sam' })];
    const { units } = carried(saved, scenario(listed));
    expect(Object.values(units).map(({ id, player }) => `${id} ${player}`)).toEqual([
      'ALPHA Kim',
      'ALPHA-2 Sam',
      'TAXI Sam',
    ]);
  });

  test("is renamed wherever it stands if it is the enemy's", () => {
    const listed = [unit('ALPHA raiders ifv J8', { passengers: ['ALPHA-2'] }), unit('ALPHA-2 raiders infantry')];
    const effects = [{ label: 'Mud', stat: 'speed', change: -1, units: ['ALPHA'] }];
    const { game, units, file } = carried(saved, scenario(listed, { effects, orders: 'ALPHA hold\nALPHA-2 hold' }));
    expect([units.ALPHA.side, units['ALPHA-3'].side, units['ALPHA-2'].aboard]).toEqual(['armco', 'raiders', 'ALPHA-3']);
    expect([game.state.effects[0].units, file.orders]).toEqual([['ALPHA-3'], 'ALPHA-3 hold\nALPHA-2 hold']);
  });
});

describe('a scenario with no zones', () => {
  const saved = campaign(Array.from({ length: 30 }, (_, index) => unit(`U${index} armco infantry B2`)));

  test('gets one on dry ground, far from the enemy and from its waves', () => {
    const map = { columns: 10, rows: 8, terrain: { water: ['I1:I8'] } };
    const waves = [{ round: 2, side: 'raiders', type: 'infantry', count: 2, area: ['J1:J2'] }];
    const { units, survivors, tileOf, notes } = carried(
      saved,
      scenario([unit('FOE raiders infantry A4')], { map, waves }),
    );
    expect(notes).toEqual([expect.stringMatching(/no deployment zone for 30 units.*furthest from the enemy/)]);
    expect(survivors.map(tileOf).filter((tile) => /^I|^J[12]$/.test(tile))).toEqual([]);
    expect(new Set(survivors.map(tileOf)).size).toBe(10);
    expect(Math.min(...survivors.map((id) => distance(units[id].at, units.FOE.at)))).toBeGreaterThan(48);
  });

  test("gets a part of it for each battlegroup, so that no tile holds two's units", () => {
    const grouped = Array.from({ length: 60 }, (_, index) =>
      unit(`U${index} armco infantry B2`, { battlegroup: `G${index % 4}` }),
    );
    const { units, survivors, tileOf } = carried(campaign(grouped), scenario());
    expect(new Set(survivors.map(tileOf)).size).toBe(20);
    expect(new Set(survivors.map((id) => tileOf(id) + units[id].battlegroup)).size).toBe(20);
  });

  test('gets one by the units that the side has there, whatever the side is called', () => {
    const next = {
      ...scenario([unit('HQ blue infantry E4'), unit('FOE red infantry J8')]),
      sides: [{ id: 'blue' }, { id: 'red' }],
    };
    const { units, survivors, side } = carried(saved, next);
    expect([side, units.U0.side]).toEqual(['blue', 'blue']);
    expect(Math.max(...survivors.map((id) => distance(units[id].at, units.HQ.at)))).toBeLessThan(30);
  });
});

test('records, the roll and the payout go on from campaign to campaign', () => {
  const types = { gun: { class: 'infantry', fs: 9, range: 1, damage: 'd8' }, prey: { class: 'infantry', fs: 3 } };
  const company = [unit('A armco gun B2', { player: 'Kim' }), unit('GONE armco gun A1', { health: 0, player: 'Lee' })];
  const next = scenario([unit('R raiders prey C2')], { types, deployment: { armco: ['B2'] } });
  const fight = (game) => {
    resolved(game, 'A hold');
    game.play(REFEREE, { type: 'end-campaign', winner: 'armco', reason: 'Won.' });
    return game;
  };
  const first = fight(campaign([...company, unit('R raiders prey C2')], { types, payout: { kill: 5 } }));
  const second = fight(carried(first, next).game);
  expect(standingsOfGame(second)[0].players).toMatchObject([
    { kills: 1, career: { missions: 2, kills: 2, attended: 2 } },
  ]);

  const { file, units } = carried(second, { ...next, units: [unit('GONE armco gun A1')] });
  expect([Object.keys(units), file.payout]).toEqual([['A'], { kill: 5 }]);
  expect(file.season).toMatchObject({
    missions: [{ title: 'Test', rounds: 1, won: true }, { title: 'Next' }],
    players: [
      { player: 'Kim', missions: 2, damage: 6 },
      { player: 'Lee', missions: 1, lost: 1 },
    ],
    veterans: [{ id: 'A', missions: 2, kills: 2 }],
    fallen: [{ id: 'GONE', mission: 'Test' }],
  });
});

test('a saved game is no scenario to carry into', () => {
  const saved = campaign([unit('A armco infantry B2')]);
  expect(() => carry(saved, saved.save())).toThrow(/carried into a scenario/);
});

test('a misspelt zone is named with its battlegroup, which is piled on nobody, and the side keeps its name', () => {
  const saved = campaign(
    ['Lantern', 'Breakwater'].flatMap((battlegroup) =>
      [1, 2, 3].map((number) => unit(`${battlegroup[0]}${number} armco infantry B2`, { battlegroup })),
    ),
  );
  const sides = [{ id: 'blue' }, { id: 'red' }];
  const deployment = { Lantern: ['A1:C3'], Breakwatr: ['A4:C6'] };
  const { game, notes, tileOf } = carried(saved, scenario([unit('HQ blue infantry B2')], { sides, deployment }));
  expect(notes).toEqual([
    'The scenario has no side for Armco, so the survivors join its first side, which takes that name.',
    'The scenario adds 1 unit of its own to Armco: HQ.',
    'No unit uses the zone "Breakwatr". If it is meant for Breakwater, correct its name in the scenario.',
    expect.stringContaining('no deployment zone for 3 units (Breakwater)'),
  ]);
  expect(['B1', 'B2', 'B3'].map(tileOf).filter((tile) => /^[A-C][1-6]$/.test(tile))).toEqual([]);
  expect(game.state.sides[0].name).toBe('Armco');
});
