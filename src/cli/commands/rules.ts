import type { Command } from 'commander';
import { BASES, InputError, matchWord, type Rule, type Ruleset } from '../../kernel/index.ts';
import { rulesetNamed, rulesets } from '../../rulesets/index.ts';
import { JSON_FLAG } from '../game-options.ts';
import { print, table, wrap, type JsonOption } from '../output.ts';

export function rulesCommand(program: Command): void {
  program
    .command('rules')
    .description("print a game's rules, each with its basis")
    .argument('<ruleset>', rulesets.map(({ id }) => id).join(', '))
    .argument('[id]', 'one rule, such as MC-19')
    .option(...JSON_FLAG)
    .action((name: string, id: string | undefined, options: JsonOption) => {
      const ruleset = rulesetNamed(name);
      const rules = id === undefined ? ruleset.rules : [ruleNamed(ruleset, id)];
      print(options, rules, () => describe(rules));
    });
}

function ruleNamed({ title, rules }: Ruleset, typed: string): Rule {
  const rule = rules.find(({ id }) => matchWord(typed, [id, id.replace('-', ''), id.replace(/\D/g, '')]));
  if (rule) return rule;
  throw new InputError(
    `${title} has no rule "${typed}". Its rules run from ${rules[0]?.id ?? ''} to ${rules.at(-1)?.id ?? ''}.`,
  );
}

function describe(rules: readonly Rule[]): string {
  const entries = rules.map(({ id, title, basis, text }) => `${id}  ${title}  [${basis}]\n${wrap(text, '    ')}`);
  const key = Object.entries(BASES).filter(([basis]) => rules.some((rule) => rule.basis === basis));
  return [...entries, table(key.map(([basis, meaning]) => [`[${basis}]`, meaning]))].join('\n\n');
}
