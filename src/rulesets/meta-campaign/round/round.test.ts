import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game, readSave, REFEREE, Stream, verify } from '../../../kernel/index.ts';
import { metaCampaign, unitsOf } from '../index.ts';
import { randomCampaign, randomEdit, randomOrder, randomOrders } from '../testing/random.ts';
import { campaign } from '../testing/table.ts';

test('MC-3: units move, then fire from where they were, then fall, and last are pushed', () => {
  const war = campaign([
    ['A', 'infantry', 'A1'],
    ['X', 'infantry', 'C1'],
  ]);
  const { events } = war.round([['A', 'assault', 'B1']], { A: 4, X: 2 });
  const steps = events
    .map(({ type }) => type)
    .filter((type) => ['moved', 'attacked', 'damaged', 'pushed'].includes(type));
  expect(steps).toEqual(['moved', 'attacked', 'attacked', 'damaged', 'damaged', 'pushed']);
  expect([war.health('A'), war.health('X'), war.at('X')]).toEqual([4, 4, [32, 6]]);
});

test('MC-4: fire support counts in the round that it is fired', () => {
  const war = campaign([
    ['GUN', 'artillery', 'A1'],
    ['A', 'infantry', 'D1'],
    ['X', 'infantry', 'E1', { dugIn: true }],
  ]);
  war.round([['GUN', 'bombard', 'E1']], { A: 3 });
  expect(war.health('X')).toBe(5);
});

test('MC-4: Aid comes after the fight, and only from a medic who lived through it', () => {
  const units = [
    ['DOC', 'medic', 'B1', { health: 1 }],
    ['A', 'infantry', 'A1', { health: 3 }],
    ['X', 'infantry', 'C1'],
  ];
  const war = campaign(units);
  war.round([['DOC', 'aid']], { X: 6 });
  expect([war.health('DOC'), war.health('A')]).toEqual([0, 3]);
});

describe('MC-5', () => {
  test('MC-5: holding by order, by silence and by mistake are told apart', () => {
    const war = campaign([
      ['A', 'infantry', 'A1'],
      ['B', 'infantry', 'A2'],
      ['T', 'main-battle-tank', 'A3'],
    ]);
    const round = war.round([
      ['A', 'hold'],
      ['T', 'dig-in'],
    ]);
    expect(round.all('ordered').map(({ source, plan }) => [source, plan.type])).toEqual([
      ['ordered', 'hold'],
      ['silent', 'hold'],
      ['problem', 'hold'],
    ]);
    expect(round.ordered('T').problem.rule).toBe('MC-27');
  });

  test('MC-5: a unit that was digging in digs on, when silent and when its order is illegal', () => {
    const war = campaign([['A', 'infantry', 'A1']]);
    war.round([['A', 'dig-in']]);
    expect(war.round().ordered('A').plan.type).toBe('dig-in');
    expect(war.round([['A', 'bombard', 'B1']]).ordered('A').plan.type).toBe('dig-in');
    expect(war.unit('A').dugIn).toBe(true);
  });

  test('MC-5: "until I arrive" carries over, through its waypoints, and ends on arrival', () => {
    const war = campaign([['A', 'infantry', 'A1']]);
    war.round([['A', 'advance', 'C1', 'C3', { standing: true }]]);
    const trip = [1, 2, 3, 4].map(() => [war.round().ordered('A').source, war.tile('A')]);
    expect(trip).toEqual([
      ['carried', 'C1'],
      ['carried', 'C2'],
      ['carried', 'C3'],
      ['silent', 'C3'],
    ]);
  });

  test('MC-5: a post that could not be read ends a standing order', () => {
    const war = campaign([['A', 'infantry', 'A1']]);
    war.round([['A', 'advance', 'F1', { standing: true }]]);
    war.round([], {}, { problems: [{ unit: 'A', rule: 'MC-49', reason: 'Two destinations.' }] });
    war.round();
    expect(war.tile('A')).toBe('B1');
  });

  test('MC-5: "stay with the group" follows each new order of the leader, even after a quiet round', () => {
    const war = campaign([
      ['A', 'infantry', 'A1'],
      ['DOC', 'medic', 'A1'],
    ]);
    war.round([
      ['A', 'advance', 'B1'],
      ['DOC', 'join', { with: 'A', standing: true }],
    ]);
    war.round();
    war.round([['A', 'advance', 'B2']]);
    expect(war.tile('DOC')).toBe('B2');
  });

  test('MC-49: two different orders for one unit are a problem, and neither is guessed at', () => {
    const review = campaign([['A', 'infantry', 'B2']]).review(['A', 'advance', 'B1'], ['A', 'advance', 'B3']);
    expect(review).toMatchObject({ plans: [], problems: [{ unit: 'A', rule: 'MC-49' }], missing: ['A'] });
  });
});

