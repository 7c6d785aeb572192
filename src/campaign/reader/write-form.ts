import { labelAt } from '../../geometry/index.ts';
import {
  kindOfOrder,
  placeOf,
  profileOf,
  reviewFew,
  usesLeft,
  type Campaign,
  type Order,
} from '../../rulesets/meta-campaign/index.ts';
import { stepsOf, writeAction, writeOrder, writePath } from './write.ts';

/** An order on the game's own form (FC-33), to post in the channel. It reads back as the same order. */
export function writeForm(campaign: Campaign, order: Order): string {
  const unit = campaign.units[order.unit];
  if (!unit) return writeOrder(campaign, order);
  const { grid } = campaign.board;
  const profile = profileOf(campaign, unit);
  const here = placeOf(campaign, unit);
  const steps = stepsOf(order);
  const end = steps.flatMap(({ action, path = [], at }) => (action === 'deploy' && at ? [at] : path)).at(-1) ?? here;
  const passengers = Object.values(campaign.units).filter(({ aboard, health }) => aboard === unit.id && health > 0);
  const equipment = [...new Set(unit.equipment)].map((name) => {
    const carried = profile.items.find(({ item }) => item.name === name);
    const left = carried ? usesLeft(unit, carried) : Infinity;
    return left === Infinity ? name : `${name} (${left})`;
  });
  const { type } = order;
  const listed =
    type !== 'join' &&
    (order.steps !== undefined || ['hold', 'advance', 'maneuver'].includes(type)) &&
    order.group === undefined &&
    !order.standing;
  const tracker = listed
    ? trackerOf(campaign, order)
    : writeOrder(campaign, { ...order, facing: undefined }).slice(unit.id.length + 1);
  const ends =
    type !== 'join' &&
    type !== 'charge' &&
    type !== 'deploy' &&
    end &&
    (steps.length > 0 || order.target === undefined);
  const fields = {
    'Unit Callsign': unit.id,
    'Unit Type': profile.name,
    Carrying: passengers.map(({ id }) => id).join(', ') || 'None',
    Equipment: equipment.join(', ') || 'None',
    'Order Type': type === 'join' || type === 'special' ? '' : kindOfOrder(campaign, type).name,
    'Movement/Action Tracker': tracker,
    'Starting Coords': here ? labelAt(grid, here) : 'Orbit',
    'Ending Coords': [ends && labelAt(grid, end), order.facing && `facing ${order.facing}`].filter(Boolean).join(' '),
    RP: order.rp ?? '',
  };
  return Object.entries(fields)
    .map(([name, value]) => `**${name}**:${value.startsWith('\n') ? '' : ' '}${value}`.trimEnd())
    .join('\n');
}

/** A line to a step, each with its cost where the rules have worked one out. */
function trackerOf(campaign: Campaign, order: Order): string {
  const { unit, type, target, attack } = order;
  const planned = reviewFew(campaign, [order])
    .plans.find((plan) => plan.unit === unit)
    ?.steps?.filter(({ implied }) => !implied);
  const steps = stepsOf(order);
  const lines = steps.map((step, index) => {
    const charges = type === 'charge' && target !== undefined;
    const text =
      step.action !== 'move'
        ? writeAction(campaign, step)
        : charges
          ? `charge ${target}`
          : `move to ${writePath(campaign, unit, step.path ?? []).replace(/^to /, '')}`;
    const plan = planned?.length === steps.length && step.action !== 'special' ? planned[index] : undefined;
    return `${text}${plan ? ` (${plan.primary ? 'primary' : `${plan.cost} speed`})` : ''}`;
  });
  const aimed = target !== undefined && !(type === 'charge' && steps.some(({ action }) => action === 'move'));
  const fire =
    attack === false
      ? 'hold fire'
      : aimed
        ? `${type === 'charge' ? 'charge' : 'attack'} ${target}`
        : attack && 'attack';
  const all = [...lines, ...(fire ? [fire] : [])].map((line) => `\n- ${line.charAt(0).toUpperCase()}${line.slice(1)}`);
  return all.join('') || 'None';
}
