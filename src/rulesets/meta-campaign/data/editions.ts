import wikiNumbers from '../../../../content/meta-campaign/rules.json' with { type: 'json' };
import wikiStructures from '../../../../content/meta-campaign/structures.json' with { type: 'json' };
import wikiTerrain from '../../../../content/meta-campaign/terrain.json' with { type: 'json' };
import wikiTypes from '../../../../content/meta-campaign/types.json' with { type: 'json' };
import upgrades from '../../../../content/meta-campaign/upgrades.json' with { type: 'json' };
import editions from '../../../../content/meta-campaign/editions.json' with { type: 'json' };
import equipment from '../../../../content/meta-campaign/v5/equipment.json' with { type: 'json' };
import numbers from '../../../../content/meta-campaign/v5/rules.json' with { type: 'json' };
import structureKinds from '../../../../content/meta-campaign/v5/structures.json' with { type: 'json' };
import terrain from '../../../../content/meta-campaign/v5/terrain.json' with { type: 'json' };
import types from '../../../../content/meta-campaign/v5/types.json' with { type: 'json' };
import { validate } from '../../../kernel/index.ts';
import { changeData, dataChangesSchema } from './changes.ts';
import { editionSchema, rulesSchema, type Edition, type RuleData } from './data.ts';

/** The loader: the one place that knows the editions by name. Everything else asks the data. */

export const EDITION_NAMES = ['wiki', 'v5'] as const;
export type EditionName = (typeof EDITION_NAMES)[number];

/** Each edition's title, a sentence on it, and its order types and actions. */
export const EDITIONS: Record<EditionName, Edition> = {
  wiki: validate(editionSchema, { name: 'wiki', ...editions.wiki }),
  v5: validate(editionSchema, { name: 'v5', ...editions.v5 }),
};

function load(rules: object, tables: object): RuleData {
  const empty = { rules: validate(rulesSchema, rules), types: {}, upgrades: {}, structureKinds: {}, terrain: {} };
  return changeData(empty, validate(dataChangesSchema, tables));
}

/** The wiki's edition. Its data names no edition, since that is how its saved games have it. */
export const BUNDLED_DATA: RuleData = load(wikiNumbers, {
  types: wikiTypes,
  upgrades,
  structureKinds: wikiStructures,
  terrain: wikiTerrain,
});

const BUNDLED: Record<EditionName, RuleData> = {
  wiki: BUNDLED_DATA,
  v5: {
    ...load({ ...wikiNumbers, ...numbers }, { types, structureKinds, terrain, equipment }),
    edition: EDITIONS.v5,
  },
};

/** An edition's data as it is bundled, before any scenario changes it. */
export function bundledData(name: EditionName = 'wiki'): RuleData {
  return BUNDLED[name];
}

export function editionOf({ data }: { data: RuleData }): Edition {
  return data.edition ?? EDITIONS.wiki;
}

/** The name by which a scenario file asks for a campaign's edition; undefined for the default. */
export function editionNamed({ data }: { data: RuleData }): EditionName | undefined {
  return EDITION_NAMES.find((name) => name === data.edition?.name);
}

/** Whether an order is an order type with a list of steps (FC-2), and not one action. */
export function hasSteps(campaign: { data: RuleData }): boolean {
  return editionOf(campaign).actions.length > 0;
}
