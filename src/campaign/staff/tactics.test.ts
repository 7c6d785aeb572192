import { describe, expect, test } from 'vitest';
import { pointNamed } from '../../geometry/index.ts';
import { describeOrder, unitsOf } from '../../rulesets/meta-campaign/index.ts';
import { company } from '../../rulesets/meta-campaign/testing/company.ts';
import { forecastRound, staffOrders } from './index.ts';

/** A V5 campaign whose red side is run by its staff, under one stance. */
function staffed(units, [type, ...labels] = ['hold'], scenario = {}) {
  const war = company(units, scenario);
  const places = labels.map((label) => pointNamed(war.game.state.board.grid, label));
  const stances = Object.fromEntries(unitsOf(war.game.state).map(({ id }) => [id, { type, places }]));
  const orders = () => staffOrders(war.game.state, 'red', stances).map(({ order }) => order);
  const said = () => Object.fromEntries(orders().map((order) => [order.unit, describeOrder(war.game.state, order)]));
  const play = (others = [], face = 1) =>
    war.round([...orders().map(({ unit, type: kind, ...more }) => [unit, kind, more]), ...others], { '*': face });
  return { ...war, orders, said, play };
}

describe('facing', () => {
  test('FC-13: a unit turns to face the enemy', () => {
    const war = staffed([
      ['A', 'main-battle-tank', 'C3'],
      ['X1', 'main-battle-tank', 'E3', { facing: 'E' }],
    ]);
    expect(war.play().attack('A').working.armour).toBe(3);
    expect(war.unit('X1').facing).toBe('W');
  });

  test('FC-13: between two enemies it gives its back to neither, unless there is no flanking', () => {
    const units = [
      ['A', 'infantry', 'D3'],
      ['B', 'main-battle-tank', 'G3'],
      ['X1', 'main-battle-tank', 'E3'],
    ];
    expect(staffed(units).said().X1).toBe('Hold, facing N');
    expect(staffed(units, ['hold'], { rules: { flankArc: 0 } }).said().X1).toBe('Hold');
  });
});

describe('attacking', () => {
  test.each(['light-mech', 'light-vehicle'])(
    'FC-13: a %s goes round behind armour that it cannot harm from in front',
    (type) => {
      const war = staffed(
        [
          ['A', 'hulk', 'C3', { facing: 'E' }],
          ['X1', type, 'E3'],
        ],
        ['take', 'C3'],
      );
      expect(war.play([], 2).attack('X1')).toMatchObject({ loss: 1, working: { armour: 0 } });
    },
  );

  test('FC-6: a swarm rushes up, stops short of the rifles, charges, and fights on', () => {
    const war = staffed(
      [
        ['A', 'infantry', 'B3'],
        ['X1', 'bug-swarm', 'H3'],
      ],
      ['take', 'B3'],
      { rules: { fog: false } },
    );
    const rounds = Array.from({ length: 4 }, () => ({ type: war.orders()[0].type, ...war.play() }));
    expect(rounds.map(({ type }) => type)).toEqual(['maneuver', 'advance', 'charge', 'charge']);
    expect(rounds.map((round) => round.attack('A')?.melee)).toEqual([undefined, undefined, 'first-fire', 'brawl']);
  });

  test('FC-6: a unit that holds charges what it can harm, and nothing else', () => {
    const facing = (type) =>
      staffed(
        [
          ['A', type, 'D3'],
          ['X1', 'bug-swarm', 'E3'],
        ],
        ['hold'],
        { types: { fort: { class: 'vehicle', hits: 3, armour: 6, speed: 0 } } },
      ).said().X1;
    expect([facing('infantry'), facing('fort')]).toEqual(['Melee Charge on A', 'Hold']);
  });

  test('FC-11: limited ammunition is spent where it helps', () => {
    const against = (type) =>
      staffed([
        ['A', type, 'D3'],
        ['X1', 'infantry', 'E3', { equipment: ['LAW'] }],
      ]).said().X1;
    expect(against('ifv')).toBe('Hold: dig in, use Lightweight Anti-armor Weapon, facing W');
    expect(against('infantry')).toBe('Hold: dig in, facing W');
  });

  test('FC-8: a stealthy unit moves by Stealth', () => {
    expect(staffed([['X1', 'ghost', 'E3']], ['take', 'D3']).said().X1).toBe('Stealth to D3, firing at will');
  });
});

