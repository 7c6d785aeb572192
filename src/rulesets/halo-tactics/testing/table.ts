import { EnteredDice, Game, isRefusal, narrateReplay, REFEREE } from '../../../kernel/index.ts';
import { haloTactics } from '../index.ts';

/** `A1 C4`, `B1 12,7 grunt` or `A2 B2 marine 2`: a callsign, a place, a type and Health. A is red, and B is blue. */
function unitFrom(text) {
  const [id, place, type = 'marine', health] = text.split(' ');
  const at = place.includes(',') ? place.split(',').map(Number) : place;
  return { id, side: id.startsWith('A') ? 'red' : 'blue', type, at, ...(health && { health: Number(health) }) };
}

export function scenarioOf(units, { map = {}, ...rest } = {}) {
  return haloTactics.readScenario({
    ruleset: 'halo-tactics',
    map: { columns: 20, rows: 10, ...map },
    sides: [{ id: 'red' }, { id: 'blue' }],
    first: 'red',
    units: units.map((unit) => (typeof unit === 'string' ? unitFrom(unit) : unit)),
    ...rest,
  });
}

export const OPEN_TABLE = { grid: 'none' };

/** A wall down the east side of column E, with door D1 between E3 and F3. */
export const BULKHEAD = {
  // prettier-ignore
  walls: [[[5, 0], [5, 2]], [[5, 3], [5, 10]]],
  doors: [{ id: 'D1', from: [5, 2], to: [5, 3] }],
};

/** A small game, played by notation. Unless `rolls` says otherwise every die of a character is a 4, and red wins the initiative. */
export function table(units, { rolls = {}, ...fields } = {}) {
  const entered = new EnteredDice({ rolls: { '*': [4], red: [6], blue: [1], ...rolls } });
  const game = Game.start(haloTactics, scenarioOf(units, fields), { seed: 'test', entered });
  const read = (line) => haloTactics.parse(line, game.state);
  const refusal = (line) => {
    const command = read(line);
    return isRefusal(command) ? command : game.check(haloTactics.commander(game.state, command), command);
  };
  const self = {
    game,
    read,
    refusal,
    play(...lines) {
      for (const line of lines) {
        const refused = refusal(line);
        if (refused) throw new Error(`"${line}" was refused: ${refused.reason} (${refused.rule})`);
        game.play(haloTactics.commander(game.state, read(line)), read(line), entered);
      }
      return self;
    },
    /** The rule that refuses a line, or null. */
    ruleAgainst: (line) => refusal(line)?.rule ?? null,
    unit: (id) => haloTactics.units(game.state).find((unit) => unit.id === id),
    health: (...ids) => ids.map((id) => self.unit(id).health),
    toAct: () => haloTactics.toAct(game.state),
    log: () => narrateReplay(haloTactics, game.replay(REFEREE)),
    action: (line) => haloTactics.prompt(game.state, 'red').actions.find((action) => action.line === line),
  };
  return self;
}
