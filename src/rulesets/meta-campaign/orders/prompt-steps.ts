import { COMPASS, distance, extent } from '../../../geometry/index.ts';
import { byId, isRefusal, refuse, type Action, type Blank } from '../../../kernel/index.ts';
import { canBeDropped, isTransport, takes } from '../cargo.ts';
import { inchesOf } from '../effects.ts';
import { isUsable, usesLeft } from '../equipment.ts';
import { profileOf } from '../profile.ts';
import { buildableKinds } from '../round/construct.ts';
import { throwOf } from '../round/items.ts';
import { areEnemies, areFriends } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { kindName } from '../structures.ts';
import { isAirborne, isFielded, unitsOf } from '../units.ts';
import { actionsFor } from './abilities.ts';
import { costsOf, priceOf, speedOf } from './price.ts';
import { ACTION_KINDS, type ActionType, type Step } from './step.ts';

/** A unit's actions as steps, each with its cost. A line is an order by itself, and without its callsign can follow `then`. */
export function stepsOnOffer(view: Campaign, unit: Unit): Action[] {
  return actionsFor(view, unit.id).flatMap(({ action, refusal }) => {
    const { name, rule } = ACTION_KINDS[action];
    const offer = (step: Step, label: string, blanks: Blank[], hitch = refusal): Action => {
      const holes = blanks.map((blank) => `${blank.name === 'at' && action === 'use' ? 'at ' : ''}{${blank.name}}`);
      const none = blanks.find((blank) => blank.kind === 'choice' && blank.options.length === 0);
      const unavailable = hitch ?? (none && refuse(rule, `${unit.id} has nothing at hand to ${name}.`));
      const [cost = 0] = costsOf(view, unit, [{ step, paradrop: action === 'unload' && isDropping(view, unit) }]);
      return {
        kind: action,
        unit: unit.id,
        label,
        rule,
        line: [unit.id, name.toLowerCase(), ...(step.item === undefined ? [] : [step.item]), ...holes].join(' '),
        blanks,
        step: { cost, primary: priceOf(view, unit, step) === 'primary' },
        ...(isRefusal(unavailable) && { unavailable }),
      };
    };
    if (action !== 'use') return [offer({ action }, name, blanksOf(view, unit, action))];

    const { items, weapons } = profileOf(view, unit);
    const shots = weapons.flatMap(({ name: item, ammo, item: fitted }) =>
      item !== undefined && ammo && !fitted ? [offer({ action, item }, `Fire ${item}`, [])] : [],
    );
    const gear = items
      .filter(({ item }) => isUsable(item))
      .map((carried) => {
        const { name: item } = carried.item;
        const [reach, ready] = [throwOf(view, unit, carried.item), unit.ready?.[item] ?? 0];
        const spent = usesLeft(unit, carried) === 0 ? refuse(rule, `${unit.id} has no ${item} left.`) : null;
        const cooling =
          ready > view.round ? refuse(rule, `${unit.id}'s ${item} is not ready until round ${ready}.`) : null;
        return offer(
          { action, item },
          `Use ${item}`,
          reach === null ? [] : [placeBlank(unit, reach)],
          refusal ?? spent ?? cooling,
        );
      });
    return [...shots, ...gear];
  });
}

function isDropping(view: Campaign, unit: Unit): boolean {
  const carrier = view.units[unit.aboard ?? unit.id] ?? unit;
  return isAirborne(carrier) && profileOf(view, carrier).tags.includes('airdrop');
}

const placeBlank = ({ at }: Unit, budget: number): Blank => ({
  kind: 'path',
  name: 'at',
  label: 'Where',
  from: at ?? [0, 0],
  budget,
});

export function unitBlank(label: string, units: readonly Unit[]): Blank {
  return {
    kind: 'choice',
    name: 'target',
    label,
    options: units.map(({ id }) => ({ value: id, label: id, token: id })),
  };
}

export function groundEnemiesOf(view: Campaign, { side }: Unit): Unit[] {
  return unitsOf(view).filter((other) => isFielded(other) && !isAirborne(other) && areEnemies(view, side, other.side));
}

function blanksOf(view: Campaign, unit: Unit, action: ActionType): Blank[] {
  /** Those that it and they could come together with, each at a Rush. */
  const friends = (label: string, fits: (other: Unit) => boolean): Blank[] => {
    const { maneuverInchesPerSpeed, reach } = view.data.rules;
    const near = (other: Unit) =>
      !unit.at ||
      distance(unit.at, other.at ?? unit.at) <=
        reach + (speedOf(view, unit, []) + speedOf(view, other, [])) * maneuverInchesPerSpeed;
    const all = Object.values(view.units).filter(
      (other) =>
        other !== unit && isFielded(other) && areFriends(view, unit.side, other.side) && fits(other) && near(other),
    );
    return [unitBlank(label, all.sort(byId))];
  };
  const kindOf = (other: Unit) => profileOf(view, other);
  switch (action) {
    case 'load':
      return friends('Load', (other) =>
        [[unit, other] as const, [other, unit] as const].some(([a, b]) => isTransport(view, a) && takes(view, a, b)),
      );
    case 'unload': {
      const aboard = unitsOf(view).filter((other) => other.aboard === unit.id && other.health > 0);
      const able = aboard.filter((other) => !isDropping(view, unit) || canBeDropped(view, other));
      return unit.aboard === undefined ? [unitBlank('Passenger', able)] : [];
    }
    case 'bombard':
      return [placeBlank(unit, inchesOf(view, unit, 'supportRange'))];
    case 'deploy':
      return [placeBlank(unit, distance([0, 0], extent(view.board.grid)))];
    case 'funnel':
      return [
        unitBlank('Target', groundEnemiesOf(view, unit)),
        {
          kind: 'choice',
          name: 'direction',
          label: 'Which way',
          options: COMPASS.map((value) => ({ value, label: value })),
        },
      ];
    case 'heal':
      return friends('Patient', (other) => kindOf(other).class === 'infantry');
    case 'repair':
      return friends(
        'Vehicle',
        (other) => kindOf(other).class !== 'infantry' && (other.health < kindOf(other).full || other.broken.length > 0),
      );
    case 'emplace':
      return friends('Gun', (other) => kindOf(other).role === 'artillery');
    case 'construct': {
      const options = buildableKinds(view).map((kind) => ({ value: kind, label: kindName(view, { kind }) }));
      return [{ kind: 'choice', name: 'structure', label: 'What to build', options }];
    }
    default:
      return [];
  }
}
