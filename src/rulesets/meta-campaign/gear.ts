import { isActive } from './equipment.ts';
import type { Factor, Modifier } from './events.ts';
import { LASTING_STATS, profileOf } from './profile.ts';
import type { Condition } from './data/arms.ts';
import type { Campaign, EffectStat, Unit } from './state.ts';

/** What a unit's items do to its numbers for a while, or on a condition (FC-32). What they do for good is in its profile. */

type Moment = Record<'charging' | 'target-unarmoured' | 'target-in-cover', boolean>;

const termOf = (label: string, value: number | undefined): Modifier[] =>
  value ? [{ label, value, rule: 'FC-32' }] : [];

/** Undefined for a condition that only an attack can settle. */
function holds(campaign: Campaign, unit: Unit, when: Condition | undefined): boolean | undefined {
  if (when === undefined) return true;
  if (when === 'set-up' || when === 'packed') return (unit.deployed ?? false) === (when === 'set-up');
  return when === 'unarmoured' ? profileOf(campaign, { ...unit, equipment: undefined }).armour === 0 : undefined;
}

/** The changes to one number, as the unit now is. */
export function gearOn(campaign: Campaign, unit: Unit, stat: EffectStat): Modifier[] {
  const modifiers: Modifier[] = [];
  if (stat === 'supportRange') return modifiers;
  for (const { item, copies } of profileOf(campaign, unit).items) {
    const { name, when, stat: lasting, timed } = item;
    if (!(lasting?.[stat] || timed?.add?.[stat]) || !holds(campaign, unit, when)) continue;
    const counted = (when ?? 'unarmoured') === 'unarmoured' && LASTING_STATS.some((each) => each === stat);
    const always = counted ? 0 : (lasting?.[stat] ?? 0) * copies;
    modifiers.push(...termOf(name, always + (isActive(campaign, unit, name) ? (timed?.add?.[stat] ?? 0) : 0)));
  }
  return modifiers;
}

/** The further changes to one attack: from items that are spent on it, and from those whose condition it meets. */
export function gearInAttack(
  campaign: Campaign,
  unit: Unit,
  used: readonly string[],
  moment: Moment,
): { attack: Modifier[]; ap: Modifier[]; factors: Factor[] } {
  const gear = { attack: [] as Modifier[], ap: [] as Modifier[], factors: [] as Factor[] };
  for (const { item, copies } of profileOf(campaign, unit).items) {
    const { name, when, stat: lasting, timed } = item;
    const standing = holds(campaign, unit, when);
    if (!(standing ?? moment[when as keyof Moment])) continue;
    const active = isActive(campaign, unit, name) ? 1 : 0;
    const spent = timed?.rounds === undefined ? used.filter((each) => each === name).length : 0;
    const change = (stat: 'attack' | 'ap') =>
      (timed?.add?.[stat] ?? 0) * (spent + (standing ? 0 : active)) + (standing ? 0 : (lasting?.[stat] ?? 0) * copies);
    gear.attack.push(...termOf(name, change('attack')));
    gear.ap.push(...termOf(`${name} (AP)`, change('ap')));
    if (timed?.times && spent + active > 0) gear.factors.push({ label: name, times: timed.times, rule: 'FC-32' });
  }
  return gear;
}
