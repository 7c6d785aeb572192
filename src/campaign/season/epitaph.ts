import type { Fallen } from '../../rulesets/meta-campaign/index.ts';

/** Such as "Fell to BUG-4 at C3 in round 2, aboard MULE." */
export function endOf({ round, tile, by, aboard }: Fallen): string {
  if (round === undefined) return 'Fell before the record begins.';
  const parts = ['Fell', by && `to ${by}`, tile && `at ${tile}`, `in round ${round}`];
  return `${parts.filter(Boolean).join(' ')}${aboard === undefined ? '' : `, aboard ${aboard}`}.`;
}
