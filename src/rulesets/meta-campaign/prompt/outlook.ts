import { distanceToSegment, legs, within, type Point } from '../../../geometry/index.ts';
import { compareIds, isRefusal, REFEREE, refuse, type Odds, type Refusal } from '../../../kernel/index.ts';
import { firesOf } from '../combat/attack.ts';
import { attacksOn } from '../combat/aiming.ts';
import { kindOfOrder } from '../orders/eligibility.ts';
import { oddsUsing } from '../combat/odds.ts';
import type { OrderType, Plan } from '../order.ts';
import { areEnemies } from '../sides.ts';
import type { Campaign, Unit } from '../state.ts';
import { isFielded, unitsOf, type Placed } from '../units.ts';
import { viewOf } from '../knowledge/view.ts';

/** An enemy that a unit might attack, if that enemy stays where it is. */
export interface Prospect {
  target: Unit;
  /** How near the unit comes to it. */
  inches: number;
  inRange: boolean;
  odds: Odds | Refusal;
}

interface Attack {
  type: OrderType;
  /** The unit as its plan leaves it able to fire, where that plan starts. */
  attacker: Placed;
  route: Point[];
  range: number;
  used: string[];
}

/** How many enemies beyond a unit's range are still worth showing. */
const NEAR_MISSES = 3;

/** How a unit would attack under a plan, or with none as it stands; or why it will not. */
export function attackUnder(view: Campaign, unit: Unit, plan?: Plan): Attack | Refusal {
  const type = plan?.type ?? 'hold';
  const route = plan?.route ?? (unit.at ? [unit.at] : []);
  const [start] = route;
  if (!start) return refuse('MC-17', `${unit.id} is off the map, so it cannot attack.`);
  const does = (action: string) => plan?.steps?.some((step) => step.action === action) ?? false;
  const layer = unit.layer === 'orbit' || type === 'take-off' || does('take-off') ? 'airborne' : unit.layer;
  const attacker = { ...unit, at: start, layer, deployed: does('set-up') || (unit.deployed && !does('pack-up')) };
  const used = plan?.steps?.flatMap(({ given }) => given.item ?? []) ?? [];
  const fires = firesOf(view, attacker, type, used);
  if (isRefusal(fires)) return fires;
  if (plan?.steps?.some(({ primary }) => primary))
    return refuse('FC-1', 'A primary action takes the place of its attack.');
  if (plan?.order.attack === false) return refuse('FC-10', `${unit.id} is holding its fire.`);
  if (type === 'stealth' && !(plan?.order.attack ?? plan?.order.target ?? used[0]))
    return refuse('FC-8', 'On Stealth it holds its fire, unless told to attack.');
  const { name, rule } = kindOfOrder(view, type);
  if (type !== 'air-strike' && !attacksOn({ state: view }, type))
    return refuse(rule, `A unit on ${name} does not attack.`);
  return { type, attacker, route, range: Math.max(...fires.map(({ inches }) => inches)), used };
}

/** What a unit could attack under a plan, or with none as it stands (MC-17), nearest first; or why it will not attack. */
export function outlookOf(campaign: Campaign, unit: Unit, plan?: Plan): Prospect[] | Refusal {
  const view = campaign.viewer === REFEREE ? viewOf(campaign, unit.side) : campaign;
  const attack = attackUnder(view, unit, plan);
  if (isRefusal(attack)) return attack;
  const { type, attacker, route, range, used } = attack;
  const start = attacker.at;
  const stretches = legs([start, ...route]);
  const enemies = unitsOf(view)
    .filter(isFielded)
    .filter(
      ({ id, side }) =>
        areEnemies(view, unit.side, side) &&
        ((type !== 'air-strike' && type !== 'charge') || id === plan?.order.target),
    )
    .map((target) => {
      const inches = Math.min(...stretches.map(([from, to]) => distanceToSegment(target.at, from, to)));
      return { target, inches, inRange: within(inches, range) };
    })
    .sort((a, b) => a.inches - b.inches || compareIds(a.target.id, b.target.id));

  const manner = ['assault', 'skirmish', 'air-strike', 'evasive', 'charge'].includes(type) ? type : 'hold';
  const shown = enemies.filter(({ inRange }) => inRange).length + NEAR_MISSES;
  const closed = { ...view, units: { ...view.units } };
  return enemies.slice(0, shown).map((enemy) => {
    // Odds warn of the distance still to cover, which along a route is none. Where facing counts, it does from the route's end.
    const at = plan?.steps ? (route.at(-1) ?? start) : enemy.inRange ? enemy.target.at : start;
    closed.units[unit.id] = { ...attacker, at };
    const chances = oddsUsing(closed, { attacker: unit.id, target: enemy.target.id, manner }, used);
    const passed = (note: string) => enemy.inRange && note.includes('must first come within');
    return {
      ...enemy,
      odds: isRefusal(chances) ? chances : { ...chances, notes: chances.notes.filter((note) => !passed(note)) },
    };
  });
}
