import { counted, listWords } from '../../kernel/index.ts';
import { hasSteps, profileOf, usesLeft, type Unit } from '../../rulesets/meta-campaign/index.ts';
import type { AccountLine } from './model.ts';
import { knowsOrders, type Round } from './round.ts';

export const status = (text: string, ...rules: string[]): AccountLine => ({ kind: 'status', text, rules });

/** What has changed for the rounds to come. */
export function conditionLines(round: Round, before: Unit, after: Unit): AccountLine[] {
  if (after.health === 0) return [];
  const stepped = hasSteps(round.after);
  const told = (type: 'dug-in' | 'set-up') => round.all(type).some(({ unit }) => unit === after.id);
  const lines: AccountLine[] = [];
  if (after.dugIn !== before.dugIn && !told('dug-in'))
    lines.push(status(after.dugIn ? 'Now dug in.' : 'No longer dug in.', stepped ? 'FC-18' : 'MC-28'));
  if (after.deployed !== before.deployed && !told('set-up'))
    lines.push(status(after.deployed ? 'Now set up.' : 'Now packed up.', 'FC-23'));
  if (after.brawl) lines.push(status(`In a brawl with ${listWords(after.brawl)}.`, 'FC-7'));
  else if (before.brawl) lines.push(status('Its brawl is over.', 'FC-7'));
  if (after.fires) lines.push(status(`Has ${counted(after.fires, 'fire')} to put out.`, 'FC-31'));
  if (stepped && knowsOrders(round.after, after.side)) lines.push(...storeLines(round, before, after));
  if (before.armed && !after.armed)
    lines.push(status('Must land and rearm before it attacks again.', stepped ? 'FC-29' : 'MC-47'));
  if (after.standing) lines.push(status('Its order carries over to the next round.', 'MC-5'));
  return lines;
}

/** What is left of whatever it spent or was given, since its player must write that on the next form. */
function storeLines({ after: view }: Round, before: Unit, after: Unit): AccountLine[] {
  const { items, weapons, fuel, supply } = profileOf(view, after);
  const changed = (count: 'spent' | 'ready', name: string) => before[count]?.[name] !== after[count]?.[name];
  const left = [
    after.supply !== before.supply && `Supply ${after.supply}/${supply}`,
    after.burnt !== before.burnt && `fuel ${Math.max(0, fuel - (after.burnt ?? 0))}/${fuel}`,
    ...weapons.map(
      ({ name = '', ammo, item }) =>
        ammo && !item && changed('spent', name) && `${name} ${ammo - (after.spent?.[name] ?? 0)}/${ammo}`,
    ),
    ...items.map((carried) => {
      const { name } = carried.item;
      const uses = usesLeft(after, carried);
      return changed('spent', name) && `${name} ${uses}/${uses + (after.spent?.[name] ?? 0)}`;
    }),
  ].filter((store) => typeof store === 'string');
  const cooling = Object.entries(after.ready ?? {}).filter(([name]) => changed('ready', name));
  return [
    ...(left.length > 0 ? [status(`Now has ${listWords(left)}.`)] : []),
    ...cooling.map(([name, ready]) => status(`Can use its ${name} again in round ${ready}.`, 'FC-38')),
  ];
}