describe('ground', () => {
  test('FC-15: infantry that hold move into cover near by, and dig in there', () => {
    const war = staffed([['X1', 'infantry', 'E3']], ['hold'], { map: { terrain: { woods: ['F3'] } } });
    war.play();
    war.play();
    expect([war.tile('X1'), war.unit('X1').dugIn]).toEqual(['F3', true]);
  });

  test('FC-15: they leave alone cover that the enemy is in', () => {
    const units = [
      ['A', 'infantry', 'F3'],
      ['X1', 'infantry', 'E3'],
    ];
    expect(staffed(units, ['hold'], { map: { terrain: { woods: ['F3'] } } }).said().X1).toBe('Hold: dig in, facing E');
  });

  test.each([
    ['woods', 'A', (working) => working.armourNotes],
    ['hill', 'X1', (working) => working.modifiers],
  ])('FC-14, FC-15: attackers fire from %s', (kind, attacker, notes) => {
    const war = staffed(
      [
        ['A', 'infantry', [34, 34]],
        ['X1', 'infantry', [52, 36]],
      ],
      ['take', 'C3'],
      { map: { terrain: { [kind]: ['D4'] } } },
    );
    expect(notes(war.play().attack(attacker).working)).toMatchObject([{ value: 1 }]);
  });
});

describe('support', () => {
  test('FC-23, FC-24: a gun sets up, and shells only the dug in', () => {
    const against = (dugIn) =>
      staffed([
        ['A', 'infantry', 'C3', { dugIn }],
        ['X1', 'infantry', 'D3'],
        ['X2', 'artillery', 'G3'],
      ]).said().X2;
    expect(against(true)).toBe('Hold: set up, bombard C3, facing W');
    expect(against(false)).toBe('Hold: set up, facing W');
  });

  test('FC-23: a gun packs up before it moves', () => {
    const war = staffed([['X1', 'artillery', 'B3', { deployed: true }]], ['fall-back', 'H3']);
    expect(war.said().X1).toBe('Rush: pack up, move to C3');
  });

  test('FC-25: a gun funnels a charge away from its friends', () => {
    const war = staffed([
      ['A', 'bug-swarm', 'C3'],
      ['X1', 'infantry', 'D3'],
      ['X2', 'artillery', 'F3', { deployed: true }],
    ]);
    expect(war.play([['A', 'charge', { target: 'X1' }]]).failure('A')).toBe("A's charge did not catch X1.");
  });

  test('medics, engineers, crews, trucks and transports do their work', () => {
    const war = staffed([
      ['X1', 'infantry', 'C3', { health: 2 }],
      ['X2', 'medic', 'E3'],
      ['X3', 'main-battle-tank', 'H8', { health: 2, broken: ['weapon'] }],
      ['X4', 'engineer', 'H7'],
      ['X5', 'engineer', 'C2', { supply: 2 }],
      ['X6', 'logistics', 'A1', { supply: 5 }],
      ['X7', 'vtol', 'L2', { passengers: ['X8'] }],
      ['X8', 'infantry', undefined],
    ]);
    expect(war.play().all('failed')).toEqual([]);
    expect(war.health('X1')).toBe(3);
    expect(war.unit('X3')).toMatchObject({ health: 3, broken: [] });
    expect(Object.keys(war.game.state.structures)).toEqual(['sandbags-C3']);
    expect(war.unit('X6').supply).toBeLessThan(5);
    expect(war.unit('X8').aboard).toBeUndefined();
  });

  test.each(['bomber', 'fighter'])('FC-29: a %s attacks, lands and rearms, and takes off to attack again', (type) => {
    const war = staffed(
      [
        ['A', 'crowd', 'C3'],
        ['X1', type, 'F3'],
        ['X2', 'medic', 'E4'],
      ],
      ['hold'],
      { structures: [{ kind: 'airfield', at: 'G3', side: 'red' }] },
    );
    const rounds = Array.from({ length: 3 }, () => [war.play().target('X1'), war.unit('X1').layer]);
    expect(rounds).toEqual([
      ['A', 'airborne'],
      [undefined, 'landed'],
      ['A', 'airborne'],
    ]);
  });
});

test("FC-6: the forecast counts a charge's first fire", () => {
  const war = staffed([
    ['A', 'infantry', 'D3'],
    ['X1', 'bug-swarm', 'E3'],
  ]);
  const { units } = forecastRound(war.game.state, { type: 'resolve', orders: war.orders() }, 400);
  const loss = Object.fromEntries(units.map((unit) => [unit.unit, unit.loss]));
  // The rifles take a d6 off FS 10, and the claws' d6 is then capped at FS 4 or 5 one time in six each.
  expect(Math.abs(loss.X1 - 3.5)).toBeLessThan(0.25);
  expect(Math.abs(loss.A - (3.5 - 4 / 36))).toBeLessThan(0.25);
});
