import arcNumbers from '../../../../content/arc-of-fire/rules.json' with { type: 'json' };
import dustNumbers from '../../../../content/dust-tactics/rules.json' with { type: 'json' };
import type { Grid } from '../../../geometry/index.ts';
import { lookUp, must, type MapFile, type Ruleset } from '../../../kernel/index.ts';
import { readData } from '../../../rulesets/arc-of-fire/data.ts';
import { BUNDLED_NUMBERS, BUNDLED_TYPES, BUNDLED_WEAPONS } from '../../../rulesets/dust-tactics/data.ts';
import { BUNDLED_DATA as HALO_DATA } from '../../../rulesets/halo-tactics/data.ts';
import { rulesetNamed } from '../../../rulesets/index.ts';
import {
  bundledData,
  EDITION_NAMES,
  profileOf,
  setsUp,
  type EditionName,
  type RuleData,
} from '../../../rulesets/meta-campaign/index.ts';
import { fieldsOf, listOf, textOf, without, type Fields } from './data.ts';
import { editionIn, shapeUnder } from './editions.ts';
import { shapeAt, shapeOf, type Shape } from './shape.ts';

/** A game's rule data, under the names that a scenario changes it by: `rules`, `types`, `terrain` and so on. */
export type RuleDataByName = Record<string, Fields>;

/** What the editor must know of a game that its schema does not say. */
interface Particulars {
  pitch: string;
  /** A new scenario's. */
  map: MapFile;
  /** The first is the default. */
  grids: readonly Grid['shape'][];
  bundled: RuleDataByName;
  /** The basis of each of its numbers, where that is not the basis of the rule that the number cites. */
  bases?: Record<string, { basis: string }>;
  /** What a unit has where its file is silent. Null for a field that does not apply to its type. */
  unitDefaults: (type: Fields, unit: Fields, tables: RuleDataByName) => Fields;
}

export interface EditedGame extends Particulars {
  ruleset: Ruleset;
  shape: Shape;
  /** For a game that has editions, the one that its tables and forms are for. */
  edition?: EditionName;
}

export const tablesOf = (data: RuleData) => without({ ...data }, (_, name) => name === 'edition') as RuleDataByName;

/** A unit's fields that mean something only in a campaign with equipment. */
const KIT = ['equipment', 'spent', 'ready', 'active', 'deployed', 'brawl', 'burnt', 'fires'];

function campaignDefaults(_type: Fields, unit: Fields, tables: RuleDataByName): Fields {
  const data = tables as object as RuleData;
  const upgrades = listOf(unit.upgrades)
    .map(textOf)
    .filter((name) => lookUp(data.upgrades, name));
  const profile = profileOf(
    { data },
    { type: textOf(unit.type), upgrades, equipment: listOf(unit.equipment).map(textOf) },
  );
  const flies = profile.class === 'aircraft';
  return {
    health: profile.full,
    supply: profile.supply > 0 ? profile.startingSupply : null,
    layer: flies ? 'airborne' : null,
    armed: flies || null,
    dugIn: profile.orders.includes('dig-in') ? false : null,
    broken: profile.health === 'Hits' ? [] : null,
    passengers: profile.capacity > 0 ? [] : null,
    aboard: profile.class === 'infantry' || (data.equipment && !flies) ? undefined : null,
    deployed: setsUp(profile) ? false : null,
    burnt: profile.fuel > 0 ? 0 : null,
    fires: profile.tags.includes('orbital') ? 0 : null,
    ...(!data.equipment && Object.fromEntries(KIT.map((field) => [field, null]))),
  };
}

const RULING = { basis: 'ruling' };

const PARTICULARS: Record<string, Particulars> = {
  'meta-campaign': {
    pitch: 'A campaign of written orders, on squares or hexes',
    map: { columns: 12, rows: 9 },
    grids: ['square', 'hex'],
    bundled: tablesOf(bundledData()),
    // The rules that these cite are published, and leave these points open.
    bases: { flankArc: RULING, digInStarts: RULING, digInLasts: RULING, anyFiresAtAircraft: RULING },
    unitDefaults: campaignDefaults,
  },
  'dust-tactics': {
    pitch: 'Squads and walkers, on squares',
    map: { columns: 12, rows: 9 },
    grids: ['square'],
    bundled: { rules: BUNDLED_NUMBERS, types: BUNDLED_TYPES, weapons: BUNDLED_WEAPONS },
    bases: dustNumbers,
    unitDefaults: ({ class: kind, health, figures }, { joins, enters }) => ({
      health: health ?? (Array.isArray(figures) ? figures.length : figures),
      protect: Array.isArray(figures) ? [] : null,
      joins: kind === 'infantry' && figures === undefined ? undefined : null,
      keep: joins === undefined ? null : 1,
      round: enters === undefined ? null : 1,
    }),
  },
  'arc-of-fire': {
    pitch: 'Single figures and a deck of cards, on an open table',
    map: { columns: 36, rows: 24 },
    grids: ['none'],
    bundled: { ...readData({}) },
    bases: arcNumbers,
    unitDefaults: ({ tac, morale, figures }) => ({
      health: listOf(figures).reduce((sum: number, group) => sum + Number(fieldsOf(group).count ?? 1), 0),
      mode: 'advance',
      overwatch: 'always',
      tac,
      morale,
    }),
  },
  'halo-tactics': {
    pitch: 'A few characters a side, on squares or an open table',
    map: { columns: 24, rows: 16 },
    grids: ['square', 'none'],
    bundled: { ...HALO_DATA },
    unitDefaults: ({ health, grenades = 0 }) => ({ health, grenades, tokens: 0 }),
  },
};

export const EDITED_GAMES: readonly EditedGame[] = Object.entries(PARTICULARS).map(([id, particulars]) => {
  const ruleset = rulesetNamed(id);
  return { ...particulars, ruleset, shape: shapeOf(ruleset.fileSchema) };
});

const UNDER_EDITIONS = EDITED_GAMES.filter(({ shape }) => shapeAt(shape, ['edition'])).flatMap((game) =>
  EDITION_NAMES.map((edition): EditedGame => ({
    ...game,
    edition,
    bundled: tablesOf(bundledData(edition)),
    shape: shapeUnder(edition, game.shape),
  })),
);

export function gameOf(file: { ruleset: string; edition?: unknown }): EditedGame {
  const fits = ({ ruleset, edition = editionIn(file) }: EditedGame) =>
    ruleset.id === file.ruleset && edition === editionIn(file);
  return must(UNDER_EDITIONS.find(fits) ?? EDITED_GAMES.find(fits), `an editor for ${file.ruleset}`);
}
