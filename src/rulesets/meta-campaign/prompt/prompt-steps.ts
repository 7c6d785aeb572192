import { COMPASS, distance, extent } from '../../../geometry/index.ts';
import { refuse } from '../../../kernel/index.ts';
import { canBeDropped, carrierOf, isTransport, takes } from '../cargo.ts';
import { describeItem } from '../display/describe-item.ts';
import { inchesOf } from '../effects.ts';
import { isUsable, usesLeft } from '../equipment.ts';
import { profileOf } from '../profile.ts';
import { throwOf } from '../actions/items.ts';
import type { Campaign, Unit } from '../state.ts';
import { isAirborne, isFielded, placeOf, unitNamed, unitsOf } from '../units.ts';
import { actionsFor } from '../orders/abilities.ts';
import { changeBy } from '../review/check-steps.ts';
import { ACTION_GISTS } from './gists.ts';
import {
  buildingParts,
  friendsOf,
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
import { costsOf, priceOf, speedOf } from '../orders/price.ts';
import { ACTION_KINDS, type ActionType, type Step } from '../step.ts';

export interface StepOffer extends Offer<ActionType> {
  /** For Use, the item or weapon. */
  item?: string;
  /** In Speed. */
  cost: number;
  /** It takes the place of the unit's attack. */
  primary: boolean;
}

/** The actions that a unit could take after some steps, each with its cost. None where orders have no steps. */
export function stepsOnOffer(campaign: Campaign, { id }: Unit, before: readonly Step[] = []): StepOffer[] {
  const view = before.reduce((so, step) => after(so, id, step), campaign);
  const unit = unitNamed(view, id);
  if (!unit) return [];
  return actionsFor(view, id).flatMap(({ action, refusal }) => {
    const { name, rule } = ACTION_KINDS[action];
    const offer = (step: Step, label: string, parts: Part[], hitch = refusal): StepOffer => {
      const idle = parts.some((part) => part.needed && 'options' in part && part.options().length === 0);
      const [cost = 0] = costsOf(view, unit, [{ step, paradrop: action === 'unload' && isDropping(view, unit) }]);
      return {
        kind: action,
        ...(step.item !== undefined && { item: step.item }),
        label,
        rule,
        gist: ACTION_GISTS[action],
        refusal: hitch ?? (idle ? refuse(rule, `${id} has nothing at hand to ${name}.`) : null),
        parts,
        cost,
        primary: priceOf(view, unit, step) === 'primary',
      };
    };
    if (action !== 'use') return [offer({ action }, name, partsOf(view, unit, action))];

    const { items, weapons } = profileOf(view, unit);
    const shots = weapons.flatMap(({ name: item, ammo, item: fitted }) =>
      item !== undefined && ammo && !fitted ? [offer({ action, item }, `Fire ${item}`, [])] : [],
    );
    const gear = items
      .filter(({ item }) => isUsable(item))
      .map((carried) => {
        const { name: item } = carried.item;
        const [reach, ready] = [throwOf(view, unit, carried.item), unit.ready?.[item] ?? 0];
        const spent = usesLeft(unit, carried) === 0 ? refuse(rule, `${id} has no ${item} left.`) : null;
        const cooling = ready > view.round ? refuse(rule, `${id}'s ${item} is not ready until round ${ready}.`) : null;
        const needed = carried.item.reveal !== undefined;
        const place: Part[] =
          reach === null ? [] : [{ field: 'at', label: 'Where', reach, needed, written: true, tapped: true }];
        const use = offer({ action, item }, `Use ${item}`, place, refusal ?? spent ?? cooling);
        return carried.item.weapon ? use : { ...use, gist: `${describeItem(view, carried.item)}.` };
      });
    return [...shots, ...gear];
  });
}

/** The position as a step would leave it, as far as that decides what may follow. */
function after(view: Campaign, id: string, step: Step): Campaign {
  const unit = unitNamed(view, id);
  if (!unit) return view;
  const { action, path, at, target } = step;
  const walker: Unit = { ...unit, at: path?.at(-1) ?? (action === 'deploy' ? at : undefined) ?? unit.at };
  changeBy(walker, step);
  const units = { ...view.units, [id]: walker };
  const other = unitNamed(view, target ?? unit.aboard);
  if (other && (action === 'load' || action === 'unload')) {
    const [carrier, cargo] = carrierOf(view, unit, other) === unit ? [walker, other] : [other, walker];
    const [aboard, place] = action === 'load' ? [carrier.id, null] : [undefined, placeOf(view, carrier)];
    units[cargo.id] = { ...cargo, aboard, at: place };
  }
  return { ...view, units };
}

function isDropping(view: Campaign, unit: Unit): boolean {
  const carrier = view.units[unit.aboard ?? unit.id] ?? unit;
  return isAirborne(carrier) && profileOf(view, carrier).tags.includes('airdrop');
}

function partsOf(view: Campaign, unit: Unit, action: ActionType): Part[] {
  /** Those that it and they could come together with, each at a Rush. */
  const nearby = (fits: (other: Unit) => boolean) => {
    const { maneuverInchesPerSpeed, reach } = view.data.rules;
    const near = (other: Unit) =>
      !unit.at ||
      distance(unit.at, other.at ?? unit.at) <=
        reach + (speedOf(view, unit, []) + speedOf(view, other, [])) * maneuverInchesPerSpeed;
    return friendsOf(view, unit).filter((other) => isFielded(other) && fits(other) && near(other));
  };
  const oneOf = (label: string, units: () => Unit[]): Part => ({
    field: 'target',
    label,
    ...NEEDED,
    options: () => unitsAmong(view, units()),
  });
  const friend = (label: string, fits: (other: Unit) => boolean) => oneOf(label, () => nearby(fits));
  const kindOf = (other: Unit) => profileOf(view, other);
  switch (action) {
    case 'load':
      return [
        friend('Load with', (other) =>
          [[unit, other] as const, [other, unit] as const].some(([a, b]) => isTransport(view, a) && takes(view, a, b)),
        ),
      ];
    case 'unload': {
      const able = (other: Unit) =>
        other.aboard === unit.id && other.health > 0 && (!isDropping(view, unit) || canBeDropped(view, other));
      const who = unit.aboard === undefined ? [oneOf('Passenger', () => unitsOf(view).filter(able))] : [];
      return [...who, { field: 'at', label: 'Where, if not beside the carrier' }];
    }
    case 'bombard':
      return [{ field: 'at', label: 'Tile to shell', ...NEEDED, reach: inchesOf(view, unit, 'supportRange') }];
    case 'deploy':
      return [
        { field: 'at', label: 'Where to come down', ...NEEDED, reach: distance([0, 0], extent(view.board.grid)) },
      ];
    case 'funnel':
      return [
        oneOf('Target', () => groundEnemiesOf(view, unit)),
        { ...wordPart('direction', 'Which way', Object.fromEntries(COMPASS.map((way) => [way, way]))), ...NEEDED },
      ];
    case 'heal':
      return [friend('Patient', (other) => kindOf(other).class === 'infantry')];
    case 'repair': {
      const hurt = (other: Unit) => other.health < kindOf(other).full || other.broken.length > 0;
      return [friend('Vehicle', (other) => kindOf(other).class !== 'infantry' && hurt(other)), MEND_ANYTHING];
    }
    case 'crew-repair':
      return [MEND_SUBSYSTEM];
    case 'emplace':
      return [friend('Gun', (other) => kindOf(other).role === 'artillery')];
    case 'construct':
      return buildingParts(view);
    case 'resupply': {
      const options = () => [...unitsAmong(view, nearby(Boolean)), ...standingStructures(view)];
      return [{ field: 'target', label: 'Resupply with', options }];
    }
    case 'special':
      return [REQUEST];
    default:
      return [];
  }
}
