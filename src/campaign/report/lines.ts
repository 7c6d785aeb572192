import { distance, pathLength, type Point } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { capitalised, signed } from '../../kernel/phrases.ts';
import {
  describeLoss,
  describeOrder,
  hasSteps,
  kindOfOrder,
  mechanismsOf,
  speedLines,
  speedSum,
  workingLines,
  workingSum,
  type Attacked,
  type CampaignEvent,
  type EventOf,
  type Ordered,
  type Plan,
} from '../../rulesets/meta-campaign/index.ts';
import { editText, isAnOutcome, overruleText } from './gm-lines.ts';
import type { AccountLine } from './model.ts';
import { attackerOf, inchesText, sentence, someOf } from './phrases.ts';
import type { Round } from './round.ts';
import { stepLines } from './step-lines.ts';
import { lineFor, worked, type Told } from './told.ts';

/** What an event adds to the accounts of the units in it. */
export function linesOf(round: Round, event: CampaignEvent): Told[] {
  switch (event.type) {
    case 'ordered':
      return orderLines(round, event);
    case 'moved':
      return moveLines(round, event);
    case 'flew':
      return [lineFor(event.unit, 'move', flightText(round, event), ...round.rulesFor(event, 'MC-44'))];
    case 'sighted':
      return event.trails.map(({ unit, points }) =>
        lineFor(unit, 'move', `Seen moving ${way(round, points)}.`, 'MC-7'),
      );
    case 'attacked':
      return attackLines(round, event);
    case 'damaged':
      return lossLines(round, event);
    case 'pushed':
      return [lineFor(event.unit, 'under-fire', `Pushed back ${stretch(round, event)}.`, 'MC-24')];
    case 'backed-off':
      return [lineFor(event.unit, 'move', `Backed off ${stretch(round, event)}.`, 'MC-26')];
    case 'failed':
      return [lineFor(event.unit, 'failure', sentence(event.reason), event.rule)];
    case 'overruled':
      return event.stale === undefined ? [lineFor(event.unit, 'gm', overruleText(round, event))] : [];
    case 'unit-placed':
      return event.added || event.cause || isAnOutcome(round, event)
        ? []
        : [lineFor(event.unit.id, 'gm', editText(round, event))];
    default:
      return stepLines(round, event);
  }
}

function orderLines(round: Round, event: Ordered): Told[] {
  const { unit, source, plan, problem, warnings = [], effects = [] } = event;
  const rules = source === 'ordered' ? [] : ['MC-5'];
  if (source === 'ordered' || source === 'carried') rules.push(kindOfOrder(round.opening, plan.type).rule);
  if (plan.group !== undefined) rules.push('MC-15');
  return [
    withSpeed(round, lineFor(unit, 'order', orderText(round, event), ...rules), plan),
    ...(problem ? [lineFor(unit, 'failure', sentence(problem.reason), problem.rule)] : []),
    ...warnings.map(({ reason, rule }) => lineFor(unit, 'warning', `Warning: ${sentence(reason)}`, rule)),
    ...effects.map(({ label, value, rule }) => lineFor(unit, 'status', `${label}: ${signed(value)}.`, rule)),
  ];
}

/** What an order's steps cost, as it was planned. */
function withSpeed(round: Round, line: Told, plan: Plan): Told {
  const sum = speedSum(plan);
  return sum === undefined ? line : worked(line, sum, speedLines(round.opening, plan));
}

function orderText(round: Round, { unit, source, plan }: Ordered): string {
  const held = plan.type === 'dig-in' ? 'kept digging in' : 'held';
  // Units that were ordered together, with no name for their group, have the list of their callsigns as one.
  const others = plan.order.with === undefined ? (plan.group?.split(', ') ?? []).filter((name) => name !== unit) : [];
  const company = others.length > 0 ? `, with ${someOf(others, 4)}` : '';
  const order = sentence(describeOrder(round.opening, plan.order) + company);
  switch (source) {
    case 'silent':
      return round.first.get(unit)?.aboard === undefined ? `Sent nothing, so ${held}.` : 'Rode as a passenger.';
    case 'problem':
      return `Its order could not be followed, so it ${held}.`;
    case 'carried':
      return `Standing order: ${order}`;
    case 'ordered':
      if (plan.type === 'special') return order;
      if (plan.type === 'hold') return order.replace('Hold', 'Ordered to hold');
      // A list of steps has a colon of its own.
      return plan.steps && order.includes(': ') ? `Ordered ${order}` : `Ordered: ${order}`;
  }
}

const STOPS = {
  enemy: [', and halted on meeting the enemy', 'MC-12'],
  obstacle: [', and was stopped by the ground ahead', 'MC-13'],
  distance: [', which was as far as it could go', 'MC-12'],
} as const;

function moveLines(round: Round, { unit, path, stopped, facing }: EventOf<'moved'>): Told[] {
  const inches = pathLength(path);
  // Facing is told only where it decides fights.
  const faces = facing !== undefined && mechanismsOf(round.after).flankArc > 0;
  if (inches === 0 && !stopped) {
    const turned = faces && facing !== round.first.get(unit)?.facing;
    return turned ? [lineFor(unit, 'status', `Turned to face ${facing}.`, 'FC-13')] : [];
  }
  const [why, rule] = stopped ? STOPS[stopped] : ['', 'MC-8'];
  const moved =
    inches === 0 || (stopped && inches < 0.05 && hasSteps(round.after))
      ? 'Set off'
      : `Moved ${inchesText(inches)} ${way(round, path)}`;
  return [lineFor(unit, 'move', `${moved}${faces ? `, facing ${facing}` : ''}${why}.`, rule)];
}

