import { tileAt } from '../../geometry/index.ts';
import {
  InputError,
  LIMITS,
  matchWord,
  readPlace,
  refuse,
  requireWord,
  type Refusal,
  type Table,
} from '../../kernel/index.ts';
import type { CampaignCommand, ResolveCommand, UnitChanges } from './commands.ts';
import { colourBattlegroup, setArt } from './counters.ts';
import { changeRules } from './rule-changes.ts';
import type { CampaignEvent } from './events.ts';
import type { UnitFile } from './mission/piece-files.ts';
import { checkAboard, readEffects, readSide, readStructure, readUnit, readUnitId } from './mission/pieces.ts';
import { profileOf, setsUp } from './profile.ts';
import type { Campaign, Unit } from './state.ts';
import type { CampaignTypes } from './types.ts';
import { manifests, placeOf, unitsOf } from './units.ts';
import { unitFile } from './scenario/write-file.ts';
import { missionEvents } from './mission/edits.ts';
import { readStory } from './mission/story.ts';
import { spreadOut } from './mission/zones.ts';

type GmCommand = Exclude<CampaignCommand, ResolveCommand>;

/** The events of one of the GM's commands, or why it cannot be done. It changes nothing, so `check` uses it too. */
export function planEdit(campaign: Campaign, command: GmCommand): CampaignEvent[] | Refusal {
  try {
    return eventsOf(campaign, command);
  } catch (error) {
    if (error instanceof InputError) return refuse('MC-63', error.message);
    throw error;
  }
}

/** Carries an edit out, or returns why it could not be. */
export function tryEdit(table: Table<CampaignTypes>, command: GmCommand): Refusal | undefined {
  const events = planEdit(table.state, command);
  if (!Array.isArray(events)) return events;
  for (const event of events) table.emit(event);
  return undefined;
}

function eventsOf(campaign: Campaign, command: GmCommand): CampaignEvent[] | Refusal {
  const { grid } = campaign.board;
  const unit = (id: string) => readUnitId(campaign, id, []);
  const side = (id: string) => readSide(campaign, id, []);
  switch (command.type) {
    case 'add-unit':
      return addUnit(campaign, command.unit);
    case 'move-unit':
      return editUnit(campaign, unit(command.unit), { at: command.to });
    case 'edit-unit':
      return editUnit(campaign, unit(command.unit), command.changes);
    case 'reveal-unit': {
      const { visibility = 'revealed' } = command;
      return editUnit(campaign, unit(command.unit), { visibility: visibility === 'by-sight' ? undefined : visibility });
    }
    case 'remove-unit':
      return removeUnit(campaign, unit(command.unit), command.unseen);
    case 'place-structure':
      return [{ type: 'structure-changed', structure: readStructure(campaign, command.structure, []), byGm: true }];
    case 'remove-structure': {
      const structure = requireWord('structure', command.structure, Object.keys(campaign.structures), []);
      return [{ type: 'structure-removed', structure, ...(command.unseen && { unseen: true }) }];
    }
    case 'set-bombardment': {
      const tile = tileAt(grid, readPlace(grid, command.tile, []));
      return [{ type: 'bombardment-changed', tile, by: side(command.by), loss: command.loss, byGm: true }];
    }
    case 'add-effect':
      return readEffects(campaign, command.effect, []).map((effect) => ({ type: 'effect-added', effect }));
    case 'lift-effect': {
      const label = requireWord(
        'effect',
        command.label,
        campaign.effects.map((effect) => effect.label),
        [],
      );
      const sides = campaign.effects.filter((effect) => effect.label === label).map((effect) => effect.side ?? null);
      return [{ type: 'effect-lifted', label, sides }];
    }
    case 'narrate':
      return [readStory(campaign, command)];
    case 'change-rules':
      return changeRules(campaign, command);
    case 'colour-battlegroup':
      return [colourBattlegroup(campaign, { ...command, side: side(command.side) })];
    case 'set-art':
      return [setArt(campaign, command)];
    case 'end-campaign': {
      const winner = command.winner === null ? null : side(command.winner);
      return [{ type: 'campaign-ended', result: { winner, reason: command.reason } }];
    }
    default:
      return missionEvents(campaign, command);
  }
}

