import { listWords } from '../../kernel/index.ts';
import type { Campaign } from '../../rulesets/meta-campaign/index.ts';
import { plain } from '../names.ts';

/** The headings that each field goes by. A later list counts only where no heading is in an earlier one. */
const HEADINGS = {
  callsign: [
    ['callsign', 'unit callsign', 'callsigns'],
    ['id', 'unit', 'unit id', 'name', 'unit name'],
  ],
  side: [['side'], ['faction', 'team', 'army']],
  type: [
    ['type', 'unit type'],
    ['class', 'kind', 'unit class'],
  ],
  battlegroup: [['battlegroup'], ['bg', 'group']],
  player: [
    ['discord id'],
    ['player id', 'user id'],
    ['player', 'player name'],
    ['owner', 'discord', 'username', 'user'],
  ],
  at: [
    ['at', 'position', 'location', 'tile'],
    ['pos', 'grid', 'hex', 'square', 'coordinates'],
  ],
  health: [['health', 'fs/hits', 'current fs', 'current health'], ['fs', 'force strength', 'hp', 'strength'], ['hits']],
  facing: [['facing']],
  layer: [['layer']],
  upgrades: [['upgrades', 'upgrade']],
  equipment: [
    ['equipment', 'unit equipment'],
    ['gear', 'items', 'loadout', 'kit'],
  ],
  ammoSpent: [['ammo spent', 'ammunition spent']],
  supply: [['supply', 'supplies']],
  broken: [['broken']],
  aboard: [['aboard']],
  dugIn: [['dug in']],
  deployed: [['set up', 'deployed']],
  armed: [['armed']],
  ill: [['ill']],
  visibility: [['visibility']],
  status: [['status']],
  campaign: [['campaign', 'campaign name'], ['campaign id']],
};

export type RosterField = keyof typeof HEADINGS;
export const ROSTER_FIELDS = Object.keys(HEADINGS) as RosterField[];

/** The fields that a campaign's units have, which follow from its data. */
export function fieldsOf({ data }: Campaign): RosterField[] {
  const lacking: RosterField[] = data.equipment ? [] : ['equipment', 'ammoSpent', 'deployed'];
  if (data.equipment && Object.keys(data.upgrades).length === 0) lacking.push('upgrades');
  return ROSTER_FIELDS.filter((field) => !lacking.includes(field));
}

/** The column, from 0, that each field is read from. Null says that it is not to be read. */
export type Columns = Partial<Record<RosterField, number | null>>;

const KNOWN = new Set(Object.values(HEADINGS).flat(2).map(plain));

/** A heading without a remark in brackets. */
const keyOf = (heading: string) => plain(heading.slice(0, 200).replace(/[([].*/s, ''));

export const countHeadings = (cells: readonly string[]): number =>
  new Set(cells.map(keyOf).filter((key) => KNOWN.has(key))).size;

/** Which column holds what. A field that two columns could equally be is left unread, with a doubt that says so. */
export function matchColumns(
  headings: readonly string[],
  chosen: Columns = {},
  fields: readonly RosterField[] = ROSTER_FIELDS,
): { columns: Columns; doubts: string[] } {
  const columns = { ...chosen };
  const doubts: string[] = [];
  const taken = new Set(Object.values(chosen));
  const keys = headings.map(keyOf);
  for (const field of fields.filter((name) => chosen[name] === undefined)) {
    const fitting = (words: string[]) => {
      const wanted = words.map(plain);
      return [...keys.keys()].filter((column) => !taken.has(column) && wanted.includes(keys[column] ?? ''));
    };
    // Where there are no upgrades, a roster's are its equipment.
    const inherited = field === 'equipment' && !fields.includes('upgrades') ? HEADINGS.upgrades : [];
    const found = [...HEADINGS[field], ...inherited].map(fitting).find((some) => some.length > 0) ?? [];
    if (found.length === 1) columns[field] = found[0];
    if (found.length > 1) {
      const rivals = found.slice(0, 5).map((column) => `"${headings[column] ?? ''}" (column ${column + 1})`);
      doubts.push(`The ${field} could be ${listWords(rivals, 'or')}. Choose one: until then it is not read.`);
    }
  }
  return { columns, doubts };
}
