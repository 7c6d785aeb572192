import { InputError, isSkirmish, type Skirmish } from '../../kernel/index.ts';
import { rulesetNamed } from '../../rulesets/index.ts';

export function skirmishNamed(id: string): Skirmish {
  const ruleset = rulesetNamed(id);
  if (!isSkirmish(ruleset)) throw new InputError(`This is a game of ${ruleset.title}, not a skirmish.`);
  return ruleset;
}
