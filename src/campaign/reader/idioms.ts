import { profileOf, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import type { Speaker } from './clause.ts';

/** Wordings that name an order only for a unit that can give it: a tank may "fire defensively" too. */
const IDIOMS: [OrderType, RegExp, string][] = [
  [
    'defensive-fire',
    /\bdefensive (?:shelling|bombard(?:ment)?|artillery)\b|\b(?:fir|shell|bombard)\w{0,3} defensively\b/gi,
    'defensive fire',
  ],
  [
    'defensive-fire',
    /\b(?:fir|shell|bombard)\w{0,3} ([^(),.]{1,20}) (?:\(defensive\)|defensively\b)/gi,
    'defensive fire $1',
  ],
  ['defensive-fire', /\bdefensive(?= ?(?:$|[,)]|[a-z]?\d))/gi, 'defensive fire'],
  ['unload', /\blet(?:s|ting)? ([\w-]{1,20}) (?:out|off)\b/gi, 'unload $1'],
  ['load', /\blet(?:s|ting)? ([\w-]{1,20}) (?:on ?board|aboard)\b/gi, 'load $1'],
];

export function withoutIdioms(text: string, { unit, known }: Speaker): string {
  const profile = profileOf(known.view, unit);
  const orders = [...profile.orders, ...(profile.capacity > 0 ? ['load', 'unload'] : [])];
  return IDIOMS.reduce((words, [type, from, to]) => (orders.includes(type) ? words.replace(from, to) : words), text);
}
