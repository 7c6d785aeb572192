import { writePlace } from '../../kernel/index.ts';
import {
  metaCampaign,
  unitsOf,
  type Campaign,
  type CampaignFile,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { sheetText } from '../csv.ts';
import { placeText } from '../scenario-file.ts';
import { escapeCell } from './cells.ts';
import { fieldsOf, type RosterField } from './columns.ts';
import { writeSpent } from './equipment.ts';
import { escapePlace } from './place-cell.ts';

type WrittenField = Exclude<RosterField, 'status' | 'campaign'>;

const flag = (value: boolean) => (value ? 'yes' : 'no');

export function rosterCells({ board }: Campaign, unit: Unit): Record<WrittenField, string> {
  return {
    callsign: unit.id,
    side: unit.side,
    type: unit.type,
    battlegroup: unit.battlegroup ?? '',
    player: unit.player ?? '',
    at: unit.at ? placeText(writePlace(board.grid, unit.at)) : '',
    health: String(unit.health),
    facing: unit.facing ?? '',
    layer: unit.layer ?? '',
    upgrades: unit.upgrades.join('; '),
    equipment: unit.equipment?.join('; ') ?? '',
    ammoSpent: writeSpent(unit.spent),
    supply: String(unit.supply),
    broken: unit.broken.join('; '),
    aboard: unit.aboard ?? '',
    dugIn: flag(unit.dugIn),
    deployed: flag(unit.deployed ?? false),
    armed: unit.layer ? flag(unit.armed) : '',
    ill: flag(unit.ill),
    visibility: unit.visibility ?? '',
  };
}

/** A campaign's units as CSV, which `mergeRoster` reads back as the same units, less the dead. */
export function writeRoster(file: CampaignFile): string {
  const { position } = metaCampaign.readScenario(file);
  const fields = fieldsOf(position).filter((field) => field !== 'campaign');
  const rows = unitsOf(position).map((unit) => {
    // The status outlasts a health column that is cleared or left unread, to mend everyone for the next campaign.
    const cells = { ...rosterCells(position, unit), status: unit.health === 0 ? 'KIA' : '' };
    return fields.map((field) => (field === 'at' ? escapePlace : escapeCell)(cells[field]));
  });
  return sheetText([fields, ...rows]);
}
