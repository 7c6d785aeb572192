import { distance, pathLength, type Point } from '../../geometry/index.ts';
import { listWords } from '../../kernel/index.ts';
import { signed } from '../../kernel/phrases.ts';
import {
  describeLoss,
  describeOrder,
  ORDER_KINDS,
  workingLines,
  workingSum,
  type Attacked,
  type CampaignEvent,
  type EventOf,
  type Ordered,
} from '../../rulesets/meta-campaign/index.ts';
import type { AccountLine } from './model.ts';
import { inchesText, sentence, someOf } from './phrases.ts';
import type { Round } from './round.ts';
import { supportLines } from './support-lines.ts';
import { lineFor, type Told } from './told.ts';

/** What an event adds to the accounts of the units in it. */
export function linesOf(round: Round, event: CampaignEvent): Told[] {
  switch (event.type) {
    case 'ordered':
      return orderLines(round, event);
    case 'moved':
      return moveLines(round, event);
    case 'flew':
      return [lineFor(event.unit, 'move', flightText(round, event), 'MC-44')];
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
      return supportLines(round, event);
  }
}

function orderLines(round: Round, event: Ordered): Told[] {
  const { unit, source, plan, problem, warnings = [], effects = [] } = event;
  const rules = source === 'ordered' ? [] : ['MC-5'];
  if (source === 'ordered' || source === 'carried') rules.push(ORDER_KINDS[plan.type].rule);
  if (plan.group !== undefined) rules.push('MC-15');
  return [
    lineFor(unit, 'order', orderText(round, event), ...rules),
    ...(problem ? [lineFor(unit, 'failure', sentence(problem.reason), problem.rule)] : []),
    ...warnings.map(({ reason, rule }) => lineFor(unit, 'warning', `Warning: ${sentence(reason)}`, rule)),
    ...effects.map(({ label, value, rule }) => lineFor(unit, 'status', `${label}: ${signed(value)}.`, rule)),
  ];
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
      return plan.type === 'hold' ? order.replace('Hold', 'Ordered to hold') : `Ordered: ${order}`;
  }
}

const STOPS = {
  enemy: [', and halted on meeting the enemy', 'MC-12'],
  obstacle: [', and was stopped by the ground ahead', 'MC-13'],
  distance: [', which was as far as it could go', 'MC-12'],
} as const;

function moveLines(round: Round, { unit, path, stopped }: EventOf<'moved'>): Told[] {
  const inches = pathLength(path);
  if (inches === 0 && !stopped) return [];
  const [why, rule] = stopped ? STOPS[stopped] : ['', 'MC-8'];
  const moved = inches === 0 ? 'Set off' : `Moved ${inchesText(inches)} ${way(round, path)}`;
  return [lineFor(unit, 'move', `${moved}${why}.`, rule)];
}

function way(round: Round, path: readonly Point[]): string {
  const [from, to] = [path[0], path.at(-1)].map((point) => (point ? round.labelAt(point) : ''));
  return from === to ? `within ${to ?? ''}` : `from ${from ?? ''} to ${to ?? ''}`;
}

function stretch(round: Round, { from, to }: { from: Point; to: Point }): string {
  return `${inchesText(distance(from, to))} ${way(round, [from, to])}`;
}

function flightText(round: Round, { unit, layer, at }: EventOf<'flew'>): string {
  if (!at || layer === 'orbit') return 'Climbed to orbit.';
  const place = round.labelAt(at);
  if (layer === 'landed') return `Landed at ${place}.`;
  return round.first.get(unit)?.layer === 'landed' ? `Took off from ${place}.` : `Came down from orbit over ${place}.`;
}

const MANNERS = {
  fire: { did: 'Fired on', suffered: 'Fired on by', rules: ['MC-19'] },
  assault: { did: 'Assaulted', suffered: 'Assaulted by', rules: ['MC-19', 'MC-23', 'MC-24'] },
  'air-strike': { did: 'Struck', suffered: 'Struck from the air by', rules: ['MC-33'] },
} as const;

function attackLines(round: Round, event: Attacked): Told[] {
  const { unit, target, working, loss, broke } = event;
  const manner = MANNERS[event.manner];
  const cited = [...working.modifiers, ...working.defences, ...working.armourNotes].map(({ rule }) => rule);
  const details: Omit<AccountLine, 'kind' | 'text'> = {
    sum: workingSum(event),
    working: workingLines(event),
    rules: [...new Set([...manner.rules, 'MC-20', 'MC-21', ...cited, ...(broke ? ['MC-40'] : [])])],
  };
  const harm = loss > 0 ? `for ${describeLoss(loss, event.health)}` : 'for no damage';
  const text = `${manner.suffered} ${unit ?? 'an unseen attacker'} ${harm}.`;
  const suffered: AccountLine = { kind: 'under-fire', text, ...details };
  if (unit === null) return [[target, suffered]];
  return [
    [unit, { kind: 'attack', text: `${manner.did} ${target} at ${round.labelAt(event.to)} ${harm}.`, ...details }],
    [target, { ...suffered, attacker: unit }],
  ];
}

function lossText(round: Round, event: EventOf<'damaged'>): string {
  if (event.with !== undefined) return `Destroyed with ${event.with}, which carried it.`;
  if (event.health === 0) return 'Destroyed.';
  const before = round.first.get(event.unit)?.broken ?? [];
  const broken = event.broken.filter((subsystem) => !before.includes(subsystem));
  const breakage = broken.length > 0 ? `, and its ${listWords(broken)} broke` : '';
  return `Lost ${describeLoss(event.lost, round.counts(event.unit))}${breakage}.`;
}

export function overruleText({ what, text }: EventOf<'overruled'>): string {
  const deed = what === 'ruling' ? 'The GM ruled' : `The GM overruled its ${what}`;
  return text === undefined ? `${deed}.` : `${deed}: ${sentence(text)}`;
}