function way(round: Round, path: readonly Point[]): string {
  const [from, to] = [path[0], path.at(-1)].map((point) => (point ? round.labelAt(point) : ''));
  return from === to ? `within ${to ?? ''}` : `from ${from ?? ''} to ${to ?? ''}`;
}

function stretch(round: Round, { from, to }: { from: Point; to: Point }): string {
  return `${inchesText(distance(from, to))} ${way(round, [from, to])}`;
}

function flightText(round: Round, { unit, layer, at, outOfFuel }: EventOf<'flew'>): string {
  if (!at || layer === 'orbit') return outOfFuel ? 'Ran out of fuel, and climbed to orbit.' : 'Climbed to orbit.';
  const place = round.labelAt(at);
  if (layer === 'landed') return `Landed at ${place}.`;
  return round.first.get(unit)?.layer === 'landed' ? `Took off from ${place}.` : `Came down from orbit over ${place}.`;
}

const MANNERS = {
  fire: { did: 'Fired on', suffered: 'Fired on by', rules: ['MC-19'] },
  assault: { did: 'Assaulted', suffered: 'Assaulted by', rules: ['MC-19', 'MC-23', 'MC-24'] },
  'air-strike': { did: 'Struck', suffered: 'Struck from the air by', rules: ['MC-33'] },
} as const;

/** Where a unit has several weapons, not all of which are fired. */
const WAYS = {
  weapon: { did: 'Attacked', suffered: 'Attacked by' },
  'first-fire': { did: 'Struck first at', suffered: 'Attacked first by' },
  charge: { did: 'Charged into', suffered: 'Charged by' },
  'caught-charging': { did: 'Struck back at', suffered: 'Struck hand to hand by' },
  brawl: { did: 'Brawled with', suffered: 'Struck in the brawl by' },
};

/** A unit that is caught while on a charge of its own strikes as a charger does, though it was the one charged (FC-6). */
function wayOf(round: Round, { unit, target, melee }: Attacked): keyof typeof WAYS {
  if (melee !== 'charge') return melee ?? 'weapon';
  return round.all('charged').some((charge) => charge.unit === unit && charge.target === target)
    ? melee
    : 'caught-charging';
}

function attackLines(round: Round, event: Attacked): Told[] {
  const { unit, target, working, loss, broke, weapon, melee, hazard, rushed, ignited } = event;
  const { rules, ...single } = MANNERS[event.manner];
  const manner = hasSteps(round.after) && event.manner === 'fire' ? WAYS[wayOf(round, event)] : single;
  const terms = [...working.modifiers, ...(working.factors ?? []), ...working.defences, ...working.armourNotes];
  const cited = terms.map(({ rule }) => rule);
  if (broke) cited.push(broke.natural ? 'FC-16' : 'MC-40');
  if (rushed) cited.push('FC-4');
  if (ignited) cited.push('FC-31');
  const details: Omit<AccountLine, 'kind' | 'text'> = {
    sum: workingSum(event),
    working: workingLines(event),
    rules: [...new Set([...round.rulesFor(event, ...rules), 'MC-20', 'MC-21', ...cited])],
  };
  const flank = cited.includes('FC-13') ? 'from behind ' : '';
  const harm = `${flank}for ${loss > 0 ? describeLoss(loss, event.health) : 'no damage'}`;
  const by = `${attackerOf(event)}${weapon === undefined || hazard ? '' : ` (${weapon})`}`;
  const text = `${hazard ? 'Caught by' : manner.suffered} ${by} ${harm}.`;
  const suffered: AccountLine = { kind: 'under-fire', text, ...details };
  if (unit === null) return [[target, suffered]];
  const where = melee ? '' : ` at ${round.labelAt(event.to)}`;
  return [
    [unit, { kind: 'attack', text: `${manner.did} ${target}${where} ${harm}.`, ...details }],
    [target, { ...suffered, attacker: unit }],
  ];
}

/** An attack has already said what it cost, so after one this says only what is left. */
function lossLines(round: Round, event: EventOf<'damaged'>): Told[] {
  const { unit, lost, health } = event;
  if (event.with !== undefined)
    return [lineFor(unit, 'loss', `Destroyed with ${event.with}, which carried it.`, 'MC-43')];
  if (health === 0) return [lineFor(unit, 'loss', 'Destroyed.', 'MC-21')];
  const earlier = round.events.slice(0, round.events.indexOf(event));
  const since = earlier.findLastIndex((other) => other.type === 'damaged' && other.unit === unit);
  const last = earlier[since];
  const before = (last?.type === 'damaged' ? last : round.first.get(unit))?.broken ?? [];
  const broken = event.broken.filter((subsystem) => !before.includes(subsystem));
  const breakage = broken.length > 0 ? `its ${listWords(broken)} broke` : '';
  if (lost === 0) return breakage ? [lineFor(unit, 'status', `${capitalised(breakage)}.`, 'MC-21')] : [];

  const hit = earlier
    .slice(since + 1)
    .some((other) => other.type === 'attacked' && other.target === unit && other.loss > 0);
  const counted = (amount: number) => describeLoss(amount, round.counts(unit));
  const loss = hit ? `Down to ${counted(health)}` : `Lost ${counted(lost)}`;
  return [lineFor(unit, 'loss', `${loss}${breakage && `, and ${breakage}`}.`, 'MC-21')];
}
