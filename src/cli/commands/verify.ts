import type { Command } from 'commander';
import { counted, InputError, isSave, readSave, verify, type Audit } from '../../kernel/index.ts';
import { readGameFile } from '../../platform/load.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { JSON_FLAG } from '../game-options.ts';
import { EXIT, print, wrap, type JsonOption } from '../output.ts';

export function verifyCommand(command: Command): void {
  command
    .argument('<saved>')
    .option(...JSON_FLAG)
    .action(async (source: string, options: JsonOption) => {
      const audit = (await readGameFile(source)).read((data) => {
        if (!isSave(data)) throw new InputError('This is not a saved game. "resolve" and "play" write one with -o.');
        const save = readSave(data);
        return verify(rulesetNamed(save.ruleset, ['ruleset']), save);
      });
      print(options, { ...audit, notChecked: audit.ok ? notChecked(audit) : [] }, () => describe(audit));
      if (!audit.ok) process.exitCode = EXIT.refused;
    });
}

function describe(audit: Audit): string {
  const { ok, commitment, commands, withdrawn, withdrawnDice, olderRules, notReplayed, opening, faults } = audit;
  if (!ok) {
    const lines = faults.map(({ round, reason }) => `  ${round === null ? '' : `Round ${round}: `}${reason}`);
    return ['This game does not check out.', ...lines].join('\n');
  }
  const others = notReplayed.reduce((sum, round) => sum + round.commands.length, 0);
  const dice = notReplayed.reduce((sum, round) => sum + (round.dice ?? 0), 0);
  const gaps = notChecked(audit);
  return [
    `${others === 0 && opening ? 'Verified' : 'Verified in part'}: ${counted(commands, 'command')} played again, with the results on record.`,
    olderRules.length > 0 && `Begun under older rules: round ${spans(olderRules)}.`,
    others > 0 &&
      `Today's rules would play ${counted(others, 'other command')} differently, so only ${others === 1 ? 'its' : 'their'} dice and cards were checked: ${dice} on record, each as the seed gives it.`,
    others > 0 && 'A file whose results were edited would look the same, so ask which release played it.',
    withdrawn > 0 &&
      `${counted(withdrawn, 'round was', 'rounds were')} rolled back, and reopened with new dice.${withdrawnDice ? ` The ${counted(withdrawnDice, 'die that was', 'dice that were')} withdrawn came from the seed too.` : ''}`,
    `The seed's SHA-256 is ${commitment}. Compare it with the one that was published.`,
    gaps.length > 0 && ['Not checked:', ...gaps.map((gap) => `  -${wrap(gap, '    ').slice(3)}`)].join('\n'),
  ]
    .filter(Boolean)
    .join('\n');
}

/** What a save that passes is taken at its word for. */
function notChecked({ entered, withdrawn, withdrawnDice, notReplayed, opening }: Audit): string[] {
  const places = notReplayed.map(({ round, commands }) => `round ${round}, command ${spans(commands)}`);
  return [
    !opening && "That the opening position is the scenario's: today's rules set it out differently.",
    places.length > 0 &&
      `That these were legal, threw the right number and kind of dice, and had the results on record: ${places.join('; ')}.`,
    entered > 0 &&
      `Dice or cards were entered from a real table for ${counted(entered, 'step')}: no seed vouches for those.`,
    withdrawn > 0 && `The ${withdrawnDice === null ? 'dice, ' : ''}orders and results of what was rolled back.`,
  ].filter((gap) => typeof gap === 'string');
}

/** Rising numbers, such as `1 to 4, 7`. */
function spans(numbers: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first} to ${last}`)).join(', ');
}
