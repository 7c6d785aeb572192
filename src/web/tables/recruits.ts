import { z } from 'zod';
import { lookUp, SYMBOLS, type TypeCard } from '../../kernel/index.ts';
import type { ScenarioDraft } from './scenario-draft.ts';

const ownTypesSchema = z.object({
  types: z.record(
    z.string(),
    z.object({ name: z.string(), faction: z.string(), points: z.number(), symbol: z.enum(SYMBOLS) }).partial(),
  ),
});

/** The bundled types and the scenario's own, at the scenario's prices. One that it changes does not claim the bundled figures. */
export function recruitsOf({ ruleset, data }: ScenarioDraft): TypeCard[] {
  const own = ownTypesSchema.safeParse(data).data?.types ?? {};
  const bundled = new Map(ruleset.unitTypes.map((card) => [card.id, card]));
  return [...new Set([...Object.keys(own), ...bundled.keys()])].map((id) => {
    const card = bundled.get(id) ?? {
      id,
      name: id,
      faction: 'This scenario',
      points: 0,
      symbol: 'infantry',
      figures: [],
    };
    const change = lookUp(own, id);
    return change ? { ...card, ...change, figures: [] } : card;
  });
}
