import { EnteredDice, Game, isRefusal } from '../../../kernel/index.ts';
import { dustTactics } from '../index.ts';

export const HIT = 6;
export const BLANK = 1;

/**
 * A game on an open board, with blue to start. Each unit is `ID: 'type square [health]'` or its fields, and is red if its id starts with R.
 * Every die is a blank unless `rolls` says otherwise, and blue wins each later initiative.
 */
export function battle(units, { rolls = {}, map = {}, ...rest }: Record<string, object | string | number> = {}) {
  const scenario = dustTactics.readScenario({
    ruleset: 'dust-tactics',
    map: { columns: 12, rows: 9, ...(map as object) },
    sides: [{ id: 'blue' }, { id: 'red' }],
    first: 'blue',
    units: Object.entries<string | object>(units).map(([id, text]) => {
      const side = id.startsWith('R') ? 'red' : 'blue';
      if (typeof text === 'object') return { id, side, ...text };
      const [type, at, health] = text.split(' ');
      return { id, side, type, at, ...(health && { health: Number(health) }) };
    }),
    ...rest,
  });
  return tableFor(scenario, { blue: [HIT], red: [BLANK], '*': [BLANK], ...(rolls as object) });
}

export function tableFor(scenario, rolls) {
  const entered = new EnteredDice({ rolls });
  const game = Game.start(dustTactics, scenario, { seed: 'test', entered });
  const attempt = (line) => {
    const command = dustTactics.parse(line, game.state);
    if (isRefusal(command)) return { ok: false, refusal: command } as const;
    return game.play(dustTactics.commander(game.state, command), command, entered);
  };
  /** Plays lines that must be legal, and returns their events. */
  const play = (...lines) =>
    lines.flatMap((line) => {
      const played = attempt(line);
      if (played.ok === false) throw new Error(`${line}: ${played.refusal.reason} (${played.refusal.rule})`);
      return played.events;
    });
  return {
    game,
    state: game.state,
    play,
    /** Plays lines, and returns each weapon's roll. */
    fire: (...lines) => play(...lines).filter((event) => event.type === 'fired'),
    /** The rule that refuses a line, or null once it has been played. */
    refusal(line) {
      const played = attempt(line);
      return played.ok === false ? played.refusal.rule : null;
    },
    unit: (id) => dustTactics.units(game.state).find((unit) => unit.id === id),
  };
}
