import { distanceToSegment, legs, within } from '../../../geometry/index.ts';
import { compareIds, isRefusal, REFEREE, refuse, type Odds, type Refusal } from '../../../kernel/index.ts';
import { fireOf } from '../round/attack.ts';
import { attacksOn } from '../round/combat.ts';
import { inchesOf } from '../effects.ts';
import { odds } from '../round/odds.ts';
import { ORDER_KINDS, type Plan } from './order.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { isFielded, unitsOf } from '../units.ts';
import { viewOf } from '../knowledge/view.ts';

/** An enemy that a unit might attack, if that enemy stays where it is. */
export interface Prospect {
  target: Unit;
  /** How near the unit comes to it. */
  inches: number;
  inRange: boolean;
  odds: Odds | Refusal;
}

/** How many enemies beyond a unit's range are still worth showing. */
const NEAR_MISSES = 3;

/** What a unit could attack under a plan, or with none as it stands (MC-17), nearest first; or why it will not attack. */
export function outlookOf(campaign: Campaign, unit: Unit, plan?: Plan): Prospect[] | Refusal {
  const view = campaign.viewer === REFEREE ? viewOf(campaign, unit.side) : campaign;
  const type = plan?.type ?? 'hold';
  const route = plan?.route ?? (unit.at ? [unit.at] : []);
  const [start] = route;
  if (!start) return refuse('MC-17', `${unit.id} is off the map, so it cannot attack.`);
  const layer = unit.layer === 'orbit' || type === 'take-off' ? 'airborne' : unit.layer;
  const attacker = { ...unit, at: start, layer };
  const fire = fireOf(view, attacker, type);
  if (isRefusal(fire)) return fire;
  const { name, rule } = ORDER_KINDS[type];
  if (type !== 'air-strike' && !attacksOn({ state: view }, type))
    return refuse(rule, `A unit on ${name} does not attack.`);

  const range = inchesOf(view, attacker, 'range');
  const stretches = legs([start, ...route]);
  const enemies = unitsOf(view)
    .filter(isFielded)
    .filter(({ id, side }) => areEnemies(view, unit.side, side) && (type !== 'air-strike' || id === plan?.order.target))
    .map((target) => {
      const inches = Math.min(...stretches.map(([from, to]) => distanceToSegment(target.at, from, to)));
      return { target, inches, inRange: within(inches, range) };
    })
    .sort((a, b) => a.inches - b.inches || compareIds(a.target.id, b.target.id));

  const manner = type === 'assault' || type === 'skirmish' || type === 'air-strike' ? type : 'hold';
  const shown = enemies.filter(({ inRange }) => inRange).length + NEAR_MISSES;
  return enemies.slice(0, shown).map((enemy) => {
    // Odds warn of the distance still to cover, which along a route is none.
    const closed = {
      ...view,
      units: { ...view.units, [unit.id]: enemy.inRange ? { ...attacker, at: enemy.target.at } : attacker },
    };
    return { ...enemy, odds: odds(closed, { attacker: unit.id, target: enemy.target.id, manner }) };
  });
}
