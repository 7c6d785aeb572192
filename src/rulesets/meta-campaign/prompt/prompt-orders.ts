import { distance, extent } from '../../../geometry/index.ts';
import { inchesOf } from '../effects.ts';
import { profileOf } from '../profile.ts';
import { hasSteps } from '../data/editions.ts';
import { mechanismsOf } from '../data/mechanisms.ts';
import type { Campaign, Unit } from '../state.ts';
import { budgetOf, kindOfOrder, ordersFor } from '../orders/eligibility.ts';
import { ORDER_GISTS, RUSH_GIST } from './gists.ts';
import {
  buildingParts,
  companionsOf,
  enemiesOf,
  groundEnemiesOf,
  MEND_ANYTHING,
  MEND_SUBSYSTEM,
  NEEDED,
  REQUEST,
  standingStructures,
  unitsAmong,
  wordPart,
  type Offer,
  type Part,
} from './offer.ts';
import type { OrderType } from '../order.ts';
import { inchesLeft } from '../orders/price.ts';

/** Any unit may take another's order in place of one of its own. */
export const JOINING: Offer<'join'> = {
  kind: 'join',
  label: 'Join',
  rule: 'MC-15',
  gist: ORDER_GISTS.join,
  refusal: null,
  parts: [{ field: 'with', label: 'Go with', needed: true }],
};

/** The order types that a unit's type and equipment give it. */
export function ordersOnOffer(view: Campaign, unit: Unit): Offer<OrderType>[] {
  return ordersFor(view, unit.id).map(({ type, refusal }) => {
    const { name, rule } = kindOfOrder(view, type);
    const gist = type === 'maneuver' && mechanismsOf(view).rushLosses > 1 ? RUSH_GIST : ORDER_GISTS[type];
    const parts = [...partsOf(view, unit, type), ...routeOf(view, unit, type), ...namedTarget(view, unit, type)];
    return { kind: type, label: name, rule, gist, refusal, parts };
  });
}

/** An Air Strike and a charge go to their target by themselves. */
function routeOf(view: Campaign, unit: Unit, type: OrderType): Part[] {
  const { moves } = kindOfOrder(view, type);
  if (moves === 'no' || type === 'air-strike' || type === 'charge') return [];
  const reach = hasSteps(view) ? inchesLeft(view, unit, type, []) : budgetOf(view, unit, type);
  const written = moves === 'must' || ['skirmish', 'evasive', 'stealth'].includes(type);
  return [{ field: 'path', label: 'Route', reach, needed: moves === 'must', written }];
}

/** A bomber names its target (FC-29), and in a small game anyone may (FC-12). */
function namedTarget(view: Campaign, unit: Unit, type: OrderType): Part[] {
  if (!hasSteps(view) || type === 'charge' || !kindOfOrder(view, type).attacks) return [];
  const { weapons } = profileOf(view, unit);
  const bombs = weapons.some(({ tags }) => tags.includes('fly-over'));
  if (!bombs && !(mechanismsOf(view).namedTargets && weapons.length > 0)) return [];
  const options = () => [...unitsAmong(view, enemiesOf(view, unit)), ...(bombs ? standingStructures(view) : [])];
  return [{ field: 'target', label: 'Target', options }];
}

function partsOf(view: Campaign, unit: Unit, type: OrderType): Part[] {
  const friends = () => companionsOf(view, unit);
  const friendsAndWorks = () => [...friends(), ...standingStructures(view)];
  switch (type) {
    case 'charge':
      return [
        { field: 'target', label: 'Target', ...NEEDED, options: () => unitsAmong(view, groundEnemiesOf(view, unit)) },
      ];
    case 'bombard':
    case 'defensive-fire': {
      const label = type === 'bombard' ? 'Tile to shell' : 'Tile to cover';
      return [{ field: 'at', label, ...NEEDED, reach: inchesOf(view, unit, 'supportRange') }];
    }
    case 'deploy': {
      const reach = distance(unit.at ?? [0, 0], extent(view.board.grid));
      return [{ field: 'at', label: 'Where to come down', ...NEEDED, reach }];
    }
    case 'air-strike': {
      const options = () => [...unitsAmong(view, enemiesOf(view, unit)), ...standingStructures(view)];
      return [{ field: 'target', label: 'Target', ...NEEDED, options }];
    }
    case 'construct':
      return buildingParts(view);
    case 'repair':
      return [
        { field: 'target', label: 'What to repair', tapped: true, options: friendsAndWorks },
        MEND_ANYTHING,
        { field: 'at', label: 'Or a shelled tile' },
      ];
    case 'crew-repair':
      return [MEND_SUBSYSTEM];
    case 'aid':
      return [
        wordPart('treat', 'Treat', { '': 'Wounds', illness: 'Illness', civilians: 'Civilians' }),
        { field: 'others', label: 'Treat first', options: friends },
      ];
    case 'resupply':
      return [{ field: 'target', label: 'Resupply with', tapped: true, options: friendsAndWorks }];
    case 'load':
      return [
        { field: 'target', label: 'Load with', tapped: true, options: friends },
        { field: 'others', label: 'Other passengers', options: friends },
      ];
    case 'unload':
      return [
        { field: 'others', label: 'Who gets out', options: friends },
        { field: 'at', label: 'Where they get out' },
      ];
    case 'special':
      return [REQUEST];
    default:
      return [];
  }
}
