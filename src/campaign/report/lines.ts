import { distance, pathLength, type Point } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { signed } from '../../kernel/phrases.ts';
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
      return [lineFor(event.unit, 'loss', lossText(round, event), event.with ? 'MC-43' : 'MC-21')];
    case 'pushed':
      return [lineFor(event.unit, 'under-fire', `Pushed back ${stretch(round, event)}.`, 'MC-24')];
    case 'backed-off':
      return [lineFor(event.unit, 'move', `Backed off ${stretch(round, event)}.`, 'MC-26')];
    case 'failed':
      return [lineFor(event.unit, 'failure', sentence(event.reason), event.rule)];
    case 'overruled':
      return event.stale === undefined ? [lineFor(event.unit, 'gm', overruleText(event))] : [];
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
  brawl: { did: 'Brawled with', suffered: 'Struck in the brawl by' },
};

function attackLines(round: Round, event: Attacked): Told[] {
  const { unit, target, working, loss, broke, weapon, melee, hazard, rushed, ignited } = event;
  const { rules, ...single } = MANNERS[event.manner];
  const manner = hasSteps(round.after) && event.manner === 'fire' ? WAYS[melee ?? 'weapon'] : single;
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

function lossText(round: Round, event: EventOf<'damaged'>): string {
  if (event.with !== undefined) return `Destroyed with ${event.with}, which carried it.`;
  if (event.health === 0) return 'Destroyed.';
  const own = round.all('damaged').filter(({ unit }) => unit === event.unit);
  const before = (own[own.indexOf(event) - 1] ?? round.first.get(event.unit))?.broken ?? [];
  const broken = event.broken.filter((subsystem) => !before.includes(subsystem));
  const breakage = broken.length > 0 ? `, and its ${listWords(broken)} broke` : '';
  return `Lost ${describeLoss(event.lost, round.counts(event.unit))}${breakage}.`;
}

export function overruleText({ what, text }: EventOf<'overruled'>): string {
  const deed = what === 'ruling' ? 'The GM ruled' : `The GM overruled its ${what}`;
  return text === undefined ? `${deed}.` : `${deed}: ${sentence(text)}`;
}
