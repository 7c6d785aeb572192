import type { Command } from 'commander';
import { BASES, InputError, listWords, matchWord, type Rule, type Ruleset } from '../../kernel/index.ts';
import { groupBy } from '../../kernel/lists.ts';
import { rulesetNamed, rulesets } from '../../rulesets/index.ts';
import { EDITIONS, metaCampaign, rulesOf, type EditionName } from '../../rulesets/meta-campaign/index.ts';
import { editionOption, JSON_FLAG } from '../game-options.ts';
import { print, table, wrap, type JsonOption } from '../output.ts';

export function rulesCommand(command: Command): void {
  command
    .argument('<ruleset>', rulesets.map(({ id }) => id).join(', '))
    .argument('[id]', 'one rule, such as MC-19')
    .addOption(editionOption('for the campaign, only the rules that bear on one edition, with its own first'))
    .option(...JSON_FLAG)
    .action((name: string, id: string | undefined, { edition, ...options }: JsonOption & { edition?: EditionName }) => {
      const ruleset = rulesetNamed(name);
      if (edition && ruleset.id !== metaCampaign.id) throw new InputError(`${ruleset.title} has no editions.`);
      const book = edition ? { title: EDITIONS[edition].title, rules: rulesOf(edition) } : ruleset;
      const rules = id === undefined ? book.rules : [ruleNamed(book, id)];
      print(options, rules, () => describe(rules));
    });
}

function ruleNamed({ title, rules }: Pick<Ruleset, 'title' | 'rules'>, typed: string): Rule {
  const rule = rules.find(({ id }) => matchWord(typed, [id, id.replace('-', ''), id.replace(/\D/g, '')]));
  if (rule) return rule;
  const runs = [...groupBy(rules, ({ id }) => id.replace(/\d/g, '')).values()].map(
    (run) => `from ${run[0]?.id ?? ''} to ${run.at(-1)?.id ?? ''}`,
  );
  throw new InputError(`${title} has no rule "${typed}". Its rules run ${listWords(runs)}.`);
}

function describe(rules: readonly Rule[]): string {
  const entries = rules.map(({ id, title, basis, text }) => `${id}  ${title}  [${basis}]\n${wrap(text, '    ')}`);
  const key = Object.entries(BASES).filter(([basis]) => rules.some((rule) => rule.basis === basis));
  return [...entries, table(key.map(([basis, meaning]) => [`[${basis}]`, meaning]))].join('\n\n');
}
