import type { TypeCard } from '../../kernel/index.ts';
import { capitalised } from '../../kernel/phrases.ts';
import { furnitureOf } from '../games/index.ts';
import type { OpenTable } from './context.ts';

/** A unit type as this table plays it. A ruleset's cards are of the bundled types, so any other is told by its numbers. */
export function typeCardOf(
  { ruleset, view }: Pick<OpenTable, 'ruleset' | 'view'>,
  id: string,
): Pick<TypeCard, 'name' | 'figures'> & Partial<Pick<TypeCard, 'symbol'>> {
  const own = furnitureOf(ruleset.id).ownType?.(view, id);
  if (!own) return ruleset.unitTypes.find((card) => card.id === id) ?? { name: id, figures: [] };
  const figures = Object.entries(own).flatMap(([field, value]: [string, unknown]) =>
    typeof value === 'number'
      ? { label: field === 'tac' ? 'TAC' : capitalised(field), value: String(value), house: true }
      : [],
  );
  return { name: own.name ?? id, symbol: own.symbol, figures };
}