describe('whatever the orders', () => {
  const anyCampaign = (holds) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const game = randomCampaign(seed);
        const random = new Stream(`orders ${seed}`);
        game.play(REFEREE, { type: 'resolve', orders: randomOrders(game.state, random) });
        holds(game, random);
      }),
      { seed: 1, numRuns: 40 },
    );
  const resolved = (game, orders) => game.fork().play(REFEREE, { type: 'resolve', orders }).events;

  test('MC-4: shuffling them changes nothing', () => {
    anyCampaign((game, random) => {
      const orders = randomOrders(game.state, random);
      const shuffled = orders.map((order) => [random.fraction(), order]).sort((a, b) => a[0] - b[0]);
      expect(
        resolved(
          game,
          shuffled.map(([, order]) => order),
        ),
      ).toEqual(resolved(game, orders));
    });
  });

  test("one unit's new order leaves other units' dice alone", () => {
    let compared = 0;
    anyCampaign((game, random) => {
      const orders = randomOrders(game.state, random);
      const changed = random.pick(orders).unit;
      const amended = orders.map((order) =>
        order.unit === changed ? randomOrder(game.state, game.state.units[changed], random) : order,
      );
      const dice = (events) =>
        new Map(events.flatMap((event) => (event.type === 'attacked' ? [[event.unit, event.working.faces]] : [])));
      const before = dice(resolved(game, orders));
      for (const [unit, faces] of dice(resolved(game, amended))) {
        if (!before.has(unit)) continue;
        expect(faces).toEqual(before.get(unit));
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(100);
  });

  test('a saved and reloaded game goes on identically, and verifies', () => {
    anyCampaign((game, random) => {
      const reloaded = Game.resume(metaCampaign, readSave(JSON.parse(JSON.stringify(game.save()))));
      for (let round = 0; round < 2; round++) {
        const command = { type: 'resolve', orders: randomOrders(game.state, random) };
        expect(reloaded.play(REFEREE, command)).toEqual(game.play(REFEREE, command));
      }
      expect(reloaded.state).toEqual(game.state);
      expect(verify(metaCampaign, JSON.parse(JSON.stringify(reloaded.save()))).faults).toEqual([]);
    });
  });

  test("each seat's events rebuild its view, with the GM interfering at every stage", () => {
    anyCampaign((game, random) => {
      for (let round = 0; round < 3; round++) {
        const interludes = ['start', 'after-movement', 'after-combat', 'end'].map((stage) => ({
          stage,
          edits: [randomEdit(game.state, random)],
        }));
        game.play(REFEREE, { type: 'resolve', orders: randomOrders(game.state, random), interludes });
        game.play(REFEREE, randomEdit(game.state, random));
      }
      for (const seat of ['blue', 'red', 'folk', '@spectator']) {
        const { before, seen, after } = game.replay(seat);
        for (const event of seen) {
          metaCampaign.follow(before, event);
          metaCampaign.narrate(event, before);
        }
        expect(before).toEqual(after);
      }
    });
  });

  test('no unit ends with less than nothing or more than it can hold', () => {
    anyCampaign((game, random) => {
      for (let round = 0; round < 4; round++)
        game.play(REFEREE, { type: 'resolve', orders: randomOrders(game.state, random) });
      const amiss = metaCampaign
        .units(game.state)
        .filter(({ health, full, supply }) => health < 0 || health > full || supply < 0);
      expect(amiss).toEqual([]);
      expect(unitsOf(game.state).filter(({ at, layer, aboard }) => !at && layer !== 'orbit' && !aboard)).toEqual([]);
    });
  });
});