function addUnit(campaign: Campaign, file: UnitFile): CampaignEvent[] {
  const taken = [...Object.keys(campaign.units), ...Object.keys(campaign.structures)];
  if (matchWord(file.id, taken) !== undefined) throw new InputError(`The callsign ${file.id} is taken.`);
  if (Object.keys(campaign.units).length >= LIMITS.units)
    throw new InputError(`A campaign has at most ${LIMITS.units} units.`);
  if (file.passengers?.length) throw new InputError('Add the transport first, then put each passenger "aboard" it.');
  const unit = seated(campaign, readUnit(campaign, file, []));
  if (unit.at && file.at === undefined) spreadOut(campaign, [unit]);
  return [{ type: 'unit-placed', unit, added: true }];
}

function seated(campaign: Campaign, unit: Unit): Unit {
  if (unit.aboard === undefined) return unit;
  const transport = readUnitId(campaign, unit.aboard, []);
  const others =
    manifests(campaign)
      .get(transport.id)
      ?.filter(({ id }) => id !== unit.id) ?? [];
  checkAboard(campaign, unit, transport, others, []);
  return { ...unit, aboard: transport.id };
}

function editUnit(campaign: Campaign, before: Unit, changes: UnitChanges): CampaignEvent[] {
  const file: UnitFile = { ...unitFile(campaign, before), ...changes };
  // Putting a unit somewhere takes it off its transport, out of orbit or out of reserve.
  if (changes.at !== undefined || changes.aboard !== undefined) file.away = changes.away;
  else if (changes.away) file.aboard = undefined;
  if (changes.at !== undefined) {
    file.aboard = changes.aboard;
    if (file.layer === 'orbit') file.layer = changes.layer;
  }
  const reshaped = changes.type !== undefined || changes.upgrades !== undefined || changes.equipment !== undefined;
  const unit = seated(campaign, readUnit(campaign, reshaped ? refitted(campaign, file, changes) : file, []));

  const placed: CampaignEvent = { type: 'unit-placed', unit, added: false };
  const defected: CampaignEvent[] =
    unit.side === before.side ? [] : [{ type: 'unit-removed', unit: before.id, side: before.side }];
  const carriesOn = unit.health > 0 && unit.side === before.side && profileOf(campaign, unit).capacity > 0;
  return [...(carriesOn ? [] : setDown(campaign, before)), ...defected, placed];
}

/** With another type or other upgrades, whatever no longer fits goes back to its default, unless the edit states it. */
function refitted(campaign: Campaign, file: UnitFile, changes: UnitChanges): UnitFile {
  const { id, side, type, upgrades, equipment } = file;
  const profile = profileOf(campaign, readUnit(campaign, { id, side, type, upgrades, equipment, at: [0, 0] }, []));
  const deployed = file.deployed === true && setsUp(profile);
  const flies = profile.class === 'aircraft';
  return {
    ...file,
    health: file.health === undefined ? undefined : Math.min(file.health, profile.full),
    supply: file.supply === undefined ? undefined : Math.min(file.supply, profile.supply),
    dugIn: file.dugIn && (profile.orders.includes('dig-in') || deployed),
    deployed,
    layer: flies ? file.layer : undefined,
    armed: flies ? file.armed : undefined,
    ...changes,
  };
}

/** A transport that the GM takes away or disables leaves its passengers where it stood, so that nobody is lost by an edit. */
function setDown(campaign: Campaign, transport: Unit): CampaignEvent[] {
  const at = placeOf(campaign, transport);
  const passengers = unitsOf(campaign).filter(({ aboard }) => aboard === transport.id);
  if (!at && passengers.length > 0)
    throw new InputError(
      `${transport.id} is ${transport.away ? 'off the map' : 'in orbit'} with passengers: move them first.`,
    );
  return passengers.map(({ id }) => ({
    type: 'unloaded',
    unit: id,
    transport: transport.id,
    at: at ?? [0, 0],
    paradrop: false,
  }));
}

function removeUnit(campaign: Campaign, unit: Unit, unseen = false): CampaignEvent[] {
  return [
    ...setDown(campaign, unit),
    { type: 'unit-removed', unit: unit.id, side: unit.side, ...(unseen && { unseen }) },
  ];
}
