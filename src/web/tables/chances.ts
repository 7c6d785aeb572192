import { listWords } from '../../kernel/index.ts';
import { percent } from '../ui/odds-bars.tsx';
import type { Attack } from './plans.ts';

/** The chance that an attack does anything at all. */
export function chanceOf({ odds }: Attack): number {
  const harmful = odds.outcomes.filter((outcome) =>
    'damage' in outcome ? outcome.damage > 0 : outcome.result !== 'nothing',
  );
  return harmful.reduce((sum, { p }) => sum + p, 0);
}

export const bestChance = (attacks: readonly Attack[]): string => percent(Math.max(...attacks.map(chanceOf)));

/** Some attacks' prospects, in a few words: against the enemy, and then any risk to the player's own side. */
export function describeChances(attacks: readonly Attack[]): string | undefined {
  const friends = [...new Set(attacks.flatMap(({ own, target }) => (own ? target : [])))];
  const risk = friends.length > 0 && `may harm your own ${listWords(friends)}`;
  const hope = describeHope(attacks.filter(({ own }) => !own));
  return risk ? `${hope ?? 'No enemy'}; ${risk}` : hope;
}

function describeHope(attacks: readonly Attack[]): string | undefined {
  const [first, second] = attacks;
  if (!first) return undefined;
  if (second) return `${attacks.length} attacks, the best ${bestChance(attacks)}`;
  const average = first.odds.outcomes.reduce(
    (sum, outcome) => sum + ('damage' in outcome ? outcome.damage * outcome.p : 0),
    0,
  );
  return `${bestChance(attacks)} to harm${average > 0 ? `, ${average.toFixed(1)} on average` : ''}`;
}
