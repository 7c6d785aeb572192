import { readScenario } from '../../../formats/game-file.ts';
import { copy, counted, InputError, isSave, LIMITS, matchWord, must, validate } from '../../../kernel/index.ts';
import { sideName, someOf } from '../../../kernel/phrases.ts';
import {
  campaignFileSchema,
  metaCampaign,
  type CampaignFile,
  type CampaignGame,
  type PayoutRules,
} from '../../../rulesets/meta-campaign/index.ts';
import type { Claims } from '../owners.ts';
import { standingsOfGame } from '../saved.ts';
import { enlist } from './callsigns.ts';
import { withZones } from './deploying.ts';
import { pastAfter } from './records.ts';
import { refit } from './refit.ts';

/** What a server knew of a campaign beside its saved game. */
export interface CarryOptions {
  claims?: Claims;
  fieldNames?: CampaignFile['fieldNames'];
  payout?: Partial<PayoutRules>;
}

export interface Carrying {
  file: CampaignFile;
  /** The side that the survivors were on, and the one that they join. */
  company: string;
  side: string;
  survivors: string[];
  /** Those who died in the campaign that is left. */
  fallen: string[];
  /** Whatever had to be changed or made up. */
  notes: string[];
}

/** A scenario's data with a campaign's survivors added, mended and deployed, and the season's records written in. */
export function carry(saved: CampaignGame, data: unknown, options: CarryOptions = {}): Carrying {
  const scenario = campaignScenario(data);
  const { position } = metaCampaign.readScenario(scenario);
  const { state } = saved;
  const standings = must(standingsOfGame(saved, options.claims)[0]);
  const company = standings.side;
  const ids = position.sides.map(({ id }) => id);
  const side = matchWord(company, ids) ?? must(ids[0]);
  const [was, given] = [sideName(state, company), sideName(position, side)];
  const name = given === side && was !== company ? was : undefined;
  const joining = name ? 'its first side, which takes that name' : given;
  const notes = side === company ? [] : [`The scenario has no side for ${was}, so the survivors join ${joining}.`];

  // In the order that they joined, which gives each battlegroup the colour that it had.
  const living = Object.values(state.units).filter((unit) => unit.side === company && unit.health > 0);
  const season = pastAfter(saved, standings, side);
  const { units, tables } = refit(state, position, living, side, notes);
  const enlisted = enlist(scenario, position, { side, survivors: units, fallen: season.fallen }, notes);
  if ((enlisted.units?.length ?? 0) > LIMITS.units)
    throw new InputError(`With the survivors there would be over ${LIMITS.units} units, which is the limit.`);

  const survivors = units.map(({ id }) => id);
  const recruits = (enlisted.units ?? []).flatMap((unit) =>
    unit.side === side && !survivors.includes(unit.id) ? unit.id : [],
  );
  if (recruits.length > 0)
    notes.push(
      `The scenario adds ${counted(recruits.length, 'unit')} of its own to ${name ?? given}: ${someOf(recruits, 12)}.`,
    );

  const colours = (state.colours ?? [])
    .filter((chosen) => chosen.side === company && units.some((unit) => unit.battlegroup === chosen.battlegroup))
    .filter(({ battlegroup }) => !scenario.colours?.some((own) => own.battlegroup === battlegroup))
    .map((chosen) => ({ ...chosen, side }));
  const file = copy({
    ...withZones(enlisted, position, side, notes),
    sides: enlisted.sides.map((each) => (name && each.id === side ? { ...each, name } : each)),
    types: joined(tables.types, scenario.types),
    upgrades: joined(tables.upgrades, scenario.upgrades),
    equipment: joined(tables.equipment, scenario.equipment),
    structureKinds: joined(tables.structureKinds, scenario.structureKinds),
    colours: colours.length > 0 ? [...colours, ...(scenario.colours ?? [])] : scenario.colours,
    fieldNames: joined(options.fieldNames ?? saved.scenario.fieldNames, scenario.fieldNames),
    payout: joined({ ...saved.scenario.payout, ...options.payout }, scenario.payout),
    season,
  });
  expectPlayable(file);
  return { file, company, side, survivors, fallen: standings.fallen.map(({ id }) => id), notes };
}

function campaignScenario(data: unknown): CampaignFile {
  if (isSave(data)) throw new InputError('This is a saved game. The survivors are carried into a scenario.');
  const { ruleset } = readScenario(data);
  if (ruleset.id !== metaCampaign.id) throw new InputError(`This is a game of ${ruleset.title}, not a campaign.`);
  return validate(campaignFileSchema, { ...(data as object), ruleset: ruleset.id });
}

/** The scenario has the last word. Nothing is written for a table that would be empty. */
function joined<Table extends object>(carried: Table, own: Table | undefined): Table | undefined {
  return Object.keys(carried).length > 0 ? { ...carried, ...own } : own;
}

/** A mistake's path would point into a file that nobody has seen. */
function expectPlayable(file: CampaignFile): void {
  try {
    metaCampaign.readScenario(file);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`The survivors do not fit it. ${error.message}`) : error;
  }
}
