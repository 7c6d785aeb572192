import { stringify } from 'csv-stringify/browser/esm/sync';
import { writePlace } from '../../kernel/index.ts';
import {
  metaCampaign,
  unitsOf,
  type Campaign,
  type CampaignFile,
  type Unit,
} from '../../rulesets/meta-campaign/index.ts';
import { placeText } from '../scenario-file.ts';
import { escapeCell } from './cells.ts';
import { fieldsOf, type RosterField } from './columns.ts';
import { escapePlace } from './place-cell.ts';

type WrittenField = Exclude<RosterField, 'status'>;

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

/** A campaign's units as CSV, which `mergeRoster` reads back as the same units. */
export function writeRoster(file: CampaignFile): string {
  const { position } = metaCampaign.readScenario(file);
  const fields = fieldsOf(position).filter((field) => field !== 'status');
  const rows = unitsOf(position).map((unit) => {
    const cells = rosterCells(position, unit);
    return fields.map((field) => (field === 'at' ? escapePlace : escapeCell)(cells[field]));
  });
  // Quoted, a cell stays whole where the spreadsheet splits at semicolons or tabs.
  const text = stringify([fields, ...rows], { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
  // Without the mark, Excel reads UTF-8 as Windows-1252.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}
