import { unitsOf, type Campaign, type Fallen } from '../../rulesets/meta-campaign/index.ts';
import type { RosterEntry, Notes } from './entries.ts';

/** Leaves out each row that would field a unit that has died: in this campaign, in an earlier one, or by the row's own word. */
export function withoutTheDead(
  entries: readonly RosterEntry[],
  campaign: Campaign,
  fallen: readonly Fallen[] = [],
  { warnings }: Notes,
): RosterEntry[] {
  const units = new Map(unitsOf(campaign).map((unit) => [unit.id.toLowerCase(), unit]));
  const graves = new Map(fallen.map((grave) => [grave.id.toLowerCase(), grave]));

  const objectionTo = ({ callsign, cells, isDead }: RosterEntry): string | undefined => {
    const [unit, grave] = [units.get(callsign.toLowerCase()), graves.get(callsign.toLowerCase())];
    if (unit) {
      const revives = unit.health === 0 && !isDead && cells.health !== undefined;
      return revives ? 'It has been destroyed, so the row is left out. To bring it back, edit the unit.' : undefined;
    }
    if (isDead) return 'It has been destroyed, so the row is left out.';
    return grave && `It fell in ${grave.mission}, so the row is left out. Give a new unit a new callsign.`;
  };
  return entries.filter((entry) => {
    const reason = objectionTo(entry);
    if (reason !== undefined) warnings.push({ row: entry.row, unit: entry.callsign, reason });
    return reason === undefined;
  });
}
