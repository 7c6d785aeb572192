import { lookUp, sameJson } from '../kernel/index.ts';
import type { CampaignCommand, CampaignFile, UnitChanges, UnitFile } from '../rulesets/meta-campaign/index.ts';

/** The GM's commands that bring a running campaign's types and units to what an import made of its file. Nothing is removed. */
export function commandsBetween(before: CampaignFile, after: CampaignFile): CampaignCommand[] {
  const types = Object.entries(after.types ?? {}).filter(
    ([id, type]) => !sameJson(type, lookUp(before.types ?? {}, id)),
  );
  const known = new Map(before.units?.map((unit) => [unit.id, unit]));
  const commandsFor = (unit: UnitFile): CampaignCommand[] => {
    const old = known.get(unit.id);
    if (!old) return [{ type: 'add-unit', unit }];
    const changes = changedFields(old, unit);
    return Object.keys(changes).length > 0 ? [{ type: 'edit-unit', unit: unit.id, changes }] : [];
  };
  // A transport must be there, with its seats free, before anyone boards it.
  const units = after.units ?? [];
  const inTurn = [...units.filter(({ aboard }) => !aboard), ...units.filter(({ aboard }) => aboard)];
  const newTypes: CampaignCommand = { type: 'change-rules', changes: { types: Object.fromEntries(types) } };
  return [...(types.length > 0 ? [newTypes] : []), ...inTurn.flatMap(commandsFor)];
}

function changedFields(before: UnitFile, after: UnitFile): UnitChanges {
  return Object.fromEntries(Object.entries(after).filter(([field, value]) => !sameJson(value, lookUp(before, field))));
}
