import { counted } from '../../../kernel/index.ts';
import { capitalised, signed } from '../../../kernel/phrases.ts';
import type { Condition, Item } from '../data/arms.ts';
import type { Campaign } from '../state.ts';
import { kindName } from '../structures.ts';

const CONDITIONS: Record<Condition, string> = {
  unarmoured: 'if it has no Armour',
  'set-up': 'while set up',
  packed: 'while packed',
  charging: 'in a charge',
  'target-unarmoured': 'against the unarmoured',
  'target-in-cover': 'against those in cover',
};

const changes = (by: Record<string, number> = {}) =>
  Object.entries(by).map(
    ([stat, change]) => `${signed(change)} ${stat.length === 2 ? stat.toUpperCase() : capitalised(stat)}`,
  );

/** What an item does, in a few words: "+1 Armour, if it has no Armour". */
export function describeItem(campaign: Campaign, item: Item): string {
  const { weapon, stat, timed, tag = [], area, place, reveal, when, cooldown } = item;
  const lasting = (rounds?: number) => `for ${rounds ? counted(rounds, 'round') : 'one attack'}`;
  const boosts = [...changes(timed?.add), ...(timed?.times ? [`×${timed.times} damage`] : [])];
  const spread = [area?.blocksSight && 'blocks sight', area?.damage && `deals ${area.damage} damage`].filter(Boolean);
  const words = [
    weapon && 'a weapon',
    ...changes(stat),
    timed && `${boosts.join(' and ')} ${lasting(timed.rounds)}`,
    ...tag.map((each) => each.replace('-', ' ')),
    area && `${spread.join(' and ')} ${lasting(area.rounds)}, at range ${area.range}`,
    place !== undefined && `places ${kindName(campaign, { kind: place })}`,
    reveal && `sees from another place ${lasting(reveal.rounds)}`,
    when && CONDITIONS[when],
    cooldown && `then waits ${counted(cooldown, 'round')}`,
  ];
  return capitalised(words.filter(Boolean).join(', '));
}
