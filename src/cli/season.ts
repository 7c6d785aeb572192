import { HOUSE_PAYOUT, standingsOfGame, type Standings } from '../campaign/season/index.ts';
import { InputError, listWords, requireWord, validate, type Game } from '../kernel/index.ts';
import { isCampaign, payoutSchema, type Campaign, type PayoutRules } from '../rulesets/meta-campaign/index.ts';
import { exportedWith } from '../server/campaigns/pending.ts';

export interface PayOption {
  pay?: string[];
}

export const PAY_FLAG = [
  '--pay <rule=value>',
  `a rule of the payout, such as kill=2 (repeatable): ${Object.keys(HOUSE_PAYOUT).join(', ')}`,
  (rule: string, earlier: string[] = []) => [...earlier, rule],
] as const;

/** A campaign's standings, and the payout's rules: those typed, over a server's, over the scenario's, over the house values. */
export function seasonOf(
  game: Game,
  { pay = [] }: PayOption,
): { sides: Standings[]; payout: PayoutRules; state: Campaign } {
  if (!isCampaign(game))
    throw new InputError(`Only a campaign has a season and a payout, and this is a game of ${game.ruleset.title}.`);
  const { settings, claims } = exportedWith(game) ?? {};
  const payout = { ...HOUSE_PAYOUT, ...game.scenario.payout, ...settings?.payout };
  for (const typed of pay) Object.assign(payout, readRule(typed));
  return { sides: standingsOfGame(game, claims), payout, state: game.state };
}

function readRule(typed: string): Partial<PayoutRules> {
  const [, name = '', text = ''] = /^([^=]+)=(.*\S.*)$/.exec(typed) ?? [];
  try {
    if (!name) throw new InputError('Write a rule and its value, such as kill=2.');
    const rule = requireWord('rule', name.trim(), Object.keys(HOUSE_PAYOUT), []);
    if (rule !== 'currency' && !Number.isFinite(Number(text))) throw new InputError('Its value must be a number.');
    return validate(payoutSchema, { [rule]: rule === 'currency' ? text : Number(text) });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--pay ${typed}: ${error.message}`) : error;
  }
}

export function unplayedText(sides: readonly Standings[]): string[] {
  const ids = sides.flatMap(({ unplayed }) => unplayed.map(({ id }) => id));
  return ids.length === 0
    ? []
    : [`No player is named for ${listWords(ids)}, so nobody is paid for ${ids.length === 1 ? 'it' : 'them'}.`];
}
