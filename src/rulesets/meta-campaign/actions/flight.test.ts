import { expect, test } from 'vitest';
import { company } from '../testing/company.ts';

const BASE = { structures: [{ kind: 'airfield', at: 'A1', side: 'blue' }], fog: false };

test('FC-28: a winged craft needs a runway and does one of landing and taking off, and a VTOL does both anywhere', () => {
  const war = company(
    [
      ['F', 'fighter', 'C1'],
      ['V', 'vtol', 'E5'],
    ],
    BASE,
  );
  const problem = (order) => war.review(order).problems[0]?.reason;
  expect(problem(war.steps('F', 'move F5', 'land'))).toBe('F needs a runway, and its side has none at F5.');
  expect(problem(war.steps('F', 'move A1', 'land', 'take-off'))).toMatch(/cannot both land and take off/);
  war.round([war.steps('F', 'move A1', 'land'), war.steps('V', 'land', 'take-off', 'move N5')]);
  expect([war.unit('F').layer, war.unit('V').layer, war.tile('V')]).toEqual(['landed', 'airborne', 'I5']);
});

test('FC-28: orbit takes half its Speed, either way, and not both in one round', () => {
  const war = company([['B', 'bomber', undefined, { layer: 'orbit' }]]);
  expect(war.review(war.steps('B', 'deploy A1', 'orbit')).problems).toMatchObject([{ rule: 'FC-28' }]);
  war.round([war.steps('B', 'deploy A1', 'move H1')]);
  expect(war.tile('B')).toBe('D1');
  war.round([['B', 'orbit']]);
  expect(war.unit('B').layer).toBe('orbit');
});

test('FC-29: a fighter fires only ahead, and must then land and rearm', () => {
  const war = company(
    [
      ['F', 'fighter', 'C1'],
      ['X', 'crowd', 'B1'],
    ],
    BASE,
  );
  expect(war.round([['F', 'advance', 'F1']]).attack('F')).toBeUndefined();
  expect(war.round([['F', 'advance', 'A1']]).target('F')).toBe('X');
  expect(war.round([['F', 'advance', 'C1']]).attack('F')).toBeUndefined();
  war.round([war.steps('F', 'move A1', 'land', 'resupply')]);
  expect(war.unit('F')).toMatchObject({ layer: 'landed', armed: true });
});

test('FC-29: an aircraft that an interceptor attacks may attack only the interceptor', () => {
  const units = [
    ['A', 'crowd', 'C2'],
    ['XV', 'vtol', 'C2'],
  ];
  expect(company(units, BASE).round().target('XV')).toBe('A');
  expect(
    company([...units, ['F', 'fighter', 'B2']], BASE)
      .round()
      .target('XV'),
  ).toBe('F');
});

test("FC-29: a bomber must cross its target's path, at whatever moment", () => {
  const run = (to) =>
    company(
      [
        ['B', 'bomber', 'A3'],
        ['X', 'light-vehicle', 'E2'],
      ],
      BASE,
    ).round([
      ['B', 'advance', to],
      ['X', 'advance', 'E6', { attack: false }],
    ]);
  expect([run('F3').target('B'), run('D3').target('B')]).toEqual(['X', undefined]);
});

test('FC-30: a paradrop is free and along the path, and outside open ground it is a d4', () => {
  const units = [
    ['HAT', 'air-transport', 'A2', { passengers: ['A', 'B', 'V'] }],
    ['A', 'infantry'],
    ['B', 'infantry'],
    ['V', 'light-vehicle'],
  ];
  const drop = (face) => {
    const war = company(units, { map: { terrain: { woods: ['E2'] } } });
    war.round(
      [war.steps('HAT', 'move H2', ['unload A', { at: 'C2' }], ['unload B', { at: 'E2' }], ['unload V', { at: 'E2' }])],
      { '*': face },
    );
    return [['HAT', 'A', 'B'].map(war.tile), ['A', 'B', 'V'].map(war.health)];
  };
  expect(drop(2)).toEqual([
    ['H2', 'C2', 'E2'],
    [6, 4, 1],
  ]);
  expect(drop(4)[1]).toEqual([6, 2, 0]);
});

test('FC-30: on the ground a heavy transport pays by the slot', () => {
  const war = company(
    [
      ['HAT', 'air-transport', 'A1', { layer: 'landed' }],
      ['T', 'ifv', 'A1'],
    ],
    BASE,
  );
  expect(war.review(war.steps('HAT', 'load T', 'take-off')).plans[0].steps).toMatchObject([{ cost: 1 }, { cost: 0.5 }]);
});

test('FC-31: every long weapon and no infantry fires at an orbital, which fires only from where it ends', () => {
  const foes = [
    ['XA', 'infantry', 'B2'],
    ['XG', 'artillery', 'B4', { deployed: true }],
    ['XT', 'twin', 'B3'],
  ];
  const war = company([['SHIP', 'ship', 'A2'], ['A', 'crowd', 'A3'], ...foes], BASE);
  const round = war.round([['SHIP', 'advance', 'E2']]);
  expect(round.all('attacked').map(({ unit, target }) => `${unit} ${target}`)).toEqual([
    'XG SHIP',
    'XT SHIP',
    'XT SHIP',
  ]);
  expect(war.unit('XG').supply).toBe(1);
});

test('FC-31: a fire costs a Hit at the end of the next round unless it is fought, and with no fuel it returns to orbit', () => {
  const war = company(
    [
      ['SHIP', 'ship', 'A2'],
      ['XT', 'twin', 'C2'],
    ],
    BASE,
  );
  const quiet = ['XT', 'hold', { attack: false }];
  war.round([], { XT: [4, 5] });
  expect(war.unit('SHIP')).toMatchObject({ health: 7, fires: 2 });
  war.round([war.steps('SHIP', 'fight-fire'), quiet]);
  expect(war.unit('SHIP')).toMatchObject({ health: 6, fires: 1, layer: 'airborne' });
  war.round([war.steps('SHIP', 'fight-fire'), quiet]);
  expect(war.unit('SHIP')).toMatchObject({ health: 6, layer: 'orbit' });
});

test('FC-31: an orbital with no fuel spends a round in orbit before it comes down', () => {
  const war = company([['SHIP', 'ship', undefined, { layer: 'orbit', burnt: 3 }]]);
  const descent = war.steps('SHIP', 'deploy C2');
  expect(war.round([descent]).ordered('SHIP').problem.rule).toBe('FC-31');
  war.round([descent]);
  expect(war.unit('SHIP')).toMatchObject({ layer: 'airborne', burnt: 1 });
});

test('FC-28: a craft whose Speed runs out short of the runway is warned that it will not land', () => {
  const war = company([['B', 'bomber', 'A2']], { structures: [{ kind: 'airfield', at: 'J2' }] });
  const { warnings } = war.review(war.steps('B', 'move J2', 'land'));
  expect(warnings.map(({ reason }) => reason)).toContain(
    'B stops short of anywhere to land, so it will stay airborne.',
  );
});
