import { isRefusal, matchWord, type Seat } from '../../kernel/index.ts';
import { combatants, describeOdds } from '../odds-text.ts';
import { describeRefusal, table, wrap } from '../output.ts';
import { describeActions, describeChoices } from './choices.ts';
import type { Match } from './match.ts';

const HELP = [
  ['  help UNIT', 'everything that a unit can do, and why it cannot do the rest'],
  ['  odds COMMAND', 'the chances of a command, without playing it; or: odds ATTACKER TARGET'],
  ['  rule ID', 'the text of a rule'],
  ['  board', 'draw the position again'],
  ['  undo', 'take back the last command, unless dice were rolled or a secret was shown'],
  ['  save [FILE]', 'save the game'],
  ['  quit', 'stop playing'],
];

/** The choices and the terminal's own words or, for one unit, all that it can and cannot do. */
export function helpOn({ game, ruleset }: Match, seat: Seat, unit: string): string {
  const view = game.view(seat);
  const { actions } = ruleset.prompt(view, seat);
  const { grid } = ruleset.scene(view).board;
  if (unit === '') return `${describeChoices(actions, grid)}\nAlso:\n${table(HELP)}`;
  const its = actions.filter((action) => matchWord(unit, [action.unit ?? '', action.unit?.split('.')[0] ?? '']));
  return its.length > 0 ? describeActions(its, grid) : `No unit of yours called "${unit}" has anything to do now.`;
}

/** The chances of a whole command, or of `ATTACKER TARGET`. */
export function oddsOn({ game, ruleset }: Match, seat: Seat, typed: string): string {
  const view = game.view(seat);
  const command = ruleset.parse(typed, view);
  if (!isRefusal(command)) {
    const refusal = game.check(seat, command);
    if (refusal) return describeRefusal(refusal);
    const attacks = ruleset.preview(view, command).map(({ target, odds }) => `At ${target}\n${describeOdds(odds)}`);
    return attacks.join('\n\n') || 'That command makes no attack.';
  }
  const [attacker, target, ...more] = typed.split(' ');
  if (!attacker || !target) return 'Write "odds ATTACKER TARGET", or "odds" and then a whole command.';
  const odds = more.length > 0 ? command : ruleset.odds(view, combatants(ruleset, view, attacker, target));
  return isRefusal(odds) ? describeRefusal(odds) : describeOdds(odds);
}

/** A rule by its id or number, or else the list of them. */
export function ruleOn({ ruleset: { rules } }: Match, typed: string): string {
  const rule = rules.find(({ id }) => matchWord(typed, [id, id.replace(/\D/g, '')]));
  if (!rule) return table(rules.map(({ id, title }) => [`  ${id}`, title]));
  return `${rule.id}  ${rule.title}  [${rule.basis}]\n${wrap(rule.text, '    ')}`;
}
