import { expect, test } from 'vitest';
import { diceFrom, Playout, Stream } from '../../../kernel/index.ts';
import { haloTactics } from '../index.ts';
import { BULKHEAD, OPEN_TABLE, scenarioOf } from '../testing/table.ts';

const SQUADS = ['A1 A3 spartan', 'A2 C3 odst', 'A3 B5 corpsman', 'B1 K3 zealot', 'B2 J5 grunt', 'B3 L7 elite'];

/** A ring of short walls at every angle, as a traced map has, with a slanting door in it. */
function roundRoom() {
  const corners = Array.from({ length: 80 }, (_, step) => [
    10.1 + 3.3 * Math.cos((step / 85) * 2 * Math.PI),
    4.9 + 3.3 * Math.sin((step / 85) * 2 * Math.PI),
  ]);
  return {
    walls: [...BULKHEAD.walls, corners],
    doors: [...BULKHEAD.doors, { id: 'D2', from: corners[79], to: corners[0] }],
  };
}

test.each([{}, OPEN_TABLE])(
  'among walls and doors every candidate is legal, and every kind comes up, on %j',
  (grid) => {
    const scenario = scenarioOf(SQUADS, { map: { ...roundRoom(), ...grid }, rounds: 10 });
    const random = new Stream('candidates');
    const unseen = new Set(haloTactics.commandTypes);
    for (let game = 0; game < 20; game++) {
      const playout = Playout.start(haloTactics, scenario, diceFrom(random));
      const { state } = playout;
      while (!state.result) {
        const commands = haloTactics.candidates(state, state.side, random);
        expect(commands.flatMap((command) => haloTactics.check(state, state.side, command) ?? [])).toEqual([]);
        for (const { type } of commands) unseen.delete(type);
        playout.play(state.side, random.pick(commands));
      }
    }
    expect([...unseen]).toEqual(['resign']);
  },
);
