import { revisionsBehind, type Revisions } from '../../../campaign/revisions.ts';
import { copy, InputError, must, validate } from '../../../kernel/index.ts';
import {
  changeData,
  changesBetween,
  dataChangesSchema,
  metaCampaign,
  planEdit,
  profileOf,
  unitsOf,
  type Campaign,
  type CampaignCommand,
  type DataChanges,
} from '../../../rulesets/meta-campaign/index.ts';
import type { Mistake } from '../model/check.ts';
import { isEmpty, type Fields } from '../model/data.ts';

/** The commands that take a change back, and the revisions that they may replace. */
export interface Undoing {
  commands: CampaignCommand[];
  revisions: Revisions;
}

/** What a change to the rules would do to the units in play. */
export interface Consequences {
  command: CampaignCommand;
  /** The units that lose something, by what: such as "Infantry: FS cut to 1". */
  cuts: Map<string, string[]>;
  /** How many units gain health or Supply. */
  raised: number;
  /** Null if it only adds entries, which touch nothing until they are used. */
  undoing: Undoing | null;
}

const commandFor = (changes: DataChanges) => ({ type: 'change-rules', changes, refit: true }) as const;

function under(view: Campaign, changes: DataChanges): Campaign {
  const events = planEdit(view, commandFor(changes));
  if (!Array.isArray(events)) throw new InputError(events.reason);
  const after = { ...view, units: copy(view.units) };
  for (const event of events) metaCampaign.apply(after, event);
  return after;
}

export function consequencesOf(view: Campaign, typed: Fields): Consequences | Mistake {
  try {
    const changes = validate(dataChangesSchema, typed);
    // A refusal has no path, so the tables are checked by themselves first.
    changeData(view.data, changes);
    const after = under(view, changes);
    return { command: commandFor(changes), ...refitsBetween(view, after), undoing: undoingOf(view, after) };
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function refitsBetween(before: Campaign, after: Campaign): Pick<Consequences, 'cuts' | 'raised'> {
  const cuts = new Map<string, string[]>();
  let raised = 0;
  for (const was of unitsOf(before)) {
    const now = must(after.units[was.id]);
    const { name, health } = profileOf(after, now);
    const cut = (what: string) => cuts.set(what, [...(cuts.get(what) ?? []), was.id]);
    if (now.health < was.health) cut(`${name}: ${health} cut to ${now.health}`);
    if (now.supply < was.supply) cut(`${name}: Supply cut to ${now.supply}`);
    if (now.health > was.health || now.supply > was.supply) raised++;
  }
  return { cuts, raised };
}

/** The old figures alone would heal a wounded unit that was cut, so each such unit is also put back as it was. */
function undoingOf(before: Campaign, after: Campaign): Undoing | null {
  const changes = changesBetween(after.data, before.data);
  if (isEmpty(changes)) return null;
  const { units } = under(after, changes);
  const restored = unitsOf(before).flatMap(({ id, health, supply }): CampaignCommand[] =>
    units[id]?.health === health && units[id].supply === supply
      ? []
      : [{ type: 'edit-unit', unit: id, changes: { health, supply } }],
  );
  const commands = [commandFor(changes), ...restored];
  return { commands, revisions: revisionsBehind(after, commands) };
}
