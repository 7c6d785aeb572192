import { ORDER_KINDS, type OrderType } from '../../rulesets/meta-campaign/index.ts';
import { hasSubstance, isShelling, type Intent, type Leg } from './intent.ts';

const AIMED = new Set<OrderType>(['bombard', 'defensive-fire', 'air-strike']);

/** An intent with a correction applied: what the correction names replaces its like, and the rest stands. */
export function amend(earlier: Intent, change: Intent): Intent {
  if (!hasSubstance(earlier) && earlier.targets.length === 0) {
    return { ...change, flags: new Set([...earlier.flags, ...change.flags]) };
  }
  const next: Intent = {
    ...earlier,
    flags: new Set([...earlier.flags, ...change.flags]),
    denied: change.denied,
    leftovers: [...earlier.leftovers, ...change.leftovers],
    slips: [...earlier.slips, ...change.slips],
    doubts: [...(hasSubstance(change) ? [] : earlier.doubts), ...change.doubts],
    alternatives: change.alternatives.map((other) => amend(earlier, other)),
    request: change.flags.has('errand') ? change.request : earlier.request,
  };
  if (change.types.length > 0 || change.flags.has('stays') || change.leaders.length > 0) retype(next, change);
  if (change.legs.length > 0) redirect(next, change);
  if (change.targets.length > 0 && next.types.some(({ type }) => AIMED.has(type))) {
    Object.assign(next, { sites: [], objects: [], quarries: [] });
  }
  for (const key of ['sites', 'objects', 'targets', 'kinds', 'mends', 'facings', 'headings'] as const) {
    if (change[key].length > 0) Object.assign(next, { [key]: change[key] });
  }
  if (change.goals.length > 0) {
    if (next.objects.length > 0) next.objects = change.goals;
    else if (next.leaders.length > 0) next.leaders = change.goals.map(({ text }) => text);
    else Object.assign(next, { goals: change.goals, legs: change.legs, echo: [] });
  }
  return next;
}

function retype(next: Intent, change: Intent): void {
  const same = change.types.length > 0 && change.types.every(({ type }) => next.types.some((old) => old.type === type));
  const stationary = change.flags.has('stays') || change.types.some(({ type }) => ORDER_KINDS[type].moves === 'no');
  const fired = [...next.types, ...change.types].every(({ type }) => isShelling(type));
  if (!same && !(fired && change.types.length > 0)) Object.assign(next, { sites: [], objects: [], kinds: [] });
  if (stationary || change.leaders.length > 0) Object.assign(next, { legs: [], echo: [], goals: [], headings: [] });
  if (!change.flags.has('stays')) next.flags.delete('stays');
  if (!change.flags.has('errand')) next.flags.delete('errand');
  Object.assign(next, { types: change.types, leaders: change.leaders, parties: change.parties });
}

function redirect(next: Intent, change: Intent): void {
  const [only, ...others] = change.legs;
  const aimed = next.sites.length > 0 && change.types.length === 0 && !change.flags.has('moves');
  const held = next.types.every(({ type }) => type === 'hold' || type === 'dig-in');
  if (aimed && !held && only && others.length === 0 && 'at' in only.to) {
    if (next.legs.length > 0) next.doubts.push(`It is not clear which place ${only.to.text} corrects.`);
    next.sites = [only.to];
    return;
  }
  if (held && change.types.length === 0) Object.assign(next, { types: [], sites: [] });
  next.flags.delete('stays');
  Object.assign(next, {
    legs: rerouted(next.legs, change),
    echo: [],
    goals: [],
    headings: [],
    leaders: change.leaders,
    parties: [],
  });
}

/** One bare place corrects the destination, and leaves the way there. */
function rerouted(legs: readonly Leg[], change: Intent): Leg[] {
  const [only, ...others] = change.legs;
  if (only?.lead === 'via' && others.length === 0) return [...legs.filter(({ lead }) => lead !== 'via'), only];
  const whole = !only || others.length > 0 || 'way' in only.to || change.types.length > 0 || change.flags.has('moves');
  if (whole) return change.legs;
  const last = legs.findLastIndex(({ lead }) => lead !== 'via' && lead !== 'from');
  return [...legs.filter(({ to }, index) => index !== last && 'at' in to), { ...only, lead: 'to', further: true }];
}
