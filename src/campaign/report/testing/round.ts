import { openGame } from '../../../formats/game-file.ts';
import { EnteredDice, REFEREE } from '../../../kernel/index.ts';
import { readOrders, roundOf } from '../../reader/index.ts';
import { roundReport } from '../index.ts';

/** Units from lines such as `ALPHA armco infantry B2`, each with any other fields after it. */
export const unit = (line, more = {}) => {
  const [id, side, type, at] = line.split(' ');
  return { id, side, type, ...(at && { at }), ...more };
};

export function campaign(units, more = {}) {
  const sides = [
    { id: 'armco', name: 'Armco' },
    { id: 'raiders', name: 'Raiders' },
  ];
  const scenario = { ruleset: 'meta-campaign', title: 'Test', map: { columns: 12, rows: 12 }, sides, units, ...more };
  return openGame(scenario, { seed: 'report', pictures: {} });
}

/** Resolves a round on typed orders, with every die showing 4 unless `rolls` says otherwise. */
export function resolved(game, text, { rolls = {}, ...gm } = {}) {
  const reading = readOrders(game.state, text);
  const dice = game.diceKey();
  const warnings = reading.warnings.map(({ unit, rule, reason }) => ({ unit, rule, reason }));
  const command = { type: 'resolve', ...roundOf(reading), warnings, ...gm };
  const played = game.play(REFEREE, command, new EnteredDice({ rolls: { '*': [4], ...rolls } }));
  if (!played.ok) throw new Error(played.refusal.reason);

  const replay = (seat = REFEREE) => game.replay(seat, { round: dice.round, entries: 0 });
  const report = (seat = REFEREE, options = {}) => roundReport(replay(seat), { dice, ...options });
  const account = (id, seat = REFEREE) => report(seat).units.find((entry) => entry.id === id);
  const story = (id, seat = REFEREE) => account(id, seat).lines.map((line) => line.text);
  return { replay, report, account, story };
}
