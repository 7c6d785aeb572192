import { EnteredDice, Game, isRefusal, narrateReplay, REFEREE } from '../../../kernel/index.ts';
import { arcOfFire } from '../index.ts';

/** An SMG team. Red's are on the black aces unless told otherwise, and blue's on the red kings. */
export const red = (id, at, more = {}) => ({ id, side: 'red', type: 'smg-team', at, cards: ['AS', 'AC'], ...more });
export const blue = (id, at, more = {}) => ({ id, side: 'blue', type: 'smg-team', at, cards: ['KH', 'KD'], ...more });

export function scenarioOf(units, { map = {}, ...more } = {}) {
  const sides = [{ id: 'red' }, { id: 'blue' }];
  const table = { columns: 48, rows: 48, grid: 'none', ...map };
  return arcOfFire.readScenario({ ruleset: 'arc-of-fire', map: table, sides, units, ...more });
}

/** A game on an open table, with scripted dice and cards. Any die that is not scripted shows 1. */
export function start(units, { rolls = {}, cards = 'AS KH AC KD', ...more } = {}) {
  const entered = new EnteredDice({ rolls: { '*': [1], ...rolls }, cards: cards.split(' ') });
  const game = Game.start(arcOfFire, scenarioOf(units, more), { seed: 'test', entered });

  /** Plays a line, and gives its refusal if there is one. */
  function attempt(line) {
    const command = arcOfFire.parse(line, game.state);
    if (isRefusal(command)) return command;
    return game.play(arcOfFire.commander(game.state, command), command, entered).refusal;
  }

  const unit = (id, seat = REFEREE) => arcOfFire.units(game.view(seat)).find((one) => one.id === id);
  const table = {
    game,
    unit,
    play(...lines) {
      for (const line of lines) {
        const refusal = attempt(line);
        if (refusal) throw new Error(`"${line}" was refused: ${refusal.rule} ${refusal.reason}`);
      }
      return table;
    },
    /** The rule under which a line is refused. If it is accepted, it is played. */
    refuses: (line) => attempt(line)?.rule,
    figure: (id, seat = REFEREE) => unit(id.split('.')[0], seat).figures.find((one) => one.id === id),
    place: (id, seat = REFEREE) => [table.figure(id, seat).x, table.figure(id, seat).y],
    toAct: () => arcOfFire.toAct(game.state),
    events: (type, seat = REFEREE) => game.replay(seat).seen.filter((event) => event.type === type),
    log: (seat = REFEREE) => narrateReplay(arcOfFire, game.replay(seat)),
  };
  return table;
}

/** Red's A and blue's B, 8 inches apart in the open, with A to act. */
export const duel = ({ a = {}, b = {}, ...options } = {}) =>
  start([red('A', [10, 10], a), blue('B', [10, 18], b)], options);

export const box = (x, y, width, height) => [{ box: [x, y, width, height] }];
