import type { Command } from 'commander';
import { counted, InputError, isSave, readSave, verify, type Audit } from '../../kernel/index.ts';
import { readGameFile } from '../../platform/load.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { JSON_FLAG } from '../game-options.ts';
import { EXIT, print, type JsonOption } from '../output.ts';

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
      print(options, audit, () => describe(audit));
      if (!audit.ok) process.exitCode = EXIT.refused;
    });
}

function describe({ ok, commitment, commands, entered, withdrawn, olderRules, faults }: Audit): string {
  if (!ok) {
    const lines = faults.map(({ round, reason }) => `  ${round === null ? '' : `Round ${round}: `}${reason}`);
    return ['This game does not check out.', ...lines].join('\n');
  }
  return [
    `Verified: ${counted(commands, 'command')} played again, with the results on record.`,
    `The seed's SHA-256 is ${commitment}. Compare it with the one that was published.`,
    entered > 0 &&
      `Dice or cards were entered from a real table for ${counted(entered, 'step')}: no seed vouches for those.`,
    withdrawn > 0 && `${counted(withdrawn, 'round was', 'rounds were')} rolled back, and reopened with new dice.`,
    olderRules.length > 0 &&
      `Played under other rules, so only followed by their events: round ${olderRules.join(', ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}
