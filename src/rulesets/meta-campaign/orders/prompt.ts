import { distance, extent } from '../../../geometry/index.ts';
import { REFEREE, type Action, type Blank, type Prompt, type Seat } from '../../../kernel/index.ts';
import { buildableKinds } from '../round/construct.ts';
import { inchesOf } from '../effects.ts';
import { budgetOf, kindOfOrder, ordersFor } from './eligibility.ts';
import { type OrderType } from './order.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { structuresThat } from '../structures.ts';
import { isFielded, unitsOf } from '../units.ts';
import { hasSteps } from '../scenario/editions.ts';
import { inchesLeft } from './price.ts';
import { groundEnemiesOf, stepsOnOffer, unitBlank } from './prompt-steps.ts';

/** Every side orders at once, so nobody in particular is to act. Each action is the start of an order in short notation. */
export function prompt(view: Campaign, seat: Seat): Prompt {
  if (view.result) return { toAct: null, title: 'The campaign is over.', actions: [] };
  const own = seat === REFEREE ? [] : unitsOf(view).filter(({ side, health }) => side === seat && health > 0);
  const actions = own.flatMap((unit) => [
    ...ordersFor(view, unit.id).map(({ type, refusal }): Action => {
      const { name, rule } = kindOfOrder(view, type);
      const blanks = blanksOf(view, unit, type);
      const line = [
        unit.id,
        type === 'charge' ? type : name.toLowerCase(),
        ...blanks.map((blank) => `{${blank.name}}`),
      ].join(' ');
      return { kind: type, unit: unit.id, label: name, rule, line, blanks, ...(refusal && { unavailable: refusal }) };
    }),
    ...stepsOnOffer(view, unit),
  ]);
  return { toAct: null, title: `Orders are open for round ${view.round}.`, actions };
}

function blanksOf(view: Campaign, unit: Unit, type: OrderType): Blank[] {
  const from = unit.at ?? [0, 0];
  const place = (budget: number): Blank[] => [{ kind: 'path', name: 'to', label: 'Where', from, budget }];
  const choice = (name: string, label: string, values: string[]): Blank[] => [
    { kind: 'choice', name, label, options: values.map((value) => ({ value, label: value })) },
  ];
  switch (type) {
    case 'advance':
    case 'assault':
    case 'maneuver':
    case 'skirmish':
    case 'evasive':
    case 'stealth':
      return place(hasSteps(view) ? inchesLeft(view, unit, type, []) : budgetOf(view, unit, type));
    case 'charge':
      return [unitBlank('Target', groundEnemiesOf(view, unit))];
    case 'bombard':
    case 'defensive-fire':
      return place(inchesOf(view, unit, 'supportRange'));
    case 'deploy':
      return place(distance(from, extent(view.board.grid)));
    case 'air-strike': {
      const enemies = unitsOf(view).filter((other) => isFielded(other) && areEnemies(view, unit.side, other.side));
      return choice(
        'target',
        'Target',
        [...enemies, ...structuresThat(view, () => true)].map(({ id }) => id),
      );
    }
    case 'construct':
      return choice('structure', 'What to build', buildableKinds(view));
    default:
      return [];
  }
}
