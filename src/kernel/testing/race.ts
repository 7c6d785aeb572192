import { Game } from '../index.ts';

/** The least ruleset that the kernel can be tried on: two runners step or roll along a track, and a round ends on `rest`. */
export const race = {
  id: 'race',
  title: 'Race',
  version: 1,
  dicePerUnit: false,
  setup: () => ({ round: 1, result: null, sides: [{ id: 'hare' }, { id: 'tortoise' }], at: { hare: 0, tortoise: 0 } }),
  check: (_view, _seat, { type }) => (type === 'cheat' ? { rule: 'R-1', reason: 'No cheating.' } : null),
  execute(table, seat, { type }) {
    if (type === 'rest') return table.emit({ type: 'rested' });
    table.emit({ type: 'ran', seat, by: type === 'roll' ? table.dice.roll(100, seat) : 1 });
    if (type === 'trip') throw new Error('Tripped.');
  },
  apply(state, event) {
    if (event.type === 'rested') state.round++;
    else state.at[event.seat] += event.by;
  },
  throwAgain: (event, dice) => (event.by > 1 ? { ...event, by: dice.roll(100, event.seat) } : event),
  view: (state) => state,
  project: (event) => [event],
};

export function startRace(seed = 'race', ruleset = race) {
  const game = Game.start(ruleset, { title: 'A race' }, { seed });
  const play = (seat, type, entered = undefined) => game.play(seat, { type }, entered);
  return { game, play };
}

export const throughJson = (game) => JSON.parse(JSON.stringify(game.save()));
